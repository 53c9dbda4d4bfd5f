"""Tables as they are found on a page, and the names that tell them apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from voicegm.homebrew.cells import Cell, Fields, Text
from voicegm.homebrew.random_table import LONGEST_TITLE, table_names

_ROOM_FOR_A_NUMBER = 12


class DraftRow(NamedTuple):
    numbers: Text
    text: Text
    inner: Sequence["Draft"] = ()
    """Lists of its own, which are rolled with it."""


@dataclass
class Draft:
    line: int
    rows: Sequence[DraftRow | Cell]
    title: Text | None = None
    die: str = ""
    subject: str = ""
    """What its one column of results is headed."""
    also: list[str] = field(default_factory=list)


def records(drafts: Sequence[Draft], stem: str) -> list[Fields]:
    """Tables under one title are told apart by their subjects, or else by a number."""
    alone = len(drafts) == 1
    titles = [draft.title if draft.title and len(draft.title) <= LONGEST_TITLE else None for draft in drafts]
    titles = [title if title and table_names(title) else None for title in titles]
    said = [title or (not alone and draft.subject) or stem for title, draft in zip(titles, drafts, strict=True)]
    keys = [next(iter(table_names(one)), one) for one in said]
    shared, subjects, seen = Counter(keys), Counter(draft.subject.lower() for draft in drafts), Counter[str]()
    found: list[Fields] = []
    for draft, name, key in zip(drafts, said, keys, strict=True):
        seen[key] += 1
        told_by_subject = bool(draft.subject) and subjects[draft.subject.lower()] == 1
        also = [*draft.also, *[draft.subject] * told_by_subject, *[stem] * alone]
        if shared[key] > 1:
            short = key[: LONGEST_TITLE - _ROOM_FOR_A_NUMBER]
            name, numbered = f"{short} {draft.subject}"[:LONGEST_TITLE], f"{short} {seen[key]}"
            name, also = name if told_by_subject else numbered, [*also, numbered]
        found += _record(draft, name, also)
    return found


def _record(draft: Draft, name: str, also: list[str]) -> Iterator[Fields]:
    rows: list[Cell] = []
    within: list[Fields] = []
    for row in draft.rows:
        if not isinstance(row, DraftRow):
            rows.append(row)
            continue
        said = str(row.text)
        for count, inner in enumerate(row.inner, 1):
            own = f"{table_names(name)[0][: LONGEST_TITLE - 2 * _ROOM_FOR_A_NUMBER]} entry {len(rows) + 1}"
            own += f" list {count}" * (count > 1)
            within += _record(inner, own, [])
            said += f" [{own}]"
        rows.append({row.numbers: Text(said, row.text.line)})
    others: list[Cell] = [Text(other, draft.line) for other in also if len(other) <= LONGEST_TITLE]
    cells: dict[str, Cell] = {"name": Text(name, draft.line), "dice": Text(draft.die, draft.line), "rows": rows}
    yield {Text(heading, draft.line): cell for heading, cell in (cells | {"also": others}).items()}
    yield from within
