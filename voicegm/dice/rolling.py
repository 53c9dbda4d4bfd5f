"""Rolls an expression."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby
from math import ceil, floor
from operator import eq, ge, gt, le, lt, ne
from typing import NamedTuple

from voicegm.dice.cup import BINARY_COINS, Cup, check_budget
from voicegm.dice.expression import Compared, Dice, Expression, Pool, Product, Rounded, Sum, Twice, parts
from voicegm.dice.steps import EXPLODE, REROLL, Step, Value
from voicegm.errors import Refused

LARGEST_NUMBER = 99_999
LARGEST_TOTAL = 999_999_999
_COMPARISONS = {">": gt, "<": lt, ">=": ge, "<=": le, "==": eq, "!=": ne}


class Rolled(NamedTuple):
    total: int
    faces: list[int]
    """Every die in order, dropped ones too."""
    rounding: str = ""
    """If the total was a fraction, "down" or "up"."""


def roll(expression: Expression, cup: Cup) -> Rolled:
    check(expression)
    faces: list[int] = []
    value = _value(expression, cup, faces)
    total = int(value)  # Toward 0, as in Avrae.
    check_total(total)
    return Rolled(total, faces, "" if total == value else "down" if total < value else "up")


def spoken_rounding(rolls: Sequence[Rolled]) -> str:
    """Ends the sentence that gives their totals."""
    ways = sorted({rolled.rounding for rolled in rolls} - {""})
    return f", rounded {' or '.join(ways)}" if ways else ""


def check(expression: Expression) -> None:
    """Refuse what cannot be rolled before any die falls."""
    all_parts = parts(expression)
    check_budget(sum(part.count for part in all_parts if isinstance(part, Dice)))
    for part in all_parts:
        check_number(part if isinstance(part, int) else part.sides)
        if isinstance(part, int):
            continue
        if part.count < 1 or part.sides < 1:
            raise Refused("A roll needs at least 1 die, with at least 1 side.")
        if part.exploding and part.sides == 1:
            raise Refused("A d1 would explode for ever.")
        if part.binary and part.sides not in BINARY_COINS:
            raise Refused("Only a d4, d6 or d8 can be made of coins.")
        for step in part.steps:
            _check_step(step, part.sides)


def _check_step(step: Step, sides: int) -> None:
    for pick in step.picks:
        check_number(pick.number)
    # Between these faces, no pick changes its mind.
    telling = {1, *(pick.number + beyond for pick in step.picks for beyond in (0, 1))}
    if step.verb in (REROLL, EXPLODE) and all(step.fits(face) for face in telling if 1 <= face <= sides):
        raise Refused(f"That d{sides} would {'be rerolled' if step.verb == REROLL else 'explode'} for ever.")


def check_number(number: int) -> None:
    if abs(number) > LARGEST_NUMBER:
        raise Refused(f"That number is too large. The limit is {LARGEST_NUMBER}.")


def check_total(total: int) -> None:
    if abs(total) > LARGEST_TOTAL:
        raise Refused("That total is too large to say.")


def half_up(number: Fraction | int) -> int:
    """Rounds as the rules do: 2.5 is 3."""
    nearest = int(abs(Fraction(number)) + Fraction(1, 2))
    return nearest if number >= 0 else -nearest


def combine(left: Value, sign: str, right: Value) -> Value:
    if sign in _COMPARISONS:
        return int(_COMPARISONS[sign](left, right))
    if sign in ("/", "//", "%"):
        if not right:
            raise Refused("I can't divide by 0.")
        return Fraction(left) / right if sign == "/" else left // right if sign == "//" else left % right
    return left * right if sign == "*" else left + right if sign == "+" else left - right


def rounded(value: Value, way: str) -> Value:
    if way == "abs":
        return -value if value < 0 else value
    return {"floor": floor(value), "ceil": ceil(value), "round": floor(value + Fraction(1, 2))}[way]


def counted_up(dice: Dice | Pool, values: Sequence[Value], another: Callable[[], int]) -> Value:
    """What fallen dice come to after their steps and drops. `another` rolls one more."""
    for step in dice.steps:
        values = step.done(values, another)
    return sum(sorted(values)[dice.drop_lowest : len(values) - dice.drop_highest])


def _value(expression: Expression, cup: Cup, faces: list[int]) -> Value:
    match expression:
        case Dice():
            another = partial(_die, expression, cup, faces)
            return counted_up(expression, [another() for _ in range(expression.count)], another)
        case Pool(rolls):
            return counted_up(expression, list(_values(rolls, cup, faces)), int)
        case Rounded(inner, way):
            return rounded(_value(inner, cup, faces), way)
        case Twice(inner, edge):
            both = _value(inner, cup, faces), _value(inner, cup, faces)
            return max(both) if edge > 0 else min(both)
        case Sum(terms) | Product(terms) | Compared(terms):
            value: Value = int(isinstance(expression, Product))
            for sign, term in terms:
                value = combine(value, sign, _value(term, cup, faces))
            return value
    return expression


def _values(rolls: Sequence[Expression], cup: Cup, faces: list[int]) -> Iterator[Value]:
    """Like dice all fall before any is rerolled, as they do on a table."""
    for one, same in groupby(rolls):
        if isinstance(one, Dice) and one.count == 1:
            another = partial(_die, one, cup, faces)
            yield from [counted_up(one, [face], another) for face in [another() for _ in same]]
        else:
            yield from (_value(inner, cup, faces) for inner in same)


def _die(dice: Dice, cup: Cup, faces: list[int]) -> int:
    if dice.fate:
        faces.append(cup.fate_die())
        return faces[-1]
    value = 0
    while True:
        faces.append(cup.die(dice.sides, dice.binary))
        value += faces[-1]
        if not dice.exploding or faces[-1] < dice.sides:
            return value
        value -= dice.penetrating
