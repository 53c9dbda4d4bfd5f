"""Checks files and copies them into the homebrew folder."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from voicegm.dice import notation
from voicegm.dice.expression import spoken
from voicegm.english import counted, listed
from voicegm.errors import BadFile, Unavailable
from voicegm.homebrew.collection import Collection
from voicegm.homebrew.folder import MOST_BYTES, MOST_FILES, OVERFULL, HomebrewFolder, is_litter
from voicegm.homebrew.material import Material, read_material
from voicegm.rules import DEFAULT
from voicegm.rules.core.commands.random_tables import RandomTable
from voicegm.storage.text_files import LARGEST_FILE, read_text
from voicegm.storage.whole_files import write_text
from voicegm.word_forms import singular

_MOST_LISTED = 12


def import_files(homebrew: HomebrewFolder, paths: Sequence[Path]) -> list[str]:
    """All of them or none. Gives the report."""
    new = {path: read_material(path) for path in paths}
    stamps = homebrew.stamps()
    given = {path.resolve() for path in paths}
    earlier = {path: one for path, one in homebrew.materials(stamps)[0].items() if path.resolve() not in given}
    collection = Collection([*earlier.values(), *new.values()], DEFAULT)
    for material in new.values():
        collection.check(material)
    if _in_force(new.values()).items() <= _in_force(earlier.values()).items():
        return [f"I already have {listed(_first_few([one.file for one in new.values()]))}, so nothing has changed."]
    names = {name for material in new.values() for name in _names(material)}
    outdone = [path for path, one in earlier.items() if path.parent == homebrew.imported and _names(one) <= names]
    present = {Path(stamp.path).resolve() for stamp in stamps}
    texts = {path: read_text(path) for path in new if path.resolve() not in present}
    sizes = [stamp.size for stamp in stamps if Path(stamp.path) not in outdone and stamp.size <= LARGEST_FILE]
    sizes += [len(text.encode()) for text in texts.values()]
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise BadFile(f"{OVERFULL} I imported nothing.")
    _copy(homebrew, texts)
    for path in outdone:
        with contextlib.suppress(OSError):
            path.unlink()
    had = {name for material in earlier.values() for name in _names(material)}
    report: list[str] = []
    for material in new.values():
        report += _report(material, collection, had)
        had |= _names(material)
    return report


def _in_force(materials: Iterable[Material]) -> dict[tuple[str, str], object]:
    return {(kind, name): item.value for one in materials for kind in one.items for name, item in one.of(kind).items()}


def _names(material: Material) -> set[tuple[str, str]]:
    return {(kind, name) for kind, items in material.items.items() for name in items}


def _copy(homebrew: HomebrewFolder, texts: dict[Path, str]) -> None:
    written: list[Path] = []
    try:
        for path, text in texts.items():
            stem = path.stem.lstrip(".~#_") or "homebrew"
            suffix = ".txt" if is_litter(stem + path.suffix) else path.suffix
            names = (f"{stem}{f' ({number})' * (number > 1)}{suffix}" for number in count(1))
            target = next(homebrew.imported / name for name in names if not (homebrew.imported / name).exists())
            write_text(target, [text])
            written.append(target)
    except Unavailable:
        for path in written:
            path.unlink()
        raise


def _report(material: Material, collection: Collection, had: set[tuple[str, str]]) -> Iterator[str]:
    for kind, items in material.items.items():
        names = [_table(item.value) if kind == "tables" else name for name, item in items.items()]
        noun = "odd item" if kind == "oddities" else singular(kind)
        yield f"Imported {counted(len(items), noun)} from {material.file}: {listed(_first_few(names))}."
    if replaced := sorted(name for _, name in _names(material) & had):
        yield f"This replaces your earlier {listed(_first_few(replaced))}."
    yield from collection.remarks(material)
    yield from collection.misfits(material)


def _table(table: RandomTable) -> str:
    return f"{table.name} ({spoken(notation.parse(table.dice))}, {counted(len(table.rows), 'entry')})"


def _first_few(names: list[str]) -> list[str]:
    left = len(names) - _MOST_LISTED
    return [*names[:_MOST_LISTED], counted(left, "other")] if left > 0 else names
