"""Finds, in the words of an attempt, the monsters, the item and the scenery that they name."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from voicegm.rules.core.creatures import Monster
from voicegm.rules.kits.dungeons.dungeon import Direction, short_names
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.looking import lying_here
from voicegm.rules.kits.dungeons.state import Delver, DungeonScene
from voicegm.rules.kits.dungeons.tables import Oddity
from voicegm.rules.kits.refereeing.scenery import NOT_THINGS, scenery
from voicegm.rules.kits.refereeing.tables import Trait
from voicegm.word_forms import singular

_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "first": 1, "second": 2, "third": 3, "fourth": 4}
_SAME = {"pig": "piglet", "waterskin": "water", "pick": "lockpick", "bow": "ranged weapon", "bedroll": "blanket"}
_STANDS_FOR = {"food": ("food", "ration"), "iron": ("melee weapon", "weapon"), "gold": ("coin",)}
"""By trait: plain items that any word for such a thing can mean."""


def traits_of(scene: DungeonScene, *names: str | None) -> set[str]:
    words = {singular(word) for name in names if name for word in name.split()}
    traits = {name for name, row in scene.book[Trait].items() if not words.isdisjoint((name, *row.also))}
    treasure = [*scene.game.delve.haul, *scene.game.room.things] if scene.game.delve else []
    return traits | ({"gold", "shiny"} if any(one.worth and one.name in names for one in treasure) else set())


def oddity_named(scene: DungeonScene, item: str | None) -> Oddity | None:
    return next((row for name, row in scene.book[Oddity].items() if item in (name, *row.also)), None)


class Naming:
    def __init__(self, scene: DungeonScene, said: Sequence[str]) -> None:
        self.scene, self.game, self.said = scene, scene.game, list(said)
        self.words = [singular(word) if word not in NOT_THINGS else word for word in said]

    def having(self, trait: str) -> list[str]:
        row = self.scene.book[Trait][trait]
        return [word for word in self.words if word in (trait, *row.also)]

    def names(self, name: str) -> bool:
        return singular(short_names(name.lower())[-1]) in self.words

    @cached_property
    def monsters(self) -> list[Monster]:
        """The first that is named outright: one by its number, or else all of the kind."""
        named: list[Monster] = [one for one in self.game.living_monsters if self.names(one.name)]
        named = [one for one in named if one.name == min(named, key=self._place).name]
        for at in (at for at, word in enumerate(self.words) if any(word == one.kinds[-1] for one in named)):
            beside = [*self.words[at + 1 : at + 2], *self.words[max(0, at - 1) : at]]
            numbers = [int(word) if word.isdecimal() else _NUMBERS.get(word) for word in beside]
            if numbered := [one for one in named if one.number and one.number in numbers]:
                return numbered
        return named

    def _place(self, monster: Monster) -> int:
        return self.words.index(singular(short_names(monster.name)[-1]))

    @property
    def absent_kind(self) -> str | None:
        """A monster that is named, and is nowhere in the room."""
        kinds = (kind for kind in dungeon_rules(self.scene).threats() if self.names(kind) and self._is_definite(kind))
        mine = {*map(singular, scenery(self.game.room)), *(name for one in self.game.party for name in one.callings)}
        return None if self.monsters else next((kind for kind in kinds if short_names(kind)[-1] not in mine), None)

    def _is_definite(self, kind: str) -> bool:
        """ "The dragon" should be here, and "a dragon" need not."""
        first = min(self.words.index(singular(word)) for word in kind.split() if singular(word) in self.words)
        return first == 0 or self.words[first - 1] in ("the", "that", "those", "at")

    @property
    def ally(self) -> str | None:
        return next((one.key for one in self.game.living_party if self.names(one.name)), None)

    @property
    def person(self) -> bool:
        person = self.game.room.person
        return bool(person and (self.names(person.name) or self.names(person.role)))

    def item(self, first: Sequence[Delver]) -> str | None:
        """The first that is named of what the party carries, or of what lies here that is no treasure."""
        carried = [item for one in (*first, *self.game.living_party) for item in one.inventory]
        carried += [thing.name for thing in self.game.room.things if not thing.worth]
        scenic = set(map(singular, scenery(self.game.room)))
        for word in self.words:
            wanted = [word, _SAME.get(word)]
            if word not in scenic and word not in self.scene.book[Trait]["anywhere"].also and word != "bar":
                wanted += [name for trait in traits_of(self.scene, word) for name in _STANDS_FOR.get(trait, ())]
            for name in filter(None, wanted):
                if found := [item for item in carried if name in map(singular, short_names(item))]:
                    return max(found, key=lambda item: set(item.split()) <= set(self.said))
        return None

    @property
    def treasure(self) -> str | None:
        here = lying_here(self.scene) if self.game.delve else []
        named = next((thing.name for thing in here if self.names(thing.name)), None)
        vague = self.having("gold") and not self.item(())
        return named or next((thing.name for thing in here if thing.worth and vague), None)

    @property
    def thing(self) -> str | None:
        """A piece of scenery: one that is good for something, sooner than one that is not."""
        here = {singular(word): word for word in scenery(self.game.room)}
        kinds = {one.kinds[-1] for one in self.game.monsters}
        found = [here[word] for word in self.words if word in here and word not in kinds]
        useful = [word for word in found if traits_of(self.scene, word)]
        return _first(useful, found[-1:], self.having("anywhere"), self.having("personal"))

    @property
    def way(self) -> Direction | None:
        exits = self.game.room.exits
        fits = {
            direction: 3 * (direction in self.words) + sum(singular(word) in self.words for word in way.mark.split())
            for direction, way in exits.items()
        }
        best = [direction for direction, fit in fits.items() if fit == max(fits.values()) and fit]
        return best[0] if len(best) == 1 else None

    @property
    def strange(self) -> list[str]:
        """The words that could name something."""
        plain = {*NOT_THINGS, *self.having("foe")}
        return [word for word in self.said if word.isalpha() and word not in plain and not word.endswith("ly")]


def _first(*lists: Iterable[str]) -> str | None:
    return next((word for words in lists for word in words), None)
