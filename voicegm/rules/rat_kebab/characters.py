"""Making characters, and their templates and skills."""

from typing import Annotated, Literal

from voicegm.dice.expression import Dice
from voicegm.rules.core.command import Allies, Ally, Ask, Asks, Command, Query
from voicegm.rules.core.commands.roster import BY_CHANCE, join_party
from voicegm.rules.core.facts import Fact, Refusal, Some, fact
from voicegm.rules.kits.town.mustering import Newcomer, ask_for_spells, lead_on, starting_spells, take_level
from voicegm.rules.rat_kebab.adventurer import (
    ABILITIES,
    MASTERED,
    MOST_MAGIC_DICE,
    MOST_TEMPLATES,
    SKILLED,
    Adventurer,
    checks_needed,
)
from voicegm.rules.rat_kebab.game import KebabGame, KebabScene
from voicegm.rules.rat_kebab.tables import Calling, Skill, Spell

MOST_SKILLS = 20


class NewCharacter(Newcomer[KebabGame]):
    calling: str | None = None
    skill: str | None = None
    spells: tuple[str, ...] = ()
    second_spell: str | None = None

    def play(self, scene: KebabScene) -> None:
        guided = self.check(scene)
        if self.calling is None:
            raise Ask("which_class", "calling", "calling_answer", name=self.name)
        if guided and not self.skill and self.calling != BY_CHANCE:
            raise Ask("which_first_skill", "skill", "first_skill_answer")
        if guided and _calling(scene, self.calling).casts:
            ask_for_spells(self.spells, self.second_spell)
        scores = {ability: scene.roll(Dice(4, 4)) for ability in ABILITIES}
        calling = scene.pick(list(scene.book[Calling])) if self.calling == BY_CHANCE else self.calling
        character = Adventurer.model_validate({"name": self.name, "templates": {calling: 1}, **scores})
        if self.hp:
            character.store(scene, "max_flesh", self.hp)
        character.flesh = character.max_flesh
        if _calling(scene, calling).casts:
            character.max_magic_dice = 1
            character.store(scene, "magic_dice", 1)
        scene.tell("new_character", who=character, calling=Some(1, calling), flesh=character.flesh)
        character.tell_scores(scene, ABILITIES)
        scene.tell("may_swap")
        if self.skill or guided:
            skill = self.skill if self.skill not in (None, BY_CHANCE) else scene.pick(list(scene.book[Skill]))
            character.skills[str(skill)] = SKILLED
            scene.tell("skilled", who=character, skill=skill)
        if guided and character.max_magic_dice:
            said = (*self.spells, *filter(None, [self.second_spell]))
            character.spells = starting_spells(scene, said, list(scene.book[Spell]))
            scene.tell("spells", who=character, spells=character.spells)
        self.tell_ancestry(scene)
        lead_on(scene)
        join_party(scene, character)


class Swap(Command[KebabGame]):
    kind = "swap"

    who: Ally
    abilities: tuple[str, ...]

    def settled(self, scene: KebabScene) -> "Swap":
        return self.but(abilities=tuple(ability for ability in ABILITIES if ability in self.abilities))

    def play(self, scene: KebabScene) -> None:
        character = scene.game.character(self.who)
        if len(self.abilities) != 2:
            raise Refusal("swap_takes_two")
        if character.swapped:
            scene.forbid("swapped_already", who=character)
        character.swapped = True
        values = [character.score(ability) for ability in reversed(self.abilities)]
        for ability, value in zip(self.abilities, values, strict=True):
            character.store(scene, ability, value)
        scene.tell("swapped", who=character, scores=character.scores(self.abilities))
        lead_on(scene)


class TakeTemplate(Command[KebabGame]):
    kind = "take_template"

    who: Ally
    calling: Annotated[str, Asks("which_template", "template_answer")]

    def play(self, scene: KebabScene) -> None:
        character, calling = scene.game.character(self.who), _calling(scene, self.calling)
        character.check_alive()
        owed = character.templates_owed
        fitting = [bent for bent in owed if calling.bent in (bent, None)]
        if sum(character.templates.values()) >= MOST_TEMPLATES:
            scene.forbid("too_many_templates", who=character, most=MOST_TEMPLATES)
        trained = not fitting and take_level(scene, character)
        if not (owed or trained):
            scene.forbid("no_template_owed", who=character)
        elif not (fitting or trained):
            scene.forbid("other_template_owed", who=character, owed=owed[0], name=calling.name, bent=calling.bent)
        if owed and not trained:
            owed.remove((fitting or owed)[0])
        character.templates[calling.name] = character.templates.get(calling.name, 0) + 1
        character.tell_templates(scene)
        if calling.casts:
            character.max_magic_dice = min(MOST_MAGIC_DICE, character.max_magic_dice + 1)
            scene.tell("can_hold", who=character, most=character.max_magic_dice)


class LevelUp(Command[KebabGame]):
    """The rules have no levels, but a job done pays for training: one more template of a character's first class."""

    kind = "level_up"

    who: Allies = ()

    def play(self, scene: KebabScene) -> None:
        earners = [one for one in scene.game.earners if one.key in self.who or not self.who]
        if not earners:
            raise Refusal("no_levels")
        for character in earners:
            TakeTemplate(who=character.key, calling=character.callings[0]).play(scene)


class SetSkill(Command[KebabGame]):
    kind = "set_skill"

    who: Ally
    skill: str
    mastered: bool = False

    def play(self, scene: KebabScene) -> None:
        character = scene.game.character(self.who)
        if self.skill not in character.skills and len(character.skills) >= MOST_SKILLS:
            raise Refusal("too_many_skills", most=MOST_SKILLS)
        character.skills[self.skill] = MASTERED if self.mastered else SKILLED
        scene.tell("masters" if self.mastered else "skilled", who=character, skill=self.skill)
        lead_on(scene)


class Forget(Command[KebabGame]):
    kind = "forget"

    who: Ally
    skill: str

    def play(self, scene: KebabScene) -> None:
        character = scene.game.character(self.who)
        if not character.skills.pop(self.skill, None):
            raise Refusal("lacks_skill", who=character, skill=self.skill)
        scene.tell("forgets", who=character, skill=self.skill)


class SheetPart(Query[KebabGame]):
    kind = "sheet_part"

    who: Allies
    part: Literal["abilities", "templates", "skills", "checks", "bonuses"]

    def play(self, scene: KebabScene) -> None:
        for character in map(scene.game.character, self.who):
            if self.part == "templates":
                character.tell_templates(scene)
            else:
                scene.tell("has", who=character, what=self._rows(character) or fact("none_of", part=self.part))

    def _rows(self, character: Adventurer) -> list[Fact]:
        if self.part == "abilities":
            return character.scores(ABILITIES)
        if self.part == "skills":
            return [
                fact("mastered_skill" if adds == MASTERED else "plain_skill", skill=skill)
                for skill, adds in character.skills.items()
            ]
        if self.part == "bonuses":
            return [fact("bonus_to", bonus=bonus, stat=stat) for stat, bonus in character.bonuses.items() if bonus]
        checks = character.checks.items()
        return [
            fact("checks_in", count=count, needed=checks_needed(stat), stat=stat) for stat, count in checks if count
        ]


def _calling(scene: KebabScene, name: str) -> Calling:
    return scene.book[Calling].get(name) or Calling(name=name)


COMMANDS = (NewCharacter, Swap, TakeTemplate, LevelUp, SetSkill, Forget, SheetPart)
