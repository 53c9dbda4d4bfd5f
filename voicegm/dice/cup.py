"""The source of every coin and die of one command."""

from collections.abc import Iterable
from random import Random
from typing import Literal, NamedTuple

from voicegm.errors import Refused

MOST_DICE = 1000
SEED_DICE, SEED_SIDES = 3, 1000
BINARY_COINS = {4: 2, 6: 3, 8: 3}

Side = Literal["heads", "tails"]
FateSide = Literal["minus", "blank", "plus"]
FATE_SIDES: tuple[FateSide, ...] = ("minus", "blank", "plus")
Shown = int | Side | FateSide


class Face(NamedTuple):
    sides: int | Literal["coin"]
    face: Shown


class Misfit(Refused):
    """A face that the table supplied cannot be on the die that is rolled."""


class Cup:
    """Hands out faces: first those `kept` from a roll that is being corrected, then those `supplied` by the
    table, then random ones. With `binary`, d4, d6 and d8 are made of coins."""

    def __init__(
        self, random: Random, supplied: Iterable[Shown] = (), kept: Iterable[Face] = (), binary: bool = False
    ) -> None:
        self.fallen: list[Face] = []
        self.supplied = list(supplied)
        self.real: list[Shown] = []
        """The supplied faces that have been used."""
        self._random = random
        self._kept = list(kept)
        self._binary = binary
        self._thrown = 0
        self._seeds = 0

    def coin(self) -> bool:
        """True for heads."""
        self._spend()
        return self._coin()

    def die(self, sides: int, binary: bool = False) -> int:
        self._spend()
        if sides in BINARY_COINS and (binary or self._binary) and not self._has_number_for(sides):
            return self._binary_die(sides)
        face = self._given(sides)
        if face is None:
            face = self._random.randint(1, sides)
        if isinstance(face, str) or not 1 <= face <= sides:
            raise Misfit(f"A d{sides} can't show {face}, so I rolled nothing.")
        self.fallen.append(Face(sides, face))
        return face

    def fate_die(self) -> int:
        """From -1 to 1. It is recorded as a d3."""
        self._spend()
        was_kept = any(face.sides == len(FATE_SIDES) for face in self._kept)
        face = self._given(len(FATE_SIDES)) if was_kept or self.supplied else self._random.choice(FATE_SIDES)
        if face in FATE_SIDES:
            face = FATE_SIDES.index(face) + 1
        elif not (was_kept and isinstance(face, int)):
            raise Misfit("A Fate die shows plus, minus or blank, so I rolled nothing.")
        self.fallen.append(Face(len(FATE_SIDES), face))
        return face - 2

    def dice(self, count: int, sides: int) -> list[int]:
        return [self.die(sides) for _ in range(count)]

    def seeded(self) -> Random:
        """For many picks from tables at the price of a few dice. The faces that the table supplied keep waiting."""
        waiting, self.supplied = self.supplied, []
        random = Random(str(self.dice(SEED_DICE, SEED_SIDES)))
        self.supplied = waiting
        self._seeds += SEED_DICE
        return random

    @property
    def rolled(self) -> bool:
        """Whether anything fell that the table could have supplied."""
        return len(self.fallen) > self._seeds

    def _coin(self) -> bool:
        face = self._given("coin")
        if face is None:
            face = "heads" if self._random.getrandbits(1) else "tails"
        if face not in ("heads", "tails"):
            raise Misfit(f"A coin can't show {face}, so I flipped nothing.")
        self.fallen.append(Face("coin", face))
        return face == "heads"

    def _binary_die(self, sides: int) -> int:
        while True:
            number = 0
            for _ in range(BINARY_COINS[sides]):
                number = number * 2 + self._coin()
            if sides != 6:
                return number or sides
            if 1 <= number <= 6:
                return number

    def _has_number_for(self, sides: int) -> bool:
        if any(face.sides == sides for face in self._kept):
            return True
        return bool(self.supplied) and isinstance(self.supplied[0], int)

    def _given(self, sides: int | str) -> Shown | None:
        for face in self._kept:
            if face.sides == sides:
                self._kept.remove(face)
                return face.face
        if not self.supplied:
            return None
        self.real.append(self.supplied.pop(0))
        return self.real[-1]

    def _spend(self) -> None:
        self._thrown += 1
        check_budget(self._thrown)


def check_budget(count: int) -> None:
    if count > MOST_DICE:
        raise Refused(f"That is too many dice. The limit is {MOST_DICE} at once.")
