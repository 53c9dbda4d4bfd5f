"""What a screen may show of a session, as plain data, and do to it. `web/src/shapes.ts` has the same shapes."""

from random import Random
from typing import Any

from voicegm.dialogue.choices import choices
from voicegm.dialogue.examples import in_this_game
from voicegm.dialogue.guide import examples_for
from voicegm.dialogue.requests.preferences import WakeWord
from voicegm.dialogue.sheets import heading, sheet_rows
from voicegm.dice.cup import Cup
from voicegm.english import capitalised
from voicegm.rules.core.creatures import Creature, Monster
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.fights.state import MONSTERS
from voicegm.rules.kits.health.state import Vulnerable
from voicegm.session.floor_plan import floor_plan
from voicegm.session.keeping import worded
from voicegm.session.session import Session


class ScreenView:
    def __init__(self, session: Session) -> None:
        self._state = session._state

    @property
    def game(self) -> str:
        return self._state.campaign.name

    def glance(self) -> dict[str, Any]:
        state = self._state
        game, question, step = state.campaign.game, state.conversation.question, state.campaign.step
        fight, delve = getattr(game, "fight", None), getattr(game, "delve", None)
        turn = fight.order[fight.turn] if fight and fight.initiative else None
        hidden = step.hidden_says if step and state.settings.hide_monster_hp else None
        return {
            "game": self.game,
            "title": state.rulebook.ruleset.title,
            "settings": state.settings.model_dump(),
            "asleep": state.conversation.asleep,
            "lastStep": step and {"heard": step.words, "say": hidden[0] if hidden else step.say},
            "round": fight.round if fight and turn else None,
            "creatures": [self._creature(creature, turn) for creature in game.creatures],
            "choices": choices(question, state.context().graph) if question else [],
            "map": delve and floor_plan(delve),
            # A ruleset's own commands come last, and matter most.
            "suggestions": list(map(self.in_this_game, examples_for(game.moment, state.rulebook.guides)))[::-1],
        }

    def in_this_game(self, example: str) -> str:
        return in_this_game(example, self._state.campaign.game)

    def sheet(self, key: str) -> list[tuple[str, str]]:
        creature = self._state.campaign.game.creature(key)
        fields = {name: _without_zeros(value) for name, value in creature.view().items()}
        return list(sheet_rows({name: value for name, value in fields.items() if not self._secrecy(creature, name)}))

    def help(self) -> dict[str, list[dict[str, Any]]]:
        """By topic."""
        topics: dict[str, list[dict[str, Any]]] = {}
        for guide in self._state.rulebook.guides.values():
            examples = map(self.in_this_game, guide.examples)
            topics.setdefault(guide.topic, []).append({"about": guide.about, "examples": list(dict.fromkeys(examples))})
        return topics

    def change_wake_word(self, word: str) -> str:
        """As by voice, with any warning, but whatever the words would mean in a line."""
        state = self._state
        scene = Scene(state.campaign.game, state.rulebook.book, Cup(Random()))
        state.change_settings(WakeWord(word=word).answer(scene, state.settings, state.context().graph))
        return worded(state, scene.facts)

    def take_over(self, earlier: "ScreenView") -> None:
        """From a session of the same game whose files have been replaced. An open question lasts if it still can."""
        state, before = self._state, earlier._state
        unmoved = state.campaign.head == before.campaign.head
        state.conversation = (
            before.conversation if unmoved else state.conversation.but(asleep=before.conversation.asleep)
        )
        state.random = before.random
        state.shake()

    def carry_on(self) -> None:
        """A page stays open after a goodbye."""
        self._state.conversation = self._state.conversation.but(finished=False)

    def _creature(self, creature: Creature, turn: str | None) -> dict[str, Any]:
        monster, secret = isinstance(creature, Monster), self._secrecy(creature, "hp")
        shown = creature if isinstance(creature, Vulnerable) and not secret else None
        shown = shown if getattr(creature, "has_hp", True) else None
        return {
            "key": creature.key,
            "name": capitalised(creature.key) if monster else creature.name,
            "monster": monster,
            "dead": creature.dead,
            "turn": not creature.dead and (turn == creature.key or (monster and turn == MONSTERS)),
            "conditions": creature.conditions,
            "health": shown and max(0, shown.health),
            "gauges": [_gauge(shown, name) for name in shown.HEALTH] if shown else [],
            "looks": secret and not creature.dead and self._state.rulebook.replies[secret],
        }

    def _secrecy(self, creature: Creature, score: str) -> str | None:
        return creature.secrecy(score) if self._state.settings.hide_monster_hp else None


def _gauge(creature: Creature, name: str) -> dict[str, Any]:
    return {"name": heading(name), "now": creature.score(name), "most": getattr(creature, f"max_{name}", None)}


def _without_zeros(value: Any) -> Any:
    return {key: item for key, item in value.items() if item != 0} if isinstance(value, dict) else value
