"""What would come of a line. Nothing is saved or said until the session takes one outcome up."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from voicegm.dialogue.conversation import Question
from voicegm.dialogue.plan import Plan
from voicegm.dialogue.request import Change
from voicegm.errors import VoicegmError
from voicegm.rules.core.command import Command, Query
from voicegm.rules.core.facts import Fact
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene

Status = Literal["done", "question", "refused", "unknown"]


@dataclass
class Outcome:
    status: Status
    plan: Plan | None = None
    commands: list[Command] = field(default_factory=list)
    scene: Scene[Game] | None = None
    """Only when it is done."""
    message: str = ""
    """Only when it is not."""
    question: Question | None = None
    asked: str = ""
    """The key of the question that a command stopped at."""
    cause: VoicegmError | None = None
    change: Change = field(default_factory=Change)
    """Of a request."""
    lead: tuple[Fact, ...] = ()
    """What is said before the scene's own facts, such as that it is a correction."""

    @property
    def facts(self) -> list[Fact]:
        if self.scene:
            return [*self.lead, *self.scene.facts]
        return [Fact("not_understood" if self.status == "unknown" else "message", {"text": self.message})]

    @property
    def is_step(self) -> bool:
        """Whether undo should take it back."""
        if not (self.scene and self.plan):
            return False
        played = [command for command, clause in zip(self.commands, self.plan.clauses, strict=True) if not clause.odds]
        return bool(self.scene.cup.fallen) or not all(isinstance(command, Query) for command in played)

    @property
    def gist(self) -> str:
        """Readings that come to the same are no rivals. Nor are those that stop at the same question."""
        stopped = self.question and self.plan and len(self.commands) < len(self.plan.clauses)
        return repr(
            [[clause.intent for clause in self.plan.clauses], self.message] if stopped and self.plan else self.meaning
        )

    @property
    def signature(self) -> tuple[str, str]:
        """Its status and its command, for comparing a recogniser's guesses."""
        faces = [clause.faces for clause in self.plan.clauses] if self.plan else []
        return self.status, json.dumps([self.meaning, faces], sort_keys=True)

    @property
    def meaning(self) -> dict[str, Any] | None:
        """A record's `command`. Where building it was cut short, the slots stand as they were said."""
        if self.plan is None:
            return None
        parts = []
        for at, clause in enumerate(self.plan.clauses):
            data = self.commands[at].as_data() if at < len(self.commands) else {"kind": clause.intent, **clause.slots}
            parts.append({"kind": "odds", "of": data} if clause.odds else data)
        whole = parts[0] if len(parts) == 1 else {"kind": "chain", "commands": parts}
        marks = {"anyway": self.plan.overruled, "instead": self.plan.origin is not None}
        return whole | {name: True for name, marked in marks.items() if marked}
