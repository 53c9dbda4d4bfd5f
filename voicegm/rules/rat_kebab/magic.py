"""Spells, cast with the magic dice that minerals give."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from voicegm.rules.core.command import Actor, Ally, Ask, Asks, Command, Group, Query
from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.magic.magic_dice import roll_magic_dice
from voicegm.rules.kits.magic.state import at_a_monster, burn_scroll, with_the_obvious
from voicegm.rules.kits.refereeing.spells import aimed, take_effect, within_reach
from voicegm.rules.rat_kebab.adventurer import MOST_MAGIC_DICE, USUAL_MAGIC_DIE
from voicegm.rules.rat_kebab.game import KebabGame, KebabScene
from voicegm.rules.rat_kebab.tables import Spell

MOST_SPELLS = 100


class Cast(Command[KebabGame]):
    """The dice held longest are rolled first."""

    kind = "cast"

    caster: Actor
    spell: Annotated[str, Asks("which_spell", "spell_answer")]
    magic_dice: int = 1
    all_in: bool = False
    targets: Group = ()
    scroll: bool = False
    """It gives the die, and is used up."""

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: KebabScene) -> Mapping[str, Any]:
        return at_a_monster(with_the_obvious(slots, scene.game.party), scene)

    def settled(self, scene: KebabScene) -> Self:
        held = scene.game.character(self.caster).magic_dice
        targets = aimed(scene, scene.book[Spell].get(self.spell), self.caster, self.targets)
        return self.but(magic_dice=max(1, held) if self.all_in else self.magic_dice, all_in=False, targets=targets)

    def play(self, scene: KebabScene) -> None:
        caster, count = scene.game.character(self.caster), self.magic_dice
        caster.check_not_helpless(scene)
        if not 1 <= count <= MOST_MAGIC_DICE:
            raise Refusal("magic_dice_out_of_range", most=MOST_MAGIC_DICE)
        held = [USUAL_MAGIC_DIE] * count if self.scroll else caster.magic_die_sizes
        if count > len(held):
            scene.forbid("too_few_magic_dice" if held else "no_magic_dice", who=caster, dice=len(held))
        heals = (spell := scene.book[Spell].get(self.spell)) and spell.effect == "healed"
        if heals and not self.targets:
            raise Ask("on_whom", "targets", "patient_answer")
        scene.game.note_deeds(scene, [caster])
        casting = roll_magic_dice(scene, [*held, *[USUAL_MAGIC_DIE] * count][:count])
        kept = [sides for sides, spent in zip(held, casting.spent, strict=False) if not spent]
        caster.magic_die_sizes = caster.magic_die_sizes if self.scroll else kept + held[count:]
        scene.tell("casts", who=caster, spell=self.spell, dice=count, sum=scene.total)
        if casting.doom or casting.mishap:
            scene.tell("doom" if casting.doom else "mishap")
        if self.scroll:
            burn_scroll(scene, caster, self.spell)
        else:
            scene.tell("magic_dice_left", dice=caster.magic_dice)
        if scene.game.unrefereed:
            total = sum(casting.faces)
            sizes = {key: getattr(scene.game.creature(key), "hit_dice", 1) for key in self.targets}
            take_effect(scene, spell, self.caster, self.targets, within_reach(scene, spell, sizes, total), total)
        elif heals:
            for target in map(scene.game.creature, self.targets):
                target.check_alive()
                target.heal(scene, scene.total)


class Learn(Command[KebabGame]):
    kind = "learn"

    who: Ally
    spell: str

    def play(self, scene: KebabScene) -> None:
        character = scene.game.character(self.who)
        character.check_alive()
        if self.spell not in character.spells:
            if len(character.spells) >= MOST_SPELLS:
                raise Refusal("spellbook_full", most=MOST_SPELLS)
            character.spells.append(self.spell)
        scene.tell("learns", who=character, spell=self.spell)


class Spells(Query[KebabGame]):
    kind = "spells"

    who: Ally

    def play(self, scene: KebabScene) -> None:
        character = scene.game.character(self.who)
        scene.tell("spells" if character.spells else "no_spells", who=character, spells=character.spells)
        scene.tell("magic_dice_left", dice=character.magic_dice)


COMMANDS = (Cast, Learn, Spells)
