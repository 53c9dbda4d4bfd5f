"""What a listener may know of a session. It fits `voicegm.listening.game.Game`, which describes each member."""

import re
from typing import Literal

from voicegm.dialogue import interpreter, reading
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.understanding import ANSWER, LINE
from voicegm.language.automaton import Automaton
from voicegm.language.graph import FREE, Graph
from voicegm.language.words import spoken_words
from voicegm.session.session import Session

_EVERYDAY = 5
"""How much more an example counts when help would offer it."""
_ABSENT = 0.15
"""How likely a monster that is not here is to be named, beside one that is."""


class GameView:
    line_part, answer_part = LINE, ANSWER

    def __init__(self, session: Session) -> None:
        self._state = session._state

    @property
    def graph(self) -> Graph:
        return self._state.context().graph

    @property
    def wake_word(self) -> str:
        return self._state.settings.wake_word

    @property
    def listen(self) -> Literal["wake", "open", "push"]:
        return self._state.settings.listen

    @property
    def asleep(self) -> bool:
        return self._state.conversation.asleep

    @property
    def question(self) -> Question | None:
        return self._state.conversation.question

    @property
    def awaits_answer(self) -> bool:
        return self.question is not None and not self.question.suggestion

    @property
    def names(self) -> tuple[str, ...]:
        game = self._state.campaign.game
        return tuple(dict.fromkeys(creature.name for creature in (*game.living_party, *game.living_monsters)))

    def usually_said(self) -> tuple[list[tuple[tuple[str, ...], int]], dict[str, tuple[str, float]]]:
        game, guides = self._state.campaign.game, self._state.rulebook.guides.values()
        lists = self._state.rulebook.word_lists(game)
        here = {kind for monster in game.living_monsters for kind in monster.kinds}
        kinds = {
            spoken_words(wording)[-1]: (name, 1.0 if value in here else _ABSENT)
            for name in ("kinds", "kind")
            for wording, value in sorted(lists[name], key=lambda phrase: phrase[1] in here)
        }
        examples = [(text, _EVERYDAY if guide.moments else 1) for guide in guides for text in guide.examples]
        # The examples' own characters are told by their capitals, and stand for this game's.
        stock = {word for text, _ in examples for word in re.findall(r"\b[A-Z][a-z]+", text)}
        kinds |= {word.lower(): ("character", 1.0) for word in stock}
        kinds |= {word: ("character", 1.0) for name, _ in lists["character"] for word in spoken_words(name)}
        kinds[FREE] = ("character", _ABSENT)
        choices = Automaton(self.graph, "choice")
        answers = [((word,), _EVERYDAY) for word in choices.words(choices.start)]
        return [*((spoken_words(text), weight) for text, weight in examples), *answers], kinds

    def meaning(self, line: str) -> tuple[str, str] | None:
        return interpreter.meaning(self._state.context(), line)

    def loose_meaning(self, line: str) -> tuple[str, str] | None:
        outcome = reading.read(self._state.context(), line)
        return None if outcome.status == "unknown" else outcome.signature
