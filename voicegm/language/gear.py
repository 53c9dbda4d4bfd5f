"""One name for a piece of gear, however its plus or its size was said."""

import re

from voicegm.language.numbers import read_number

UNITS = {"foot": "foot", "feet": "foot", "ft": "foot", "inch": "inch", "inches": "inch", "yard": "yard",
         "yards": "yard", "meter": "meter", "meters": "meter", "metre": "meter", "metres": "meter", "pound": "pound",
         "pounds": "pound", "lb": "pound", "lbs": "pound", "percent": "percent"}  # fmt: skip
_SIGNS = ("plus", "minus")


def gear_name(said: str) -> str:
    """As in "plus 1 sword" for "sword plus one", and "50 foot rope" for "fifty feet of rope"."""
    words, named, at = said.removeprefix("more ").split(), [], 0
    while at < len(words):
        number, end = read_number(words, at) or (0, at)
        if end > at and (unit := UNITS.get(" ".join(words[end : end + 1]))):
            named += [str(number), unit]
            at = end + 1 + (words[end + 1 : end + 2] == ["of"])
        elif end > at and at and words[at - 1] in _SIGNS:
            named.append(str(number))
            at = end
        else:
            named.append(words[at])
            at += 1
    return re.sub(r"(.+) ((?:plus|minus) \d+)$", r"\2 \1", " ".join(named))
