"""Compiles the Python and the grammars once, on the device, since only Pyodide's own Python can do that for it."""

import compileall
import importlib
import io
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from py_compile import PycInvalidationMode

from voicegm import rules
from voicegm.home import in_memory
from voicegm.session import Session
from voicegm.storage.rulebooks import slow_starters

_NEVER_CHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a .pyc header, by PEP 552."""


def baked_packages(folder: str) -> bytes:
    """A zip of the folder, with its .pyc files and the cache that is in it."""
    for path in list(Path(folder).iterdir()):
        # Other people's sources are dropped, since the browser holds every file in memory.
        theirs, compile_it = (
            path.name != "voicegm",
            compileall.compile_dir if path.is_dir() else compileall.compile_file,
        )
        compile_it(path, quiet=1, legacy=theirs, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
    for name in rules.names():
        Session(in_memory(), rules=name).hear("roll a d six")
        for step in slow_starters(name):
            step()
    for module in ("calls", "ears"):
        importlib.import_module(f"voicegm.web.worker.{module}")
    with zipfile.ZipFile(packed := io.BytesIO(), "w", strict_timestamps=False) as archive:
        for path in filter(Path.is_file, Path(folder).rglob("*")):
            if path.suffix != ".py" or not path.with_suffix(".pyc").exists():
                archive.write(path, path.relative_to(folder))
    return packed.getvalue()


def baked_library() -> bytes:
    """The standard library's zip, with each module that has been imported compiled."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(library) as plain, zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in plain.namelist():
            if name.endswith(".py") and f"{library}/{name}" in used:
                code = compile(plain.read(name), f"{library}/{name}", "exec", dont_inherit=True)
                archive.writestr(f"{name}c", MAGIC_NUMBER + _NEVER_CHECKED + marshal.dumps(code))
            else:
                archive.writestr(name, plain.read(name), zipfile.ZIP_DEFLATED, 1)
    return packed.getvalue()
