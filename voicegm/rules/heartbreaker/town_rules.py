"""What the town is like under these rules. Gold is for hoarding: the living deal in coins."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import floor
from typing import Any

from voicegm.rules.core.commands.roster import BY_CHANCE
from voicegm.rules.core.facts import Fact, Refusal, Some, fact
from voicegm.rules.heartbreaker import gear, levels, magic, resting
from voicegm.rules.heartbreaker.characters import NewCharacter
from voicegm.rules.heartbreaker.game import HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.load import gear as row_of
from voicegm.rules.heartbreaker.rogue import Rogue
from voicegm.rules.heartbreaker.sheet import COIN, HALF_COIN
from voicegm.rules.heartbreaker.tables import Gear, Profession, Spell
from voicegm.rules.kits import town
from voicegm.rules.kits.dungeons.tables import Oddity
from voicegm.rules.kits.town import market
from voicegm.rules.kits.town.mustering import lead_on
from voicegm.rules.kits.town.streets import StayAtInn
from voicegm.rules.kits.town.town_rules import TownRules
from voicegm.word_forms import singular

READ_OUT_FIRST = ("rope", "ration", "armor", "shield", "greatsword", "magical robe")
POTION, POTION_PRICE = "healing potion", 2
"""Priced as holy water is."""


class HeartbreakerTownRules(TownRules[HeartbreakerGame, Rogue]):
    REWARD, RARITY, STAKE = 1, 3, 0
    LODGING, HEALER, LESSON, SMALLEST = 0.5, 1, 2, 0.5

    def money(self, amount: float) -> Fact:
        return fact("some_coins", coins=amount)

    def pay_for(self, reward: int) -> Fact:
        """In half coins, since each coin fills a slot."""
        return fact("coins_each", coins=reward / 2)

    def wares(self) -> dict[str, float]:
        rows = self.scene.book[Gear]
        names = [name for name in (*READ_OUT_FIRST, *rows) if name not in (COIN, HALF_COIN) and not rows[name].service]
        return {POTION: POTION_PRICE} | {name: rows[name].price for name in names}

    def ware_names(self) -> list[str]:
        return []

    def ware(self, said: str) -> str | None:
        potion = self.scene.book[Oddity][POTION]
        name = POTION if singular(said) in (POTION, *potion.also) else row_of(self.scene.book, said).name
        return name if name in self.wares() else None

    def purse(self, character: Rogue) -> float:
        return character.purse

    def adjust_purse(self, character: Rogue, by: float) -> None:
        character.fill_purse(character.purse + by)
        character.settle(self.scene)

    def tell_purse(self, characters: Sequence[Rogue]) -> None:
        purses = [fact("purse_of", who=one, coins=one.purse) for one in characters]
        self.scene.tell("purses" if purses else "no_party", purses=purses)

    def resale(self, price: float) -> float:
        return floor(price) / 2

    def reward(self, party: Sequence[Rogue], amount: int) -> None:
        for rogue in party:
            if not rogue.hireling:
                self.adjust_purse(rogue, amount / 2)

    def grant_level(self, character: Rogue) -> None:
        """Levels follow the hoard."""

    def ready_to_level(self) -> Sequence[Rogue]:
        return [one for one in self.game.living_party if levels.waiting_choices(one)]

    def random_character(self, name: str) -> NewCharacter:
        return NewCharacter(name=name, profession=BY_CHANCE)

    def choices(self, table: str) -> list[str]:
        return list(self.scene.book[Profession]) if table == "callings" else []

    def spells_taught(self, character: Rogue) -> list[str]:
        spells = self.scene.book[Spell].values()
        return [spell.name for spell in spells if not spell.draconic and spell.name not in character.spells]

    def nights_needed(self, party: Sequence[Rogue]) -> int:
        return max(max(1, one.wounds, one.stress) for one in party)

    def needs_rest(self, party: Sequence[Rogue]) -> bool:
        return any(one.wounded or one.wounds or one.stress or one.mana_dice < one.max_mana_dice for one in party)

    def sleep(self, party: Sequence[Rogue], nights: int, healer: bool) -> None:
        night = replace(self.scene)
        resting.Sleep(who=tuple(one.key for one in party), haven=True, healer=healer, nights=nights).play(night)
        self.scene.tell("inn_restores")
        self.scene.tell_all(told for told in night.facts if told.key in ("wakes", "now_has"))
        if harmed := [one for one in party if one.wounds or one.stress]:
            self.scene.tell("nights_needed", who=harmed, nights=self.nights_needed(harmed))


class Buy(gear.Buy):
    wished: bool = False

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: HeartbreakerScene) -> Mapping[str, Any]:
        return market.with_buyer(slots, scene)

    def play(self, scene: HeartbreakerScene) -> None:
        market.check_wish(scene, self.wished, Some(self.count, self.item))
        market.check_shop_is_near(scene)
        if _on_terms_of_the_day(scene, self.item) and self.price is None:
            market.Buy(who=self.who, item=self.item, count=self.count).play(scene)
        else:
            super().play(scene)


class Price(gear.Price):
    def play(self, scene: HeartbreakerScene) -> None:
        if _on_terms_of_the_day(scene, self.item):
            market.Price(item=self.item).play(scene)
        else:
            super().play(scene)


class SellTreasure(market.SellTreasure):
    def play(self, scene: object) -> None:
        raise Refusal("treasure_is_hoarded")


class Sleep(resting.Sleep):
    def play(self, scene: HeartbreakerScene) -> None:
        if scene.game.town:
            StayAtInn(who=self.who, nights=self.nights, healer=self.healer).play(scene)
        else:
            super().play(scene)


class Rest(resting.Rest):
    def play(self, scene: HeartbreakerScene) -> None:
        if scene.game.town and self.minutes == resting.TURN_MINUTES and "minutes" not in self.model_fields_set:
            StayAtInn(who=self.who).play(scene)
        else:
            super().play(scene)


class Learn(magic.Learn):
    def play(self, scene: HeartbreakerScene) -> None:
        super().play(scene)
        lead_on(scene)


def _on_terms_of_the_day(scene: HeartbreakerScene, item: str) -> bool:
    """Anything else can be had at the price that the rules give it."""
    if not scene.game.town:
        return False
    ware = HeartbreakerTownRules(scene).ware(item)
    return bool(market.rarity(scene, item) or ware == POTION or (scene.game.town.bargain and ware == singular(item)))


TOWN = town.kit_for(HeartbreakerTownRules, "town/heartbreaker.yaml", Buy, Learn, Price, SellTreasure, Sleep, Rest)
