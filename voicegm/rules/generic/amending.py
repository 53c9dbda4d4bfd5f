"""Afterthoughts about the last roll or the last damage. The dice that fell stay as they are."""

from typing import Literal

from voicegm.dice import notation, other_games
from voicegm.rules.core.command import Amendment, Amount, Command, Group
from voicegm.rules.core.commands.dice import Roll
from voicegm.rules.core.commands.other_dice import RollAgainst
from voicegm.rules.core.facts import Refusal
from voicegm.rules.generic.attacks import RollDamage
from voicegm.rules.generic.checks import Test, ToldTotal
from voicegm.rules.generic.game import GenericGame, GenericScene
from voicegm.rules.generic.wounds import Healing, TypedDamage


class AddToThat(Amendment[GenericGame]):
    kind = "add_to_that"

    amount: Amount

    def amend(self, scene: GenericScene, latest: Command[GenericGame]) -> Command[GenericGame]:
        if isinstance(latest, Roll):
            return latest.but(dice=self._with(latest.dice))
        # One more die each would fall among the dice that are kept.
        if type(latest) is Test and len(latest.actors) == 1:
            return latest.but(extra=self._with(latest.extra))
        if isinstance(latest, TypedDamage | Healing) and latest.amount != "all":
            numbers = isinstance(latest.amount, int) and isinstance(self.amount, int)
            return latest.but(amount=int(latest.amount) + int(self.amount) if numbers else self._with(latest.amount))
        raise Refusal("nothing_to_add_to")

    def _with(self, earlier: Amount | None) -> str:
        return str(self.amount if earlier is None else notation.parse(f"{earlier}+{self.amount}"))


class ReduceThat(Amendment[GenericGame]):
    """As for a parry."""

    kind = "reduce_that"

    amount: Amount

    def amend(self, scene: GenericScene, latest: Command[GenericGame]) -> Command[GenericGame]:
        if not isinstance(latest, TypedDamage) or latest.share:
            raise Refusal("no_damage_to_share")
        if isinstance(latest.amount, int) and isinstance(self.amount, int):
            return latest.but(amount=max(0, latest.amount - self.amount))
        return latest.but(amount=str(notation.parse(f"{latest.amount}-({self.amount})")))


class JudgeThat(Amendment[GenericGame]):
    """Holds the last roll against a difficulty that was not said at the time."""

    kind = "judge_that"

    target: int

    def amend(self, scene: GenericScene, latest: Command[GenericGame]) -> Command[GenericGame]:
        if type(latest) is Test or isinstance(latest, ToldTotal | RollAgainst):
            return latest.but(target=self.target)
        if isinstance(latest, Roll) and latest.times == 1:
            return RollAgainst(dice=latest.dice, target=self.target)
        raise Refusal("nothing_to_judge")


class ShareThat(Amendment[GenericGame]):
    kind = "share_that"

    share: Literal["half", "double"]
    who: Group = ()

    def amend(self, scene: GenericScene, latest: Command[GenericGame]) -> Command[GenericGame]:
        if not isinstance(latest, TypedDamage) or latest.share:
            raise Refusal("no_damage_to_share")
        if not self.who or set(self.who) == set(latest.targets):
            return latest.but(share=self.share, halved=() if self.share == "half" else latest.halved)
        if self.share == "double" or not set(self.who) < set(latest.targets):
            raise Refusal("not_just_theirs", who=[*map(scene.game.creature, self.who)])
        return latest.but(halved=(*latest.halved, *self.who))


class DoubleDice(Amendment[GenericGame]):
    """For a critical hit: as many dice again, and the bonus once."""

    kind = "double_dice"

    def amend(self, scene: GenericScene, latest: Command[GenericGame]) -> Command[GenericGame]:
        if isinstance(latest, Roll):
            return latest.but(dice=_doubled(latest.dice))
        if isinstance(latest, TypedDamage) and isinstance(latest.amount, str):
            return latest.but(amount=_doubled(latest.amount))
        if isinstance(latest, RollDamage) and not latest.critical:
            return latest.but(critical=True)
        raise Refusal("no_dice_to_double")


class TakeThat(Amendment[GenericGame]):
    """The last damage, or the last plain roll, falls on these too."""

    kind = "take_that"

    who: Group
    half: bool = False

    def amend(self, scene: GenericScene, latest: Command[GenericGame]) -> Command[GenericGame]:
        if isinstance(latest, Roll) and latest == Roll(dice=latest.dice):
            latest = TypedDamage(amount=latest.dice)
        if not isinstance(latest, TypedDamage) or latest.share:
            raise Refusal("no_damage_to_share")
        halved = [key for key in latest.halved if key not in self.who] + [*self.who] * self.half
        return latest.but(targets=tuple(dict.fromkeys((*latest.targets, *self.who))), halved=tuple(halved))


def _doubled(dice: str) -> str:
    return str(other_games.with_dice_doubled(notation.parse(dice)))


COMMANDS = (AddToThat, ReduceThat, JudgeThat, ShareThat, DoubleDice, TakeThat)
