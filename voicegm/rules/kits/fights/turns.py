"""Fights and their turns, which are announced and never enforced."""

from collections.abc import Callable, Sequence
from typing import Self

from typing_extensions import TypeVar

from voicegm.rules.core.command import Anyone, Check, Command, Query
from voicegm.rules.core.creatures import Character
from voicegm.rules.core.facts import Refusal, fact
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.fights.state import MONSTERS, Fight, FightScene, GameWithFights

G = TypeVar("G", bound=GameWithFights, default=GameWithFights, contravariant=True)


class Initiative(Check[G]):
    kind = "initiative"

    only_asks: bool = False
    """Asking who goes first rolls only if that is still open."""

    def settled(self, scene: Scene[G]) -> Self:
        return self.but(only_asks=self.only_asks and bool(scene.game.fight and scene.game.fight.initiative))

    def play(self, scene: Scene[G]) -> None:
        game = scene.game
        if self.only_asks:
            TurnOrder().play(scene)
            return
        standing = [character for character in game.party if character.standing]
        if not standing:
            raise Refusal("nobody_for_initiative")
        first = [one for one in standing if game.wins_initiative(scene, one.key, self.edge, self.modifier)]
        begin_fight(scene, first)


class WhoseTurn(Query[GameWithFights]):
    kind = "whose_turn"

    def play(self, scene: FightScene) -> None:
        scene.game.tell_turn(scene)


class TurnOrder(Query[GameWithFights]):
    kind = "turn_order"

    def play(self, scene: FightScene) -> None:
        scene.tell("order", order=_order(scene))


class NextTurn(Command[GameWithFights]):
    kind = "next_turn"

    def play(self, scene: FightScene) -> None:
        advance(scene, lambda key: True)


class NextRound(Command[GameWithFights]):
    kind = "next_round"

    def play(self, scene: FightScene) -> None:
        fight = scene.game.present_fight()
        this_round = fight.round
        advance(scene, lambda key: fight.round > this_round)


class MonstersTurn(Command[GameWithFights]):
    kind = "monsters_turn"

    def play(self, scene: FightScene) -> None:
        if not scene.game.living_monsters:
            raise Refusal("no_monster_for_a_turn")
        if not scene.game.fight:
            scene.game.join_battle().turn = -1
        advance(scene, lambda key: key == MONSTERS)


class PartyTurn(Command[GameWithFights]):
    kind = "party_turn"

    def play(self, scene: FightScene) -> None:
        advance(scene, lambda key: key != MONSTERS)


class GiveTurn(Command[GameWithFights]):
    kind = "give_turn"

    who: Anyone

    def play(self, scene: FightScene) -> None:
        creature, begun = scene.game.creature(self.who), scene.game.fight is not None
        creature.check_can_act(scene)
        if not isinstance(creature, Character):
            # They share one turn, so naming a second monster must not cost a round.
            if begun and scene.game.present_fight().order[scene.game.present_fight().turn] == MONSTERS:
                scene.tell("monsters_turn")
            else:
                MonstersTurn().play(scene)
            return
        fight = scene.game.join_battle()
        if not begun or fight.order[fight.turn] != self.who:
            _end_turn(scene)
            fight.turn = fight.order.index(self.who)
            _begin_turn(scene, self.who)
        _tell_turn(scene, creature)


class EndFight(Command[GameWithFights]):
    kind = "end_fight"

    def play(self, scene: FightScene) -> None:
        scene.tell("fight_over")
        scene.game.end_fight(scene)
        if scene.game.monsters:
            scene.tell("survivors", who=scene.game.monsters)


def begin_fight(scene: FightScene, first: Sequence[Character]) -> None:
    """Start at round 1, with `first` ahead of the monsters and the rest of the party after them."""
    ahead = [character.key for character in first]
    order = [*ahead, MONSTERS, *(character.key for character in scene.game.party if character.key not in ahead)]
    scene.game.fight = Fight(order=order, turn=-1, initiative=True)
    scene.tell("order", order=_order(scene))
    advance(scene, lambda key: True)


def advance(scene: FightScene, wanted: Callable[[str], bool]) -> None:
    """Move on to the next turn that is wanted. What recurs on the monsters' turn happens even if it is passed."""
    game, fight = scene.game, scene.game.present_fight()
    for _ in range(2 * len(fight.order) + 1):
        _end_turn(scene)
        fight.turn += 1
        if fight.turn == len(fight.order):
            _new_round(scene, fight)
        key = fight.order[fight.turn]
        character = scene.game.in_party(key)
        _begin_turn(scene, key)
        if key == MONSTERS and (game.living_monsters or not any(one.standing for one in game.party)):
            if wanted(key):
                scene.tell("monsters_turn")
            game.begin_monsters_turn(scene)
            if wanted(key):
                return
        elif character and character.standing and wanted(key) and not game.sits_out(scene, key):
            _tell_turn(scene, character)
            return
    raise Refusal("nobody_can_take_a_turn")


def _new_round(scene: FightScene, fight: Fight) -> None:
    fight.turn = 0
    fight.round += 1
    scene.tell("round", round=fight.round)


def _begin_turn(scene: FightScene, key: str) -> None:
    """Counted as turns begin, so that a turn already under way is not one of a condition's rounds."""
    for creature in scene.game.monsters if key == MONSTERS else filter(None, [scene.game.in_party(key)]):
        creature.rounds_left = {condition: left - 1 for condition, left in creature.rounds_left.items()}


def _end_turn(scene: FightScene) -> None:
    for creature in scene.game.creatures:
        creature.wear_off(scene, [condition for condition, left in creature.rounds_left.items() if left < 1])


def _tell_turn(scene: FightScene, character: Character) -> None:
    scene.spotlight.actor = scene.spotlight.character = character.key
    scene.tell("turn", who=character)
    if character.conditions:
        scene.tell("is", who=character, conditions=list(map(character.term, character.conditions)))


def _order(scene: FightScene) -> list[object]:
    places = {MONSTERS: fact("the_monsters"), **{character.key: character for character in scene.game.living_party}}
    return [places[key] for key in scene.game.present_fight().order if key in places]


COMMANDS = (
    Initiative[GameWithFights], WhoseTurn, TurnOrder, NextTurn, NextRound, MonstersTurn, PartyTurn, GiveTurn, EndFight,
)  # fmt: skip
