"""The rows of Rat-Kebab's tables."""

from decimal import Decimal
from typing import Annotated, Literal, get_args

from pydantic import Field

from voicegm.rules.core.book import Entry
from voicegm.rules.core.facts import Fact, Some, fact
from voicegm.rules.kits.magic.powers import Power

Nutrient = Literal["flavor", "energy", "minerals", "vitamins", "protein"]
NUTRIENTS: tuple[Nutrient, ...] = get_args(Nutrient)
Grade = Literal["mundane", "exotic", "extraordinary"]
Bent = Literal["physical", "mental"]
Worth = Annotated[Decimal, Field(ge=0, le=99_999)]


class Kind(Entry):
    TABLE = "monsters"

    hit_dice: int = Field(ge=0, le=100)

    def explanation(self) -> list[Fact]:
        return [fact("kind_is", what=Some(1, self.name), hit_dice=self.hit_dice), *super().explanation()]


class Ingredient(Entry):
    TABLE = "ingredients"
    SHOWN = ["name", "also", "about", *NUTRIENTS, "grade", "sentient", "portions"]

    flavor: Worth = Decimal()
    energy: Worth = Decimal()
    minerals: Worth = Decimal()
    vitamins: Worth = Decimal()
    protein: Worth = Decimal()
    grade: Grade = "exotic"
    sentient: bool = False
    portions: int | None = Field(default=None, ge=1, le=99_999)
    """From one of them; None to go by its hit dice."""

    def explanation(self) -> list[Fact]:
        worths = [fact("worth_of", worth=float(worth), of=name) for name in NUTRIENTS if (worth := getattr(self, name))]
        food = fact("sentient_food" if self.sentient else "food", name=self.name, grade=self.grade, worths=worths)
        return [food, fact("food_yields", portions=self.portions)] if self.portions else [food]


class Calling(Entry):
    TABLE = "classes"

    bent: Bent | None = None
    """The kind of rise that earns its templates; None for either."""
    casts: bool = False

    def explanation(self) -> list[Fact]:
        earned = fact("class_earned" if self.bent else "class_always_earned", name=self.name, bent=self.bent)
        return [earned, fact("class_casts")] if self.casts else [earned]


class Skill(Entry):
    TABLE = "skills"

    medical: bool = False


class Spell(Power):
    TABLE = "spells"
