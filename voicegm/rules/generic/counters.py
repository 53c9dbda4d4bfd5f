"""Any named number that goes up and down, and the rests that refill it."""

from typing import Self

from voicegm.dice.rolling import LARGEST_NUMBER
from voicegm.rules.core.command import Allies, Amount, Ask, Command, Group, expression
from voicegm.rules.core.commands.roster import check_length
from voicegm.rules.core.commands.scores import check_not_negative
from voicegm.rules.core.facts import Refusal
from voicegm.rules.generic.addressing import implied_character
from voicegm.rules.generic.checks import Test
from voicegm.rules.generic.creatures import Combatant, Refill, Rest
from voicegm.rules.generic.game import GenericGame, GenericScene

_SLOTS = "spell slots"


class SetCounter(Command[GenericGame]):
    kind = "set_counter"

    targets: Group
    name: str
    value: int | None = None
    maximum: int | None = None
    rest: Rest | None = None
    empties: bool = False

    def play(self, scene: GenericScene) -> None:
        check_length(self.name)
        for target in map(scene.game.creature, self.targets):
            self._set(scene, target, target.make_room(self.name))

    def _set(self, scene: GenericScene, target: Combatant, name: str) -> None:
        if name in target.bonuses and self.value is not None and self.maximum is None and not self.rest:
            target.bonuses[name] = self.value  # It was a bonus, and only its plus went unsaid.
            scene.tell("entry_is", who=target, entry=target.told(name))
            return
        value = next((one for one in (self.value, target.counters.get(name), self.maximum) if one is not None), None)
        if value is None:
            raise Ask("how_many", "value", "number", who=target, name=name)
        if self.value is not None and self.maximum is not None and self.value > self.maximum:
            raise Refusal("above_limit", who=target, score=name, bound=self.maximum)
        rest = self.rest or ("long" if name.endswith(_SLOTS) and name not in target.counters else None)
        target.bonuses.pop(name, None)
        target.rolls.pop(name, None)
        if self.maximum is not None:
            target.maximums[name], value = self.maximum, min(value, self.maximum)
        elif name in target.maximums or (rest and not self.empties):
            target.maximums[name] = max(value, target.maximums.get(name, 0))
        target.counters[name] = value
        scene.tell("entry_is", who=target, entry=target.told(name))
        if rest:
            target.refills[name] = Refill(rest=rest, empties=self.empties)
            scene.tell("rest_empties" if self.empties else "rest_refills", rest=rest)


class Count(Command[GenericGame]):
    kind = "count"

    targets: Group = ()
    name: str
    amount: Amount = 1
    sign: int = 1
    spent: bool = False
    """What is spent must be there, while a loss stops at 0."""

    def settled(self, scene: GenericScene) -> Self:
        return self if self.targets else self.but(targets=implied_character(scene, "targets"))

    def play(self, scene: GenericScene) -> None:
        check_length(self.name)
        check_not_negative(self.amount, "negative_change")
        for target in map(scene.game.creature, self.targets):
            name = self._counter(target)
            had, most = target.counters.get(name, 0), target.maximums.get(name, LARGEST_NUMBER)
            wanted = had + self.sign * scene.amount(expression(self.amount))
            if self.spent and wanted < 0:
                scene.forbid("not_enough", who=target, entry=target.told(name))
            target.counters[name] = max(0, min(wanted, most))
            scene.tell("entry_now", who=target, entry=target.told(name))
            if wanted > most:
                scene.tell("counter_overflows", count=wanted - most)

    def _counter(self, target: Combatant) -> str:
        name = target.make_room(self.name)
        if name in target.counters:
            return name
        kinds = [had for had in target.counters if had.endswith(name)]
        if len(kinds) > 1:
            raise Ask("which_counter", "name", "counter_answer", names=kinds)
        if not kinds and (self.sign < 0 or name in target.entries):
            raise Refusal("no_counter", who=target, name=name)
        return kinds[0] if kinds else name


class TestOrLose(Test):
    """A sanity roll."""

    kind = "test_or_lose"

    if_passed: Amount = 0
    if_failed: Amount

    def settled(self, scene: GenericScene) -> Self:
        """Typed as "1/1d6", both losses arrive as a division."""
        passed, stroke, failed = str(self.if_failed).partition("/")
        settled = super().settled(scene)
        return (
            settled.but(if_passed=int(passed) if passed.isdigit() else passed, if_failed=failed) if stroke else settled
        )

    def play(self, scene: GenericScene) -> None:
        for actor in map(scene.game.creature, self.actors):
            actor.check_alive()
            if actor.entry(self.name) not in actor.counters:
                raise Refusal("no_rating", who=actor, name=self.name)
            self._roll(scene, actor)
            if loss := self.if_passed if scene.success else self.if_failed:
                Count(targets=(actor.key,), name=self.name, amount=loss, sign=-1).play(scene)
        if len(self.actors) > 1:
            scene.total = scene.success = None


class Restore(Command[GenericGame]):
    kind = "restore"

    targets: Group
    name: str
    empties: bool = False

    def play(self, scene: GenericScene) -> None:
        for target in map(scene.game.creature, self.targets):
            if not (names := [had for had in target.counters if had.endswith(target.entry(self.name))]):
                raise Refusal("no_counter", who=target, name=self.name)
            for name in names:
                if not self.empties and name not in target.maximums:
                    raise Refusal("no_maximum", who=target, name=name)
                target.counters[name] = 0 if self.empties else target.maximums[name]
            scene.tell("entry_now", who=target, entry=[*map(target.told, names)])


class TakeRest(Command[GenericGame]):
    kind = "rest"

    who: Allies = ()
    length: Rest | None = None
    ends_fight: bool = False

    def settled(self, scene: GenericScene) -> Self:
        return self if self.who else self.but(who=tuple(hero.key for hero in scene.game.living_party))

    def play(self, scene: GenericScene) -> None:
        game = scene.game
        if not self.who:
            raise Refusal("no_party")
        if self.length is None:
            raise Ask("which_rest", "length", "rest_length")
        if game.fight and game.living_monsters and not (self.ends_fight or scene.overruled):
            raise Ask("rest_in_a_fight", "ends_fight", "yes")
        if game.fight:
            scene.tell("fight_over")
            game.end_fight(scene)
        scene.tell("rested", who=[*map(game.character, self.who)], rest=self.length)
        for hero in map(game.character, self.who):
            hero.check_alive()
            hero.wear_off(scene, list(hero.rounds_left))
            if self.length == "long":
                hero.temp_hp = 0
                if hero.wounded:
                    hero.heal(scene, None)
            self._refill(scene, hero)

    def _refill(self, scene: GenericScene, hero: Combatant) -> None:
        due = {
            name: 0 if refill.empties else hero.maximums.get(name, hero.counters[name])
            for name, refill in hero.refills.items()
            if refill.rest in ("short", self.length)
        }
        if changed := [name for name, value in due.items() if hero.counters[name] != value]:
            hero.counters |= due
            scene.tell("entry_now", who=hero, entry=[*map(hero.told, changed)])


COMMANDS = (SetCounter, Count, TestOrLose, Restore, TakeRest)
