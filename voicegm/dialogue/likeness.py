"""Finds the examples that a line is most like, by the words that they share. Telling words count for most."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from math import log
from typing import Any, NamedTuple

from voicegm.dialogue.tone import asks

Word = frozenset[str]
"""All that one word, or two in a row, can match: stems, tags, and the classes that they are in."""
Tags = Mapping[str, Sequence[str]]
"""What a line names, under the tag of each."""

_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|(?<!s)s|ly)$")
_LAST_LETTER = re.compile(r"(?<=\w{3})[ey]$|(?<=\w{2}([b-df-hj-np-tv-z]))\1$")
_SHORT_FORMS = {
    "let's": "lets", "can't": "can not", "won't": "will not", "n't": " not", "'s": " is", "'re": " are", "'m": " am",
    "'ll": " will", "'ve": " have", "'d": " would",
}  # fmt: skip
_SHORT = re.compile("|".join(_SHORT_FORMS))
_IDLE = (
    "the a an please just okay so oh well really actually um ? some my our your even quite very kinda basically "
    "literally bloody damn totally exactly"
)
_SLIGHT = (
    "this that these those there then now right all any each much bit little big thing stuff like about of to on in "
    "at by for with from as and or but if still yet also too sort kind maybe guess think reckon try going want get "
    "got be been quick quickly first good nice old one more else ever though anyway mate"
)
"""Such a word is rare in an entry by chance, and not because it tells."""
_START = frozenset("^")

_PAIR, _MOST_SLIGHT, _UNKNOWN = 0.25, 0.15, 0.6
"""What two words in a row count for, a slight word, and one that no example has. The most is 1."""
_SHARPNESS = 1.1
"""How far common words are played down."""
_OF_THE_NEAREST = 0.5
"""The nearest example's share of a score. The rest is for how much of the line its whole entry has."""
_OTHER_MOOD = 0.8
"""What is left of a score when only one of the two is a question."""
_COMPANY, _AT_HAND = frozenset({"monsters", "person"}), 1.05
"""Talk is likelier to be about whoever is here."""
_MOST_COMPARED = 80


class Like(NamedTuple):
    score: float
    """From 0 to about 1."""
    entry: Mapping[str, Any]
    example: str


class Examples:
    """Weights are worked out as lines need them, since a small machine would be slow to start."""

    def __init__(self, entries: Sequence[Mapping[str, Any]], alike: Iterable[str], same: Mapping[str, str]) -> None:
        self._idle = frozenset(_IDLE.split())
        self._same = {_stem(word): _stem(usual) for usual, words in same.items() for word in words.split()}
        self._entries = entries
        self._examples = [(at, one.strip()) for at, entry in enumerate(entries) for one in entry["like"].split("|")]
        self._classes: dict[str, set[str]] = defaultdict(set)
        for number, words in enumerate(alike):
            for word in words.split():
                self._classes[self._same.get(_stem(word), _stem(word))].add(f"#{number}")
        self._found_in: dict[str, list[int]] = defaultdict(list)
        for number, (_, text) in enumerate(self._examples):
            stems = self._stems(text)
            pairs = map(" ".join, pairwise([*_START, *stems]))
            for sense in {*stems, *pairs}.union(*(self._classes.get(stem, ()) for stem in stems)):
                self._found_in[sense].append(number)
        self._weights: dict[str, float] = {}
        self._slight = set(self._stems(_SLIGHT))

    def use(self, word: str) -> bool:
        return any(stem in self._found_in for stem in self._stems(word.lower()))

    def likest(self, said: str, tags: Tags, situations: Set[str]) -> list[Like]:
        """One for each entry, the best first."""
        words = self._words(said, tags)
        apply = {at for at, entry in enumerate(self._entries) if not situations.isdisjoint(entry["when"])}
        shared, covered = self._overlaps(words, apply)
        size, asking, best = sum(map(self._worth, words)), asks(said), dict[int, Like]()
        for number in nlargest(_MOST_COMPARED, shared, key=lambda one: (shared[one], -len(self._examples[one][1]))):
            at, text = self._examples[number]
            own = sum(map(self._worth, self._words(text, {})))
            nearness = 2 * min(shared[number], own) / (size + own)
            score = _OF_THE_NEAREST * nearness + (1 - _OF_THE_NEAREST) * covered[at] / size
            score *= 1 if asks(text) == asking else _OTHER_MOOD
            score *= 1 if _COMPANY.isdisjoint(self._entries[at]["when"]) else _AT_HAND
            if at not in best or score > best[at].score:
                best[at] = Like(score, self._entries[at], text)
        return sorted(best.values(), key=lambda like: -like.score)

    def _overlaps(self, words: list[Word], entries: Set[int]) -> tuple[dict[int, float], dict[int, float]]:
        """The weight of the words that each example has, and each entry. One example is weak evidence for an entry."""
        shared, covered = defaultdict[int, float](float), defaultdict[int, float](float)
        for word in words:
            gains: dict[int, float] = {}
            for sense in sorted(word & self._found_in.keys(), key=self._weight):
                gains |= dict.fromkeys(self._found_in[sense], self._weight(sense))
            by_entry = defaultdict[int, list[float]](list)
            for number, gain in gains.items():
                if (at := self._examples[number][0]) in entries:
                    shared[number] += gain
                    by_entry[at].append(gain)
            for at, found in by_entry.items():
                covered[at] += max(found) * (1 - 0.4 ** len(found))
        return shared, covered

    def _words(self, said: str, tags: Tags) -> list[Word]:
        tagged = {tag: self._stems(" ".join(names)) for tag, names in tags.items()}
        stems = [frozenset({stem, *(tag for tag in tags if stem in tagged[tag])}) for stem in self._stems(said)]
        words = [own.union(*(self._classes.get(stem, ()) for stem in own)) for own in stems]
        pairs = [frozenset(f"{a} {b}" for a in first for b in second) for first, second in pairwise([_START, *stems])]
        return list(dict.fromkeys([*words, *pairs]))

    def _stems(self, text: str) -> list[str]:
        words = _SHORT.sub(lambda short: _SHORT_FORMS[short[0]], text).split()
        return [self._same.get(stem, stem) for stem in (_stem(word) for word in words if word not in self._idle)]

    def _weight(self, sense: str) -> float:
        """Less, the more evenly it is spread over the entries."""
        if sense not in self._weights:
            found = self._found_in[sense]
            counts = Counter(self._examples[number][0] for number in found).values()
            spread = -sum(count / len(found) * log(count / len(found), len(self._entries)) for count in counts)
            weight = (1 - spread) ** _SHARPNESS * (_PAIR if " " in sense else 1)
            self._weights[sense] = min(weight, _MOST_SLIGHT) if sense in self._slight else weight
        return self._weights[sense]

    def _worth(self, word: Word) -> float:
        return max(map(self._weight, word & self._found_in.keys()), default=0 if " " in min(word) else _UNKNOWN)


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    """A tag, which is in capitals, stays as it is."""
    return word if word.isupper() else _LAST_LETTER.sub("", _ENDING.sub("", re.sub("ies$", "y", word)))
