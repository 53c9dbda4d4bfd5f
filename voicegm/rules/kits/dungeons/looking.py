"""What the party can see, and where it has been."""

from voicegm.rules.core.command import Query
from voicegm.rules.core.creatures import headcount
from voicegm.rules.core.facts import Some
from voicegm.rules.kits.dungeons.dungeon import ENTRANCE, Thing
from voicegm.rules.kits.dungeons.encounters import tell_conditions, unspent
from voicegm.rules.kits.dungeons.state import DungeonScene, GameWithDungeons, delve_of, tell_exits, treasure_carried
from voicegm.rules.kits.dungeons.tables import Detail, Theme


class LookAround(Query[GameWithDungeons]):
    kind = "look_around"

    def play(self, scene: DungeonScene) -> None:
        tell_room(scene)
        if person := delve_of(scene).room.person:
            scene.tell("person_here", name=person.name, role=Some(1, person.role))
        if scene.game.living_monsters:
            scene.tell("monsters_here", what=headcount(scene.game.living_monsters))
            tell_conditions(scene)
        tell_exits(scene)


class Exits(Query[GameWithDungeons]):
    kind = "exits"

    home: bool = False
    """Only the way out is wanted."""

    def play(self, scene: DungeonScene) -> None:
        delve = delve_of(scene)
        if self.home and (route := delve.known_route(ENTRANCE)):
            scene.tell("way_home", rooms=len(route), direction=delve.direction(route[0]))
        else:
            tell_exits(scene)


class Explored(Query[GameWithDungeons]):
    kind = "explored"

    def play(self, scene: DungeonScene) -> None:
        delve = delve_of(scene)
        scene.tell("explored", rooms=[room.name for room in delve.explored], here=delve.room.name)
        if occupied := [room.name for room in delve.explored if room.monsters]:
            scene.tell("monsters_wait", rooms=occupied)
        untried = [room for room in delve.explored if any(not delve.rooms[way.to].seen for way in room.exits.values())]
        scene.tell("untried" if untried else "all_explored", rooms=[room.name for room in untried])


class Untried(Query[GameWithDungeons]):
    kind = "untried"

    def play(self, scene: DungeonScene) -> None:
        delve = delve_of(scene)
        routes = delve.untried_routes()
        if ways := [delve.direction(route[0]) for route in routes if len(route) == 1]:
            scene.tell("untried_here", ways=ways)
        elif routes:
            scene.tell("untried_from", room=delve.rooms[routes[0][-2]].name, direction=delve.direction(routes[0][0]))
        else:
            scene.tell("all_explored")


def tell_room(scene: DungeonScene, familiar: bool = False, walking: bool = False) -> None:
    """On walking in, the detail is only for a room with nothing else to tell."""
    delve = delve_of(scene)
    room, trap = delve.room, delve.room.trap
    scene.tell("back_in" if familiar else "room_entered" if walking else "room", name=room.name, look=room.look)
    if trap and trap.found:
        scene.tell("trap_known", trap=trap.name)
    elif trap or not (familiar or (walking and (room.occupied or room.person or room.things))):
        scene.tell("message", text=trap.sign if trap else room.detail)
    for thing, state in room.changed.items():
        scene.tell("scenery_changed", thing=thing, state=state)
    if things := lying_here(scene):
        scene.tell("things_here", what=[Some(1, thing.name) for thing in things])


def tell_bearing(scene: DungeonScene) -> bool:
    """Point towards the prize. False if it needs no finding."""
    delve = delve_of(scene)
    if lost := not delve.rooms[delve.vault].seen:
        route = delve.routes()[delve.vault]
        scene.tell("bearing", prize=delve.prize, rooms=len(route), direction=delve.direction(route[0]))
    return lost


def change_room(scene: DungeonScene) -> None:
    delve = delve_of(scene)
    details = [*scene.book[Theme][delve.theme].details, *(row.name for row in scene.book[Detail].values())]
    in_use = {room.detail for room in delve.rooms}
    delve.room.detail = unspent(scene, scene.cup.seeded(), [detail for detail in details if detail not in in_use])
    scene.tell("message", text=delve.room.detail)


def lying_here(scene: DungeonScene) -> list[Thing]:
    """The room's own things, and treasure that has just been dropped or whose bearer has died."""
    delve = delve_of(scene)
    kept = treasure_carried(scene)
    return delve.room.things + [thing for thing in delve.haul if thing not in kept]


COMMANDS = (LookAround, Exits, Explored, Untried)
