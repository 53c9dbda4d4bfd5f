"""Other dice tools' ways of asking for one roll several times, put into the grammar's words."""

import re

from voicegm.language.numbers import VALUES

_COUNT = rf"\b([0-9]{{1,5}}|{'|'.join(VALUES)})"
_DICE_NEXT = r"(?=(?:\w+ )?[({]*[0-9]*d[ 0-9%])"
_FORMS = (
    (r"^(?:[/!.]r(?:oll)? |roll )?repeat ?\((.+), ?([0-9]+) ?\)$", r"\2 sets of \1"),
    (r"^(?:[/!.]r(?:r|oll)?|roll) ([0-9]+) (?=[0-9]+d[0-9])|^[/!.]rr ([0-9]+) ", r"\1\2 sets of "),
    (rf"(?<!\bd ){_COUNT} ?(?:[x×#]|times )\s?{_DICE_NEXT}", r"\1 sets of "),
    (r"(?<=[0-9a-z]) ([0-9]+) ?[x×]$", r", \1 times"),
    # "3d6 x 10" multiplies, but nobody multiplies a check or an ability score.
    (
        r"((?:d ?20|d twenty|d[0-9]+ ?[kd][hl]?[0-9]|lowest|highest)(?: ?[-+] ?[0-9]+)?) ?[x×] ?([0-9]+)$",
        r"\1, \2 times",
    ),
)
_MAY_REPEAT = re.compile(r"[x×#]|times|repeat|[0-9] [0-9]+d|rr ", re.IGNORECASE)


def as_sets(line: str) -> str:
    """Turns "6x 4d6kh3" into "6 sets of 4d6kh3". A "*" always multiplies."""
    for pattern, replacement in _FORMS if _MAY_REPEAT.search(line) else ():
        line = re.sub(pattern, replacement, line, flags=re.IGNORECASE)
    return line
