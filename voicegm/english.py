"""The little English grammar that replies need."""

import re
from collections.abc import Iterable

from voicegm.word_forms import is_countable, plural


def counted(count: int, noun: str) -> str:
    """As in "1 penny" and "2 pennies"."""
    return f"{count} {noun if count == 1 else plural(noun)}"


def some(count: int, noun: str) -> str:
    """As in "an ogre", "water" and "2 ogres"."""
    if count != 1:
        return counted(count, noun)
    if not is_countable(noun):
        return noun
    return f"an {noun}" if re.match(r"(?!uni|use|one\b)[aeiou]|hour|8|1[18]\b", noun, re.IGNORECASE) else f"a {noun}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """As in "Alice, Bob and Carol"."""
    *others, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def capitalised(text: str) -> str:
    """Capitals at the start of each sentence; names keep theirs."""
    return re.sub(r"(^|[.?!] )([a-z])", lambda start: start[1] + start[2].upper(), text)


def titled(name: str) -> str:
    """As in "Jean-Luc" and "Ma'am", which `str.title` spoils."""
    return re.sub(r"(?<![\w'’])\w", lambda first: first[0].title(), name.lower())
