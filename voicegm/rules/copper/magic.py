"""Spells, cast with magic pennies."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from voicegm.rules.copper.combat import attack_edge, defends
from voicegm.rules.copper.game import Adventurer, Beast, CopperGame, CopperScene, Levelled, converted
from voicegm.rules.copper.tables import Spell
from voicegm.rules.core.command import Amount, Anyone, Asks, Check, Group, Query, Role, expression
from voicegm.rules.core.commands.scores import check_not_negative
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.scene import net_edge
from voicegm.rules.kits.fights.monsters import tell_defense_modifiers
from voicegm.rules.kits.magic.state import at_a_monster, burn_scroll, with_the_obvious
from voicegm.rules.kits.refereeing.spells import aimed, take_effect

HEADS_WORTH, TAILS_WORTH = 5, 2


class Cast(Check[CopperGame]):
    """A target on the other side is unwilling, unless the table says otherwise."""

    kind = "cast"

    caster: Annotated[str, Role(acts=True)]
    spell: Annotated[str, Asks("which_spell", "spell_answer")]
    pennies: int = 1
    all_in: bool = False
    targets: Group = ()
    willing: bool | None = None
    scroll: bool = False
    """It pays for the penny, and is used up."""

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: CopperScene) -> Mapping[str, Any]:
        return at_a_monster(with_the_obvious(slots, scene.game.party), scene)

    def settled(self, scene: CopperScene) -> Self:
        pennies = max(1, scene.game.creature(self.caster).mp) if self.all_in else self.pennies
        targets = aimed(scene, scene.book[Spell].get(self.spell), self.caster, self.targets)
        return self.but(pennies=pennies, all_in=False, targets=targets)

    def is_monsters_own(self, scene: CopperScene) -> bool:
        return isinstance(scene.game.creature(self.caster), Beast)

    def play(self, scene: CopperScene) -> None:
        caster = scene.game.creature(self.caster)
        caster.check_not_helpless(scene)
        if self.pennies < 1:
            raise Refusal("spell_needs_a_penny")
        if self.pennies > caster.mp and not self.scroll:
            scene.forbid("too_few_pennies" if caster.mp else "no_pennies", who=caster, mp=caster.mp)
        scene.game.note_deeds(scene, [caster])
        faces = ["heads" if scene.cup.coin() else "tails" for _ in range(self.pennies)]
        scene.total = HEADS_WORTH * faces.count("heads") + TAILS_WORTH * faces.count("tails")
        caster.mp = max(0, caster.mp - faces[self.scroll :].count("heads"))
        scene.tell("coins_fell", faces=faces)
        scene.tell("casts", who=caster, spell=self.spell, dice=self.pennies, sum=scene.total)
        reached = [key for key in self.targets if self._reaches(scene, caster, scene.game.creature(key))]
        if scene.game.unrefereed:
            take_effect(scene, scene.book[Spell].get(self.spell), self.caster, self.targets, reached, self.pennies)
        if self.scroll:
            burn_scroll(scene, caster, self.spell)
        elif not (scene.game.unrefereed and isinstance(caster, Beast)):
            scene.tell("pennies_left", mp=caster.mp)

    def _reaches(self, scene: CopperScene, caster: Levelled, target: Levelled) -> bool:
        if self.willing or target.dead or (self.willing is None and type(target) is type(caster)):
            if not scene.game.unrefereed:
                scene.tell("spell_lands", target=target)
            return True
        if isinstance(caster, Beast) and isinstance(target, Adventurer):
            tell_defense_modifiers(scene, [target.key], -self.edge, -self.modifier)
            won = defends(scene, target, caster, -self.edge, -self.modifier)
            lands = not won
        else:
            lands = won = scene.flip(net_edge(self.edge, attack_edge(caster.level + self.modifier, target.level)))
        scene.success = won and scene.success is not False
        if not (lands and scene.game.unrefereed):
            scene.tell("spell_lands" if lands else "spell_resisted", target=target)
        return lands


class Spells(Query[CopperGame]):
    kind = "spells"

    who: Anyone

    def play(self, scene: CopperScene) -> None:
        caster = scene.game.creature(self.who)
        caster.tell_magic(scene)
        if not caster.spells:
            scene.tell("no_spells", who=caster)


class Convert(Query[CopperGame]):
    kind = "convert"

    amount: Amount

    def play(self, scene: CopperScene) -> None:
        check_not_negative(self.amount, "negative_damage")
        scene.total = converted(scene, expression(self.amount))


COMMANDS = (Cast, Spells, Convert)
