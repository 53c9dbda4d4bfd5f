"""The listener: events in, events out. It never blocks, and keeps time by the audio alone.

While a result is outstanding, later input waits its turn. So the same sound gives the same words however late the
results come, and a recording gives what it would give live.
"""

from collections import deque
from collections.abc import Iterator

from voicegm.listening.endpointing import Endpointer
from voicegm.listening.events import (
    FRAME_SECONDS,
    AudioEnded,
    Chime,
    Echoed,
    Frame,
    GameChanged,
    Hush,
    Input,
    Interrupted,
    KeyHeld,
    KeyPressed,
    Output,
    Prepare,
    Recognised,
    Speaking,
    Words,
)
from voicegm.listening.game import Game
from voicegm.listening.recognition import Expectation

LONGEST_BACKLOG = 30.0
"""Seconds of audio that may wait for a result. With more, they are all dropped, and the result too."""


class Listener:
    """For one thread. `free_words` is whether the engine can hear a word that is in no list."""

    def __init__(self, game: Game, free_words: bool = True) -> None:
        self._inbox: deque[Input] = deque()
        self._outbox: deque[Output] = deque()
        self._result: Recognised | Echoed | None = None
        self._endpointer = Endpointer(game, free_words, self._outbox.append)

    @property
    def idle(self) -> bool:
        """Nobody is speaking, and no result is outstanding."""
        return self._endpointer.idle

    def expectation(self) -> Expectation:
        """What an engine would be asked to hear just now."""
        return self._endpointer.expectation()

    def take(self, event: Input) -> None:
        """Nothing comes of it until `events` is read. A result that is no longer awaited is dropped."""
        if isinstance(event, Recognised | Echoed):
            if event.number == self._endpointer.awaited:
                self._result = event
            return
        if isinstance(event, KeyPressed):  # Whoever pressed it is about to speak, so this cannot wait.
            self._outbox += Hush(), Chime()
        self._inbox.append(event)

    def events(self) -> Iterator[Output]:
        """Works through what it has taken. Give words to the game before reading on: they change what is heard next."""
        while self._outbox or self._step():
            while self._outbox:
                if isinstance(event := self._outbox.popleft(), Words):
                    self._inbox.appendleft(GameChanged())
                yield event

    def _step(self) -> bool:
        """False if there is nothing to do but wait."""
        if result := self._result:
            self._result = None
            self._endpointer.resume(result.recognition if isinstance(result, Recognised) else None)
        elif self._endpointer.awaited is None and self._inbox:
            self._handle(self._inbox.popleft())
        elif len(self._inbox) * FRAME_SECONDS > LONGEST_BACKLOG:
            self._endpointer.skip(event for event in self._inbox if isinstance(event, Frame))
            self._inbox = deque(event for event in self._inbox if not isinstance(event, Frame))
        else:
            return False
        return True

    def _handle(self, event: Input) -> None:
        match event:
            case Frame():
                self._endpointer.add(event)
            case Speaking(text):
                self._endpointer.attention.saying = text
            case KeyPressed():
                self._endpointer.await_command()
            case KeyHeld(down):
                self._endpointer.attention.hold(down)
            case Interrupted():
                self._endpointer.skip(())
            case GameChanged():
                self._outbox.append(Prepare(self.expectation()))
            case AudioEnded():
                self._endpointer.finish()
