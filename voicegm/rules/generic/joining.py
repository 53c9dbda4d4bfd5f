"""New characters and monsters, with whatever numbers the table gives them."""

from collections.abc import Callable, Sequence
from typing import Literal

from voicegm.rules.core.book import Entry
from voicegm.rules.core.command import Amount, Ask, Command, expression
from voicegm.rules.core.commands.roster import HitPoints, Name, join_party
from voicegm.rules.core.facts import Fact, Refusal, Some, fact
from voicegm.rules.generic.creatures import USUAL_ATTACK, Enemy, Hero
from voicegm.rules.generic.game import GenericGame, GenericScene
from voicegm.rules.kits.fights.monsters import AddMonsters, checked_damage
from voicegm.rules.kits.fights.state import MonsterWithAttacks

_HIT_DIE = 8
_PLAIN_ATTACK = 10
"""Homebrew holds a bonus to hit as a target number."""


class Kind(Entry):
    TABLE = "monsters"

    hit_dice: int | None = None
    hp: int | None = None
    armor: int | None = None
    attacks: int | None = None
    attack: int | None = None
    damage: str | None = None

    def explanation(self) -> list[Fact]:
        known = {name: getattr(self, name) for name in ("hit_dice", "hp", "armor")}
        scores = [fact(f"kind_{name}", value=value) for name, value in known.items() if value is not None]
        return [fact("kind_is", what=Some(1, self.name), scores=scores)] * bool(scores) + super().explanation()


class NewCharacter(Command[GenericGame]):
    kind = "new_character"

    name: Name
    hp: HitPoints = None
    armor: int | None = None
    quickness: int | None = None
    """The bonus to initiative."""

    def play(self, scene: GenericScene) -> None:
        hero = Hero(name=self.name, hp=self.hp or 1, max_hp=self.hp or 1, has_hp=bool(self.hp), armor=self.armor)
        hero.bonuses = {} if self.quickness is None else {"initiative": self.quickness}
        scene.tell("joins_with_hp" if self.hp else "joins", who=hero, hp=self.hp)
        if self.armor is not None:
            scene.tell("armor_is", armor=self.armor)
        join_party(scene, hero)


class AddEnemies(AddMonsters[GenericGame]):
    BESTIARY = Kind

    hp_given: Amount | Literal["none"] | None = None
    """As dice, or as the answer to a question."""
    hit_dice: int | None = None
    armor: int | None = None
    to_hit: int | None = None
    damage: Amount | None = None
    quickness: int | None = None

    def maker(self, scene: GenericScene) -> Callable[[], Enemy]:
        kind = scene.book[Kind].get(self.name) or Kind(name=self.name)
        twin = scene.game.latest_monster(self.name)
        model = Enemy(name=self.name)
        if twin:
            model = model.model_copy(
                update=twin.model_dump(include={"armor", "attacks", "bonuses", "rolls", "defenses"})
            )
        self._fit_out(model, kind)
        hp = next((hp for hp in (self.hp, self.hp_given) if hp is not None), None)
        if hp is None and self.hit_dice is None:
            hp = (twin.max_hp if twin.has_hp else "none") if twin else kind.hp
        if hp is None and model.hit_dice is None:
            raise Ask("how_many_hp", "hp_given", "hp_answer", what=Some(1, self.name))
        if isinstance(hp, int) and hp < 1:
            raise Refusal("monster_needs_hp")

        def make() -> Enemy:
            if hp is None:
                points = self.hit_points(scene, model.hit_dice or 0, _HIT_DIE)
            else:
                points = 1 if hp == "none" else max(1, scene.roll(expression(hp), secret="looks_unhurt"))
            return model.model_copy(update={"hp": points, "max_hp": points, "has_hp": hp != "none"}, deep=True)

        return make

    def _fit_out(self, model: Enemy, kind: Kind) -> None:
        """What was said comes before the last of its kind, and that before the bestiary."""
        model.armor = next((armor for armor in (self.armor, model.armor, kind.armor) if armor is not None), None)
        model.hit_dice = kind.hit_dice if self.hit_dice is None else self.hit_dice
        model.attacks = self.attacks or max(model.attacks, kind.attacks or 1)
        if kind.attack is not None:
            model.bonuses.setdefault(USUAL_ATTACK, kind.attack - _PLAIN_ATTACK)
        if kind.damage:
            model.rolls.setdefault(USUAL_ATTACK, kind.damage)
        if self.damage is not None:
            model.rolls[USUAL_ATTACK] = checked_damage(self.damage)
        said = {USUAL_ATTACK: self.to_hit, "initiative": self.quickness}
        model.bonuses |= {name: bonus for name, bonus in said.items() if bonus is not None}

    def tell_strength(self, scene: GenericScene, added: Sequence[MonsterWithAttacks]) -> None:
        newest = scene.game.monsters[-1]
        if newest.has_hp:
            super().tell_strength(scene, added)
        if newest.armor is not None:
            scene.tell("armor_is", armor=newest.armor)


COMMANDS = (NewCharacter, AddEnemies)
