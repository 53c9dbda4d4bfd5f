"""A deck of playing cards. What is drawn stays out until the deck is shuffled."""

from voicegm.rules.core.command import Command, Query
from voicegm.rules.core.facts import Fact, Refusal, fact
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene

_RANKS = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
FIRST_JOKER = len(_RANKS) * len(_SUITS)
"""Cards are numbered from the two of clubs up, by rank and then by suit."""


class DrawCards(Command):
    kind = "draw_cards"

    count: int = 1

    def play(self, scene: Scene[Game]) -> None:
        scene.tell("cards_drawn", cards=[*map(card_name, draw(scene, self.count))])


class Shuffle(Command):
    kind = "shuffle"

    jokers: bool | None = None

    def play(self, scene: Scene[Game]) -> None:
        shuffle(scene, scene.game.jokers if self.jokers is None else self.jokers)


class CardsLeft(Query):
    kind = "cards_left"

    def play(self, scene: Scene[Game]) -> None:
        scene.tell("cards_left", count=len(deck(scene.game)))


def deck(game: Game) -> list[int]:
    return [card for card in range(FIRST_JOKER + 2 * game.jokers) if card not in game.cards_drawn]


def shuffle(scene: Scene[Game], jokers: bool) -> None:
    scene.game.cards_drawn, scene.game.jokers = [], jokers
    scene.tell("shuffled", count=len(deck(scene.game)))


def draw(scene: Scene[Game], count: int) -> list[int]:
    left = deck(scene.game)
    if not 1 <= count <= len(left):
        raise Refusal("too_few_cards" if count > 0 else "draw_needs_a_card", count=len(left))
    drawn = scene.cup.seeded().sample(left, count)
    scene.game.cards_drawn += drawn
    return drawn


def card_name(card: int) -> Fact:
    rank, suit = divmod(card, len(_SUITS))
    if card >= FIRST_JOKER:
        return fact("red_joker" if suit else "black_joker")
    return fact("card", rank=_RANKS[rank], suit=_SUITS[suit])


COMMANDS = (DrawCards, Shuffle, CardsLeft)
