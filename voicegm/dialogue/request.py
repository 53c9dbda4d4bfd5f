"""The commands that are about the conversation rather than the game. Each sort is handed only what it needs.

Like the rules, they change nothing themselves, since a recogniser's rejected guesses are tried too.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple

from voicegm.dialogue.conversation import Conversation
from voicegm.dialogue.guide import Guide
from voicegm.dialogue.history import Head, History
from voicegm.dialogue.plan import Plan
from voicegm.dialogue.settings import Settings
from voicegm.language.graph import Graph
from voicegm.rules.core.command import Command, Query
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene


@dataclass(frozen=True)
class Change:
    """What a request would have the session do."""

    conversation: Conversation | None = None
    head: Head | None = None
    """Where the game is to stand."""
    settings: Mapping[str, Any] = field(default_factory=dict)


class Request(Query):
    ASIDE: ClassVar[bool] = False
    """Whether it leaves an open question, and the reply to be repeated, as they were."""
    REPEATS: ClassVar[bool] = False
    """Whether "again" just after it means this, and not the command before."""


class TalkRequest(Request):
    def answer(self, scene: Scene[Game], conversation: Conversation, wake_word: str) -> Conversation:
        raise NotImplementedError


class HelpRequest(Request):
    ASIDE = True

    def answer(self, scene: Scene[Game], conversation: Conversation, guides: Mapping[str, Guide]) -> Conversation:
        raise NotImplementedError


class HistoryRequest(Request):
    def answer(self, scene: Scene[Game], conversation: Conversation, history: History, hide_hp: bool) -> Change | None:
        raise NotImplementedError


class SettingsRequest(Request):
    def answer(self, scene: Scene[Game], settings: Settings, graph: Graph) -> dict[str, Any]:
        """The settings to change."""
        raise NotImplementedError


class GamesRequest(Request):
    """The session carries it out, since only it can reach other games."""

    def check(self, playing: str) -> None:
        """Refuse or ask, given the name of the open game."""


class Recall(NamedTuple):
    """What it takes to make sense of an earlier line."""

    conversation: Conversation
    history: History
    commands: Mapping[str, type[Command]]
    graph: Graph


class FollowUp(Query):
    """Stands for some version of the line before."""

    TOLD: ClassVar[str] = "corrected"
    """The fact that leads the reply, when it takes that line's place."""
    IN_LINE: ClassVar[Literal["adds", "replaces"] | None] = None
    """What it does to the commands before it, if it may end a chain."""

    def plan(self, scene: Scene[Game], recall: Recall) -> Plan:
        raise NotImplementedError
