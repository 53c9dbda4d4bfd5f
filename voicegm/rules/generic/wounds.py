"""Damage by halves and doubles, temporary hit points, and death saves."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from voicegm.dice.rolling import LARGEST_NUMBER
from voicegm.rules.core.command import Allies, Amount, Ask, Check, Command, Group, Query, Role, expression
from voicegm.rules.core.commands.scores import check_not_negative
from voicegm.rules.core.facts import Refusal
from voicegm.rules.generic.addressing import implied_character, with_you_known
from voicegm.rules.generic.checks import Test
from voicegm.rules.generic.creatures import STABLE, Combatant, Hero
from voicegm.rules.generic.game import GenericGame, GenericScene
from voicegm.rules.kits.health.commands import Damage, Heal
from voicegm.rules.kits.health.state import HealthScene

_DEATH_SAVES = 3
_DEATH_SAVE_TARGET = 10


class TypedDamage(Damage[GenericGame]):
    targets: Group = ()
    share: Literal["half", "double"] | None = None
    halved: Group = ()
    """Those of the targets who take half."""
    to_hit: int | None = None
    """A total from the table's own dice. Those whom it misses take nothing."""
    dealt: bool = False
    """The line names only who deals it, who may well be the one last spoken of."""

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: GenericScene) -> Mapping[str, Any]:
        return with_you_known(slots, "targets", scene)

    def settled(self, scene: GenericScene) -> Self:
        """With nobody named, it is whoever was last spoken of this turn."""
        if self.targets:
            return self.but(dealt=False, targets=tuple(dict.fromkeys(self.targets + self.halved)))
        keys = [one.key for one in scene.game.creatures if not one.dead]
        if not keys:
            raise Refusal("no_party")
        if self.dealt or scene.spotlight.latest not in keys:
            raise Ask("to_whom", "targets", "someone", amount=expression(self.amount))
        return self.but(targets=(scene.spotlight.latest,))

    def play(self, scene: GenericScene) -> None:
        check_not_negative(self.amount, "negative_damage")
        amount = scene.amount(expression(self.amount))
        amount = amount // 2 if self.share == "half" else amount * 2 if self.share else amount
        for target in map(scene.game.creature, self.targets):
            target.check_alive()
            if self.to_hit is None or is_hit(scene, target, self.to_hit):
                wound(scene, target, amount // 2 if target.key in self.halved else amount, self.nature)


class SaveForHalf(Test):
    """The damage is rolled once, and each who saves takes half, or none."""

    kind = "save_for_half"

    amount: Amount
    nature: str | None = None
    avoids: bool = False

    def play(self, scene: GenericScene) -> None:
        if self.target is None:
            raise Ask("which_difficulty", "target", "difficulty_answer")
        check_not_negative(self.amount, "negative_damage")
        amount = scene.amount(expression(self.amount))
        for actor in map(scene.game.creature, self.actors):
            actor.check_alive()
            self._roll(scene, actor)
            if not (scene.success and self.avoids):
                wound(scene, actor, amount // 2 if scene.success else amount, self.nature)
        if len(self.actors) > 1:
            scene.total = scene.success = None


class Healing(Heal):
    targets: Group = ()
    beyond: bool = False
    """The maximum rises if it must, as when a monster is made tougher."""

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: HealthScene) -> Mapping[str, Any]:
        return with_you_known(slots, "targets", scene)

    def settled(self, scene: HealthScene) -> Self:
        return self if self.targets else self.but(targets=implied_character(scene, "targets"))

    def play(self, scene: HealthScene) -> None:
        for target in map(scene.game_as(GenericGame).creature, self.targets if self.beyond else ()):
            target.max_hp = min(max(target.max_hp, target.hp + int(self.amount)), LARGEST_NUMBER)
        super().play(scene)


class TempHp(Command[GenericGame]):
    kind = "temp_hp"

    targets: Group
    amount: Amount

    def play(self, scene: GenericScene) -> None:
        check_not_negative(self.amount, "negative_change")
        amount = scene.amount(expression(self.amount))
        for target in map(scene.game.creature, self.targets):
            target.check_alive()
            target.check_has_hp()
            scene.tell(
                "temp_hp_kept" if target.temp_hp > amount else "temp_hp", who=target, amount=max(amount, target.temp_hp)
            )
            target.temp_hp = max(amount, target.temp_hp)


class DeathSave(Check[GenericGame]):
    kind = "death_save"

    who: Annotated[tuple[str, ...], Role("party", acts=True)] = ()
    passed: bool | None = None
    """As the table's own dice fell."""

    def settled(self, scene: GenericScene) -> Self:
        dying = tuple(hero.key for hero in scene.game.living_party if not hero.hp and STABLE not in hero.conditions)
        return self if self.who else self.but(who=dying if len(dying) == 1 else implied_character(scene, "who"))

    def play(self, scene: GenericScene) -> None:
        for hero in map(scene.game.character, self.who):
            _check_dying(hero)
            if STABLE in hero.conditions:
                scene.forbid("already_stable", who=hero)
            scene.game.has_death_saves = True
            self._save(scene, hero)

    def _save(self, scene: GenericScene, hero: Hero) -> None:
        face, scene.success = None, self.passed
        if self.passed is None:
            face = scene.check(20, self._passes, self.edge)
            scene.total, scene.success = face + self.modifier, self._passes(face)
            scene.tell("natural" if face in (1, 20) else "death_save_rolled", face=face, total=scene.total)
        if face == 20:
            hero.heal(scene, 1)
        elif scene.success:
            hero.death_successes += 1
            _count_saves(scene, hero)
        else:
            hero.death_failures += 2 if face == 1 else 1
            _count_saves(scene, hero)

    def _passes(self, face: int) -> bool:
        return face == 20 or (face > 1 and face + self.modifier >= _DEATH_SAVE_TARGET)


class ReadDeathSaves(Query[GenericGame]):
    kind = "read_death_saves"

    who: Allies

    def play(self, scene: GenericScene) -> None:
        for hero in map(scene.game.character, self.who):
            scene.tell("death_saves", who=hero, successes=hero.death_successes, failures=hero.death_failures)


class ClearDeathSaves(Command[GenericGame]):
    kind = "clear_death_saves"

    who: Allies

    def play(self, scene: GenericScene) -> None:
        for hero in map(scene.game.character, self.who):
            hero.death_successes = hero.death_failures = 0
            _count_saves(scene, hero)


class Stabilize(Command[GenericGame]):
    kind = "stabilize"

    who: Allies

    def play(self, scene: GenericScene) -> None:
        for hero in map(scene.game.character, self.who):
            _check_dying(hero)
            _stabilize(scene, hero)


def is_hit(scene: GenericScene, target: Combatant, total: int) -> bool:
    hit = total >= target.score("armor") + target.armor_change
    scene.tell("total_hits" if hit else "total_misses", total=total, who=target)
    return hit


def wound(scene: GenericScene, target: Combatant, amount: int, nature: str | None, critical: bool = False) -> None:
    reaches = amount > target.temp_hp and target.defenses.get(nature or "") != "immune"
    was_down = not target.hp
    scene.tell("takes_damage", who=target, amount=amount)
    target.hurt(scene, amount, nature)
    if isinstance(target, Hero) and was_down and reaches and scene.game.has_death_saves:
        target.death_failures += 1 + critical
        _count_saves(scene, target)


def _check_dying(hero: Hero) -> None:
    hero.check_alive()
    if hero.hp:
        raise Refusal("not_dying", who=hero)


def _count_saves(scene: GenericScene, hero: Hero) -> None:
    hero.death_failures = min(hero.death_failures, _DEATH_SAVES)
    scene.tell("death_saves", who=hero, successes=hero.death_successes, failures=hero.death_failures)
    if hero.death_failures == _DEATH_SAVES:
        hero.die(scene)
    elif hero.death_successes >= _DEATH_SAVES:
        _stabilize(scene, hero)


def _stabilize(scene: GenericScene, hero: Hero) -> None:
    hero.death_successes = hero.death_failures = 0
    hero.gain(STABLE)
    scene.tell("is", who=hero, conditions=STABLE)


COMMANDS = (TypedDamage, SaveForHalf, Healing, TempHp, DeathSave, ReadDeathSaves, ClearDeathSaves, Stabilize)
