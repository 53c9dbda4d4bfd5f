"""The rows of the tables in `data`, by which attempts are judged."""

from typing import Literal

from voicegm.rules.core.book import Entry
from voicegm.rules.kits.dungeons.dungeon_rules import Approach
from voicegm.rules.kits.magic.powers import Effect


class Trick(Entry):
    """What a family of verbs comes to. The verbs are in `grammars/kits/verbs.yaml`.

    `also` lists words that give it as the purpose of any other verb, as in "so they can't follow".
    """

    TABLE = "tricks"

    approach: Approach
    on_monsters: Effect | None = None
    on_things: Effect | None = None
    helped_by: tuple[str, ...] = ()
    """The traits of an item or a piece of scenery that gives advantage."""
    shows: str | None = None
    """A trait that the deed has by itself, as a song is music."""
    skill: str | None = None
    leaves: str | None = None
    """What it does to scenery, as in "you have burned the pews"."""
    own_aim: Literal["monsters", "things", "both"] | None = None
    """Where the reply `aim_<name>` says what was tried better than that of its effect."""
    spends: bool = False
    """The item leaves the hand."""


class Goal(Entry):
    """What an attempt may be for, when the table has to be asked."""

    TABLE = "goals"

    tricks: tuple[str, ...]
    """The first is tried, unless the line has the verb of another."""
    at_them: bool = False
    alone: bool = False
    """It is done to the room, and to nobody in it."""
    instead: dict[str, str] = {}
    """For a verb or a trait of the item: the trick that serves this goal with it."""
    served_by: tuple[str, ...] = ()
    """Other goals that come to the same in play."""


class Purposes(Entry):
    """What each sign in an attempt says for and against each goal. There is one row."""

    TABLE = "purposes"

    goals: tuple[str, ...]
    weights: str
    """A line for each sign, with a character for each goal."""


class Trait(Entry):
    """Something that things are good for. `also` lists the things."""

    TABLE = "traits"


class Topic(Entry):
    """Something that a person can be asked about. `also` lists the words that ask it."""

    TABLE = "topics"


class Story(Entry):
    """How one of the folk came here."""

    TABLE = "stories"


class Sight(Entry):
    """What a closer look at a piece of scenery shows."""

    TABLE = "sights"


TABLES = (Trick, Goal, Purposes, Trait, Topic, Story, Sight)
