"""Ability tests, and first aid."""

from typing import Annotated, Literal, Self

from pydantic import Field

from voicegm.rules.core.command import Actor, Actors, Ask, Check, Role
from voicegm.rules.core.creatures import only_resists
from voicegm.rules.core.facts import fact
from voicegm.rules.rat_kebab.adventurer import Adventurer
from voicegm.rules.rat_kebab.game import KebabGame, KebabScene, roll_under
from voicegm.rules.rat_kebab.tables import Skill

_STEALTHY = ("sneak", "hide", "creep", "tiptoe")
_ACTIVE = ("stealth", "move", "attack")


class Trained(Check[KebabGame]):
    """A check that a skill can help."""

    training: Literal[0, 2, 4] = 0
    """What the table says that a skill adds."""
    skill: str | None = None
    """One on the sheet."""

    def bonus_for(self, scene: KebabScene, character: Adventurer, always: int = 0) -> int:
        """Skills do not add up: the best one counts."""
        if self.skill and not self.training and self.skill not in character.skills:
            scene.forbid("lacks_skill", who=character, skill=self.skill)
        return self.modifier + max(always, self.training, character.skills.get(self.skill or "", 0))


class Test(Trained):
    kind = "test"

    actors: Actors
    of: str | None = None
    deed: str | None = Field(None, exclude=True)

    def settled(self, scene: KebabScene) -> Self:
        stealthy = self.deed and self.deed.lower().startswith(_STEALTHY)
        return self.but(of=self.of or ("stealth" if stealthy else None))

    def play(self, scene: KebabScene) -> None:
        characters = scene.game.able(scene, self.actors, only_resists(self.deed) and self.of not in _ACTIVE)
        if self.of is None:
            raise Ask("which_ability", "of", "tested_answer")
        outcomes = []
        for character in characters:
            outcomes.append(roll_under(scene, character, self.of, self.edge, self.bonus_for(scene, character)))
            what = fact("a_save" if self.of == "save" else "test_of", of=self.of)
            scene.tell("passes" if outcomes[-1] else "fails", who=character, of=what)
        scene.success = all(outcomes)


class FirstAid(Trained):
    kind = "first_aid"

    healer: Actor
    patient: Annotated[str, Role("party", fallen=True)]

    def play(self, scene: KebabScene) -> None:
        healer, patient = scene.game.character(self.healer), scene.game.character(self.patient)
        patient.check_alive()
        if patient.flesh >= 0:
            scene.forbid("first_aid_not_needed", who=patient, flesh=patient.flesh)
        healer.check_not_helpless(scene)
        scene.game.note_deeds(scene, [healer])
        medicine = max(healer.skills.get(name, 0) for name, skill in scene.book[Skill].items() if skill.medical)
        if roll_under(scene, healer, "wisdom", self.edge, self.bonus_for(scene, healer, medicine)):
            patient.tire(max(0, -patient.flesh))
            patient.revive(scene)
            scene.tell("aided", who=healer, patient=patient, flesh=patient.flesh, fatigue=patient.fatigue)
        else:
            scene.tell("not_aided", who=healer, patient=patient, flesh=patient.flesh)


COMMANDS = (Test, FirstAid)
