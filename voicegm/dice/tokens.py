"""Cuts dice notation into its numbers, signs and marks."""

import re

from voicegm.errors import Refused

UNROLLED_MARKS = {
    "f": "failures without successes to count",
    "cf": "failures without successes to count",
    "df": "failures without successes to count",
    "sf": "dice that count failures",
    "ms": "margins of success",
    "m": "matching dice",
    "mt": "matching dice",
    "even": "counts of even dice",
    "odd": "counts of odd dice",
}
SORTS = ("s", "sa", "sd")
_MARKS = ("!", "!!", "!p", "b", "k", "kh", "kl", "d", "dl", "dh", "p", "ph", "pl", "r", "rr", "ro", "ra", "e", "x",
          "xo", "mi", "min", "ma", "max", "cs", "h", "l", "adv", "dis", *SORTS, *UNROLLED_MARKS)  # fmt: skip
MARK = "|".join(sorted(_MARKS, key=len, reverse=True))
"""A pattern for any mark that may follow dice."""
_MOST_DIGITS = 500
"""Python refuses to read a very long number."""
# A "d" after a space starts a die, so that "d6 d1" is not "d6d1".
_TOKEN = re.compile(rf"[0-9]*\.[0-9]+|[0-9]+|floor|ceil|round(?=\()|abs| d(?![hlf]|is)|[<>=!]=|{MARK}|//|\S")
_TIMES = re.compile(r"(?<!ma)x(?= ?(?:[0-9(]|d[0-9]))")
_REMARKS = re.compile(r"(?<!\[)\[[^\[\]0-9]*\]|#.*")


class NotDice(ValueError):
    """The text is not dice notation."""


class Unrolled(NotDice, Refused):
    """Notation of another tool, which is refused by its name."""

    def __init__(self, what: str) -> None:
        super().__init__(f"I don't roll {what}.")


class Tokens:
    def __init__(self, text: str) -> None:
        text = _TIMES.sub("*", _REMARKS.sub(" ", text.lower())).replace("[[", "(").replace("]]", ")")
        self._left: list[str] = _TOKEN.findall(text)[::-1]

    def peek(self, ahead: int = 0) -> str:
        """Empty past the end."""
        return self._left[-1 - ahead] if ahead < len(self._left) else ""

    def take(self, *wanted: str) -> str | None:
        return self._left.pop() if self.peek() in wanted else None

    def digits(self, pattern: str = "[0-9]+") -> str | None:
        if not re.fullmatch(pattern, self.peek()):
            return None
        if len(self.peek()) > _MOST_DIGITS:
            raise Refused("That number is too large.")
        return self._left.pop()

    def number(self) -> int | None:
        digits = self.digits()
        return None if digits is None else int(digits)
