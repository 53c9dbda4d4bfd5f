"""Hears the frames again in the light of a free transcript, which knows English but not this game's names.

Any word of the game may stand in for one of the transcript's, at a cost. Scores are in nats.
"""

import math
import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from voicegm.engines.light.languages import Pronounce
from voicegm.engines.light.phones import Frame
from voicegm.engines.light.ranking import NO_RIVAL, behind
from voicegm.engines.light.search import Beam, Path, sentences
from voicegm.engines.light.tree import Root, Shape
from voicegm.engines.sentences import MOST_GUESSES, written
from voicegm.language.automaton import can_be_said
from voicegm.language.graph import FREE, Graph
from voicegm.language.numbers import VALUES
from voicegm.language.words import spoken_words
from voicegm.listening.recognition import Guess
from voicegm.listening.usage import END

_BEAM = Beam(20, 60, 6, rivals=10)
_IN_ORDER, _RESUMED, _OUT_OF_ORDER = 2.5, 3.5, 6.5
"""What a word of the transcript costs: after the one before it, after a stand-in, and elsewhere."""
_STRANGE, _COMMON, _NO_ENGLISH = 2.0, 9.0, 12.0
"""One that the game lacks pays the first too, and for being rarer than the second. "Tomsets" pays the third."""
_A_NAME, _HEARD_PLAINLY, _OF_THIS_GAME, _ANY_WORD, _A_NUMBER = 3.0, 5.5, 7.5, 9.0, 13.0
"""What a stand-in costs."""
_LOOSENESS = 3.0
"""And the whole, beside a plain sentence."""
_MISFIT_A_PHONE, _OTHER_SOUND = 1.2, 4.0
"""How ill the best may fit the sound, and how much worse a rival may."""


class Retelling:
    def __init__(self, graph: Graph, names: Sequence[str], pronounce: Pronounce, rarity: Callable[[str], float | None]):
        """`rarity` is what a word costs in plain English, if it is English."""
        self._pronounce, self._in_english = pronounce, rarity
        words = sorted(filter(can_be_said, graph.vocabulary))
        self._stand_ins = {word: _OF_THIS_GAME if word in graph.live_words else _ANY_WORD for word in words}
        self._stand_ins |= {word: _A_NAME for name in names for word in spoken_words(name)}
        self._stand_ins |= dict.fromkeys(VALUES, _A_NUMBER)
        self._wordings = [wording for word in self._stand_ins for wording in pronounce(word)]

    def guesses(self, frames: Sequence[Frame], transcript: str, plain: Path) -> tuple[Guess, ...]:
        """Best first, each measured against the best that was found without the transcript."""
        start = self._start(_as_said(transcript), plain.trail.words())
        found = sorted(sentences(start, frames, _BEAM), key=lambda path: -path.score)
        if not found or (best := found[0]).trail.misfit > _MISFIT_A_PHONE * best.trail.phones:
            return ()
        kept: dict[str, float] = {}
        for path in found:
            if len(kept) < MOST_GUESSES and path.trail.misfit < best.trail.misfit + _OTHER_SOUND:
                # Nobody could answer "Their or there?".
                same_sound = path is not best and math.isclose(path.trail.misfit, best.trail.misfit, abs_tol=0.01)
                lag = (behind(path, plain) + _LOOSENESS) / NO_RIVAL + same_sound
                kept.setdefault(written(path.trail.words()), lag)
        return tuple(map(Guess, kept, kept.values()))

    def _start(self, words: Sequence[str], plain: Sequence[str]) -> Root:
        rarities = {word: self._rarity(word) for word in words if word not in self._stand_ins}
        shape = Shape([*self._wordings, *(wording for word in rarities for wording in self._pronounce(word))])
        plainly = (word for word in plain if word != FREE and word in self._stand_ins)
        stand_ins = self._stand_ins | {word: min(_HEARD_PLAINLY, self._stand_ins[word]) for word in plainly}

        def at_cost(cost: float, some: Sequence[str]) -> dict[str, float]:
            return {word: min(cost, stand_ins.get(word, cost)) + rarities.get(word, 0) for word in some}

        @cache
        def after(before: str) -> Root:
            following = [word for earlier, word in pairwise(words) if earlier == before]
            others = at_cost(_OUT_OF_ORDER if before else _RESUMED, words)
            costs = {**stand_ins, **others, **at_cost(_IN_ORDER, following), END: 0}
            return Root(lambda: (shape, costs), lambda word: after(word if word in words else ""))

        return after("")

    def _rarity(self, word: str) -> float:
        cost = self._in_english(word)
        return _NO_ENGLISH if cost is None else _STRANGE + max(0, cost - _COMMON)


def _as_said(transcript: str) -> tuple[str, ...]:
    """Dice such as "2d6" are taken apart."""
    return spoken_words(re.sub(r"(?<=\d)(?=[dD]\s?\d)|(?<=[dD])(?=\d)", " , ", transcript))
