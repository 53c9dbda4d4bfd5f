"""A game: who is in it, and what the table has saved and noted."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, Self

from typing_extensions import TypeVar

from voicegm.dice import notation, rolling
from voicegm.rules.core.book import Book
from voicegm.rules.core.creatures import DEAD, Character, Creature, Monster, headcount
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.saved import Saved
from voicegm.rules.core.scene import Scene

MOST_CREATURES = 200
WordLists = Mapping[str, Iterable[str | tuple[str, str]]]
"""By live list of the grammar: names, or pairs of a wording and the name that it stands for."""

C = TypeVar("C", bound=Character, default=Character, covariant=True)
M = TypeVar("M", bound=Monster, default=Monster, covariant=True)
_Joining = TypeVar("_Joining", bound=Character)
_Arriving = TypeVar("_Arriving", bound=Monster)
_Found = TypeVar("_Found", bound=Creature)


class SavedRoll(Saved):
    SHOWN = ["dice", "times"]

    dice: str
    times: int = 1


class Game(Saved, Generic[C, M]):
    """A ruleset subclasses this and its kits' mixins, and declares `party` and `monsters` with its own creatures."""

    BINARY_DICE: ClassVar[bool] = False
    SHOWN = ["saved_rolls"]

    party: list[C] = []
    monsters: list[M] = []
    saved_rolls: dict[str, SavedRoll] = {}
    notes: list[str] = []
    cards_drawn: list[int] = []
    """Since the last shuffle, each by its place in a new deck."""
    jokers: bool = False

    def __class_getitem__(cls, creatures: object) -> type[Self]:
        """Only for the type checker, as with `Command`."""
        return cls

    @property
    def creatures(self) -> list[C | M]:
        return [*self.party, *self.monsters]

    @property
    def living_party(self) -> list[C]:
        return [character for character in self.party if not character.dead]

    @property
    def living_monsters(self) -> list[M]:
        return [monster for monster in self.monsters if not monster.dead]

    def character(self, key: str) -> C:
        return _keyed(self.party, key)

    def monster(self, key: str) -> M:
        return _keyed(self.monsters, key)

    def latest_monster(self, name: str) -> M | None:
        return next((monster for monster in reversed(self.monsters) if monster.name == name), None)

    def creature(self, key: str) -> C | M:
        return _keyed(self.creatures, key)

    def able(self, scene: Scene, keys: tuple[str, ...], resisting: bool = False) -> list[C]:
        """Those of a group who can act, or at least resist. If none can, the first one's reason is the refusal."""

        def hindrance(one: Creature) -> str | None:
            return DEAD if one.dead else None if resisting and one.standing else one.helpless

        actors = without_idlers(scene, [self.character(key) for key in keys], hindrance)
        for actor in actors:
            (actor.check_can_act if resisting else actor.check_not_helpless)(scene)
        return actors

    def check_name_is_free(self, name: str, owner: Creature | None = None) -> None:
        for other in self.creatures:
            if other is not owner and name.lower() in (other.key, other.name.lower(), *map(str.lower, other.nicknames)):
                raise Refusal("name_taken", name=name)

    def add_character(self: "Game[_Joining, Monster]", character: _Joining) -> None:
        self._check_room()
        self.check_name_is_free(character.name)
        self.party.append(character)
        self.note_arrival(character.key)

    def add_monster(self: "Game[Character, _Arriving]", monster: _Arriving, numbered: bool = False) -> None:
        self._check_room()
        others = [other for other in self.monsters if other.name == monster.name]
        if not others:
            self.check_name_is_free(monster.name)
        for other in others:
            other.number = other.number or 1
        if others or numbered:
            monster.number = 1 + max((other.number or 0 for other in others), default=0)
        if taken := {one.key for one in (*others, monster)} & {character.key for character in self.party}:
            raise Refusal("name_taken", name=min(taken))
        self.monsters.append(monster)

    def remove(self, creature: Creature) -> None:
        self.party = [character for character in self.party if character is not creature]
        self.monsters = [monster for monster in self.monsters if monster is not creature]

    @property
    def fighting(self) -> bool:
        return False

    @property
    def moment(self) -> str:
        """Help suggests the intents that have this among their `moments`."""
        return "explore" if self.living_party else "start"

    @property
    def situations(self) -> set[str]:
        """The grammar's `guesses` apply when one of these is in their `when`."""
        return {self.moment}

    def note_arrival(self, key: str) -> None:
        """A character has joined."""

    def note_renaming(self, old: str, new: str) -> None:
        """A character's key has changed."""

    def tell_recap(self, scene: Scene[Self]) -> None:
        """Where things stand."""
        if self.party:
            scene.tell("party_is", names=self.party)
        for character in self.party:
            if character.wounded or character.conditions:
                character.tell_status(scene)
        if self.living_monsters:
            scene.tell("monsters_here", what=headcount(self.living_monsters))

    def faults(self, book: Book) -> Iterator[str]:
        """The reply for each thing in it that play could not have made, as an edited export may have."""
        keys = [creature.key for creature in self.creatures]
        if not (len(set(keys)) == len(keys) <= MOST_CREATURES and all(keys)):
            yield "unsound_creatures"
        for creature in self.creatures:
            yield from creature.faults()
        for roll in self.saved_rolls.values():
            rolling.check(notation.parse(roll.dice))

    def word_lists(self) -> WordLists:
        """This game's own names for the live lists of its ruleset's grammar."""
        return {}

    def view(self) -> dict[str, Any]:
        """A record's `state`."""
        return {"creatures": {creature.key: creature.view() for creature in self.creatures}, **super().view()}

    def _check_room(self) -> None:
        if len(self.party) + len(self.monsters) >= MOST_CREATURES:
            raise Refusal("too_many_creatures", most=MOST_CREATURES)


def without_idlers(scene: Scene, group: list[_Found], why: Callable[[Creature], str | None]) -> list[_Found]:
    """The whole group if none would be left, or if the table insists."""
    able = [one for one in group if not why(one) or (scene.overruled and not one.dead)]
    for one in group if able else ():
        if one not in able:
            scene.tell("takes_no_part", who=one, condition=why(one))
    return able or group


def _keyed(creatures: list[_Found], key: str) -> _Found:
    for creature in creatures:
        if creature.key == key:
            return creature
    raise Refusal("not_in_game", key=key)
