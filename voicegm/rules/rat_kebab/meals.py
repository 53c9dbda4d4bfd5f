"""Rations, feasts, rest and the Hunger."""

from fractions import Fraction
from typing import Annotated, Literal, Self

from voicegm.dice.rolling import half_up
from voicegm.rules.core.command import Allies, Asks, Command, Query
from voicegm.rules.core.facts import Refusal, fact
from voicegm.rules.rat_kebab.adventurer import GHOUL, Adventurer
from voicegm.rules.rat_kebab.game import Feast, KebabGame, KebabScene
from voicegm.rules.rat_kebab.larder import food_name, ingredient, stock
from voicegm.rules.rat_kebab.tables import NUTRIENTS, Ingredient, Nutrient

HIGHEST_RANK = 5
RATION = "ration"


def feast_of(foods: list[Ingredient]) -> Feast:
    totals = {nutrient: sum(Fraction(getattr(food, nutrient)) for food in foods) for nutrient in NUTRIENTS}
    ranks = {nutrient: min(HIGHEST_RANK, half_up(total)) for nutrient, total in totals.items()}
    grades = {food.grade for food in foods}
    die = 8 if "extraordinary" in grades else 4 if "mundane" in grades else 6
    return Feast(ingredients=[food.name for food in foods], die=die, **ranks)


def present_feast(scene: KebabScene) -> Feast:
    if scene.game.feast is None:
        raise Refusal("no_feast")
    return scene.game.feast


def gain_hunger(scene: KebabScene, eater: Adventurer) -> None:
    """A point of the Hunger, and its check."""
    eater.hunger += 1
    if eater.ghoul:
        scene.tell("hunger_grows", who=eater, hunger=eater.hunger)
        return
    scene.total = scene.check(20, lambda face: face <= eater.hunger)
    if scene.total <= eater.hunger:
        eater.gain(GHOUL)
    scene.tell("turns_ghoul" if eater.ghoul else "resists_hunger", who=eater, hunger=eater.hunger, face=scene.total)


class EatRations(Command[KebabGame]):
    kind = "eat_rations"

    eaters: Allies = ()

    def settled(self, scene: KebabScene) -> Self:
        return self.but(eaters=_unless_everyone(scene, self.eaters))

    def play(self, scene: KebabScene) -> None:
        eaters = _eaters(scene, tuple(one.key for one in scene.game.able(scene, self.eaters)), sentient=False)
        scene.tell("rations_eaten" if self.eaters else "rations", who=eaters)
        for eater in eaters:
            eater.fatigue, eater.left_out = 0, True
            if eater.carried(RATION):
                eater.put_down(scene, RATION)
        _end_bonuses(scene, eaters)
        if not self.eaters:
            scene.game.feast = None


class Rest(Command[KebabGame]):
    kind = "rest"

    def play(self, scene: KebabScene) -> None:
        scene.tell("rested")
        _end_bonuses(scene, scene.game.party)
        scene.game.feast = None


class Cook(Command[KebabGame]):
    kind = "cook"

    ingredients: Annotated[tuple[str, ...], Asks("which_ingredients", "foods")]
    means: tuple[Literal["fire", "water", "utensils", "cooking gear", "spices"], ...] = ()
    eaters: Allies = ()

    def settled(self, scene: KebabScene) -> Self:
        names = tuple(sorted({food_name(scene, name) for name in self.ingredients}))
        return self.but(
            ingredients=names, means=tuple(sorted(set(self.means))), eaters=_unless_everyone(scene, self.eaters)
        )

    def play(self, scene: KebabScene) -> None:
        foods = [ingredient(scene, name) for name in self.ingredients]
        if len(foods) != 2:
            scene.forbid("feast_takes_two")
        if len(self.means) == 1:
            scene.forbid("feast_needs_means")
        sentient = any(food.sentient for food in foods)
        feast = scene.game.feast = feast_of(foods)
        feast.tell(scene)
        eaters = _eaters(scene, self.eaters, sentient)
        self._serve(scene, len(eaters))
        scene.tell("feasted", who=eaters if len(eaters) < len(scene.game.living_party) else fact("everyone"))
        _end_bonuses(scene, eaters)
        for character in scene.game.party:
            character.nutrients, character.left_out = [], character not in eaters
        for eater in eaters:
            eater.fatigue = 0
            eater.store(scene, "flesh", eater.max_flesh)
            if sentient:
                gain_hunger(scene, eater)
        scene.tell("pick_nutrients")

    def _serve(self, scene: KebabScene, mouths: int) -> None:
        """One portion for each mouth: some of every ingredient, and the rest from the most plentiful."""
        if scene.game.larder is None:
            return
        left = {name: scene.game.larder.get(name, 0) for name in self.ingredients}
        if lacking := [name for name, portions in left.items() if not portions]:
            scene.forbid("larder_lacks", choices=lacking)
        if sum(left.values()) < mouths:
            scene.forbid("too_many_mouths", count=sum(left.values()), mouths=mouths)
        for name in left:
            stock(scene, name, -1)
        for _ in range(mouths - len(left)):
            stock(scene, max(left, key=lambda name: (scene.game.larder or {}).get(name, 0)), -1)


class EatSentient(Command[KebabGame]):
    kind = "eat_sentient"
    ODDS_OF = "of_becoming_a_ghoul"

    eaters: Allies

    def play(self, scene: KebabScene) -> None:
        for eater in scene.game.able(scene, self.eaters):
            gain_hunger(scene, eater)


class SetFeast(Command[KebabGame]):
    kind = "set_feast"

    part: Nutrient | Literal["die"]
    value: int

    def play(self, scene: KebabScene) -> None:
        feast = present_feast(scene)
        setattr(feast, self.part, self.value)
        feast.tell(scene)


class Menu(Query[KebabGame]):
    kind = "menu"

    def play(self, scene: KebabScene) -> None:
        present_feast(scene).tell(scene)


def _unless_everyone(scene: KebabScene, keys: tuple[str, ...]) -> tuple[str, ...]:
    return () if set(keys) == {character.key for character in scene.game.living_party} else keys


def _eaters(scene: KebabScene, keys: tuple[str, ...], sentient: bool) -> list[Adventurer]:
    """Those named, or everyone, less any ghoul who cannot stomach it."""
    eaters = [scene.game.character(key) for key in keys] or scene.game.living_party
    if not eaters:
        raise Refusal("nobody_to_eat")
    for eater in eaters:
        eater.check_alive()
    ghouls = [eater for eater in eaters if eater.ghoul and not (sentient or scene.overruled)]
    if ghouls == eaters:
        scene.forbid("ghoul_cannot_eat")
    if ghouls:
        scene.tell("ghouls_go_without", who=ghouls)
    return [eater for eater in eaters if eater not in ghouls]


def _end_bonuses(scene: KebabScene, characters: list[Adventurer]) -> None:
    if [character for character in characters if character.end_bonuses()]:
        scene.tell("bonuses_end")


COMMANDS = (EatRations, Rest, Cook, EatSentient, SetFeast, Menu)
