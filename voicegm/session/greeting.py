"""What is said before anyone has spoken."""

from random import Random

from voicegm.dialogue.guide import examples_for
from voicegm.dice.cup import Cup
from voicegm.rules.core.facts import Fact
from voicegm.rules.core.scene import Scene
from voicegm.session.campaign import Campaign
from voicegm.session.state import State


def about_game(campaign: Campaign) -> list[Fact]:
    facts = [_named(campaign)]
    if campaign.game.living_party:
        facts.append(Fact("party_is", {"names": [character.who for character in campaign.game.living_party]}))
    return facts


def on_return(state: State) -> list[Fact]:
    """Names the game, and says where things stand."""
    scene = Scene(state.campaign.copy_of_game(), state.rulebook.book, Cup(Random(0)))
    scene.game.tell_recap(scene)
    return [_named(state.campaign), *scene.facts]


def advice(state: State, listening: bool) -> list[Fact]:
    """How to begin. The first time that it listens, it introduces itself."""
    guides, wake_word = state.rulebook.guides, state.settings.wake_word.capitalize()
    example = (examples_for("start", guides) or guides["new_character"].examples)[0]
    values = {"wake_word": wake_word, "example": example}
    if listening and not state.settings.introduced:
        return [Fact("introduction", values)]
    return [] if state.campaign.head.last else [Fact("spoken_hint" if listening else "typed_hint", values)]


def _named(campaign: Campaign) -> Fact:
    values = {"name": campaign.name, "rules": campaign.ruleset.title}
    return Fact("game_resumed" if campaign.head.last else "game_begun", values)
