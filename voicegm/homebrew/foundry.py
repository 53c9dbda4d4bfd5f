"""Roll tables and monsters as Foundry exports them."""

import re

from voicegm.homebrew.cells import Cell, Fields, Text, line_of


def is_table(cell: Cell) -> bool:
    results = _get(cell, "results")
    if not (isinstance(results, list) and results and isinstance(cell, dict) and _get(cell, "name")):
        return False
    return bool(_get(cell, "formula") or _get(cell, "_id") or _get(results[0], "drawn") or _get(results[0], "type"))


def table(cell: Cell) -> Fields:
    """With only the keys that are about the table, and not about Foundry."""
    line, results = line_of(cell), _get(cell, "results")
    texts: dict[tuple[str, ...], Fields] = {}
    for at, result in enumerate(results if isinstance(results, list) else ()):
        numbers, said = _get(result, "range"), _text(result)
        key = tuple(map(str, numbers)) if numbers else (str(at),)
        if earlier := texts.get(key):  # Results with one range are all drawn.
            said = Text(f"{earlier[Text('result', line)]}; {said}", said.line)
        size = {Text("range", said.line): numbers} if numbers else {Text("weight", said.line): _get(result, "weight")}
        texts[key] = {**size, Text("result", said.line): said}
    cells: dict[str, Cell] = {"name": _get(cell, "name"), "dice": _get(cell, "formula"), "rows": [*texts.values()]}
    return {Text(heading, line): value for heading, value in cells.items()}


def is_actor(cell: Cell) -> bool:
    return bool(_get(cell, "name") and _get(_attributes(cell), "hp"))


def actor(cell: Cell) -> Fields:
    """Foundry works out attacks, and most armor, from the actor's gear, so the file has no number for them."""
    hp, armor = _get(_attributes(cell), "hp"), _get(_attributes(cell), "ac")
    is_stated = _get(armor, "calc") in ("", "flat", "natural")
    cells = {
        "name": _get(cell, "name"),
        "hp": _get(hp, "max") or _get(hp, "value"),
        "hit dice": _get(hp, "formula"),
        "armor": (_get(armor, "flat") or _get(armor, "value")) if is_stated else None,
    }
    return {Text(heading, line_of(cell)): value for heading, value in cells.items() if value}


def _attributes(cell: Cell) -> Cell:
    return _get(_get(cell, "system") or _get(cell, "data"), "attributes")


def _text(result: Cell) -> Text:
    parts = [part for key in ("text", "name", "description") if isinstance(part := _get(result, key), Text) and part]
    kind = f"{_get(result, 'documentCollection')} {_get(result, 'collection')} {_get(result, 'documentUuid')}"
    if parts and re.search("RollTable|tables", kind):
        return Text(f"[{parts[0]}]", parts[0].line)
    return Text(": ".join(dict.fromkeys(parts)), line_of(result))


def _get(cell: Cell, key: str) -> Cell:
    nothing = Text("", line_of(cell))
    return (
        next((value for name, value in cell.items() if name.lower() == key.lower()), nothing)
        if isinstance(cell, dict)
        else nothing
    )
