"""Which word follows which in what is said to voicegm. `scripts/train/sayings.py` counts them."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from itertools import pairwise

from voicegm.language.graph import Graph
from voicegm.language.numbers import VALUES
from voicegm.language.words import spoken_words
from voicegm.listening.usage import USUAL_SIDES

FILE = "sayings.txt"
EDGE, NUMBER, HERO, FOE, FOES = ".", "#", "@hero", "@foe", "@foes"
"""What stands for the start or the end of a line, and for any word of a sort."""
ANY = "*"
"""Its row has the counts of the words themselves."""
UNPAIRED = 0.3
"""The chance that a word is not one of those that usually follow."""
_UNSEEN, _ODD_SIDES = 5e-6, 0.002
"""The chance of a word that was never counted, and of a die such as a d7."""
_UNSEEN_PAIRS = 3.0
"""For each word that has been seen to follow another, the count that is kept back for those that have not."""


class Sayings:
    def __init__(self, graph: Graph, names: Iterable[str]) -> None:
        heroes, kinds, plurals = (
            graph.parts[part].start.words if part in graph.parts else {} for part in ("character", "kind", "kinds")
        )
        named = {word for name in names for word in spoken_words(name) if word.isalpha()} - VALUES.keys()
        self._members = {
            NUMBER: dict.fromkeys(VALUES, 0.1),
            HERO: _shared(named & {*heroes}),
            FOE: _shared(named - {*heroes}),
            FOES: _shared(word for word in plurals if word not in kinds and word[:-1] in named),
        }
        self._sorts = {word: sort for sort, words in self._members.items() for word in words}
        counts = _row(ANY)
        self.words = self._chances(counts, sum(counts.values()))
        """The chance of each, whatever came before."""

    def after(self, word: str) -> dict[str, float]:
        """The chances of the words that have been seen to follow it. They leave some over for the rest."""
        counts = _row(self._sorts.get(word, word))
        chances = self._chances(counts, sum(counts.values()) + _UNSEEN_PAIRS * len(counts))
        return chances | dict.fromkeys(VALUES.keys() - USUAL_SIDES if word == "d" else (), _ODD_SIDES)

    def surprise(self, line: str) -> float:
        """In nats."""
        pairs = pairwise([EDGE, *as_said(line), EDGE])
        chances = (self.after(before).get(word, 0) + UNPAIRED * self.words.get(word, _UNSEEN) for before, word in pairs)
        return -sum(map(math.log, chances))

    def _chances(self, counts: Mapping[str, int], whole: float) -> dict[str, float]:
        chances: dict[str, float] = {}
        for word, count in counts.items():
            for member, share in self._members.get(word, {word: 1}).items():
                chances[member] = chances.get(member, 0) + share * count / whole
        return chances


def as_said(line: str) -> tuple[str, ...]:
    """Dice such as "2d6" are taken apart."""
    return spoken_words(re.sub(r"(?<=\d)(?=[dD]\s?\d)|(?<=[dD])(?=\d)", " , ", line))


def every_word() -> list[str]:
    return list(_row(ANY))


def _shared(words: Iterable[str]) -> dict[str, float]:
    every = sorted(words)
    return {word: 1 / len(every) for word in every}


def _row(word: str) -> dict[str, int]:
    """Searching the text is quick enough, and spares a phone the memory of a dictionary."""
    table = _table()
    start = table.find(key := f"\n{word}\t")
    entries = table[start + len(key) : table.find("\n", start + 1)].split() if start >= 0 else []
    return dict(zip(entries[::2], map(int, entries[1::2]), strict=True))


@cache
def _table() -> str:
    return (files(__package__) / FILE).read_text("utf-8")
