"""The listener, on real sound. What does not depend on the recogniser is tried with the light one, which is quick."""

import numpy as np
import pytest

from scripts.bench import listening
from scripts.bench.conditions import CONDITIONS
from scripts.bench.listening import Recorder, records
from scripts.bench.voices import Talker
from tests.engines.speaking import light, talk, whisper
from tests.playing import new_table
from voicegm.audio.samples import RATE
from voicegm.cli.ears import Ears

CAST = ("new fighter called Alice", "set Alice's hit points to 60", "add two orcs")
MOSTLY_LIGHT = pytest.mark.parametrize("engine", [pytest.param(whisper, marks=pytest.mark.thorough), light])


@pytest.fixture
def table():
    return new_table("copper", CAST)


@pytest.fixture(params=[whisper, light])
def engine(request):
    return request.param


def heard(table, *parts, voice="rms", by=light):
    return [(record.status, record.heard) for record in records(by(), table, [talk(*parts, voice=voice)])]


def test_a_command_is_carried_out_and_timed(table):
    sound = talk("Oracle, Alice takes one damage.")
    (record,) = records(light(), table, np.array_split(sound, 97))
    assert (record.heard, record.state["creatures"]["alice"]["hp"]) == ("alice takes one damage", 59)
    assert record.at == pytest.approx(len(sound) / RATE - 1.5, abs=0.3)


def test_names_too_long_for_the_hint_do_not_stop_it_hearing(table):
    for last in "一二三四五六":
        assert table.hear(f"new fighter called {'龘' * 39}{last}").status == "done"
    assert heard(table, "Oracle, flip a coin.", by=whisper) == [("done", "flip a coin")]


def test_audio_that_stops_with_the_last_word_still_counts(table):
    sound = talk("Oracle, flip a coin.")[: -round(1.5 * RATE)]
    assert [record.heard for record in records(light(), table, [sound])] == ["flip a coin"]


def test_a_short_pause_does_not_split_a_roll(table):
    assert heard(table, "Oracle, roll two d six", 0.5, "plus three.") == [("done", "roll two d six plus three")]


@pytest.mark.parametrize("pause", [0.4, 3])
def test_a_command_may_follow_the_wake_word_after_a_pause(table, pause):
    assert heard(table, "Oracle.", pause, "Flip a coin.") == [("done", "flip a coin")]


def test_the_wake_word_alone_wears_off(table):
    assert heard(table, "Oracle.", 8, "Flip a coin.") == []


def test_talk_on_either_side_is_passed_over(table, engine):
    parts = ("We should stop for petrol soon.", 0, "Oracle, flip a coin.", 0.5, "Look at those cows over there.")
    assert heard(table, *parts, by=engine) == [("done", "flip a coin")]


@pytest.mark.parametrize(("pause", "answered"), [(6.5, True), (10, False)])
def test_an_answer_needs_no_wake_word_for_eight_seconds(table, pause, answered):
    statuses = [status for status, _ in heard(table, "Oracle, the orc takes one damage.", pause, "The second one.")]
    assert statuses == ["question", "done"][: 1 + answered]


def test_a_new_command_drops_the_question(table):
    parts = ("Oracle, the orc takes one damage.", 1.5, "Oracle, flip a coin.", 1.5, "The second one.")
    assert [status for status, _ in heard(table, *parts)] == ["question", "done"]


def test_a_suggestion_is_taken_up_only_with_the_wake_word(table):
    assert "Did you mean" in table.hear("Alice taeks one damage").say
    assert heard(table, "Yes.", 1.5, "Oracle, yes.") == [("done", "yes")]
    assert table.campaign.game.character("alice").hp == 59


def test_it_says_so_when_addressed_but_lost(table):
    assert [status for status, _ in heard(table, "Oracle, my sister lives in a yellow house.")] == ["unknown"]


def test_it_can_stop_and_start_listening(table):
    lines = ("stop listening", "flip a coin", "start listening", "flip a coin")
    parts = [part for line in lines for part in (f"Oracle, {line}.", 1.5)]
    assert [words for _, words in heard(table, *parts)] == ["stop listening", "start listening", "flip a coin"]


def test_open_listening_needs_no_wake_word_and_ignores_the_rest(table, engine):
    table.change_settings(listen="open")
    parts = ("Flip a coin.", 1.5, "My sister lives in a yellow house.", 1.5, "Oracle, party status.")
    assert heard(table, *parts, by=engine) == [("done", "flip a coin"), ("done", "party status")]


def test_push_to_talk_hears_only_after_the_key(table):
    table.change_settings(listen="push")
    recorder = Recorder(table)
    ears = Ears(recorder, light())
    ears.feed(talk("Oracle, party status."))
    ears.press_key()
    ears.feed(talk("Flip a coin.", 1.5, "Party status."))
    assert [record.heard for record in recorder.records] == ["flip a coin"]


def test_a_new_name_is_recognised_from_the_next_command(table, engine):
    heard(table, "Oracle, new thief called Zorg.", 1.5, "Oracle, Zorg takes one damage.", by=engine)
    assert [(one.calling, one.hp) for one in table.campaign.game.party[1:]] == [("thief", 1)]


@MOSTLY_LIGHT
def test_accuracy_in_quiet_from_several_voices(engine):
    voices = ("rms", "awb", "slt", "kal16")
    spoken = list(listening.commands("tune", 2, 12))
    results = [
        listening.outcome(one, records(engine(), one.table(), [talk(f"Oracle, {one.text}.", voice=voices[at % 4])]))
        for at, one in enumerate(spoken)
    ]
    assert results.count("right") >= 10 and "wrong" not in results, list(zip(spoken, results, strict=True))


@MOSTLY_LIGHT
def test_table_talk_causes_no_action(table, engine):
    lines = [
        "Alice takes five damage.", "Roll a d twenty.", "The oracle was wrong.", "It's a miracle, flip a coin.",
        "The oracle says roll a d six.", "Undo.", "Send a text or a call, party status.", "Ask the oracle.",
        "Add an ogre.", "We all get in the coracle, roll initiative.", "End combat.", "Okay, flip a coin.",
    ]  # fmt: skip
    for voice, said in (("rms", lines[::2]), ("awb", lines[1::2])):
        parts = [part for line in said for part in (line, 0.6)]
        assert "done" not in [status for status, _ in heard(table, *parts, voice=voice, by=engine)]


@MOSTLY_LIGHT
@pytest.mark.parametrize("voice", ["rms", *(pytest.param(one, marks=pytest.mark.thorough) for one in ("awb", "slt"))])
@pytest.mark.parametrize(
    "line",
    ["Or I could roll a d six.", "Orc, all right, add an orc.", "The old oracle heals Alice.", "A miracle, undo."],
)
def test_a_near_miss_ahead_of_a_command_causes_no_action_amid_talk(table, engine, line, voice):
    parts = ("We should stop for petrol soon.", 0.8, line, 0.2, "Look at those cows over there.")
    assert "done" not in [status for status, _ in heard(table, *parts, voice=voice, by=engine)]


def test_a_remark_that_begins_with_the_wake_word_is_not_trimmed_to_a_command(table, engine):
    parts = ("Oracle bought them years ago,", 0, "what's the party status?")
    assert "done" not in [status for status, _ in heard(table, *parts, voice="kal16", by=engine)]


@MOSTLY_LIGHT
def test_most_commands_in_loud_road_noise_are_right_and_none_is_wrong(engine):
    rng, spoken = np.random.default_rng(1), list(listening.commands("tune", 3, 6))
    clips = [Talker("flite", ("rms", "kal16")[at % 2]).say(f"Oracle, {one.text}.") for at, one in enumerate(spoken)]
    results = [
        listening.outcome(one, records(engine(), one.table(), [CONDITIONS["road 5 dB"](clip, rng)]))
        for one, clip in zip(spoken, clips, strict=True)
    ]
    assert results.count("right") >= 4 and "wrong" not in results, list(zip(spoken, results, strict=True))
