"""The rows of Heartbreaker's tables."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from voicegm.dice import notation
from voicegm.rules.core.book import Entry
from voicegm.rules.core.facts import Fact, Some, fact
from voicegm.rules.kits.fights.state import MOST_ATTACKS
from voicegm.rules.kits.magic.powers import Power

BASE_TARGET = 10
MOST_HIT_DICE = 100
Weapon = Literal["unarmed", "improvised", "regular", "two-handed"]
WEAPON_DICE: dict[Weapon, int] = {"unarmed": 2, "improvised": 6, "regular": 6, "two-handed": 8}


class Kind(Entry):
    TABLE = "monsters"

    hit_dice: int = Field(ge=0, le=MOST_HIT_DICE)
    armor: int = Field(default=BASE_TARGET, ge=0, le=99)
    move: int = Field(default=BASE_TARGET, ge=0, le=99)
    damage: str = "1d6"
    attacks: int = Field(default=1, ge=1, le=MOST_ATTACKS)

    def explanation(self) -> list[Fact]:
        kind = fact(
            "kind_of_many_attacks" if self.attacks > 1 else "kind_is", what=Some(1, self.name), hit_dice=self.hit_dice,
            armor=self.armor, move=self.move, attacks=self.attacks, damage=notation.parse(self.damage),
        )  # fmt: skip
        return [kind, *super().explanation()]


class Profession(Entry):
    TABLE = "professions"

    talent: str
    gear: dict[str, int] = {}

    def explanation(self) -> list[Fact]:
        gear = [Some(count, item) for item, count in self.gear.items()]
        key = "profession_with_gear" if gear else "profession_is"
        return [fact(key, what=Some(1, self.name), talent=self.talent, gear=gear)]


class Rank(BaseModel):
    """One rank of a talent or a gift, and what using it rolls and spends."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    about: str
    chance: int | None = None
    """In 6."""
    sure: int = 0
    """Uses a day that need no roll."""
    daily: int | None = None
    ever: int | None = None
    rolls: dict[str, str] = {}
    """Dice, by what they count."""
    thieves: str | None = None
    """Dice for those who would rather recruit thieves than thugs."""
    secret: bool = False
    passive: bool = False
    """Using the talent means using the rank below."""
    revives: bool = False
    speaks_with: tuple[str, ...] = ()
    """One of these is rolled when the rank is gained."""


class Talent(Entry):
    TABLE = "talents"

    ranks: tuple[Rank, ...]

    def explanation(self) -> list[Fact]:
        return [fact("rank_is", rank=number, about=rank.about) for number, rank in enumerate(self.ranks, 1)]


class Gift(Entry):
    """What a level of Goblin brings."""

    TABLE = "gifts"

    grants: dict[str, int] = {}
    daily: int | None = None


class Gear(Entry):
    TABLE = "gear"

    slots: float = Field(default=1, ge=0, le=99)
    price: float = Field(default=1, ge=0, le=99_999)
    weapon: Weapon | None = None
    worn: Literal["body armor", "armor", "magical", "fancy"] | None = None
    service: bool = False
    """Paid for, and not carried."""

    def explanation(self) -> list[Fact]:
        small = 0 < self.slots < 1
        key = "service_is" if self.service else "small_gear_is" if small else "gear_is"
        count = round(1 / self.slots) if small else int(self.slots)
        deals = [fact("gear_deals", die=WEAPON_DICE[self.weapon])] if self.weapon else []
        return [fact(key, what=Some(1, self.name), price=self.price, count=count), *deals, *super().explanation()]


class Spell(Power):
    TABLE = "spells"

    draconic: bool = False
