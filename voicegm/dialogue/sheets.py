"""A record's `state` as labelled rows, for reading by eye."""

from collections.abc import Iterator, Mapping
from typing import Any

_SHORT_FORMS = {"hp": "HP", "mp": "MP", "tn": "TN", "xp": "XP"}


def sheet_rows(sheet: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    counts = sheet.get("counts", {})
    items = [f"{item} ({counts[item]})" if item in counts else item for item in sheet.get("inventory", ())]
    return rows({**sheet, "inventory": items, "counts": None})


def rows(fields: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in fields.items():
        is_maximum = name.startswith("max_") and name.removeprefix("max_") in fields
        if not is_maximum and (said := _inline(value)):
            yield heading(name), f"{said} of {fields[f'max_{name}']}" if f"max_{name}" in fields else said


def heading(name: str) -> str:
    label = " ".join(_SHORT_FORMS.get(word, word) for word in name.split("_"))
    return label[:1].upper() + label[1:]


def _inline(value: Any, nested: bool = False) -> str:
    """Empty for what a sheet would leave blank."""
    if isinstance(value, dict):
        inner = "; ".join(f"{key}: {said}" for key, item in value.items() if (said := _inline(item, nested=True)))
        return f"({inner})" if inner and nested else inner
    if isinstance(value, list):
        return ", ".join(filter(None, (_inline(item, nested=True) for item in value)))
    return "" if value is None or value is False else "yes" if value is True else str(value)
