"""What is done to dice once they have fallen: keeping, dropping, rerolling, exploding, bounding and counting."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from voicegm.english import listed

Value = Fraction | int

KEEP, DROP, COUNT = "k", "p", "cs"
REROLL, REROLL_ONCE = "rr", "ro"
EXPLODE, EXPLODE_ONCE, EXPLODE_ONE = "e", "xo", "ra"
MINIMUM, MAXIMUM = "mi", "ma"
HIGHEST, LOWEST = "h", "l"


class Pick(NamedTuple):
    """The `number` highest or lowest dice, or those that are "<", ">" or "=" it."""

    kind: str
    number: int

    @property
    def by_rank(self) -> bool:
        return self.kind in (HIGHEST, LOWEST)

    def fits(self, value: Value) -> bool:
        return {"<": value < self.number, ">": value > self.number, "=": value == self.number}[self.kind]


class Step(NamedTuple):
    """Acts on every die that any of its picks names."""

    verb: str
    picks: tuple[Pick, ...]
    failing: Pick | None = None
    """In a count, each die like this takes a success away."""

    def __str__(self) -> str:
        # "k3" would keep the 3 highest, and "kh2kl1" the lower of the 2 highest.
        picks = [f"{kind}{number}".removeprefix("=" * (self.verb != KEEP)) for kind, number in self.picks]
        failing = f"cf{self.failing.kind}{self.failing.number}" if self.failing else ""
        return self.verb + ("" if all(pick.by_rank for pick in self.picks) else self.verb).join(picks) + failing

    @property
    def by_rank(self) -> bool:
        return any(pick.by_rank for pick in self.picks)

    @property
    def die_by_die(self) -> bool:
        """Whether each die stays one die, whatever the others show."""
        return self.verb in (REROLL, REROLL_ONCE, MINIMUM, MAXIMUM) and not self.by_rank

    def fits(self, value: Value) -> bool:
        return any(pick.fits(value) for pick in self.picks)

    def done(self, values: Sequence[Value], another: Callable[[], int]) -> list[Value]:
        """The dice that count afterwards. `another` rolls one more."""
        if self.verb in (MINIMUM, MAXIMUM):
            return [(max if self.verb == MINIMUM else min)(value, self.picks[0].number) for value in values]
        picked, others = self._parted(values)
        if self.verb == COUNT:
            return [len(picked) - (sum(map(self.failing.fits, values)) if self.failing else 0)]
        if self.verb in (KEEP, DROP):
            return picked if self.verb == KEEP else others
        counting = others if self.verb in (REROLL, REROLL_ONCE) else list(values)
        owed = min(1, len(picked)) if self.verb == EXPLODE_ONE else len(picked)
        while owed:
            face = another()
            again = self.verb in (REROLL, EXPLODE) and self.fits(face)
            owed -= not again
            counting += [] if again and self.verb == REROLL else [face]
        return counting

    def spoken(self) -> str:
        which = listed(map(_spoken_pick, self.picks))
        return {
            KEEP: f"keeping {which}",
            DROP: f"dropping {which}",
            COUNT: f"counting {which}" + (f", less the {_spoken_pick(self.failing)}" if self.failing else ""),
            REROLL: f"rerolling {which} every time",
            REROLL_ONCE: f"rerolling {which} once",
            EXPLODE: f"adding a die for {which} every time",
            EXPLODE_ONCE: f"adding a die for {which} once",
            EXPLODE_ONE: f"adding at most 1 die for {which}",
            MINIMUM: f"each at least {self.picks[0].number}",
            MAXIMUM: f"each at most {self.picks[0].number}",
        }[self.verb]

    def _parted(self, values: Sequence[Value]) -> tuple[list[Value], list[Value]]:
        picked: list[Value] = []
        others: list[Value] = []
        for below, value in enumerate(sorted(values)):
            ranks = {LOWEST: below, HIGHEST: len(values) - 1 - below}
            named = any(ranks[pick.kind] < pick.number if pick.by_rank else pick.fits(value) for pick in self.picks)
            (picked if named else others).append(value)
        return picked, others


def _spoken_pick(pick: Pick) -> str:
    if pick.by_rank:
        return f"the {f'{pick.number} ' * (pick.number != 1)}{'highest' if pick.kind == HIGHEST else 'lowest'}"
    if pick.kind == "<":
        return {0: "nothing", 1: "nothing", 2: "1s", 3: "1s and 2s"}.get(pick.number, f"{pick.number - 1}s and under")
    return f"{pick.number}s" if pick.kind == "=" else f"{pick.number + 1}s and over"
