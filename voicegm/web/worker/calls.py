"""All that the page can ask for. `Calls` in `web/src/shapes.ts` lists the same."""

import contextlib
import gc
import json
import sys
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voicegm import folders
from voicegm.errors import Refused, VoicegmError
from voicegm.home import Home
from voicegm.language.words import tidy
from voicegm.session import Session
from voicegm.session.for_screen import ScreenView
from voicegm.storage.memory import UnsavedGames
from voicegm.web.worker.launch import rehearsal
from voicegm.web.worker.table import Disk, T, Table, for_the_page

if TYPE_CHECKING:
    from voicegm.web.worker.ears import Ears, Networks


class Calls:
    """What few launches need is imported late."""

    def __init__(self, disk: Disk, show: Callable[[str], None], seed: str) -> None:
        self._home = Home()
        self._table = Table(self._home, disk, show, int(seed) if seed else None)
        self._warming: tuple[str, Iterator[None]] | None = None
        gc.disable()  # A launch makes many objects and no garbage.

    async def call(self, name: str, arguments: str) -> str:
        """JSON in and out."""
        try:
            answer = {"result": await getattr(self, name)(*json.loads(arguments))}
            return json.dumps(answer) if name == "export" else for_the_page(answer)
        except VoicegmError as trouble:
            return for_the_page({"trouble": str(trouble)})
        finally:
            if not gc.isenabled():
                gc.freeze()
                gc.enable()

    def ears(
        self, networks: "Networks", signal: Callable[[str], None], wanted: Callable[[], Awaitable[bool]]
    ) -> "Ears":
        from voicegm.web.worker.ears import Ears

        return Ears(self._table, networks, signal, wanted, folders.models())

    def spent_files(self) -> list[str]:
        """The compiled code of what has been imported, which will never be read again."""
        specs = filter(None, (getattr(module, "__spec__", None) for module in list(sys.modules.values())))
        paths = (spec.cached or spec.origin or "" for spec in specs)
        return [path for path in paths if path.endswith((".pyc", ".so"))]

    def warm_up(self) -> bool:
        """A little at a time, while nothing else is wanted. False once there is no more."""
        if not (session := self._table.session):
            return False
        if not self._warming or self._warming[0] != session.rules:
            self._warming = session.rules, rehearsal(self._table.rulebook(session.rules))
        return any(True for _ in self._warming[1])

    async def resume(self, rules: str | None) -> None:
        """The last game, as the command line would. With no rules and no game, none is made."""
        await self._change_game(lambda: self._table.open(rules) if rules or self._home.games.names() else None)

    async def new_game(self, rules: str) -> None:
        def make() -> None:
            with contextlib.closing(self._home.games.create(rules)) as save:
                self._table.open(game=save.name)

        await self._change_game(make)

    async def switch(self, game: str) -> None:
        def open_it() -> None:
            self._home.games.open(game).close()  # Or a session would make a game of that name.
            self._table.open(game=game)

        await self._change_game(open_it)

    async def hear(self, line: str) -> None:
        await self._table.play(line, lambda session: session.hear(line))

    async def refresh(self) -> None:
        await self._quietly(lambda: None)

    async def settings(self) -> dict[str, Any]:
        """For when no game is open."""
        return (await self._table.kept(self._home.settings.read)).model_dump()

    async def change_settings(self, changes: dict[str, Any]) -> None:
        await self._quietly(lambda: self._settled().change_settings(changes))

    async def change_wake_word(self, word: str) -> str:
        return await self._quietly(lambda: ScreenView(self._settled()).change_wake_word(word))

    async def sheet(self, key: str) -> list[tuple[str, str]]:
        return self._table.view.sheet(key)

    async def help(self) -> dict[str, list[dict[str, Any]]]:
        return self._table.view.help()

    async def shelf(self) -> dict[str, Any]:
        from voicegm.storage.summaries import summary

        games, homebrew = self._home.games, self._home.homebrew
        await self._table.kept(lambda: None)
        return {
            "games": [{"name": name, **summary(games, name)._asdict()} for name in games.names()],
            "homebrew": [str(Path(stamp.path).relative_to(homebrew.folder)) for stamp in homebrew.stamps()],
        }

    async def rename(self, game: str, name: str) -> str:
        def rename_it() -> str:
            renamed = self._home.games.rename(game, name)
            if self._is_open(game):
                self._table.open(game=renamed)
            return f"{game} is now called {renamed}."

        return await self._quietly(rename_it)

    async def delete(self, game: str) -> None:
        def delete_it() -> None:
            self._home.games.delete(game)
            if self._is_open(game):
                self._table.close()

        await self._quietly(delete_it)

    async def export(self, game: str) -> str:
        from voicegm.storage.export_json import as_json

        def exported() -> str:
            with contextlib.closing(self._home.games.open(game)) as save:
                return "".join(as_json(save))

        return await self._table.kept(exported)

    async def take_in(self, paths: list[str]) -> str:
        return await self._quietly(lambda: " ".join(self._home.take_in([Path(path) for path in paths])))

    async def forget_homebrew(self, name: str) -> None:
        def forget() -> None:
            if not (path := self._home.homebrew.folder / name).is_file():
                raise Refused(f"There is no file called {tidy(name)}.")
            path.unlink()

        await self._quietly(forget)

    async def rescue(self, game: str) -> str:
        from voicegm.storage.rescue import rescue
        from voicegm.storage.summaries import rescue_report

        return await self._quietly(lambda: " ".join(rescue_report(game, rescue(self._home.games, game))))

    def _settled(self) -> Session:
        """Before there is a game, the settings are changed from one that is not kept."""
        return self._table.session or Session(replace(self._home.storage, games=UnsavedGames()))

    def _is_open(self, game: str) -> bool:
        return self._table.session is not None and self._table.view.game == game

    async def _quietly(self, act: Callable[[], T]) -> T:
        try:
            return await self._table.kept(act)
        finally:
            self._table.show([])

    async def _change_game(self, change: Callable[[], None]) -> None:
        try:
            await self._table.kept(change)
        except VoicegmError:
            self._table.show([])
            raise
        session = self._table.session
        news = " ".join(say.text for say in session.news()) if session else ""
        self._table.show([session.greet()] if session else [], news)
