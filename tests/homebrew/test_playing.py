import pytest

from tests.homebrew.brewing import EXAMPLES, table_with, write
from voicegm import rules
from voicegm.dialogue.understanding import LINE
from voicegm.language.automaton import Automaton
from voicegm.language.words import spoken_words

FILES = {path.name: path.read_bytes() for path in EXAMPLES.iterdir()}


@pytest.mark.parametrize("name", rules.names())
def test_the_examples_serve_every_ruleset(tmp_path, name):
    table = table_with(tmp_path, FILES, name)
    assert table.news() == []
    hound = table.hear("add a brass dog").state["creatures"]["clockwork hound"]
    assert (hound["hp"], hound["attacks"], hound.get("level", hound.get("hit_dice"))) == (9, 2, 2)
    assert (hound.get("damage", "1d4+1"), hound.get("armor", 14)) == ("1d4+1", 14)
    assert "bog hag 2" in table.hear("add two bog hags").state["creatures"]
    assert "secrets" in table.hear("what is a bog hag").say
    assert table.hear("roll on the weather table, rolled 100").say == "Weather, 100: Two suns."
    assert table.hear("roll weather, rolled 6 4").say == "Weather, 6: Steady rain for 4 hours."
    assert table.hear("roll pockets, rolled 2 6 6").say == "Pockets, 2: a black opal in a twist of paper."
    assert table.hear("roll fall damage, rolled 1 2 3").total == 8
    assert table.hear("chuck the bones, rolled 3 4").command == {"kind": "roll", "dice": "2d6"}
    assert table.hear("roll a rumour").command["kind"] == "roll_table"
    automaton = Automaton(table.graph, LINE)
    for line in ("chuck the bones", "roll a rumour", "roll fireball", "add a moss bear", "it bonks the hound"):
        assert automaton.accepts(automaton.walk(spoken_words(line, table.graph.respellings))), line


def test_ingredients_can_be_cooked(tmp_path):
    table = table_with(tmp_path, FILES, "rat-kebab")
    table.hear("new fighter called Laius")
    assert table.hear("cook a feast of cave eel and moss bear").state["feast"]["vitamins"] == 3


def test_a_running_game_follows_the_folder(tmp_path):
    table = table_with(tmp_path, {})
    assert table.hear("roll on the mood table").status == "refused"
    path = write(tmp_path / "homebrew", "mood.txt", "1. Glum")
    assert table.hear("roll mood").say == "Mood, 1: Glum."
    graph = table.graph
    table.hear("roll mood")
    assert table.graph is graph
    path.write_text("1. Glum\n3. Glad")
    assert table.hear("flip a coin").say.startswith("mood.txt, line 2: the mood table has a gap")
    assert "mood.txt" not in table.hear("flip a coin").say


def test_a_bad_file_is_left_out_whole_and_the_rest_are_used(tmp_path):
    bad = "rolls: {zap: d6}\ningredients: {eel: {protein: -1}}"
    table = table_with(tmp_path, {"bad.yaml": bad, "mood.txt": "1. Glum", ".DS_Store": b"\0", "~$x.csv": b"\0"})
    [news] = table.news()
    assert news.startswith("bad.yaml, line 2: the protein of eel")
    assert [table.hear(line).status for line in ("roll zap", "roll mood")] == ["unknown", "done"]


def test_a_bug_in_a_reader_does_not_stop_the_game(tmp_path, monkeypatch):
    monkeypatch.setattr("voicegm.homebrew.material.read_material", lambda path: 1 / 0)
    record = table_with(tmp_path, {"mood.txt": "1. Glum"}).hear("flip a coin")
    assert record.status == "done"
    assert record.say.startswith("I left out the homebrew")


def test_too_many_files(tmp_path):
    table = table_with(tmp_path, {f"{number}.txt": "1. a" for number in range(210)})
    assert "limits are 200 files" in table.news()[0]


def test_homebrew_replaces_a_bundled_monster_or_its_other_name(tmp_path):
    table = table_with(tmp_path, {"x.yaml": "monsters: {orc: 7, sword master: 9}"})
    creatures = table.hear("add an orc and a sword master").state["creatures"]
    assert (creatures["orc"]["level"], creatures["sword master"]["level"]) == (7, 9)


def test_tables_that_call_without_end_are_refused_and_roll_nothing(tmp_path):
    table = table_with(tmp_path, {"a.txt": "Ping\n1. [pong] [pong]", "b.txt": "Pong\n1. [ping]"})
    record = table.hear("roll ping")
    assert (record.status, record.dice) == ("refused", [])
    assert "10 deep" in record.say


def test_a_table_does_not_take_a_command(tmp_path):
    table = table_with(tmp_path, {"initiative.txt": "1. Nobody"})
    assert table.hear("roll initiative").command["kind"] != "roll_table"
    assert "Nobody" in table.hear("roll on the initiative table").say


def test_wordings_mean_what_they_stand_for(tmp_path):
    words = "wordings:\n  '{actor} loses blood {n}': '{actor} takes {n} damage'\n  attack: [thwomp]"
    table = table_with(tmp_path, {**FILES, "x.yaml": words})
    table.hear("new fighter called Alice and add two orcs")
    for own, usual in [
        ("Alice bonks orc 2", "Alice attacks orc 2"),
        ("Alice thwomps the first orc", "Alice attacks orc 1"),
        ("what are the odds Alice bonks orc 1", "what are the odds Alice attacks orc 1"),
        ("orc 2 loses blood 2d6+1", "orc 2 takes 2d6+1 damage"),
        ("flip a coin and chuck the bones", "flip a coin and roll 2d6"),
        ("my mistake", "undo"),
    ]:
        assert table.meaning(own) == table.meaning(usual)
        assert table.meaning(own)[0] == "done"


@pytest.mark.parametrize(
    ("wording", "news"),
    [
        ("flip a coin: undo", '"flip a coin" is already the command for flip'),
        ("'{who} attacks {target}': '{target} attacks {who}'", "is already the command"),
        ("zap: frobnicate the widget", "is not a command"),
        ("zap: zip\n  zip: zap", "is not a command"),
        ("add a wombat: undo", "will no longer be taken for add monsters"),
    ],
)
def test_a_wording_steals_nothing_silently(tmp_path, wording, news):
    table = table_with(tmp_path, {"x.yaml": f"wordings:\n  {wording}"})
    assert news in table.news()[0]
    assert table.hear("flip a coin").command == {"kind": "flip"}


def test_a_wording_yields_to_a_command_that_the_game_makes_possible(tmp_path):
    table = table_with(tmp_path, {"x.yaml": "wordings: {big zed attacks the orc: flip a coin}"})
    table.hear("add an orc")
    assert table.hear("big zed attacks the orc").command["kind"] == "flip"
    table.hear("new fighter called Big Zed")
    assert table.hear("big zed attacks the orc").command["kind"] == "attack"
