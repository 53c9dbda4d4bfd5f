"""What a line asks for, before anything is tried."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from voicegm.dice.cup import Face, Shown
from voicegm.rules.core.facts import Fact


@dataclass(frozen=True)
class Clause:
    """One part of a line: a command as it was said."""

    intent: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    faces: tuple[Shown, ...] = ()
    """Real dice given in the same breath."""
    odds: bool = False
    """Only its odds are wanted."""
    for_monster: bool = False
    """It was worded from the monster's side. Its slots have been turned to the player's."""

    @classmethod
    def again(cls, command: Mapping[str, Any]) -> Self:
        """From a command as a record or a save holds it."""
        slots = {name: tuple(value) if isinstance(value, list) else value for name, value in command.items()}
        return cls(str(slots.pop("kind")), slots)

    def but(self, **slots: Any) -> Self:
        return replace(self, slots={**self.slots, **slots})


@dataclass(frozen=True)
class Plan:
    """A whole line, which is played all or not at all."""

    words: str
    clauses: tuple[Clause, ...]
    overruled: bool = False
    instead: bool = False
    """It was said as a correction of the line before."""
    thinks_again: bool = False
    """A later clause was said as a correction of an earlier one."""
    origin: int | None = None
    """The earlier step to play from, when it replaces those since."""
    kept: tuple[Face, ...] = ()
    real: tuple[Shown, ...] = ()
    """Those of the kept faces that the table supplied."""
    doubt: Fact | None = None
    """What to ask before it changes anything."""
    as_heard: bool = False
    """It is read straight from its words, and the table has not confirmed it."""

    def confirmed(self) -> Self:
        return replace(self, doubt=None, as_heard=False)

    def with_clause(self, index: int, clause: Clause) -> Self:
        clauses = list(self.clauses)
        clauses[index] = clause
        return replace(self, clauses=tuple(clauses))
