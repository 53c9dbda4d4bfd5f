"""Finds the material in a YAML file, whichever natural shape it has."""

import json
import re

import yaml

from voicegm.homebrew import columns, foundry
from voicegm.homebrew.cells import Cell, Fault, Fields, Text, line_of, quoted
from voicegm.homebrew.columns import Section
from voicegm.homebrew.ranges import is_range
from voicegm.storage.yaml_files import yaml_nodes

_PAIRED_ESCAPES = re.compile(r"(?<!\\)(?:\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})+")
"""How JSON may write an emoji, and YAML may not."""
_VALUE_COLUMNS = {
    "spells": "effect",
    "oddities": "effect",
    "monsters": "level",
    "ingredients": "about",
    "tables": "rows",
    "rolls": "dice",
    "wordings": "means",
}
"""What a lone value beside a name is."""


def sections(text: str, file_name: str, stem: str) -> tuple[list[Section], list[Text]]:
    """Also gives the headings that hold no material."""
    found, unknown = [], []
    text = _PAIRED_ESCAPES.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    text = re.sub(r"(?m)^ *//.*", "", text) if file_name.lower().endswith(".json") else text
    for document in (_cell(node) for node in yaml_nodes(text, file_name)):
        tables = document if isinstance(document, list) else [document]
        if tables and all(map(foundry.is_table, tables)):
            found.append(Section("tables", [*map(foundry.table, tables)]))
        elif tables and all(map(foundry.is_actor, tables)):
            found.append(Section("monsters", [*map(foundry.actor, tables)]))
        elif isinstance(document, dict) and (wrapped := _wrapped(document)):
            found.append(Section("monsters", _records("monsters", wrapped, stem)))
        elif isinstance(document, dict) and any(_kind_of(key, cell) for key, cell in document.items()):
            for key, cell in document.items():
                if kind := _kind_of(key, cell):
                    found.append(Section(kind, _records(kind, cell, stem)))
                elif cell or not columns.kind_named(key):
                    unknown.append(key)
        elif document:
            kind = _guess(document, stem)
            found.append(Section(kind, _records(kind, document, stem)))
    return found, unknown


def _cell(node: yaml.Node) -> Cell:
    """Every value stays text, or YAML would read 010 as 8 and 1:30 as 90."""
    if isinstance(node, yaml.SequenceNode):
        return [_cell(item) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        if not node.tag.startswith("tag:yaml.org,2002:") or "python" in node.tag:
            raise Fault(node.start_mark.line + 1, f"I don't read tags such as {quoted(Text(node.tag, 0))}")
        return Text("" if node.value in ("~", "null") else node.value, node.start_mark.line + 1)
    merged: Fields = {}
    own: Fields = {}
    for key_node, value_node in node.value:
        key, value = _cell(key_node), _cell(value_node)
        if not isinstance(key, Text):
            raise Fault(key_node.start_mark.line + 1, "text that starts with a bracket needs quotes")
        if key in own:
            raise Fault(key, f"{quoted(key)} is given twice")
        if key == "<<":
            for source in value if isinstance(value, list) else [value]:
                merged = (source if isinstance(source, dict) else {}) | merged
        else:
            own[key] = value
    return own | {key: value for key, value in merged.items() if key not in own}


def _wrapped(document: Fields) -> Cell | None:
    """A page of monsters from a web service has them under "results" or "data"."""
    for key, cell in document.items():
        first = cell[0] if key in ("results", "data") and isinstance(cell, list) and cell else None
        if isinstance(first, dict) and columns.kind_with(first) == "monsters":
            return cell
    return None


def _kind_of(key: Text, cell: Cell) -> str | None:
    """Of a heading such as "monsters". A lone monster may have aliases, which are not wordings."""
    lone_words = isinstance(cell, list) and all(isinstance(item, Text) for item in cell)
    kind = columns.kind_named(key) or columns.kind_of_power(cell if isinstance(cell, list) else [cell], key)
    return None if isinstance(cell, Text) or (kind == "wordings" and lone_words) else kind


def _guess(document: Cell, stem: str) -> str:
    if isinstance(document, Text):
        raise Fault(document, "this is plain text, where I expected a list or names with values")
    if isinstance(document, dict) and _is_record(document) and (kind := columns.kind_with(document)):
        return kind
    if kind := columns.kind_of_power(document if isinstance(document, list) else [document], stem):
        return kind
    values = list(document.values()) if isinstance(document, dict) else document
    inner = [cell for value in values if isinstance(value, dict) for cell in (value, *value.values())]
    name = ["name"] if isinstance(document, dict) else []
    if kind := columns.kind_with([*name, *(key for cell in inner if isinstance(cell, dict) for key in cell)]):
        return kind
    hint = columns.kind_hinted(stem)
    if _is_rows(document) or (hint != "wordings" and all(_is_rows(value) for value in values)):
        return "tables"
    if not hint and all(isinstance(value, Text) and re.match(r"\(?\d* ?[dD][\d%]", value) for value in values):
        return "rolls"
    if hint:
        return hint
    raise Fault(document, "I can't tell what this holds. Put it under monsters, ingredients, tables, rolls or wordings")


def _is_record(fields: Fields) -> bool:
    """As opposed to names with their fields."""
    return any(isinstance(cell, Text) or columns.column("tables", key) == "rows" for key, cell in fields.items())


def _is_rows(cell: Cell) -> bool:
    if isinstance(cell, dict):
        return bool(cell) and all(map(is_range, cell))
    return isinstance(cell, list) and any(
        not isinstance(item, dict) or any(is_range(key) or columns.column("rows", key) == "result" for key in item)
        for item in cell[:1]
    )


def _records(kind: str, cell: Cell, stem: str) -> list[Fields]:
    line = line_of(cell)
    if kind == "tables" and cell and _is_rows(cell):
        return [{Text("name", line): Text(stem, line), Text("rows", line): cell}]
    records: list[Fields] = []
    for item in cell if isinstance(cell, list) else [cell]:
        if not isinstance(item, dict):
            raise Fault(item, f"each of the {kind} needs a name and its values")
        named = any(_is_name(kind, key, value) for key, value in item.items())
        if named and (kind != "wordings" or len(item) > 1):
            records.append(item)
        elif kind == "tables" and any(columns.column(kind, key) == "rows" for key in item):
            records.append({Text("name", line): Text(stem, line), **item})
        elif isinstance(cell, list) and len(item) > 1 and columns.kind_with(["name", *item]) == kind:
            raise Fault(item, "this one has no name")
        else:
            records += [_named(kind, name, value) for name, value in item.items()]
    return records


def _is_name(kind: str, key: Text, value: Cell) -> bool:
    column = columns.column(kind, key)
    return column == "means" if kind == "wordings" else column == "name" and isinstance(value, Text)


def _named(kind: str, name: Text, value: Cell) -> Fields:
    heading = Text("name", name.line)
    if kind == "wordings" and isinstance(value, list):
        return {Text("means", name.line): name, heading: value}
    if isinstance(value, dict) and not (kind == "tables" and any(map(is_range, value))):
        titles = [key for key in value if columns.column(kind, key) == "name"]
        return {Text("also", name.line) if titles else heading: name, **value}
    return {heading: name, Text(_VALUE_COLUMNS[kind], name.line): value}
