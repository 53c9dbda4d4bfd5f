"""A game with a town to come back to."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Self

from voicegm.rules.core.book import Book
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.game import WordLists
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons.state import C, GameWithDungeons, M
from voicegm.rules.kits.town.town import Job, Town
from voicegm.word_forms import plural

UNNAMED = ""


class GameWithTown(GameWithDungeons[C, M]):
    town: Town | None = None
    """Only while the party is there."""
    home: str | None = None
    """The town's name."""
    job: Job | None = None
    jobs_taken: int = 0
    mustering: bool = False
    """Whether the table is being led through making a party."""
    awaited: list[str] = []
    """The names of the players whose characters are still to be made."""
    gold: int = 0
    """The party's purse, for rules with no money of their own."""
    unsold: dict[str, int] = {}
    """The worth of treasure brought home."""
    levels_due: dict[str, int] = {}
    """By character: earned by jobs, and not yet taken."""

    @property
    def moment(self) -> str:
        moment = super().moment
        return moment if moment != "explore" or not self.town else "start" if self.mustering else "town"

    @property
    def earners(self) -> list[C]:
        """Those with a level to take."""
        return [one for one in self.living_party if self.levels_due.get(one.key)]

    def leave_town(self) -> None:
        self.town, self.job, self.mustering, self.awaited = None, None, False, []

    def note_renaming(self, old: str, new: str) -> None:
        super().note_renaming(old, new)
        self.levels_due = {new if key == old else key: due for key, due in self.levels_due.items()}

    def note_arrival(self, key: str) -> None:
        super().note_arrival(key)
        self.levels_due.pop(key, None)

    def tell_recap(self, scene: Scene[Self]) -> None:
        if self.job and self.delve:
            scene.tell("job_so_far", patron=self.job.patron, goal=self.job.goal(self.delve))
        elif self.town:
            scene.tell("in_town", town=self.home)
        rest = replace(scene)
        super().tell_recap(rest)
        scene.tell_all(told for told in rest.facts if not (self.job and told.key == "prize_sought"))
        if self.town and self.earners:
            scene.tell("may_level", who=self.earners)
        if self.town:
            scene.tell("muster_advice" if self.mustering or not self.living_party else "town_advice")

    def faults(self, book: Book) -> Iterator[str]:
        yield from super().faults(book)
        offered = [offer.delve for offer in self.town.offers] if self.town else []
        for delve in offered:
            yield from type(self)(delve=delve).faults(book)
        for delve in offered + ([self.delve] if self.job and self.delve else []):
            if not any(room.person for room in delve.rooms):
                yield "unsound_town"
        if min((self.gold, *self.unsold.values(), *self.levels_due.values())) < 0 or (self.town and not offered):
            yield "unsound_town"

    def view(self) -> dict[str, Any]:
        own = {
            "town": self.town and {"name": self.home, **self.town.view()},
            "job": self.job and self.job.model_dump(),
            "gold": self.gold,
        }
        return super().view() | {name: value for name, value in own.items() if value}


TownScene = Scene[GameWithTown]


def town_of(scene: TownScene) -> Town:
    if scene.game.town is None:
        raise Refusal("town_is_far" if scene.game.delve else "no_town")
    return scene.game.town


def word_lists(game: GameWithTown) -> WordLists:
    town = game.town
    wares = [*town.wares, *town.rarities] if town else []
    return {
        "job_name": [name for offer in town.offers for name in offer.names] if town else [],
        "for_sale": [(form, name) for name in wares for form in (name, plural(name))],
    }
