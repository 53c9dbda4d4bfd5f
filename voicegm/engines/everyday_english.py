"""The everyday English that a light recogniser weighs a command against."""

import itertools
from collections.abc import Sequence
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicegm.engines.pronunciation import Dictionary, Phones

RARE = -13.0
_EVERYDAY_WORDS = 1500


class EverydayEnglish:
    def __init__(self, dictionary: Dictionary, chances: dict[str, float]) -> None:
        self.dictionary = dictionary
        self.chances = chances
        """The natural logarithm of how often each word is said, commonest first."""

    def chance(self, word: str) -> float:
        return self.chances.get(word, RARE)

    def phrase(self, words: Sequence[str]) -> list[Phones]:
        """The ways to say a few words in a row."""
        known = self.dictionary.pronounce(words)
        ways = itertools.product(*(known[word] for word in words if word in known))
        return [" ".join(way) for way in itertools.islice(ways, 4) if way]

    def talk(self, wake_word: Sequence[str]) -> list[str]:
        """The commonest words, and those that sound nearly like the wake word, as "miracle" does "oracle"."""
        words = list(itertools.islice(self.chances, _EVERYDAY_WORDS))
        if ways := self.phrase(wake_word):
            near = process.extract(packed(ways[0]), self._sounds, scorer=Levenshtein.distance, limit=40)
            words += [word for _, _, word in near]
        return [word for word in words if not set(ways) & set(self.dictionary.listed[word])]

    @cached_property
    def _sounds(self) -> dict[str, str]:
        return {word: packed(self.dictionary.listed[word][0]) for word in self.chances if "'" not in word}


def packed(phones: Phones) -> str:
    """One character for each phone."""
    return "".join(chr(int(phone[:2], 36)) for phone in phones.split())
