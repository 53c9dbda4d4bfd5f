"""The small questions that players put to a referee, about the monsters and the room. They cost no turn."""

from typing import Literal

from voicegm.rules.core.command import Query
from voicegm.rules.core.commands.sheets import tell_status
from voicegm.rules.core.creatures import headcount
from voicegm.rules.core.facts import Some, fact
from voicegm.rules.kits.dungeons.dungeon import short_names
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.encounters import monsters_are_hostile, party_to, tell_conditions
from voicegm.rules.kits.dungeons.looking import lying_here
from voicegm.rules.kits.dungeons.state import DungeonScene, GameWithDungeons, delve_of, tell_exits, treasure_carried
from voicegm.rules.kits.dungeons.tables import Oddity
from voicegm.rules.kits.dungeons.temper import nature_of, watchers
from voicegm.rules.kits.magic.powers import ON_MONSTERS, Power


class SizeUp(Query[GameWithDungeons]):
    kind = "size_up"

    about: Literal["number", "mood", "wounds", "threat", "arms", "speech", "weakness"]

    def play(self, scene: DungeonScene) -> None:
        game, living = scene.game, scene.game.living_monsters
        one_of_each = list({one.name: one for one in reversed(living)}.values())
        if self.about == "wounds" and game.monsters:
            tell_status(scene, game.monsters)
        elif not living:
            scene.tell("all_slain" if game.monsters else "no_monsters")
        elif self.about == "number":
            scene.tell("monsters_here", what=headcount(living))
        elif self.about == "mood":
            _tell_mood(scene)
        elif self.about == "speech":
            for one in one_of_each:
                scene.tell("can_talk" if nature_of(scene, one.name).speaks else "cannot_talk", kind=one.name)
        elif self.about == "weakness":
            scene.tell("weakness_unknown")
        else:
            scene.tell("arms_are_ordinary" if self.about == "arms" else "monsters_here", what=headcount(living))
            for one in one_of_each:
                one.tell_sheet(scene)
            tell_status(scene, one_of_each if self.about == "threat" else ())


class AboutRoom(Query[GameWithDungeons]):
    kind = "about_room"

    about: Literal[
        "visits",
        "loot",
        "haul",
        "prize",
        "light",
        "locks",
        "reach",
        "person",
        "belongings",
        "danger",
        "progress",
    ]

    def play(self, scene: DungeonScene) -> None:
        delve = delve_of(scene)
        room = delve.room
        match self.about:
            case "visits":
                scene.tell("been_here" if room.revisited else "first_visit", room=room.name)
                scene.tell("searched_already" if room.searched else "unsearched")
            case "loot":
                things = [Some(1, thing.name) for thing in lying_here(scene)]
                scene.tell("things_here" if things else "nothing_in_sight", what=things)
                scene.tell("searched_already" if room.searched else "unsearched")
            case "haul":
                haul = treasure_carried(scene)
                names, gold = [thing.name for thing in haul], sum(thing.worth for thing in haul)
                scene.tell("haul_so_far" if haul else "no_haul_yet", what=names, gold=gold)
            case "prize":
                _tell_prize(scene)
            case "light":
                dungeon_rules(scene).tell_light()
            case "locks":
                scene.tell("ways_are_open")
                tell_exits(scene)
            case "reach":
                scene.tell("all_within_reach")
            case "person" | "belongings":
                _tell_person(scene, belongings=self.about == "belongings")
            case "danger":
                _tell_danger(scene)
            case "progress":
                scene.tell("rooms_seen", seen=len(delve.explored))
                scene.tell("more_to_see" if delve.untried_routes() else "all_explored")


class IsMagic(Query[GameWithDungeons]):
    kind = "is_magic"

    thing: str

    def play(self, scene: DungeonScene) -> None:
        game = scene.game
        worth = {one.name: one.worth for one in (lying_here(scene) + game.delve.haul if game.delve else ())}
        names = [*worth, *(item for one in game.party for item in one.inventory)]
        name = next((name for name in names if self.thing in short_names(name)), self.thing)
        if oddity := scene.book[Oddity].get(name):
            scene.tell("message", text=oddity.about)
        elif name.startswith("scroll of "):
            scene.tell("scroll_casts", spell=name.removeprefix("scroll of "))
        else:
            scene.tell("not_magic", what=name)
            if worth.get(name):
                scene.tell("thing_worth", gold=worth[name])


class AboutSpell(Query[GameWithDungeons]):
    """What it does with no referee to say."""

    kind = "about_spell"

    spell: str

    def play(self, scene: DungeonScene) -> None:
        powers = (entry for entry in scene.book.entries() if isinstance(entry, Power) and entry.TABLE == "spells")
        power = next((one for one in powers if one.name.lower() == self.spell), None)
        if not (power and power.effect):
            scene.tell("spell_does", spell=self.spell, what=fact("does_distracted"))
            return
        scene.tell("spell_does", spell=self.spell, what=fact(f"does_{power.effect.replace(' ', '_')}"))
        if power.effect in ON_MONSTERS:
            scene.tell("falls_on_all" if power.area else "falls_on_one")


class PartySpells(Query[GameWithDungeons]):
    kind = "party_spells"

    def play(self, scene: DungeonScene) -> None:
        casters = [one for one in scene.game.living_party if getattr(one, "spells", None)]
        for caster in casters:
            dungeon_rules(scene).tell_spells(caster)
        if not casters:
            scene.tell("nobody_casts")


class Options(Query[GameWithDungeons]):
    kind = "options"

    def play(self, scene: DungeonScene) -> None:
        delve = delve_of(scene)
        room = delve.room
        if scene.game.living_monsters:
            scene.tell("options_in_a_fight" if scene.game.fight else "options_with_monsters")
            return
        options = [fact("option_talk", name=room.person.name)] if room.person and not room.person.helped else []
        options += [fact("option_take", what=thing.name) for thing in lying_here(scene)[:1]]
        options += [] if room.searched else [fact("option_search")]
        options += [fact("option_go", direction=delve.direction(route[0])) for route in delve.untried_routes()[:1]]
        scene.tell("options", options=[*options, fact("option_leave")])


def _tell_mood(scene: DungeonScene) -> None:
    if scene.game.room.unnoticed:
        scene.tell("unnoticed")
    elif alert := watchers(scene):
        scene.tell("watching_hostile" if monsters_are_hostile(scene) else "watching_calmly", who=party_to(scene, alert))
    tell_conditions(scene)


def _tell_person(scene: DungeonScene, belongings: bool) -> None:
    person, monsters = scene.game.room.person, scene.game.living_monsters
    if not person:
        scene.tell("monsters_here" if monsters else "nobody_else_here", what=headcount(monsters))
    elif belongings:
        scene.tell("person_has_nothing" if person.helped or person.robbed else "person_has_bundle", name=person.name)
    else:
        scene.tell("person_here", name=person.name, role=Some(1, person.role))
        scene.tell("person_is_sore" if person.offended else "person_is_harmless", name=person.name)


def _tell_prize(scene: DungeonScene) -> None:
    delve = delve_of(scene)
    found = [room for room in delve.explored if delve.prize in (thing.name for thing in room.things)]
    if bearer := next((one for one in scene.game.living_party if one.carried(delve.prize)), None):
        scene.tell("taken_already", who=bearer, item=delve.prize)
    elif delve.prize in (thing.name for thing in lying_here(scene)):
        scene.tell("prize_is_here", prize=delve.prize)
    else:
        scene.tell("prize_lies_in" if found else "prize_unfound", prize=delve.prize, rooms=[one.name for one in found])


def _tell_danger(scene: DungeonScene) -> None:
    """Only what the party can see: a trap's sign is there for them to notice."""
    living, room = scene.game.living_monsters, scene.game.room
    scene.tell("monsters_here" if living else "no_monsters_in_sight", what=headcount(living))
    if room.trap and room.trap.found:
        scene.tell("trap_known", trap=room.trap.name)
    elif room.trap:
        scene.tell("message", text=room.trap.sign)
    if not (living or room.searched):
        scene.tell("unsearched")


COMMANDS = (SizeUp, AboutRoom, IsMagic, AboutSpell, PartySpells, Options)
