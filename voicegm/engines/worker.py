"""Carries the listener's requests to an engine, in order, and its results back."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from voicegm.engines.engine import Engine
from voicegm.errors import Unavailable
from voicegm.listening.events import Chunk, Finish, Prepare, Recognise, Request, StartClip, StopClip
from voicegm.listening.recognition import Recognition

Result = Recognition | Unavailable | None


class Worker:
    """With `nudge`, the engine runs on a thread of its own, which calls that when there is something to collect.

    Without it, each request is done before `send` returns.
    """

    def __init__(self, engine: Engine, nudge: Callable[[], None] | None = None) -> None:
        self._engine, self._nudge = engine, nudge
        self._thread = ThreadPoolExecutor(1, "recogniser") if nudge else None
        self._sent: deque[tuple[Request, Future[Result]]] = deque()

    def send(self, request: Request) -> None:
        if self._thread:
            future = self._thread.submit(self._serve, request)
        else:
            future = Future()
            future.set_result(self._serve(request))
        self._sent.append((request, future))
        if (nudge := self._nudge) and isinstance(request, Prepare | Recognise | Finish):
            future.add_done_callback(lambda _: nudge())

    def done(self) -> Iterator[tuple[Request, Result]]:
        """Never waits. A bug in the engine is raised here."""
        while self._sent and self._sent[0][1].done():
            request, future = self._sent.popleft()
            yield request, future.result()

    def close(self) -> None:
        """Waits for the request in hand, since native code that outlives the interpreter can crash it."""
        if self._thread:
            self._thread.shutdown(cancel_futures=True)

    def _serve(self, request: Request) -> Result:
        try:
            match request:
                case Prepare(expecting):
                    self._engine.prepare(expecting)
                case StartClip(expecting):
                    self._engine.start(expecting)
                case Chunk(sounds):
                    self._engine.chunk(np.concatenate(sounds))
                case Recognise():
                    return self._engine.so_far()
                case Finish(_, finish):
                    whole: Recognition = finish()
                    return whole
                case StopClip():
                    self._engine.stop()
        except Unavailable as trouble:
            return trouble
        return None
