"""The party's money, which belongs to the town's rules."""

from typing import Any

from voicegm.rules.core.facts import Fact
from voicegm.rules.kits.dungeons.state import Delver, DungeonScene

USUAL_BRIBE = 10


class Purse:
    """A ruleset with no subclass has no money but its treasure."""

    def __init__(self, scene: Any) -> None:
        pass

    def purse(self, character: Any) -> float:
        return 0

    def money(self, amount: float) -> Fact:
        raise NotImplementedError

    def charge(self, character: Any, price: float) -> None:
        raise NotImplementedError


def _purse(scene: DungeonScene) -> Purse:
    return next((rules for rules in scene.book.kit_rules if issubclass(rules, Purse)), Purse)(scene)


def most_money(scene: DungeonScene) -> float:
    return max(map(_purse(scene).purse, scene.game.living_party), default=0)


def pay_out(scene: DungeonScene, payer: Delver, amount: float) -> None:
    """A friend pays for one who is short."""
    purse = _purse(scene)
    if not most_money(scene):
        scene.forbid("nobody_carries_one", item="money")
        return
    purse.charge(payer if purse.purse(payer) >= amount else max(scene.game.living_party, key=purse.purse), amount)
    scene.tell("paid", price=purse.money(amount))
