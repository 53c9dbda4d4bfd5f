"""Second thoughts, once the dice have landed."""

from typing import Literal

from voicegm.rules.core.command import Allies, Ally, Amendment, Command
from voicegm.rules.core.facts import Refusal
from voicegm.rules.heartbreaker.combat import ATTACK
from voicegm.rules.heartbreaker.game import Aidable, HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.rogue import Rogue
from voicegm.rules.heartbreaker.rolls import DAMAGE, HARM, Aid, Moment, point_worth
from voicegm.rules.heartbreaker.talents import ready


class Cooperate(Amendment[HeartbreakerGame]):
    kind = "cooperate"

    helper: Ally
    points: int = 1
    helped: Allies = ()
    on: Literal["roll", "damage"] | None = None

    def amend(self, scene: HeartbreakerScene, latest: Command[HeartbreakerGame]) -> Command[HeartbreakerGame]:
        helper = scene.game.character(self.helper)
        moment = self._moment(scene, helper, [one for one in _moments(scene, latest) if one.what != HARM])
        if moment.who != helper.key:
            helper.check_not_helpless(scene)
        elif "selfish" not in helper.features:
            scene.forbid("own_roll", who=helper)
        if moment.natural:
            raise Refusal("natural_stands", face=moment.face)
        if self.points > helper.cooperation:
            key = "too_little_cooperation" if helper.cooperation else "no_cooperation"
            scene.forbid(key, who=helper, points=helper.cooperation)
        return _aided(latest, Aid(kind="cooperation", place=moment.place, helper=helper.key, points=self.points))

    def _moment(self, scene: HeartbreakerScene, helper: Rogue, rolls: list[Moment]) -> Moment:
        """The first failure that these points would turn; or else the latest failure; or else the latest roll."""
        rolls = [roll for roll in rolls if roll.who in self.helped or not self.helped]
        rolls = [roll for roll in rolls if self.on is None or (roll.what == DAMAGE) == (self.on == "damage")]
        if not rolls:
            raise Refusal("no_roll_to_help")
        rolls = [roll for roll in rolls if roll.who != helper.key or "selfish" in helper.features] or rolls
        rolls = [roll for roll in rolls if not roll.natural] or rolls
        failed = [roll for roll in rolls if roll.short]
        turned = [roll for roll in failed if roll.short <= self.points * point_worth(helper)]
        return turned[0] if turned else (failed or rolls)[-1]


class SwapForManeuver(Amendment[HeartbreakerGame]):
    """A natural 20's double damage is given up."""

    kind = "swap_for_maneuver"

    who: Allies = ()

    def amend(self, scene: HeartbreakerScene, latest: Command[HeartbreakerGame]) -> Command[HeartbreakerGame]:
        twenties = [one for one in _moments(scene, latest) if one.what == ATTACK and one.face == 20]
        if not (twenties := [one for one in twenties if one.who in self.who or not self.who]):
            raise Refusal("no_twenty_to_swap")
        return _aided(latest, Aid(kind="maneuver", place=(twenties[-1].who, DAMAGE, 0)))


class LuckyReroll(Amendment[HeartbreakerGame]):
    kind = "lucky_reroll"

    who: Ally

    def amend(self, scene: HeartbreakerScene, latest: Command[HeartbreakerGame]) -> Command[HeartbreakerGame]:
        rogue = scene.game.character(self.who)
        ready(scene, rogue, "lucky goblan")
        rolls = [one for one in _moments(scene, latest) if one.face]
        if not rolls or rolls[-1].who != rogue.key:
            raise Refusal("not_their_d20", who=rogue)
        return _aided(latest, Aid(kind="reroll", place=rolls[-1].place))


class Avert(Amendment[HeartbreakerGame]):
    """Dodge, or a fancy outfit, takes the blow that has just landed."""

    kind = "avert"

    who: Ally
    talent: Literal["dodge", "fancy"]

    def amend(self, scene: HeartbreakerScene, latest: Command[HeartbreakerGame]) -> Command[HeartbreakerGame]:
        rogue = scene.game.character(self.who)
        blows = [one for one in _moments(scene, latest) if one.what == HARM and one.who == rogue.key]
        if not blows:
            raise Refusal("nothing_hit", who=rogue)
        ready(scene, rogue, self.talent, 2 if self.talent == "fancy" else None)
        if self.talent == "fancy" and not rogue.outfit(scene.book):
            scene.forbid("not_fancy", who=rogue)
        return _aided(latest, Aid(kind=self.talent, place=blows[-1].place))


def _moments(scene: HeartbreakerScene, latest: Command[HeartbreakerGame]) -> list[Moment]:
    return scene.game.moments if isinstance(latest, Aidable) else []


def _aided(latest: Command[HeartbreakerGame], aid: Aid) -> Command[HeartbreakerGame]:
    assert isinstance(latest, Aidable)
    if aid.kind != "cooperation" and aid in latest.aids:
        raise Refusal("already_aided")
    return latest.but(aids=(*latest.aids, aid))


COMMANDS = (Cooperate, SwapForManeuver, LuckyReroll, Avert)
