"""What a handler works with: a copy of the game, the dice, and somewhere to put the facts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import Generic

from typing_extensions import TypeVar

from voicegm.dice import rolling
from voicegm.dice.cup import Cup
from voicegm.dice.expression import Expression
from voicegm.rules.core.book import Book
from voicegm.rules.core.facts import Fact, Forbidden, fact
from voicegm.rules.core.saved import Saved

G = TypeVar("G", covariant=True, default=object)
T = TypeVar("T")
IN_ONE_BREATH = 25
_FINEST_ODDS = 10_000


class Spotlight(Saved):
    """Whom "I", "it" and "him" would mean."""

    actor: str | None = None
    character: str | None = None
    monster: str | None = None
    latest: str | None = None


class Odds(Exception):
    """Ends a command that was only being weighed, at its first check."""

    def __init__(self, chance: Fraction) -> None:
        self.chance = chance


@dataclass
class Scene(Generic[G]):
    """`Scene[G]` is a scene of that kind of game. A bare `Scene` offers only the dice, the book and the facts."""

    game: G
    book: Book
    cup: Cup
    spotlight: Spotlight = field(default_factory=Spotlight)
    overruled: bool = False
    weighing: bool = False
    _facts: list[Fact] = field(default_factory=list, init=False)
    total: int | None = None
    success: bool | None = None
    unsaid: list[object] = field(default_factory=list)
    """The ends of long lists, which wait for "more"."""
    doers: list[str] = field(default_factory=list)
    """The characters who have just used a turn, until the other side has had its chance to answer."""

    def game_as(self, kind: type[T]) -> T:
        """For a creature's hook, whose signature cannot know the game that the creature is in."""
        if not isinstance(self.game, kind):
            raise TypeError(kind)
        return self.game

    @property
    def facts(self) -> tuple[Fact, ...]:
        """They are only ever added to."""
        return tuple(self._facts)

    def tell(self, key: str, secret: str | None = None, /, **values: object) -> None:
        self._facts.append(fact(key, secret, **values))

    def tell_all(self, facts: Iterable[Fact]) -> None:
        self._facts += facts

    def tell_list(self, key: str, things: Sequence[object], /, **values: object) -> None:
        """As many `things` as go in one breath."""
        self.tell(key, things=things[:IN_ONE_BREATH], **values)
        if rest := things[IN_ONE_BREATH:]:
            self.unsaid += rest
            self.tell("list_goes_on", count=len(rest))

    def tell_odds(self, chance: Fraction) -> None:
        percent = float(f"{float(chance * 100):.3g}")
        if chance in (0, 1):
            self.tell("odds_certain" if chance else "odds_impossible")
        elif chance.denominator <= _FINEST_ODDS:
            self.tell("odds", ways=chance.numerator, out_of=chance.denominator, percent=percent)
        elif chance * _FINEST_ODDS < 1:
            self.tell("odds_remote")
        else:
            self.tell("odds_all_but_certain" if percent == 100 else "odds_roughly", percent=percent)

    def forbid(self, key: str, /, **values: object) -> None:
        if not self.overruled:
            raise Forbidden(key, **values)

    def flip(self, edge: int = 0) -> bool:
        """A check on a coin: True for heads."""
        if self.weighing:
            raise Odds(Fraction(2 + edge, 4))
        coins = [self.cup.coin() for _ in range(1 + abs(edge))]
        self.tell(_edged("coins_fell", edge), faces=["heads" if coin else "tails" for coin in coins])
        return all(coins) if edge < 0 else any(coins)

    def check(self, sides: int, succeeds: Callable[[int], bool], edge: int = 0, dice: int = 2, lowest: int = 1) -> int:
        """A check on one die, or the best or worst of `dice`: gives the face that counts.

        A success is better than a failure; after that, the end of the die where the successes are is better.
        A face below `lowest` is rolled again.
        """
        wins = [face for face in range(1, sides + 1) if succeeds(face)]
        low_is_good = bool(wins) and wins[0] + wins[-1] < sides + 1
        choose = min if edge < 0 else max

        def counting(faces: Iterable[int]) -> int:
            return choose(faces, key=lambda face: (succeeds(face), -face if low_is_good else face))

        count = dice if edge else 1
        if self.weighing:
            ways = sum(succeeds(counting(faces)) for faces in product(range(lowest, sides + 1), repeat=count))
            raise Odds(Fraction(ways, (sides - lowest + 1) ** count))
        faces = self.cup.dice(count, sides)
        while len(kept := [face for face in faces if face >= lowest]) < count:
            faces.append(self.cup.die(sides))
        self.tell(_edged("dice_fell", edge), faces=faces)
        return counting(kept)

    def roll(self, dice: Expression, secret: str | None = None) -> int:
        return self.rolled(dice, secret).total

    def rolled(self, dice: Expression, secret: str | None = None) -> rolling.Rolled:
        rolled = rolling.roll(dice, self.cup)
        if rolled.faces:
            self.tell("dice_fell", secret, faces=rolled.faces)
        return rolled

    def amount(self, amount: Expression) -> int:
        """A number as it is, or dice rolled and announced; never below 0."""
        if isinstance(amount, int):
            return amount
        rolled = self.rolled(amount)
        total = max(0, rolled.total)
        self.tell("rolled", dice=amount, total=total, rolls=[rolled])
        return total

    def pick(self, rows: Sequence[T]) -> T:
        """One row of a table, by a die with as many sides."""
        return rows[self.cup.die(len(rows)) - 1] if len(rows) > 1 else rows[0]


def net_edge(*edges: int) -> int:
    """Advantage (1) and disadvantage (-1) cancel, however many sources each has."""
    return any(edge > 0 for edge in edges) - any(edge < 0 for edge in edges)


def _edged(key: str, edge: int) -> str:
    return key + {1: "_with_advantage", 0: "", -1: "_with_disadvantage"}[edge]
