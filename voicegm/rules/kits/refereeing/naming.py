"""Finds, in the words of an attempt, the monsters, the item and the scenery that they name."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import dropwhile, pairwise, takewhile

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
_UNITS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred")
_AMOUNTS = {word: at for at, word in enumerate(_UNITS, 1)} | {word: at * 10 for at, word in enumerate(_TENS, 2)}
_AMOUNTS["thousand"] = 1000
_ALIKE = (
    ("tapestry", "curtain", "hanging", "banner", "drape"), ("barrel", "keg", "cask"), ("statue", "sculpture", "figure"),
    ("table", "desk"), ("crate", "box"), ("pillar", "column"), ("shelf", "bookcase", "bookshelf"), ("pool", "pond"),
)  # fmt: skip
_FIGURATIVE = ("like", "as", "make", "another", "into")
_MAKING, _ONE = ("make", "build", "craft", "fashion", "into", "as", "for"), ("a", "an")
_SAME = {
    "eat": "food",
    "knife": "dagger",
    "pig": "piglet",
    "waterskin": "water",
    "pick": "lockpick",
    "bow": "ranged weapon",
    "bedroll": "blanket",
}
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
    def __init__(self, scene: DungeonScene, said: Iterable[str]) -> None:
        self.scene, self.game, self.said = scene, scene.game, list(said)
        self.words = [singular(word) if word not in NOT_THINGS and word != "'s" else word for word in self.said]

    def having(self, trait: str) -> list[str]:
        row = self.scene.book[Trait][trait]
        return [word for word in self.words if word in (trait, *row.also)]

    def names(self, name: str) -> bool:
        return singular(short_names(name.lower())[-1]) in self.words

    @cached_property
    def monsters(self) -> list[Monster]:
        """The first that is named outright: one by its number, or else all of the kind."""
        named: list[Monster] = [one for one in self.game.living_monsters if self.names(one.name)]
        named = [one for one in named if one.name == min(named, key=lambda one: self.place(one.name)).name]
        for at in (at for at, word in enumerate(self.words) if any(word == one.kinds[-1] for one in named)):
            beside = [*self.words[at + 1 : at + 2], *self.words[max(0, at - 1) : at]]
            numbers = [int(word) if word.isdecimal() else _NUMBERS.get(word) for word in beside]
            if numbered := [one for one in named if one.number and one.number in numbers]:
                return numbered
        return named

    @cached_property
    def at_monsters(self) -> bool:
        """Whether any is named or pointed at. "His" and "it" may be the actor's sword, or the table."""
        if self.monsters or not self.game.living_monsters:
            return bool(self.monsters)
        words, own = self.words, {*self.having("personal"), *self.having("iron"), *self.having("gear")}
        pairs = list(zip(["", *words], words, [*words[1:], ""], strict=False))
        body = {*self.having("body"), "back"} - {"hand", "shoulder", "fist", "body"}
        for before, word, after in pairs:
            if word in ("its", "their") or (word in ("his", "her") and (after in body or before == "onto")):
                return True
            if word == "his" and after not in own and before not in ("with", "using") and not self._carries(after):
                return True
            if word == "it" and (before in ("at", "on", "onto", "into", "over") or not (before or after == "'s")):
                return True
            if word == "her" and after and after not in NOT_THINGS:
                continue
            if word in self.having("foe") and word != "it" and not (word == "one" and after == "side"):
                return True
        return False

    def _carries(self, word: str) -> bool:
        return any(word in _words_for(item) for one in self.game.living_party for item in one.inventory)

    @property
    def names_here(self) -> set[str]:
        person = self.game.room.person
        names = [one.name for one in (*self.game.party, *self.game.monsters)]
        names += [person.name, person.role] if person else []
        return {word for name in names for word in name.lower().split()}

    def place(self, name: str) -> int:
        return self.words.index(singular(short_names(name.lower())[-1]))

    @property
    def mentions_a_monster(self) -> bool:
        return any(self.names(kind) for kind in dungeon_rules(self.scene).threats())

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
        """Not the owner in "Maya's potion"."""
        named = [one for one in self.game.living_party if self.names(one.name)]
        owned = {word for word, mark, item in zip(self.words, self.words[1:], self.words[2:], strict=False)
                 if mark == "'s" and (self._carries(item) or item == "healing")}  # fmt: skip
        return next((one.key for one in named if one.name.lower() not in owned), None)

    @property
    def person(self) -> bool:
        person = self.game.room.person
        if not person or self.names(person.name) or self.names(person.role):
            return bool(person)
        if self.game.living_monsters or (self.ally and "while" not in self.words):
            return False
        body = set(self.having("body")) - {"hand", "shoulder", "fist", "ear", "eye", "arm", "foot", "body"}
        body |= {"pouch", "purse", "wallet"}
        his = any(word == "his" and after in body for word, after in pairwise(self.words))
        return his or not {"him", "guy", "man", "woman", "stranger"}.isdisjoint(self.words)

    @property
    def amount(self) -> int:
        """Of money, as in "twenty five gold"."""
        end = next((at for at, word in enumerate(self.words) if word in ("gold", "coin", "gp")), 0)
        total = 0
        for word in takewhile(lambda word: word.isdecimal() or word in _AMOUNTS, reversed(self.words[:end])):
            value = int(word) if word.isdecimal() else _AMOUNTS[word]
            scale = 1000 if total >= 1000 else 100 if total >= 100 else 0
            total += (value - 1) * scale if scale > value else value
        return total

    @property
    def product(self) -> str | None:
        """What is to be made, as in "to use as a club" and "a sled out of the table"."""
        for word in self.having("makeshift"):
            at = self.words.index(word)
            made_of = self.words[at + 1 : at + 2] in (["out"], ["from"]) and {"a", "some"} & {*self.words[:at]}
            if made_of or {"make", "as", "into"} & {*self.words[max(0, at - 3) : at]}:
                return word
        return None

    @property
    def made(self) -> str | None:
        """Anything at all that is to be made, as in "a slingshot out of a stick" and "into a flag"."""
        starts = [at + 1 for at, (word, after) in enumerate(pairwise(self.said)) if word in _MAKING and after in _ONE]
        rest = dropwhile(lambda word: word in _ONE or word.endswith("self"), self.said[max(starts, default=0) :])
        noun = list(takewhile(self.strange.__contains__, rest))
        return noun[-1] if noun else None

    def is_figurative(self, word: str) -> bool:
        """As in "like a net" and "to make a torch"."""
        at = self.words.index(word)
        return word == self.product or any(before in _FIGURATIVE for before in self.words[max(0, at - 3) : at])

    def item(self, first: Sequence[Delver]) -> str | None:
        """The first that is named of what the party carries, or of what lies here that is no treasure."""
        carried = [item for one in (*first, *self.game.living_party) for item in one.inventory]
        carried += [thing.name for thing in self.game.room.things if not thing.worth]
        scenic = set(map(singular, scenery(self.game.room)))
        scenic |= {word for way in self.game.room.exits.values() for word in way.mark.split()}  # As "the iron door".
        for word in (word for before, word in pairwise(["", *self.words]) if word != self.product and before != "to"):
            wanted = [word, _SAME.get(word)]
            if word not in scenic and word not in self.scene.book[Trait]["anywhere"].also and word != "bar":
                wanted += [name for trait in traits_of(self.scene, word) for name in _STANDS_FOR.get(trait, ())]
            for name in filter(None, wanted):
                if found := [item for item in carried if name in _words_for(item)]:
                    return max(found, key=lambda item: set(item.split()) <= set(self.said))
        return None

    @property
    def named_treasure(self) -> str | None:
        here = lying_here(self.scene) if self.game.delve else []
        return next((thing.name for thing in here if thing.worth and self.names(thing.name)), None)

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
        here = {word: here[known] for row in _ALIKE for known in row if known in here for word in row} | here
        kinds = {one.kinds[-1] for one in self.game.monsters}
        after = dict(zip(self.words[1:], self.words, strict=False))
        found = [here[word] for word in self.words if word in here and word not in kinds]
        found = [word for word in found if after.get(singular(word)) not in ("its", "their", "his", "her", "to")]
        useful = [word for word in found if traits_of(self.scene, word)]
        anywhere = [self.said[self.words.index(word)] for word in sorted(self.having("anywhere"), key="room".__eq__)]
        return _first(useful, found[-1:], anywhere, self.having("personal"))

    @property
    def way(self) -> Direction | None:
        if not {"secret", "hidden"}.isdisjoint(self.words):
            return None
        exits = self.game.room.exits
        fits = {
            direction: 3 * (direction in self.words) + sum(singular(word) in self.words for word in way.mark.split())
            for direction, way in exits.items()
        }
        best = [direction for direction, fit in fits.items() if fit == max(fits.values()) and fit]
        return best[0] if len(best) == 1 else self.way_to_room

    @property
    def way_to_room(self) -> Direction | None:
        """As in "back to the porch"."""
        rooms, exits = self.game.delve.rooms if self.game.delve else [], self.game.room.exits
        beyond = {direction: rooms[way.to] for direction, way in exits.items()} if "to" in self.words else {}
        return next((direction for direction, room in beyond.items() if room.seen and self.names(room.name)), None)

    @property
    def strange(self) -> list[str]:
        """The words that could name something."""
        plain = {*NOT_THINGS, *self.having("foe")}
        return [word for word in self.said if word.isalpha() and word not in plain and not word.endswith("ly")]


def _words_for(item: str) -> list[str]:
    """A flask of oil is "the flask" and "the oil"."""
    return [singular(name) for name in (*short_names(item), item.partition(" of ")[2]) if name]


def _first(*lists: Iterable[str]) -> str | None:
    return next((word for words in lists for word in words), None)
