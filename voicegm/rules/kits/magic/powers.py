"""What a spell or an odd item does, as data."""

from typing import Literal

from voicegm.rules.core.book import Entry

Effect = Literal[
    "hurt", "asleep", "distracted", "fooled", "frightened", "held", "won over",
    "blocked", "slipped past", "opened", "learned", "healed", "emboldened", "lit",
]  # fmt: skip
ON_MONSTERS: tuple[Effect, ...] = ("hurt", "asleep", "distracted", "fooled", "frightened", "held", "won over")


class Power(Entry):
    effect: Effect | None = None
    area: bool = False
    """It falls on every monster in the room."""
    nature: str | None = None
    """Of its damage, such as "fire"."""
