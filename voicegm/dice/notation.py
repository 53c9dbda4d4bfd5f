"""Reads dice notation such as `4d6kh3 + 2`."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from random import Random

from voicegm.dice import rolling
from voicegm.dice.cup import Cup, check_budget
from voicegm.dice.expression import (
    ROUNDINGS,
    Compared,
    Dice,
    Expression,
    Pool,
    Product,
    Rounded,
    Sum,
    Twice,
    has_dice,
    parts,
)
from voicegm.dice.marks import COMPARISONS, marked_dice, marked_pool
from voicegm.dice.tokens import NotDice as NotDice
from voicegm.dice.tokens import Tokens, Unrolled
from voicegm.errors import Refused

MOST_NESTING = 12
DIGIT_DICE = (66, 666)
"""With no count before it, such a die is one d6 for each digit. Saves write a die of 66 sides as "1d66"."""
_EDGES = {"adv": 1, "dis": -1}
_PRODUCT_SIGNS = ("*", "/", "//", "%")
_Terms = list[tuple[str, Expression]]


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    tokens = Tokens(text)
    expression = _Reader(tokens).whole(0)
    if tokens.peek():
        raise NotDice(text)
    return expression


def with_edge(expression: Expression, edge: int) -> Expression:
    """Advantage (1) or disadvantage (-1): on the only die or the d20 if there is one, else on the whole roll."""
    if not edge:
        return expression
    match expression:
        case Twice(roll, had):
            return expression if had == edge else roll
        case Compared(((sign, roll), *tests)):
            return Compared(((sign, with_edge(roll, edge)), *tests))
        case Dice(steps=steps) if not all(step.die_by_die for step in steps):
            pass
        case Dice(count=1) | Dice(count=2, drop_lowest=1, drop_highest=0) | Dice(count=2, drop_lowest=0):
            had = expression.drop_lowest - expression.drop_highest
            if had == -edge:
                return replace(expression, count=1, drop_lowest=0, drop_highest=0)
            if had or expression.count == 1:
                return replace(expression, count=2, drop_lowest=int(edge > 0), drop_highest=int(edge < 0))
        case Sum(terms):
            rolled = [at for at, (_, term) in enumerate(terms) if not isinstance(term, int)]
            chosen = rolled if len(rolled) == 1 else [at for at in rolled if terms[at][1] == Dice(1, 20)]
            if len(chosen) == 1 and terms[chosen[0]][0] == "+":
                at = chosen[0]
                return Sum((*terms[:at], ("+", with_edge(terms[at][1], edge)), *terms[at + 1 :]))
    return Twice(expression, edge)


def without_edge(expression: Expression) -> Expression:
    match expression:
        case Twice(roll):
            return roll
        case Compared(((sign, roll), *tests)):
            return Compared(((sign, without_edge(roll)), *tests))
        case Dice(count=2) if expression.drop_lowest or expression.drop_highest:
            return replace(expression, count=1, drop_lowest=0, drop_highest=0)
        case Sum(terms):
            return _summed([(sign, without_edge(term)) for sign, term in terms])
    return expression


def without_modifier(expression: Expression) -> Expression:
    match expression:
        case Twice(roll, edge):
            return Twice(without_modifier(roll), edge)
        case Compared(((sign, roll), *tests)):
            return Compared(((sign, without_modifier(roll)), *tests))
        case Sum(terms):
            return _summed([(sign, term) for sign, term in terms if not isinstance(term, int)])
    return expression


def plus(expression: Expression, number: int) -> Expression:
    if isinstance(expression, Compared):
        return Compared((("+", plus(expression.terms[0][1], number)), *expression.terms[1:]))
    return _summed([("+", expression), ("+", number)])


class _Reader:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens

    def whole(self, depth: int) -> Expression:
        if depth > MOST_NESTING:
            raise Refused(f"That has too many brackets. The limit is {MOST_NESTING} deep.")
        terms = [("+", self._sum(depth))]
        while sign := self.tokens.take(*COMPARISONS, "!="):
            terms.append(("==" if sign == "=" else sign, self._sum(depth)))
        return Compared(tuple(terms)) if len(terms) > 1 else terms[0][1]

    def _sum(self, depth: int) -> Expression:
        settled: _Terms = []
        terms = [self._term("+", depth)]
        while True:
            # Advantage covers all since the last one, so "d20 adv + 5" and "d20 + 5 adv" are one roll.
            if edges := self._edges():
                if not has_dice(Sum(tuple(terms))):
                    settled, terms = [], settled + terms
                outer = terms[0][0] if settled else "+"
                edged = _given(_summed([(outer, _summed(terms))]), edges)
                settled, terms = [*settled, (outer, edged)], []
            if not (sign := self.tokens.take("+", "-")):
                return _summed(settled + terms)
            terms.append(self._term(sign, depth))

    def _sign(self) -> str:
        """One for any run of them, as in "d6 + -1"."""
        signs = list(iter(lambda: self.tokens.take("+", "-"), None))
        return "+-"[signs.count("-") % 2]

    def _term(self, sign: str, depth: int) -> tuple[str, Expression]:
        own_sign, terms = self._sign(), [("*", self._factor(depth))]
        while joint := self.tokens.take(*_PRODUCT_SIGNS):
            terms.append((joint, _summed([(self._sign(), self._factor(depth))])))
        if Product(tuple(terms)).floors:
            own_sign, terms[0] = "+", ("*", _summed([(own_sign, terms[0][1])]))
        return "+" if sign == own_sign else "-", Product(tuple(terms)) if len(terms) > 1 else terms[0][1]

    def _factor(self, depth: int) -> Expression:
        """In "d6 adv * 10" the advantage is the die's alone."""
        atom = self._atom(depth)
        return _given(atom, self._edges()) if self.tokens.peek(1) in _PRODUCT_SIGNS else atom

    def _atom(self, depth: int) -> Expression:
        if way := self.tokens.take(*ROUNDINGS):
            return Rounded(self._bracketed(depth), way)
        if decimal := self.tokens.digits(r"[0-9]*\.[0-9]+"):
            return Product((("*", Fraction(decimal).numerator), ("/", Fraction(decimal).denominator)))
        if bracket := self.tokens.take("(", "{"):
            rolls, several = self._rolls(depth, ")" if bracket == "(" else "}")
            if bracket == "{" and not several and _is_one_die_and_more(rolls[0]) and self.tokens.peek() in ("<", ">"):
                return Compared((("+", rolls[0]), (f"{self.tokens.take('<', '>')}=", self._atom(depth + 1))))
            if several or bracket == "{":
                return _given(self._group(rolls if several else _single_dice(rolls[0])), self._edges())
            counts = self.tokens.peek() in ("d", " d", "df") and (not has_dice(rolls[0]) or self.tokens.peek() == "d")
            if counts:
                return self._dice(_fixed(rolls[0]), depth)
            return _given(self._marked_again(rolls[0]), self._edges())
        count = self.tokens.number()
        return count if count is not None and self.tokens.peek() not in ("d", " d", "df") else self._dice(count, depth)

    def _dice(self, count: int | None, depth: int) -> Expression:
        if self.tokens.take("df"):
            return marked_dice(Dice(1 if count is None else count, 3, fate=True), self.tokens)
        if not self.tokens.take("d", " d"):
            raise NotDice("expected a number or dice")
        if self.tokens.peek() == "(":
            sides: int | None = _fixed(self._bracketed(depth))
        elif (sides := 100 if self.tokens.take("%") else self.tokens.number()) in DIGIT_DICE and count is None:
            tens = [Product((("*", Dice(1, 6)), ("*", 10**place))) for place in range(len(str(sides)) - 1, 0, -1)]
            return self._marked_again(Sum((*(("+", digit) for digit in tens), ("+", Dice(1, 6)))))
        if sides is None:
            raise NotDice("expected the die's sides")
        return marked_dice(Dice(1 if count is None else count, sides), self.tokens)

    def _bracketed(self, depth: int) -> Expression:
        if not self.tokens.take("("):
            raise NotDice("expected a bracket")
        rolls, several = self._rolls(depth, ")")
        if several:
            raise NotDice("expected one roll")
        return rolls[0]

    def _rolls(self, depth: int, closing: str) -> tuple[list[Expression], bool]:
        """What is in the brackets, and whether it has a comma."""
        rolls, several = [self.whole(depth + 1)], self.tokens.peek() == ","
        while self.tokens.take(",") and self.tokens.peek() != closing:
            rolls.append(self.whole(depth + 1))
        if not self.tokens.take(closing):
            raise NotDice("unclosed bracket")
        return rolls, several

    def _group(self, rolls: list[Expression]) -> Expression:
        pool, first = marked_pool(Pool(tuple(rolls)), self.tokens), rolls[0]
        if pool == Pool(pool.rolls):
            return _summed([("+", roll) for roll in rolls])
        if isinstance(first, Dice) and set(rolls) == {Dice(1, first.sides)}:
            return Dice(len(rolls), first.sides, pool.drop_lowest, pool.drop_highest, steps=pool.steps)
        return pool

    def _marked_again(self, roll: Expression) -> Expression:
        """As in "(4d6)kh3"."""
        if self.tokens.peek() in ("k", "kh", "kl", "dl", "dh", "p", "ph", "pl"):
            if not (isinstance(roll, Dice) and roll == Dice(roll.count, roll.sides)):
                raise Unrolled("keeps and drops on a total")
            return marked_dice(roll, self.tokens)
        return roll

    def _edges(self) -> set[int]:
        return {_EDGES[word] for word in iter(lambda: self.tokens.take(*_EDGES) or "", "")}


def _fixed(expression: Expression) -> int:
    """The number in "(2+1)d6"."""
    if has_dice(expression):
        raise Unrolled("dice whose number or size is itself rolled")
    rolled = rolling.roll(expression, Cup(Random(0)))
    if rolled.rounding or rolled.total < 1:
        raise Refused("Dice and their sides come in whole numbers, from 1 up.")
    return rolled.total


def _is_one_die_and_more(roll: Expression) -> bool:
    """In Roll20, "{1d20+5}>15" is a check, which 15 passes."""
    dice = [part for part in parts(roll) if isinstance(part, Dice)]
    return isinstance(roll, Sum) and [one.count - one.drop_lowest - one.drop_highest for one in dice] == [1]


def _single_dice(roll: Expression) -> list[Expression]:
    """In Roll20, "{2d6+1d8}kh1" picks among the three dice."""
    singles: list[Expression] = []
    for sign, dice in roll.terms if isinstance(roll, Sum) else (("+", roll),):
        if (
            sign == "-"
            or not (isinstance(dice, Dice) and dice.count and all(step.die_by_die for step in dice.steps))
            or dice.drop_lowest + dice.drop_highest
        ):
            raise Unrolled("a group of one sum, unless it is of plain dice")
        check_budget(len(singles) + dice.count)
        singles += [replace(dice, count=1)] * dice.count
    return singles


def _given(expression: Expression, edges: set[int]) -> Expression:
    if edges and not has_dice(expression):
        raise NotDice("advantage on a number")
    if edges and str(expression).count("(") >= MOST_NESTING:
        raise Refused("That roll is too tangled.")
    return with_edge(expression, sum(edges))


def _summed(terms: _Terms) -> Expression:
    """Dice stay in spoken order, and the plain numbers become one at the end."""
    flat: _Terms = []
    for sign, term in terms:
        inner = term.terms if isinstance(term, Sum) else (("+", term),)
        flat += [("+" if sign == inner_sign else "-", part) for inner_sign, part in inner]
    number = sum(term if sign == "+" else -term for sign, term in flat if isinstance(term, int))
    kept = [(sign, term) for sign, term in flat if not isinstance(term, int)]
    ending = [("+" if number >= 0 else "-", abs(number))] if number or not kept else []
    whole = (*kept, *ending)
    return whole[0][1] if len(whole) == 1 and whole[0][0] == "+" else Sum(whole)
