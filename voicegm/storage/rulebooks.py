"""Loads a ruleset's grammar and tables."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from voicegm import folders, language
from voicegm.dialogue.rulebook import Rulebook, fixed_lists, game_lists
from voicegm.errors import BadFile, Refused
from voicegm.language.graph import Graph
from voicegm.language.spoken_dice import rewrites
from voicegm.rules import PACKAGES, load
from voicegm.rules.core.book import Book, Entry
from voicegm.rules.core.commands.random_tables import RandomTable
from voicegm.rules.core.commands.saved_rolls import NamedRoll
from voicegm.rules.core.ruleset import Kit
from voicegm.storage.cache import cached


@cache
def load_rulebook(name: str) -> Rulebook:
    rules = load(name)
    paths = {table: _table_file(PACKAGES[name], table) for table in rules.tables}
    rows = cached(f"{name}-tables", paths.values(), None, lambda: [_read(path) for path in paths.values()])
    tables = {table: _checked(path, table, its) for (table, path), its in zip(paths.items(), rows, strict=True)}
    book = Book({RandomTable: {}, NamedRoll: {}, **tables}, partial(_kit_table, rules.kits), rules.kit_rules)
    files, live = grammar_files(name), sorted({*fixed_lists(rules, book), *game_lists(rules, rules.game())})
    compiler = sorted(Path(language.__path__[0]).glob("*.py"))
    return Rulebook(
        name, book, *cached(name, [*files, *compiler, Path(__file__)], live, lambda: _compiled(files, live))
    )


@cache
def _kit_table(kits: tuple[Kit, ...], table: type[Entry]) -> dict[str, Entry]:
    path = _table_file(next(kit.package for kit in kits if table in kit.tables), table)
    return _checked(path, table, _rows(path))


def slow_starters(name: str) -> list[Callable[[], object]]:
    """Too slow for a launch, and too slow for the first line that needs them. Any thread may call them."""
    tables = [_table_file(kit.package, table) for kit in load(name).kits for table in kit.tables]
    libraries = [partial(import_module, library) for library in ("rapidfuzz", "icepool")]
    return [*libraries, rewrites, *(partial(_rows, path) for path in tables)]


def grammar_files(name: str) -> list[Path]:
    return [folders.bundled("grammars") / file for file in load(name).grammars]


def _table_file(package: str, table: type[Entry]) -> Path:
    return Path(import_module(package).__path__[0]) / "data" / f"{table.TABLE}.yaml"


def merged_grammar(files: Iterable[Path]) -> dict[str, Any]:
    from voicegm.language.merging import merged  # Late: a launch from the cache needs no hassil.

    return merged(map(_read, files))


def _checked(path: Path, table: type[Entry], written: list[dict[str, Any]]) -> dict[str, Entry]:
    try:
        rows = [checked_row(table, row) for row in written]
    except Refused as error:
        raise BadFile(f"{path.name}: {error}") from error
    return {row.name.lower(): row for row in rows}


def checked_row(table: type[Entry], row: Mapping[str, Any]) -> Entry:
    """Bundled rows and homebrew alike come through here."""
    try:
        return table.model_validate(row)
    except ValidationError as error:
        problem = error.errors()[0]
        column = str(problem["loc"][0]).replace("_", " ") if problem["loc"] else "row"
        raise Refused(f"the {column} of {row.get('name')}: {problem['msg']}.") from error


def _read(path: Path) -> Any:
    from voicegm.storage.yaml_files import read_yaml  # Late: a launch from the cache needs no YAML.

    return read_yaml(path, trusted=True)


_rows = cache(_read)


def _compiled(files: list[Path], live: list[str]) -> tuple[Graph, dict[str, Any]]:
    from voicegm.language.compiler import compile_grammar

    grammar = merged_grammar(files)
    return compile_grammar(grammar, live), grammar
