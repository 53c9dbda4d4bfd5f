"""The search and its weighing, on frames made by hand, so that no model is needed."""

import subprocess
import sys
from functools import cache, partial

import pytest

from voicegm.engines.english_words import English
from voicegm.engines.light.calls import sighting
from voicegm.engines.light.free_words import filled
from voicegm.engines.light.languages import Grammar, Talk
from voicegm.engines.light.phones import PHONES, sounds
from voicegm.engines.light.ranking import NO_RIVAL
from voicegm.engines.light.retelling import Retelling
from voicegm.engines.light.spotting import spots
from voicegm.engines.light.tree import Wording
from voicegm.engines.light.weighing import Listening, fitting, weigh
from voicegm.language.automaton import Automaton
from voicegm.language.compiler import compile_grammar
from voicegm.listening.recognition import judged
from voicegm.listening.usage import Usage

ORACLE = "AO R AH K AH L"
SENTENCES = ["take (thirteen|thirty) [gold [from the chest]]", "(bo|bob) hides", "call him {name}", "(lord|ward) hides"]
TALK = ["the", "miracle", "was", "wrong", "we", "stop", "soon", "take", "gold", "him", "call"]
english = cache(English)


def pronounce(word):
    return [Wording(word, sounds(way), 0) for way in english().dictionary.pronounce([word])[word]]


def frames(phones):
    """A frame for each phone and a blank after it. In "N|-=2", the blank is 2 nats behind the N."""
    made = []
    for place in phones.split():
        chances = {phone: -float(behind or 0) for phone, _, behind in (one.partition("=") for one in place.split("|"))}
        made += [[chances.get(phone, -12.0) for phone in PHONES], [0.0] + [-12.0] * (len(PHONES) - 1)]
    return made


def hear(phones, wake_word="", transcript=None):
    grammar = {"intents": {"do": {"data": [{"sentences": SENTENCES}]}}, "lists": {"name": {"wildcard": True}}}
    commands = Grammar(Automaton(compile_grammar(grammar), "command"), Usage(), pronounce)
    talk = Talk(dict.fromkeys(TALK, 7.0), pronounce)
    retelling = partial(Retelling, commands.automaton.graph, (), pronounce, lambda word: 7.0)
    listening = Listening(commands, None, wake_word, [sounds(ORACLE)], talk, retelling)
    best = fitting(frames(phones), listening)
    return judged(weigh(best, listening, lambda _: transcript or pytest.fail("Nothing needs a transcript.")))


def test_a_clear_sentence_has_no_rival():
    hearing = hear("T EY K TH ER T IY N G OW L D")
    assert hearing.sure and [guess.text for guess in hearing.guesses] == ["take thirteen gold"]


@pytest.mark.parametrize(("behind", "close"), [(1, True), (9, False)])
def test_a_near_homophone_early_in_a_sentence_is_kept_as_a_rival(behind, close):
    guesses = hear(f"T EY K TH ER T IY -|N={behind + 1} G OW L D").guesses
    assert guesses[0].text == "take thirty gold"
    assert ("take thirteen gold" in [guess.text for guess in guesses if guess.behind < 1]) == close


def test_the_margin_is_the_difference_in_sound():
    near, far = (hear(f"B OW|AA={behind} -|B HH AY D Z").guesses for behind in (3, 4))
    assert [guess.text for guess in near] == ["bo hides", "bob hides"]
    assert far[1].behind - near[1].behind == pytest.approx(1 / NO_RIVAL)


def test_a_rival_outlives_a_long_ending_that_both_share():
    guesses = hear("T EY K TH ER T IY -|N=2 G OW L D F R AH M DH AH CH EH S T").guesses
    assert [guess.text for guess in guesses] == ["take thirty gold from the chest", "take thirteen gold from the chest"]
    assert guesses[1].behind == pytest.approx(hear("T EY K TH ER T IY -|N=2 G OW L D").guesses[1].behind)


def test_one_sound_may_end_the_wake_word_and_begin_the_command():
    hearing = hear(f"{ORACLE} AO R D HH AY D Z", "oracle")
    assert hearing.sure and [guess.text for guess in hearing.guesses] == ["lord hides"]


def test_a_slurred_phone_is_forgiven():
    hearing = hear("T EY K TH ER T IY N G OW L -|D=6")
    assert hearing.sure and hearing.guesses[0].text == "take thirteen gold"


@pytest.mark.parametrize("phones", ["W IY S T AA P S UW N", "", "- - -"])
def test_other_talk_is_not_forced_into_a_sentence(phones):
    assert not hear(phones).guesses


def test_a_sentence_with_more_behind_it_is_not_acted_on():
    hearing = hear("T EY K TH ER T IY W AA Z R AO NG")
    assert not (hearing.guesses and hearing.sure)


def test_the_wake_word_is_spotted_where_it_was_said():
    (spot,) = spots([sounds(ORACLE)], frames(f"W IY {ORACLE} T EY K"))
    assert (spot.misfit, spot.start, spot.end) == (0, 4, 15)


@pytest.mark.parametrize(
    ("lead_in", "acts"),
    [
        (ORACLE, True),
        (f"W IY S T AA P S UW N {ORACLE}", True),
        (f"DH IY {ORACLE}", False),
        (f"DH IY - - - - {ORACLE}", True),
        ("M IH R AH K AH L", False),
    ],
)
def test_a_command_counts_only_behind_a_call(lead_in, acts):
    hearing = hear(f"{lead_in} B AA B HH AY D Z", "oracle")
    assert (bool(hearing.guesses) and hearing.sure) == acts


def test_a_blurred_call_is_doubted_most_amid_talk_with_no_pause_after_it():
    def doubt(pause, busy):
        heard = frames(f"M|AO=1 IH|-=1 R AH K AH L {pause} G OW L D")
        (spot,), talk = spots([sounds(ORACLE)], heard), Talk(dict.fromkeys(TALK, 7.0), pronounce)
        return sighting(spot, heard, talk.so_far(heard), talk.so_far(heard[spot.end :])[-1].score, busy).doubt

    assert doubt("", busy=True) > doubt("- - -", busy=True) > doubt("- - -", busy=False) > 0


def test_a_new_word_comes_from_the_transcript():
    assert hear("K AO L HH IH M Z AO R G", transcript="Call him Zorg.").guesses[0].text == "call him Zorg"
    assert not hear("K AO L HH IH M Z AO R G", transcript="We never found it.").guesses


@pytest.mark.parametrize(("name", "phones"), [("Bob", "B AA B"), ("Bobb", "B AA B"), ("Zorg", "Z AO R G")])
def test_a_new_name_behind_slurred_words_is_not_bent_into_a_known_word(name, phones):
    hearing = hear(f"{ORACLE} G|K=5 AO W|L=5 HH IH M {phones} - - -", "oracle", f"Oracle, call him {name}.")
    assert ([guess.text for guess in hearing.guesses], hearing.dictated) == ([f"call him {name}"], ())


@pytest.mark.parametrize(
    ("words", "transcript", "wake_word", "expected"),
    [
        ("note * *", "So anyway. Oracle, note: Tom owes 5 gold.", "oracle", "note Tom owes 5 gold"),
        ("add * to the list", "Add black rope to a list", "", "add black rope to the list"),
        ("*", "Brannoc.", "", "Brannoc"),
        ("new thief called *", "Oracle, knew thief cold Yasmin", "oracle", "new thief called Yasmin"),
        ("new thief called *", "Oracle, new thief called", "oracle", None),
        ("new thief called *", "Oracle, roll a die for Yasmin", "oracle", None),
        ("note that *", "Horror could all note that we left", "oracle", "note that we left"),
        ("note *", "", "", None),
    ],
)
def test_free_words_are_found_between_the_others(words, transcript, wake_word, expected):
    found = filled(words.split(), transcript, wake_word)
    assert (found and " ".join(found)) == expected


def test_the_search_needs_nothing_that_a_browser_lacks():
    code = "import sys, voicegm.engines.light.weighing; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "onnxruntime", "pocketsphinx", "subprocess"} & set(loaded)
