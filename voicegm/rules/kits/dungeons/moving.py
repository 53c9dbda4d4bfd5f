"""From room to room."""

from typing import Self

from pydantic import Field

from voicegm.rules.core.command import Ask, Noun
from voicegm.rules.core.creatures import headcount
from voicegm.rules.core.facts import PARAGRAPH, Refusal, fact
from voicegm.rules.kits.dungeons.chase import bring_pursuers, is_followed
from voicegm.rules.kits.dungeons.digging import STEPS
from voicegm.rules.kits.dungeons.dungeon import ENTRANCE, Direction, Slope, short_names
from voicegm.rules.kits.dungeons.dungeon_rules import Exploration, dungeon_rules
from voicegm.rules.kits.dungeons.encounters import (
    advise,
    close_fight,
    free_attacks,
    leave_behind,
    monsters_are_hostile,
    reveal_monsters,
)
from voicegm.rules.kits.dungeons.finds import put_back
from voicegm.rules.kits.dungeons.looking import tell_room
from voicegm.rules.kits.dungeons.parley import greet
from voicegm.rules.kits.dungeons.state import DungeonScene, delve_of, standing, tell_ways_on, treasure_carried
from voicegm.rules.kits.dungeons.traps import spot_trap, trigger_trap

LONGEST_TRAIL = 100


class Go(Exploration):
    """Whatever was said of the exit must fit it. With nothing said, it is any but the one just come through."""

    kind = "go"

    direction: Direction | None = None
    mark: str | None = None
    slope: Slope | None = None
    careful: bool = False
    untried: bool = False
    """Towards the nearest room that has not been seen."""
    turn: int | None = None
    """Quarter turns to the right from the way that the party is facing, which at the entrance is north."""
    meant: bool = Field(False, exclude=True)
    """The table has said that "keep going" is about leaving a fight, and not about fighting it."""

    def settled(self, scene: DungeonScene) -> Self:
        delve = delve_of(scene)
        if self.untried:
            if not (routes := delve.untried_routes()):
                raise Refusal("all_explored")
            return self.but(direction=delve.direction(routes[0][0]), untried=False)
        if self.turn is not None:
            back: Direction = delve.direction(delve.trail[-1]) if delve.trail else "south"
            compass = list(STEPS)
            direction = compass[(compass.index(back) + 2 + self.turn) % len(compass)]
            mark = None if self.mark in ("door", "passage", "tunnel") else self.mark
            return self.but(direction=direction, turn=None, mark=mark).settled(scene)
        exits = delve.room.exits
        fitting = [
            direction
            for direction, way in exits.items()
            if self.direction in (None, direction)
            and self.mark in (None, *short_names(way.mark))
            and (self.slope in (None, way.slope) or (self.mark and not way.slope))
        ]
        if not (self.direction or self.mark or self.slope):
            if scene.game.unrefereed and scene.game.fight and scene.game.living_monsters and not self.meant:
                raise Ask("run_on_from_fight", "meant", "yes")
            fitting = [direction for direction in fitting if [exits[direction].to] != delve.trail[-1:]]
        if not fitting:
            said = [word for word in (self.slope, self.direction) if word]
            wanted = [self.mark or fact("a_way" if said else "a_way_on"), *said]
            raise Refusal("no_such_exit", wanted=wanted, ways=list(exits))
        if len(fitting) > 1:
            answers = {said: way for way in fitting for said in (way, Noun(exits[way].mark))}
            raise Ask("which_way", "direction", answers, ways=fitting)
        return self.but(direction=fitting[0], mark=None, slope=None)

    def play(self, scene: DungeonScene) -> None:
        assert self.direction
        delve = delve_of(scene)
        start, goal = delve.at, delve.room.exits[self.direction].to
        if self.careful:
            spot_trap(scene)
        _walk(scene, goal, onward=[goal] != delve.trail[-1:])
        delve.trail = [*delve.trail, start][-LONGEST_TRAIL:]
        if self.careful:
            spot_trap(scene)
            dungeon_rules(scene).spend_time()


class GoBack(Exploration):
    kind = "go_back"

    def play(self, scene: DungeonScene) -> None:
        if scene.game.living_monsters and not scene.game.delve:
            raise Refusal("fleeing_is_for_the_table")
        trail = delve_of(scene).trail
        if not trail:
            raise Refusal("nowhere_back")
        _walk(scene, trail.pop(), onward=False)


class GoTo(Exploration):
    """Over explored ground in one move, as far as the first monsters."""

    kind = "go_to"

    room: str | None = None
    """None is the entrance."""

    def settled(self, scene: DungeonScene) -> Self:
        delve = delve_of(scene)
        said = self.room or delve.rooms[ENTRANCE].name
        names = [room.name for room in delve.explored if said in short_names(room.name)]
        if not names:
            raise Refusal("room_not_found", said=said)
        if len(names) > 1 and said not in names:
            raise Ask("which_thing", "room", {Noun(name): name for name in names}, things=names)
        return self.but(room=said if said in names else names[0])

    def play(self, scene: DungeonScene) -> None:
        delve = delve_of(scene)
        route = delve.known_route([room.name for room in delve.rooms].index(str(self.room)))
        if not route:
            raise Refusal("in_room_already", room=self.room)
        stop = next((step for step, at in enumerate(route) if delve.rooms[at].occupied), len(route) - 1)
        stop = 0 if scene.game.unrefereed and scene.game.fight and scene.game.living_monsters else stop
        passed = [delve.at, *route[:stop]]
        _walk(scene, route[stop], onward=route[:1] != delve.trail[-1:])
        delve.trail = (delve.trail + passed)[-LONGEST_TRAIL:]


def depart(scene: DungeonScene, onward: bool, to: int | None = None) -> bool:
    """Backing out of a room is safe until blows are struck; crossing it is not. True if monsters follow."""
    close_fight(scene)
    followed = scene.game.unrefereed and is_followed(scene, onward, to)
    if not scene.game.unrefereed and monsters_are_hostile(scene) and (onward or scene.game.fight) and standing(scene):
        scene.tell("running")
        free_attacks(scene, fleeing=True)
    if onward:
        trigger_trap(scene)
    (bring_pursuers if followed else leave_behind)(scene)
    kept = treasure_carried(scene)
    lost = [thing.name for thing in delve_of(scene).haul if thing not in kept]
    if lost and scene.game.living_party:
        scene.tell("treasure_left", what=lost, room=delve_of(scene).room.name)
    put_back(scene)
    return followed


def _walk(scene: DungeonScene, goal: int, onward: bool) -> None:
    delve = delve_of(scene)
    creeping = delve.room.unnoticed and not scene.game.living_monsters
    followed = depart(scene, onward, goal)
    creeping = creeping and delve.rooms[goal].occupied
    if scene.game.party and not standing(scene):
        scene.tell("only_looking")
    start, delve.at = delve.at, goal
    delve.room.unnoticed = creeping
    familiar, delve.room.seen = delve.room.seen, True
    delve.room.revisited = familiar
    tell_room(scene, familiar, walking=True)
    greet(scene, first_time=not familiar)
    if followed:
        delve.room.hostile = True
        scene.tell("pursued", what=headcount(scene.game.monsters))
    else:
        dungeon_rules(scene).move(backtracking=familiar)
    if reveal_monsters(scene):
        advise(scene)
    if creeping:
        scene.tell("unnoticed")
    tell_ways_on(scene, came_from=start)
    scene.tell(PARAGRAPH)


COMMANDS = (Go, GoBack, GoTo)
