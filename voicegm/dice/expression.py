"""Dice expressions. `str` gives one notation for equal meanings, and `spoken` the words for it."""

from dataclasses import dataclass, replace
from itertools import groupby

from voicegm.dice.steps import Step
from voicegm.english import listed


@dataclass(frozen=True)
class Dice:
    """An exploding die adds to itself as it falls. Then come the steps, and then the drops."""

    count: int
    sides: int
    drop_lowest: int = 0
    drop_highest: int = 0
    exploding: bool = False
    binary: bool = False
    steps: tuple[Step, ...] = ()
    fate: bool = False
    """Its three sides count from -1 to 1."""
    penetrating: bool = False
    """Each explosion adds 1 less than it shows."""

    def __str__(self) -> str:
        explodes = "!p" if self.penetrating else ("!!" if self.steps else "!") * self.exploding
        return f"{self.count}d{'f' if self.fate else self.sides}{explodes}{'b' * self.binary}{_marks(self)}"


@dataclass(frozen=True)
class Pool:
    """Unlike rolls, whose totals are kept, dropped or counted as dice are."""

    rolls: tuple["Expression", ...]
    drop_lowest: int = 0
    drop_highest: int = 0
    steps: tuple[Step, ...] = ()

    def __str__(self) -> str:
        return f"({','.join(map(str, self.rolls))}{',' * (len(self.rolls) == 1)}){_marks(self)}"


@dataclass(frozen=True)
class Twice:
    """Rolled twice; the higher total counts with advantage (1), the lower with disadvantage (-1)."""

    roll: "Expression"
    edge: int

    def __str__(self) -> str:
        return f"({self.roll}){'adv' if self.edge > 0 else 'dis'}"


@dataclass(frozen=True)
class Rounded:
    roll: "Expression"
    way: str
    """One of `ROUNDINGS`."""

    def __str__(self) -> str:
        return f"{self.way}({self.roll})"


@dataclass(frozen=True)
class Sum:
    terms: tuple[tuple[str, "Expression"], ...]

    def __str__(self) -> str:
        terms = [
            sign + (f"({term})" if isinstance(term, Product) and term.floors else _bracketed(term, Sum))
            for sign, term in self.terms
        ]
        return "".join(terms).removeprefix("+")


@dataclass(frozen=True)
class Product:
    terms: tuple[tuple[str, "Expression"], ...]

    def __str__(self) -> str:
        return "".join(sign + _bracketed(term, Sum, Product) for sign, term in self.terms).removeprefix("*")

    @property
    def floors(self) -> bool:
        """If so, a minus before it differs from a minus on its first term."""
        return any(sign in ("//", "%") for sign, _ in self.terms)


@dataclass(frozen=True)
class Compared:
    """It comes to 1 if the total is as the sign says, and otherwise to 0. The first term's sign is "+"."""

    terms: tuple[tuple[str, "Expression"], ...]

    def __str__(self) -> str:
        # Without brackets, "2d6>3" would count dice.
        return "".join(sign + (str(term) if isinstance(term, int) else f"({term})") for sign, term in self.terms)[1:]


Expression = int | Dice | Pool | Twice | Rounded | Sum | Product | Compared

ROUNDINGS = {"floor": "rounded down", "ceil": "rounded up", "round": "rounded to the nearest", "abs": "made positive"}
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", "//": "divided, rounding down, by", "%": "modulo"}
_WANTED = {">": "over", "<": "under", ">=": "at least", "<=": "at most", "==": "exactly", "!=": "anything but"}
_DIGIT_DICE = {"1d6*10+1d6": "d66", "1d6*100+1d6*10+1d6": "d666"}
_READ_AS_DIGITS = (44, 66, 88, 666)
"""To a player, "d66" is two dice."""


def parts(expression: Expression) -> list[int | Dice]:
    """The numbers and dice, as often as each is rolled."""
    match expression:
        case Twice(roll):
            return parts(roll) * 2
        case Rounded(roll):
            return parts(roll)
        case Pool(rolls):
            return [part for roll in rolls for part in parts(roll)]
        case Sum(terms) | Product(terms) | Compared(terms):
            return [part for _, term in terms for part in parts(term)]
    return [expression]


def has_dice(expression: Expression) -> bool:
    return any(isinstance(part, Dice) for part in parts(expression))


def spoken(expression: Expression) -> str:
    """Commas and "all" stand for brackets."""
    match expression:
        case Dice():
            return _spoken_dice(expression)
        case Pool():
            return _spoken_pool(expression)
        case Twice(Dice(2, 20, 0, 0) as roll, edge):  # Lest it be taken for the usual two dice.
            return f"{spoken(roll)}, rolled twice for {'advantage' if edge > 0 else 'disadvantage'}"
        case Twice(roll, edge):
            several = sum(isinstance(part, Dice) for part in parts(roll)) > 1
            return f"{spoken(roll)}{', all' * several} with {'advantage' if edge > 0 else 'disadvantage'}"
        case Rounded(roll, way):
            return f"{spoken(roll)}, {ROUNDINGS[way]}"
        case Compared(((_, roll), *tests)):
            return spoken(roll) + "".join(f", as 1 if {_WANTED[sign]} {spoken(term)}," for sign, term in tests)
        case Sum() if str(expression) in _DIGIT_DICE:
            return _DIGIT_DICE[str(expression)]
        case Sum(terms) | Product(terms):
            words = " ".join(_spoken_term(sign, term, at) for at, (sign, term) in enumerate(terms))
            return words.replace(" ,", ",").replace(",,", ",").strip(", ").removeprefix("plus ").removeprefix("times ")
    return str(expression)


def _spoken_term(sign: str, term: Expression, at: int) -> str:
    if isinstance(term, Sum) or (isinstance(term, Product) and sign not in "+-"):
        return f"{_SIGNS[sign]} {'all of ' * bool(at)}{spoken(term)},"
    words = f"{_SIGNS[sign]} {spoken(term)}"
    return f", {words}," if isinstance(term, Product | Pool) else words + "," * ("," in words)


def _spoken_pool(pool: Pool) -> str:
    names = []
    for roll, same in groupby(pool.rolls):
        if isinstance(roll, Dice) and roll.count == 1:
            names.append(spoken(replace(roll, count=len(list(same)))))
        else:
            names += [f"the total of {spoken(roll)}" if has_dice(roll) else spoken(roll) for _ in same]
    if pool.steps or len(pool.rolls) - 1 not in (pool.drop_lowest, pool.drop_highest):
        return _with_marks(f"{listed(names)},", pool)
    if len(pool.rolls) == 2 and isinstance(pool.rolls[1], int):
        return f"{spoken(pool.rolls[0])}, but at {'least' if pool.drop_lowest else 'most'} {pool.rolls[1]} in all"
    return f"the {'highest' if pool.drop_lowest else 'lowest'} of {listed(names)}"


def _spoken_dice(dice: Dice) -> str:
    sorted_later = dice.steps or dice.drop_lowest or dice.drop_highest
    die = ("compounding " if sorted_later else "exploding ") * dice.exploding + "binary " * dice.binary
    die = die.replace("compounding", "penetrating").replace("exploding", "penetrating") if dice.penetrating else die
    if dice.fate:
        die = "Fate die" if dice.count == 1 else "Fate dice"
    elif dice.sides in _READ_AS_DIGITS:
        die += f"{'die' if dice.count == 1 else 'dice'} of {dice.sides} sides"
    else:
        die += f"d{dice.sides}"
    if dice.count == 2 and dice.drop_lowest + dice.drop_highest == 1 and not dice.steps:
        return f"{die} with {'advantage' if dice.drop_lowest else 'disadvantage'}"
    return _with_marks(die if dice.count == 1 else f"{dice.count} {die}", dice)


def _with_marks(words: str, dice: Dice | Pool) -> str:
    ends = [("lowest", dice.drop_lowest), ("highest", dice.drop_highest)]
    drops = " and ".join(end if count == 1 else f"the {count} {end}" for end, count in ends if count)
    marks = [step.spoken() for step in dice.steps] + [f"drop {drops}"] * bool(drops)
    return f"{words} {', then '.join(marks)}".rstrip()


def _marks(dice: Dice | Pool) -> str:
    drops = f"dl{dice.drop_lowest}" * bool(dice.drop_lowest) + f"dh{dice.drop_highest}" * bool(dice.drop_highest)
    return "".join(map(str, dice.steps)) + drops


def _bracketed(expression: Expression, *kinds: type) -> str:
    return f"({expression})" if isinstance(expression, (Compared, *kinds)) else str(expression)
