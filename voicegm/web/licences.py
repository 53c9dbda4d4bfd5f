"""The terms of all that the web app passes on."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution, distributions
from pathlib import Path

from voicegm import folders

_LICENCE_FILES = ("license", "licence", "copying", "notice")


def licences(modules: Path, *packages: Path) -> str:
    package = Path(folders.__file__).parent
    notice = next(path for path in (package / "NOTICE.md", package.parent / "NOTICE.md") if path.exists())
    return "\n\n\n".join(["\ufeff" + notice.read_text("utf-8"), *_of_modules(modules), *_of_packages(packages)])


def _of_modules(modules: Path) -> Iterator[str]:
    for path in sorted([*modules.glob("[!.]*/package.json"), *modules.glob("@*/*/package.json")]):
        about = json.loads(path.read_bytes())
        yield _entry(about["name"], about["license"], sorted(path.parent.iterdir()))


def _of_packages(packages: tuple[Path, ...]) -> Iterator[str]:
    """PocketSphinx is there for its dictionary."""
    found = [distribution("pocketsphinx"), *distributions(path=list(map(str, packages)))]
    for one in sorted(found, key=lambda one: one.name):
        paths = [Path(str(file.locate())) for file in one.files or ()]
        yield _entry(one.name, next(iter(one.metadata.get_all("License-Expression") or ()), ""), paths)


def _entry(name: str, licence: str, paths: list[Path]) -> str:
    texts = [path.read_text("utf-8") for path in paths if path.name.lower().startswith(_LICENCE_FILES)]
    return "\n\n".join([f"# {name}", licence, *texts])
