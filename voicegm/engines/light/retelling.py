"""Hears the frames again in the light of a free transcript, which knows English but not this game's names.

Any word that is said at a table may stand in for one of the transcript's, at a cost. Scores are in nats.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import pairwise

from voicegm.engines.light.languages import Pronounce
from voicegm.engines.light.phones import Frame
from voicegm.engines.light.ranking import NO_RIVAL, TAKEN_BACK, behind
from voicegm.engines.light.search import Beam, Path, sentences
from voicegm.engines.light.tree import Root, Shape
from voicegm.engines.sayings import EDGE, UNPAIRED, Sayings, as_said
from voicegm.engines.sentences import MOST_GUESSES, with_commas, written
from voicegm.language.automaton import can_be_said
from voicegm.language.graph import Graph
from voicegm.language.numbers import VALUES
from voicegm.language.words import spoken_words
from voicegm.listening.recognition import Guess
from voicegm.listening.usage import END

_BEAM = Beam(18, 50, 5, rivals=8)
_IN_ORDER, _RESUMED, _OUT_OF_ORDER = 0.0, 1.0, 2.5
"""What a word of the transcript pays beyond its surprise: after the one before it, after a stand-in, and elsewhere."""
_A_NAME, _HEARD_PLAINLY, _ANY_WORD, _A_NUMBER = 1.0, 2.5, 4.0, 7.0
"""And what a stand-in pays."""
_OF_THIS_GAME, _OF_THE_GRAMMAR, _OF_ENGLISH, _NO_ENGLISH = 3e-4, 2e-5, 0.1, 1e-11
"""The least chance of a word. That of an English one is a share of its usual chance."""
_LOOSENESS = 3.0
"""And the whole, beside a plain sentence."""
_MISFIT_A_PHONE, _OTHER_SOUND = 1.2, 4.0
"""How ill the best may fit the sound, and how much worse a rival may."""


class Retelling:
    def __init__(self, graph: Graph, names: Sequence[str], pronounce: Pronounce, rarity: Callable[[str], float | None]):
        """`rarity` is what a word costs in plain English, if it is English."""
        self._pronounce, self._in_english = pronounce, rarity
        self._sayings = Sayings(graph, names)
        least = {word: _OF_THIS_GAME if word in graph.live_words else _OF_THE_GRAMMAR for word in graph.vocabulary}
        words = sorted(filter(can_be_said, {*least, *self._sayings.words}))
        self._chances = {word: self._sayings.words.get(word, 0) + least.get(word, 0) for word in words}
        self._stand_ins = dict.fromkeys(words, _ANY_WORD)
        self._stand_ins |= {word: _A_NAME for name in names for word in spoken_words(name) if word in self._chances}
        self._stand_ins |= dict.fromkeys(VALUES, _A_NUMBER)
        self._costs = {word: _surprise(0, self._chances[word]) + self._stand_ins[word] for word in words}

    def guesses(self, frames: Sequence[Frame], transcript: str, plain: Path) -> tuple[Guess, ...]:
        """Best first, each measured against the best that was found without the transcript."""
        start = self._start(as_said(transcript), plain.trail.words())
        found = sorted(sentences(start, frames, _BEAM), key=lambda path: TAKEN_BACK * path.trail.phones - path.score)
        if not found or (best := found[0]).trail.misfit > _MISFIT_A_PHONE * best.trail.phones:
            return ()
        kept: dict[str, Guess] = {}
        for path in found:
            if len(kept) < MOST_GUESSES and path.trail.misfit < best.trail.misfit + _OTHER_SOUND:
                is_twin = path is not best and math.isclose(path.trail.misfit, best.trail.misfit, abs_tol=0.01)
                text, lag = written(path.trail.words()), (behind(path, plain) + _LOOSENESS) / NO_RIVAL
                kept.setdefault(text, Guess(text, lag, is_twin))
        return with_commas(list(kept.values()), transcript)

    def _start(self, words: Sequence[str], plain: Sequence[str]) -> Root:
        """After each word there is a small tree of its likely followers, beside the great one that all share."""
        chances = {word: self._chance(word) for word in words} | self._chances
        plainly = {word: min(_HEARD_PLAINLY, self._stand_ins[word]) for word in plain if word in self._stand_ins}
        besides = self._stand_ins | plainly
        besides |= {word: min(_OUT_OF_ORDER, besides.get(word, _OUT_OF_ORDER)) for word in words}
        costs = self._costs | {word: _surprise(0, chances[word]) + besides[word] for word in (*plainly, *words)}

        @cache
        def after(before: str) -> Root:
            return Root(partial(followers, before), after, beside=shared)

        def followers(before: str) -> tuple[Shape, dict[str, float]]:
            usual = self._sayings.after(before)
            told = [word for earlier, word in pairwise([EDGE, *words]) if earlier == before]
            paid = {word: besides[word] for word in usual if word in besides}
            paid |= dict.fromkeys(() if before in words else words, _RESUMED) | dict.fromkeys(told, _IN_ORDER)
            own = {word: _surprise(usual.get(word, 0), chances[word]) + paid[word] for word in paid}
            return self._shape(own), own | {END: _surprise(usual.get(EDGE, 0), self._sayings.words[EDGE])}

        shared = Root(lambda: (self._shape(costs), costs), after)
        return after(EDGE)

    def _shape(self, words: Iterable[str]) -> Shape:
        return Shape([wording for word in words for wording in self._pronounce(word)])

    def _chance(self, word: str) -> float:
        cost = self._in_english(word)
        return _NO_ENGLISH if cost is None else _OF_ENGLISH * math.exp(-cost)


def _surprise(as_follower: float, anywhere: float) -> float:
    return -math.log(as_follower + UNPAIRED * anywhere)
