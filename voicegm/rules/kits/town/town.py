"""A town, and the jobs on offer there."""

from typing import Any, Literal

from voicegm.rules.core.facts import Fact, fact
from voicegm.rules.core.saved import Saved
from voicegm.rules.kits.dungeons.dungeon import Delve, Person, Room, short_names

Aim = Literal["prize", "help", "clear", "map"]
"""Bring out the prize, bring the person what they want, rid the vault of its guards, or see every room."""


class Job(Saved):
    aim: Aim
    patron: str
    reward: int
    """In the ruleset's money."""

    def goal(self, delve: Delve) -> Fact:
        person = home_of_person(delve)[1]
        return fact(
            f"goal_{self.aim}", prize=delve.prize, vault=delve.rooms[delve.vault].name, name=person.name,
            wants=person.wants,
        )  # fmt: skip

    def done(self, delve: Delve, treasure: list[str]) -> bool:
        vault = delve.rooms[delve.vault]
        return {
            "prize": delve.prize in treasure,
            "help": home_of_person(delve)[1].helped,
            "clear": vault.seen and not vault.occupied,
            "map": len(delve.explored) == len(delve.rooms),
        }[self.aim]


class Offer(Saved):
    """A job with its dungeon, which is dug beforehand so that rumours of it are true."""

    job: Job
    delve: Delve
    rumours_heard: int = 0

    @property
    def begun(self) -> bool:
        return bool(self.delve.explored)

    @property
    def names(self) -> list[str]:
        site = self.delve.name.lower().removeprefix("the ")
        sought = {"prize": self.delve.prize, "help": home_of_person(self.delve)[1].name.lower()}.get(self.job.aim)
        names = [said for name in (site, self.job.patron, sought) if name for said in short_names(name)]
        return [*names, *(["map", "mapping"] if self.job.aim == "map" else [])]


class Town(Saved):
    offers: list[Offer]
    rarities: dict[str, int] = {}
    """For sale on this visit only, with their prices."""
    wares: list[str] = []
    rested: bool = False
    bargain: bool | None = None
    """None until the party has haggled."""

    def view(self) -> dict[str, Any]:
        return {"jobs": [offer.delve.name for offer in self.offers]}


def home_of_person(delve: Delve) -> tuple[Room, Person]:
    return next((room, room.person) for room in delve.rooms if room.person)
