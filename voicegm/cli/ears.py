"""Wires the listener to the detector, the engine, the session and the voice, and keeps it going all day."""

import contextlib
from collections.abc import Callable

from voicegm.audio.samples import Samples
from voicegm.cli import heap
from voicegm.cli.console import Console
from voicegm.cli.own_voice import OwnVoice
from voicegm.dialogue.settings import Settings
from voicegm.engines.detector import Detector
from voicegm.engines.engine import Engine
from voicegm.engines.worker import Result, Worker
from voicegm.english import titled
from voicegm.errors import Unavailable
from voicegm.listening.events import (
    AudioEnded,
    Chime,
    Echoed,
    Finish,
    GameChanged,
    Hush,
    KeyPressed,
    Output,
    Prepare,
    Recognise,
    Recognised,
    Request,
    Speaking,
    Words,
)
from voicegm.listening.listener import Listener
from voicegm.listening.recognition import Recognition
from voicegm.relay import play
from voicegm.session.for_listener import GameView


class Ears:
    """Raises Unavailable if the recogniser will not start even with the usual wake word.

    With `nudge` the recogniser runs on a thread of its own, which calls that when it wants a `feed`, even of nothing.
    """

    def __init__(
        self, console: Console, engine: Engine, voice: OwnVoice | None = None, nudge: Callable[[], None] | None = None
    ) -> None:
        self._console, self._session, self._voice = console, console.session, voice or OwnVoice(console)
        self._listener = Listener(GameView(self._session), engine.free_words)
        self._detector = Detector()
        self._saying: str | None = None
        self._told = ""
        self._hearable = Settings().wake_word
        try:
            engine.prepare(self._listener.expectation())
        except Unavailable as trouble:
            if self._wake_word == self._hearable:
                raise
            # Not saved: the chosen word may suit the recogniser that is usually used.
            self._go_back(trouble)
            engine.prepare(self._listener.expectation())
        self._hearable = self._tried = self._wake_word
        self._worker = Worker(engine, nudge)

    @property
    def idle(self) -> bool:
        """Nobody is speaking."""
        return self._listener.idle

    def feed(self, block: Samples) -> None:
        was_idle = self.idle
        if (saying := self._voice.saying()) != self._saying:
            self._saying = saying
            self._listener.take(Speaking(saying))
        if self._wake_word != self._tried:
            self._tried = self._wake_word
            self._listener.take(GameChanged())
        for frame in self._detector.frames(block):
            self._listener.take(frame)
        self._work()
        if self.idle and not was_idle:
            heap.trim()

    def finish(self) -> None:
        self._listener.take(AudioEnded())
        self._work()

    def press_key(self) -> None:
        self._listener.take(KeyPressed())
        self._work()

    def close(self) -> None:
        self._worker.close()

    @property
    def _wake_word(self) -> str:
        return self._session.settings.wake_word

    def _work(self) -> None:
        self._collect()
        for event in self._listener.events():
            if self._session.finished:
                return
            self._carry(event)
            self._collect()

    def _carry(self, event: Output) -> None:
        if isinstance(event, Words):
            self._voice.reply(lambda: self._console.present(play(self._session, event)))
        elif isinstance(event, Chime):
            self._voice.chime()
        elif isinstance(event, Hush):
            self._voice.hush()
        elif isinstance(event, Recognise) and self._voice.is_echo(event.start, event.end):
            # Recognising each scrap of its own voice would leave a slow machine ever further behind.
            self._listener.take(Echoed(event.number))
        else:
            self._worker.send(event)

    def _collect(self) -> None:
        for request, result in self._worker.done():
            self._take_result(request, result)

    def _take_result(self, request: Request, result: Result) -> None:
        if isinstance(result, Unavailable):
            self._cope(result)
        elif isinstance(request, Prepare) and request.expecting.wake_word:
            self._hearable = request.expecting.wake_word
        if isinstance(request, Recognise | Finish):
            found = result if isinstance(result, Recognition) else Recognition()
            self._listener.take(Recognised(request.number, found))

    def _cope(self, trouble: Unavailable) -> None:
        if self._wake_word != self._hearable:
            with contextlib.suppress(Unavailable):
                self._session.change_settings({"wake_word": self._hearable})
            self._go_back(trouble)
        elif str(trouble) != self._told:
            self._console.tell(str(trouble))
        self._told = str(trouble)

    def _go_back(self, trouble: Unavailable) -> None:
        self._session.change_settings({"wake_word": self._hearable}, remember=False)
        self._tried = self._hearable
        self._console.tell(f"{trouble} For now I answer to {titled(self._hearable)}.")
