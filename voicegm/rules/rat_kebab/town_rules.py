"""What the town is like under these rules."""

from collections.abc import Sequence

from voicegm.rules.core.command import Command
from voicegm.rules.core.commands.roster import BY_CHANCE
from voicegm.rules.core.facts import Refusal, fact
from voicegm.rules.kits import town
from voicegm.rules.kits.town.mustering import lead_on
from voicegm.rules.kits.town.state import town_of
from voicegm.rules.kits.town.streets import StayAtInn
from voicegm.rules.kits.town.town_rules import TownRules
from voicegm.rules.rat_kebab import magic, meals
from voicegm.rules.rat_kebab.adventurer import MOST_TEMPLATES, Adventurer
from voicegm.rules.rat_kebab.characters import NewCharacter
from voicegm.rules.rat_kebab.game import KebabGame, KebabScene
from voicegm.rules.rat_kebab.larder import food_name, ingredient, known, stock
from voicegm.rules.rat_kebab.tables import Calling, Spell

PORTION = {"mundane": 4, "exotic": 20, "extraordinary": 200}
"""Its price in gold."""


class KebabTownRules(TownRules[KebabGame, Adventurer]):
    def grant_level(self, character: Adventurer) -> None:
        owed = len(character.templates_owed) + self.game.levels_due.get(character.key, 0)
        if sum(character.templates.values()) + owed < MOST_TEMPLATES:
            super().grant_level(character)

    def random_character(self, name: str) -> NewCharacter:
        return NewCharacter(name=name, calling=BY_CHANCE)

    def choices(self, table: str) -> list[str]:
        return list(self.scene.book[Calling]) if table == "callings" else []

    def spells_taught(self, character: Adventurer) -> list[str]:
        return [spell for spell in self.scene.book[Spell] if character.max_magic_dice and spell not in character.spells]

    def needs_rest(self, party: Sequence[Adventurer]) -> bool:
        return any(one.wounded or one.fatigue or one.magic_dice < one.max_magic_dice for one in party)

    def sleep(self, party: Sequence[Adventurer], nights: int, healer: bool) -> None:
        """Only food heals, so supper comes with the bed."""
        self.scene.tell("inn_restores")
        self.game.feast = None
        if ghouls := [one for one in party if one.ghoul]:
            self.scene.tell("ghouls_go_without", who=ghouls)
        for character in party:
            character.end_bonuses()
            if not character.ghoul:
                character.fatigue = 0
                character.store(self.scene, "flesh", character.max_flesh)
                character.store(self.scene, "magic_dice", max(character.magic_dice, character.max_magic_dice))


class Rest(meals.Rest):
    def play(self, scene: KebabScene) -> None:
        if scene.game.town:
            StayAtInn().play(scene)
        else:
            super().play(scene)


class Learn(magic.Learn):
    def play(self, scene: KebabScene) -> None:
        super().play(scene)
        lead_on(scene)


class TradeFood(Command[KebabGame]):
    """With no name, the whole larder is sold."""

    kind = "trade_food"

    name: str | None = None
    portions: int | None = None
    selling: bool = False

    def play(self, scene: KebabScene) -> None:
        town_of(scene)
        name = self.name and food_name(scene, self.name)
        if name and not self.selling:
            self._buy(scene, name)
        else:
            self._sell(scene, name)
        scene.tell("purse", gold=scene.game.gold)

    def _buy(self, scene: KebabScene, name: str) -> None:
        food, portions = ingredient(scene, name), self.portions or max(1, len(scene.game.living_party))
        rules, price = KebabTownRules(scene), PORTION[food.grade] * portions
        if food.sentient:
            raise Refusal("no_trade_in_people")
        if price > scene.game.gold:
            scene.forbid("cannot_afford", price=rules.money(price), purse=rules.money(scene.game.gold))
        scene.game.gold = max(0, scene.game.gold - price)
        stock(scene, name, portions)
        scene.tell("food_bought", what=fact("portions_of", portions=portions, food=name), gold=price)

    def _sell(self, scene: KebabScene, name: str | None) -> None:
        larder = scene.game.larder or {}
        lots = {name: self.portions or larder.get(name, 1)} if name else dict(larder)
        if name and lots[name] > larder.get(name, 0):
            raise Refusal("too_few_portions", count=larder.get(name, 0), name=name)
        foods = {name: food for name in lots if (food := known(scene, name)) and not food.sentient}
        if not foods:
            raise Refusal("no_food_to_sell")
        price = sum(PORTION[food.grade] // 2 * lots[name] for name, food in foods.items())
        for name in foods:
            stock(scene, name, -lots[name])
        KebabTownRules(scene).add_gold(price)
        scene.tell(
            "food_sold", what=[fact("portions_of", portions=lots[name], food=name) for name in foods], gold=price
        )


TOWN = town.kit_for(KebabTownRules, "town/rat-kebab.yaml", Learn, Rest, TradeFood)
