"""Whom a referee means by "you", and choosing among creatures by lot."""

from collections.abc import Mapping
from typing import Any

from voicegm.rules.core.command import Ask, Command, Group
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene
from voicegm.rules.generic.game import GenericGame, GenericScene


def implied_character(scene: Scene[Game], slot: str) -> tuple[str, ...]:
    """Whom the referee is talking to: the character last named, or else the one who last acted."""
    keys = [hero.key for hero in scene.game.living_party]
    if not keys:
        raise Refusal("no_party")
    likely = [key for key in (scene.spotlight.latest, scene.spotlight.actor) if key in keys]
    if not likely and len(keys) > 1:
        raise Ask("for_whom", slot, {key: (key,) for key in keys} | {"everyone": tuple(keys)})
    return ((likely or keys)[0],)


def with_you_known(slots: Mapping[str, Any], slot: str, scene: Scene[Game]) -> Mapping[str, Any]:
    """Asks who is meant by "some of you", and in a larger party by "you both"."""
    said = slots.get(slot, ())
    mentions = [dict(one) for one in said if isinstance(one, tuple) and all(type(pair) is tuple for pair in one)]
    size = len(scene.game.living_party)
    for one in mentions:
        if one.get("side") == "party" and (
            size > 2 if one.get("pair") else size > 1 and one.get("pronoun") == "someone"
        ):
            raise Ask("which_of_them", slot, "heroes")
    return slots


class PickOne(Command[GenericGame]):
    kind = "pick_one"

    among: Group = ()

    def play(self, scene: GenericScene) -> None:
        if not (among := [*map(scene.game.creature, self.among)] or scene.game.living_party):
            raise Refusal("no_party")
        picked = scene.pick(among)
        scene.spotlight.latest = picked.key
        if scene.game.in_party(picked.key):
            scene.spotlight.character = picked.key
        else:
            scene.spotlight.monster = picked.key
        scene.tell("picked", who=picked)


COMMANDS = (PickOne,)
