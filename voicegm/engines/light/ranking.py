"""Puts the sentences that the search found in order. Scores are in nats."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from voicegm.engines.light.languages import Grammar
from voicegm.engines.light.phones import Frame
from voicegm.engines.light.search import Beam, Path, sentences
from voicegm.engines.sentences import MOST_GUESSES, written
from voicegm.language.graph import FREE

BEAMS = Beam(20, 80, 8, rivals=12), Beam(32, 160, 12, rivals=12)
"""The second is tried if no sentence gets to the end in the first."""
NO_RIVAL = 2.5
"""How far another sentence must fall behind for the best to be acted on without asking."""
TAKEN_BACK = 1.5
"""Of each phone's reward. The search needs it all to keep long sentences alive, but it makes "sixty" "sixteen"."""
_LETTERS = re.compile(r"\b[a-z] [a-z]$")


class Found(NamedTuple):
    path: Path
    grammar: Grammar


def found_in(frames: Sequence[Frame], grammars: Sequence[Grammar]) -> list[Found]:
    for beam in BEAMS:
        if found := [Found(path, grammar) for grammar in grammars for path in sentences(grammar.start, frames, beam)]:
            break
    return found


def behind(path: Path, other: Path) -> float:
    # The phones of a new word are not counted, so there is nothing to compare.
    free = FREE in path.trail.words() or FREE in other.trail.words()
    return other.score - path.score + (0 if free else TAKEN_BACK * (path.trail.phones - other.trail.phones))


def ranked(found: Sequence[Found]) -> list[tuple[str, Path]]:
    """The best few. The first keeps its score, and each of the others is as far below that as it is less likely."""
    if not found:
        return []
    usual = max(found, key=lambda one: one.path.score).path

    def merit(one: Found) -> float:
        return -behind(one.path, usual)

    kept: dict[str, Path] = {}
    best = None
    for one in sorted(found, key=merit, reverse=True):
        if len(kept) == MOST_GUESSES or (best and merit(best) - merit(one) > 2 * NO_RIVAL):
            break
        text = written(one.path.trail.words())
        if text not in kept and (FREE in text or one.grammar.automaton.parses(text)):
            best = best or one
            kept[text] = one.path._replace(score=best.path.score - merit(best) + merit(one))
    if any(FREE in text for text in kept):
        # Some letters always sound a little like a new name. If it was really spelled, they would be far ahead.
        return [(text, path) for text, path in kept.items() if not _LETTERS.search(text)]
    return list(kept.items())
