"""Whatever can be typed can be said: the loose automaton takes the wordings that the plain one leaves out."""

from functools import cache

import pytest

from scripts.bench.commands import loose_commands
from tests.playing import CASTS, new_table
from voicegm.language.words import PAUSE, spoken_words
from voicegm.listening.expectations import Expectations


@cache
def loosely(rules):
    return Expectations(new_table(rules, CASTS[rules])).now().loosely


def takes(rules, text):
    automaton = loosely(rules)
    state = automaton.begin_afresh()
    for word in (word for word in spoken_words(text) if word != PAUSE):
        onward = automaton.step(state, word)
        if (state := automaton.either(state, onward) if word in automaton.filler else onward) is None:
            return False
    return automaton.accepts(state) and automaton.parses(text)


def test_nearly_every_wording_that_only_a_gist_takes_can_be_said():
    wordings = loose_commands("tune")
    unsayable = [one.text for one in wordings if not takes(one.rules, one.text)]
    assert len(wordings) > 40 and len(unsayable) <= len(wordings) // 25, unsayable


@pytest.mark.parametrize("text", ["um flip a coin please", "roll a couple of six sided dice", "roll percentile dice"])
def test_filler_and_any_wording_of_dice_can_be_said(text):
    assert takes("copper", text)


@pytest.mark.parametrize("text", ["my sister lives in a yellow house", "roll d d plus dice", "the the"])
def test_words_that_mean_nothing_typed_are_not_taken(text):
    assert not takes("copper", text)


def test_its_states_do_not_pile_up():
    assert takes("copper", "flip a coin")
    size = loosely("copper").size
    takes("copper", "Alice takes five damage")
    takes("copper", "flip a coin")
    assert loosely("copper").size == size
