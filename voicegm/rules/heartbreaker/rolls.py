"""The Roll, and what the table may still do to it once the dice have landed."""

from typing import Literal, NamedTuple

from typing_extensions import TypeVar

from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.saved import Saved
from voicegm.rules.core.scene import Scene
from voicegm.rules.heartbreaker.sheet import Sheet
from voicegm.rules.kits.fights.state import MonsterWithAttacks
from voicegm.rules.kits.town.state import GameWithTown

DAMAGE, HARM = "damage", "harm"
"""What a character dealt and took; any other `Moment` is a d20."""


class Moment(Saved):
    """Something in the latest command that can still be altered."""

    who: str
    what: str
    nth: int = 0
    face: int = 0
    short: int = 0
    """By how much it failed."""

    @property
    def natural(self) -> bool:
        return self.what not in (DAMAGE, HARM) and self.face in (1, 20)

    @property
    def place(self) -> tuple[str, str, int]:
        return self.who, self.what, self.nth


class Aid(Saved):
    kind: Literal["cooperation", "reroll", "maneuver", "dodge", "fancy"]
    place: tuple[str, str, int]
    helper: str | None = None
    points: int = 0


class Result(NamedTuple):
    face: int
    total: int
    success: bool
    short: int


C = TypeVar("C", bound=Sheet, default=Sheet, covariant=True)
M = TypeVar("M", bound=MonsterWithAttacks, default=MonsterWithAttacks, covariant=True)


class GameWithAids(GameWithTown[C, M]):
    """As much of the game as a character's own rolls reach."""

    moments: list[Moment] = []
    aids: list[Aid] | None = None
    """None except while an `Aidable` is being played."""

    @property
    def hirelings(self) -> list[C]:
        return [one for one in self.party if one.hireling]

    def shake_hirelings(self, scene: Scene, fallen: Sheet) -> None:
        hired = self.hirelings
        down = sum(not one.standing for one in hired)
        if down < len(hired) and (not fallen.hireling or down == (len(hired) + 1) // 2):
            scene.tell("nerve_due")


def the_roll(
    scene: Scene,
    rogue: Sheet,
    what: str,
    target: int | None,
    bonus: int = 0,
    edge: int = 0,
    decisive: bool = False,
) -> Result:
    """A d20 that must meet `target`, if there is one. With `decisive`, a natural 20 succeeds and a natural 1 fails."""
    if scene.weighing and target is None:
        raise Refusal("odds_need_a_target")

    def succeeds(face: int) -> bool:
        return face == 20 if decisive and face in (1, 20) else target is None or face + bonus >= target

    luck = rogue.rank("extra lucky") if edge > 0 else 0
    face = scene.check(20, succeeds, edge, dice=3 if luck >= 3 else 2, lowest=2 if luck >= 2 else 1)
    moment, aids = note(scene, rogue, what)
    if any(aid.kind == "reroll" for aid in aids):
        spend_use(rogue, "lucky goblan")
        face = scene.cup.die(20)
        scene.tell("rerolls", who=rogue, face=face)
    bonus += cooperation(scene, aids) if face not in (1, 20) else 0
    total, success = face + bonus, succeeds(face)
    moment.face, moment.short = face, 0 if success or target is None else max(1, target - total)
    scene.total, scene.success = total, None if target is None else success
    if target is not None:
        scene.tell("roll_detail", total=total, target=target)
    return Result(face, total, success, moment.short)


def note(scene: Scene, rogue: Sheet, what: str) -> tuple[Moment, list[Aid]]:
    """Mark a moment, and give whatever has been done about it since."""
    game = scene.game_as(GameWithAids)
    moment = Moment(who=rogue.key, what=what, nth=sum(one.place[:2] == (rogue.key, what) for one in game.moments))
    if game.aids is None:
        return moment, []
    game.moments.append(moment)
    return moment, [aid for aid in game.aids if aid.place == moment.place]


def cooperation(scene: Scene, aids: list[Aid]) -> int:
    """Spend the points promised, and give what they add."""
    added = 0
    for key in dict.fromkeys(aid.helper for aid in aids if aid.helper):
        helper = scene.game_as(GameWithAids).character(key)
        points = sum(aid.points for aid in aids if aid.helper == key)
        helper.cooperation = max(0, helper.cooperation - points)
        added += points * point_worth(helper)
        scene.tell("cooperates", who=helper, added=points * point_worth(helper), left=helper.cooperation)
    return added


def point_worth(helper: Sheet) -> int:
    return 2 if "pack leader" in helper.features else 1


def offer_help(scene: Scene, rogue: Sheet, roll: Result, lead: str | None = None) -> None:
    """Name those whose Cooperation could still turn a failure. `lead` tells the margin, if nothing else has."""
    game = scene.game_as(GameWithAids)
    if roll.success or roll.face in (1, 20) or game.aids is None:
        return
    able = [one for one in game.party if ("selfish" in one.features if one is rogue else one.standing)]
    reach = {one.who: one.cooperation * point_worth(one) for one in able if one.cooperation}
    if lead and sum(reach.values()) >= roll.short:
        scene.tell(lead, who=rogue, by=roll.short)
    if alone := [who for who, most in reach.items() if most >= roll.short]:
        scene.tell("can_help", who=alone)
    elif sum(reach.values()) >= roll.short:
        scene.tell("can_help_together", who=list(reach))


def after_dodging(scene: Scene, rogue: Sheet, amount: int) -> int:
    """The damage that is left once a dodge or a fine outfit has taken its share."""
    kinds = {aid.kind for aid in note(scene, rogue, HARM)[1]}
    if "dodge" in kinds:
        spend_use(rogue, "dodge")
        scene.tell("dodges", who=rogue)
        return 0
    if "fancy" in kinds:
        absorbed = min(amount, scene.cup.die(12))
        scene.tell("outfit_ruined", who=rogue, absorbed=absorbed)
        if outfit := rogue.outfit(scene.book):
            rogue.put_down(scene, outfit)
        return amount - absorbed
    return amount


def spend_use(rogue: Sheet, power: str) -> None:
    rogue.used_today[power] = rogue.used_today.get(power, 0) + 1
