"""Finds a verb of the lexicon in a line."""

import re
from collections.abc import Iterator, Sequence

from voicegm.language import attempt_words as kinds
from voicegm.language.graph import Graph, Node

_MOST_BEFORE_THE_NOUN = 6


def verb_at(words: Sequence[str], at: int, graph: Graph) -> tuple[str, int] | None:
    """The family of the longest that begins there, and where it ends."""
    found = _longest(words, at, graph)
    if (found is None or found[1] <= at + 2) and (noun := _deed_as_noun(words, at)):
        deed = _longest([noun], 0, graph)
        return (deed[0], at + 1) if deed else found
    return found


def begins(graph: Graph, part: str, word: str) -> bool:
    return word in graph.parts[part].start.words


def forms(word: str) -> set[str]:
    """The plain verbs that it could be a form of."""
    stem = word.removesuffix("ing")
    if stem != word:
        return {word, stem, f"{stem}e", stem[:-1] if stem[-1:] == stem[-2:-1] else stem, re.sub("y$", "ie", stem)}
    return {word, word.removesuffix("s"), word.removesuffix("es")}


def _longest(words: Sequence[str], at: int, graph: Graph) -> tuple[str, int] | None:
    reached: dict[int, list[Node]] = {at: [graph.parts[name].start for name in ("verb", "other_verb")]}
    found = None
    while reached:
        end = min(reached)
        nodes = reached.pop(end)
        found = next(((str(ending.value), end) for node in nodes for ending in node.endings), found)
        for word, onward in _readings(words, end, graph, end == at) if end < len(words) else ():
            if targets := [target for node in nodes for target in node.words.get(word, ())]:
                reached.setdefault(onward, []).extend(targets)
    return found


def _readings(words: Sequence[str], at: int, graph: Graph, is_first: bool) -> Iterator[tuple[str, int]]:
    """The lexicon says "him" and "his" for anyone who is named: "butters Conrad up", "on the ogre's back"."""
    word = words[at]
    yield from ((form, at + 1) for form in (sorted(forms(word)) if is_first and word.endswith("ing") else [word]))
    at += word == "the"
    if not is_first and at < len(words):
        owns = "'s" in words[at + 1 : at + 2]
        if begins(graph, "person_here", words[at]) or begins(graph, "kind", words[at]):
            yield ("his", at + 2) if owns else ("him", at + 1)
        elif begins(graph, "kinds", words[at]):
            yield "them", at + 1


def _deed_as_noun(words: Sequence[str], at: int) -> str | None:
    """As in "gives the tapestry a good tug" and "does her best dragon roar"."""
    if forms(words[at]).isdisjoint(("give", "have", "has", "do", "take")):
        return None
    after = list(words[at + 1 : at + 1 + _MOST_BEFORE_THE_NOUN])
    for place, word in enumerate(after):
        if word in kinds.JOINERS or word in ("to", "of", "with", "for"):
            break
        if word in kinds.DEED_NOUNS and {"a", "an", "best", "another"} & {*after[max(0, place - 3) : place]}:
            return kinds.DEED_NOUNS[word]
    return None
