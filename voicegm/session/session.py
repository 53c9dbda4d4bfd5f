"""The whole game behind one object: words in, events out. A line is saved before anything is said of it."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from random import Random, SystemRandom
from typing import Any

from voicegm.dialogue import reading
from voicegm.dialogue.context import Context
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.requests.manners import Hush
from voicegm.dialogue.settings import Settings
from voicegm.errors import Unavailable
from voicegm.language.words import as_written
from voicegm.session.calling import readings
from voicegm.session.events import Bug, Chime, Event, GameSaved, Record, Say, StopSpeaking
from voicegm.session.greeting import advice, on_return
from voicegm.session.keeping import shortened, take_up, worded
from voicegm.session.opening import opened
from voicegm.session.ports import Storage
from voicegm.session.pronouncing import for_the_ear

LONGEST_LINE = 500


class Session:
    """Use it from one thread at a time. docs/python.md describes what is public."""

    def __init__(
        self,
        storage: Storage,
        *,
        rules: str | None = None,
        game: str | None = None,
        seed: int | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        random = SystemRandom() if seed is None else Random(seed)
        self._state = opened(storage, rules, game, settings or {}, random)

    @property
    def state(self) -> dict[str, Any]:
        """As in a record."""
        return self._state.campaign.game.view()

    @property
    def rules(self) -> str:
        """The name of the ruleset in play."""
        return self._state.rulebook.name

    @property
    def settings(self) -> Settings:
        return self._state.settings

    @property
    def finished(self) -> bool:
        """Someone has said goodbye."""
        return self._state.conversation.finished

    def news(self) -> list[Say]:
        """What went amiss in opening, such as a damaged save. What is not asked for leads the next reply."""
        return [self._say(text) for text in self._state.news()]

    def greet(self, listening: bool = False) -> Say:
        state, hints = self._state, advice(self._state, listening)
        breath = shortened(state, worded(state, on_return(state)), worded(state, hints) if hints else "")
        state.conversation = state.conversation.but(held_back=breath.rest, last_said=breath.said)
        said = self._say(breath.said)
        if listening and not state.settings.introduced:
            with contextlib.suppress(Unavailable):
                self.change_settings({"introduced": True})
        return said

    def hear(self, line: str, at: float | None = None) -> list[Event]:
        """`at` is when a spoken line ended, in seconds of audio."""
        if len(line) > LONGEST_LINE * 20 or len(line := as_written(line)) > LONGEST_LINE:
            refusal = Outcome("refused", message=f"That is too long. The limit is {LONGEST_LINE} letters.")
            return self._answer(as_written(line[:LONGEST_LINE]), at, lambda _: refusal)
        lines = [line]
        with contextlib.suppress(Exception):  # The whole line then meets the same trouble, where it is reported.
            lines = readings(line, self._state.settings.wake_word, self._state.context)
        if len(lines) > 1:
            return self.hear_either(lines, at)
        return self._answer(lines[0], at, lambda context: reading.read(context, lines[0]))

    def hear_either(self, lines: Sequence[str], at: float | None = None) -> list[Event]:
        """One of two lines was said, and it is to ask which."""
        return self._answer(lines[0], at, lambda context: reading.either(context, lines))

    def miss(self, heard: str, at: float | None = None, guess: str | None = None, advice: str = "") -> list[Event]:
        """It was spoken to, and no command was made out. A guess is only suggested."""
        return self._answer(heard, at, lambda context: reading.missed(context, heard, guess, advice))

    def change_settings(self, changes: Mapping[str, Any], remember: bool = True) -> None:
        self._state.change_settings(changes, remember)

    def close(self) -> None:
        self._state.campaign.journal.close()

    def _answer(self, heard: str, at: float | None, consider: Callable[[Context], Outcome]) -> list[Event]:
        """A bug in one command must not end the game."""
        state, events = self._state, list[Event]()
        try:
            outcome = self._considered(consider)
            before = state.campaign.head
            record = take_up(state, heard, outcome, at)
            if state.campaign.head is not before:
                events.append(GameSaved(state.campaign.name, state.campaign.head.position))
        except Exception as error:
            events.append(Bug(heard, error))
            say = "Something went wrong in me, so I left the game as it was."
            record = Record(heard=heard, status="refused", say=say, at=at, state=self.state)
        if (record.command or {}).get("kind") == Hush.kind:
            events.append(StopSpeaking())
        if record.sound and state.settings.sounds:
            events.append(Chime(record.sound))
        return [*events, self._say(record.say), record]

    def _considered(self, consider: Callable[[Context], Outcome]) -> Outcome:
        state = self._state
        try:
            if state.campaign.catch_up():
                state.open(state.campaign.journal)
            return consider(state.context())
        except Unavailable as trouble:
            return Outcome("refused", message=str(trouble))

    def _say(self, text: str) -> Say:
        return Say(text, for_the_ear(text, self._state.settings.pronunciations))
