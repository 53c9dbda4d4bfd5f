"""Conditions that end as a turn begins or that change armor class, and the time that conditions have left."""

from collections.abc import Mapping
from typing import Any, Literal

from voicegm.rules.core.command import Command, Group, Query
from voicegm.rules.core.commands.conditions import Afflict
from voicegm.rules.core.creatures import DEAD
from voicegm.rules.core.facts import fact
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene
from voicegm.rules.generic.addressing import with_you_known
from voicegm.rules.generic.creatures import Combatant, armor_condition
from voicegm.rules.generic.game import GenericGame, GenericScene

_ROUNDS_IN = {"minute": 10, "hour": 600, "day": 14_400}


class Effect(Afflict):
    condition: str = ""
    armor: int | None = None
    """A change that lasts as long as the condition."""
    until_turn: bool = False

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: Scene[Game]) -> Mapping[str, Any]:
        return with_you_known(slots, "targets", scene)

    def play(self, scene: Scene[Game]) -> None:
        condition = self.condition if self.armor is None else armor_condition(self.armor)
        for target in map(scene.game_as(GenericGame).creature, self.targets):
            if condition == DEAD and target.dead and scene.facts:  # As in "it takes 9 and dies".
                continue
            Afflict(targets=(target.key,), condition=condition, rounds=self.rounds).play(scene)
            if self.until_turn and not target.dead:
                target.last_until_turn(condition)
                scene.tell("until_turn", who=target)
            if self.armor is not None:
                target.tell_score(scene, "armor")


class PassTime(Command[GenericGame]):
    kind = "pass_time"

    count: int
    unit: Literal["minute", "hour", "day"]

    def play(self, scene: GenericScene) -> None:
        scene.tell(f"{self.unit}s_pass", count=self.count)
        rounds = self.count * _ROUNDS_IN[self.unit]
        for one in scene.game.creatures:
            one.rounds_left = {condition: left - rounds for condition, left in one.rounds_left.items()}
            one.wear_off(scene, [condition for condition, left in one.rounds_left.items() if left < 1])


class ReadConditions(Query[GenericGame]):
    kind = "read_conditions"

    targets: Group = ()
    condition: str | None = None

    def play(self, scene: GenericScene) -> None:
        asked = [*map(scene.game.creature, self.targets)] or scene.game.creatures
        bearers = [one for one in asked if self._of(one)]
        for one in bearers:
            scene.tell("is", who=one, conditions=[_lasting(one, had) for had in self._of(one)])
        if not bearers and len(self.targets) == 1:
            scene.tell("is_not", who=asked[0], what=self.condition or fact("any_condition"))
        elif not bearers:
            scene.tell("nobody_is", what=self.condition or fact("any_condition"))

    def _of(self, one: Combatant) -> list[str]:
        return [had for had in one.conditions if had == self.condition or not (self.condition or one.dead)]


def _lasting(one: Combatant, condition: str) -> object:
    if (left := one.rounds_left.get(condition)) is None:
        return one.term(condition)
    key = "lasts_until_turn" if condition in one.until_turn else "lasts_rounds" if left > 0 else "lasts_this_turn"
    return fact(key, condition=one.term(condition), rounds=left)


COMMANDS = (Effect, PassTime, ReadConditions)
