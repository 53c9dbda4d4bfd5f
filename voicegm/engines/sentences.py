"""What the recognisers share in turning their words into a recognition."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher

from voicegm.language.words import joined
from voicegm.listening.recognition import Guess
from voicegm.listening.wake_word import Sighting

MOST_GUESSES = 6


def written(words: Sequence[str]) -> str:
    return unicodedata.normalize("NFC", joined(words))


def with_commas(guesses: Sequence[Guess], transcript: str) -> tuple[Guess, ...]:
    """The best is also given with the transcript's pauses, which may part a command from its story, or split it."""
    told = re.findall(r"([\w']+)([,.;:?!]+ )?", transcript.lower())
    words, pauses = guesses[0].text.split(), set[int]()
    for _, start, end, own_start, own_end in SequenceMatcher(None, [word for word, _ in told], words).get_opcodes():
        back = zip(reversed(range(start, end)), reversed(range(own_start, own_end)), strict=False)
        pauses.update(own for at, own in back if told[at][1] and own < len(words) - 1)
    paused = " ".join(word + "," * (at in pauses and word[-1].isalnum()) for at, word in enumerate(words))
    return (*[Guess(paused, guesses[0].behind)] * bool(pauses), *guesses)


def sighting_between(before: str, pause: float, after: Sequence[str]) -> Sighting:
    """These recognisers cannot tell "Bob's oracle" from "the cows, Oracle", so they claim no possessive."""
    return Sighting(before=(before.lstrip("'"),), pause=pause, after=after[0] if after else "", last=not after)
