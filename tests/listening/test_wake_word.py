import pytest

from voicegm.listening.recognition import Guess, Recognition, judged
from voicegm.listening.wake_word import Sighting, Standing, Writing, judge

FIRST, LATER = Writing(begins_sentence=True, capital=True), Writing(begins_sentence=False, capital=True)
IN_PASSING, DOUBTFUL, LIKELY, CALLED = Standing


@pytest.mark.parametrize(
    ("sighting", "in_quiet", "amid_talk"),
    [
        (Sighting(), CALLED, CALLED),
        (Sighting(before=("okay",)), CALLED, CALLED),
        (Sighting(before=("soon",)), LIKELY, LIKELY),
        (Sighting(before=("the",)), IN_PASSING, IN_PASSING),
        (Sighting(before=("the",), pause=0.3), CALLED, CALLED),
        (Sighting(before=("ask",), rivals_before=frozenset({"the"})), IN_PASSING, IN_PASSING),
        (Sighting(before=("the", "old"), writing=LATER), IN_PASSING, IN_PASSING),
        (Sighting(before=("bob", "'s"), writing=LATER), IN_PASSING, IN_PASSING),
        (Sighting(after="was"), LIKELY, LIKELY),
        (Sighting(after="is"), CALLED, LIKELY),
        (Sighting(before=(".",), after=",", writing=FIRST), CALLED, CALLED),
        (Sighting(before=(".",), after="roll", writing=FIRST), CALLED, LIKELY),
        (Sighting(before=("soon",), after="roll", writing=LATER), LIKELY, DOUBTFUL),
        (Sighting(doubt=1.5), LIKELY, DOUBTFUL),
        (Sighting(doubt=2.5), DOUBTFUL, DOUBTFUL),
        (Sighting(doubt=3.5), IN_PASSING, IN_PASSING),
    ],
)
def test_the_standing_of_a_wake_word(sighting, in_quiet, amid_talk):
    assert (judge(sighting).standing, judge(sighting, busy=True).standing) == (in_quiet, amid_talk)


@pytest.mark.parametrize(
    ("doubt", "strained", "busy", "outcome"),
    [(0, True, False, "act"), (0, True, True, "suggest"), (2.5, False, False, "suggest"), (4, False, False, "ignore")],
)
def test_what_becomes_of_the_command_behind_it(doubt, strained, busy, outcome):
    hearing = judged(Recognition((Guess("undo"),), strained=strained, wake=Sighting(doubt)), busy)
    assert ("ignore" if not hearing.guesses else "act" if hearing.sure else "suggest") == outcome


def test_a_wake_word_by_itself_is_waited_on_only_if_it_begins_a_sentence():
    for writing, waits in (FIRST, True), (LATER, False):
        wake = Sighting(before=("then", ","), after=".", last=True, writing=writing)
        assert judged(Recognition(wake=wake)).called_only == waits
