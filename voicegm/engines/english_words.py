"""Everyday English as PocketSphinx's model has it, and words of it that sound like others."""

import itertools
import math
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicegm.engines.everyday_english import RARE, EverydayEnglish, packed
from voicegm.engines.native_paths import openable
from voicegm.engines.pronunciation import Dictionary, Phones
from voicegm.errors import BadFile, Unavailable

MOST_PIECES = 4
_EACH_PIECE = 0.7
_LOG_UNIT = math.log(1.0001)


class English(EverydayEnglish):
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
            dictionary = Dictionary(next(folder.glob("*.dict")))
            largest = max(folder.glob("*.lm.bin"), key=lambda path: path.stat().st_size)
            model = pocketsphinx.NGramModel.readfile(str(largest))
        except (StopIteration, OSError, ValueError) as error:
            raise BadFile("That folder is not a PocketSphinx model.") from error
        chances = ((model.prob([word]) * _LOG_UNIT, word) for word in dictionary.listed)
        common = sorted((pair for pair in chances if pair[0] > RARE), reverse=True)
        super().__init__(dictionary, {word: chance for chance, word in common})
        self._nearest = cache(self._near)

    def sound_alikes(
        self, ways: list[Phones], knows: Callable[[str], bool], avoid: Collection[str]
    ) -> list[tuple[str, ...]]:
        """Runs of known words that sound most like these, such as "owl bear". None is one of `avoid` misheard."""
        found = [self._pieced(packed(phones), knows, avoid) for phones in ways[:2]]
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
