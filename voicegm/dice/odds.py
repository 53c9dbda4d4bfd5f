"""Exact odds of a dice expression."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from math import prod

from voicegm.dice.expression import Compared, Dice, Expression, Pool, Product, Rounded, Sum, Twice, parts
from voicegm.dice.rolling import check, check_total, combine, counted_up, rounded
from voicegm.dice.steps import COUNT, DROP, EXPLODE, KEEP, REROLL, REROLL_ONCE, Step, Value
from voicegm.errors import Refused

MOST_WORK = 250_000
"""Pairs of outcomes to combine; about a fifth of a second."""
_FRACTION_WORK = 25
_STEP_WORK = 5
_UNLIKELY = 10**9
"""An exploding die is followed until going further is less likely than 1 in this."""


class _Effort:
    """All that one expression has cost so far."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, work: int) -> None:
        self._spent += work
        if self._spent > MOST_WORK:
            raise Refused("That roll is too large for me to work out its odds.")


def distribution(expression: Expression) -> dict[int, Fraction]:
    """The chance of each total."""
    check(expression)
    effort = _Effort()
    effort.spend(sum(_work(part) for part in parts(expression) if isinstance(part, Dice)))
    totals = Counter[int]()
    for value, ways in _ways(expression, effort).items():
        totals[int(value)] += ways
    check_total(max(map(abs, totals)))
    all_ways = totals.total()
    return {total: Fraction(totals[total], all_ways) for total in sorted(totals)}


def open_ends(expression: Expression) -> set[int]:
    """Which ways explosions can carry the total without limit: 1 for up, and -1 for down."""
    match expression:
        case Dice(exploding=True):
            return {1}
        case Twice(roll, _) | Rounded(roll, _):
            return open_ends(roll)
        case Pool(rolls):
            ends = [end for roll in rolls for end in open_ends(roll)]
            return {
                end
                for end in ends
                if ends.count(end) > (expression.drop_highest if end > 0 else expression.drop_lowest)
            }
        case Sum(terms) | Product(terms):
            return {-end if sign == "-" else end for sign, term in terms if sign in "+-*" for end in open_ends(term)}
    return set()


def _ways(expression: Expression, effort: _Effort) -> Mapping[Value, int]:
    """In how many ways each value can come up."""
    match expression:
        case Dice():
            return _ways_with_steps(expression, effort) if expression.steps else _ways_of_dice(expression)
        case Pool():
            return _ways_of_pool(expression, effort)
        case Rounded(roll, way):
            inner, outer = _ways(roll, effort), Counter[Value]()
            effort.spend(len(inner) * _FRACTION_WORK * 2)
            for value, ways in inner.items():
                outer[rounded(value, way)] += ways
            return outer
        case Twice(roll, edge):
            once, beaten = _ways(roll, effort), 0
            effort.spend(len(once) * _FRACTION_WORK)
            twice: dict[Value, int] = {}
            for value in sorted(once, reverse=edge < 0):
                twice[value] = once[value] * (once[value] + 2 * beaten)
                beaten += once[value]
            return twice
        case Sum(terms) | Product(terms) | Compared(terms):
            total: Mapping[Value, int] = {int(isinstance(expression, Product)): 1}
            for sign, term in terms:
                other, combined = _ways(term, effort), Counter[Value]()
                whole = sign != "/" and all(isinstance(value, int) for value in (*total, *other))
                effort.spend(len(total) * len(other) * (2 if whole else _FRACTION_WORK))
                for (left, these), (right, those) in product(total.items(), other.items()):
                    combined[combine(left, sign, right)] += these * those
                total = combined
            return total
    return {expression: 1}


def _ways_of_pool(pool: Pool, effort: _Effort) -> Mapping[Value, int]:
    each = [_ways(roll, effort) for roll in pool.rolls]
    effort.spend(prod(map(len, each)) * len(each) * (1 + _STEP_WORK * len(pool.steps)))
    totals = Counter[Value]()
    for fallen in product(*(ways.items() for ways in each)):
        totals[counted_up(pool, [value for value, _ in fallen], int)] += prod(ways for _, ways in fallen)
    return totals


def _ways_with_steps(dice: Dice, effort: _Effort) -> Mapping[Value, int]:
    if dice.exploding or any(step.verb == EXPLODE for step in dice.steps):
        raise Refused("I can't work out exact odds for dice that explode in that way.")
    *first, last = dice.steps
    sifts = last.verb in (KEEP, DROP, COUNT) and not last.by_rank
    if not all(step.die_by_die for step in first) or not (last.die_by_die or sifts):
        return _ways_one_by_one(dice, effort)
    die: Mapping[Value, int] = dict.fromkeys(range(1, dice.sides + 1), 1)
    for step in dice.steps:
        effort.spend(dice.sides * _STEP_WORK * len(step.picks))
        die = _die_after(step, die, dice.sides)
    return _ways_of_dice(dice, die)


def _die_after(step: Step, die: Mapping[Value, int], sides: int) -> Mapping[Value, int]:
    """For a step that treats each die by itself."""
    after = Counter[Value]()
    if step.verb not in (REROLL, REROLL_ONCE):
        for value, ways in die.items():
            after[sum(step.done([value], int))] += ways
        return after
    fresh = [face for face in range(1, sides + 1) if step.verb == REROLL_ONCE or not step.fits(face)]
    after.update({value: ways * len(fresh) for value, ways in die.items() if not step.fits(value)})
    after.update(dict.fromkeys(fresh, sum(ways for value, ways in die.items() if step.fits(value))))
    return +after


def _ways_one_by_one(dice: Dice, effort: _Effort) -> Mapping[Value, int]:
    """Plays out every way that the dice can fall."""
    if any(step.verb == REROLL for step in dice.steps):
        raise Refused("I can't work out exact odds for dice that are rerolled in that way.")
    effort.spend(dice.sides**dice.count)
    waiting = list(product(range(1, dice.sides + 1), repeat=dice.count))
    ends = Counter[tuple[Value, int]]()
    while waiting:
        faces = waiting.pop()
        effort.spend(len(faces) * len(dice.steps) * _STEP_WORK)
        try:
            ends[counted_up(dice, faces[: dice.count], iter(faces[dice.count :]).__next__), len(faces)] += 1
        except StopIteration:
            waiting += [(*faces, face) for face in range(1, dice.sides + 1)]
    longest, totals = max(length for _, length in ends), Counter[Value]()
    for (total, length), ways in ends.items():
        totals[total] += ways * dice.sides ** (longest - length)
    return totals


def _ways_of_dice(dice: Dice, faces: Mapping[Value, int] | None = None) -> dict[Value, int]:
    import icepool  # Late: it takes longer to import than the rest of a launch.

    if dice.penetrating:
        raise Refused("I can't work out exact odds for dice that explode in that way.")
    low, high = dice.drop_lowest, dice.drop_highest
    faces = {-1: 1, 0: 1, 1: 1} if dice.fate else faces
    die = icepool.Die(faces) if faces else icepool.d(dice.sides)
    die = die.explode(depth=_depth(dice.sides)) if dice.exploding else die
    kept = [0] * low + [1] * (dice.count - low - high) + [0] * high
    return dict((die.pool(kept).sum() if low or high else dice.count @ die).items())


def _depth(sides: int) -> int:
    return next(depth for depth in range(1, 40) if sides**depth >= _UNLIKELY)


def _work(dice: Dice) -> int:
    outcomes = dice.sides * (_depth(dice.sides) if dice.exploding else 1)
    sorting = dice.count if dice.drop_lowest or dice.drop_highest else 1
    return (dice.count * outcomes) ** 2 * sorting if dice.count > 1 else outcomes * 25
