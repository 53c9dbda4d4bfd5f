"""What the search can fit to the frames: the sentences of a word graph, or everyday talk."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache

from voicegm.engines.light.phones import PHONES, Frame
from voicegm.engines.light.search import NOTHING, Beam, Path, Search
from voicegm.engines.light.tree import Root, Shape, Wording
from voicegm.language.automaton import Automaton, State
from voicegm.language.graph import FREE
from voicegm.listening.usage import END, Usage

Pronounce = Callable[[str], Sequence[Wording]]

MOST_ROOTS = 1500
"""Trees are kept from clip to clip, but they take memory."""
_STRAY_SOUND = 9.0
_TALK_BEAM = Beam(12, 24, 3, rivals=0)


class Grammar:
    def __init__(self, automaton: Automaton, usage: Usage, pronounce: Pronounce, most_roots: int = MOST_ROOTS) -> None:
        self.automaton, self._usage, self._pronounce, self._most_roots = automaton, usage, pronounce, most_roots
        self._root = cache(self._new_root)
        self._shape = lru_cache(most_roots)(self._new_shape)

    @property
    def start(self) -> Root:
        if self._root.cache_info().currsize > self._most_roots:
            self._root.cache_clear()
        return self._root(self.automaton.start, ())

    def grow(self) -> None:
        """The first tree is by far the largest, and every command needs it."""
        for _, _, branch in self.start.onward:
            _ = branch.onward

    def _new_root(self, state: State, before: tuple[str, ...]) -> Root:
        def words() -> tuple[Shape, Mapping[str, float]]:
            allowed, ending = self.automaton.words(state), (END,) if self.automaton.accepts(state) else ()
            return self._shape(allowed), self._usage.shared_surprises(before, (*allowed, *ending))

        def after(word: str) -> Root:
            onward = self.automaton.step(state, word)
            assert onward is not None
            return self._root(onward, (*before[-1:], word))

        return Root(words, after)

    def _new_shape(self, words: tuple[str, ...]) -> Shape:
        return Shape([wording for word in words if word != FREE for wording in self._pronounce(word)])


class Talk:
    """Any of these words after any other, each at its cost. A sound that fits none is an empty word."""

    def __init__(self, costs: Mapping[str, float], pronounce: Pronounce) -> None:
        strays = (Wording("", (phone,), 0) for phone in range(1, len(PHONES)))
        shape = Shape([*(wording for word in costs for wording in pronounce(word)), *strays])
        self._root: Root = Root(lambda: (shape, {**costs, "": _STRAY_SOUND, END: 0}), lambda _: self._root)

    def so_far(self, frames: Sequence[Frame]) -> list[Path]:
        """The best words for the first frames, however many: none of them, one, and so on up to all."""
        search, paths = Search(self._root, _TALK_BEAM), [NOTHING]
        for _, frame in zip(search.run(frames), frames, strict=True):
            # In the middle of a long word, no path that has ended may be left in the beam.
            resting = Path(paths[-1].score + frame[0], paths[-1].trail)
            paths.append(next(iter(search.finished()), resting))
        return paths
