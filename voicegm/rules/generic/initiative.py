"""Initiative by number: rolled, dealt as cards, or called out by the players."""

from typing import Annotated, Literal, Self

from voicegm.dice import notation
from voicegm.rules.core.command import Anyone, Ask, Check, Command, Group, Role
from voicegm.rules.core.commands import cards
from voicegm.rules.core.commands.scores import SetScore
from voicegm.rules.core.facts import Refusal, fact
from voicegm.rules.generic.creatures import Enemy, Hero
from voicegm.rules.generic.game import Encounter, GenericGame, GenericScene
from voicegm.rules.generic.turns import pass_turn_to, spotlight_turn, tell_order


class RollInitiative(Check[GenericGame]):
    kind = "initiative"

    who: Group = ()
    only_asks: bool = False
    """Asking who goes first rolls only if that is still open."""

    def settled(self, scene: GenericScene) -> Self:
        rolled = any(one.initiative is not None for one in scene.game.creatures)
        return self.but(only_asks=self.only_asks and rolled and scene.game.fight is not None)

    def play(self, scene: GenericScene) -> None:
        game = scene.game
        if self.only_asks:
            tell_order(scene)
            return
        living = _living(scene)
        rollers = [*map(game.creature, self.who)] or [one for one in living if one.initiative is None]
        if not rollers:
            game.fight, rollers = None, living
        for one in rollers:
            one.check_alive()
            dice = notation.with_edge(notation.parse(one.rolls.get("initiative", game.check_dice)), self.edge)
            bonus = one.bonuses.get("initiative", one.bonuses.get("dexterity", 0))
            one.initiative = scene.roll(notation.plus(dice, bonus + self.modifier))
        scene.total = rollers[0].initiative if len(rollers) == 1 else None
        _tell_places(scene, rollers if self.who else [])


class SetInitiative(Command[GenericGame]):
    kind = "set_initiative"

    who: Group
    value: int
    or_hp: bool = False
    """As in "Mira is at 17"."""
    meant: bool | Literal["hp"] = True
    """Whether the word was said. "Mira got 17" is initiative only while that is being gathered."""

    def settled(self, scene: GenericScene) -> "SetInitiative":
        fight = scene.game.fight
        gathering = fight and (not fight.begun or all(scene.game.creature(key).initiative is None for key in self.who))
        if not (self.meant or gathering) and self.or_hp:
            answers = dict.fromkeys(("hit points", "hp", "health"), "hp")
            raise Ask("initiative_or_hp", "meant", {**answers, "initiative": True, "yes": True})
        if not (self.meant or gathering):
            raise Ask("is_that_initiative", "meant", "yes")
        return self.but(meant=self.meant or True, or_hp=False)

    def play(self, scene: GenericScene) -> None:
        if self.meant == "hp":
            SetScore(targets=self.who, score="hp", value=self.value).play(scene)
            return
        named = [*map(scene.game.creature, self.who)]
        for one in named:
            one.check_alive()
            one.initiative = self.value
        _tell_places(scene, named)


class SwapPlaces(Command[GenericGame]):
    kind = "swap_places"

    one: Anyone
    other: Anyone

    def play(self, scene: GenericScene) -> None:
        one, other = scene.game.creature(self.one), scene.game.creature(self.other)
        if None in (one.initiative, other.initiative) or one.initiative == other.initiative:
            raise Refusal("swap_needs_numbers")
        one.initiative, other.initiative = other.initiative, one.initiative
        _tell_places(scene, [one, other])


class MovePlace(Command[GenericGame]):
    """To just before or after another, or to either end. Whoever moves later on their own turn is delaying it."""

    kind = "move_place"

    who: Group
    other: Annotated[str | None, Role()] = None
    before: bool = False

    def play(self, scene: GenericScene) -> None:
        game, fight = scene.game, scene.game.present_fight()
        order = [key for key in fight.order if key not in self.who and game.holder(key)]
        beside = game.holder(self.other or (order[0 if self.before else -1] if order else ""))
        if not beside or beside.key in self.who or beside.initiative is None:
            raise Refusal("move_needs_a_number")
        place = order.index(beside.key) + (not self.before)
        follower = next((key for key in fight.order[fight.turn :] if key in order), None)
        delays = fight.order[fight.turn] in self.who and follower in order[:place]
        for mover in map(game.creature, self.who):
            mover.check_alive()
            mover.initiative = beside.initiative
        fight.ties = [*order[:place], *self.who, *order[place:]]
        game.arrange()
        tell_order(scene)
        if delays and follower and fight.begun:
            pass_turn_to(scene, follower)
        elif not fight.begun:
            spotlight_turn(scene)


class DealInitiative(Command[GenericGame]):
    """A card each, as in Savage Worlds. Each deal begins a round."""

    kind = "deal_initiative"

    def play(self, scene: GenericScene) -> None:
        game, living = scene.game, _living(scene)
        if (
            not game.jokers
            or len(cards.deck(game)) < len(living)
            or max(game.cards_drawn, default=0) >= cards.FIRST_JOKER
        ):
            cards.shuffle(scene, jokers=True)
        dealt = sorted(zip(cards.draw(scene, len(living)), living, strict=True), key=lambda pair: -pair[0])
        for card, one in dealt:
            one.initiative = card + 1
        earlier = game.fight
        rounds = earlier.round + (earlier.begun and earlier.turn > 0) if earlier else 1
        game.fight = Encounter(order=[], round=rounds, initiative=True)
        game.arrange()
        scene.tell("order", order=[fact("dealt", who=one, card=cards.card_name(card)) for card, one in dealt])
        game.tell_turn(scene)
        spotlight_turn(scene)


def _living(scene: GenericScene) -> list[Hero | Enemy]:
    if not (living := [one for one in scene.game.creatures if not one.dead]):
        raise Refusal("nobody_for_initiative")
    return living


def _tell_places(scene: GenericScene, named: list[Hero | Enemy]) -> None:
    """Just those named, until the last number is in."""
    fight = scene.game.join_battle()
    fight.initiative = True
    complete = not fight.begun and all(one.initiative is not None for one in _living(scene))
    if named:
        scene.tell("initiatives", places=[fact("place", who=one, value=one.initiative) for one in named])
    if complete or not named:
        tell_order(scene)
        scene.game.tell_turn(scene)
        spotlight_turn(scene)


COMMANDS = (RollInitiative, SetInitiative, SwapPlaces, MovePlace, DealInitiative)
