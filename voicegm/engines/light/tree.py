"""The words that may come next, as a tree of their sounds. It grows where the search first reaches it.

Its shape depends on the words alone and is shared. What they cost depends on the words before, and is laid over it.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

from voicegm.engines.light.phones import PHONES, Sounds
from voicegm.language.graph import FREE
from voicegm.listening.usage import END

REWARD = 2.5
"""Nats for each phone. The network has already charged for a phone's rarity, and words are charged for apart."""
BARRED = 1e6
"""The cost of a word that is in the shape and may not come here."""
_UNKNOWN_WORD, _UNKNOWN_PHONE = 4.0, 3.2
"""What a word that is in no list costs, and each of its phones: a little more than in everyday English."""


class Wording(NamedTuple):
    word: str
    sounds: Sounds
    rarity: float
    """What this way of saying it costs."""


class Shape:
    """Of the wordings that share their first `depth` phones."""

    __slots__ = ("_depth", "_longer", "_onward", "endings", "goes_on", "words")  # There are tens of thousands.

    def __init__(self, wordings: Sequence[Wording], depth: int = 0) -> None:
        self._longer, self._depth = tuple([one for one in wordings if len(one.sounds) > depth]), depth
        self.words = tuple({wording.word for wording in wordings})
        self.endings = tuple([one for one in wordings if len(one.sounds) == depth])
        self.goes_on = bool(self._longer)
        self._onward: tuple[tuple[int, Shape], ...] = ()

    @property
    def onward(self) -> tuple[tuple[int, "Shape"], ...]:
        """After each phone that may follow."""
        if self._longer:
            groups: defaultdict[int, list[Wording]] = defaultdict(list)
            for wording in self._longer:
                groups[wording.sounds[self._depth]].append(wording)
            self._onward = tuple([(phone, Shape(group, self._depth + 1)) for phone, group in groups.items()])
            self._longer = ()
        return self._onward


Step = tuple[int, float, "Branch"]
"""A phone that may follow, what it gains, and where it leads."""


class Branch:
    __slots__ = ("grown", "paid", "root", "shape")

    def __init__(self, root: "Root", shape: Shape, paid: float) -> None:
        self.root, self.shape = root, shape
        self.paid = paid
        """The cost of the likeliest word on this branch, which is charged on the way in."""
        self.grown: list[Step] | None = None

    @property
    def onward(self) -> list[Step]:
        if self.grown is None:
            self.grown = _steps(self.root, self.shape, self.paid)
        return self.grown


class Root:
    """A place between words. Its costs may include `FREE`, and `END` if the sentence can stop here."""

    def __init__(
        self,
        words: Callable[[], tuple[Shape, Mapping[str, float]]],
        after: Callable[[str], "Root"],
        beside: "Root | None" = None,
    ) -> None:
        """The words of `beside` may come here too."""
        self._words, self.after, self._beside = words, after, beside

    @cached_property
    def costs(self) -> Mapping[str, float]:
        self._shape, costs = self._words()
        return costs

    @property
    def ending(self) -> float | None:
        return self.costs.get(END)

    @cached_property
    def onward(self) -> list[Step]:
        own = (self._into_unknown() if FREE in self.costs else []) + _steps(self, self._shape, 0)
        return own + self._beside.onward if self._beside else own

    def _into_unknown(self) -> list[Step]:
        loop = Branch(self, Shape([Wording(FREE, (), _UNKNOWN_WORD)]), self.costs[FREE] + _UNKNOWN_WORD)
        loop.grown = [(phone, REWARD - _UNKNOWN_PHONE, loop) for phone in range(1, len(PHONES))]
        loop.shape.goes_on = True
        return [(phone, gain - loop.paid, loop) for phone, gain, _ in loop.onward]


def _steps(root: Root, shape: Shape, paid: float) -> list[Step]:
    costs, barred = root.costs, repeat(BARRED)
    least = ((phone, onward, min(map(costs.get, onward.words, barred))) for phone, onward in shape.onward)
    return [(phone, REWARD + paid - due, Branch(root, onward, due)) for phone, onward, due in least if due < BARRED]
