"""Characters who carry things."""

from collections.abc import Iterator
from typing import Any

from voicegm.dice.rolling import LARGEST_NUMBER
from voicegm.rules.core.creatures import Character, Monster
from voicegm.rules.core.facts import Refusal, Some
from voicegm.rules.core.game import Game, WordLists
from voicegm.rules.core.scene import Scene
from voicegm.word_forms import plural, singular

MOST_ITEMS = 500
_HOLDERS = ("flask", "bottle", "vial", "jar", "coil", "length")


def _is_short_for(said: str, name: str) -> bool:
    thing, _, contents = name.partition(" of ")
    return f" {thing}".endswith(f" {said}") or (thing in _HOLDERS and contents == said)


class CharacterWithGear(Character):
    SHOWN = ["inventory"]

    inventory: dict[str, int] = {}

    def carried(self, item: str) -> str | None:
        """The inventory's name for an item, whether that is singular or plural."""
        return next((name for name in self.inventory if singular(name) == singular(item)), None)

    def carried_like(self, item: str) -> list[str]:
        """Just that item, or else all that it could be short for: "sword" for a "plus 1 sword", "oil" for its flask."""
        if name := self.carried(item):
            return [name]
        return [name for name in self.inventory if _is_short_for(singular(item), singular(name))]

    def has(self, name: str) -> bool:
        return bool(self.carried_like(name)) or super().has(name)

    def pick_up(self, scene: Scene, item: str, count: int = 1) -> None:
        item = self.carried(item) or item
        if item not in self.inventory and len(self.inventory) >= MOST_ITEMS:
            raise Refusal("too_many_things", who=self, most=MOST_ITEMS)
        if self.inventory.get(item, 0) + count > LARGEST_NUMBER:
            raise Refusal("too_many_of_a_thing", who=self, most=LARGEST_NUMBER)
        self.inventory[item] = self.inventory.get(item, 0) + count

    def put_down(self, scene: Scene, item: str, count: int = 1) -> None:
        name = self.carried(item)
        if name is None:
            raise Refusal("not_carrying", who=self, what=Some(1, item))
        if self.inventory[name] < count:
            raise Refusal("has_only", who=self, what=Some(self.inventory[name], name))
        self.inventory[name] -= count
        if not self.inventory[name]:
            del self.inventory[name]

    def view(self) -> dict[str, Any]:
        counts = {item: count for item, count in self.inventory.items() if count > 1}
        return {**super().view(), "inventory": sorted(self.inventory), "counts": counts}

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if len(self.inventory) > MOST_ITEMS or min(self.inventory.values(), default=1) < 1:
            yield "unsound_inventory"


GameWithGear = Game[CharacterWithGear, Monster]
GearScene = Scene[GameWithGear]


def word_lists(game: GameWithGear) -> WordLists:
    items = dict.fromkeys(item for character in game.party for item in character.inventory)
    return {
        "carried": [(form, item) for item in items for form in (item, plural(item), singular(item))],
        "carried_many": [(plural(item), item) for item in items if plural(item) != item],
    }
