"""The numbers beside a table's entry."""

import re

from voicegm.homebrew.cells import Fault, Text, quoted

ANY = 999_999
"""The far end of "12 or more"."""
_SIGNED = r"[-+]?[0-9]{1,5}"
_BELOW = (
    rf"(?:{_SIGNED}(?: ?(?:or|and|&) (?:less|lower|under|below|fewer)|-(?= ?[:.)]|$))|(?:<=?|≤|up to|under) ?{_SIGNED})"
)
_ABOVE = rf"(?:{_SIGNED}(?: ?(?:or|and|&) (?:more|higher|over|above|up|greater|better)|\+)|(?:>=?|≥|over) ?{_SIGNED})"
OPEN_END = f"{_BELOW}|{_ABOVE}"
_OPEN = re.compile(rf"(?:({_BELOW})|{_ABOVE})[.):]?", re.IGNORECASE)
_RANGE = re.compile(rf"({_SIGNED})(?:\.0+)?(?: ?(?:--??|—|\.\.|to|(or|,)) ?({_SIGNED})(?:\.0+)?)?[.):]?", re.IGNORECASE)
_LIST = re.compile(r"[0-9]{1,5}(?:, ?[0-9]{1,5}){2,20}")


def is_range(text: str) -> bool:
    return bool(_RANGE.fullmatch(text) or _OPEN.fullmatch(text) or _LIST.fullmatch(text))


def goes_below_one(text: str) -> bool:
    """Then a 0 in its table is 0."""
    found = _OPEN.fullmatch(text)
    return text.startswith("-") or bool(found and found[1])


def ranges(numbers: Text, signed: bool) -> list[tuple[int, int]]:
    """As on the dice themselves, 0 is 10 and 00 is 100, unless the table is `signed`."""
    if found := _OPEN.fullmatch(numbers):
        end, strict = int(re.findall(_SIGNED, numbers)[0]), bool(re.match("[<>](?!=)|under|over", numbers.lower()))
        return [(-ANY, end - strict) if found[1] else (end + strict, ANY)]
    if _LIST.fullmatch(numbers):
        return [(int(face), int(face)) for face in numbers.split(",")]
    if not (found := _RANGE.fullmatch(numbers if numbers.startswith("-") else numbers.replace("--", "-"))):
        dated = re.fullmatch(r"\d+[-/ ][^\W\d]{3}\w*\.?|[^\W\d]{3}[-/ ]\d+|\d+[-/.]\d+[-/.]\d+", numbers)
        hint = ". A spreadsheet may have turned it into a date" * bool(dated)
        raise Fault(numbers, f"the roll should be a number or a range such as 2-3, not {quoted(numbers)}{hint}")
    ends = found[1], found[3] or found[1]
    low, high = (int(end) or (0 if signed else 10 ** len(end)) for end in ends)
    if found[2]:
        return [(low, low), (high, high)]
    if not signed and not int(ends[0]) and int(ends[1]):
        return [(low, low), (1, high)]
    if low > high:
        raise Fault(numbers, f"the range {numbers} runs backwards")
    return [(low, high)]
