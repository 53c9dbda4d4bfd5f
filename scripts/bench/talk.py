"""Table talk that must cause no action. The lines in data/talk-*.txt are model-written."""

import itertools
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from scripts.bench.voices import Engine, Part, Talker, talkers
from voicegm.audio.samples import RATE, Samples, silence

T = TypeVar("T")

_ENGINES: tuple[Engine, ...] = ("flite", "espeak-ng", "piper", "flite", "espeak-ng")  # Piper is slow


def share(things: list[T], part: Part) -> list[T]:
    """Every third is for tuning, and the rest for reporting."""
    return [thing for index, thing in enumerate(things) if (index % 3 == 0) == (part == "tune")]


@cache
def lines(part: Part) -> tuple[str, ...]:
    files = sorted((Path(__file__).parent / "data").glob("talk-*.txt"))
    return tuple(line for file in files for line in share(file.read_text(encoding="utf-8").splitlines(), part))


def reading(part: Part, number: int) -> list[tuple[Talker, str]]:
    """Every line once, in another voice for each number."""
    cast = talkers(part, np.random.default_rng(0), 10, _ENGINES)
    return [(cast[(index + 3 * number) % len(cast)], line) for index, line in enumerate(lines(part))]


def stream(
    part: Part, rng: np.random.Generator, seconds: float, first_reading: int = 0, without: str = ""
) -> Iterator[Samples]:
    """That long in all, in pieces of about one remark. There is no background noise."""
    return conversation(_remarks(part, rng, first_reading, without), rng, seconds)


def _remarks(part: Part, rng: np.random.Generator, first_reading: int, without: str) -> Iterator[Samples]:
    for number in itertools.count(first_reading):
        script = reading(part, number)
        for index in rng.permutation(len(script)):
            talker, line = script[index]
            if not (without and without in line.lower()):
                yield talker.say(line)


def conversation(remarks: Iterator[Samples], rng: np.random.Generator, seconds: float) -> Iterator[Samples]:
    """Endless remarks, from nearer and further seats, one after another or overlapping."""
    left = round(seconds * RATE)
    overhang = silence(0)
    while left:
        remark = next(remarks) * np.float32(10 ** (rng.uniform(-8, 2) / 20))
        next_starts = max(len(remark) // 2, len(remark) + round(_gap(rng) * RATE))
        mixed = np.zeros(max(len(remark), len(overhang), next_starts), np.float32)
        mixed[: len(overhang)] += overhang
        mixed[: len(remark)] += remark
        piece, overhang = mixed[: min(next_starts, left)], mixed[next_starts:]
        left -= len(piece)
        yield np.clip(piece, -1, 1)


def _gap(rng: np.random.Generator) -> float:
    """In seconds. One remark in seven is talked over, and one in seven is followed at once."""
    return float(rng.choice([-rng.uniform(0.1, 0.8), 0, rng.uniform(0, 1.5)], p=[1 / 7, 1 / 7, 5 / 7]))
