"""The state of a generic game."""

from collections.abc import Iterator
from typing import Literal, Self

from voicegm.dice import notation, rolling
from voicegm.rules.core.book import Book
from voicegm.rules.core.creatures import Creature, Monster
from voicegm.rules.core.game import WordLists
from voicegm.rules.core.scene import Scene
from voicegm.rules.generic.creatures import Enemy, Hero
from voicegm.rules.kits.fights.state import Fight, GameWithFights
from voicegm.word_forms import plural, singular

Ratings = Literal["added", "percentile", "under", "pool"]


class Encounter(Fight):
    """Every creature has a place of its own. Those with no initiative come last."""

    begun: bool = False
    """Until a turn has passed, numbers are still coming in, and the highest has the turn."""
    worn_off: list[tuple[int, str, str]] = []
    """The round, the bearer and the condition, so that stepping back can restore it."""
    lapsed: list[tuple[int, str, str]] = []
    """The same, for those that ended as a turn began."""
    ties: list[str] = []
    """Of two with one initiative, the earlier here goes first."""
    skipped: list[str] = []
    """Those whose next turn is passed over."""

    def rename(self, old: str, new: str) -> None:
        super().rename(old, new)
        self.skipped = [new if key == old else key for key in self.skipped]


class GenericGame(GameWithFights[Hero, Enemy]):
    SHOWN = ["clocks", "clock_sizes"]

    party: list[Hero] = []
    monsters: list[Enemy] = []
    fight: Encounter | None = None
    clocks: dict[str, int] = {}
    clock_sizes: dict[str, int] = {}
    check_dice: str = "1d20"
    ratings: Ratings | None = None
    """How a plain number on a sheet is rolled, once the table has said."""
    has_death_saves: bool = False
    """Only a game that has rolled one counts damage at 0 hit points as a failure."""

    def join_battle(self) -> Encounter:
        self.fight = self.fight or Encounter(order=[])
        self.arrange()
        return self.fight

    def present_fight(self) -> Encounter:
        super().present_fight()
        return self.join_battle()

    def arrange(self) -> None:
        """Bring the order up to date. Whoever has the turn keeps it, even if they have left."""
        if not (fight := self.fight):
            return
        holder = fight.order[fight.turn] if fight.begun and fight.order else None

        def rank(one: Hero | Enemy) -> tuple[int, ...]:
            tie = fight.ties.index(one.key) if one.key in fight.ties else len(fight.ties)
            return one.initiative is None, -(one.initiative or 0), tie, -one.bonuses.get("initiative", 0)

        order = [one.key for one in sorted(self.creatures, key=rank)]
        if holder and holder not in order:
            order.insert(sum(key in order for key in fight.order[: fight.turn]), holder)
        fight.order, fight.turn = order, order.index(holder) if holder else 0

    def holder(self, key: str) -> Hero | Enemy | None:
        """Whose place in the order that is, unless they are dead or gone."""
        return next((one for one in self.creatures if one.key == key and not one.dead), None)

    def add_monster(self, monster: Monster, numbered: bool = False) -> None:
        assert isinstance(monster, Enemy)
        earlier = {one.key: one for one in self.monsters}
        super().add_monster(monster, numbered)
        for key, one in earlier.items():
            if self.fight and one.key != key:
                self.fight.rename(key, one.key)
        self.arrange()

    def remove(self, creature: Creature) -> None:
        super().remove(creature)
        self.arrange()
        if self.fight and not self.creatures:
            self.fight = None

    def note_arrival(self, key: str) -> None:
        self.arrange()

    def end_fight(self, scene: Scene[Self]) -> None:
        super().end_fight(scene)
        for creature in self.creatures:
            creature.initiative = None

    def tell_turn(self, scene: Scene) -> None:
        fight = self.present_fight()
        scene.tell("round", round=fight.round)
        holder = self.holder(key := fight.order[fight.turn])
        scene.tell("turn" if holder else "turn_lapsed", who=holder or key.title())

    def tell_recap(self, scene: Scene[Self]) -> None:
        super().tell_recap(scene)
        for name in self.clocks:
            self.tell_clock(scene, name)

    def tell_clock(self, scene: Scene, name: str) -> None:
        filled, size = self.clocks[name], self.clock_sizes[name]
        scene.tell("clock_full" if filled == size else "clock", name=name, filled=filled, size=size)

    def faults(self, book: Book) -> Iterator[str]:
        yield from (fault for fault in super().faults(book) if fault != "unsound_order")
        rolling.check(notation.parse(self.check_dice))
        if self.fight and not (self.creatures and 0 <= self.fight.turn < len(self.fight.order)):
            yield "unsound_order"
        if self.clocks.keys() != self.clock_sizes.keys():
            yield "unsound_clocks"

    def word_lists(self) -> WordLists:
        counters = dict.fromkeys(name for one in self.creatures for name in one.counters)
        return {
            "own_counter": [(form, name) for name in counters for form in (name, singular(name), plural(name))],
            "own_entry": [name for one in self.creatures for name in one.entries],
            "own_roll": [name for one in self.creatures for name in one.rolls],
            "own_clock": list(self.clocks),
        }


GenericScene = Scene[GenericGame]
