"""Checks and saving throws, rolled as the sheet and the table say."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from voicegm.dice import notation, other_games, rolling
from voicegm.dice.expression import Dice, Expression
from voicegm.rules.core.command import Ask, Check, Command, Modifier, Role
from voicegm.rules.core.commands.dice import verdict
from voicegm.rules.core.commands.other_dice import roll_action, roll_against, roll_percentile
from voicegm.rules.core.facts import Refusal, fact
from voicegm.rules.generic.addressing import implied_character, with_you_known
from voicegm.rules.generic.creatures import USUAL_ATTACK, Combatant, Enemy
from voicegm.rules.generic.game import GenericGame, GenericScene, Ratings

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SAVE = " save"
_ONLY_PERCENTILE = 30
"""No other game has a rating above this."""
_HIGHEST_ABILITY_BONUS = 5
_SHARES = {"regular": 1, "hard": 2, "extreme": 5}
Rollers = Annotated[tuple[str, ...], Role(acts=True)]


class Test(Check[GenericGame]):
    kind = "test"

    actors: Rollers = ()
    name: str = ""
    target: int | None = None
    tens: Modifier = 0
    wild: bool = False
    extra: str | None = None
    """Dice that are added, as by a blessing."""
    degree: Literal["regular", "hard", "extreme"] = "regular"
    dice: str | None = None
    pool: int | None = None
    """With `dice`, what the line says to roll in place of the sheet."""
    ratings: Ratings | None = None
    """The answer to how a plain number is rolled."""

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: GenericScene) -> Mapping[str, Any]:
        return with_you_known(slots, "actors", scene)

    def settled(self, scene: GenericScene) -> Self:
        if self.dice == scene.game.check_dice and not self.modifier:
            return self.but(dice=None).settled(scene)
        fight = scene.game.fight
        if (
            not self.actors
            and self.name == USUAL_ATTACK
            and fight
            and scene.game.holder(key := fight.order[fight.turn])
        ):
            return self.but(actors=(key,))
        return self if self.actors else self.but(actors=implied_character(scene, "actors"))

    def is_monsters_own(self, scene: GenericScene) -> bool:
        return all(isinstance(scene.game.creature(key), Enemy) for key in self.actors)

    def play(self, scene: GenericScene) -> None:
        for actor in map(scene.game.creature, self.actors):
            actor.check_alive()
            self._roll(scene, actor)
        if len(self.actors) > 1:
            scene.total = scene.success = None

    def _roll(self, scene: GenericScene, actor: Combatant) -> None:
        name = actor.entry(self.name)
        source = name if name in actor.entries else name.removesuffix(SAVE)
        if name == USUAL_ATTACK:
            source = self._weapon(actor)
        rating = self._rating_said(scene, actor, source)
        known = source in actor.entries or self.modifier or not name or self.dice or {rating, self.pool} != {None}
        scene.tell("tests" if known else "tests_with_no_bonus", who=actor, name=name or fact("a_check"))
        dice, bonus = notation.parse(self.dice or scene.game.check_dice), actor.bonuses.get(source, 0)
        if rating is not None:
            self.but(target=None)._roll_rating(scene, "percentile", rating)
            return
        if self.pool is not None:
            self._roll_rating(scene, "pool", self.pool)
            return
        if self.dice:
            if source in actor.counters and scene.game.ratings == "added":
                bonus = _added(source, actor.counters[source])
            bonus *= not self.modifier
        elif source in actor.rolls and source not in actor.bonuses:
            dice = notation.parse(actor.rolls[source])
        elif source in actor.counters:
            rating = actor.counters[source]
            if (way := self._way(scene, rating, name)) != "added":
                self._roll_rating(scene, way, rating)
                return
            bonus = _added(source, rating)
        elif not known and scene.game.ratings in ("percentile", "under", "pool"):
            raise Refusal("no_rating", who=actor, name=name)
        if self.tens or self.degree != "regular":
            raise Refusal("no_rating", who=actor, name=name or fact("a_check"))
        roll_against(scene, self._adjusted(dice, bonus), self.target)

    def _rating_said(self, scene: GenericScene, actor: Combatant, source: str) -> int | None:
        """As in "spot hidden, 55", where the number is no difficulty that a d20 could meet."""
        if self.target is None or self.dice or source in actor.entries:
            return None
        percentile = self.tens or self.degree != "regular" or scene.game.ratings == "percentile"
        return self.target if percentile or self.target > _ONLY_PERCENTILE + self.modifier else None

    def _weapon(self, actor: Combatant) -> str:
        """For a roll to hit nobody in particular. A plus that is said is the whole bonus."""
        weapons = [one for one in actor.rolls if one in actor.bonuses]
        if self.modifier or USUAL_ATTACK in actor.bonuses:
            return "" if self.modifier else USUAL_ATTACK
        if len(weapons) > 1:
            raise Ask("which_weapon", "name", {one: one for one in weapons}, weapons=weapons)
        return weapons[0] if weapons else ""

    def _adjusted(self, dice: Expression, bonus: int) -> Expression:
        dice = notation.with_edge(other_games.with_wild_die(dice) if self.wild else dice, self.edge)
        return notation.plus(notation.parse(f"{dice}+{self.extra}") if self.extra else dice, bonus + self.modifier)

    def _way(self, scene: GenericScene, rating: int, name: str) -> Ratings:
        game = scene.game
        game.ratings = self.ratings or game.ratings
        if rating > _ONLY_PERCENTILE or self.tens or self.degree != "regular":
            game.ratings = game.ratings or "percentile"
            return "percentile"
        if game.ratings is None:
            raise Ask("how_rated", "ratings", "ratings_answer", name=name, rating=rating)
        return game.ratings

    def _roll_rating(self, scene: GenericScene, way: Ratings, rating: int) -> None:
        if self.target is not None or self.wild or self.extra:
            raise Refusal("rating_is_the_target")
        if way == "percentile":
            roll_percentile(scene, (rating + self.modifier) // _SHARES[self.degree], self.tens + self.edge)
        elif way == "pool":
            roll_action(scene, max(0, rating + self.modifier + self.edge))
        else:
            roll_against(scene, notation.with_edge(Dice(1, 20), -self.edge), rating + self.modifier, under=True)


class ToldTotal(Command[GenericGame]):
    """What a check came to on the table's own dice, with the bonus already in it."""

    kind = "told_total"

    actors: Rollers
    name: str
    total: int
    target: int | None = None

    def play(self, scene: GenericScene) -> None:
        scene.total = self.total
        scene.tell("told_total", who=[*map(scene.game.creature, self.actors)], name=self.name, total=self.total)
        if self.target is not None:
            scene.success = self.total >= self.target
            scene.tell("judged", target=self.target, verdict=verdict(scene.success))


class SetChecks(Command[GenericGame]):
    kind = "set_checks"

    dice: str | None = None
    ratings: Ratings = "added"

    def play(self, scene: GenericScene) -> None:
        scene.game.ratings = self.ratings
        if self.dice:
            rolling.check(notation.parse(self.dice))
            scene.game.check_dice = self.dice
        scene.tell(f"checks_{self.ratings}", dice=notation.parse(scene.game.check_dice))


def _added(name: str, rating: int) -> int:
    return (rating - 10) // 2 if name in ABILITIES and rating > _HIGHEST_ABILITY_BONUS else rating


COMMANDS = (Test, ToldTotal, SetChecks)
