"""The Python that the browser runs, as one archive."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path

from voicegm import folders

_OURS_LEFT_OUT = (
    "cli/*", "audio/*", "voice/*", "model_store/*", "engines/whisper/*", "engines/sphinx/*", "engines/vosk/*",
    "_bundled/*", "*__pycache__*",
)  # fmt: skip
_OURS = (".py", ".yaml", ".txt")
_THEIRS_LEFT_OUT = (
    "bin/*",
    "pydantic/v1/*",
    "pydantic/mypy.py",
    "*-linux-gnu.so",
    "*.dist-info/[!M]*",
    "*.pyi",
    "*.pxd",
)


def python_pack(packages: Path) -> bytes:
    package, grammars = Path(folders.__file__).parent, folders.bundled("grammars")
    ours = {f"voicegm/{name}": path for name, path in _files(package, _OURS_LEFT_OUT) if path.suffix in _OURS}
    ours |= {f"voicegm/_bundled/grammars/{name}": path for name, path in _files(grammars) if path.suffix == ".yaml"}
    theirs = {name: path for name, path in _files(packages, _THEIRS_LEFT_OUT) if _is_wanted(name)}
    return zipped({name: path.read_bytes() for name, path in (theirs | ours).items()})


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed, since the whole will be. The same files give the same bytes, so nothing is fetched again."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return packed.getvalue()


def _files(folder: Path, left_out: tuple[str, ...] = ()) -> Iterator[tuple[str, Path]]:
    for path in filter(Path.is_file, folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if not any(fnmatch(name, pattern) for pattern in left_out):
            yield name, path


def _is_wanted(name: str) -> bool:
    """hassil's number words come in 80 languages."""
    return not name.startswith("unicode_rbnf/rbnf/") or Path(name).stem in ("en", "root")
