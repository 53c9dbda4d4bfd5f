"""Using talents and goblin gifts."""

from fractions import Fraction
from typing import Self

from voicegm.dice import notation
from voicegm.rules.core.command import Actor, Ally, Ask, Check, Command, Query
from voicegm.rules.core.facts import Refusal, Some, fact
from voicegm.rules.core.scene import Odds
from voicegm.rules.heartbreaker.game import HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.rogue import Rogue
from voicegm.rules.heartbreaker.rolls import HARM, spend_use
from voicegm.rules.heartbreaker.tables import Gift, Rank, Talent

BAG = "bag of tricks"


def ready(scene: HeartbreakerScene, rogue: Rogue, power: str, rank: int | None = None) -> Rank:
    """The rank of a talent or gift that would be used, if the character has it and has a use left."""
    if gift := scene.book[Gift].get(power):
        had, ranks = int(power in rogue.gifts), [Rank(about=gift.about, daily=gift.daily)]
    else:
        had, ranks = rogue.rank(power), list(scene.book[Talent][power].ranks)
    if rank is not None and not 1 <= rank <= len(ranks):
        raise Refusal("power_at_top", power=power, ranks=len(ranks))
    if had < (rank or 1):
        scene.forbid("rank_too_low" if had else "lacks_power", who=rogue, power=power, rank=had)
    row = ranks[rank - 1] if rank else [one for one in ranks[: max(1, had)] if not one.passive][-1]
    if uses_left(rogue, power, row) == 0:
        scene.forbid("no_use_today" if row.daily else "no_use_left", who=rogue, power=power)
    return row


def uses_left(rogue: Rogue, power: str, row: Rank) -> int | None:
    limit, used = (row.daily, rogue.used_today) if row.daily else (row.ever, rogue.used_ever)
    return None if limit is None else max(0, limit - used.get(power, 0))


class UseTalent(Check[HeartbreakerGame]):
    kind = "use_talent"

    who: Actor
    talent: str = ""
    rank: int | None = None
    thieves: bool = False

    def settled(self, scene: HeartbreakerScene) -> Self:
        rogue = scene.game.character(self.who)
        if self.talent:
            return self
        if not (own := list(rogue.talents)):
            raise Refusal("has_no_talent", who=rogue)
        if len(own) > 1:
            raise Ask("which_talent", "talent", "power", choices=own)
        return self.but(talent=own[0])

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        row = ready(scene, rogue, self.talent, self.rank)
        if not row.revives:
            rogue.check_not_helpless(scene)
        elif not rogue.dead:
            raise Refusal("not_dead", who=rogue)
        scene.tell("uses_talent", who=rogue, talent=self.talent)
        if row.chance:
            self._try(scene, rogue, row.chance, row.sure)
        else:
            scene.tell("power_about", text=row.about)
        self._count(scene, row)
        if row.daily:
            spend_use(rogue, self.talent)
        elif row.ever:
            rogue.used_ever[self.talent] = rogue.used_ever.get(self.talent, 0) + 1
        if (left := uses_left(rogue, self.talent, row)) is not None:
            scene.tell("uses_left_today" if row.daily else "uses_left", left=left)
        if self.talent == "dodge" and any(one.place[:2] == (rogue.key, HARM) for one in scene.game.moments):
            scene.tell("may_avert", who=rogue)
        if row.revives:
            rogue.revive(scene)
            rogue.tell_health(scene)

    def _try(self, scene: HeartbreakerScene, rogue: Rogue, chance: int, sure: int) -> None:
        if rogue.used_today.get(self.talent, 0) < sure:
            if scene.weighing:
                raise Odds(Fraction(1))
            spend_use(rogue, self.talent)
            scene.success = True
            scene.tell("sure_success")
            return
        chance += self.modifier
        face = scene.check(6, lambda face: face <= chance, self.edge)
        scene.success = face <= chance
        scene.tell("chance_won" if scene.success else "chance_lost", chance=chance, sides=6, face=face)

    def _count(self, scene: HeartbreakerScene, row: Rank) -> None:
        if self.thieves and not row.thieves:
            raise Refusal("thieves_not_yet")
        rolls = {"thief": row.thieves} if self.thieves and row.thieves else row.rolls
        counts = [fact("so_many", count=scene.roll(notation.parse(dice)), noun=noun) for noun, dice in rolls.items()]
        if counts:
            scene.tell("secret_count" if row.secret else "talent_count", counts=counts)


class DrawTool(Command[HeartbreakerGame]):
    kind = "draw_tool"

    who: Actor
    item: str

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        rogue.check_not_helpless(scene)
        ready(scene, rogue, BAG)
        room = 4 if rogue.rank(BAG) >= 2 else 2
        if len(rogue.tricks) >= room:
            scene.forbid("bag_of_tricks_empty", who=rogue)
        rogue.tricks.append(self.item)
        scene.tell("draws_tool", who=rogue, what=Some(1, self.item), left=max(0, room - len(rogue.tricks)))
        rogue.pick_up(scene, self.item)


class Talents(Query[HeartbreakerGame]):
    kind = "talents"

    who: Ally

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        rogue.tell_talents(scene)
        for talent, rank in rogue.talents.items():
            ranks = scene.book[Talent][talent].ranks
            if (left := uses_left(rogue, talent, ranks[min(rank, len(ranks)) - 1])) is not None:
                scene.tell("talent_uses", talent=talent, left=left)
        if rogue.speaks_with:
            scene.tell("speaks_with", who=rogue, what=rogue.speaks_with)


COMMANDS = (UseTalent, DrawTool, Talents)
