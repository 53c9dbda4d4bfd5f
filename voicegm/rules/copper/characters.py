"""Making and growing characters."""

from voicegm.rules.copper.game import Adventurer, Calling, CopperGame, CopperScene
from voicegm.rules.copper.tables import STATS, Skill, Spell
from voicegm.rules.core.command import Allies, Ally, Ask, Command, Query
from voicegm.rules.core.commands.roster import BY_CHANCE, join_party
from voicegm.rules.core.facts import Refusal, Some, fact
from voicegm.rules.kits.magic.state import scroll_of
from voicegm.rules.kits.town.mustering import Newcomer, ask_for_spells, lead_on, starting_spells, take_level

CALLINGS: tuple[Calling, ...] = ("fighter", "thief", "wizard")
KIT = ("food", "water", "blanket", "torch", "armor", "melee weapon")
STARTING_ITEMS = ("ranged weapon", "rope", "lockpick", "piglet")
STARTING_HP = 2
MOST_SPELLS = 100
_WHY_NOT = {"social": "no_social_skills", "searching": "no_searching_skills"}


class NewCharacter(Newcomer[CopperGame]):
    calling: str | None = None
    good_stat: str | None = None
    skill: str | None = None
    item: str | None = None
    spells: tuple[str, ...] = ()
    second_spell: str | None = None
    random: bool = False

    def play(self, scene: CopperScene) -> None:
        self._ask(scene, guided=self.check(scene) and not self.random)
        calling = self._chosen(scene, self.calling, CALLINGS)
        hp = self.hp or STARTING_HP
        character = Adventurer.model_validate(
            {"name": self.name, "calling": calling, "level": 1, "hp": hp, "max_hp": hp}
        )
        character.luck = character.max_luck = int(calling == "thief")
        character.mp = character.max_mp = int(calling == "wizard")
        item = self._chosen(scene, self.item or BY_CHANCE, STARTING_ITEMS)
        character.inventory = dict.fromkeys([*KIT, *["spellbook"] * character.mp, str(item)], 1)
        character.good_stat = self._chosen(scene, self.good_stat, STATS)
        skills = tuple(name for name, skill in scene.book[Skill].items() if not skill.forbidden)
        character.skill = self._chosen(scene, self.skill, skills)
        scene.tell("new_character", who=character, calling=calling, hp=hp, item=Some(1, str(item)))
        character.tell_talents(scene)
        if calling == "wizard":
            self._give_spells(scene, character)
        self.tell_ancestry(scene)
        lead_on(scene)
        join_party(scene, character)

    def _ask(self, scene: CopperScene, guided: bool) -> None:
        if self.calling not in (None, BY_CHANCE, *CALLINGS):
            raise Ask("no_such_class", "calling", "calling_answer", name=self.name, calling=self.calling)
        if not (self.calling or self.random):
            raise Ask("which_class", "calling", "calling_answer", name=self.name)
        if guided and not self.good_stat:
            raise Ask("which_good_stat", "good_stat", "stat_answer")
        if guided and not self.skill:
            raise Ask("which_skill", "skill", "skill_answer")
        if self.skill and guided and (reason := _why_not(scene, self.skill)):
            raise Ask("which_other_skill", "skill", "skill_answer", reason=fact(reason))
        if self.skill:
            _check_skill(scene, self.skill)
        if guided and not self.item:
            raise Ask("which_starting_item", "item", "starting_item_answer")
        if guided and self.calling == "wizard":
            ask_for_spells(self.spells, self.second_spell)

    def _chosen(self, scene: CopperScene, said: str | None, rows: tuple[str, ...]) -> str | None:
        return scene.pick(rows) if said == BY_CHANCE or (said is None and self.random) else said

    def _give_spells(self, scene: CopperScene, wizard: Adventurer) -> None:
        if not (self.random or self.spells or self.calling == BY_CHANCE):
            scene.tell("choose_spells", who=wizard)
            return
        said = (*self.spells, *filter(None, [self.second_spell]))
        wizard.spells = starting_spells(scene, said, list(scene.book[Spell]))
        scene.tell("spells", who=wizard, spells=wizard.spells)


class LevelUp(Command[CopperGame]):
    kind = "level_up"

    who: Allies

    def play(self, scene: CopperScene) -> None:
        party = [*map(scene.game.character, self.who)]
        if scene.game.town and not scene.overruled:
            party = [one for one in party if one in scene.game.earners] or party
        for character in party:
            character.check_alive()
            if not take_level(scene, character) and scene.game.town:
                scene.forbid("no_level_earned", who=character)
            character.store(scene, "level", character.level + 1)
        for character in party:
            self._tell(scene, character, briefly=len(party) > 1)

    def _tell(self, scene: CopperScene, character: Adventurer, briefly: bool) -> None:
        if briefly:
            gifts = [fact("luck_count", luck=character.luck)] * bool(character.max_luck)
            gifts += [fact("penny_count", mp=character.mp)] * bool(character.max_mp)
            has = [fact("hit_point_count", hp=character.hp), *gifts]
            scene.tell("levelled_briefly", who=character, level=character.level, has=has)
            return
        scene.tell("levelled", who=character, level=character.level, hp=character.hp, max_hp=character.max_hp)
        if character.max_luck:
            scene.tell("luck", who=character, luck=character.luck)
        if character.max_mp:
            scene.tell("pennies", who=character, mp=character.mp, max_mp=character.max_mp)


class SetGoodStat(Command[CopperGame]):
    kind = "set_good_stat"

    who: Ally
    stat: str

    def play(self, scene: CopperScene) -> None:
        character = scene.game.character(self.who)
        character.good_stat = self.stat
        scene.tell("good_stat", who=character, stat=self.stat)
        lead_on(scene)


class SetSkill(Command[CopperGame]):
    kind = "set_skill"

    who: Ally
    skill: str

    def play(self, scene: CopperScene) -> None:
        _check_skill(scene, self.skill)
        character = scene.game.character(self.who)
        character.skill = self.skill
        scene.tell("skill", who=character, skill=self.skill)
        lead_on(scene)


class Talents(Query[CopperGame]):
    kind = "talents"

    who: Ally

    def play(self, scene: CopperScene) -> None:
        character = scene.game.character(self.who)
        character.tell_talents(scene)
        if not (character.good_stat and character.skill):
            scene.tell("skill_missing" if character.good_stat else "good_stat_missing", who=character)


class Learn(Command[CopperGame]):
    kind = "learn"

    who: Ally
    spell: str
    scroll: bool = False

    def play(self, scene: CopperScene) -> None:
        character = scene.game.character(self.who)
        character.check_alive()
        if not character.max_mp:
            scene.forbid("only_wizards_learn", who=character, calling=character.calling)
        if self.spell in character.spells:
            raise Refusal("spell_known", who=character, spell=self.spell)
        if len(character.spells) >= MOST_SPELLS:
            raise Refusal("spellbook_full", most=MOST_SPELLS)
        character.spells.append(self.spell)
        scene.tell("learns", who=character, spell=self.spell)
        if self.scroll and (scroll := scroll_of(character, self.spell)):
            character.put_down(scene, scroll)
            scene.tell("scroll_used")
        lead_on(scene)


class Forget(Command[CopperGame]):
    kind = "forget"

    who: Ally
    spell: str

    def play(self, scene: CopperScene) -> None:
        character = scene.game.character(self.who)
        if self.spell not in character.spells:
            raise Refusal("spell_not_known", who=character, spell=self.spell)
        character.spells.remove(self.spell)
        scene.tell("forgets", who=character, spell=self.spell)


def _why_not(scene: CopperScene, skill: str) -> str | None:
    for entry in scene.book[Skill].values():
        if entry.forbidden and any(f" {name} " in f" {skill} " for name in (entry.name, *entry.also)):
            return _WHY_NOT[entry.forbidden]
    return None


def _check_skill(scene: CopperScene, skill: str) -> None:
    if reason := _why_not(scene, skill):
        scene.forbid(reason)


COMMANDS = (NewCharacter, LevelUp, SetGoodStat, SetSkill, Talents, Learn, Forget)
