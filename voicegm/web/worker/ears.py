"""Wires the listener to the light recogniser, whose networks run outside Python and must be waited for."""

import asyncio
import gc
import pickle
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from voicegm.engines.light.phones import SHORTEST, scored
from voicegm.engines.light.pieces import END, Pieces, most_steps
from voicegm.engines.light.preparing import Languages
from voicegm.engines.light.weighing import Fitting, Listening, fitting, sketch, weighing
from voicegm.engines.speech_gate import SpeechGate
from voicegm.listening import events
from voicegm.listening.listener import Listener
from voicegm.listening.recognition import Expectation, Recognition
from voicegm.relay import play
from voicegm.session import Session
from voicegm.session.for_listener import GameView
from voicegm.web.worker.table import Table

LEXICON, TOKENS = "lexicon.pickle", "tokenizer.json"
_SAMPLE_BYTES = 4
_LONG_CLIP_BYTES = 4 * 16000 * _SAMPLE_BYTES
_LITTER, _MOST_LITTER = 10_000, 300_000
"""How many new objects are worth a collection: when nobody is waiting, and whenever Python sees fit."""
_MOST_ROOTS = 400
"""Fewer of the search's trees are kept than on a computer."""

Work = Awaitable[None] | None
"""Whatever is still to be done."""


class Numbers(Protocol):
    """A typed array of JavaScript's."""

    def to_py(self) -> memoryview: ...


class Networks(Protocol):
    """Sound is given as the bytes of 32-bit samples."""

    async def phones(self, clip: bytes) -> Numbers: ...

    async def dictate(self, clip: bytes, begun: list[int], end: int, most_steps: int) -> Numbers: ...


class Ears:
    """Wait for each call before the next. `signal` is told of "chime", "hush", "hearing" and "idle".

    `wanted` is whether the page has listened ever since the sound in hand.
    """

    def __init__(
        self,
        table: Table,
        networks: Networks,
        signal: Callable[[str], None],
        wanted: Callable[[], Awaitable[bool]],
        folder: Path,
    ) -> None:
        self._table, self._networks, self._signal, self._wanted = table, networks, signal, wanted
        gc.disable()
        self._languages = Languages(pickle.loads((folder / LEXICON).read_bytes()), _MOST_ROOTS)
        self._pieces = Pieces((folder / TOKENS).read_bytes())
        for name in (LEXICON, TOKENS):
            (folder / name).unlink()  # It is in memory too.
        gc.freeze()
        gc.enable()
        gc.set_threshold(_MOST_LITTER)
        self._following: tuple[Session, Listener] | None = None
        self._expecting: Expectation | None = None
        self._clip: list[bytes] = []
        self._idle = True
        self._gate = SpeechGate()

    def begin_afresh(self) -> Work:
        """Forget whatever was half heard."""
        self._gate = SpeechGate()
        return self._begin(events.Interrupted(), events.KeyHeld(False), events.Speaking(None), events.GameChanged())

    def admit(self, frame: Numbers, detect: Callable[[bytes, float], None]) -> None:
        """`detect` is given any sound that the speech network must hear, and its gain. Then call `feed`."""
        samples = frame.to_py()
        sounds, gain = self._gate.admit(bytes(samples), samples.tolist())
        if sounds:
            detect(b"".join(sounds), gain)

    def feed(self, chance: float) -> Work:
        return self._begin(self._gate.frame(chance))

    def feed_silence(self, samples: int) -> Work:
        """In place of a frame that must not be heard. The gate would take it for the room's own quiet."""
        return self._begin(events.Interrupted(), events.Frame(bytes(samples * _SAMPLE_BYTES), 0, is_speech=False))

    def speaking(self, text: str) -> Work:
        return self._begin(events.Speaking(text or None))

    def press_key(self) -> Work:
        return self._begin(events.KeyPressed())

    def hold_key(self, down: bool) -> Work:
        return self._begin(events.KeyHeld(down))

    def finish(self) -> Work:
        return self._begin(events.AudioEnded())

    def _begin(self, *inputs: events.Input) -> Work:
        """Most frames wait for nothing, and each turn of Pyodide's loop leaves kilobytes of garbage in the browser."""

        async def take_each() -> None:
            for event in inputs:
                await self._take(event)

        loop = asyncio.get_event_loop()
        task = asyncio.Task(take_each(), loop=loop, eager_start=True)  # type: ignore[call-arg]  # Pyodide's is 3.14.
        return task.result() if task.done() else task

    @property
    def _listener(self) -> Listener:
        """A new one for each session."""
        session = self._table.playing()
        if not self._following or self._following[0] is not session:
            self._following = session, Listener(GameView(session))
        return self._following[1]

    async def _take(self, event: events.Input) -> None:
        if not (session := self._table.session):
            return
        (listener := self._listener).take(event)
        try:
            for output in listener.events():
                await self._carry(output, listener)
                if self._table.session is not session:
                    break
        except Exception:
            self._following = None  # It would wait for a result that will never come.
            raise
        if listener.idle != self._idle:
            self._idle = listener.idle
            self._signal("idle" if listener.idle else "hearing")
        if listener.idle:
            self._tidy()

    async def _carry(self, output: events.Output, listener: Listener) -> None:
        match output:
            case events.Prepare(expecting):
                self._languages.prepare(expecting)
            case events.StartClip(expecting):
                self._expecting, self._clip = expecting, []
            case events.Chunk(sounds):
                self._clip += sounds
            case events.StopClip():
                self._expecting, self._clip = None, []
            case events.Recognise(number):
                assert self._expecting
                listener.take(events.Recognised(number, await self._hear(b"".join(self._clip), self._expecting)))
            case events.Finish(number, finish):
                listener.take(events.Recognised(number, await finish()))
            case events.Chime():
                self._signal("chime")
            case events.Hush():
                self._signal("hush")
            case _ if await self._wanted():
                await self._table.play(output.text, partial(play, words=output), output.at)

    def _tidy(self) -> None:
        """A search's trees are full of cycles, and WebAssembly never gives back what the heap has grown to."""
        if gc.get_count()[0] > _LITTER:
            gc.collect()

    def _make_room(self, clip: bytes) -> None:
        """A long line is searched several times before the listener is idle, and each search may leave megabytes."""
        if len(clip) > _LONG_CLIP_BYTES and self._expecting:
            self._languages.prepare(self._expecting)  # This drops the trees, if there are too many.
            self._tidy()

    async def _hear(self, clip: bytes, expecting: Expectation) -> Recognition:
        if len(clip) < SHORTEST * _SAMPLE_BYTES:
            return Recognition()
        self._make_room(clip)
        frames = scored((await self._networks.phones(clip)).to_py().tolist())
        listening = self._languages.listening(expecting)
        best = fitting(frames, listening)
        finish = partial(self._weigh, best, listening, clip, len(frames))
        return replace(found, finish=finish) if (found := sketch(best, listening)) else await finish()

    async def _weigh(self, best: Fitting, listening: Listening, clip: bytes, frames: int) -> Recognition:
        steps = weighing(best, listening)
        step = next(steps)
        while isinstance(step, str):
            self._make_room(clip)
            begun = self._pieces.beginning(step)
            tokens = await self._networks.dictate(clip, begun, END, most_steps(begun, frames))
            step = steps.send(self._pieces.text(tokens.to_py().tolist()))
        return step
