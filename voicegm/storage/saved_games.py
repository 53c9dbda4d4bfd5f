"""The folder of saved games."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from voicegm.errors import Refused, Unavailable
from voicegm.language.words import tidy
from voicegm.storage.save_file import SaveFile
from voicegm.storage.whole_files import keep_copy

LONGEST_NAME = 60
_LONGEST_FILE_NAME = 200


class SavedGames:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        """The latest first."""
        return list(self._files())

    def has(self, name: str) -> bool:
        return game_name(name) in self.names()

    def open(self, name: str) -> SaveFile:
        if not self.has(name):
            raise Refused(f"There is no game called {name}.")
        return SaveFile(self.path(name), game_name(name))

    def make_latest(self, name: str) -> None:
        with contextlib.suppress(OSError):
            os.utime(self.path(name))

    def create(self, rules: str, name: str | None = None) -> SaveFile:
        spoken = rules.replace("-", " ")
        names = [name] if name is not None else (f"{spoken} {number}" for number in count(1))
        return self.open(self.add(names, lambda draft, name: SaveFile(draft, name, rules).close()))

    def add(self, names: Iterable[str], write: Callable[[Path, str], None]) -> str:
        """A new save, under the first of the names that is free. It appears whole or not at all."""
        draft, taken = self.folder / f".{os.getpid()}.tmp", set(self.names())
        for name in map(game_name, names):
            if name in taken:
                continue
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                _remove(draft)
                write(draft, name)
                if _place(draft, self._new_path(name)):
                    return name
            except OSError as error:
                raise Unavailable(f"I can't make the game {name}: {error.strerror}.") from error
            finally:
                with contextlib.suppress(OSError):
                    _remove(draft)
        raise Refused(f"There is already a game called {name}.")

    def replace(self, name: str, damaged: bytes, write: Callable[[Path], None]) -> Path:
        """Puts a rescued save in the place of a damaged one. Gives where that one is kept."""
        draft, path = self.folder / f".{os.getpid()}.tmp", self.path(name)
        try:
            write(draft)
            kept = keep_copy(path, f"{path.name}.damaged-")
            if path.read_bytes() != damaged:
                raise Unavailable(f"Another copy of voicegm is playing the game {name}. Close it, and try again.")
            if _journal(path).exists():  # SQLite would play it into the rescued game.
                _journal(path).rename(_journal(kept))
            draft.replace(path)
        except OSError as error:
            raise Unavailable(f"I can't rescue the game {name}: {error.strerror}. I have left it alone.") from error
        finally:
            with contextlib.suppress(OSError):
                _remove(draft)
        return kept

    def rename(self, name: str, new: str) -> str:
        """Gives the name as it is kept."""
        self.open(name).close()  # So that a journal, which goes by the file's name, has been played into it.
        if (new := game_name(new)) != game_name(name) and self.has(new):
            raise Refused(f"There is already a game called {new}.")
        try:
            self.path(name).rename(self._new_path(new))
        except OSError as error:
            raise Unavailable(f"I can't rename the game {name}: {error.strerror}.") from error
        return new

    def delete(self, name: str) -> None:
        try:
            _remove(self.path(name))
        except OSError as error:
            raise Unavailable(f"I can't delete the game {name}: {error.strerror}.") from error

    def path(self, name: str) -> Path:
        return self._files().get(game_name(name)) or self._new_path(game_name(name))

    def _new_path(self, name: str) -> Path:
        """Quoted, so that no name reaches outside the folder; prefixed, because Windows reserves names like "con"."""
        return self.folder / f"game-{_quoted(name)}.sqlite"

    def _files(self) -> dict[str, Path]:
        """By name, the latest first. People copy and rename saves, so a file's name need not be one that we gave."""
        try:
            paths = list(self.folder.iterdir())
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise Unavailable(f"I can't read the folder of saved games: {error.strerror}.") from error
        found = []
        for path in paths:
            if path.match("game-*.sqlite"):
                with contextlib.suppress(OSError, Refused):
                    found.append((path.stat().st_mtime_ns, game_name(unquote(path.stem.removeprefix("game-"))), path))
        files: dict[str, Path] = {}
        for _, name, path in sorted(found, reverse=True):
            files.setdefault(name, path)
        return files


def game_name(said: str) -> str:
    """One spelling, since some file systems ignore case."""
    name = _plain(_plain(said))  # Twice: an accent may join a letter that the first pass left bare.
    if not re.search(r"\w", name):
        raise Refused("A game's name needs a letter or a digit.")
    if len(name) > LONGEST_NAME or len(_quoted(name)) > _LONGEST_FILE_NAME:
        raise Refused(f"That name is too long for a game. The limit is {LONGEST_NAME} plain letters.")
    return name


def _plain(name: str) -> str:
    return tidy(unicodedata.normalize("NFKC", tidy(name))).lower()


def _quoted(name: str) -> str:
    return quote(name, safe=" ")


def _place(draft: Path, path: Path) -> bool:
    """False if something is there already, such as another copy's new game."""
    if os.path.lexists(path):
        return False
    _journal(path).unlink(missing_ok=True)  # SQLite would play an earlier game's into this one.
    try:
        os.link(draft, path)  # Unlike a rename, it never replaces a file.
    except FileExistsError:
        return False
    except (OSError, AttributeError):  # Memory cards and Android have no links.
        draft.rename(path)
    return True


def _remove(save: Path) -> None:
    for path in (save, _journal(save)):
        path.unlink(missing_ok=True)


def _journal(save: Path) -> Path:
    return save.with_name(f"{save.name}-journal")
