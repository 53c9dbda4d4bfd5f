"""Turns, one creature at a time. They are announced and never enforced."""

from collections.abc import Callable
from typing import Annotated, Self

from voicegm.rules.core.command import Anyone, Ask, Command, Group, Query, Role
from voicegm.rules.core.creatures import Creature
from voicegm.rules.core.facts import Refusal, fact
from voicegm.rules.generic.creatures import STABLE, Enemy, Hero
from voicegm.rules.generic.game import Encounter, GenericGame, GenericScene

_REMEMBERED = 50


class TurnOrder(Query[GenericGame]):
    kind = "turn_order"

    def play(self, scene: GenericScene) -> None:
        tell_order(scene)


class WhoIsNext(Query[GenericGame]):
    kind = "who_is_next"

    after: Annotated[str | None, Role()] = None

    def play(self, scene: GenericScene) -> None:
        fight = scene.game.present_fight()
        place = fight.order.index(self.after) if self.after else fight.turn
        later = filter(None, map(scene.game.holder, fight.order[place + 1 :] + fight.order[: place + 1]))
        if not (holder := next(later, None)):
            raise Refusal("nobody_can_take_a_turn")
        if not self.after:
            scene.game.tell_turn(scene)
        scene.tell("is_next", who=holder)


class NextTurn(Command[GenericGame]):
    kind = "next_turn"

    whose: Annotated[str | None, Role()] = None
    """The turn that was said to be over."""
    sure: bool = False

    def settled(self, scene: GenericScene) -> Self:
        fight = scene.game.present_fight()
        holder = scene.game.holder(fight.order[fight.turn])
        if holder and self.whose not in (None, holder.key) and not self.sure:
            raise Ask("not_their_turn", "sure", "yes", who=holder)
        return self.but(whose=None, sure=False)

    def play(self, scene: GenericScene) -> None:
        _advance(scene, lambda one: True)


class SkipTurns(Command[GenericGame]):
    """On to the next who is none of these. If the turn is someone else's, they lose their next one."""

    kind = "skip_turns"

    who: Group

    def play(self, scene: GenericScene) -> None:
        fight = scene.game.present_fight()
        holder = scene.game.holder(fight.order[fight.turn])
        if holder and holder.key not in self.who:
            fight.skipped = list(dict.fromkeys([*fight.skipped, *self.who]))
            scene.tell("will_be_skipped", who=[*map(scene.game.creature, self.who)])
        else:
            _advance(scene, lambda one: one.key not in self.who)


class NextRound(Command[GenericGame]):
    kind = "next_round"

    def play(self, scene: GenericScene) -> None:
        fight = scene.game.present_fight()
        this_round = fight.round
        _advance(scene, lambda one: fight.round > this_round)


class MonstersTurn(Command[GenericGame]):
    kind = "monsters_turn"

    among: Group = ()

    def play(self, scene: GenericScene) -> None:
        if not scene.game.living_monsters:
            raise Refusal("no_monster_for_a_turn")
        _advance(scene, lambda one: isinstance(one, Enemy) and (not self.among or one.key in self.among))


class PartyTurn(Command[GenericGame]):
    kind = "party_turn"

    def play(self, scene: GenericScene) -> None:
        _advance(scene, lambda one: isinstance(one, Hero))


class GiveTurn(Command[GenericGame]):
    """The turns between are not taken, so their conditions do not run down."""

    kind = "give_turn"

    who: Anyone

    def play(self, scene: GenericScene) -> None:
        creature = scene.game.creature(self.who)
        creature.check_alive()
        fight = scene.game.join_battle()
        if (place := fight.order.index(self.who)) != fight.turn:
            _end_turn(scene, fight)
            if place < fight.turn and fight.initiative:
                _new_round(scene, fight)
            fight.turn = place
            _begin_turn(scene, fight, creature)
        elif any(one.key == "turn" for one in scene.facts):  # As in "Ann is done, and Bo is up".
            return
        fight.skipped = [key for key in fight.skipped if key != self.who]
        fight.begun = True
        _announce(scene, creature)


class PreviousTurn(Command[GenericGame]):
    kind = "previous_turn"

    def play(self, scene: GenericScene) -> None:
        game, fight = scene.game, scene.game.present_fight()
        if leaving := game.holder(fight.order[fight.turn]):
            _count_rounds(leaving, 1)
            while fight.lapsed and fight.lapsed[-1][:2] == (fight.round, leaving.key):
                leaving.last_until_turn(fight.lapsed.pop()[2])
        this_round, holder = fight.round, None
        for _ in fight.order:
            if (fight.round, fight.turn) == (1, 0):
                raise Refusal("first_turn")
            fight.round -= fight.turn == 0
            fight.turn = (fight.turn - 1) % len(fight.order)
            if holder := game.holder(fight.order[fight.turn]):
                break
        if holder is None:
            raise Refusal("nobody_can_take_a_turn")
        while fight.worn_off and fight.worn_off[-1][:2] == (fight.round, holder.key):
            holder.gain(condition := fight.worn_off.pop()[2])
            holder.rounds_left[condition] = 0
        if fight.round != this_round:
            scene.tell("round", round=fight.round)
        _announce(scene, holder)


def tell_order(scene: GenericScene) -> None:
    holders = filter(None, map(scene.game.holder, scene.game.present_fight().order))
    places = [fact("no_place" if one.initiative is None else "place", who=one, value=one.initiative) for one in holders]
    scene.tell("order", order=places)


def pass_turn_to(scene: GenericScene, key: str) -> None:
    """From one who delays, and so will begin this turn again."""
    fight, holder = scene.game.present_fight(), scene.game.creature(key)
    _count_rounds(scene.game.creature(fight.order[fight.turn]), 1)
    fight.turn = fight.order.index(key)
    _begin_turn(scene, fight, holder)
    _announce(scene, holder)


def spotlight_turn(scene: GenericScene) -> None:
    """A new turn has no target yet, so damage with no name is asked about."""
    fight, light = scene.game.present_fight(), scene.spotlight
    hero = scene.game.in_party(key := fight.order[fight.turn])
    light.actor, light.latest = key if hero else None, None
    light.character, light.monster = (key, light.monster) if hero else (light.character, key)


def _advance(scene: GenericScene, wanted: Callable[[Creature], bool]) -> None:
    fight = scene.game.present_fight()
    fight.begun = True
    for _ in range(3 * len(fight.order)):
        _end_turn(scene, fight)
        fight.turn = (fight.turn + 1) % len(fight.order)
        if not fight.turn:
            _new_round(scene, fight)
        if holder := scene.game.holder(fight.order[fight.turn]):
            _begin_turn(scene, fight, holder)
            if holder.key in fight.skipped:
                fight.skipped.remove(holder.key)
                scene.tell("is_skipped", who=holder)
            elif wanted(holder):
                _announce(scene, holder)
                return
    raise Refusal("nobody_can_take_a_turn")


def _new_round(scene: GenericScene, fight: Encounter) -> None:
    fight.round += 1
    scene.tell("round", round=fight.round)


def _begin_turn(scene: GenericScene, fight: Encounter, holder: Hero | Enemy) -> None:
    over = [had for had in holder.until_turn if had in holder.conditions]
    fight.lapsed = [*fight.lapsed, *((fight.round, holder.key, one) for one in over)][-_REMEMBERED:]
    holder.wear_off(scene, over)
    _count_rounds(holder, -1)


def _count_rounds(creature: Creature, by: int) -> None:
    creature.rounds_left = {condition: left + by for condition, left in creature.rounds_left.items()}


def _end_turn(scene: GenericScene, fight: Encounter) -> None:
    for creature in scene.game.creatures:
        over = [condition for condition, left in creature.rounds_left.items() if left < 1]
        fight.worn_off = [*fight.worn_off, *((fight.round, creature.key, one) for one in over)][-_REMEMBERED:]
        creature.wear_off(scene, over)


def _announce(scene: GenericScene, holder: Hero | Enemy) -> None:
    spotlight_turn(scene)
    scene.tell("turn", who=holder)
    if holder.conditions:
        scene.tell("is", who=holder, conditions=list(map(holder.term, holder.conditions)))
    if not holder.hp and STABLE not in holder.conditions and scene.game.has_death_saves:
        scene.tell("death_save_due")


COMMANDS = (TurnOrder, WhoIsNext, NextTurn, SkipTurns, NextRound, MonstersTurn, PartyTurn, GiveTurn, PreviousTurn)
