"""The everyday English that a light recogniser weighs a command against."""

import itertools
import math
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicegm.engines.native_paths import openable
from voicegm.engines.pronunciation import Dictionary, Phones
from voicegm.errors import BadFile, Unavailable

MOST_PIECES = 4
_EACH_PIECE = 0.7
_EVERYDAY_WORDS = 1500
_RARE = -13.0
_LOG_UNIT = math.log(1.0001)


class English:
    """From a folder laid out as PocketSphinx's own, which is the default."""

    def __init__(self, folder: Path | None = None) -> None:
        try:
            import pocketsphinx
        except (ImportError, OSError) as error:
            raise Unavailable("PocketSphinx is not installed. Install voicegm again.") from error
        pocketsphinx.set_loglevel("FATAL")
        folder = openable(folder or Path(pocketsphinx.get_model_path("en-us")))
        try:
            self.acoustics = next(folder.glob("*/mdef")).parent
            self.dictionary = Dictionary(next(folder.glob("*.dict")))
            largest = max(folder.glob("*.lm.bin"), key=lambda path: path.stat().st_size)
            model = pocketsphinx.NGramModel.readfile(str(largest))
        except (StopIteration, OSError, ValueError) as error:
            raise BadFile("That folder is not a PocketSphinx model.") from error
        chances = ((model.prob([word]) * _LOG_UNIT, word) for word in self.dictionary.listed)
        common = sorted((pair for pair in chances if pair[0] > _RARE), reverse=True)
        self.chances: dict[str, float] = {word: chance for chance, word in common}
        """The natural logarithm of how often each word is said, commonest first."""
        self._nearest = cache(self._near)

    def chance(self, word: str) -> float:
        return self.chances.get(word, _RARE)

    def phrase(self, words: Sequence[str]) -> list[Phones]:
        """The ways to say a few words in a row."""
        known = self.dictionary.pronounce(words)
        ways = itertools.product(*(known[word] for word in words if word in known))
        return [" ".join(way) for way in itertools.islice(ways, 4) if way]

    def talk(self, wake_word: Sequence[str]) -> list[str]:
        """The commonest words, and those that sound nearly like the wake word, as "miracle" does "oracle"."""
        words = list(itertools.islice(self.chances, _EVERYDAY_WORDS))
        if ways := self.phrase(wake_word):
            near = process.extract(_packed(ways[0]), self._sounds, scorer=Levenshtein.distance, limit=40)
            words += [word for _, _, word in near]
        return [word for word in words if not set(ways) & set(self.dictionary.listed[word])]

    def sound_alikes(
        self, ways: list[Phones], knows: Callable[[str], bool], avoid: Collection[str]
    ) -> list[tuple[str, ...]]:
        """Runs of known words that sound most like these, such as "owl bear". None is one of `avoid` misheard."""
        found = [self._pieced(_packed(phones), knows, avoid) for phones in ways[:2]]
        return list(dict.fromkeys(run for run in found if run))

    def _pieced(self, sounds: str, knows: Callable[[str], bool], avoid: Collection[str]) -> tuple[str, ...]:
        best: dict[int, tuple[float, tuple[str, ...]]] = {0: (0, ())}
        for start, end in itertools.combinations(range(len(sounds) + 1), 2):
            if start not in best or len(best[start][1]) == MOST_PIECES:
                continue
            for distance, word in self._nearest(sounds[start:end]):
                if knows(word) and not (distance and word in avoid and end - start == len(sounds)):
                    longer = best[start][0] + distance + _EACH_PIECE, (*best[start][1], word)
                    best[end] = min(best.get(end, longer), longer)
                    break
        return best.get(len(sounds), (0, ()))[1]

    def _near(self, sounds: str) -> list[tuple[float, str]]:
        near = process.extract(sounds, self._sounds, scorer=Levenshtein.distance, score_cutoff=len(sounds) // 3)
        return [(distance, word) for _, distance, word in near]

    @cached_property
    def _sounds(self) -> dict[str, str]:
        return {word: _packed(self.dictionary.listed[word][0]) for word in self.chances if "'" not in word}


def _packed(phones: Phones) -> str:
    """One character for each phone."""
    return "".join(chr(int(phone[:2], 36)) for phone in phones.split())
