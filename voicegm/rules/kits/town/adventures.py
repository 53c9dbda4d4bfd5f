"""An adventure, from its goal to its outcome."""

from dataclasses import replace
from typing import Any, Literal, Self

from voicegm.rules.core.command import Ask, Command, Noun, Query
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons import in_and_out
from voicegm.rules.kits.dungeons.dungeon import ENTRANCE
from voicegm.rules.kits.dungeons.dungeon_rules import Exploration, dungeon_rules
from voicegm.rules.kits.dungeons.encounters import close_fight, reveal_monsters
from voicegm.rules.kits.dungeons.looking import tell_room
from voicegm.rules.kits.dungeons.state import standing, tell_ways_on, treasure_carried
from voicegm.rules.kits.town.arriving import open_town
from voicegm.rules.kits.town.homecoming import LeaveDungeon
from voicegm.rules.kits.town.mustering import lead_on
from voicegm.rules.kits.town.party import begin_muster, unused_name
from voicegm.rules.kits.town.state import UNNAMED, GameWithTown, TownScene, town_of
from voicegm.rules.kits.town.town import Offer, home_of_person
from voicegm.rules.kits.town.town_rules import town_rules


class StartAdventure(Exploration[GameWithTown]):
    """Whatever comes next on the way to the first room: a party, then a job."""

    kind = "start_adventure"

    asking: bool = False
    """It was not said that the party is whole."""
    another: bool | None = None
    job: int | None = None
    back: bool = False
    """To the job that was left unfinished, if there is one."""

    def play(self, scene: TownScene) -> None:
        game = scene.game
        if game.delve and standing(scene):
            raise Refusal("adventure_under_way", name=game.delve.name)
        choosing = game.town and not game.mustering
        if game.living_party and self.asking and self.another is None and not choosing:
            raise Ask("anyone_else", "another", "anyone_else_answer")
        if game.delve:
            LeaveDungeon[GameWithTown]().play(scene)
        if not game.living_party or self.another:
            begin_muster(scene)
            scene.tell("next_player" if game.living_party else "muster_begins")
            game.awaited = game.awaited or [UNNAMED]
            lead_on(scene)
        elif not standing(scene):
            scene.tell("rest_first")
        elif choosing:
            resumed = self.back and town_of(scene).offers[0].begun
            TakeJob(job=1 if resumed else self.job).settled(scene).play(scene)
        else:
            _set_out(scene, (game.town or open_town(scene, scene.cup.seeded())).offers[0])


class TakeJob(Exploration[GameWithTown]):
    kind = "take_job"

    job: int | None = None
    """From 1. The last is -1, and 0 is left to chance."""
    named: str | None = None
    best: Literal["pay"] | None = None
    mused: bool = False
    """As in "the second job sounds good"."""

    def settled(self, scene: TownScene) -> Self:
        offers = town_of(scene).offers
        numbers = list(range(1, len(offers) + 1))
        if self.job is not None:
            numbers = [len(offers) if self.job == -1 else self.job]
        elif self.named:
            numbers = [at for at in numbers if self.named in offers[at - 1].names] or numbers
        elif self.best:
            numbers = [at for at in numbers if offers[at - 1].job.reward == max(one.job.reward for one in offers)]
        if not 0 <= numbers[0] <= len(offers):
            raise Refusal("no_such_job", count=len(offers))
        if len(numbers) > 1:
            raise Ask(
                "which_job", "job", _job_answers(offers, numbers), jobs=[offers[n - 1].delve.name for n in numbers]
            )
        return self.but(job=numbers[0], named=None, best=None)

    def play(self, scene: TownScene) -> None:
        offers = town_of(scene).offers
        if not standing(scene):
            raise Refusal("rest_first" if scene.game.living_party else "muster_advice")
        offer = offers[self.job - 1] if self.job else scene.pick(offers)
        if self.mused:
            raise Ask("set_out_for", "mused", "yes_make", site=offer.delve.name)
        _set_out(scene, offer)


class Goal(Query[GameWithTown]):
    kind = "goal"

    def play(self, scene: TownScene) -> None:
        delve, job = scene.game.delve, scene.game.job
        if not delve:
            scene.tell("no_job_yet" if scene.game.town else "no_town")
        elif not job:
            scene.tell("prize_sought", prize=delve.prize)
        else:
            scene.tell("goal", patron=job.patron, reward=town_rules(scene).pay_for(job.reward), goal=job.goal(delve))
            guarded = job.aim == "clear" and delve.at == delve.vault and scene.game.living_monsters
            done = job.done(delve, [thing.name for thing in treasure_carried(scene)]) and not guarded
            scene.tell("goal_met" if done else "goal_unmet")


class NewDungeon(in_and_out.NewDungeon):
    """With no patron: the prize is its own reward."""

    def play(self, scene: Scene[Any]) -> None:
        scene.game.leave_town()
        super().play(scene)


def _set_out(scene: TownScene, offer: Offer) -> None:
    game, job, delve = scene.game, offer.job, offer.delve
    close_fight(scene)
    if game.monsters:
        scene.tell("removed", who=game.monsters)
        game.monsters = []
    person, keys = home_of_person(delve)[1], [one.key for one in game.party]
    if person.name.lower() in keys:  # The dungeon was dug before the party was made.
        person.name = unused_name(scene)
    first = not game.jobs_taken
    game.jobs_taken += 1
    game.leave_town()
    game.job, game.delve = job, delve
    delve.already_dead = [character.key for character in game.party if character.dead]
    delve.room.seen = True
    scene.tell("goal", patron=job.patron, reward=town_rules(scene).pay_for(job.reward), goal=job.goal(delve))
    scene.tell("site_reached", name=delve.name)
    if hurt := [one for one in game.living_party if one.wounded]:
        scene.tell("set_out_hurt", who=hurt)
    entering = replace(scene)
    tell_room(entering)
    tell_ways_on(entering, came_from=ENTRANCE)
    scene.tell_all(told for told in entering.facts if told.key not in ("way_out_here", "message"))
    dungeon_rules(scene).enter()
    reveal_monsters(scene)
    if first:
        scene.tell("first_step", direction=next(iter(delve.room.exits)))


def _job_answers(offers: list[Offer], numbers: list[int]) -> dict[str | Noun, int]:
    ordinals = ("first", "second", "third")
    answers: dict[str | Noun, int] = {}
    for at in numbers:
        others = {name for other in numbers if other != at for name in offers[other - 1].names}
        places = [f"{ordinal}{end}" for ordinal in ordinals[at - 1 : at] for end in ("", " one", " job")]
        answers |= {Noun(name): at for name in (*offers[at - 1].names, *places) if name not in others}
        answers[str(at)] = at
    return answers


COMMANDS: tuple[type[Command[GameWithTown]], ...] = (
    StartAdventure, TakeJob, Goal, NewDungeon, LeaveDungeon[GameWithTown],
)  # fmt: skip
