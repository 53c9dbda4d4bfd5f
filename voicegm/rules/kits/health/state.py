"""Creatures that can be hurt and healed."""

from collections.abc import Iterator
from typing import ClassVar

from typing_extensions import TypeVar

from voicegm.dice.expression import Expression
from voicegm.dice.rolling import LARGEST_NUMBER
from voicegm.rules.core.creatures import Character, Creature, Monster
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene


class Vulnerable(Creature):
    """It has health of some kind, which need not be hit points."""

    HEALTH: ClassVar[tuple[str, ...]] = ("hp",)
    """The scores that it is counted in."""

    @property
    def health(self) -> float:
        """From 1 when unhurt to 0 when down."""
        raise NotImplementedError

    def hurt(self, scene: Scene, amount: int, nature: str | None = None) -> None:
        """Take damage, and tell what is left. `nature` is "fire" or the like."""
        raise NotImplementedError

    def heal(self, scene: Scene, amount: int | None) -> None:
        """Recover some, or with None all, and tell what it has now."""
        raise NotImplementedError

    def tell_health(self, scene: Scene) -> None:
        raise NotImplementedError

    @property
    def wounded(self) -> bool:
        return self.health < 1

    @property
    def status(self) -> tuple[object, ...]:
        return self.health, *super().status

    def tell_status(self, scene: Scene) -> None:
        if not self.dead:
            self.tell_health(scene)
        if self.conditions:
            super().tell_status(scene)

    def tell_score(self, scene: Scene, name: str) -> None:
        if name == "hp":
            self.tell_health(scene)
        else:
            super().tell_score(scene, name)

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if getattr(self, "max_hp", 1) < 1 or self.health > 1:
            yield "unsound_health"


class WithHitPoints(Vulnerable):
    SHOWN = ["hp", "max_hp"]

    hp: int
    max_hp: int

    @property
    def health(self) -> float:
        return self.hp / self.max_hp

    def hurt(self, scene: Scene, amount: int, nature: str | None = None) -> None:
        excess = amount - self.hp
        self.hp = max(0, -excess)
        if self.hp or not amount:
            scene.tell("hp_left", self.secrecy("hp"), who=self, hp=self.hp)
        else:
            self.fall(scene, excess)

    def fall(self, scene: Scene, excess: int) -> None:
        """Damage has left it at 0 HP, with `excess` to spare."""
        self.die(scene)

    def heal(self, scene: Scene, amount: int | None) -> None:
        self.hp = self.max_hp if amount is None else min(self.max_hp, self.hp + amount)
        self.tell_health(scene)

    def tell_health(self, scene: Scene) -> None:
        scene.tell("hp", self.secrecy("hp"), who=self, hp=self.hp, max_hp=self.max_hp)

    def limits(self, name: str) -> tuple[int, int]:
        return (1, LARGEST_NUMBER) if name == "max_hp" else super().limits(name)

    def store(self, scene: Scene, name: str, value: int) -> None:
        had = self.hp
        super().store(scene, name, value)
        if name == "hp" and value and not self.standing:
            self.revive(scene)
            scene.tell("back_up", who=self)
        elif name == "hp" and had and not value:
            self.fall(scene, 0)

    def die(self, scene: Scene) -> None:
        self.hp = 0
        super().die(scene)

    def revive(self, scene: Scene) -> None:
        self.hp = max(self.hp, 1)
        super().revive(scene)


class CharacterWithHealth(Character, Vulnerable):
    """A ruleset adds `WithHitPoints`, or health of its own."""


class MonsterWithHealth(Monster, WithHitPoints):
    def secrecy(self, name: str) -> str | None:
        if name not in ("hp", "max_hp"):
            return None
        return "looks_unhurt" if self.health == 1 else "looks_hurt" if self.health > 0.5 else "looks_badly_hurt"


C = TypeVar("C", bound=CharacterWithHealth, default=CharacterWithHealth, covariant=True)
M = TypeVar("M", bound=MonsterWithHealth, default=MonsterWithHealth, covariant=True)


class GameWithHealth(Game[C, M]):
    def damage(self, scene: Scene, amount: Expression, nature: str | None) -> int:
        """The HP that damage comes to, when the table names it as a number or as dice."""
        return scene.amount(amount)


HealthScene = Scene[GameWithHealth]
