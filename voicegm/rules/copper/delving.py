"""Encounters, reactions, rests, and the way out."""

from fractions import Fraction
from typing import Annotated, Literal

from voicegm.rules.copper.game import EXHAUSTED, CopperGame, CopperScene
from voicegm.rules.copper.tables import Kind
from voicegm.rules.core.command import Asks, Command, Edge, Foes
from voicegm.rules.core.facts import fact
from voicegm.rules.kits.dungeons import in_and_out
from voicegm.rules.kits.dungeons.encounters import run_encounter


def check_for_encounter(scene: CopperScene) -> bool:
    """One in four: two tails."""
    faces = ["heads" if scene.cup.coin() else "tails" for _ in range(2)]
    scene.tell("coins_fell", faces=faces)
    return "heads" not in faces


def checks_on_leaving(scene: CopperScene) -> int:
    """How many of the two come up."""
    return sum(check_for_encounter(scene) for _ in range(2))


def begin_delve(scene: CopperScene) -> None:
    scene.game.lunch_eaten = False
    for character in scene.game.living_party:
        character.drops = 0
        character.lose(EXHAUSTED)


def react(scene: CopperScene, of: Literal["monster", "npc"], edge: int = 0) -> bool:
    """True for the better of the two reactions."""
    heads = scene.flip(edge)
    keys = {"monster": ("monster_hostile", "monster_talks"), "npc": ("npc_wary", "npc_friendly")}
    scene.tell(keys[of][heads])
    return heads


class EncounterCheck(Command[CopperGame]):
    kind = "encounter_check"

    def play(self, scene: CopperScene) -> None:
        met = check_for_encounter(scene)
        scene.tell("encounter" if met else "all_quiet")
        if met:
            run_encounter(scene)

    def weigh(self, scene: CopperScene) -> None:
        scene.tell_odds(Fraction(1, 4))


class Reaction(Command[CopperGame]):
    kind = "reaction"

    of: Annotated[Literal["monster", "npc"], Asks("monster_or_person", "reactor")]
    monsters: Foes = ()
    edge: Edge = 0

    def play(self, scene: CopperScene) -> None:
        scene.success = react(scene, self.of, self.edge)
        for beast in map(scene.game.monster, self.monsters[:1]):
            if (kind := scene.book[Kind].get(beast.name)) and kind.temper:
                scene.tell("is", who=beast, conditions=kind.temper)


class Lunch(Command[CopperGame]):
    kind = "lunch"

    def play(self, scene: CopperScene) -> None:
        if scene.game.lunch_eaten:
            scene.forbid("lunch_eaten")
        scene.game.lunch_eaten = True
        scene.tell("lunch")
        _recover(scene)
        EncounterCheck().play(scene)


class Sleep(Command[CopperGame]):
    kind = "sleep"

    def play(self, scene: CopperScene) -> None:
        scene.tell("slept")
        _recover(scene)
        for character in scene.game.living_party:
            character.luck, character.mp = character.max_luck, character.max_mp


class LeaveDungeon(in_and_out.LeaveDungeon[CopperGame]):
    def play(self, scene: CopperScene) -> None:
        if scene.game.delve:
            super().play(scene)
            return
        met = checks_on_leaving(scene)
        scene.tell("left_with_trouble" if met else "left_safely", times=fact("once" if met == 1 else "twice"))
        scene.game.end_fight(scene)
        begin_delve(scene)


def _recover(scene: CopperScene) -> None:
    scene.game.note_deeds(scene, scene.game.party)
    for character in scene.game.living_party:
        character.hp = character.max_hp
        character.wake(scene)


COMMANDS = (EncounterCheck, Reaction, Lunch, Sleep, LeaveDungeon)
