"""One wording for each answer to the open question, to be offered as buttons."""

import re
from collections.abc import Iterator
from itertools import islice

from voicegm.dialogue.conversation import Question
from voicegm.language.automaton import Automaton, State
from voicegm.language.graph import FREE, Graph
from voicegm.language.numbers import VALUES
from voicegm.language.parser import parse
from voicegm.language.words import joined

MOST_CHOICES = 30
_MOST_TRIED, _MOST_WORDS = 150, 4
_NUMBERS = range(1, 11)
_NOT_FIRST = {"a", "an", "the"}
_NEVER = {FREE, *VALUES, "hundred", "thousand"}


def choices(question: Question, graph: Graph) -> list[str]:
    """Empty if only the player's own words will do."""
    if question.answers == "yes":
        return ["yes", "no"]
    if isinstance(question.answers, str):
        wordings = [*map(str, _NUMBERS), *islice(_sentences(Automaton(graph, "choice")), _MOST_TRIED)]
        answers = {said: found[0].value for said in wordings if (found := parse(graph, said, "choice"))}
    else:
        answers = dict(question.answers)
    ways: dict[str, list[str]] = {}
    for said, value in answers.items():
        ways.setdefault(repr(value), []).append(said)
    best = [max(all_ways, key=lambda said: _merit(said, value, question.text)) for value, all_ways in ways.items()]
    return sorted(best, key=lambda said: _place(said, question.text) or len(question.text))[:MOST_CHOICES]


def _merit(said: str, value: str, asked: str) -> tuple[bool, bool, bool, int]:
    """As the question put it, or else by its own name, or else in one good word."""
    return bool(_place(said, asked)), f"'{said}'" in value.lower(), " " not in said, len(said)


def _place(said: str, asked: str) -> int | None:
    found = re.search(rf"\b{re.escape(said)}\b", asked, re.IGNORECASE)
    return found and found.end()


def _sentences(automaton: Automaton) -> Iterator[str]:
    """The shortest first."""
    paths: list[tuple[tuple[str, ...], State]] = [((), automaton.start)]
    for words, state in paths:
        if words and automaton.accepts(state):
            yield joined(words)
        for word in automaton.words(state) if len(words) < _MOST_WORDS else ():
            if word not in _NEVER and (words or word not in _NOT_FIRST):
                onward = automaton.step(state, word)
                paths += [] if onward is None else [((*words, word), onward)]
