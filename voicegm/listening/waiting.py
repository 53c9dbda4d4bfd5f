"""How much silence ends an utterance: the likelier it is to go on, the more. In seconds."""

from voicegm.language.automaton import Automaton
from voicegm.language.graph import COMMAND, Graph
from voicegm.language.numbers import VALUES
from voicegm.language.words import spoken_words
from voicegm.listening.events import Dictated, Missed, Words
from voicegm.listening.recognition import Hearing

CLOSED = 0.2
OPEN = 0.35
ADDING_UP = 0.6
"""Where people stop to think: in their own words, or after dice or faces, as in "roll two d six ... plus three"."""
UNFINISHED = 1.0

_COUNTED = {*VALUES, "heads", "tails", "hundred", "thousand"}


def waiting_time(verdict: Words, hearing: Hearing, graph: Graph) -> float:
    if hearing.moved_on:
        return CLOSED
    if isinstance(verdict, Missed | Dictated):
        return UNFINISHED
    # Any line can go on with "and" or "thanks", so it is the command alone that tells.
    alone, words = Automaton(graph, COMMAND), spoken_words(verdict.text)
    state = next((state for at in range(len(words)) if (state := alone.walk(words[at:])) is not None), None)
    if any(verdict.text == guess.text and guess.behind < 0 for guess in hearing.dictated):
        return ADDING_UP
    onward = set() if state is None else set(alone.words(state))
    after_dice = "plus" in onward and "d" in words[-3:-1]
    if words[-1] in _COUNTED and (after_dice or "heads" in onward):
        return ADDING_UP
    return OPEN if onward else CLOSED
