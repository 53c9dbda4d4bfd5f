"""A fight: whose turn it is, and who can strike."""

from collections.abc import Iterator, Sequence
from typing import Self

from typing_extensions import TypeVar

from voicegm.dice import notation, rolling
from voicegm.rules.core.book import Book
from voicegm.rules.core.creatures import DEAD, Creature
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.game import without_idlers
from voicegm.rules.core.saved import Saved
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.health.state import CharacterWithHealth, GameWithHealth, MonsterWithHealth

MOST_ATTACKS = 20
MONSTERS = "the monsters"
"""Their place in the turn order, as saves and records hold it."""


class MonsterWithAttacks(MonsterWithHealth):
    SHOWN = ["attacks"]

    attacks: int = 1
    wise_to: list[str] = []
    """The tricks that have been tried on it."""
    nerve_tested: bool = False
    recovering: bool = False
    """It has lost a turn to being off balance, and will not lose the next."""

    def limits(self, name: str) -> tuple[int, int]:
        return (1, MOST_ATTACKS) if name == "attacks" else super().limits(name)


class MonsterWithDamage(MonsterWithAttacks):
    """For the rulesets whose monsters roll their damage."""

    damage: str

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        rolling.check(notation.parse(self.damage))


class Fight(Saved):
    SHOWN = ["order", "turn", "round", "initiative"]

    order: list[str]
    """Characters' keys and `MONSTERS`. The fallen stay in it, so that a death cannot shift the turn."""
    turn: int = 0
    round: int = 1
    initiative: bool = False
    """Whether it was rolled; if not, the table may well not be counting rounds."""
    acted: list[str] = []
    """With no referee: who has had a turn since the monsters'."""

    def rename(self, old: str, new: str) -> None:
        """Someone who has left may still hold a place under the new name, which would be a second turn."""
        self.order = [new if key == old else f"the other {key}" if key == new else key for key in self.order]


C = TypeVar("C", bound=CharacterWithHealth, default=CharacterWithHealth, covariant=True)
M = TypeVar("M", bound=MonsterWithAttacks, default=MonsterWithAttacks, covariant=True)
_Attacker = TypeVar("_Attacker", bound=Creature)


class GameWithFights(GameWithHealth[C, M]):
    """A ruleset gives `wins_initiative`, and may extend the three methods after it."""

    SHOWN = ["fight", "saved_rolls"]

    fight: Fight | None = None

    def wins_initiative(self, scene: Scene[Self], key: str, edge: int, bonus: int) -> bool:
        """Roll for a character to act before the monsters."""
        raise NotImplementedError

    def sits_out(self, scene: Scene[Self], key: str) -> bool:
        """Whether a standing character loses this turn. If so, tell why."""
        return False

    def begin_monsters_turn(self, scene: Scene[Self]) -> None:
        """What recurs each round."""

    def end_fight(self, scene: Scene[Self]) -> None:
        self.fight = None
        self.monsters = self.living_monsters
        for creature in self.creatures:
            creature.wear_off(scene, list(creature.rounds_left))

    def join_battle(self) -> Fight:
        """The fight, begun here if nobody rolled initiative."""
        self.fight = self.fight or Fight(order=[*(character.key for character in self.party), MONSTERS])
        return self.fight

    def present_fight(self) -> Fight:
        if self.fight is None:
            raise Refusal("no_fight")
        return self.fight

    def in_party(self, key: str) -> C | None:
        """Whose place in the order that is, unless they have left."""
        return next((character for character in self.party if character.key == key), None)

    def able_to_attack(self, scene: Scene, everyone: list[_Attacker]) -> list[_Attacker]:
        """Like `able`, for blows and spells, and for either side."""
        attackers = without_idlers(
            scene, everyone, lambda one: DEAD if one.dead and one in self.party else one.helpless
        )
        for attacker in attackers:
            attacker.check_not_helpless(scene)
        self.note_deeds(scene, attackers)
        return attackers

    def note_deeds(self, scene: Scene, doers: Sequence[Creature]) -> None:
        """They use their turn, if there is anyone to take turns with."""
        scene.doers += [one.key for one in doers if self.living_monsters and self.in_party(one.key)]

    def attackers(self, scene: Scene, keys: tuple[str, ...]) -> list[C]:
        return self.able_to_attack(scene, [self.character(key) for key in keys])

    def tell_turn(self, scene: Scene) -> None:
        fight = self.present_fight()
        scene.tell("round", round=fight.round)
        key = fight.order[fight.turn]
        character = self.in_party(key)
        if key == MONSTERS:
            scene.tell("monsters_turn")
        elif character and character.standing:
            scene.tell("turn", who=character)
        else:
            scene.tell("turn_lapsed", who=character or key.title())

    @property
    def fighting(self) -> bool:
        return self.fight is not None

    @property
    def moment(self) -> str:
        return "fight" if self.living_party and self.living_monsters else super().moment

    def note_arrival(self, key: str) -> None:
        super().note_arrival(key)
        if self.fight and key not in self.fight.order:
            self.fight.order.append(key)

    def note_renaming(self, old: str, new: str) -> None:
        super().note_renaming(old, new)
        if self.fight:
            self.fight.rename(old, new)

    def tell_recap(self, scene: Scene[Self]) -> None:
        super().tell_recap(scene)
        if self.living_monsters and self.fight and self.fight.initiative:
            self.tell_turn(scene)

    def faults(self, book: Book) -> Iterator[str]:
        yield from super().faults(book)
        if self.fight and not (MONSTERS in self.fight.order and 0 <= self.fight.turn < len(self.fight.order)):
            yield "unsound_order"


FightScene = Scene[GameWithFights]
