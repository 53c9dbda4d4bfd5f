"""The three rests, a night's sleep, and food."""

from typing import Self

from voicegm.dice.expression import Dice
from voicegm.rules.core.command import Allies, Command
from voicegm.rules.core.facts import Refusal
from voicegm.rules.heartbreaker.exploring import pass_turns
from voicegm.rules.heartbreaker.game import HeartbreakerGame, HeartbreakerScene, named_or_all, unless_everyone
from voicegm.rules.heartbreaker.rogue import Rogue

TURN_MINUTES, FULL_REST_MINUTES = 10, 30


class _ByTheParty(Command[HeartbreakerGame]):
    who: Allies = ()
    """Nobody means everybody."""

    def settled(self, scene: HeartbreakerScene) -> Self:
        return self.but(who=unless_everyone(scene, self.who))


class Rest(_ByTheParty):
    kind = "rest"

    minutes: int = TURN_MINUTES

    def play(self, scene: HeartbreakerScene) -> None:
        if self.minutes < TURN_MINUTES:
            raise Refusal("rest_too_short", least=TURN_MINUTES)
        scene.tell("rests", minutes=self.minutes)
        for rogue in named_or_all(scene, self.who):
            if rogue.hp < rogue.max_hp:
                self._recover(scene, rogue)
        if scene.game.light is not None:
            pass_turns(scene, self.minutes // TURN_MINUTES)

    def _recover(self, scene: HeartbreakerScene, rogue: Rogue) -> None:
        long = self.minutes >= FULL_REST_MINUTES
        if long and _eat(scene, rogue, "energy bar", "ration"):
            rogue.heal(scene, None)
        elif rogue.days_hungry:
            scene.tell("too_hungry", who=rogue)
        else:
            if long:
                scene.tell("nothing_to_eat", who=rogue)
            rogue.heal(scene, scene.roll(Dice(1 if long else self.minutes // TURN_MINUTES, 6)))


class Sleep(_ByTheParty):
    kind = "sleep"

    haven: bool = False
    healer: bool = False
    nights: int = 1

    def play(self, scene: HeartbreakerScene) -> None:
        game, safe = scene.game, self.haven or self.healer
        game.light, game.sheltered, game.hours_travelled = None, False, 0
        scene.tell("slept_safely" if safe else "slept", nights=self.nights)
        for rogue in named_or_all(scene, self.who):
            harmed = bool(rogue.wounds or rogue.stress or not rogue.standing)
            if safe:
                healed = self.nights * (2 if self.healer else 1)
                rogue.wounds, rogue.stress = max(0, rogue.wounds - healed), max(0, rogue.stress - healed)
                rogue.days_hungry, rogue.tricks = 0, []
            rogue.cooperation, rogue.mana_dice = rogue.max_cooperation, rogue.max_mana_dice
            rogue.fatigue, rogue.used_today, rogue.lost_spells, rogue.mana_weakened = 0, {}, [], False
            rogue.settle(scene)
            if rogue.days_hungry:
                scene.tell("too_hungry", who=rogue)
            elif harmed:
                rogue.heal(scene, None)
            else:
                rogue.hp = rogue.max_hp


class Eat(_ByTheParty):
    kind = "eat"

    forage: bool = False
    """The food is not from their packs."""
    bar: bool = False

    def play(self, scene: HeartbreakerScene) -> None:
        rogues = scene.game.able(scene, self.who) or named_or_all(scene, ())
        foods = ("energy bar", "ration") if self.bar else ("ration", "energy bar")
        unfed = [rogue for rogue in rogues if self.forage or not _eat(scene, rogue, *foods)]
        if unfed == rogues and not self.forage:
            scene.forbid("no_rations" if len(rogues) == 1 else "nobody_has_rations", who=rogues)
        if unfed != rogues:
            for rogue in unfed:
                scene.tell("nothing_to_eat", who=rogue)
            return
        scene.tell("fed", who=rogues)
        for rogue in rogues:
            rogue.store(scene, "days_hungry", 0)


class GoHungry(_ByTheParty):
    kind = "go_hungry"

    days: int = 1

    def play(self, scene: HeartbreakerScene) -> None:
        rogues = named_or_all(scene, self.who)
        scene.tell("goes_hungry", who=rogues)
        for rogue in rogues:
            rogue.store(scene, "days_hungry", rogue.days_hungry + self.days)


def _eat(scene: HeartbreakerScene, rogue: Rogue, *foods: str) -> bool:
    """The first of these that they carry."""
    food = next(filter(None, map(rogue.carried, foods)), None)
    if food:
        scene.tell("eats", who=rogue, food=food, left=rogue.inventory[food] - 1)
        rogue.days_hungry = 0
        rogue.put_down(scene, food)
    return bool(food)


COMMANDS = (Rest, Sleep, Eat, GoHungry)
