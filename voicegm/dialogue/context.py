"""All that a line is understood against."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegm.dialogue import wording
from voicegm.dialogue.conversation import Conversation
from voicegm.dialogue.history import History
from voicegm.dialogue.rulebook import Rulebook
from voicegm.dialogue.settings import Settings
from voicegm.language.graph import Graph
from voicegm.rules.core.facts import Fact


@dataclass(frozen=True)
class Context:
    rulebook: Rulebook
    graph: Graph
    history: History
    conversation: Conversation
    settings: Settings
    seed: int
    """Of the next dice. It changes only when dice have fallen, so trying out a reading costs none."""

    @property
    def is_led(self) -> bool:
        """Whether voicegm leads the game, in a dungeon or in town, so that those who speak are players."""
        return not self.history.game.situations.isdisjoint(("dungeon", "town"))

    def word(self, facts: Sequence[Fact]) -> str:
        return wording.word(facts, self.rulebook.replies, self.settings.detail, self.settings.hide_monster_hp)
