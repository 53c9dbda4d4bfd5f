"""Fetches other people's parts of the web app into the cache: with pip, and with Deno, which stands in for Node."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock

from voicegm import folders
from voicegm.errors import Unavailable

Report = Callable[[str], None]

_DENO = "deno==2.9.9"
_FOR_PYODIDE = ("--python-version", "3.14", "--only-binary", ":all:", "--no-deps")
_WHEELS = (
    "pydantic==2.14.4", "pydantic-core==2.50.5", "annotated-types==0.8.0", "typing-extensions==4.16.0",
    "typing-inspection==0.4.5", "icepool==2.1.3", "platformdirs==4.16.0", "hassil==3.13.1", "unicode-rbnf==2.4.1",
    "markdown-it-py==4.0.0", "mdurl==0.1.2",
    # These two have no wheels for WebAssembly, but the plain Python in their Linux wheels is enough.
    "pyyaml==6.0.5", "rapidfuzz==4.0.1",
)  # fmt: skip
_PLATFORMS = ("--platform", "pyemscripten_2026_0_wasm32", "--platform", "manylinux_2_28_x86_64")
_SILERO = "silero-vad==6.2.0"


def python_packages(report: Report) -> Path:
    return _pip("Python's packages for the browser", [*_FOR_PYODIDE, *_PLATFORMS, *_WHEELS], report)


def silero(report: Report) -> Path:
    return _pip("the speech detector", ["--no-deps", _SILERO], report)


def deno(arguments: Sequence[str | Path], folder: Path, report: Report) -> None:
    home = _pip("Deno, which builds the page", ["--only-binary", ":all:", _DENO], report)
    program = next(path for path in home.glob("*/deno*") if path.stem == "deno" and path.is_file())
    own = {"DENO_DIR": str(folders.cache() / "web" / "deno"), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    environment = {"DENO_TLS_CA_STORE": "system,mozilla", **os.environ, **own}
    _run([program, *arguments], f"I can't run deno {arguments[0]}", cwd=folder, env=environment)


def _pip(what: str, arguments: list[str], report: Report) -> Path:
    """The folder that they are installed in. It appears whole or not at all."""
    folder = folders.cache() / "web" / hashlib.sha256(repr(arguments).encode()).hexdigest()[:12]
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            report(f"Fetching {what}.")
            shutil.rmtree(draft := folder.with_suffix(".tmp"), ignore_errors=True)
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-input", "--no-compile", "--retries", "2"]
            _run([*pip, "--disable-pip-version-check", "--target", draft, *arguments], f"I can't fetch {what}")
            draft.rename(folder)
    return folder


def _run(command: list[str | Path], failure: str, cwd: Path | None = None, env: dict[str, str] | None = None) -> None:
    run = subprocess.run(
        command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if run.returncode:
        said = "\n".join((run.stdout + run.stderr).strip().splitlines()[-40:])
        raise Unavailable(f"{failure}. The first build needs a connection. It said:\n{said}")
