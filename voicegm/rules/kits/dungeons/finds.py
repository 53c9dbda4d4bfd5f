"""Searching, and what there is to take."""

from typing import Self, cast

from voicegm.rules.core.command import Allies, Ask, Noun, Query
from voicegm.rules.core.facts import Refusal, Some
from voicegm.rules.core.scene import net_edge
from voicegm.rules.kits.dungeons.dungeon import Thing, short_names
from voicegm.rules.kits.dungeons.dungeon_rules import Exploration, dungeon_rules
from voicegm.rules.kits.dungeons.encounters import close_fight, free_attacks, monsters_are_hostile
from voicegm.rules.kits.dungeons.looking import lying_here
from voicegm.rules.kits.dungeons.state import (
    Delver,
    DungeonScene,
    GameWithDungeons,
    delve_of,
    standing,
    treasure_carried,
    who_acts,
)
from voicegm.rules.kits.dungeons.tables import Oddity
from voicegm.rules.kits.dungeons.temper import FOOLED, boldness, is_alert, is_guarding, provoke, watchers
from voicegm.rules.kits.dungeons.traps import spot_trap, trigger_trap
from voicegm.rules.kits.inventory import commands as gear
from voicegm.rules.kits.inventory.state import GearScene


class Search(Exploration):
    kind = "search"

    who: Allies = ()

    def settled(self, scene: DungeonScene) -> Self:
        """The whole party searching is the same as nobody being named."""
        return self.but(who=()) if len(self.who) >= max(2, len(scene.game.living_party)) else self

    def play(self, scene: DungeonScene) -> None:
        room, rules = delve_of(scene).room, dungeon_rules(scene)
        if room.searched:
            scene.tell("searched_before")
            return
        close_fight(scene)
        scene.game.note_deeds(scene, [who_acts(scene, self.who)] if standing(scene) else [])
        if not (self.who or standing(scene)) or rules.finds(who_acts(scene, self.who)):
            room.searched = True
            if not uncover(scene):
                scene.tell("found_nothing")
        else:
            scene.tell("found_nothing_yet")
        rules.spend_time()


class Take(Exploration):
    """With nothing named, the one thing that is here."""

    kind = "take"

    thing: str | None = None
    every: bool = False
    who: Allies = ()

    def settled(self, scene: DungeonScene) -> Self:
        who = self.who if len(self.who) == 1 else ()
        return self.but(who=who) if self.every else self.but(who=who, thing=self._wanted(scene)[0].name)

    def play(self, scene: DungeonScene) -> None:
        close_fight(scene)
        things = self._wanted(scene)
        trigger_trap(scene, self._taker(scene))
        if scene.game.unrefereed:
            if scene.game.living_monsters and standing(scene) and not self._snatches(scene, things):
                return
        elif scene.game.living_monsters and standing(scene):
            scene.tell("snatching" if monsters_are_hostile(scene) else "monsters_object")
            delve_of(scene).room.hostile = True
            free_attacks(scene, fleeing=False)
        for thing in things:
            if not (scene.game.character(self.who[0]).standing if self.who else standing(scene)):
                scene.tell("left_lying", what=thing.name)
                return
            pocket(scene, self._taker(scene), thing)

    def _snatches(self, scene: DungeonScene, things: list[Thing]) -> bool:
        """Taking what monsters are watching is an attempt, and they mind even if it works."""
        game, taker = scene.game, self._taker(scene)
        if not taker.standing:
            return True
        game.note_deeds(scene, [taker])
        fooled = [
            one for one in game.living_monsters if FOOLED in one.conditions or (game.room.unnoticed and is_alert(one))
        ]
        if not (guards := watchers(scene) or fooled) or not any(thing.worth for thing in things):
            return True
        edge = net_edge(bool(fooled), -is_guarding(scene), boldness(taker))
        scene.success = won = dungeon_rules(scene).tries(taker, "agility", edge, [one.key for one in guards], None)
        if won and fooled:
            return True
        provoke(scene)
        game.join_battle()
        scene.tell("snatched" if won else "snatch_foiled", who=taker, guard=guards[0])
        if not won:
            dungeon_rules(scene).strike((guards[0].key,), (taker.key,))
            scene.success = False
        return won

    def _taker(self, scene: DungeonScene) -> Delver:
        return who_acts(scene, self.who) if self.who or not standing(scene) else bearer(scene)

    def _wanted(self, scene: DungeonScene) -> list[Thing]:
        here = lying_here(scene)
        found = [thing for thing in here if self.thing is None or self.thing in short_names(thing.name)]
        if not found:
            raise _not_here(scene, self.thing, here)
        if len(found) > 1 and not self.every:
            answers = {Noun(said): one.name for one in found for said in short_names(one.name)}
            raise Ask("which_thing", "thing", answers, things=[thing.name for thing in found])
        return found


class PickUp(gear.PickUp):
    """With no referee, a thing that lies here or that a friend carries is that thing, and not a second one."""

    def play(self, scene: GearScene) -> None:
        game = scene.game
        if not (isinstance(game, GameWithDungeons) and game.delve and game.unrefereed and len(self.who) == 1):
            super().play(scene)
            return
        holders = [one.key for one in game.living_party if one.carried_like(self.item)]
        finds = {name for thing in lying_here(cast(DungeonScene, scene)) for name in short_names(thing.name)}
        # "The shiny idol" is the silver one.
        if find := next((name for name in (self.item, self.item.split()[-1]) if name in finds), None):
            Take(thing=find, who=self.who).play(cast(DungeonScene, scene))
        elif self.passive and len(holders) == 1 and holders[0] not in self.who:
            gear.HandOver(item=self.item, count=self.count, giver=holders[0], taker=self.who[0], by="table").play(scene)
        else:
            super().play(scene)


class Examine(Query[GameWithDungeons]):
    kind = "examine"

    thing: str

    def play(self, scene: DungeonScene) -> None:
        delve = scene.game.delve
        things = delve.room.things + delve.haul if delve else []
        things += [Thing(name=item) for character in scene.game.party for item in character.inventory]
        thing = next((thing for thing in things if self.thing in short_names(thing.name)), None)
        if thing is None:
            raise Refusal("not_here", thing=self.thing)
        if not tell_about(scene, thing):
            scene.tell("ordinary", what=thing.name)


def uncover(scene: DungeonScene) -> bool:
    """Show the room's trap and hidden things. False if it has none."""
    room = delve_of(scene).room
    trapped, found = spot_trap(scene), room.hidden
    room.things, room.hidden = room.things + found, []
    if found:
        scene.tell("found", what=[Some(1, thing.name) for thing in found])
    return trapped or bool(found)


def bearer(scene: DungeonScene) -> Delver:
    return min(standing(scene), key=lambda one: (bool(one.helpless), dungeon_rules(scene).burden(one)))


def tell_about(scene: DungeonScene, thing: Thing) -> bool:
    """False if there is nothing to tell."""
    if thing.name.startswith("scroll of "):
        scene.tell("scroll_casts", spell=thing.name.removeprefix("scroll of "))
        return True
    oddity = scene.book[Oddity].get(thing.name)
    if thing.worth:
        scene.tell("thing_worth", gold=thing.worth)
    elif oddity:
        scene.tell("message", text=oddity.about)
    return bool(thing.worth or oddity)


def put_back(scene: DungeonScene) -> None:
    """Treasure that nobody alive is carrying stays in this room."""
    delve = delve_of(scene)
    delve.room.things, delve.haul = lying_here(scene), treasure_carried(scene)
    for character in scene.game.party:
        for thing in delve.room.things:
            if character.dead and thing.worth:
                character.inventory.pop(thing.name, None)


def pocket(scene: DungeonScene, taker: Delver, thing: Thing) -> None:
    delve = delve_of(scene)
    put_back(scene)
    delve.room.things.remove(thing)
    delve.haul += [thing] if thing.worth else []
    scene.tell("takes_thing", who=taker, what=thing.name)
    tell_about(scene, thing)
    taker.pick_up(scene, thing.name)
    if thing.name == delve.prize:
        scene.tell("prize_taken")


def _not_here(scene: DungeonScene, wanted: str | None, here: list[Thing]) -> Refusal:
    for character in scene.game.living_party:
        if item := next((item for item in character.inventory if wanted in short_names(item)), None):
            return Refusal("taken_already", who=character, item=item)
    if not (wanted and here):
        return Refusal("nothing_to_take")
    return Refusal("only_these_here", wanted=wanted, things=[Some(1, thing.name) for thing in here])


COMMANDS = (Search, Take, PickUp, Examine)
