"""The state of a Rat-Kebab game, and the one roll that everything rests on."""

from typing import Self

from voicegm.rules.core.facts import fact
from voicegm.rules.core.saved import Saved
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.fights.state import MonsterWithDamage
from voicegm.rules.kits.town.state import GameWithTown
from voicegm.rules.rat_kebab.adventurer import Adventurer
from voicegm.rules.rat_kebab.tables import NUTRIENTS, Ingredient
from voicegm.word_forms import plural

USUAL_DAMAGE = "1d6"


class Beast(MonsterWithDamage):
    SHOWN = ["hit_dice", "damage"]

    hit_dice: int
    damage: str = USUAL_DAMAGE

    def tell_sheet(self, scene: Scene) -> None:
        scene.tell("beast", who=self, hit_dice=self.hit_dice, attacks=self.attacks)


class Feast(Saved):
    SHOWN = ["ingredients", *NUTRIENTS, "die"]

    ingredients: list[str]
    flavor: int
    energy: int
    minerals: int
    vitamins: int
    protein: int
    die: int

    def tell(self, scene: Scene) -> None:
        ranks = [fact("named_score", score=nutrient, value=getattr(self, nutrient)) for nutrient in NUTRIENTS]
        scene.tell("feast", ingredients=self.ingredients, ranks=ranks, die=self.die)


class KebabGame(GameWithTown[Adventurer, Beast]):
    SHOWN = ["feast", "larder", "ingredients"]

    party: list[Adventurer] = []
    monsters: list[Beast] = []
    feast: Feast | None = None
    """Until the next meal or rest."""
    larder: dict[str, int] | None = None
    """Portions; None until the party keeps one."""
    ingredients: dict[str, Ingredient] = {}
    """The table's own, which stand in for the book's."""
    carcasses: list[Beast] = []
    """Left by the latest fight that had any."""

    def wins_initiative(self, scene: Scene, key: str, edge: int, bonus: int) -> bool:
        return roll_under(scene, self.character(key), "wisdom", edge, bonus, quiet=True)

    def end_fight(self, scene: Scene[Self]) -> None:
        self.carcasses = [beast for beast in self.monsters if beast.dead] or self.carcasses
        super().end_fight(scene)

    def word_lists(self) -> dict[str, list[str]]:
        foods = [*self.ingredients, *(self.larder or ()), *(beast.name for beast in self.monsters + self.carcasses)]
        return {
            "ingredients": foods,
            "own_plurals": [plural(food) for food in foods],
            "skills": [skill for character in self.party for skill in character.skills],
            "classes": [calling for character in self.party for calling in character.templates],
        }


KebabScene = Scene[KebabGame]


def roll_under(
    scene: Scene, character: Adventurer, stat: str, edge: int = 0, bonus: int = 0, quiet: bool = False
) -> bool:
    """A d20 at or under the stat, and over Fatigue. Unless `quiet`, the roll is the command's result."""
    target = character.score(stat) + character.bonuses.get(stat, 0) + bonus
    face = scene.check(20, lambda face: character.fatigue < face <= target, edge)
    passed = character.fatigue < face <= target
    if not quiet:
        scene.total, scene.success = face, passed
        if face <= min(target, character.fatigue):
            scene.tell("too_tired", face=face, fatigue=character.fatigue)
        else:
            scene.tell("rolled_against", face=face, target=target)
    return passed
