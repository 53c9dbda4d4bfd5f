"""What the table has asked to be remembered."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from voicegm.errors import Refused
from voicegm.language.words import tidy

Detail = Literal["brief", "normal", "full"]
SLOWEST, FASTEST = 0.5, 3.0
QUIETEST, LOUDEST = 0.1, 2.0
LONGEST_LEAD_IN = 3.0
USUAL_WAKE_WORD = "oracle"
_MOST_WORDS, _MOST_LETTERS = 6, 20


class BadSetting(Refused):
    def __init__(self, name: str, cause: str = "") -> None:
        self.name, self.ending = name, f": {cause}." if cause else "."
        super().__init__(f"I can't use that value for {name.replace('_', ' ')}{self.ending}")


class Settings(BaseModel):
    # Unknown keys are kept, so that an older version does not wipe a newer one's settings.
    model_config = ConfigDict(extra="allow", frozen=True, defer_build=True)

    detail: Detail = "normal"
    hide_monster_hp: bool = False
    wake_word: str = USUAL_WAKE_WORD
    warned_of: str = ""
    """The wake word that the table has been told is a poor one."""
    listen: Literal["wake", "open", "push"] = "wake"
    voice: Literal["system", "piper", "none"] = "system"
    speed: float = Field(default=1.0, ge=SLOWEST, le=FASTEST)
    volume: float = Field(default=1.0, ge=QUIETEST, le=LOUDEST)
    sounds: bool = True
    lead_in: float = Field(default=0.0, ge=0, le=LONGEST_LEAD_IN)
    """Seconds of near-silence that wake a Bluetooth speaker before a reply."""
    pronunciations: dict[str, str] = {}
    introduced: bool = False

    @field_validator("wake_word")
    @classmethod
    def _a_few_words(cls, written: str) -> str:
        words = [word for word in map(_bare, re.split(r'[ ,.!?:;"]', tidy(written).lower())) if word]
        # Not Field(pattern=...): pydantic takes a tenth of the launch to compile "any letter".
        kinds = {unicodedata.category(letter) for word in words for letter in word if letter not in "'-&"}
        if any(kind[0] not in "LM" and kind not in ("Nl", "Nd") for kind in kinds):
            raise ValueError("it can have only letters, digits, apostrophes and hyphens")
        if not kinds - {"Nd"}:
            raise ValueError("it needs a letter")
        if len(words) > _MOST_WORDS or max(map(len, words)) > _MOST_LETTERS:
            raise ValueError(f"it can be up to {_MOST_WORDS} words, of up to {_MOST_LETTERS} letters each")
        return " ".join(words)

    def changed(self, changes: Mapping[str, Any]) -> Self:
        try:
            return self.model_validate({**self.model_dump(), **changes})
        except ValidationError as error:
            problem = error.errors()[0]
            raise BadSetting(str(problem["loc"][0]), str(problem.get("ctx", {}).get("error", ""))) from error


def _bare(word: str) -> str:
    return word.strip("'-")
