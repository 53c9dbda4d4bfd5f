"""What PocketSphinx and Vosk share in turning their words into a recognition."""

import unicodedata
from collections.abc import Sequence

from voicegm.language.words import joined
from voicegm.listening.wake_word import Sighting

MOST_GUESSES = 6


def written(words: Sequence[str]) -> str:
    return unicodedata.normalize("NFC", joined(words))


def sighting_between(before: str, pause: float, after: Sequence[str]) -> Sighting:
    """These recognisers cannot tell "Bob's oracle" from "the cows, Oracle", so they claim no possessive."""
    return Sighting(before=(before.lstrip("'"),), pause=pause, after=after[0] if after else "", last=not after)
