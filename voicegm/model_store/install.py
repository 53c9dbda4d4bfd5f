"""Installs one model, safe from interruptions and from other processes."""

import errno
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from voicegm import folders
from voicegm.errors import Unavailable
from voicegm.model_store import installed
from voicegm.model_store.gather import gather
from voicegm.model_store.making import make
from voicegm.model_store.manifest import Model
from voicegm.packages import onnx_runtime


def install(name: str, model: Model, report: Callable[[str], None], raw: dict[str, Path] | None = None) -> Path:
    """Make the model from the raw files given, or else from those in the manifest."""
    if model.kind != "vosk":
        onnx_runtime()  # Before a long download, not after it.
    work = installed.work_folder(name)
    target = folders.models() / installed.folder_name(name, model)
    try:
        with _turn(work, model, report):
            if found := installed.find(name, model):
                return found
            for leftover in work.glob("scratch-*"):
                shutil.rmtree(leftover, ignore_errors=True)
            raw = raw or gather(name, model, work / "downloads", report)
            # A new name each time, because the child of a killed process may still be writing to the last one.
            with tempfile.TemporaryDirectory(prefix="scratch-", dir=work, ignore_cleanup_errors=True) as scratch:
                installed.add(make(model, raw, Path(scratch), report), target, model)
            shutil.rmtree(work / "downloads", ignore_errors=True)
            installed.drop_older_formats(name, model)
    except OSError as error:
        if error.errno in {errno.ENOSPC, errno.EDQUOT}:
            raise Unavailable(f"I can't keep {model.title}: the disk is full. Make room and try again.") from error
        raise Unavailable(
            f"I can't keep {model.title}: the models folder can't be written. Set VOICEGM_MODELS to another."
        ) from error
    report(f"Finished setting up {model.title}.")
    return target


@contextmanager
def _turn(work: Path, model: Model, report: Callable[[str], None]) -> Iterator[None]:
    work.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(work / "lock")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        report(f"Waiting for another copy of voicegm to set up {model.title}.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
