"""The explored rooms of a dungeon, each at its place on the grid that it was dug on."""

from typing import Any

from voicegm.rules.kits.dungeons.digging import STEPS
from voicegm.rules.kits.dungeons.dungeon import ENTRANCE, Delve


def floor_plan(delve: Delve) -> dict[str, Any]:
    """Nothing of an unexplored room is in it, but for the ways that lead there."""
    places, rooms = {ENTRANCE: (0, 0)}, []
    for at in (waiting := [ENTRANCE]):
        room, (east, north) = delve.rooms[at], places[at]
        exits = []
        for direction, way in room.exits.items():
            beyond = delve.rooms[way.to]
            exits.append({"direction": direction, "mark": way.mark, "to": beyond.name if beyond.seen else None})
            if beyond.seen and way.to not in places:
                places[way.to] = east + STEPS[direction][0], north + STEPS[direction][1]
                waiting.append(way.to)
        flags = {"here": at == delve.at, "entrance": at == ENTRANCE, "monsters": bool(room.monsters)}
        rooms.append({"name": room.name, "east": east, "north": north, "exits": exits, **flags})
    return {"name": delve.name, "rooms": rooms}
