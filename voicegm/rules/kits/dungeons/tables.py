"""The rows of the tables in `data`, which dungeons are made from."""

from typing import Annotated, Literal

from pydantic import Field

from voicegm.rules.core.book import Entry
from voicegm.rules.kits.magic.powers import Power

Words = Annotated[tuple[str, ...], Field(min_length=1)]


class Theme(Entry):
    TABLE = "themes"

    sites: Words
    prizes: Words
    haunts: Words
    """Monsters that belong here, wherever the bestiary has them."""
    entrances: dict[str, str] = Field(min_length=1)
    vaults: dict[str, str] = Field(min_length=1)
    rooms: dict[str, str] = Field(min_length=8)
    """Each name with what is seen there, to follow "You are in the name, "."""
    details: tuple[str, ...] = Field(min_length=6)


class Chamber(Entry):
    """A room that suits any theme."""

    TABLE = "chambers"


class Detail(Entry):
    TABLE = "details"


class Passage(Entry):
    TABLE = "passages"

    sloped: bool = False


class Trap(Entry):
    TABLE = "traps"

    sign: str
    springs: str
    nature: str | None = None


class Folk(Entry):
    TABLE = "folk"

    wants: str
    why: str


class Oddity(Power):
    TABLE = "oddities"

    once: bool = False
    """Using it uses it up."""


class Nature(Entry):
    """What moves a kind of monster. `also` lists other kinds that are the same."""

    TABLE = "natures"

    wants: Literal["food", "gold", "music", "drink"] = "gold"
    fears: Literal["fire", "light", "noise", "iron", "water", "prayer"] = "fire"
    speaks: bool = True
    fearless: bool = False
    """It never loses its nerve in a fight."""


class Valuable(Entry):
    TABLE = "valuables"


class Pastime(Entry):
    """What monsters are doing when they are found."""

    TABLE = "pastimes"


TABLES = (Theme, Chamber, Detail, Passage, Trap, Folk, Oddity, Nature, Valuable, Pastime)
