"""What Whisper writes when left to itself: the yardstick for every reading that the grammar allows."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import NamedTuple

import numpy as np

from voicegm.engines.whisper.network import Decoding, Prefix
from voicegm.engines.whisper.spelling import Speller

SENTENCE_ENDS = (".", "?", "!")
_TOKENS_A_SECOND = 7
_LONGEST_LOOP = 8
# Whisper tends to stop when another voice takes over, which is just where a command begins.
_FEWEST_LETTERS_A_SECOND, _SILENT_SECONDS, _EARLY_END = 12, 1.0, 3.5


class Written(NamedTuple):
    """A word, a number or a mark, and the tokens that it covers."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Transcript:
    tokens: Prefix
    running: list[float]
    """The log-probability of the first n tokens. The last entry includes the end."""
    pieces: list[Written]
    whole: Prefix
    """With the end token."""
    spellings: list[str]
    """Of each token."""

    def text_from(self, start: int) -> str:
        return " ".join(piece.text for piece in self.pieces if piece.start >= start and piece.text[0].isalnum()).lower()

    def words_after_sentence(self, start: int) -> int:
        """How many follow the first sentence that begins from `start` on."""
        pieces = dropwhile(lambda piece: piece.start < start or not piece.text[0].isalnum(), self.pieces)
        return sum(
            piece.text[0].isalnum() for piece in dropwhile(lambda piece: piece.text not in SENTENCE_ENDS, pieces)
        )


def transcribe(
    decoding: Decoding,
    speller: Speller,
    seconds: float,
    beginning: Prefix = (),
    ahead: Callable[[Prefix], list[Prefix]] | None = None,
) -> Transcript:
    """Greedy, from the given beginning on. `ahead` gives what is worth scoring along with a prefix."""
    tokens: Prefix = ()
    running = [0.0]
    while True:
        if ahead and not decoding.knows(tokens):
            decoding.scores(ahead(tokens))
        scores = decoding.scores([tokens])[0]
        allowed = scores + speller.unspoken
        if sum(len(speller.text[token]) for token in tokens) < _FEWEST_LETTERS_A_SECOND * (seconds - _SILENT_SECONDS):
            allowed[speller.end] -= _EARLY_END
        token = beginning[len(tokens)] if len(tokens) < len(beginning) else int(np.argmax(allowed))
        running.append(running[-1] + float(scores[token]))
        if token == speller.end or len(tokens) > 6 + seconds * _TOKENS_A_SECOND or _loops(tokens):
            spellings = [speller.text[token] for token in tokens]
            return Transcript(tokens, running, _pieces(tokens, speller.text), (*tokens, token), spellings)
        tokens += (token,)


def _loops(tokens: Prefix) -> bool:
    """Whether the same few tokens have come round more often than anyone would say them."""
    for length in range(1, _LONGEST_LOOP + 1):
        times = max(3, 24 // length)
        if len(tokens) >= length * times and tokens[-length:] * times == tokens[-length * times :]:
            return True
    return False


def _pieces(tokens: Prefix, text: Sequence[str]) -> list[Written]:
    pieces: list[Written] = []
    for at, token in enumerate(tokens):
        written = text[token]
        if pieces and re.fullmatch(r"[A-Za-z]{2}|\d\d|[a-z]'t", pieces[-1].text[-1] + written[: 1 + (written == "'t")]):
            pieces[-1] = Written(pieces[-1].text + written, pieces[-1].start, at + 1)
        elif written.strip():
            pieces.append(Written(written.strip(), at, at + 1))
    return pieces
