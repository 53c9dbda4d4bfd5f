"""The homebrew folder, and rulebooks that follow what is in it."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from voicegm.dialogue.rulebook import Rulebook
from voicegm.errors import BadFile
from voicegm.storage.rulebooks import load_rulebook
from voicegm.storage.text_files import LARGEST_FILE

if TYPE_CHECKING:
    from voicegm.homebrew.material import Material

MOST_FILES = 200
MOST_BYTES = 5_000_000
MOST_FOLDERS = 50
OVERFULL = f"The homebrew folder is full. The limits are {MOST_FILES} files and {MOST_BYTES // 1_000_000} megabytes."
_MOST_TROUBLES = 5
_LITTER = ("~", ".tmp", ".bak", ".swp", ".part", ".crdownload", "thumbs.db", "desktop.ini")


class Stamp(NamedTuple):
    """A file as it was at one look."""

    changed: int
    path: str
    size: int


class HomebrewFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.imported = folder / "imported"
        self._brewed: dict[str, tuple[list[Stamp], Rulebook]] = {}
        self._read: dict[Stamp, Material | BadFile] = {}

    def rulebook(self, rules: str) -> Rulebook:
        """The same object until a file changes, or other rules are asked for."""
        if not (stamps := self.stamps()):
            return load_rulebook(rules)
        if rules not in self._brewed or self._brewed[rules][0] != stamps:
            self._brewed.clear()  # Each takes megabytes.
            self._brewed[rules] = stamps, self._safely_brewed(rules, stamps)
        return self._brewed[rules][1]

    def stamps(self) -> list[Stamp]:
        """The oldest first. It stops looking just past the limits."""
        stamps: list[Stamp] = []
        folders = [str(self.folder)]
        for folder in folders:
            with contextlib.suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    if is_litter(entry.name):
                        continue
                    with contextlib.suppress(OSError):
                        if entry.is_dir() and len(folders) < MOST_FOLDERS:
                            folders.append(entry.path)
                        elif entry.is_file() or entry.is_dir():
                            stamps.append(Stamp(entry.stat().st_mtime_ns, entry.path, entry.stat().st_size))
                    if len(stamps) > MOST_FILES:
                        return sorted(stamps)
        return sorted(stamps)

    def materials(self, stamps: list[Stamp]) -> tuple[dict[Path, Material], list[str]]:
        """Those that can be read, and what is wrong with the rest."""
        self._read = {stamp: self._read[stamp] for stamp in stamps if stamp in self._read}
        materials, troubles, size = {}, list[str](), 0
        for count, stamp in enumerate(stamps, 1):
            size += stamp.size if stamp.size <= LARGEST_FILE else 0
            if count > MOST_FILES or size > MOST_BYTES:
                troubles.insert(0, f"{OVERFULL} I left the rest out.")
                break
            found = self._read[stamp] = self._read.get(stamp) or _material(Path(stamp.path))
            if isinstance(found, BadFile):
                troubles.append(f"{found} I left that file out.")
            else:
                materials[Path(stamp.path)] = found
        return materials, troubles

    def _safely_brewed(self, rules: str, stamps: list[Stamp]) -> Rulebook:
        try:
            return self._brew(rules, stamps)
        except Exception as bug:  # Not even a bug in the homebrew code may stop a game.
            plain = load_rulebook(rules)
            rulebook = Rulebook(rules, plain.book, plain.graph, plain.grammar)
            rulebook.troubles = [f"I left out the homebrew, as something went wrong in me: {type(bug).__name__}."]
            return rulebook

    def _brew(self, rules: str, stamps: list[Stamp]) -> Rulebook:
        from voicegm.homebrew.collection import Collection  # Late: most launches have no homebrew.

        materials, troubles = self.materials(stamps)
        while True:
            collection = Collection(list(materials.values()), rules)
            count = len(materials)
            for path, material in list(materials.items()):
                try:
                    collection.check(material)
                except BadFile as trouble:
                    troubles.append(f"{trouble} I left that file out.")
                    del materials[path]
            if len(materials) == count:
                break
        for path, material in materials.items():
            if path.parent != self.imported:  # Importing has told of those.
                troubles += collection.remarks(material)
        rulebook = collection.fitted(rules).rulebook
        left = len(troubles) - _MOST_TROUBLES
        more = f"There are {left} more troubles. To see a file's, give it to voicegm import."
        rulebook.troubles = [*troubles[:_MOST_TROUBLES], more] if left > 1 else troubles
        return rulebook


def is_litter(name: str) -> bool:
    """What editors and file managers leave lying about."""
    return name.startswith((".", "~", "#", "__")) or name.lower().endswith(_LITTER)


def _material(path: Path) -> Material | BadFile:
    from voicegm.homebrew.material import read_material

    try:
        return read_material(path)
    except BadFile as trouble:
        return trouble
