"""Buying and selling."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Self

from voicegm.rules.core.command import Actor, Allies, Ask, Command, Noun, Query
from voicegm.rules.core.facts import Refusal, Some, fact
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons import finds
from voicegm.rules.kits.dungeons.dungeon import short_names
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.state import Delver, standing
from voicegm.rules.kits.dungeons.tables import Oddity
from voicegm.rules.kits.inventory.commands import HandOver, WithItem
from voicegm.rules.kits.town.state import GameWithTown, TownScene, town_of
from voicegm.rules.kits.town.town_rules import town_rules
from voicegm.word_forms import singular

READ_OUT = 6
_MONEY = ("gold", "gold piece", "coin", "coins")


class Buy(WithItem[GameWithTown]):
    """Where there is no town, the price is the table's affair."""

    kind = "buy"

    who: Actor
    wished: bool = False

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: TownScene) -> Mapping[str, Any]:
        return with_buyer(slots, scene)

    def play(self, scene: TownScene) -> None:
        check_wish(scene, self.wished, Some(self.count, self.item))
        game, rules, buyer = scene.game, town_rules(scene), scene.game.character(self.who)
        buyer.check_not_helpless(scene)
        check_shop_is_near(scene)
        if not game.town:
            scene.tell("bought_elsewhere", who=buyer, what=Some(self.count, self.item))
            buyer.pick_up(scene, self.item, self.count)
            return
        item, each = on_sale(scene, self.item)
        if item in game.town.rarities and self.count > 1:
            raise Refusal("only_one_for_sale", what=item)
        price = each * self.count
        rules.charge(buyer, price)
        game.town.rarities.pop(item, None)
        left = rules.money(rules.purse(buyer))
        scene.tell("bought", who=buyer, what=Some(self.count, item), price=rules.money(price), left=left)
        buyer.pick_up(scene, item, self.count)


class BuyEach(WithItem[GameWithTown]):
    kind = "buy_each"

    def play(self, scene: TownScene) -> None:
        town_of(scene)
        item, each = on_sale(scene, self.item)
        buyers = scene.game.able(scene, tuple(one.key for one in scene.game.living_party))
        if not buyers:
            raise Refusal("muster_advice")
        for buyer in buyers:
            Buy(who=buyer.key, item=item, count=self.count).play(replace(scene))
        price = town_rules(scene).money(each * self.count * len(buyers))
        scene.tell("each_bought", what=Some(self.count, item), price=price)
        town_rules(scene).tell_purse(buyers)


class PickUp(finds.PickUp):
    """In town, gear is not free for the taking."""

    unpaid: bool = True

    def play(self, scene: Scene[Any]) -> None:
        rules = town_rules(scene)
        if scene.game.town and rules.STAKE and self.item.endswith(_MONEY):
            scene.forbid("purse_is_shared")
        if not (scene.game.town and (rules.ware(self.item) or rarity(scene, self.item))) or scene.overruled:
            super().play(scene)
            return
        if self.unpaid:
            item, each = on_sale(scene, self.item)
            price = rules.money(each * self.count * len(self.who))
            raise Ask("buy_it_for", "unpaid", "yes_make", what=Some(self.count * len(self.who), item), price=price)
        for key in self.who:
            Buy(who=key, item=self.item, count=self.count).play(scene)


class Give(HandOver):
    def play(self, scene: Scene[Any]) -> None:
        no_coins = self.item.endswith(_MONEY) and not scene.game.character(self.giver).carried_like(self.item)
        if no_coins and scene.game.home and town_rules(scene).STAKE:
            raise Refusal("purse_is_shared")
        super().play(scene)


class Sell(WithItem[GameWithTown]):
    kind = "sell"

    who: Allies = ()
    """Nobody means whoever has it."""

    def settled(self, scene: TownScene) -> Self:
        town_of(scene)
        sale, sellers = super().settled(scene), [*map(scene.game.character, self.who)] or scene.game.living_party
        items = [*dict.fromkeys(item for one in sellers for item in one.carried_like(sale.item))]
        if not items:
            raise Refusal("nothing_of_the_kind", what=Some(1, sale.item))
        if len(items) > 1:
            raise Ask("which_thing", "item", {Noun(item): item for item in items}, things=items)
        holders = [one for one in sellers if one.carried(items[0])]
        if len(holders) > 1:
            raise Ask("whose_to_sell", "who", {one.key: one.key for one in holders}, who=holders, what=items[0])
        return sale.but(who=(holders[0].key,), item=items[0])

    def play(self, scene: TownScene) -> None:
        seller, rules = scene.game.character(self.who[0]), town_rules(scene)
        count = self.number(seller, self.item)
        price = offer_for(scene, self.item) * count
        if not price:
            raise Refusal("nobody_buys", what=Some(count, self.item))
        scene.tell("sold", who=seller, what=Some(count, self.item), price=rules.money(price))
        _sell(scene, seller, self.item, count, price)
        rules.tell_purse([seller])


class SellTreasure(Command[GameWithTown]):
    """Gear and odd items are kept, unless they are named."""

    kind = "sell_treasure"

    who: Allies = ()

    def play(self, scene: TownScene) -> None:
        town_of(scene)
        game, rules = scene.game, town_rules(scene)
        sellers = [*map(game.character, self.who)] or game.living_party
        lots = [(one, name) for name in game.unsold for one in [one for one in sellers if one.carried(name)][:1]]
        if not lots:
            raise Refusal("no_treasure_to_sell")
        price = sum(offer_for(scene, name) for _, name in lots)
        scene.tell("treasure_sold", what=[name for _, name in lots], price=rules.money(price))
        for seller, name in lots:
            _sell(scene, seller, name, 1, offer_for(scene, name))
        rules.tell_purse(sellers)


class Wares(Query[GameWithTown]):
    kind = "wares"

    def play(self, scene: TownScene) -> None:
        rules, rarities = town_rules(scene), town_of(scene).rarities
        usual = [on_sale(scene, name) for name in list(rules.wares())[:READ_OUT]]
        scene.tell("wares", things=[fact("priced", what=name, price=rules.money(price)) for name, price in usual])
        if rarities:
            price = rules.haggled(rules.RARITY)
            scene.tell("rarities", what=[Some(1, name) for name in rarities], price=rules.money(price))


class Price(Query[GameWithTown]):
    kind = "price"

    item: str

    def play(self, scene: TownScene) -> None:
        rules = town_rules(scene)
        carried = [item for one in scene.game.living_party for item in one.carried_like(self.item)]
        if carried and not rules.ware(self.item):
            price = offer_for(scene, carried[0])
            scene.tell("would_fetch" if price else "nobody_buys", what=Some(1, carried[0]), price=rules.money(price))
            return
        item, price = on_sale(scene, self.item)
        scene.tell("costs", what=Some(1, item), price=rules.money(price))
        if oddity := scene.book[Oddity].get(item):
            scene.tell("message", text=oddity.about)


class Appraise(finds.Examine):
    def play(self, scene: Scene[Any]) -> None:
        is_treasure = any(self.thing in short_names(name) for name in scene.game.unsold)
        if scene.game.town and is_treasure:
            Price(item=self.thing).play(scene)
        else:
            super().play(scene)


class Purse(Query[GameWithTown]):
    kind = "purse"

    def play(self, scene: TownScene) -> None:
        game = scene.game
        town_rules(scene).tell_purse(game.living_party)
        if worth := sum(offer_for(scene, name) for name in game.unsold if any(one.carried(name) for one in game.party)):
            scene.tell("treasure_unsold", gold=worth)


def with_buyer(slots: Mapping[str, Any], scene: TownScene) -> Mapping[str, Any]:
    """For "we buy": whoever has the most money, and then the least to carry."""
    if "who" in slots or not standing(scene):
        return slots
    purse, burden = town_rules(scene).purse, dungeon_rules(scene).burden
    return {**slots, "who": max(standing(scene), key=lambda one: (not one.helpless, purse(one), -burden(one))).key}


def check_wish(scene: TownScene, wished: bool, what: Some) -> None:
    """As in "we need more torches"."""
    if wished:
        check_shop_is_near(scene)
        raise Ask("buy_it", "wished", "yes_make", what=what)


def check_shop_is_near(scene: TownScene) -> None:
    if scene.game.delve and scene.game.unrefereed:
        scene.forbid("town_is_far")


def rarity(scene: TownScene, said: str) -> str | None:
    rarities = scene.game.town.rarities if scene.game.town else {}
    return next((name for name in rarities if singular(said) in map(singular, short_names(name))), None)


def on_sale(scene: TownScene, said: str) -> tuple[str, float]:
    """Its name in the market, and its price."""
    rules = town_rules(scene)
    if ware := rules.ware(said):
        return ware, rules.haggled(rules.wares()[ware])
    if rare := rarity(scene, said):
        return rare, rules.haggled(town_of(scene).rarities[rare])
    raise Refusal("not_for_sale", what=Some(1, said))


def offer_for(scene: TownScene, item: str) -> float:
    rules = town_rules(scene)
    if item in scene.game.unsold:
        return rules.haggled(scene.game.unsold[item], selling=True)
    ware = rules.ware(item)
    return rules.resale(rules.wares()[ware] if ware else rules.RARITY * (item in scene.book[Oddity]))


def _sell(scene: TownScene, seller: Delver, item: str, count: int, price: float) -> None:
    scene.game.unsold.pop(item, None)
    seller.put_down(scene, item, count)
    town_rules(scene).adjust_purse(seller, price)


COMMANDS = (Buy, BuyEach, PickUp, Give, Sell, SellTreasure, Wares, Price, Appraise, Purse)
