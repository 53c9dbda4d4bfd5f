"""The session, kept in the browser's storage. Nothing is shown or said until what it changed has been kept."""

import asyncio
import json
import re
import traceback
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, Protocol, TypeVar

from voicegm.dialogue.rulebook import Rulebook
from voicegm.errors import Refused, Unavailable
from voicegm.home import Home
from voicegm.session import Bug, Event, GameSaved, Record, Say, Session
from voicegm.session.for_screen import ScreenView
from voicegm.storage.rulebooks import load_rulebook

T = TypeVar("T")
_RECOVER = re.compile(r"Run voicegm recover (?:[^\"\\]|\\.)*? to rescue what can be read\.")


class Disk(Protocol):
    """Keeps the home folder, which is otherwise only in memory."""

    async def refresh(self) -> bool:
        """Take in what another tab has kept. True if there was anything."""

    async def keep(self) -> str:
        """All that has changed, or nothing: then the folder is put back as it was, and it gives the cause."""


class Table:
    """`show` is given each change, as JSON."""

    def __init__(self, home: Home, disk: Disk, show: Callable[[str], None], seed: int | None) -> None:
        self.home, self._disk, self._show, self._seed = home, disk, show, seed
        self.session: Session | None = None
        self._turn = asyncio.Lock()
        self._rules: str | None = None

    @property
    def view(self) -> ScreenView:
        return ScreenView(self.playing())

    def playing(self) -> Session:
        if self.session is None:
            raise Refused("No game is open.")
        return self.session

    def open(self, rules: str | None = None, game: str | None = None) -> None:
        """The game in hand stays open if this one will not."""
        session = Session(replace(self.home.storage, rulebook=self.rulebook), rules=rules, game=game, seed=self._seed)
        self.close()
        self.session = session

    def close(self) -> None:
        if self.session:
            self.session.close()
        self.session = None

    async def kept(self, act: Callable[[], T]) -> T:
        """Raises `Unavailable` if what it did could not be kept, and has been taken back."""
        async with self._turn:
            game = self.view.game if self.session else None
            if await self._disk.refresh() and not self._reopen(game):
                raise Unavailable(f"The game {game} was deleted or renamed in another tab. That was not done.")
            result = act()
            if cause := await self._disk.keep():
                self._reopen(game)
                raise Unavailable(f"I can't save: {cause}. That was not done.")
            return result

    async def play(self, heard: str, answer: Callable[[Session], list[Event]], at: float | None = None) -> None:
        try:
            events = await self.kept(lambda: answer(self.playing()))
        except (Refused, Unavailable) as trouble:
            say, state = str(trouble), self.session.state if self.session else {}
            events = [Say(say, say), Record(heard=heard.lower(), status="refused", say=say, at=at, state=state)]
        self.show(events)

    def show(self, events: list[Event], news: str = "") -> None:
        for bug in (event for event in events if isinstance(event, Bug)):
            traceback.print_exception(bug.error)
        shown = [_as_data(event) for event in events if not isinstance(event, Bug | GameSaved)]
        goodbye = bool(self.session and self.session.finished)
        if goodbye:
            self.view.carry_on()
        glance = self.session and self.view.glance()
        self._show(for_the_page({"events": shown, "news": news, "goodbye": goodbye, "glance": glance}))

    def rulebook(self, rules: str) -> Rulebook:
        """Only the one in play is kept, since each takes megabytes."""
        if self._rules not in (None, rules):
            load_rulebook.cache_clear()
        self._rules = rules
        return self.home.storage.rulebook(rules)

    def _reopen(self, game: str | None) -> bool:
        """After its files have been replaced. False if the game has gone, and none is open."""
        earlier = self.view if self.session else None
        self.close()
        names = self.home.games.names()
        if game in names:
            # Opening a game by name marks it as the latest, which would be one more thing to keep.
            self.open(game=None if game == names[0] else game)
            if earlier and earlier.game == game:
                self.view.take_over(earlier)
        return game is None or game in names


def for_the_page(data: object) -> str:
    """As JSON. There is no command line here."""
    return _RECOVER.sub("To rescue what can be read, open Games.", json.dumps(data))


def _as_data(event: Event) -> dict[str, Any]:
    if isinstance(event, Record):
        return {"kind": "Record", "record": json.loads(event.to_json())}
    return {"kind": type(event).__name__, **asdict(event)}
