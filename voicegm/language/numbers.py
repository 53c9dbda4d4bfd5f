"""Whole numbers in words."""

from collections.abc import Sequence

_SMALL = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
          "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]  # fmt: skip
_TENS = {20: "twenty", 30: "thirty", 40: "forty", 50: "fifty", 60: "sixty", 70: "seventy", 80: "eighty", 90: "ninety"}
_SCALES = {"million": 1_000_000, "thousand": 1000, "hundred": 100}
VALUES = {word: value for value, word in [*enumerate(_SMALL), *_TENS.items()]}
ORDINALS = dict(enumerate(["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
                           "tenth", "eleventh", "twelfth"], 1))  # fmt: skip

_UNITS = "|".join(_SMALL[1:10])
_TO_99 = f"({'|'.join(_SMALL[1:])}|({'|'.join(_TENS.values())}) [{_UNITS}])"
_HUNDREDS = f"(a|{_UNITS}) hundred [[and] {_TO_99}]"
SPOKEN = (
    f"(zero|{_TO_99}|{_HUNDREDS}|({'|'.join(_SMALL[11:])}|({'|'.join(_TENS.values())}) ({_UNITS})) hundred"
    f"|(a|{_TO_99}) thousand [({_UNITS}) hundred] [[and] {_TO_99}])"
)
"""A template for every number up to 99,999."""


def spell(number: int) -> tuple[str, ...]:
    if number < 0:
        return ("minus", *spell(-number))
    for word, scale in _SCALES.items():
        if number >= scale:
            return (*spell(number // scale), word, *(spell(number % scale) if number % scale else ()))
    if number < 20:
        return (_SMALL[number],)
    return (_TENS[number // 10 * 10], *(spell(number % 10) if number % 10 else ()))


def read_number(words: Sequence[str], at: int) -> tuple[int, int] | None:
    """The longest number that starts at `at`, and where it ends."""
    return _read(words, at, list(_SCALES.items()))


def _read(words: Sequence[str], at: int, scales: list[tuple[str, int]]) -> tuple[int, int] | None:
    if not scales:
        return _below_hundred(words, at)
    (name, scale), *smaller = scales
    article = _word(words, at) == "a"
    times = (1, at + 1) if article and _word(words, at + 1) == name else _read(words, at, smaller)
    if times is None or _word(words, times[1]) != name:
        return times
    value, end = times[0] * scale, times[1] + 1
    start = end + (_word(words, end) == "and")
    rest = None if _word(words, start).isdigit() else _read(words, start, smaller)
    # In "a d hundred and two d six" the two counts dice.
    if rest is None or not 0 < rest[0] < scale or (start > end and _is_a_die(words, rest[1])):
        return value, end
    return value + rest[0], rest[1]


def _is_a_die(words: Sequence[str], at: int) -> bool:
    """As "d six" or "six sided"."""
    sides = _below_hundred(words, at)
    return _word(words, sides[1]).startswith("side") if sides else _word(words, at) == "d"


def _below_hundred(words: Sequence[str], at: int) -> tuple[int, int] | None:
    word = _word(words, at)
    if word.isascii() and word.isdigit():
        return int(word), at + 1
    if word not in VALUES:
        return None
    unit = VALUES.get(_word(words, at + 1), 0)
    return (VALUES[word] + unit, at + 2) if VALUES[word] >= 20 and 1 <= unit <= 9 else (VALUES[word], at + 1)


def _word(words: Sequence[str], at: int) -> str:
    return words[at] if at < len(words) else ""
