"""The rows of Copper GLOG's tables."""

from typing import Literal

from pydantic import Field

from voicegm.rules.core.book import Entry
from voicegm.rules.core.facts import Fact, Some, fact
from voicegm.rules.kits.fights.state import MOST_ATTACKS
from voicegm.rules.kits.magic.powers import Power
from voicegm.word_forms import stems

STATS = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
Trick = Literal["last blow", "two blows", "riposte", "grab", "regenerates", "breath"]


class Kind(Entry):
    TABLE = "monsters"

    level: int = Field(ge=0, le=99_999)
    hp: int | None = Field(default=None, ge=1, le=99_999)
    """None to go by its level."""
    attacks: int = Field(default=1, ge=1, le=MOST_ATTACKS)
    mp: int = Field(default=0, ge=0, le=99_999)
    spells: tuple[str, ...] = ()
    tricks: tuple[Trick, ...] = ()
    temper: str = ""
    """What it wants, recalled at a reaction flip."""

    def explanation(self) -> list[Fact]:
        has = [fact("hit_point_count", hp=self.hp or max(1, self.level))]
        has += [fact("attack_count", attacks=self.attacks)] * (self.attacks > 1)
        has += [fact("penny_count", mp=self.mp)] * (self.mp > 0)
        casts = [fact("kind_casts", spells=self.spells)] if self.spells else []
        return [fact("kind_is", what=Some(1, self.name), level=self.level, has=has), *casts, *super().explanation()]


class Spell(Power):
    TABLE = "spells"


class Skill(Entry):
    TABLE = "skills"

    forbidden: Literal["social", "searching"] | None = None


class Deed(Entry):
    """Verbs, with the stat and the skill that they call on."""

    TABLE = "deeds"

    stat: str
    skill: str | None = None

    def done_by(self, stem: str) -> bool:
        return stem in stems(" ".join((self.name, *self.also)))
