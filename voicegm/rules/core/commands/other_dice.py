"""The rolls of other games, which any table may borrow."""

from fractions import Fraction
from itertools import product
from typing import Self

from voicegm.dice import notation, odds, other_games
from voicegm.dice.expression import Dice, Expression, Sum
from voicegm.rules.core.command import Check, Command, Modifier
from voicegm.rules.core.commands.dice import Roll, verdict
from voicegm.rules.core.facts import Refusal, fact
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Odds, Scene

MOST_EXTRA_DICE = 3
MOST_ACTION_DICE = 20
PERCENTILE = Dice(1, 100)
_WILD_TARGET = _RAISE = 4


class RollAgainst(Check):
    """A roll with a number to meet: from above, or from below with `under` or on a d100."""

    kind = "roll_against"

    dice: str = "1d20"
    target: int | None = None
    under: bool = False
    wild: bool = False
    tens: Modifier = 0
    """Bonus dice on a percentile roll, or below 0, penalty dice."""

    def settled(self, scene: Scene[Game]) -> Self:
        dice = notation.parse(self.dice)
        if self.wild:
            dice = other_games.with_wild_die(dice)
        if dice == PERCENTILE:
            target = None if self.target is None else self.target + self.modifier
            return self.but(target=target, under=True, tens=self.tens + self.edge, edge=0, bonus=0, penalty=0)
        dice = notation.plus(notation.with_edge(dice, -self.edge if self.under else self.edge), self.modifier)
        return self.but(dice=str(dice), wild=False, edge=0, bonus=0, penalty=0)

    def play(self, scene: Scene[Game]) -> None:
        dice = notation.parse(self.dice)
        if dice == PERCENTILE and self.under:
            roll_percentile(scene, self.target, self.tens)
        elif self.tens:
            raise Refusal("tens_need_percentile")
        else:
            roll_against(scene, dice, self.target, self.under)


class RollPool(Command):
    kind = "roll_pool"

    dice: str
    lowest: int
    again: int | None = None
    ones_cancel: bool = False
    needed: int | None = None

    def play(self, scene: Scene[Game]) -> None:
        rolled = scene.rolled(self._pool())
        scene.total = rolled.total
        scene.success = None if self.needed is None else rolled.total >= self.needed
        if rolled.total < 0:
            scene.tell("pool_botched", count=-rolled.total)
        else:
            scene.tell("pool_result", count=rolled.total, dice=self._pool())
        if scene.success is not None:
            scene.tell("pool_enough" if scene.success else "pool_short", needed=self.needed)

    def weigh(self, scene: Scene[Game]) -> None:
        if self.needed is None:
            Roll(dice=str(self._pool())).weigh(scene)
            return
        chances = odds.distribution(self._pool())
        scene.tell("odds_of", what=fact(self.ODDS_OF))
        scene.tell_odds(sum((chance for total, chance in chances.items() if total >= self.needed), Fraction()))

    def _pool(self) -> Expression:
        if self.lowest < 1:
            raise Refusal("pool_needs_a_face")
        return other_games.as_pool(notation.parse(self.dice), self.lowest, self.again, self.ones_cancel)


class RollAction(Command):
    """The highest of some d6, as in Blades in the Dark."""

    kind = "roll_action"

    count: int

    def play(self, scene: Scene[Game]) -> None:
        roll_action(scene, self.count)


def roll_against(scene: Scene, dice: Expression, target: int | None, under: bool = False) -> None:
    wild = other_games.has_wild_die(dice)
    target = _WILD_TARGET if wild and target is None else target

    def meets(total: int) -> bool:
        return target is not None and (total <= target if under else total >= target)

    if scene.weighing and target is not None:
        raise Odds(sum((chance for total, chance in odds.distribution(dice).items() if meets(total)), Fraction()))
    rolled = scene.rolled(dice)
    scene.total = rolled.total
    if natural := natural_face(dice, rolled.faces):
        scene.tell("natural", face=natural)
    scene.tell("roll_result", total=rolled.total, dice=dice, rolls=[rolled])
    if target is None:
        return
    scene.success = meets(rolled.total)
    if wild and rolled.faces == [1, 1]:
        scene.success = False
        scene.tell("snake_eyes")
    elif wild and not under and rolled.total >= target + _RAISE:
        scene.tell("raised", target=target, raises=(rolled.total - target) // _RAISE)
    else:
        scene.tell("judged_under" if under else "judged", target=target, verdict=verdict(scene.success))


def natural_face(dice: Expression, faces: list[int]) -> int | None:
    """The 1 or 20 that counts, in a roll that begins with one d20."""
    match notation.without_modifier(dice):
        case Dice(sides=20, steps=(), exploding=False) as first:
            pass
        case Sum(((_, Dice(sides=20, steps=(), exploding=False) as first), *_)):
            pass
        case _:
            return None
    kept = sorted(faces[: first.count])[first.drop_lowest : first.count - first.drop_highest]
    return kept[0] if kept in ([1], [20]) else None


def roll_percentile(scene: Scene, target: int | None, tens: int) -> None:
    """A d100 and then a d10 for each further tens die, on which 10 is 00."""
    if abs(tens) > MOST_EXTRA_DICE:
        raise Refusal("too_many_tens", most=MOST_EXTRA_DICE)

    def result(first: int, *others: int) -> int:
        return (min if tens > 0 else max)([first, *(other % 10 * 10 + first % 10 or 100 for other in others)])

    if scene.weighing and target is not None:
        falls = product(range(1, 101), *[range(1, 11)] * abs(tens))
        raise Odds(Fraction(sum(result(*faces) <= target for faces in falls), 100 * 10 ** abs(tens)))
    faces = [scene.cup.die(100), *scene.cup.dice(abs(tens), 10)]
    scene.tell("dice_fell", faces=faces)
    scene.total = total = result(*faces)
    scene.tell(
        "percentile" if not tens else "with_bonus_dice" if tens > 0 else "with_penalty_dice",
        total=total,
        count=abs(tens),
    )
    if target is not None:
        scene.success = total <= target
        degree = "an_extreme_success" if total <= target // 5 else "a_hard_success" if total <= target // 2 else None
        scene.tell("judged_under", target=target, verdict=fact(degree) if degree else verdict(scene.success))


def roll_action(scene: Scene, count: int) -> None:
    """With no dice, it is the lower of two, and never critical."""
    if not 0 <= count <= MOST_ACTION_DICE:
        raise Refusal("too_many_action_dice", most=MOST_ACTION_DICE)
    if scene.weighing:
        raise Odds(1 - Fraction(1, 2**count) if count else Fraction(1, 4))
    faces = scene.cup.dice(count or 2, 6)
    scene.tell("dice_fell", faces=faces)
    scene.total = total = max(faces) if count else min(faces)
    scene.success = total >= 4
    if count and faces.count(6) > 1:
        scene.tell("action_critical")
    else:
        scene.tell("action_full" if total == 6 else "action_partial" if scene.success else "action_bad", total=total)


COMMANDS = (RollAgainst, RollPool, RollAction)
