"""Which of the words that the grammar allows people are likely to say: a small model of its examples.

The grammar is wide, and in noise some odd sentence of it always fits about as well as the plain one that was said.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from voicegm.language.numbers import VALUES

END = "."
NUMBER = "#"
_START = "^"
_SHARES = (0.2, 0.3, 0.4)
"""Of the counts with no word of context, with one, and with two."""
_UNSEEN = 0.0007
USUAL_SIDES = {"four", "six", "eight", "ten", "twelve", "twenty"}


class Usage:
    """`kinds` gives a word's class, such as all the characters' names, and its weight within the class."""

    def __init__(
        self, examples: Iterable[tuple[Sequence[str], int]] = (), kinds: Mapping[str, tuple[str, float]] | None = None
    ) -> None:
        self._kinds = {"hundred": ("hundreds", 1.0), "thousand": ("hundreds", 1.0), **(kinds or {})}
        self._counts: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for words, weight in examples:
            said = [_START, _START, *map(self._class, words), END]
            for at in range(2, len(said)):
                for context in range(len(_SHARES)):
                    self._counts[tuple(said[at - context : at])][said[at]] += weight
        pairs = {(*before, word) for before, counts in self._counts.items() if len(before) == 1 for word in counts}
        classes = {name for name, _ in self._kinds.values()}
        self.pairs = frozenset(
            {pair for pair in pairs if all(word.isalpha() and word not in classes for word in pair)}
            | {("d", sides) for sides in USUAL_SIDES}
        )
        """Words that often come together, and so may be run together."""
        self._met = frozenset({*self._counts.get((), ()), *self._kinds, *VALUES})
        """Most of the grammar's words are in no example, and all of those cost the same."""
        self._remembered = lru_cache(maxsize=256)(self._surprises)
        self._totals = {context: sum(counts.values()) for context, counts in self._counts.items()}

    def surprises(self, before: Sequence[str], allowed: Iterable[str]) -> dict[str, float]:
        """In nats, for each word that may follow, given that one of them does. `END` is the end of the sentence."""
        return dict(self.shared_surprises(before, allowed))

    def shared_surprises(self, before: Sequence[str], allowed: Iterable[str]) -> Mapping[str, float]:
        """With no copy made, for whoever keeps many."""
        return self._remembered((_START, _START, *map(self._class, before[-2:]))[-2:], tuple(allowed))

    def _surprises(self, classes: tuple[str, ...], allowed: tuple[str, ...]) -> Mapping[str, float]:
        contexts = [classes[len(classes) - length :] for length in range(len(_SHARES))]
        known = [
            (share / self._totals[c], self._counts[c])
            for share, c in zip(_SHARES, contexts, strict=True)
            if c in self._totals
        ]
        members: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for word in filter(self._met.__contains__, allowed):
            members[self._class(word)][word] = self._weight(word, classes[-1])
        chances: dict[str, float] = {}
        for name, weights in members.items():
            seen = sum(share * counts[name] for share, counts in known) / sum(weights.values())
            chances |= {word: seen * weight + _UNSEEN for word, weight in weights.items()}
        whole = sum(chances.values()) + _UNSEEN * (len(allowed) - len(chances))
        unseen = dict.fromkeys(allowed, math.log(whole / _UNSEEN) if allowed else 0)
        return unseen | {word: math.log(whole / chance) for word, chance in chances.items()}

    def _class(self, word: str) -> str:
        return NUMBER if word in VALUES else self._kinds.get(word, (word,))[0]

    def _weight(self, word: str, after: str) -> float:
        if word not in VALUES:
            return self._kinds.get(word, (word, 1.0))[1]
        if after == "d":
            return 1.0 if word in USUAL_SIDES else 0.3 if word == "two" else 0.008
        if after == "roll":
            return 1.0 if 2 <= VALUES[word] <= 4 else 0.12 if VALUES[word] <= 10 else 0.01
        return 1 / (2 + VALUES[word]) ** 0.5 if VALUES[word] else 0.1
