"""All that changes while a session lasts."""

from collections.abc import Mapping
from random import Random
from typing import Any

from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Conversation
from voicegm.dialogue.rulebook import Rulebook
from voicegm.dialogue.settings import Settings
from voicegm.dialogue.vocabulary import Vocabulary
from voicegm.session.campaign import Campaign
from voicegm.session.ports import Journal, Storage


class State:
    def __init__(self, storage: Storage, journal: Journal, settings: Settings, random: Random) -> None:
        self.storage, self.settings = storage, settings
        self.conversation = Conversation()
        self.random = random
        self.untold: list[str] = []
        """What went amiss in opening."""
        self._told: list[str] = []
        self.shake()
        self.open(journal)

    @property
    def rulebook(self) -> Rulebook:
        return self.vocabulary.rulebook

    def open(self, journal: Journal) -> None:
        rulebook = self.storage.rulebook(journal.rules)
        campaign, self.saved_games = Campaign(journal, rulebook.ruleset), self.storage.games.names()
        self.campaign, self.vocabulary = campaign, Vocabulary(rulebook)
        self.conversation = self.conversation.at(campaign.step).but(question=None)

    def context(self) -> Context:
        """With any change to the homebrew taken in."""
        if (rulebook := self.storage.rulebook(self.rulebook.name)) is not self.rulebook:
            self.vocabulary = Vocabulary(rulebook)
        graph = self.vocabulary.graph(self.campaign.game, self.saved_games, self.conversation.question)
        return Context(rulebook, graph, self.campaign, self.conversation, self.settings, self._seed)

    def shake(self) -> None:
        """Call it when dice have fallen."""
        self._seed = self.random.getrandbits(128)

    def change_settings(self, changes: Mapping[str, Any], remember: bool = True) -> None:
        settings = self.settings.changed(changes)
        if remember:
            self.storage.settings.keep(changes)
        self.settings = settings

    def news(self) -> list[str]:
        """What has not been told yet, with any new troubles in the homebrew files."""
        untold, told, self.untold, self._told = self.untold, self._told, [], self.rulebook.troubles
        return untold + [trouble for trouble in self._told if trouble not in told]
