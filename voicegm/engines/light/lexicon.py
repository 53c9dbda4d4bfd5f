"""The words that the search knows: how each sounds, and which of them are everyday talk."""

import itertools
from collections.abc import Mapping

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicegm.engines.everyday_english import EverydayEnglish
from voicegm.engines.light.phones import sounds
from voicegm.engines.light.tree import Wording
from voicegm.engines.pronunciation import with_british

_EVERYDAY_WORDS = 4000
_NEAR = 100
_OTHER_ACCENT = 1.0
"""A cost, in nats."""


class Lexicon:
    """It can be pickled with all that it has worked out, which would take a browser many seconds."""

    def __init__(self, english: EverydayEnglish) -> None:
        self.english = english
        self._ways: dict[str, list[Wording]] = {}
        self._talk: dict[tuple[str, ...], dict[str, float]] = {}

    def ways(self, word: str) -> list[Wording]:
        if word not in self._ways:
            listed = self.english.dictionary.pronounce([word]).get(word, [])
            costs = {way: 0 if way in listed else _OTHER_ACCENT for way in with_british(listed)}
            self._ways[word] = [Wording(word, sounds(way), cost) for way, cost in costs.items()]
        return self._ways[word]

    def rarity(self, word: str) -> float | None:
        return -self.english.chance(word) if word in self.english.dictionary.listed else None

    def talk(self, wake_word: tuple[str, ...]) -> dict[str, float]:
        """The commonest words, and those that might be taken for the wake word, with what each costs."""
        if wake_word not in self._talk:
            english = self.english
            words = {*itertools.islice(english.chances, _EVERYDAY_WORDS), *english.talk(wake_word)}
            words |= self._ending_like(wake_word)
            self._talk[wake_word] = self.unlike(wake_word, {word: -english.chance(word) for word in sorted(words)})
        return self._talk[wake_word]

    def unlike(self, wake_word: tuple[str, ...], costs: Mapping[str, float]) -> dict[str, float]:
        """With "knight" for a wake word, nobody could tell it from "night"."""
        ways, known = set(self.english.phrase(wake_word)), self.english.dictionary.pronounce(costs)
        return {word: costs[word] for word in known if ways.isdisjoint(known[word])}

    def _ending_like(self, wake_word: tuple[str, ...]) -> set[str]:
        """As "rhetorical" ends in "oracle"."""
        if not (ways := self.english.phrase(wake_word)):
            return set()
        wake, listed = sounds(ways[0]), self.english.dictionary.listed
        endings = {word: sounds(listed[word][0])[-len(wake) :] for word in self.english.chances}
        near = process.extract(wake, endings, scorer=Levenshtein.distance, score_cutoff=len(wake) // 3, limit=_NEAR)
        return {word for _, _, word in near if ways[0] not in listed[word]}
