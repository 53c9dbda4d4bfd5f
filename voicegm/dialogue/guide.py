"""What help knows."""

from collections.abc import Mapping
from typing import NamedTuple


class Guide(NamedTuple):
    """What help and the command reference say of one intent."""

    topic: str
    about: str
    examples: list[str]
    moments: list[str]


def examples_for(moment: str, guides: Mapping[str, Guide]) -> list[str]:
    return [guide.examples[0] for guide in guides.values() if moment in guide.moments]
