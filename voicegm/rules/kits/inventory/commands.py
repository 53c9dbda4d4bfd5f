"""What the characters carry."""

from typing import Annotated, Literal, Self

from pydantic import Field
from typing_extensions import TypeVar

from voicegm.rules.core.command import Actor, Allies, Ally, Ask, Asks, Command, NamesGear, Noun, Query
from voicegm.rules.core.facts import Refusal, Some
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.inventory.state import CharacterWithGear, GameWithGear, GearScene
from voicegm.word_forms import singular

LONGEST_ITEM = 60
G = TypeVar("G", bound=GameWithGear, default=GameWithGear, contravariant=True)


class WithItem(Command[G]):
    item: Annotated[str, Asks("which_item", "item_answer"), NamesGear()]
    count: int = 1
    every: bool | None = False
    """None for "some", whose number must be asked."""

    def settled(self, scene: Scene[G]) -> Self:
        if self.every is None and "count" not in self.model_fields_set:
            raise Ask("how_many", "count", "several")
        if self.count < 1:
            raise Refusal("at_least_one")
        if len(self.item) > LONGEST_ITEM:
            raise Refusal("name_too_long", most=LONGEST_ITEM)
        return self.but(item=singular(self.item) if self.count > 1 else self.item, every=bool(self.every))

    def number(self, character: CharacterWithGear, item: str) -> int:
        return character.inventory.get(item, 1) if self.every else self.count

    def carried_by(self, character: CharacterWithGear) -> str:
        """The inventory's name for it, if it is there."""
        names = character.carried_like(self.item)
        if len(names) > 1:
            raise Ask("which_thing", "item", {Noun(name): name for name in names}, things=names)
        return names[0] if names else self.item


class PickUp(WithItem):
    kind = "pick_up"

    who: Allies
    passive: bool = Field(False, exclude=True)
    """It is put in their pack for them. It comes to the same, so records do not show it."""

    def play(self, scene: GearScene) -> None:
        if self.item in (*(one.key for one in scene.game.party), *(one.name for one in scene.game.living_monsters)):
            scene.forbid("creature_is_not_gear")
        for character in map(scene.game.character, self.who) if self.passive else scene.game.able(scene, self.who):
            character.check_alive()
            scene.tell(
                "is_given" if self.passive and character.helpless else "picks_up",
                who=character,
                what=Some(self.count, self.item),
            )
            character.pick_up(scene, self.item, self.count)


class Drop(WithItem):
    kind = "drop"

    who: Actor
    used: bool = False

    def play(self, scene: GearScene) -> None:
        character = scene.game.character(self.who)
        if self.used:  # Things do fall from a sleeper's hand.
            character.check_not_helpless(scene)
        item = self.carried_by(character)
        count = self.number(character, item)
        scene.tell("uses_up" if self.used else "drops", who=character, what=Some(count, item))
        character.put_down(scene, item, count)


class HandOver(WithItem):
    kind = "hand_over"

    giver: Actor
    taker: Ally
    by: Literal["giver", "taker", "table"] = Field("giver", exclude=True)
    """Who does it: a thing can be taken from the dead, who can't give it."""

    def play(self, scene: GearScene) -> None:
        giver, taker = scene.game.character(self.giver), scene.game.character(self.taker)
        if giver is taker:
            raise Refusal("giver_is_taker", who=giver)
        taker.check_alive()
        if self.by != "table":
            (giver if self.by == "giver" else taker).check_not_helpless(scene)
        item = self.carried_by(giver)
        count = self.number(giver, item)
        scene.tell(
            "taken_from" if giver.dead or giver.helpless else "hands_over",
            giver=giver,
            taker=taker,
            what=Some(count, item),
        )
        giver.put_down(scene, item, count)
        taker.pick_up(scene, item, count)


class Inventory(Query[GameWithGear]):
    kind = "inventory"

    who: Allies

    def play(self, scene: GearScene) -> None:
        for character in map(scene.game.character, self.who):
            things = [Some(count, item) for item, count in character.inventory.items()]
            scene.tell_list("carries_all", things, who=character)


class WhoHas(Query[GameWithGear]):
    kind = "who_has"

    item: Annotated[str, NamesGear()]
    who: Allies = ()

    def play(self, scene: GearScene) -> None:
        asked = [*map(scene.game.character, self.who)] or scene.game.party
        holders = [(one, item) for one in asked for item in one.carried_like(self.item)]
        for character, item in holders:
            scene.tell("carries", who=character, what=Some(character.inventory[item], item))
        if not holders and len(self.who) == 1:
            scene.tell("carries_none", who=asked[0], what=self.item)
        elif not holders:
            scene.tell("nobody_carries", what=Some(1, self.item))


COMMANDS = (PickUp, Drop, HandOver, Inventory, WhoHas)
