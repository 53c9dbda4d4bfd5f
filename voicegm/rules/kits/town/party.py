"""Making a whole party: who is playing, and what there is to choose from."""

from dataclasses import replace
from typing import Any

from voicegm.rules.core.command import Ask, Query
from voicegm.rules.core.commands import sheets
from voicegm.rules.core.commands.referee import GivenName
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons.dungeon_rules import Exploration
from voicegm.rules.kits.refereeing import commands as refereeing
from voicegm.rules.kits.town.arriving import open_town
from voicegm.rules.kits.town.mustering import lead_on
from voicegm.rules.kits.town.state import UNNAMED, GameWithTown, TownScene
from voicegm.rules.kits.town.town_rules import town_rules

MOST_PLAYERS = 8


class NamePlayers(Exploration[GameWithTown]):
    kind = "name_players"

    count: int | None = None
    names: tuple[str, ...] = ()

    def play(self, scene: TownScene) -> None:
        game, words = scene.game, " ".join(self.names).split()
        names = words if self.count == len(words) else list(self.names)  # Speech has no commas.
        count = _checked(max(self.count or 0, len(names)))
        begin_muster(scene)
        new = [name for name in dict.fromkeys(names) if name.lower() not in [one.key for one in game.party]]
        count = max(count, len(game.living_party) + len(new))
        game.awaited = [*new, *[UNNAMED] * (count - len(new) - len(game.living_party))]
        scene.tell("party_of", count=count)
        lead_on(scene)


class RandomParty(Exploration[GameWithTown]):
    kind = "random_party"

    count: int | None = None

    def play(self, scene: TownScene) -> None:
        game = scene.game
        count = len(game.awaited) if self.count is None else self.count
        if self.count is None and not count:
            raise Ask("how_many_players", "count", "players_answer")
        wanted = [*game.awaited, *[UNNAMED] * _checked(count)][:count]
        begin_muster(scene)
        for name in wanted:
            making = replace(scene)
            town_rules(scene).random_character(name or unused_name(scene)).play(making)
            scene.tell_all(told for told in making.facts if told.key in ("new_character", "spells"))
        lead_on(scene)


class Browse(sheets.Browse):
    def play(self, scene: Scene[Any]) -> None:
        if choices := town_rules(scene).choices(self.table):
            scene.tell_list("choices_are", choices)
        else:
            super().play(scene)


class AboutCallings(sheets.Browse):
    kind = "about_callings"

    table: str = "callings"

    def play(self, scene: Scene) -> None:
        scene.tell("about_callings")


class Hire(Query[GameWithTown]):
    """A ruleset that has hirelings replaces it."""

    kind = "hire"

    def play(self, scene: TownScene) -> None:
        raise Refusal("no_hirelings")


class SetReferee(refereeing.SetReferee):
    """A table's own referee has a town of their own."""

    def play(self, scene: Scene[Any]) -> None:
        super().play(scene)
        if self.own and scene.game.town:
            scene.game.leave_town()


class WhoCanLevel(Query[GameWithTown]):
    kind = "who_can_level"

    def play(self, scene: TownScene) -> None:
        ready = town_rules(scene).ready_to_level()
        scene.tell("may_level" if ready else "nobody_may_level", who=ready)


def begin_muster(scene: TownScene) -> None:
    game = scene.game
    if game.delve:
        raise Refusal("join_in_dungeon")
    if not game.town:
        open_town(scene, scene.cup.seeded())
        scene.tell("welcome", town=game.home)
    if not (game.living_party or game.mustering):
        game.gold = max(game.gold, town_rules(scene).STAKE)
    game.mustering = True


def unused_name(scene: TownScene) -> str:
    taken = [name.lower() for name in (*(one.name for one in scene.game.party), *scene.game.awaited)]
    return scene.cup.seeded().choice([row.name for key, row in scene.book[GivenName].items() if key not in taken])


def _checked(count: int) -> int:
    if not 1 <= count <= MOST_PLAYERS:
        raise Refusal("party_size", most=MOST_PLAYERS)
    return count


COMMANDS = (NamePlayers, RandomParty, Browse, AboutCallings, Hire, SetReferee, WhoCanLevel)
