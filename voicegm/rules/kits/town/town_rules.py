"""What a town asks of a ruleset."""

from collections.abc import Sequence
from math import ceil, floor
from typing import ClassVar, Generic

from typing_extensions import TypeVar

from voicegm.dice.rolling import LARGEST_NUMBER
from voicegm.rules.core.command import Command
from voicegm.rules.core.facts import Fact, fact
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons.state import Delver
from voicegm.rules.kits.refereeing.purse import Purse
from voicegm.rules.kits.town.state import GameWithTown, TownScene
from voicegm.rules.kits.town.tables import Ware
from voicegm.word_forms import singular

G = TypeVar("G", bound=GameWithTown, default=GameWithTown)
C = TypeVar("C", bound=Delver, default=Delver)


class TownRules(Purse, Generic[G, C]):
    """A ruleset hands the kit its subclass. As it stands, the party shares one purse of gold."""

    REWARD: ClassVar[int] = 50
    """Jobs pay two to four times this."""
    RARITY: ClassVar[int] = 250
    LODGING: ClassVar[float] = 1
    HEALER: ClassVar[float] = 5
    LESSON: ClassVar[float] = 150
    SMALLEST: ClassVar[float] = 1
    """Piece of money."""
    STAKE: ClassVar[int] = 20
    """In the purse of a new party."""

    def __init__(self, scene: Scene[G]) -> None:
        self.scene, self.game = scene, scene.game

    def money(self, amount: float) -> Fact:
        return fact("some_gold", gold=amount)

    def pay_for(self, reward: int) -> Fact:
        return self.money(reward)

    def wares(self) -> dict[str, float]:
        """What is always for sale, the most useful first."""
        return {name: ware.gold for name, ware in self.scene.book[Ware].items()}

    def ware_names(self) -> list[str]:
        """All that they are called, where the ruleset's grammar does not know."""
        return [name for row in self.scene.book[Ware].values() for name in (row.name, *row.also)]

    def ware(self, said: str) -> str | None:
        rows = self.scene.book[Ware].values()
        return next((row.name for row in rows if singular(said) in map(singular, (row.name, *row.also))), None)

    def purse(self, character: C) -> float:
        return self.game.gold

    def adjust_purse(self, character: C, by: float) -> None:
        self.add_gold(int(by))

    def add_gold(self, gold: int) -> None:
        self.game.gold = min(LARGEST_NUMBER, self.game.gold + gold)

    def charge(self, character: C, price: float) -> None:
        purse = self.purse(character)
        if price > purse:
            self.scene.forbid("cannot_afford", price=self.money(price), purse=self.money(purse))
        self.adjust_purse(character, -min(price, purse))

    def tell_purse(self, characters: Sequence[C]) -> None:
        self.scene.tell("purse", gold=self.game.gold)

    def haggled(self, price: float, selling: bool = False) -> float:
        """A quarter in the party's favour, if it has struck a bargain. The odd money is the trader's."""
        if not (self.game.town and self.game.town.bargain):
            return price
        pieces = price / self.SMALLEST
        return (floor(pieces * 1.25) if selling else ceil(pieces * 0.75)) * self.SMALLEST

    def resale(self, price: float) -> float:
        return price and max(1, price // 2)

    def reward(self, party: Sequence[C], amount: int) -> None:
        """For a job done."""
        self.add_gold(amount)

    def grant_level(self, character: C) -> None:
        self.game.levels_due[character.key] = self.game.levels_due.get(character.key, 0) + 1

    def ready_to_level(self) -> Sequence[Delver]:
        return self.game.earners

    def random_character(self, name: str) -> Command[G]:
        raise NotImplementedError

    def choices(self, table: str) -> list[str]:
        """What a new character may pick from "callings", "skills" or "spells", where that is not the whole table."""
        raise NotImplementedError

    def spells_taught(self, character: C) -> list[str]:
        """None for one who can't learn any."""
        raise NotImplementedError

    def nights_needed(self, party: Sequence[C]) -> int:
        return 1

    def needs_rest(self, party: Sequence[C]) -> bool:
        return any(one.wounded for one in party)

    def sleep(self, party: Sequence[C], nights: int, healer: bool) -> None:
        raise NotImplementedError


def town_rules(scene: TownScene) -> TownRules:
    return scene.book.rules_for(TownRules)(scene)
