"""Where a session keeps things. `in_folder` and `in_memory` are public, and docs/python.md describes them."""

import os
from collections.abc import Sequence
from pathlib import Path

from voicegm import folders
from voicegm.errors import BadFile, Refused
from voicegm.homebrew.folder import HomebrewFolder
from voicegm.language.words import tidy
from voicegm.session.ports import Storage
from voicegm.storage.memory import UnsavedGames, UnsavedSettings
from voicegm.storage.rulebooks import load_rulebook
from voicegm.storage.saved_games import SavedGames
from voicegm.storage.settings_file import SettingsFile

__all__ = ["in_folder", "in_memory"]


class Home:
    """The parts of a user's folder."""

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or folders.home()
        self.games = SavedGames(folder / "saves")
        self.settings = SettingsFile(folder / "settings.json")
        self.homebrew = HomebrewFolder(folder / "homebrew")
        self.storage = Storage(self.games, self.settings, self.homebrew.rulebook)

    def take_in(self, paths: Sequence[Path], game_name: str | None = None) -> list[str]:
        """Homebrew files, or one exported game. Gives the report."""
        from voicegm.homebrew.importing import import_files  # Late: few launches need them.
        from voicegm.storage.export_json import exported_game, restore

        for path in paths:
            name = tidy(path.name)
            if os.path.lexists(path) and not path.is_file():
                raise BadFile(f"{tidy(str(path))} is not a file. Name the files to import.")
            if (game := exported_game(path)) is None:
                continue
            if len(paths) > 1:
                raise Refused(f"{name} is a game. Import it on its own.")
            return [f"Restored the game from {name}, as {restore(self.games, game, name, game_name)}."]
        return import_files(self.homebrew, paths)


def in_folder(folder: str | os.PathLike[str] | None = None) -> Storage:
    """Saves, settings and homebrew, by default where the command line keeps them."""
    return Home(None if folder is None else Path(folder)).storage


def in_memory() -> Storage:
    """Nothing is kept."""
    return Storage(UnsavedGames(), UnsavedSettings(), load_rulebook)
