"""The rows of the tables in `data`, which towns are made from."""

from pydantic import Field

from voicegm.rules.core.book import Entry


class TownName(Entry):
    TABLE = "towns"


class Patron(Entry):
    TABLE = "patrons"


class Ware(Entry):
    """For rules that have no prices of their own."""

    TABLE = "wares"

    gold: int = Field(ge=1)


TABLES = (TownName, Patron, Ware)
