"""Spells, cast with mana dice."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, Self

from voicegm.dice.cup import check_budget
from voicegm.dice.expression import Dice
from voicegm.dice.rolling import half_up
from voicegm.rules.core.command import Actor, Ally, Asks, Check, Command, Group, Query
from voicegm.rules.core.facts import Refusal, fact
from voicegm.rules.heartbreaker.game import Aidable, Beast, HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.rogue import Rogue
from voicegm.rules.heartbreaker.rolls import DAMAGE, cooperation, note, offer_help, the_roll
from voicegm.rules.heartbreaker.tables import Spell
from voicegm.rules.kits.dungeons.temper import provoke
from voicegm.rules.kits.magic.magic_dice import HIGHEST_KEPT, roll_magic_dice
from voicegm.rules.kits.magic.state import at_a_monster, scroll_of, with_the_obvious
from voicegm.rules.kits.refereeing.spells import aimed, take_effect, within_reach

BREATH, TERROR = "dragon breath", "draconic terror"
FEET_A_DIE = 20
SPELLS_IN_A_BOOK = 10
LAST_DOOM = 3


class Cast(Aidable, Check[HeartbreakerGame]):
    """A scroll's free die is the last to fall. Advantage and modifiers are for whatever d20 the spell calls for."""

    kind = "cast"

    caster: Actor
    spell: Annotated[str, Asks("which_spell", "spell_answer")]
    dice: int | None = None
    all_in: bool = False
    targets: Group = ()
    scroll: bool = False
    unidentified: bool = False

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: HeartbreakerScene) -> Mapping[str, Any]:
        return at_a_monster(with_the_obvious(slots, scene.game.party), scene)

    def settled(self, scene: HeartbreakerScene) -> Self:
        targets = aimed(scene, scene.book[Spell].get(self.spell), self.caster, self.targets)
        least = int(not self.scroll)
        dice = max(least, scene.game.character(self.caster).mana_dice) if self.all_in else self.dice
        return self.but(dice=least if dice is None else dice, all_in=False, targets=targets)

    def resolve(self, scene: HeartbreakerScene) -> None:
        (caster,), dice = scene.game.attackers(scene, (self.caster,)), self.dice or 0
        self._check(scene, caster, dice)
        if self.unidentified and not self._masters(scene, caster):
            self._burn_scroll(scene, caster)
            self._mishap(scene, caster, days=dice + self.scroll)
            scene.success = False
            return
        casting = roll_magic_dice(scene, [6] * (dice + self.scroll))
        total, highest_kept = sum(casting.faces), HIGHEST_KEPT - caster.mana_weakened
        caster.mana_dice = max(0, caster.mana_dice - sum(face > highest_kept for face in casting.faces[:dice]))
        scene.tell("casts", who=caster, spell=self.spell, dice=len(casting.faces), sum=total)
        self._burn_scroll(scene, caster)
        if caster.max_mana_dice:
            scene.tell("mana_left", left=caster.mana_dice)
        row = scene.book[Spell].get(self.spell)
        if casting.doom:
            caster.dooms = min(LAST_DOOM, caster.dooms + 1)
            scene.tell("doom", who=caster, which=caster.dooms)
        elif casting.mishap and not (row and row.draconic):
            self._mishap(scene, caster, days=total)
        self._take_effect(scene, caster, len(casting.faces), total)
        scene.total = total

    def _check(self, scene: HeartbreakerScene, caster: Rogue, dice: int) -> None:
        check_budget(dice)
        if not (dice or self.scroll):
            raise Refusal("spell_needs_a_die")
        if dice > caster.mana_dice:
            scene.forbid("too_few_mana_dice" if caster.mana_dice else "no_mana_dice", who=caster, dice=caster.mana_dice)
        if self.scroll and not self._scroll(caster):
            scene.forbid("scroll_not_carried", who=caster)
        if self.spell in caster.lost_spells:
            scene.forbid("spell_lost_today", who=caster, spell=self.spell)

    def _masters(self, scene: HeartbreakerScene, caster: Rogue) -> bool:
        roll = the_roll(scene, caster, "mastery", caster.stress_tn, self.modifier, self.edge)
        scene.tell("masters_spell" if roll.success else "loses_control", who=caster)
        offer_help(scene, caster, roll, lead="roll_short")
        return roll.success

    def _scroll(self, caster: Rogue) -> str | None:
        strange = (caster.carried(f"{word} scroll") for word in ("unidentified", "unknown") if self.unidentified)
        return next(filter(None, strange), None) or scroll_of(caster, self.spell)

    def _burn_scroll(self, scene: HeartbreakerScene, caster: Rogue) -> None:
        if self.scroll:
            scene.tell("scroll_used")
            if carried := self._scroll(caster):
                caster.put_down(scene, carried)

    def _mishap(self, scene: HeartbreakerScene, caster: Rogue, days: int) -> None:
        mishap = scene.roll(Dice(1, 6))
        damage = scene.roll(Dice(1, 6)) if mishap == 1 else 0
        scene.tell(f"mishap_{mishap}", who=caster, spell=self.spell, damage=damage, days=days)
        if mishap == 1:
            caster.hurt(scene, damage)
        elif mishap == 2:
            caster.lost_spells = sorted({*caster.lost_spells, self.spell})
        elif mishap == 5:
            caster.mana_weakened = True

    def _take_effect(self, scene: HeartbreakerScene, caster: Rogue, dice: int, total: int) -> None:
        if scene.game.unrefereed and self.spell not in (BREATH, TERROR):
            row, sizes = (
                scene.book[Spell].get(self.spell),
                {key: scene.game.creature(key).level for key in self.targets},
            )
            take_effect(scene, row, self.caster, self.targets, within_reach(scene, row, sizes, total), total)
            return
        if scene.game.unrefereed and scene.game.living_monsters:
            provoke(scene)
        named = [scene.game.creature(key) for key in self.targets]
        targets = [one for one in named if not one.dead and one.level <= total]
        if too_strong := [one for one in named if not one.dead and one.level > total]:
            scene.tell("too_strong", who=too_strong)
        if too_strong and not targets:
            return
        if self.spell == BREATH:
            scene.tell("cone", feet=FEET_A_DIE * dice)
            self._breathe(scene, caster, targets)
        elif self.spell == TERROR:
            self._terrify(scene, caster, targets, total)
        elif targets:
            scene.tell("spell_lands", target=targets)

    def _breathe(self, scene: HeartbreakerScene, caster: Rogue, targets: list[Rogue | Beast]) -> None:
        caught = [
            the_roll(scene, caster, "breath", target.move, self.modifier, self.edge).success
            if isinstance(target, Beast)
            else not the_roll(scene, target, "evasion", target.encumbrance_tn).success
            for target in targets
        ]
        damage = scene.roll(Dice(1, 6)) + cooperation(scene, note(scene, caster, DAMAGE)[1])
        if not targets:
            scene.tell("breath_damage", damage=damage)
        for target, fully in zip(targets, caught, strict=True):
            scorch(scene, target, damage, fully, caster.element)
        if caster.element:
            scene.tell(f"{caster.element}_breath")

    def _terrify(self, scene: HeartbreakerScene, caster: Rogue, targets: list[Rogue | Beast], total: int) -> None:
        left, power = total, caster.templates("dragon")
        for target in targets:
            if target.level > left:
                scene.tell("too_strong", who=target)
                continue
            left -= target.level
            if isinstance(target, Beast):
                afraid = the_roll(scene, caster, "terror", target.save, power + self.modifier, self.edge).success
            else:
                afraid = "wut" not in target.gifts
                afraid = (
                    afraid
                    and not the_roll(scene, target, "courage", target.stress_tn + power, target.willpower).success
                )
            if afraid:
                target.gain("frightened")
            lasting = "terrified_for_good" if total >= 4 * target.level else "terrified"
            scene.tell(lasting if afraid else "spell_resisted", target=target)


class Learn(Command[HeartbreakerGame]):
    """A spell in the book is only a name that I can hear more easily: any spell may be cast."""

    kind = "learn"

    who: Ally
    spell: str

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        if self.spell not in rogue.spells:
            if len(rogue.spells) >= SPELLS_IN_A_BOOK * max(1, rogue.inventory.get("spellbook", 0)):
                scene.forbid("spellbook_full", most=SPELLS_IN_A_BOOK)
            rogue.spells.append(self.spell)
        scene.tell("spells", who=rogue, spells=rogue.spells)


class Spells(Query[HeartbreakerGame]):
    kind = "spells"

    who: Ally

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        innate = [feature for feature in rogue.features if feature in (BREATH, TERROR)]
        scene.tell("spells", who=rogue, spells=innate + rogue.spells or fact("no_spells"))
        scene.tell("mana_left", left=rogue.mana_dice)


def scorch(scene: HeartbreakerScene, target: Rogue | Beast, damage: int, fully: bool, element: str | None) -> None:
    amount = damage if fully else half_up(Fraction(damage, 2))
    scene.tell("takes_damage" if fully else "takes_half", who=target, amount=amount)
    target.hurt(scene, amount, element)


COMMANDS = (Cast, Learn, Spells)
