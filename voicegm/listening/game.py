"""What the listener needs to know of the game. It only ever reads."""

from collections.abc import Mapping, Sequence
from typing import Literal, Protocol

from voicegm.language.graph import Graph


class Game(Protocol):
    line_part: str
    """The part of the graph that takes a whole line."""
    answer_part: str
    """And the one that takes an answer to the open question."""

    @property
    def graph(self) -> Graph:
        """All that can be said. It is the same object for as long as that stays the same."""

    @property
    def wake_word(self) -> str: ...

    @property
    def listen(self) -> Literal["wake", "open", "push"]: ...

    @property
    def asleep(self) -> bool:
        """After "stop listening"."""

    @property
    def question(self) -> object | None:
        """The open question: any object, so long as the next question is another."""

    @property
    def awaits_answer(self) -> bool:
        """The open question is more than a suggestion, so its answer needs no wake word."""

    @property
    def names(self) -> tuple[str, ...]:
        """Of the characters and then the monsters."""

    def usually_said(self) -> tuple[Sequence[tuple[Sequence[str], int]], Mapping[str, tuple[str, float]]]:
        """The examples and the kinds of word that a `Usage` is made from."""

    def meaning(self, line: str) -> tuple[str, str] | None:
        """The status and the command that a line would have, or None if it is no sentence of the grammar."""

    def loose_meaning(self, line: str) -> tuple[str, str] | None:
        """The same, with all the guessing that a typed line would get. It is slower."""
