"""The start of a delve, and its end."""

from typing import Self

from typing_extensions import TypeVar

from voicegm.rules.core.command import Command
from voicegm.rules.core.facts import fact
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons.digging import Shuffler, dig
from voicegm.rules.kits.dungeons.dungeon import ENTRANCE
from voicegm.rules.kits.dungeons.dungeon_rules import Exploration, dungeon_rules
from voicegm.rules.kits.dungeons.encounters import (
    add_wanderers,
    close_fight,
    leave_behind,
    may_wander,
    monsters_are_hostile,
    reveal_monsters,
)
from voicegm.rules.kits.dungeons.looking import tell_room
from voicegm.rules.kits.dungeons.moving import depart
from voicegm.rules.kits.dungeons.state import (
    DungeonScene,
    GameWithDungeons,
    delve_of,
    standing,
    tell_exits,
    treasure_carried,
)
from voicegm.rules.kits.dungeons.tables import Theme

G = TypeVar("G", bound=GameWithDungeons, default=GameWithDungeons, contravariant=True)


class NewDungeon(Command[GameWithDungeons]):
    kind = "new_dungeon"

    def play(self, scene: DungeonScene) -> None:
        game, rules = scene.game, dungeon_rules(scene)
        close_fight(scene)
        if game.delve:
            scene.tell("abandoned", name=game.delve.name)
            leave_behind(scene)
        taken = {name for character in game.party for name in (character.key, *character.inventory)}
        delve = game.delve = dig(Shuffler(scene.book, scene.cup.seeded(), game.dealt_lately, taken), rules.GOLD)
        delve.already_dead = [character.key for character in game.party if character.dead]
        delve.room.seen = True
        scene.tell("new_dungeon", name=delve.name, about=scene.book[Theme][delve.theme].about, prize=delve.prize)
        tell_room(scene)
        tell_exits(scene)
        rules.enter()
        scene.tell("how_to_delve" if game.living_party else "party_needed", direction=next(iter(delve.room.exits)))


class LeaveDungeon(Exploration[G]):
    """All the way out in one command: whatever is met gets a blow at the party as it runs by."""

    kind = "leave_dungeon"

    guided: bool = False
    """Only a generated dungeon is meant."""

    def settled(self, scene: Scene[G]) -> Self:
        if self.guided:
            delve_of(scene)
        return self.but(guided=False)

    def play(self, scene: Scene[G]) -> None:
        delve = delve_of(scene)
        route = delve.known_route(ENTRANCE)
        depart(scene, onward=bool(route) and route[:1] != delve.trail[-1:], to=next(iter(route), None))
        if standing(scene):
            self._run(scene, route)
        if scene.game.fight:  # The party fell with monsters at its heels.
            leave_behind(scene)
        _sum_up(scene)
        scene.game.delve = None

    def _run(self, scene: DungeonScene, route: list[int]) -> None:
        delve = delve_of(scene)
        if route:
            scene.tell("heading_out", rooms=[delve.rooms[at].name for at in route])
        for delve.at, to in zip(route, [*route[1:], None], strict=False):
            if scene.game.living_monsters:
                scene.tell("chased_into", room=delve.room.name)
            if standing(scene) and (scene.game.living_monsters or (delve.room.hostile and reveal_monsters(scene))):
                depart(scene, onward=True, to=to)
        if not standing(scene):
            return
        for room in delve.rooms:  # Their monsters will never be met now, so those kinds are free to wander.
            room.lair = None
        met = dungeon_rules(scene).way_out(len(route))
        if not met:
            scene.tell("way_clear")
        for _ in range(met):
            if not may_wander(scene):
                scene.tell("passes_by")
            elif standing(scene):
                add_wanderers(scene)
                if not monsters_are_hostile(scene):
                    scene.tell("slip_by")
                depart(scene, onward=True)


def _sum_up(scene: DungeonScene) -> None:
    game, delve = scene.game, delve_of(scene)
    survivors = game.living_party if standing(scene) else []
    treasure = treasure_carried(scene) if survivors else []
    seen = len(delve.explored)
    rooms = fact("all_rooms" if seen == len(delve.rooms) else "some_rooms", seen=seen, rooms=len(delve.rooms))
    if game.party and not survivors:
        scene.tell("nobody_came_out", name=delve.name, rooms=rooms)
    else:
        scene.tell("came_out", name=delve.name, rooms=rooms)
        if survivors:
            scene.tell("came_out_alive", who=survivors)
        if lost := [one for one in game.party if one.dead and one.key not in delve.already_dead]:
            scene.tell("lost_below", who=lost)
        gold = sum(thing.worth for thing in treasure)
        scene.tell("hauled" if gold else "hauled_nothing", what=[thing.name for thing in treasure], gold=gold)
        if all(thing.name != delve.prize for thing in treasure):
            scene.tell("prize_missed", prize=delve.prize)
    dungeon_rules(scene).come_out(treasure)


COMMANDS = (NewDungeon, LeaveDungeon[GameWithDungeons])
