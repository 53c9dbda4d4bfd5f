"""A dungeon, and how far the party has got in it."""

from collections.abc import Callable
from typing import Any, Literal

from voicegm.rules.core.saved import Saved

Direction = Literal["north", "east", "south", "west"]
Slope = Literal["up", "down"]
Lair = Literal["pack", "guard"]
ENTRANCE = 0


class Exit(Saved):
    mark: str
    to: int
    slope: Slope | None = None
    barred: bool = False
    """Monsters can't come this way."""


class Thing(Saved):
    name: str
    worth: int = 0


class RoomTrap(Saved):
    name: str
    sign: str
    springs: str
    nature: str | None = None
    found: bool = False


class Person(Saved):
    name: str
    role: str
    wants: str
    why: str
    gift: str
    helped: bool = False
    offended: bool = False
    robbed: bool = False
    friendly: bool = False
    tied: bool = False


class Room(Saved):
    name: str
    look: str
    detail: str
    exits: dict[Direction, Exit] = {}
    things: list[Thing] = []
    hidden: list[Thing] = []
    trap: RoomTrap | None = None
    person: Person | None = None
    lair: Lair | None = None
    """Its monsters are chosen when they are met, to suit the party as it is then."""
    monsters: list[dict[str, Any]] = []
    """Those that the party left here, as the tracker had them."""
    hostile: bool = False
    seen: bool = False
    revisited: bool = False
    searched: bool = False
    foreseen: tuple[str, int] | None = None
    """The kind and number of its lair, once someone has learned them."""
    unnoticed: bool = False
    """The party is here, and the monsters don't know where."""
    changed: dict[str, str] = {}
    """What has become of pieces of its scenery."""

    @property
    def occupied(self) -> bool:
        return bool(self.lair or self.monsters)


class Delve(Saved):
    name: str
    theme: str
    prize: str
    vault: int
    """The room that the prize was put in."""
    rooms: list[Room]
    at: int = ENTRANCE
    trail: list[int] = []
    """The rooms that "go back" retraces, the latest last."""
    haul: list[Thing] = []
    """Treasure taken. It counts only while someone alive carries it."""
    already_dead: list[str] = []
    coached: bool = False
    """Whether the table has been told how to deal with monsters."""
    spent: list[str] = []
    """The kinds of monster and the descriptions that have come up, so that none does twice."""
    lit: bool = False
    """Someone holds a flame."""
    tended: list[str] = []
    """Whose wounds have been dressed."""

    @property
    def room(self) -> Room:
        return self.rooms[self.at]

    @property
    def explored(self) -> list[Room]:
        return [room for room in self.rooms if room.seen]

    def routes(self, through: Callable[[Room], bool] = lambda room: True) -> dict[int, list[int]]:
        return routes(self.rooms, self.at, through)

    def known_route(self, goal: int) -> list[int]:
        """Over explored ground, and round any monsters if there is a way round."""
        safe = self.routes(lambda room: room.seen and not room.occupied)
        return safe[goal] if goal in safe else self.routes(lambda room: room.seen)[goal]

    def untried_routes(self) -> list[list[int]]:
        """To each unseen room beside a seen one, nearest first."""
        return [route for at, route in self.routes(lambda room: room.seen).items() if not self.rooms[at].seen]

    def direction(self, neighbour: int) -> Direction:
        return next(direction for direction, way in self.room.exits.items() if way.to == neighbour)

    def view(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "room": self.room.name,
            "exits": {direction: way.mark for direction, way in self.room.exits.items()},
            "things": [thing.name for thing in self.room.things],
            "explored": sorted(room.name for room in self.explored),
        }


def routes(rooms: list[Room], start: int, through: Callable[[Room], bool] = lambda room: True) -> dict[int, list[int]]:
    """The rooms entered on the shortest way to each room, nearest first."""
    found: dict[int, list[int]] = {start: []}
    waiting = [start]
    for at in waiting:
        for way in rooms[at].exits.values() if at == start or through(rooms[at]) else ():
            if way.to not in found:
                found[way.to] = [*found[at], way.to]
                waiting.append(way.to)
    return found


def short_names(name: str) -> list[str]:
    """A jade idol is also "the idol"."""
    return list(dict.fromkeys([name, name.partition(" of ")[0].rpartition(" ")[2]]))
