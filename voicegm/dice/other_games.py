"""What other games do to a roll, as changes to its expression."""

from dataclasses import replace

from voicegm.dice.expression import Dice, Expression, Pool, Product, Sum
from voicegm.dice.steps import COUNT, EXPLODE, Pick, Step
from voicegm.errors import Refused

WILD_DIE = Dice(1, 6, exploding=True)


def with_wild_die(roll: Expression) -> Expression:
    """As in Savage Worlds: the die and a d6 both explode, and the higher counts."""
    match roll:
        case Pool((_, wild)) if wild == WILD_DIE:
            return roll
        case Dice(count=1, steps=(), fate=False):
            return Pool((replace(roll, exploding=True), WILD_DIE), drop_lowest=1)
        case Sum((("+", die), (sign, int() as modifier))):
            return Sum((("+", with_wild_die(die)), (sign, modifier)))
    raise Refused("A wild die goes with just one other die.")


def has_wild_die(roll: Expression) -> bool:
    first = roll.terms[0][1] if isinstance(roll, Sum) else roll
    return isinstance(first, Pool) and first.rolls[1:] == (WILD_DIE,)


def as_pool(roll: Expression, lowest: int, again: int | None = None, ones_cancel: bool = False) -> Expression:
    """Counts the dice that show at least `lowest`. Each that shows at least `again` adds a die."""
    if isinstance(roll, Sum) and len(roll.terms) == 2 and isinstance(roll.terms[1][1], int):
        return Sum(((roll.terms[0][0], as_pool(roll.terms[0][1], lowest, again, ones_cancel)), roll.terms[1]))
    if not isinstance(roll, Dice) or roll.fate or roll.penetrating or roll.drop_lowest or roll.drop_highest:
        raise Refused("A pool is of one kind of die, with none dropped.")
    again = again or (roll.sides if roll.exploding else None)
    if (highest := max(lowest, again or 0)) > roll.sides:
        raise Refused(f"A d{roll.sides} can't show {highest}.")
    if any(step.verb == COUNT for step in roll.steps):
        raise Refused("Those dice are counted already.")
    more = (Step(EXPLODE, (Pick(">", again - 1),)),) if again else ()
    count = Step(COUNT, (Pick(">", lowest - 1),), Pick("=", 1) if ones_cancel else None)
    return replace(roll, exploding=False, steps=(*roll.steps, *more, count))


def with_dice_doubled(roll: Expression) -> Expression:
    """As for a critical hit: every die is rolled twice over, and the modifier counts once."""
    match roll:
        case int():
            return roll
        case Dice(drop_lowest=0, drop_highest=0) if all(step.die_by_die for step in roll.steps):
            return replace(roll, count=2 * roll.count)
        case Sum(terms):
            return Sum(tuple((sign, with_dice_doubled(term)) for sign, term in terms))
    return Product((("*", roll), ("*", 2)))
