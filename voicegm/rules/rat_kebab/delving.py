"""The encounter die."""

from enum import IntEnum

from voicegm.rules.core.command import Command
from voicegm.rules.core.facts import fact
from voicegm.rules.kits.dungeons.encounters import run_encounter
from voicegm.rules.kits.dungeons.finds import uncover
from voicegm.rules.kits.dungeons.looking import change_room, tell_bearing
from voicegm.rules.kits.dungeons.state import delve_of
from voicegm.rules.rat_kebab.game import KebabGame, KebabScene


class Hazard(IntEnum):
    """Only fatigue is in the rules; the rest follow Necropraxis's Hazard System v0.3 (CC BY 3.0)."""

    ENCOUNTER = 1
    FATIGUE = 2
    EXPIRY = 3
    CHANGE = 4
    CLUE = 5
    ADVANTAGE = 6


def roll_encounter_die(scene: KebabScene, leaving: bool = False) -> Hazard:
    """Tells the result and deals out Fatigue. Any monster is left to the caller."""
    hazard = Hazard(scene.check(len(Hazard), lambda face: face == Hazard.ENCOUNTER))
    if scene.game.delve and scene.game.unrefereed:
        return _without_a_referee(scene, hazard)
    if hazard <= Hazard.FATIGUE or not leaving:  # Clues and changes mean nothing to those who are leaving.
        scene.tell(f"hazard_{hazard.name.lower()}")
    if hazard is Hazard.FATIGUE and (party := scene.game.living_party):
        for character in party:
            character.tire(1)
        scene.tell("fatigues", fatigues=[fact("fatigue_of", who=one, fatigue=one.fatigue) for one in party])
    return hazard


def _without_a_referee(scene: KebabScene, hazard: Hazard) -> Hazard:
    """There is nobody to interpret the die, so only what comes of it is told."""
    delve = delve_of(scene)
    if hazard is Hazard.FATIGUE:
        for character in scene.game.living_party:
            character.tire(1)
        scene.tell("all_tire")
    elif hazard is Hazard.EXPIRY and delve.lit:
        delve.lit = False
        scene.tell("doused")
    return hazard


class EncounterCheck(Command[KebabGame]):
    kind = "encounter_check"
    ODDS_OF = "of_a_1"

    def play(self, scene: KebabScene) -> None:
        told = len(scene.facts)
        self.roll(scene)
        if len(scene.facts) == told + 1:
            scene.tell("nothing_stirs")

    def roll(self, scene: KebabScene) -> None:
        hazard = roll_encounter_die(scene)
        scene.total = int(hazard)
        follows = {
            Hazard.ENCOUNTER: run_encounter,
            Hazard.CHANGE: change_room,
            Hazard.CLUE: tell_bearing,
            Hazard.ADVANTAGE: uncover,
        }
        if scene.game.delve and hazard in follows:
            follows[hazard](scene)


COMMANDS = (EncounterCheck,)
