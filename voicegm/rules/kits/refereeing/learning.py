"""What there is to find out: about monsters, the rooms nearby, and from people."""

from voicegm.rules.core.facts import Some, fact
from voicegm.rules.kits.dungeons.dungeon import Direction, Person
from voicegm.rules.kits.dungeons.encounters import foresee
from voicegm.rules.kits.dungeons.looking import tell_bearing
from voicegm.rules.kits.dungeons.state import DungeonScene, delve_of
from voicegm.rules.kits.dungeons.temper import nature_of


def tell_nature(scene: DungeonScene, kind: str) -> None:
    nature = nature_of(scene, kind)
    scene.tell("nature", kind=Some(1, kind), wants=nature.wants, fears=nature.fears)


def tell_beyond(scene: DungeonScene, way: Direction | None, seeing: bool = False) -> None:
    """What can be heard through one exit, or through all. Someone who is `seeing` finds the traps too."""
    delve, quiet = delve_of(scene), []
    for direction in [way] if way else delve.room.exits:
        room = delve.rooms[delve.room.exits[direction].to]
        signs: list[object] = [*foresee(scene, room)]
        signs += [fact("somebody")] * bool(room.person)
        if seeing and room.trap:
            room.trap.found = True
            signs.append(Some(1, room.trap.name))
        if signs:
            scene.tell("beyond", direction=direction, what=signs)
        else:
            quiet.append(direction)
    if quiet:
        scene.tell("quiet_beyond", ways=quiet)


def tell_lie_of_the_land(scene: DungeonScene) -> None:
    if scene.game.delve is None:
        scene.tell("found_nothing")
    elif not tell_bearing(scene):
        tell_beyond(scene, None, seeing=True)


def tell_what_is_known(scene: DungeonScene, person: Person) -> None:
    """Everyone down here has seen what guards the prize."""
    delve = delve_of(scene)
    if guards := foresee(scene, delve.rooms[delve.vault]):
        fears = nature_of(scene, guards[0].noun).fears
        scene.tell("knows_guard", name=person.name, prize=delve.prize, what=guards, fears=fears)
    else:
        scene.tell("knows_no_guard", name=person.name, prize=delve.prize)
