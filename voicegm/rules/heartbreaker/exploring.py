"""Holy light, dungeon turns and the road."""

from typing import Literal, Self

from voicegm.dice.expression import Dice
from voicegm.rules.core.command import Allies, Check, Command, Query
from voicegm.rules.core.facts import Refusal, fact
from voicegm.rules.heartbreaker.game import Aidable, HeartbreakerGame, HeartbreakerScene, named_or_all, unless_everyone
from voicegm.rules.heartbreaker.rogue import Rogue
from voicegm.rules.heartbreaker.rolls import Result, offer_help, the_roll
from voicegm.rules.kits.dungeons.encounters import run_encounter
from voicegm.rules.kits.dungeons.finds import Search

FULL_LIGHT, OMEN = 20, 3
SAFE_HOURS, MILES_AN_HOUR = 8, 3
HOURS_A_DAY = 24

Turn = Literal["dark", "quiet", "omen", "sheltered", "encounter"]
"""What came of a dungeon turn; "dark" is one with no holy light to count down."""


def pray(scene: HeartbreakerScene) -> None:
    if scene.game.light is not None:
        scene.forbid("light_still_burns", light=scene.game.light)
    scene.game.light, scene.game.sheltered = FULL_LIGHT, False
    scene.tell("prayed", light=FULL_LIGHT)


def dungeon_turn(scene: HeartbreakerScene, more_to_come: bool = False) -> Turn:
    """Count the holy light down, and tell what comes of it. Of quiet turns, only the last is worth hearing."""
    game = scene.game
    if game.light is None:
        scene.tell("no_light")
        return "dark"
    clock = game.light - scene.roll(Dice(1, 6, exploding=True))
    if clock < 0:
        game.light = None
        scene.tell("light_out_sheltered" if game.sheltered else "light_out")
        return "sheltered" if game.sheltered else "encounter"
    game.light = clock or OMEN
    if game.light != OMEN and game.unrefereed and not more_to_come:
        scene.tell("light_briefly", light=game.light)
    elif game.light == OMEN or not more_to_come:
        scene.tell("omen" if game.light == OMEN else "light", light=game.light)
    return "omen" if game.light == OMEN else "quiet"


def pass_turns(scene: HeartbreakerScene, turns: int) -> Turn:
    """Stops early when the light goes out."""
    for left in reversed(range(turns)):
        turn = dungeon_turn(scene, more_to_come=left > 0)
        if scene.game.light is None:
            break

    if turn == "encounter":
        run_encounter(scene)
    return turn


class Pray(Command[HeartbreakerGame]):
    kind = "pray"

    def play(self, scene: HeartbreakerScene) -> None:
        pray(scene)


class DungeonTurn(Command[HeartbreakerGame]):
    kind = "dungeon_turn"

    turns: int = 1
    activity: Literal["creep", "hurry", "search", "force"] | None = None
    sheltered: bool = False

    def play(self, scene: HeartbreakerScene) -> None:
        if self.turns < 1:
            raise Refusal("at_least_one")
        if self.activity == "search" and scene.game.delve:
            Search().play(scene)
            return
        if self.activity:
            scene.tell(f"turn_{self.activity}")
        scene.game.sheltered = self.sheltered or (scene.game.sheltered and not self.activity)
        pass_turns(scene, self.turns)


class Shelter(Command[HeartbreakerGame]):
    kind = "shelter"

    sheltered: bool = True

    def play(self, scene: HeartbreakerScene) -> None:
        scene.game.sheltered = self.sheltered
        scene.tell("sheltered" if self.sheltered else "unsheltered")


class Light(Query[HeartbreakerGame]):
    kind = "light"

    def play(self, scene: HeartbreakerScene) -> None:
        scene.tell("light_is_out" if scene.game.light is None else "light", light=scene.game.light)


class SetLight(Command[HeartbreakerGame]):
    kind = "set_light"

    light: int | None = None

    def play(self, scene: HeartbreakerScene) -> None:
        scene.game.light = self.light
        Light().play(scene)


class Travel(Aidable, Check[HeartbreakerGame]):
    """It stops at the hour in which someone can't keep up."""

    kind = "travel"
    ODDS_OF = "of_keeping_up"

    who: Allies = ()
    hours: int = 1
    difficult: bool = False
    forced: bool = False
    """The day's safe hours are already behind them."""

    def settled(self, scene: HeartbreakerScene) -> Self:
        return self.but(who=unless_everyone(scene, self.who))

    def resolve(self, scene: HeartbreakerScene) -> None:
        game, walkers = scene.game, [one for one in named_or_all(scene, self.who) if one.standing]
        game.hours_travelled = max(game.hours_travelled, SAFE_HOURS if self.forced else 0)
        if game.hours_travelled + self.hours > HOURS_A_DAY:
            scene.forbid("day_too_long", hours_travelled=game.hours_travelled, hours_a_day=HOURS_A_DAY)
        for walker in walkers:
            walker.check_can_move(scene)
        hours = 0
        stragglers: list[tuple[Rogue, Result]] = []
        while hours < self.hours and not stragglers:
            hours += 1
            for walker in walkers if game.hours_travelled + hours > SAFE_HOURS else ():
                walker.fatigue += 1
                walker.refit(scene.book)
                roll = the_roll(scene, walker, "march", walker.encumbrance_tn, self.modifier, self.edge)
                stragglers += [] if roll.success else [(walker, roll)]
        game.hours_travelled += hours
        game.sheltered = False
        miles, half = divmod(hours * MILES_AN_HOUR, 2 if self.difficult else 1)
        scene.tell("travelled_and_a_half" if half else "travelled", miles=miles, hours=hours)
        if game.hours_travelled > SAFE_HOURS and walkers:
            scene.success = not stragglers
            scene.tell("march_weighs", loads=[fact("named_score", score=one, value=one.encumbrance) for one in walkers])
        for walker, roll in stragglers:
            scene.tell("must_rest", who=walker)
            offer_help(scene, walker, roll, lead="roll_short")


COMMANDS = (Pray, DungeonTurn, Shelter, Light, SetLight, Travel)
