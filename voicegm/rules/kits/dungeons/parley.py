"""Talking to whoever is here, and giving them what they want."""

from voicegm.rules.core.command import Command
from voicegm.rules.core.facts import Refusal, Some
from voicegm.rules.kits.dungeons.dungeon import Person, Thing, short_names
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.encounters import close_fight, monsters_are_hostile
from voicegm.rules.kits.dungeons.looking import tell_bearing
from voicegm.rules.kits.dungeons.state import (
    Delver,
    DungeonScene,
    GameWithDungeons,
    delve_of,
    treasure_carried,
    who_acts,
)
from voicegm.rules.kits.dungeons.temper import nature_of


class Talk(Command[GameWithDungeons]):
    kind = "talk"

    person: bool = False
    """The person was named, so any monsters are not meant."""

    def play(self, scene: DungeonScene) -> None:
        person = _listener(scene, self.person)
        if person is None and scene.game.unrefereed:
            monster = scene.game.living_monsters[0]
            nature = nature_of(scene, monster.name)
            scene.tell("monster_asks" if nature.speaks else "monster_craves", who=monster, wants=nature.wants)
        elif person is None:
            scene.tell("past_talking" if monsters_are_hostile(scene) else "monsters_terms")
        elif person.helped:
            scene.tell("person_content", name=person.name)
            tell_bearing(scene)
        else:
            _tell_want(scene, person)
            rooms = [room for room in delve_of(scene).rooms if Thing(name=person.wants) in room.things]
            if rooms:
                scene.tell("want_lies", name=person.name, room=rooms[0].name)


class Offer(Command[GameWithDungeons]):
    """With nothing named: what the person wants, or for monsters the cheapest treasure."""

    kind = "offer"

    thing: str | None = None
    person: bool = False

    def play(self, scene: DungeonScene) -> None:
        person = _listener(scene, self.person)
        close_fight(scene)
        who_acts(scene, ())
        if person:
            self._help(scene, person)
        else:
            self._bribe(scene)

    def _help(self, scene: DungeonScene, person: Person) -> None:
        if person.helped:
            raise Refusal("wants_nothing", name=person.name)
        if self.thing and self.thing not in short_names(person.wants):
            raise Refusal("wants_something_else", name=person.name, wants=person.wants)
        _holder(scene, person.wants).put_down(scene, person.wants)
        person.helped = True
        person.offended = False
        if person.robbed:
            scene.tell("person_content", name=person.name)
        else:
            scene.game.room.things.append(Thing(name=person.gift))
            scene.tell("person_helped", name=person.name, gift=Some(1, person.gift))
        warn_of_traps(scene, person)
        tell_bearing(scene)

    def _bribe(self, scene: DungeonScene) -> None:
        if monsters_are_hostile(scene):
            scene.forbid("too_late_for_gifts")
        delve, treasure = delve_of(scene), treasure_carried(scene)
        fitting = [
            one for one in treasure if (self.thing in short_names(one.name) if self.thing else one.name != delve.prize)
        ]
        if not fitting:
            raise Refusal("no_such_bribe" if treasure else "no_bribe_yet", things=[one.name for one in treasure])
        gift = min(fitting, key=lambda thing: thing.worth)
        _holder(scene, gift.name).put_down(scene, gift.name)
        delve.haul.remove(gift)
        scene.tell("bribed", what=gift.name, who=scene.game.living_monsters)
        for monster in scene.game.living_monsters:
            scene.game.remove(monster)


def warn_of_traps(scene: DungeonScene, person: Person) -> None:
    if trapped := [room for room in delve_of(scene).rooms if room.trap and not room.trap.found]:
        scene.tell("person_warns", name=person.name, rooms=[room.name for room in trapped])
    for room in trapped:
        assert room.trap
        room.trap.found = True


def greet(scene: DungeonScene, first_time: bool) -> None:
    """A friendly person says at once what they want; a wary one has to be asked."""
    person = delve_of(scene).room.person
    if person is None:
        return
    scene.tell("person_here", name=person.name, role=Some(1, person.role))
    if first_time and dungeon_rules(scene).hostile(people=True):
        scene.tell("try_talking", name=person.name)
    elif first_time:
        _tell_want(scene, person)
    elif not person.helped:
        _prompt(scene, person)


def _tell_want(scene: DungeonScene, person: Person) -> None:
    scene.tell("person_wants", name=person.name, what=Some(1, person.wants), why=person.why)
    _prompt(scene, person)


def _prompt(scene: DungeonScene, person: Person) -> None:
    if any(character.carried(person.wants) for character in scene.game.living_party):
        scene.tell("try_giving", name=person.name, what=person.wants)


def _listener(scene: DungeonScene, named: bool) -> Person | None:
    """None for the monsters."""
    person = (scene.game.room if scene.game.unrefereed else delve_of(scene).room).person
    if scene.game.living_monsters and not named:
        return None
    if person is None:
        raise Refusal("nobody_to_listen")
    return person


def _holder(scene: DungeonScene, item: str) -> Delver:
    holders = [character for character in scene.game.living_party if character.carried(item)]
    if not holders:
        raise Refusal("nobody_has_it", item=item)
    return holders[0]


COMMANDS = (Talk, Offer)
