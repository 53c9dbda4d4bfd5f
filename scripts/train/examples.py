"""Batches of noisy clips and their phones. The noise is new each time that a recording is drawn."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from scripts.train import noise
from scripts.train.corpus import Corpus, Recording
from voicegm.audio.samples import RATE, Samples, silence
from voicegm.engines.english_words import English
from voicegm.engines.light.phones import sounds

SHARES = {
    "librispeech": 22, "speechocean": 11, "an4": 7, "commands": 9, "numbers": 6,
    "kokoro": 22, "piper": 14, "flite": 6, "espeak": 4,
}  # fmt: skip
"""Of the clips drawn. Half of LibriSpeech's are too long to use."""
_POOL = 1000
_LENGTH_STEP, _LONGEST = RATE // 4, 8 * RATE
"""PyTorch compiles anew for each shape, and attention is slow on long clips."""


class Example(NamedTuple):
    clip: Samples
    phones: list[int]


class Examples:
    def __init__(self, work: Path, shares: dict[str, int]) -> None:
        self._work, self._shares, self._dictionary = work, shares, English().dictionary
        self._refresh()

    def batches(self, seconds: float, rng: Generator) -> Iterator[list[Example]]:
        """Endless. A batch's clips are of one length, made up with noise. Recordings that appear are taken in."""
        waiting: defaultdict[int, list[Example]] = defaultdict(list)
        while True:
            self._refresh()
            for example in (self.clean(rng) for _ in range(_POOL)):
                length = (len(example.clip) + round(rng.uniform(0.4, 0.8) * RATE)) // _LENGTH_STEP * _LENGTH_STEP
                if length <= _LONGEST:
                    waiting[length].append(self._spoiled(example, length, rng))
                    if (len(waiting[length]) + 0.5) * length > seconds * RATE:
                        yield waiting.pop(length)

    def clean(self, rng: Generator) -> Example:
        """Some have one talker straight after another."""
        while True:
            said = [self._any(rng) for _ in range(1 + (rng.random() < 0.1))]
            words = re.findall(r"[a-z']+", " ".join(one.text for one in said).lower())
            if set(words) <= set(ways := self._dictionary.pronounce(words)):
                break
        parts = [
            (noise.other_throat(one.read(), rng) * np.float32(rng.uniform(0.5, 1)), silence(rng.uniform(0, 0.2)))
            for one in said
        ]
        speech = np.concatenate([piece for part in parts for piece in part][:-1])
        return Example(speech, [phone for word in words for phone in sounds(ways[word][0])])

    def _spoiled(self, example: Example, length: int, rng: Generator) -> Example:
        if length < 3 * RATE and rng.random() < 0.02:
            return Example(noise.nobody(length, lambda: self._any(rng).read(), rng), [])
        return example._replace(clip=noise.spoiled(example.clip, length, lambda: self._any(rng).read(), rng))

    def _refresh(self) -> None:
        self._sources = {name: found for name in self._shares if (found := Corpus(self._work, name).recordings)}
        if not self._sources:
            raise SystemExit(f"There is no {' or '.join(self._shares)} speech in {self._work}.")

    def _any(self, rng: Generator) -> Recording:
        weights = np.array([self._shares[source] for source in self._sources])
        recordings = self._sources[rng.choice(list(self._sources), p=weights / weights.sum())]
        return recordings[rng.integers(len(recordings))]
