"""Plain coins and dice."""

from collections.abc import Mapping, Set
from fractions import Fraction
from operator import eq, ge, gt, le, lt
from typing import Annotated, Any, Literal, Self

from voicegm.dice import notation, odds, rolling
from voicegm.dice.cup import Shown, check_budget
from voicegm.dice.expression import Compared, Dice
from voicegm.rules.core.command import MODIFIERS, Asks, Check, Command, Edge, Query
from voicegm.rules.core.facts import Fact, Refusal, fact
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene

MOST_REPEATS = 20
_MOST_COINS_NAMED = 6
_COMPARISONS = {"at least": ge, "at most": le, "exactly": eq, "over": gt, "under": lt}


def check_repeats(times: int) -> None:
    if not 1 <= times <= MOST_REPEATS:
        raise Refusal("too_many_repeats", most=MOST_REPEATS)


def verdict(success: bool) -> Fact:
    return fact("a_success" if success else "a_failure")


class WeRolled(Query):
    """Real dice: the faces wait for the next command that rolls."""

    kind = "we_rolled"

    faces: tuple[Shown, ...]

    def play(self, scene: Scene[Game]) -> None:
        scene.cup.supplied = list(self.faces)
        scene.tell("faces_waiting", faces=self.faces)


class Flip(Command):
    kind = "flip"
    ODDS_OF = "of_heads"

    count: int = 1
    edge: Edge = 0

    def play(self, scene: Scene[Game]) -> None:
        if self.count < 1:
            raise Refusal("flip_needs_a_coin")
        check_budget(self.count)
        if self.count == 1:
            scene.success = scene.flip(self.edge)
            key = {1: "flipped_with_advantage", 0: "flipped", -1: "flipped_with_disadvantage"}[self.edge]
            scene.tell(key, faces=["heads" if scene.success else "tails"])
            return
        if self.edge:
            raise Refusal("edge_on_several_coins")
        faces = ["heads" if scene.cup.coin() else "tails" for _ in range(self.count)]
        if self.count <= _MOST_COINS_NAMED:
            scene.tell("flipped", faces=faces)
        else:
            scene.tell("flipped_many", heads=faces.count("heads"), tails=faces.count("tails"))


class Roll(Check):
    kind = "roll"

    dice: Annotated[str, Asks("which_dice", "dice")]
    times: int = 1

    @classmethod
    def without(cls, slots: Mapping[str, Any], names: Set[str]) -> dict[str, Any]:
        """Once settled, its advantage and its modifier are part of the dice."""
        left = super().without(slots, names)
        if "dice" in left:
            dice = notation.parse(left["dice"])
            dice = notation.without_edge(dice) if "edge" in names else dice
            left["dice"] = str(notation.without_modifier(dice) if names & MODIFIERS else dice)
        return left

    def settled(self, scene: Scene[Game]) -> Self:
        dice = notation.plus(notation.with_edge(notation.parse(self.dice), self.edge), self.modifier)
        return self.but(dice=str(dice), edge=0, bonus=0, penalty=0)

    def play(self, scene: Scene[Game]) -> None:
        dice = notation.parse(self.dice)
        check_repeats(self.times)
        rolls = [scene.rolled(dice) for _ in range(self.times)]
        if self.times == 1 and isinstance(dice, Compared):
            scene.total, scene.success = rolls[0].total, bool(rolls[0].total)
            scene.tell("compared", faces=rolls[0].faces, verdict=verdict(scene.success))
        elif self.times == 1:
            scene.total = rolls[0].total
            scene.tell("roll_result", total=scene.total, dice=dice, rolls=rolls)
        else:
            scene.tell("roll_results", totals=[rolled.total for rolled in rolls], dice=dice, rolls=rolls)

    def weigh(self, scene: Scene[Game]) -> None:
        dice = notation.parse(self.dice)
        chances = odds.distribution(dice)
        tenths = rolling.half_up(10 * sum(total * chance for total, chance in chances.items()))
        lowest = fact("no_limit") if -1 in odds.open_ends(dice) else min(chances)
        highest = fact("no_limit") if 1 in odds.open_ends(dice) else max(chances)
        scene.tell("dice_spread", dice=dice, lowest=lowest, highest=highest, mean=tenths / 10)


class Chance(Check):
    """An x-in-6 roll."""

    kind = "chance"

    chance: int
    sides: int

    def play(self, scene: Scene[Game]) -> None:
        rolling.check(Dice(1, self.sides))
        if not 0 < self.chance <= self.sides <= 100:
            raise Refusal("impossible_chance")
        needed = self.chance + self.modifier
        scene.total = scene.check(self.sides, lambda face: face <= needed, self.edge)
        scene.success = scene.total <= needed
        scene.tell("chance_won" if scene.success else "chance_lost", chance=needed, sides=self.sides, face=scene.total)


class DiceOdds(Query):
    kind = "dice_odds"

    dice: str
    target: int
    compare: Literal["at least", "at most", "exactly", "over", "under"] = "exactly"

    def play(self, scene: Scene[Game]) -> None:
        dice = notation.parse(self.dice)
        wanted = _COMPARISONS[self.compare]
        chances = odds.distribution(dice)
        chance = sum((chance for total, chance in chances.items() if wanted(total, self.target)), Fraction())
        if chance in (0, 1) and any(
            self.target * end >= max(total * end for total in chances) for end in odds.open_ends(dice)
        ):
            chance = abs(chance - min(chances.values()))  # Past where explosions are followed, nothing is certain.
        scene.tell("dice_odds", dice=dice, compare=self.compare, target=self.target)
        scene.tell_odds(chance)


COMMANDS = (WeRolled, Flip, Roll, Chance, DiceOdds)
