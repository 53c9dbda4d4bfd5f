"""The end of an adventure."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Self

from typing_extensions import TypeVar

from voicegm.rules.core.facts import Fact, Refusal, fact
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons import in_and_out
from voicegm.rules.kits.dungeons.dungeon import ENTRANCE, Delve
from voicegm.rules.kits.dungeons.state import standing
from voicegm.rules.kits.town.arriving import open_town
from voicegm.rules.kits.town.state import GameWithTown, TownScene
from voicegm.rules.kits.town.town import Job, Offer
from voicegm.rules.kits.town.town_rules import town_rules

G = TypeVar("G", bound=GameWithTown, default=GameWithTown, contravariant=True)
_NEWS = (
    "wanderers", "falls", "faints", "passes_out", "breakdown", "dies", "devoured", "thrown_out", "treasure_left",
    "nobody_came_out", "lost_below", "hauled_nothing",
    "hoards_gain", "score_set", "level_reached", "level_for_all", "may_swap",
)  # fmt: skip
"""What is told of the way out. The rest, blow by blow, is left to full detail."""
_FINDS_NAMED = 2


class LeaveDungeon(in_and_out.LeaveDungeon[G]):
    """With no referee, the way out ends in town."""

    def settled(self, scene: Scene[G]) -> Self:
        if scene.game.town:
            raise Refusal("in_town_already", town=scene.game.home)
        return super().settled(scene)

    def play(self, scene: Scene[G]) -> None:
        game, delve, job = scene.game, scene.game.delve, scene.game.job
        game.job = None
        if not (delve and game.party) or (game.referee and not job):
            super().play(scene)
            return
        leaving, lairs = replace(scene), [(room, room.lair) for room in delve.rooms if not room.seen]
        health = {one.key: one.health for one in game.party}
        super().play(leaving)
        _tell_way_out(scene, leaving.facts, delve, health)
        scene.total, scene.success = leaving.total, leaving.success
        for room, lair in lairs:  # The party may be back.
            room.lair = lair
        made_it = any(told.key == "came_out" for told in leaving.facts)
        (_stow_treasure if made_it else _lose_treasure)(scene, delve)
        won = _settle_up(scene, delve, job, made_it)
        _reach_town(scene, delve, Offer(job=job, delve=delve) if job and not won else None, made_it)


def _tell_way_out(scene: TownScene, facts: Sequence[Fact], delve: Delve, health: Mapping[str, float]) -> None:
    for told in facts:
        if told.key == "came_out" and (hurt := [one for one in standing(scene) if one.health < health[one.key]]):
            scene.tell("hurt_on_the_way", who=hurt)
        if told.key == "hauled":
            finds = sorted(told.values["what"], key=lambda name: name != delve.prize)
            what = finds if len(finds) <= _FINDS_NAMED else [finds[0], fact("other_finds")]
            scene.tell("hauled", what=what, gold=told.values["gold"])
        elif told.key in _NEWS or (told.key == "came_out" and not scene.game.jobs_taken):
            scene.tell_all([told])
        elif told.key not in ("prize_missed", "ask_for_choices"):
            scene.tell("only_in_full", told=told)


def _stow_treasure(scene: TownScene, delve: Delve) -> None:
    game = scene.game
    worths = game.unsold | {thing.name: thing.worth for thing in delve.haul}
    game.unsold = {name: gold for name, gold in worths.items() if any(one.carried(name) for one in game.living_party)}


def _lose_treasure(scene: TownScene, delve: Delve) -> None:
    """It stays where the party fell."""
    for thing in delve.haul:
        for character in [one for one in scene.game.party if one.carried(thing.name)][:1]:
            character.put_down(replace(scene), thing.name)
    delve.room.things, delve.haul = delve.room.things + delve.haul, []


def _settle_up(scene: TownScene, delve: Delve, job: Job | None, made_it: bool) -> bool:
    """True if the party did what it came for."""
    rules, party, treasure = town_rules(scene), scene.game.living_party, [thing.name for thing in delve.haul]
    won = made_it and (job.done(delve, treasure) if job else delve.prize in treasure)
    if job and won:
        scene.tell("job_done", patron=job.patron, reward=rules.pay_for(job.reward))
        rules.reward(party, job.reward)
    elif job:
        scene.tell("job_failed")
    elif made_it and not won:
        scene.tell("prize_missed", prize=delve.prize)
    for character in party if won else ():
        rules.grant_level(character)
    return won


def _reach_town(scene: TownScene, delve: Delve, unfinished: Offer | None, made_it: bool) -> None:
    game = scene.game
    if unfinished:
        unfinished.delve.at, unfinished.delve.trail, unfinished.delve.haul = ENTRANCE, [], []
    # The dungeon is the seed, so the only dice of leaving are those that the rules call for.
    open_town(scene, Random(f"{game.jobs_taken}{delve.model_dump_json()}"), unfinished)
    if not game.living_party:
        scene.tell("party_lost")
        return
    scene.tell("town_reached" if made_it else "carried_to_town", town=game.home)
    ready = town_rules(scene).ready_to_level()
    if game.jobs_taken <= 1:
        scene.tell("town_advice_with_levels" if ready else "town_advice")
    elif ready:
        scene.tell("may_level", who=ready)
