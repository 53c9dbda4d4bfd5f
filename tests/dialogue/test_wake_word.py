"""The wake word: what it may be, the three ways to set it, and the warning of a poor one."""

import json

import pytest

from tests.playing import CASTS, Table, copy_of_table
from tests.running import run
from voicegm import folders
from voicegm.dialogue.settings import BadSetting, Settings
from voicegm.home import in_folder

GOOD = {
    "Merlin": "merlin", "hey game master": "hey game master", "o wise one": "o wise one", "Éowyn": "éowyn",
    "R2-D2": "r2-d2", "Hey, Jarvis!": "hey jarvis", "Mr. Wizard": "mr wizard", "Jean-Luc": "jean-luc",
    "keeper of the ancient lore": "keeper of the ancient lore", "wake up my old friend": "wake up my old friend",
}  # fmt: skip
POOR = {
    "too common": ["okay", "computer", "dice", "game master", "Dungeon Master", "thank you", "let's go", "the GM"],
    "too short": ["R2", "Ma'am", "Ma’am", "x", "go", "Zorg", "Siri"],
    "in commands": ["disadvantage", "flip a coin", "stop listening"],
    "creature's name": ["Alice", "Alis", "ogre", "troll"],
    "only English": ["ओरेकल"],
}


def write_settings(**settings):
    folders.home().mkdir(exist_ok=True)
    (folders.home() / "settings.json").write_text(json.dumps(settings))


@pytest.fixture
def party():
    return copy_of_table("copper", CASTS["copper"])


@pytest.mark.parametrize("words", ["merlin", "hey game master", "zoë", "ओरेकल", "dr x", "a" * 20, "ma'am", "r2", "d&d"])
def test_a_wake_word_is_a_few_words_in_any_script(words):
    assert Settings().changed({"wake_word": words}).wake_word == words


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "needs a letter"), (" ?! ", "needs a letter"), ("42", "needs a letter"), ("a_b", "only letters"),
        ("🎲", "only letters"), ("{word}", "only letters"), ("a b c d e f g", "6 words"), ("a" * 21, "20 letters"),
    ],
)  # fmt: skip
def test_any_other_wake_word_is_refused_with_the_reason(words, cause):
    with pytest.raises(BadSetting, match=f"wake word: .*{cause}"):
        Settings().changed({"wake_word": words})


@pytest.mark.parametrize(("written", "kept"), GOOD.items())
def test_a_good_one_is_set_in_each_way_with_no_warning(party, written, kept):
    assert party.hear(f"change the wake word to {written}").say.lower() == f"i now answer to {kept}."
    by_flag = Table(settings={"wake_word": written})
    write_settings(wake_word=written)
    for table in (party, by_flag, Table(in_folder())):
        assert (table.settings.wake_word, table.news()) == (kept, [])
        for call in (f"{written}, ", f"{kept} ", f"okay {kept.upper()}: "):
            record = table.hear(f"{call}roll a d6")
            assert (record.heard, record.status) == ("roll a d6", "done")


@pytest.mark.parametrize(("warning", "word"), [(warning, word) for warning, words in POOR.items() for word in words])
def test_a_poor_one_is_set_with_a_warning(party, warning, word):
    record = party.hear(f"change the wake word to {word}")
    assert record.status == "done" and warning in record.say
    assert party.settings.wake_word == word.lower().replace("’", "'")
    assert party.hear(f"{word}, roll a d6").heard == "roll a d6"


@pytest.mark.parametrize("words", ["Merlin please", "m e r l i n", "Merlin from now on", '"Merlin".'])
def test_the_command_keeps_only_the_name(table, words):
    assert table.hear(f"change the wake word to {words}").command == {"kind": "wake_word", "word": "Merlin"}


@pytest.mark.parametrize("words", ["42", "Merlin and flip a coin", "one two three four five six seven"])
def test_a_refused_command_leaves_the_wake_word(table, words):
    assert (table.hear(f"change the wake word to {words}").status, table.settings.wake_word) == ("refused", "oracle")


def test_going_back_to_the_usual_one_brings_no_warning(table):
    assert table.hear("change the wake word to Oracle").say == "I now answer to Oracle."


@pytest.mark.parametrize(("word", "call"), [("éowyn", "Eowyn"), ("ma'am", "Ma’am"), ("r2", "R two"), ("a b", "a, b")])
def test_a_typed_call_need_not_be_spelled_the_same(table, word, call):
    table.change_settings(wake_word=word)
    assert table.hear(f"{call}, roll a d6").heard == "roll a d6"


@pytest.mark.parametrize("call", ["Oracle, ", "Oracle ", "Oracle - ", "Oracle... "])
@pytest.mark.parametrize("line", ["-2 + 1d10", "(2+1)d10", "{1d10,1d12}kh1", "!rr 2 d10"])
def test_the_call_takes_no_mark_from_the_command(table, call, line):
    assert table.hear(call + line).heard == line


def test_a_wake_word_that_is_part_of_the_command_stays_in_it(party):
    party.change_settings(wake_word="alice")
    party.hear("Bob flips a coin")
    assert party.hear("Alice takes 1 damage").say.startswith("Alice takes 1")
    assert party.hear("Alice's hit points").heard == "alice's hit points"
    assert party.hear("Alice, Alice heals 1").heard == "alice heals 1"
    assert party.hear("Alice, flip a coin").status == "done"
    assert party.hear("Alice, Bob and Carol take 1 damage").status == "question"


def test_the_warning_is_not_given_at_every_launch():
    write_settings(wake_word="Computer", detail="brief")
    assert "Computer is too common" in Table(in_folder()).news()[0]
    table = Table(in_folder())
    assert (table.news(), table.settings.wake_word, table.settings.detail) == ([], "computer", "brief")
    assert "too short" in table.hear("change the wake word to Zorg").say
    assert Table(in_folder()).news() == []


def test_the_flag_warns_beside_the_records_and_is_not_remembered():
    result = run("--json", "--no-intro", "--wake-word", "Ma'am", lines=["Ma'am, flip a coin"])
    assert json.loads(result.stdout)["heard"] == "flip a coin"
    assert result.stderr.startswith("Ma'am is too short") and "too short" not in result.stdout
    assert not (folders.home() / "settings.json").exists()


def test_a_refused_flag_gives_the_reason():
    result = run("--wake-word", "42")
    assert (result.returncode, result.stderr) == (2, "I can't use that value for --wake-word: it needs a letter.\n")
