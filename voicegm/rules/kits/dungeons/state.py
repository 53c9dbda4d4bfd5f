"""A game with a dungeon in it."""

from collections.abc import Iterator
from typing import Any, Self

from typing_extensions import TypeVar

from voicegm.rules.core.book import Book
from voicegm.rules.core.facts import Fact, Refusal, Some, fact
from voicegm.rules.core.game import WordLists
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons.dungeon import ENTRANCE, Delve, Direction, Exit, Room, Thing, short_names
from voicegm.rules.kits.dungeons.tables import Theme
from voicegm.rules.kits.fights.state import GameWithFights, MonsterWithAttacks
from voicegm.rules.kits.health.state import CharacterWithHealth
from voicegm.rules.kits.inventory.state import CharacterWithGear


class Delver(CharacterWithGear, CharacterWithHealth):
    """A character who can take treasure and blows."""


C = TypeVar("C", bound=Delver, default=Delver, covariant=True)
M = TypeVar("M", bound=MonsterWithAttacks, default=MonsterWithAttacks, covariant=True)


class GameWithDungeons(GameWithFights[C, M]):
    delve: Delve | None = None
    dealt_lately: list[str] = []
    """Table rows that the latest dungeons used, so that the next is unlike them."""
    referee: bool | None = None
    """Whether the table has its own. Until it says, only a generated dungeon has none."""
    open_ground: Room = Room(name="", look="", detail="")
    """Stands for the room when there is no dungeon."""

    @property
    def unrefereed(self) -> bool:
        return self.delve is not None if self.referee is None else not self.referee

    @property
    def room(self) -> Room:
        return self.delve.room if self.delve else self.open_ground

    @property
    def moment(self) -> str:
        moment = super().moment
        return "delve" if moment == "explore" and self.delve else moment

    @property
    def situations(self) -> set[str]:
        if not (self.delve and self.unrefereed):
            return super().situations
        company = "monsters" if self.living_monsters else "person" if self.room.person else "alone"
        return {"dungeon", company}

    def tell_recap(self, scene: Scene[Self]) -> None:
        if self.delve:
            _tell_delve(scene, self.delve)
        super().tell_recap(scene)
        if self.delve and not self.living_monsters:
            tell_exits(scene)

    def faults(self, book: Book) -> Iterator[str]:
        yield from super().faults(book)
        if not (delve := self.delve):
            return
        ways = [way.to for room in delve.rooms for way in room.exits.values()]
        if not {delve.at, delve.vault, *delve.trail, *ways} <= set(range(len(delve.rooms))):
            yield "unsound_exits"
        if delve.theme not in book[Theme]:
            yield "unsound_theme"
        for room in delve.rooms:
            if room.monsters:
                yield from self.model_validate({"monsters": room.monsters}).faults(book)

    def view(self) -> dict[str, Any]:
        view = super().view()
        return {"creatures": view["creatures"], "delve": self.delve.view(), **view} if self.delve else view


DungeonScene = Scene[GameWithDungeons]


def delve_of(scene: DungeonScene) -> Delve:
    delve = scene.game.delve
    if delve is None:
        raise Refusal("no_dungeon")
    return delve


def standing(scene: DungeonScene) -> list[Delver]:
    return [character for character in scene.game.party if character.standing]


def who_acts(scene: DungeonScene, named: tuple[str, ...]) -> Delver:
    """The first of those named who can act, or else the healthiest in the party, a sleeper last."""
    if named:
        return scene.game.able(scene, named)[0]
    if not standing(scene):
        raise Refusal("nobody_on_their_feet" if scene.game.party else "nobody_to_delve")
    return max(standing(scene), key=lambda character: (not character.helpless, character.health))


def word_lists(game: GameWithDungeons) -> WordLists:
    """What can be named just now. Treasure taken stays on the list, as it may have been dropped."""
    names: dict[str, list[str]] = {
        key: [] for key in ("exit_mark", "in_sight", "known_room", "person_here", "person_wish", "the_person")
    }
    names["gear_name"] = [item for one in game.living_party for item in one.inventory]
    if delve := game.delve:
        room = delve.room
        names["exit_mark"] = [way.mark for way in room.exits.values()]
        names["in_sight"] = [thing.name for thing in room.things + delve.haul]
        names["known_room"] = [seen.name for seen in delve.explored]
        if person := room.person:
            names |= {"person_here": [person.name, person.role], "person_wish": [person.wants]}
            names["the_person"] = [person.name, *(("he", "she") if "person" in game.situations else ())]
    return {key: [said for name in listed for said in short_names(name)] for key, listed in names.items()}


def treasure_carried(scene: DungeonScene) -> list[Thing]:
    party = scene.game.living_party
    return [thing for thing in delve_of(scene).haul if any(one.carried(thing.name) for one in party)]


def tell_exits(scene: DungeonScene, came_from: int | None = None) -> None:
    delve = delve_of(scene)
    ways = [
        fact("way_back", direction=direction) if way.to == came_from else _exit(delve, direction, way)
        for direction, way in delve.room.exits.items()
    ]
    scene.tell("exits", ways=ways)
    if barred := [way.mark for way in delve.room.exits.values() if way.barred]:
        scene.tell("ways_barred", marks=barred)
    if delve.at == ENTRANCE:
        scene.tell("way_out_here")


def tell_ways_on(scene: DungeonScene, came_from: int) -> None:
    """Shorter than the exits, for a party that has just walked in."""
    delve = delve_of(scene)
    onward = [direction for direction, way in delve.room.exits.items() if way.to != came_from]
    if onward:
        scene.tell("ways_on", ways=onward)
    elif delve.at != ENTRANCE:
        scene.tell("dead_end")
    if delve.at == ENTRANCE:
        scene.tell("way_out_here")


def _exit(delve: Delve, direction: Direction, way: Exit) -> Fact:
    mark = fact("sloping" if way.slope else "on_the_level", mark=Some(1, way.mark), slope=way.slope)
    beyond = delve.rooms[way.to]
    return fact("way_to" if beyond.seen else "way_untried", direction=direction, mark=mark, room=beyond.name)


def _tell_delve(scene: DungeonScene, delve: Delve) -> None:
    scene.tell("delve_so_far", name=delve.name, room=delve.room.name, rooms=len(delve.explored))
    treasure = [thing.name for thing in treasure_carried(scene)]
    if treasure:
        scene.tell("treasure_so_far", what=treasure)
    if delve.prize not in treasure:
        scene.tell("prize_sought", prize=delve.prize)
    for room in delve.explored:
        if room.person and not room.person.helped:
            scene.tell("person_waits", name=room.person.name, room=room.name, what=Some(1, room.person.wants))
