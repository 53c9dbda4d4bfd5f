"""Ingredients: what they are worth, and how many portions the party has."""

from collections import Counter
from math import ceil
from typing import Annotated, Literal, Self

from voicegm.dice.rolling import LARGEST_NUMBER
from voicegm.rules.core.command import Ask, Asks, Command, Noun, Query
from voicegm.rules.core.commands.roster import LONGEST_NAME
from voicegm.rules.core.facts import Refusal, Some, fact
from voicegm.rules.rat_kebab.game import Beast, KebabGame, KebabScene
from voicegm.rules.rat_kebab.tables import NUTRIENTS, Grade, Ingredient, Worth
from voicegm.word_forms import singular

MOST_INGREDIENTS = 200
PORTIONS_A_HIT_DIE = 2
"""From a monster whose yield nobody has given."""


def food_name(scene: KebabScene, said: str) -> str:
    """One name for "duck" and "ducks"."""
    return singular(said) if singular(said) in scene.game.word_lists()["ingredients"] else said


def known(scene: KebabScene, name: str) -> Ingredient | None:
    return scene.game.ingredients.get(name) or scene.book[Ingredient].get(name)


def ingredient(scene: KebabScene, name: str) -> Ingredient:
    if found := known(scene, name):
        return found
    raise Refusal("unknown_ingredient", name=name)


def stock(scene: KebabScene, name: str, portions: int) -> None:
    """Add portions, or with a negative number take them. The party keeps a larder from then on."""
    larder = scene.game.larder or {}
    larder[name] = min(LARGEST_NUMBER, larder.get(name, 0) + portions)
    _check_room(name, len(larder))
    scene.game.larder = {name: left for name, left in larder.items() if left > 0}


def butcher(scene: KebabScene, beasts: list[Beast], portions: int | None = None, total: int | None = None) -> None:
    """Turn monsters into portions, and take them out of the game. `portions` is the yield of each, `total` of all."""
    for name, count in Counter(beast.name for beast in beasts).items():
        food = known(scene, name)
        gained = total or count * (portions or _yield_of(scene, next(beast for beast in beasts if beast.name == name)))
        stock(scene, name, gained)
        scene.tell("butchered", what=Some(count, name), portions=gained)
        if food and food.sentient:
            scene.tell("sentient_warning")
    for beast in beasts:
        scene.game.remove(beast)
        scene.game.carcasses = [other for other in scene.game.carcasses if other is not beast]


class _OfFood(Command[KebabGame]):
    name: str

    def settled(self, scene: KebabScene) -> Self:
        return self.but(name=food_name(scene, self.name))


class Butcher(Command[KebabGame]):
    """With no name, all the dead. What was never fought here can be butchered too."""

    kind = "butcher"

    name: str | None = None
    count: int | None = None
    portions: int | None = None
    wanted: int | None = None
    """So many portions in all, from as few bodies as will give them."""

    def settled(self, scene: KebabScene) -> Self:
        return self.but(name=self.name and food_name(scene, self.name))

    def play(self, scene: KebabScene) -> None:
        here = [beast for beast in scene.game.monsters + scene.game.carcasses if self.name in (None, *beast.kinds)]
        dead = [beast for beast in here if beast.dead][: self.count]
        if here and not dead:
            scene.forbid("still_alive", who=here[0])
            dead = here[: self.count]
        if self.name:
            others = (self.count or len(dead) or 1) - len(dead)
            dead += [Beast(name=self.name, hit_dice=1, hp=0, max_hp=1)] * others
        if not dead:
            raise Refusal("nothing_to_butcher")
        if self.wanted:
            _harvest(scene, dead, self.wanted)
            return
        butcher(scene, dead, self.portions)


class Stock(_OfFood):
    kind = "stock"

    portions: Annotated[int, Asks("how_many_portions", "portions_answer")]
    change: Literal["add", "remove", "set"] = "add"

    def play(self, scene: KebabScene) -> None:
        had = (scene.game.larder or {}).get(self.name, 0)
        if self.change == "remove" and self.portions > had:
            raise Refusal("too_few_portions", count=had, name=self.name)
        now = {"add": had + self.portions, "remove": had - self.portions, "set": self.portions}[self.change]
        stock(scene, self.name, now - had)
        scene.tell("larder", what=fact("portions_of", portions=min(now, LARGEST_NUMBER), food=self.name))


class DropLarder(Command[KebabGame]):
    kind = "drop_larder"

    def play(self, scene: KebabScene) -> None:
        scene.game.larder = None
        scene.tell("no_larder")


class Larder(Query[KebabGame]):
    kind = "larder"

    def play(self, scene: KebabScene) -> None:
        if scene.game.larder is None:
            scene.tell("no_larder")
        else:
            scene.tell(
                "larder", what=[fact("portions_of", portions=n, food=name) for name, n in scene.game.larder.items()]
            )


class SetIngredient(_OfFood):
    """Makes one or changes one. When `guided`, it asks for each nutrient."""

    kind = "set_ingredient"

    name: Annotated[str, Asks("which_ingredient_name", "food_answer")]
    flavor: Worth | None = None
    energy: Worth | None = None
    minerals: Worth | None = None
    vitamins: Worth | None = None
    protein: Worth | None = None
    grade: Grade | None = None
    sentient: bool | None = None
    portions: int | None = None
    guided: bool = False

    def play(self, scene: KebabScene) -> None:
        if self.portions is not None and self.portions < 1:
            raise Refusal("yield_too_small")
        said = self.model_dump(exclude_none=True, exclude={"guided"})
        old = known(scene, self.name)
        if self.guided and (missing := [nutrient for nutrient in NUTRIENTS if nutrient not in said]):
            raise Ask("which_worth", missing[0], "worth_answer", missing=missing[0])
        food = Ingredient.model_validate({**(old.model_dump() if old else {}), **said})
        scene.game.ingredients[self.name] = food
        _check_room(self.name, len(scene.game.ingredients))
        scene.tell_all(food.explanation())


class Nutrition(_OfFood, Query[KebabGame]):
    kind = "nutrition"

    def play(self, scene: KebabScene) -> None:
        scene.tell_all(ingredient(scene, self.name).explanation())


def _yield_of(scene: KebabScene, beast: Beast) -> int:
    food = known(scene, beast.name)
    return (food.portions if food else None) or max(1, PORTIONS_A_HIT_DIE * beast.hit_dice)


def _harvest(scene: KebabScene, dead: list[Beast], wanted: int) -> None:
    kinds = list(dict.fromkeys(beast.name for beast in dead))
    if len(kinds) > 1:
        raise Ask("which_thing", "name", {Noun(kind): kind for kind in kinds}, things=kinds)
    each = _yield_of(scene, dead[0])
    if wanted > each * len(dead):
        scene.forbid("too_little_meat", what=Some(len(dead), kinds[0]), portions=each * len(dead))
    butcher(scene, dead[: ceil(wanted / each)], total=wanted)


def _check_room(name: str, count: int) -> None:
    if len(name) > LONGEST_NAME or count > MOST_INGREDIENTS:
        raise Refusal("too_many_ingredients", most=MOST_INGREDIENTS, longest=LONGEST_NAME)


COMMANDS = (Butcher, Stock, DropLarder, Larder, SetIngredient, Nutrition)
