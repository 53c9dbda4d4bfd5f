"""What a delve asks of a ruleset."""

from collections.abc import Sequence
from typing import ClassVar, Generic, Literal

from typing_extensions import TypeVar

from voicegm.rules.core.command import Command
from voicegm.rules.core.creatures import Monster
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons.dungeon import Thing
from voicegm.rules.kits.dungeons.state import Delver, DungeonScene, GameWithDungeons
from voicegm.rules.kits.fights.monsters import AddMonsters

G = TypeVar("G", bound=GameWithDungeons, default=GameWithDungeons)
C = TypeVar("C", bound=Delver, default=Delver)
Needed = TypeVar("Needed", bound=GameWithDungeons, default=GameWithDungeons, contravariant=True)
Approach = Literal["force", "agility", "stealth", "wits", "talk", "magic"]


class DungeonRules(Generic[G, C]):
    """A ruleset hands the kit its subclass: `dungeons.KIT.with_rules(...)`."""

    ADD: type[AddMonsters[G]]
    PACK: ClassVar[float]
    GUARD: ClassVar[float]
    """The threat of an ordinary group of monsters, and of the prize's guards, for each level in the party."""
    GOLD: ClassVar[int] = 1
    """Multiplies the worth of treasure."""

    def __init__(self, scene: Scene[G]) -> None:
        self.scene, self.game = scene, scene.game

    def level(self, character: C) -> float:
        raise NotImplementedError

    def threats(self) -> dict[str, float]:
        """Of each kind in the bestiary that this party could beat, in levels."""
        raise NotImplementedError

    def hostile(self, people: bool) -> bool:
        """Roll and tell the reaction of monsters, or of a person."""
        raise NotImplementedError

    def strike(self, monsters: tuple[str, ...], targets: tuple[str, ...]) -> None:
        """One blow from each."""
        raise NotImplementedError

    def tries(self, character: C, approach: Approach, edge: int, foes: Sequence[str], skill: str | None) -> bool:
        """The ruleset's own check for an attempt. `skill` names one that would help."""
        raise NotImplementedError

    def aptitude(self, character: C, approach: Approach, skill: str | None) -> float:
        """The highest makes an attempt for which nobody is named."""
        raise NotImplementedError

    def has_knack(self, character: C, approach: Approach, skill: str | None) -> bool:
        """Whether a success is better, and a failure milder, than most would get."""
        return False

    def attack(self, characters: Sequence[str]) -> None:
        """Each attacks the monster that is nearest to falling."""
        for key in characters:
            if self.game.living_monsters and self.game.character(key).standing:
                self.swing((key,), min(self.game.living_monsters, key=lambda monster: monster.hp).key)

    def swing(self, characters: tuple[str, ...], monster: str) -> None:
        raise NotImplementedError

    def take_turn(self, monster: str, target: str) -> None:
        """All that a monster does in a round."""
        raise NotImplementedError

    def shrugs_off(self, monster: str, damage: int) -> bool:
        """Whether damage from a spell or an attempt does it no harm. If so, tell why."""
        return False

    def can_act(self, character: C) -> bool:
        return character.standing and not character.helpless

    def has_escaped(self) -> bool:
        """Whether everyone has got clear of the fight by the ruleset's own rolls."""
        return False

    def strike_last_blows(self) -> None:
        """What dead monsters are still owed."""

    def outruns(self, character: C, monsters: Sequence[Monster]) -> bool:
        """Whether a fleeing character is spared a parting blow."""
        return False

    def finds(self, searcher: C) -> bool:
        return True

    def dodges(self, character: C) -> bool:
        """The check against a trap."""
        raise NotImplementedError

    def trap_damage(self) -> int:
        return self.scene.cup.die(6)

    def burden(self, character: C) -> float:
        """The least burdened picks things up, unless someone is named."""
        return len(character.inventory)

    def enter(self) -> None:
        """A delve begins."""

    def move(self, backtracking: bool) -> None:
        """The party has come into a room. Like `spend_time`, it calls `run_encounter` for an encounter."""
        self.spend_time()

    def spend_time(self) -> None:
        raise NotImplementedError

    def tell_spells(self, character: C) -> None:
        """What they know, and what they have left to cast it with."""
        self.scene.tell("casts_these", who=character, spells=getattr(character, "spells", []))

    def tell_light(self) -> None:
        """What the party sees by, and how long that lasts."""
        self.scene.tell("flame_burns" if self.game.delve and self.game.delve.lit else "no_flame")

    def advise(self) -> None:
        """Anything more to tell a table at its first monsters, as the fact `own_advice`."""

    def way_out(self, rooms: int) -> int:
        """Make the checks for leaving through that many rooms, and give the number of encounters."""
        raise NotImplementedError

    def come_out(self, treasure: list[Thing]) -> None:
        """The delve is over, and the survivors have this with them."""


class Exploration(Command[Needed]):
    """Whatever it rolls is a consequence, and no measure of whether it works."""

    def weigh(self, scene: Scene[Needed]) -> None:
        raise Refusal("nothing_to_weigh")


def dungeon_rules(scene: DungeonScene) -> DungeonRules:
    return scene.book.rules_for(DungeonRules)(scene)
