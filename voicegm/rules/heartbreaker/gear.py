"""Wearing, wielding, buying and paying."""

from typing import Self

from voicegm.rules.core.command import Actor, Allies, Command, Query
from voicegm.rules.core.facts import Refusal, Some, fact
from voicegm.rules.heartbreaker.game import HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.load import BODY_SLOTS, gear
from voicegm.rules.heartbreaker.rogue import Rogue
from voicegm.rules.heartbreaker.tables import WEAPON_DICE, Gear
from voicegm.rules.kits.inventory.commands import WithItem
from voicegm.word_forms import singular


def pay(scene: HeartbreakerScene, rogue: Rogue, price: float) -> None:
    rogue.check_not_helpless(scene)
    if price > rogue.purse:
        scene.forbid(
            "costs_too_much" if rogue.purse else "costs_and_no_coin", who=rogue, price=price, purse=rogue.purse
        )
    rogue.fill_purse(max(0, rogue.purse - price))
    scene.tell("pays" if rogue.purse else "pays_all", who=rogue, price=price, left=rogue.purse)
    rogue.settle(scene)


class Wear(WithItem[HeartbreakerGame]):
    """What is not carried yet is picked up."""

    kind = "wear"

    who: Actor

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        rogue.check_not_helpless(scene)
        item = rogue.carried(self.item) or self.item
        if not gear(scene.book, item).worn:
            raise Refusal("not_wearable", who=rogue)
        worn = 0 if item in rogue.packed else rogue.inventory.get(item, 0)
        if len(rogue.load(scene.book).worn) - worn + max(self.count, worn) > BODY_SLOTS:
            raise Refusal("body_slots_full", who=rogue, most=BODY_SLOTS)
        scene.tell("wears", who=rogue, what=Some(self.count, item))
        rogue.packed = [name for name in rogue.packed if name != item]
        rogue.pick_up(scene, item, max(0, self.count - rogue.inventory.get(item, 0)))


class TakeOff(WithItem[HeartbreakerGame]):
    kind = "take_off"

    who: Actor

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        rogue.check_not_helpless(scene)
        item = rogue.carried(self.item)
        if item is None or item in rogue.packed or not gear(scene.book, item).worn:
            raise Refusal("not_wearing", who=rogue, what=Some(1, self.item))
        rogue.packed.append(item)
        rogue.check_room(scene, fact("the_item", item=item))
        scene.tell("takes_off", who=rogue, what=item)
        rogue.settle(scene)


class Wield(WithItem[HeartbreakerGame]):
    kind = "wield"

    who: Actor

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        rogue.check_not_helpless(scene)
        item = rogue.carried(self.item)
        if item is None:
            scene.forbid("lacks_item", who=rogue, item=self.item)
            rogue.pick_up(scene, self.item)
        rogue.wielded = item or self.item
        weapon = rogue.weapon(scene)
        scene.tell(
            "improvises" if weapon == "improvised" else "wields", who=rogue, what=rogue.wielded, die=WEAPON_DICE[weapon]
        )


class Buy(WithItem[HeartbreakerGame]):
    kind = "buy"

    who: Actor
    price: float | None = None
    """For the lot."""

    def play(self, scene: HeartbreakerScene) -> None:
        rogue, row = scene.game.character(self.who), gear(scene.book, self.item)
        scene.tell("buys", who=rogue, what=Some(self.count, self.item))
        pay(scene, rogue, self.count * row.price if self.price is None else self.price)
        if not row.service:
            rogue.pick_up(scene, self.item, self.count)


class Pay(Command[HeartbreakerGame]):
    kind = "pay"

    who: Actor
    price: float

    def play(self, scene: HeartbreakerScene) -> None:
        pay(scene, scene.game.character(self.who), self.price)


class Price(Query[HeartbreakerGame]):
    kind = "price"

    item: str

    def settled(self, scene: HeartbreakerScene) -> Self:
        return self if self.item in scene.book[Gear] else self.but(item=singular(self.item))

    def play(self, scene: HeartbreakerScene) -> None:
        scene.tell("price", what=Some(1, self.item), price=gear(scene.book, self.item).price)


class Slots(Query[HeartbreakerGame]):
    kind = "slots"

    who: Allies

    def play(self, scene: HeartbreakerScene) -> None:
        for rogue in map(scene.game.character, self.who):
            load = rogue.load(scene.book)
            easy, room = max(0, load.easy - load.carried), max(0, load.room - load.carried)
            scene.tell("slots", who=rogue, used=rogue.slots, easy=easy, more=room - easy, encumbrance=rogue.encumbrance)


class Slowest(Query[HeartbreakerGame]):
    kind = "slowest"

    def play(self, scene: HeartbreakerScene) -> None:
        party = scene.game.living_party
        if not party:
            raise Refusal("no_party")
        most = max(one.encumbrance for one in party)
        scene.tell("slowest", who=[one for one in party if one.encumbrance == most], encumbrance=most)


COMMANDS = (Wear, TakeOff, Wield, Buy, Pay, Price, Slots, Slowest)
