"""All that is remembered between lines, apart from the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from voicegm.dialogue.history import Step
from voicegm.dialogue.plan import Plan
from voicegm.dice.cup import Shown
from voicegm.errors import VoicegmError
from voicegm.rules.core.scene import Spotlight


@dataclass(frozen=True)
class Question:
    text: str
    answers: str | Mapping[str, Any]
    """The name of a list in the grammar, or the value of each wording."""
    then: Callable[[Any], Plan]
    suggestion: bool = False
    """Taking up a mere suggestion needs the wake word."""


@dataclass(frozen=True)
class Conversation:
    question: Question | None = None
    spotlight: Spotlight = field(default_factory=Spotlight)

    latest: Plan | None = None
    """The line that "again" and corrections are about."""
    latest_request: Plan | None = None
    """Only while it is what "again" would mean."""
    refusal: VoicegmError | None = None
    """Why the latest line was not done."""
    missed: bool = False
    """Whether a line has been missed or undone since: a correction is then of that, and reaches no further."""
    withdrawn: tuple[Shown, ...] = ()
    """Real dice that undo took back."""

    last_heard: str = ""
    last_said: str = ""
    """These two pass over a request to repeat."""
    help_left: tuple[str, ...] = ()
    unsaid: tuple[object, ...] = ()
    """The rest of a long list, for "more"."""
    held_back: str = ""
    """The rest of a long reply, which "more" gives first."""

    asleep: bool = False
    """After "stop listening"."""
    finished: bool = False

    @property
    def awaited(self) -> Question | None:
        """The question, if it stays open until it is answered."""
        return self.question if self.question and not self.question.suggestion else None

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def at(self, step: Step | None) -> Self:
        """From here, "again", corrections and pronouns are about the step that the game stands at."""
        latest, spotlight = (step.replayed(), step.spotlight) if step else (None, Spotlight())
        return self.but(
            latest=latest, spotlight=spotlight, latest_request=None, refusal=None, missed=False, withdrawn=()
        )
