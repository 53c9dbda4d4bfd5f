"""The sounds that the network tells apart, and how it reports them."""

from collections.abc import Sequence

_LISTED = "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
PHONES = ("-", *_LISTED.split())
"""The dictionary's, after the blank: no new sound begins."""
BLANK = 0
FRAMES_A_SECOND = 16000 / 384
SHORTEST = 16000 // 8
"""The fewest samples that are worth hearing."""
_TRUST = 0.9
"""The network is surer than it should be of voices that it has not met."""
_BLANK_COST = 1.0
"""In noise, the network would rather say nothing than guess at a soft sound."""
_FLOOR = -12.0
"""No phone is ever ruled out, since people slur and the network errs."""

Sounds = tuple[int, ...]
"""One way to say something, as places in `PHONES`."""
Frame = Sequence[float]
"""The natural logarithm of each phone's chance at one moment."""

_PLACES = {phone: place for place, phone in enumerate(PHONES)}


def sounds(phones: str) -> Sounds:
    """From such as "Z AO R G"."""
    return tuple(_PLACES[phone] for phone in phones.split())


def scored(chances: Sequence[float]) -> list[Frame]:
    """From the network's rows, end to end. In each frame, the likeliest phone scores 0."""
    frames: list[Frame] = []
    for at in range(0, len(chances), len(PHONES)):
        row = [chance * _TRUST for chance in chances[at : at + len(PHONES)]]
        row[BLANK] -= _BLANK_COST
        best = max(row)
        frames.append([max(chance - best, _FLOOR) for chance in row])
    return frames
