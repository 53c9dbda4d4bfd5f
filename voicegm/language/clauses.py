"""Where a run of talk may be cut into clauses, with or without its punctuation."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voicegm.language.graph import Graph
from voicegm.language.words import PAUSE


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


REMARKS = _set(
    "okay alright right so now well and oh ah um uh hmm oof ouch ow oops yikes ooh wow ugh phew ha yeah yes hey sorry"
    " anyway please thanks nice cool great good guys folks everyone"
)
_JOINERS = _set("so and but because cause cos since then anyway") | {PAUSE}
_ASKS = _set("what who whose how where which can could does is are")
_ORDERS = _set("let roll give make add heal take mark save undo read tell repeat go end clear next remove")
_SUBJECTS = _set("i we you he she they it that this there everyone everybody")
_OPENERS = _ASKS | _ORDERS | _SUBJECTS
_UNFINISHED = _set(
    "to of on at in for with from by the a an my your our his her their not never will would could should might can do"
    " does did is are was were if when unless until whether what who how where which let 's 'll 'd 're 'm i we he she"
    " they think thinks thought hope hopes bet doubt said says say told tell heard wish suppose pretend that like got"
)
_ENDS_ALL_THE_SAME = _set("by that on in")
"""As in "a truck went by" and "I missed that"."""


class Cut(NamedTuple):
    end: int
    """Of the words before it."""
    start: int
    """Of those after it."""
    joiner: str
    """Empty where one clause runs straight into the next."""


def cuts(words: Sequence[str], graph: Graph) -> Iterator[Cut]:
    """From left to right. None falls within the remarks that a line opens with."""
    at = next((at for at, word in enumerate(words) if word not in REMARKS | _JOINERS), len(words)) + 1
    while at < len(words):
        start = next((to for to in range(at, len(words)) if words[to] not in _JOINERS), len(words))
        if at < start < len(words):
            yield Cut(at, start, words[start - 1])
        elif start == at and _opens(words, at, graph):
            yield Cut(at, at, "")
        at = start + 1


def is_name(word: str, graph: Graph) -> bool:
    return any(word in graph.parts[name].start.words for name in ("character", "kind", "kinds") if name in graph.parts)


def _opens(words: Sequence[str], at: int, graph: Graph) -> bool:
    word, before = words[at], words[at - 1]
    if before in _ENDS_ALL_THE_SAME and word in (_ASKS | _ORDERS) - {"is", "are"}:
        return True
    if before.endswith("n't") or before in _UNFINISHED:
        return False
    named = at + (word == "the")
    verb = next((later for later in words[named + 1 :] if not later.isdigit()), "")
    return word in _OPENERS or (verb.endswith("s") and is_name(words[named], graph))
