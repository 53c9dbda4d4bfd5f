"""Characters and monsters, who have the same sheet: whatever the table has said of them."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from voicegm.dice import notation, rolling
from voicegm.rules.core.creatures import UNCONSCIOUS
from voicegm.rules.core.facts import Fact, Refusal, fact
from voicegm.rules.core.saved import Saved
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.fights.state import MonsterWithAttacks
from voicegm.rules.kits.health.state import CharacterWithHealth, WithHitPoints
from voicegm.word_forms import singular

STABLE = "stable"
USUAL_ATTACK = "attack"
"""The name of the bonus and the damage of an attack with no weapon named."""
MOST_ON_A_SHEET = 200
_ARMOR_CONDITION = re.compile(r"at (?P<sign>plus|minus) (?P<size>[0-9]{1,9}) armor class")
Rest = Literal["short", "long"]
Defense = Literal["resistant", "immune", "vulnerable"]


class Refill(Saved):
    SHOWN = ["rest", "empties"]

    rest: Rest
    empties: bool = False
    """Stress and the like go back to 0, and not to the maximum."""


class Combatant(WithHitPoints):
    SHOWN = ["temp_hp", "armor", "initiative", "bonuses", "rolls", "counters", "maximums", "refills", "defenses"]

    hp: int = 1
    max_hp: int = 1
    has_hp: bool = True
    """Many games have none."""
    temp_hp: int = 0
    armor: int | None = None
    initiative: int | None = None
    bonuses: dict[str, int] = {}
    rolls: dict[str, str] = {}
    """A weapon has its damage here, and its bonus to hit under the same name."""
    counters: dict[str, int] = {}
    maximums: dict[str, int] = {}
    refills: dict[str, Refill] = {}
    defenses: dict[str, Defense] = {}
    until_turn: list[str] = []
    """The conditions that end as its next turn begins."""

    @property
    def armor_change(self) -> int:
        """It is kept in a condition's name, and so ends however that does."""
        changes = filter(None, map(_ARMOR_CONDITION.fullmatch, self.conditions))
        return sum(int(change["size"]) * (1 if change["sign"] == "plus" else -1) for change in changes)

    def last_until_turn(self, condition: str) -> None:
        self.gain(condition)
        self.rounds_left[condition] = 1
        self.until_turn = [*self.until_turn, condition]

    def lose(self, *conditions: str) -> None:
        super().lose(*conditions)
        self.until_turn = [had for had in self.until_turn if had in self.conditions]

    def tell_score(self, scene: Scene, name: str) -> None:
        if name == "armor" and self.armor_change:
            scene.tell("armor_for_now", who=self, armor=self.score(name) + self.armor_change, usual=self.score(name))
        else:
            super().tell_score(scene, name)

    @property
    def entries(self) -> list[str]:
        return list(dict.fromkeys([*self.bonuses, *self.rolls, *self.counters]))

    def entry(self, name: str) -> str:
        """The sheet's own name for it, whether that is singular or plural."""
        return next((had for had in self.entries if singular(had) == singular(name)), name)

    def make_room(self, name: str) -> str:
        if (name := self.entry(name)) not in self.entries and len(self.entries) >= MOST_ON_A_SHEET:
            raise Refusal("sheet_full", who=self, most=MOST_ON_A_SHEET)
        return name

    def told(self, name: str) -> Fact:
        if name in self.counters:
            key = "entry_of" if name in self.maximums else "entry"
            return fact(key, name=name, value=self.counters[name], most=self.maximums.get(name))
        if name not in self.rolls:
            return fact("entry", name=name, value=signed(self.bonuses[name]))
        dice = notation.parse(self.rolls[name])
        if name in self.bonuses:
            return fact("weapon", name=name, bonus=signed(self.bonuses[name]), dice=dice)
        return fact("entry", name=name, value=dice)

    def check_has_hp(self) -> None:
        if not self.has_hp:
            raise Refusal("no_hp_yet", who=self)

    def hurt(self, scene: Scene, amount: int, nature: str | None = None) -> None:
        self.check_has_hp()
        if defense := self.defenses.get(nature or ""):
            amount = {"resistant": amount // 2, "immune": 0, "vulnerable": amount * 2}[defense]
            scene.tell("defended", who=self, defense=defense, nature=nature, amount=amount)
        if soaked := min(amount, self.temp_hp):
            self.temp_hp -= soaked
            scene.tell("soaked", amount=soaked, left=self.temp_hp)
        super().hurt(scene, amount - soaked, nature)

    def heal(self, scene: Scene, amount: int | None) -> None:
        self.check_has_hp()
        was_down = not self.hp
        super().heal(scene, amount)
        if was_down and self.hp:
            self.revive(scene)
            scene.tell("back_up", who=self)

    def tell_health(self, scene: Scene) -> None:
        if not self.has_hp:
            scene.tell("hp_not_kept", who=self)
            return
        super().tell_health(scene)
        if self.temp_hp:
            scene.tell("temp_hp_too", self.secrecy("hp"), amount=self.temp_hp)

    def tell_sheet(self, scene: Scene) -> None:
        armor = [] if self.armor is None else self.scores(["armor"])
        defenses = [fact("defense", defense=defense, nature=nature) for nature, defense in self.defenses.items()]
        if things := [*armor, *map(self.told, self.entries), *defenses]:
            scene.tell_list("sheet", things, who=self)

    def set_score(self, scene: Scene, name: str, value: int) -> None:
        if name == "armor":
            self.armor = self.armor or 0
        if name in ("hp", "max_hp") and not self.has_hp and value > 0:
            self.hp = self.max_hp = value
            self.has_hp = True
        elif name == "hp":
            self.check_has_hp()
        super().set_score(scene, name, value)

    def score(self, name: str) -> int:
        if name in ("hp", "max_hp"):
            self.check_has_hp()
        return super().score(name)

    def limits(self, name: str) -> tuple[int, int]:
        return (-rolling.LARGEST_NUMBER, rolling.LARGEST_NUMBER) if name == "armor" else super().limits(name)

    def view(self) -> dict[str, Any]:
        return {name: value for name, value in super().view().items() if self.has_hp or name not in ("hp", "max_hp")}

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        for dice in self.rolls.values():
            rolling.check(notation.parse(dice))
        if len(self.entries) > MOST_ON_A_SHEET or min(self.hp, self.temp_hp, *self.counters.values()) < 0:
            yield "unsound_sheet"
        if not self.maximums.keys() | self.refills.keys() <= self.counters.keys():
            yield "unsound_sheet"


class Hero(CharacterWithHealth, Combatant):
    SHOWN = ["death_successes", "death_failures"]

    death_successes: int = 0
    death_failures: int = 0

    def tell_status(self, scene: Scene) -> None:
        super().tell_status(scene)
        if not self.dead and (self.death_successes or self.death_failures):
            scene.tell("death_saves", who=self, successes=self.death_successes, failures=self.death_failures)

    def fall(self, scene: Scene, excess: int) -> None:
        """Games differ on what kills, so nothing does but the table's word and death saves."""
        scene.tell("still_down" if UNCONSCIOUS in self.conditions else "falls", who=self)
        self.lose(STABLE)
        self.gain(UNCONSCIOUS)

    def revive(self, scene: Scene) -> None:
        super().revive(scene)
        self.lose(STABLE)
        self.death_successes = self.death_failures = 0


class Enemy(MonsterWithAttacks, Combatant):
    SHOWN = ["hit_dice"]

    hp: int = 1
    max_hp: int = 1
    hit_dice: int | None = None


def armor_condition(change: int) -> str:
    return f"at {'minus' if change < 0 else 'plus'} {abs(change)} armor class"


def signed(bonus: int) -> Fact:
    return fact("minus" if bonus < 0 else "plus", number=abs(bonus))
