"""Monsters from hit dice, and how they take to the party."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, Self

from voicegm.dice import rolling
from voicegm.rules.core.command import Allies, Amount, Ask, Check, Command, Foes, Query
from voicegm.rules.core.facts import Refusal
from voicegm.rules.heartbreaker.game import Aidable, Beast, HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.rogue import Rogue
from voicegm.rules.heartbreaker.rolls import offer_help, the_roll
from voicegm.rules.heartbreaker.tables import BASE_TARGET, MOST_HIT_DICE, Kind
from voicegm.rules.kits.fights import monsters

REACTIONS = {20: "friendly", 15: "indifferent", 7: "uncertain", 2: "aggressive"}
"""By the lowest total that gives each. Below them all is hostile."""
_UNARMORED = {"basic": 19, "advanced": 20}


class _Converted(Command[HeartbreakerGame]):
    """Stats as other games print them."""

    descending: int | None = None
    edition: Literal["basic", "advanced"] = "basic"
    speed: int | None = None

    def _converted(self) -> dict[str, int]:
        stats = {}
        if self.descending is not None:
            stats["armor"] = max(0, _UNARMORED[self.edition] - self.descending)
        if self.speed is not None:
            stats["move"] = BASE_TARGET + rolling.half_up(Fraction(self.speed - 25, 5))
        return stats


class Convert(_Converted, Query[HeartbreakerGame]):
    kind = "convert"

    def play(self, scene: HeartbreakerScene) -> None:
        for name, scene.total in self._converted().items():
            scene.tell("converted", score=name, target=scene.total)


class AddMonsters(_Converted, monsters.AddMonsters[HeartbreakerGame]):
    """Hit dice said aloud make a monster from scratch; without them it is like the last of its name, or the book's."""

    BESTIARY = Kind

    hit_dice: int | None = None
    armor: int | None = None
    move: int | None = None
    attack: int | None = None
    save: int | None = None
    damage: Amount | None = None

    def settled(self, scene: HeartbreakerScene) -> Self:
        return super().settled(scene).but(descending=None, edition="basic", speed=None, **self._converted())

    def maker(self, scene: HeartbreakerScene) -> Callable[[], Beast]:
        if (self.hit_dice or 0) > MOST_HIT_DICE:
            raise Refusal("too_many_hit_dice", most=MOST_HIT_DICE)
        model = self._model(scene)
        stats = {"attack": BASE_TARGET + model.hit_dice, "save": BASE_TARGET + model.hit_dice}
        for source in (model, self):
            said = source.model_dump(include={"armor", "move", "attack", "save", "damage", "attacks"})
            stats |= {name: value for name, value in said.items() if value is not None}
        damage = monsters.checked_damage(stats.pop("damage"))

        def make() -> Beast:
            hp = self.hit_points(scene, model.hit_dice, 6)
            sheet = {"name": self.name, "hit_dice": model.hit_dice, "hp": hp, "max_hp": hp, "damage": damage}
            return Beast.model_validate(sheet | stats)

        return make

    def _model(self, scene: HeartbreakerScene) -> Kind | Beast:
        if self.hit_dice is not None:
            return Kind(name=self.name, hit_dice=self.hit_dice)
        model = scene.game.latest_monster(self.name) or scene.book[Kind].get(self.name)
        if model:
            return model
        raise Ask("how_many_hit_dice", "hit_dice", "hit_dice_answer", name=self.name)


class Reaction(Aidable, Check[HeartbreakerGame]):
    kind = "reaction"
    ODDS_OF = "of_a_friendly_reaction"

    who: Allies = ()

    def settled(self, scene: HeartbreakerScene) -> Self:
        return self.but(who=_foremost(scene, self.who))

    def resolve(self, scene: HeartbreakerScene) -> None:
        react(scene, self.who, self.edge, self.modifier)


class Morale(Aidable, Check[HeartbreakerGame]):
    kind = "morale"
    ODDS_OF = "of_breaking_their_morale"

    foes: Foes = ()
    who: Allies = ()

    def settled(self, scene: HeartbreakerScene) -> Self:
        foes = self.foes or tuple(beast.key for beast in scene.game.living_monsters)
        return self.but(foes=foes, who=_foremost(scene, self.who))

    def resolve(self, scene: HeartbreakerScene) -> None:
        beasts = [scene.game.monster(key) for key in self.foes]
        if not beasts:
            raise Refusal("no_morale_to_break")
        for beast in beasts:
            beast.check_alive()
        rogue = _roller(scene, self.who)
        target = max(beast.save for beast in beasts)
        roll = the_roll(scene, rogue, "morale", target, rogue.luck + self.modifier, self.edge)
        scene.tell("morale_breaks" if roll.success else "morale_holds", who=beasts)
        offer_help(scene, rogue, roll, lead="roll_short")


def react(
    scene: HeartbreakerScene, who: tuple[str, ...] = (), edge: int = 0, modifier: int = 0, briefly: bool = False
) -> str:
    """The Luck roll of the one named, or of whoever leads the party. Gives the reaction."""
    rogue = _roller(scene, _foremost(scene, who))
    friendly = max(REACTIONS) if scene.weighing else None
    total = the_roll(scene, rogue, "reaction", friendly, rogue.luck + modifier, edge).total
    reaction = next((name for lowest, name in REACTIONS.items() if total >= lowest), "hostile")
    scene.tell("reaction_briefly" if briefly else "reaction", who=rogue, total=total, reaction=reaction)
    return reaction


def _foremost(scene: HeartbreakerScene, said: tuple[str, ...]) -> tuple[str, ...]:
    return (said or tuple(one.key for one in scene.game.party if one.standing))[:1]


def _roller(scene: HeartbreakerScene, who: tuple[str, ...]) -> Rogue:
    """With nobody standing, the roll is made with no bonus."""
    if not who:
        return Rogue(name="the party", profession="", hp=1, max_hp=1)
    rogue = scene.game.character(who[0])
    rogue.check_can_act(scene)
    return rogue


COMMANDS = (Convert, AddMonsters, Reaction, Morale)
