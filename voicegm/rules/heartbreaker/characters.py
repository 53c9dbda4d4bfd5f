"""Making characters and hirelings, and the end of a career."""

from typing import Annotated

from voicegm.dice.expression import Dice
from voicegm.rules.core.command import Actor, Ally, Ask, Asks, Check, Command
from voicegm.rules.core.commands.roster import BY_CHANCE, join_party
from voicegm.rules.core.facts import Refusal, Some
from voicegm.rules.heartbreaker.game import Aidable, HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.gear import pay
from voicegm.rules.heartbreaker.levels import TOP_LEVEL
from voicegm.rules.heartbreaker.rogue import FLED, Rogue
from voicegm.rules.heartbreaker.rolls import offer_help, the_roll
from voicegm.rules.heartbreaker.sheet import COIN, Growth
from voicegm.rules.heartbreaker.tables import Profession, Talent
from voicegm.rules.kits.town.mustering import Newcomer, lead_on

KIT = {"ration": 2, "torch": 2, "weapon": 1, COIN: 1}
PEASANT_STRESS, PEASANT_WAGE = 6, 0.5


class NewCharacter(Newcomer[HeartbreakerGame]):
    profession: str | None = None
    calling: str | None = None
    """A class from another game. These rules have none."""

    def play(self, scene: HeartbreakerScene) -> None:
        guided = self.check(scene)
        if self.calling and not self.profession:
            raise Ask("no_classes", "profession", "profession_answer", name=self.name)
        if guided and not self.profession:
            raise Ask("which_profession", "profession", "profession_answer", name=self.name)
        professions = scene.book[Profession]
        past = professions.get(self.profession or BY_CHANCE) or scene.pick(list(professions.values()))
        hp = self.hp or scene.cup.die(6)
        rogue = Rogue(
            name=self.name, profession=past.name, hp=hp, max_hp=hp, inventory=KIT | past.gear,
            growth=[Growth(species="mortal", talent=past.talent)],
        )  # fmt: skip
        rogue.refit(scene.book)
        scene.tell("new_character", who=rogue, profession=past.name, hp=hp, talent=past.talent)
        scene.tell("talent_about", text=scene.book[Talent][past.talent].ranks[0].about)
        scene.tell("starts_with", what=[Some(count, item) for item, count in rogue.inventory.items()])
        self.tell_ancestry(scene)
        lead_on(scene)
        join_party(scene, rogue)


class Hire(Command[HeartbreakerGame]):
    """A peasant is level 0."""

    kind = "hire"

    name: Annotated[str, Asks("which_hireling_name", "name_answer")]
    level: int = 1

    def play(self, scene: HeartbreakerScene) -> None:
        if self.level > TOP_LEVEL:
            raise Refusal("hireling_too_high", most=TOP_LEVEL)
        hp, wage = scene.roll(Dice(max(1, self.level), 6)), self.level or PEASANT_WAGE
        hireling = Rogue(
            name=self.name, profession="hireling" if self.level else "peasant", level=self.level, wage=wage, hp=hp,
            max_hp=hp, stress=TOP_LEVEL - self.level if self.level else PEASANT_STRESS,
            inventory={"weapon": 1} if self.level else {},
        )  # fmt: skip
        hireling.refit(scene.book)
        scene.tell("hired", who=hireling, wage=wage, hp=hp, skill=hireling.skill, stress=hireling.stress)
        join_party(scene, hireling)


class PayWages(Command[HeartbreakerGame]):
    kind = "pay_wages"

    who: Actor
    days: int = 1

    def play(self, scene: HeartbreakerScene) -> None:
        owed = self.days * sum(one.wage or 0 for one in scene.game.hirelings if not one.dead)
        if not owed:
            raise Refusal("no_hireling_to_pay")
        pay(scene, scene.game.character(self.who), owed)


class HirelingMorale(Aidable, Check[HeartbreakerGame]):
    kind = "hireling_morale"
    ODDS_OF = "of_standing_firm"

    def resolve(self, scene: HeartbreakerScene) -> None:
        hirelings = [one for one in scene.game.hirelings if one.standing and FLED not in one.conditions]
        if not hirelings:
            raise Refusal("no_hireling_here")
        for hireling in hirelings:
            roll = the_roll(scene, hireling, "nerve", hireling.stress_tn, self.modifier, self.edge)
            scene.tell("stands_firm" if roll.success else "runs_for_it", who=hireling)
            offer_help(scene, hireling, roll)
            if not roll.success:
                hireling.gain(FLED)
        scene.success = not any(FLED in one.conditions for one in hirelings)


class Retire(Command[HeartbreakerGame]):
    kind = "retire"

    who: Ally

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        scene.tell("retires", who=rogue)
        scene.game.remove(rogue)


COMMANDS = (NewCharacter, Hire, PayWages, HirelingMorale, Retire)
