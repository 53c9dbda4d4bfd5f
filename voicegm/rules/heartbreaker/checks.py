"""The Roll against a target number, alone or against each other."""

from typing import Literal, Self

from voicegm.rules.core.command import Actor, Actors, Ally, Ask, Check, Foes
from voicegm.rules.core.creatures import only_resists
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.scene import net_edge
from voicegm.rules.heartbreaker.game import Aidable, HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.rogue import Rogue
from voicegm.rules.heartbreaker.rolls import Result, offer_help, the_roll
from voicegm.rules.heartbreaker.tables import BASE_TARGET

Burden = Literal["wound", "stress", "encumbrance", "dragon"]
Bonus = Literal["stealth", "acrobatics", "climbing", "luck", "move", "willpower", "attack", "save", "armor"]
_SKILLED = ("stealth", "acrobatics", "climbing", "attack")
_ACTIVE = (*_SKILLED, "move")
_WEIGHED_DOWN = ("stealth", "acrobatics", "climbing")
_OPPOSED_BY = {"attack": "armor", "armor": "attack", "luck": "save", "save": "save", "willpower": "save"}
"""A monster's target number for each bonus. Move opposes the rest."""


def bonus_for(scene: HeartbreakerScene, rogue: Rogue, of: Bonus | None, skilled: bool = False) -> int:
    led = scene.game.leadership(rogue)
    own = 0 if of in (None, "acrobatics", "climbing") else rogue.score(str(of)) + led * (of == "armor")
    return own + (rogue.skill + led if skilled or of in _SKILLED else 0)


class _Tested(Aidable, Check[HeartbreakerGame]):
    of: Bonus | None = None
    against: Burden | None = None
    """One of the roller's own target numbers."""
    target: int | None = None
    skilled: bool = False
    dark: bool = False

    def settled(self, scene: HeartbreakerScene) -> Self:
        return self.but(
            skilled=self.skilled and self.of not in _SKILLED,
            against=None if self.against == "encumbrance" and self.of in _WEIGHED_DOWN else self.against,
            edge=net_edge(self.edge, -self.dark),
            dark=False,
        )

    def _own_target(self, rogue: Rogue) -> int | None:
        against = self.against or ("encumbrance" if self.of in _WEIGHED_DOWN else None)
        return rogue.score(f"{against}_tn") if against else None

    def _roll(self, scene: HeartbreakerScene, rogue: Rogue, target: int | None) -> Result:
        gift = "not dead" if self.against == "wound" else "sticky" if self.of == "climbing" else None
        bonus = bonus_for(scene, rogue, self.of, self.skilled) + self.modifier
        roll = the_roll(scene, rogue, "check", target, bonus, net_edge(self.edge, gift in rogue.gifts))
        key = "rolls_total" if target is None else "passes" if roll.success else "fails"
        scene.tell(key, who=rogue, total=roll.total, target=target, by=roll.short)
        offer_help(scene, rogue, roll)
        return roll


class Test(_Tested):
    """With no target at all it gives the total, and the table judges."""

    kind = "test"

    actors: Actors
    foes: Foes = ()
    deed: str | None = None

    def resolve(self, scene: HeartbreakerScene) -> None:
        if self.against in ("wound", "stress"):
            rogues = [scene.game.character(key) for key in self.actors]
        else:
            rogues = scene.game.able(scene, self.actors, only_resists(self.deed) and self.of not in _ACTIVE)
        outcomes = []
        for rogue in rogues:
            rogue.check_alive()
            roll = self._roll(scene, rogue, self._target(scene, rogue))
            outcomes.append(scene.success)
            if self.against == "dragon" and not roll.success and rogue.templates("dragon"):
                rogue.adjust(scene, "stress", rogue.templates("dragon"))
        scene.success = None if None in outcomes else all(outcomes)

    def _target(self, scene: HeartbreakerScene, rogue: Rogue) -> int | None:
        if self.target is not None:
            return self.target
        if self.foes and not self.against:
            return max(scene.game.monster(key).score(_OPPOSED_BY.get(str(self.of), "move")) for key in self.foes)
        target = self._own_target(rogue)
        if target is None and self.deed:
            raise Ask("which_target", "target", "target_answer")
        return target


class Oppose(_Tested):
    """The highest roll among those who meet their own target wins. Success is the first one's."""

    kind = "oppose"

    actor: Actor
    rival: Ally
    rival_target: int | None = None

    def resolve(self, scene: HeartbreakerScene) -> None:
        if self.actor == self.rival:
            raise Refusal("opposed_needs_two")
        totals: dict[str, int] = {}
        for key, said in ((self.actor, self.target), (self.rival, self.rival_target or self.target)):
            (rogue,) = scene.game.able(scene, (key,), resisting=self.of not in _ACTIVE)
            roll = self._roll(scene, rogue, said or self._own_target(rogue) or BASE_TARGET)
            totals |= {key: roll.total} if roll.success else {}
        best = [scene.game.character(key) for key, total in totals.items() if total == max(totals.values())]
        scene.tell(("nobody_wins", "wins", "tie")[len(best)], who=best)
        scene.total, scene.success = None, [one.key for one in best] == [self.actor]

    def weigh(self, scene: HeartbreakerScene) -> None:
        raise Refusal("odds_one_at_a_time")


COMMANDS = (Test, Oppose)
