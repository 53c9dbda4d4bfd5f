"""Reads a line that is said straight to the person in the room, or that asks about them."""

from collections.abc import Sequence
from itertools import pairwise

from voicegm.language import attempt_words as kinds
from voicegm.language.attempts import Found
from voicegm.language.graph import Fields, Graph
from voicegm.language.words import PAUSE

_OPENINGS = frozenset({"hey", "so", "hello", "hi", "there", "excuse", "me", "and"})
_OF_THEIR_STATE = frozenset({"hurt", "injured", "wounded", "okay", "alright", "right", "carrying", "holding", "got"})
_TO_THE_PARTY = frozenset({"us", "we", "me", "please"})


def to_person(words: Sequence[str], at: int, graph: Graph) -> Found:
    """The whole of the rest, as in "Conrad, have you seen any monsters" and "what was his name"."""
    names, said = graph.parts["person_here"].start.words, [word for word in words[at:] if word != PAUSE]
    if not names or len(said) < 2 or not kinds.OF_THE_RULES.isdisjoint(said):
        return
    called, named = said[0] in names or said[-1] in names, any(word in names for word in said)
    first = next((word for word in said if word not in names and word not in _OPENINGS), "")
    if said[:3] == ["i", "don't", "suppose"] or said[:2] == ["i", "wonder"]:
        first = "does"
    if any(word in graph.parts["character"].start.words for word in said[:3]) and said[0] not in names:
        return
    if not (said[0] in names or kinds.OF_THE_MACHINE.isdisjoint(said)):
        return
    of_us = said[1] in ("we", "i") and said[0] in ("can", "could", "will", "would")
    if first in kinds.QUESTIONS and not of_us and (named or {*said} & (kinds.OF_A_PERSON | kinds.TO_A_PERSON)):
        asks_a_favour = first in ("can", "could", "will", "would") and not {"tell", "know"} & {*said}
        if asks_a_favour and not called:
            return
        verb = "persuade" if asks_a_favour else "ask"
    elif (called or (len(said) == 2 and said[1] == "there")) and not kinds.GREETINGS.isdisjoint(said[:2]):
        verb = "greet"
    elif said[0] in names and {*said} & (kinds.TO_A_PERSON | _TO_THE_PARTY) and not first.endswith("s"):
        asks = any(word in kinds.QUESTIONS and after in ("you", "we") for word, after in pairwise(said))
        verb = "ask" if first == "tell" or asks else "persuade"
    else:
        return
    read = ("verbs", (verb,)) if verb == "persuade" else ("verb", verb)  # A plea may be an offer or a threat.
    yield Fields((read, ("addressed", True), ("words", tuple(said)))), len(words)


def about_person(words: Sequence[str], at: int, graph: Graph) -> Found:
    """With no monster here, "is he hurt" is about the person, and not whoever acted last."""
    short = len(words) - at < 6 and not {"he", "she"}.isdisjoint(words) and not _OF_THEIR_STATE.isdisjoint(words)
    if short:
        yield from to_person(words, at, graph)
