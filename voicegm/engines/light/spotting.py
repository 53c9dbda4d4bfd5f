"""Finds where the wake word may have been said, by its sounds alone."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from voicegm.engines.light.phones import BLANK, Frame, Sounds
from voicegm.engines.light.search import NEVER

_MOST_MISFIT = 3.0
"""For each phone."""
_LONGEST_PHONE = 14
"""Frames, on average over the word."""
_MOST_SPOTS = 3


class Spot(NamedTuple):
    misfit: float
    """How far its sound falls behind the free loop."""
    start: int
    end: int
    """The frame after its last."""
    sounds: Sounds


def spots(ways: Iterable[Sounds], frames: Sequence[Frame]) -> list[Spot]:
    """The best few that do not overlap, in the order said."""
    kept: list[Spot] = []
    found = (spot for way in ways for spot in _endings(way, frames))
    for spot in sorted(found, key=lambda spot: (spot.misfit, -len(spot.sounds), -spot.end)):
        if all(spot.end <= other.start or other.end <= spot.start for other in kept):
            kept.append(spot)
    return sorted(kept[:_MOST_SPOTS], key=lambda spot: spot.start)


def _endings(way: Sounds, frames: Sequence[Frame]) -> Iterator[Spot]:
    """Keeps a score and a start for being in each phone, and for resting after it."""
    inside, after = [(NEVER, 0)] * len(way), [(NEVER, 0)] * len(way)
    for at, frame in enumerate(frames):
        for index in reversed(range(len(way))):
            phone, (score, start) = way[index], max(inside[index], after[index])
            after[index] = score + frame[BLANK], start
            if index == 0:
                score, start = inside[0] if inside[0][0] == 0 else (0, at)
            elif phone == way[index - 1]:
                score, start = max(inside[index], after[index - 1])
            else:
                score, start = max(inside[index], after[index - 1], inside[index - 1])
            inside[index] = score + frame[phone], start
        score, start = inside[-1]
        if -score <= _MOST_MISFIT * len(way) and at - start <= _LONGEST_PHONE * len(way):
            yield Spot(-score, start, at + 1, way)
