"""What every recogniser does."""

from abc import ABC, abstractmethod
from typing import Protocol

import numpy as np

from voicegm.audio.samples import Samples, silence
from voicegm.listening.recognition import Expectation, Recognition


class Engine(Protocol):
    """For one thread at a time. It hears one clip at a time, and keeps nothing from one to the next."""

    name: str
    """As it is spoken, such as "Whisper small"."""
    free_words: bool
    """Whether it can hear a word that is in no list. If not, new names are spelled out."""

    def prepare(self, expecting: Expectation) -> None:
        """Do ahead of time whatever an expectation will need. It should cost little when that has been done."""

    def start(self, expecting: Expectation) -> None: ...

    def chunk(self, samples: Samples) -> None:
        """Of any length. A clip may be empty, and is at most `LONGEST_CLIP` in all."""

    def so_far(self) -> Recognition:
        """As if the clip ended here. More of it may follow, so what is slow may be left to `finish`."""
        ...

    def stop(self) -> None: ...


class WholeClipEngine(ABC):
    """Buffers the audio for a recogniser that can only hear a clip from start to end."""

    _expecting: Expectation
    _chunks: list[Samples]

    @abstractmethod
    def hear(self, clip: Samples, expecting: Expectation) -> Recognition: ...

    def sketch(self, clip: Samples, expecting: Expectation) -> Recognition:
        """As `hear`, but it may leave what is slow to `finish`."""
        return self.hear(clip, expecting)

    def start(self, expecting: Expectation) -> None:
        self._expecting, self._chunks = expecting, []

    def chunk(self, samples: Samples) -> None:
        self._chunks.append(samples)

    def so_far(self) -> Recognition:
        return self.sketch(np.concatenate([silence(0), *self._chunks]), self._expecting)

    def stop(self) -> None:
        self._chunks = []
