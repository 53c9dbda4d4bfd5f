"""What voicegm has put in the models folder, and taking it out again. No link is followed."""

import contextlib
import errno
import json
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from voicegm import folders
from voicegm.errors import Unavailable
from voicegm.model_store import installed, manifest

_OWN_WHISPER = re.compile(r"whisper-own-[0-9a-f]{12}")

State = Literal["ready", "outdated", "damaged", "unfinished"]


class Holding(NamedTuple):
    name: str
    state: State
    folder: Path
    files: list[Path]
    size: int


def holdings() -> list[Holding]:
    return [*_finished(), *_unfinished()]


def remove(name: str, keep_ready: bool = False) -> list[Holding]:
    """What was removed. A fetch is neither waited for nor disturbed."""
    try:
        with _no_fetch(name):
            going = [one for one in holdings() if one.name == name and not (keep_ready and one.state == "ready")]
            for holding in going:
                _remove(holding)
    except OSError as error:
        raise Unavailable(f"I can't remove all of {name}: {error.strerror}.") from error
    return going


def _remove(holding: Holding) -> None:
    if holding.state == "unfinished":
        shutil.rmtree(holding.folder)
        return
    for file in holding.files:
        file.unlink()
    inner = {parent for file in holding.files for parent in file.parents if parent.is_relative_to(holding.folder)}
    for folder in sorted(inner, reverse=True):
        with contextlib.suppress(OSError):  # It holds something of the user's.
            folder.rmdir()


@contextlib.contextmanager
def _no_fetch(name: str) -> Iterator[None]:
    """The lock's file stays, or two later fetches could each lock a file of their own."""
    import filelock  # Late: listing needs none.

    work = installed.work_folder(name)
    if not _is_inside(work / "lock"):
        raise Unavailable(f"I left {name}, because {work} leads through a link.")
    with contextlib.ExitStack() as stack:
        try:
            work.mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(work / "lock", blocking=False))
        except filelock.Timeout as error:
            raise Unavailable(f"I left {name}, because another copy of voicegm is fetching it.") from error
        except OSError as error:
            if error.errno not in {errno.ENOSPC, errno.EDQUOT}:  # No room for a lock is no room for a fetch.
                raise
        yield


def _finished() -> Iterator[Holding]:
    for folder in _folders_in(folders.models()):
        name = re.sub(r"\.v[0-9]+$", "", folder.name)
        if (model := _model(name)) and (files := _listed_files(folder)):
            state: State = "ready" if installed.is_whole(folder, model) else "damaged"
            state = state if folder.name == installed.folder_name(name, model) else "outdated"
            yield Holding(name, state, folder, files, _size(files))


def _unfinished() -> Iterator[Holding]:
    for work in _folders_in(installed.work_folder("")):
        for folder in _folders_in(work):
            if _model(work.name) and (folder.name == "downloads" or folder.name.startswith("scratch-")):
                files = _files_in(folder)
                yield Holding(work.name, "unfinished", folder, files, _size(files))


def _model(name: str) -> manifest.Model | None:
    models = manifest.read()
    if _OWN_WHISPER.fullmatch(name):
        return next(model for model in models.values() if model.kind == "whisper")
    return models.get(name)


def _listed_files(folder: Path) -> list[Path]:
    """The list itself comes last, so that a removal that is cut short can be finished."""
    present, contents = _files_in(folder), folder / installed.CONTENTS
    try:
        listed = set(json.loads(contents.read_bytes())["sizes"]) if contents in present else None
    except (OSError, ValueError, KeyError, TypeError):
        return []
    if listed is None:
        return []
    return [*(file for file in present if file != contents and file.relative_to(folder).as_posix() in listed), contents]


def _folders_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if _is_inside(path) and path.is_dir())
    except OSError:
        return []


def _files_in(folder: Path) -> list[Path]:
    return list(filter(_is_inside, (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)))


def _is_inside(path: Path) -> bool:
    """No link, or junction on Windows, lies between it and the models folder, which may be one itself."""
    root = folders.models()
    return Path(os.path.realpath(path)) == Path(os.path.realpath(root), path.relative_to(root))


def _size(files: list[Path]) -> int:
    size = 0
    for file in files:
        with contextlib.suppress(OSError):  # A fetch may have moved it.
            size += file.lstat().st_size
    return size
