"""The settings, by voice."""

from typing import Any, Literal

from pydantic import field_validator

from voicegm.dialogue.request import SettingsRequest
from voicegm.dialogue.settings import FASTEST, LONGEST_LEAD_IN, LOUDEST, QUIETEST, SLOWEST, Settings
from voicegm.dialogue.wake_phrase import warnings
from voicegm.english import titled
from voicegm.errors import Refused
from voicegm.language.graph import Graph
from voicegm.rules.core.command import Anyone
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene

_DIALS = {"speed": (SLOWEST, FASTEST), "volume": (QUIETEST, LOUDEST)}
_NOTCH = 1.25


class Turn(SettingsRequest):
    """A notch up or down, or straight to a multiple of normal."""

    kind = "turn"
    REPEATS = True

    dial: Literal["speed", "volume"]
    notches: int = 0
    to: float | None = None

    def answer(self, scene: Scene[Game], settings: Settings, graph: Graph) -> dict[str, Any]:
        lowest, highest = _DIALS[self.dial]
        now: float = getattr(settings, self.dial)
        wanted = now * _NOTCH**self.notches if self.to is None else self.to
        value = round(min(highest, max(lowest, wanted)), 2)
        scene.tell("dial", dial=self.dial, percent=round(value * 100))
        if not lowest <= wanted <= highest:
            scene.tell("dial_at_limit")
        return {self.dial: value}


class Choose(SettingsRequest):
    kind = "choose"

    setting: Literal["detail", "hide_monster_hp", "sounds", "voice", "listen"]
    value: bool | str

    def answer(self, scene: Scene[Game], settings: Settings, graph: Graph) -> dict[str, Any]:
        scene.tell(f"chose_{self.setting}_{self.value}".lower(), wake_word=settings.wake_word.capitalize())
        return {self.setting: self.value}


class LeadIn(SettingsRequest):
    kind = "lead_in"

    seconds: float

    def answer(self, scene: Scene[Game], settings: Settings, graph: Graph) -> dict[str, Any]:
        if self.seconds > LONGEST_LEAD_IN:
            raise Refused(f"The lead-in can be up to {LONGEST_LEAD_IN:g} seconds.")
        scene.tell("lead_in" if self.seconds else "no_lead_in", seconds=f"{self.seconds:g}")
        return {"lead_in": self.seconds}


class WakeWord(SettingsRequest):
    kind = "wake_word"

    word: str

    @field_validator("word")
    @classmethod
    def _however_it_was_typed(cls, word: str) -> str:
        return titled(word)

    def answer(self, scene: Scene[Game], settings: Settings, graph: Graph) -> dict[str, Any]:
        word = settings.changed({"wake_word": self.word}).wake_word
        poor = warnings(word, scene.game, graph)
        scene.tell("wake_word", word=titled(word))
        scene.tell_all(poor)
        return {"wake_word": word} | ({"warned_of": word} if poor else {})


class Pronounce(SettingsRequest):
    kind = "pronounce"

    who: Anyone
    like: str

    def answer(self, scene: Scene[Game], settings: Settings, graph: Graph) -> dict[str, Any]:
        name = scene.game.creature(self.who).name
        scene.tell("pronounced", name=name)
        return {"pronunciations": {**settings.pronunciations, name.lower(): self.like}}
