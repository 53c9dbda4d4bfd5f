"""Finds the material in rows and columns, from a spreadsheet or from a page."""

import re
from collections.abc import Callable
from itertools import pairwise

from voicegm.english import listed
from voicegm.homebrew import columns
from voicegm.homebrew.cells import Cell, Fault, Fields, Text, is_blank, quoted
from voicegm.homebrew.drafts import Draft, DraftRow
from voicegm.homebrew.ranges import is_range

Row = list[Text]
Remark = Callable[[int, str], None]
_AMOUNT = re.compile(r"\[?[0-9d][-+*x0-9d,. ]*\]?")
_PLAIN_SUBJECTS = ("name", "names", "description", "details")


def filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def record(header: Row, row: Row) -> Fields:
    if len(row) > len(header):
        raise Fault(row[0], "this row has more cells than the header. A cell with a comma in it needs quotes")
    fields: Fields = {}
    for at, (heading, cell) in enumerate(zip(header, row, strict=False), 1):
        if heading in fields:
            raise Fault(heading, f"the column {quoted(heading)} is there twice")
        if heading or cell:
            fields[Text(heading or f"column {at}", cell.line)] = cell
    return fields


def is_numbered(header: Row, body: list[Row]) -> bool:
    """Whether it is a random table with its rolls, or its weights, in a column."""
    kind = columns.kind_with(header)
    rolls_dice = kind == "rolls" and body and not any(map(is_range, body[0]))
    return kind in (None, "tables", "rolls") and not rolls_dice and any(columns.column("rows", one) for one in header)


def numbered_tables(header: Row, body: list[Row], remark: Remark, joint: str = "") -> list[Draft]:
    """`joint` mends a last cell that its file's delimiter has split."""
    if columns.plain(header[0]) == "name" and len(header) > 2:
        header = [Text("table", header[0].line), *header[1:]]
    starts = [at for at, heading in enumerate(header) if columns.column("rows", heading) == "roll"]
    if len(starts) < 2 or any(after - before < 2 for before, after in pairwise(starts)):
        return _tables(header, body, remark, joint)
    drafts: list[Draft] = []
    for start, end in pairwise([*starts, len(header)]):
        (part, *_) = _tables(header[start:end], [row[start:end] for row in body if any(row[start:end])], remark, "")
        before = drafts[-1] if drafts else None
        # One table in two halves has the same heading on each, and goes on counting.
        if before and before.subject == part.subject and part.rows[:1] and _roll(part.rows[0]) != _roll(before.rows[0]):
            before.rows = [*before.rows, *part.rows]
        else:
            drafts.append(part)
    return drafts


def column_tables(header: Row, body: list[Row]) -> list[Draft]:
    """With no numbers, each column is a list of its own."""
    drafts = []
    for at, heading in enumerate(header):
        if cells := [row[at] for row in body if at < len(row) and not is_blank(row[at])]:
            rows = [DraftRow(Text(str(count), cell.line), cell) for count, cell in enumerate(cells, 1)]
            drafts.append(Draft(heading.line, rows, heading or None))
    return drafts


def are_lists(header: Row, body: list[Row]) -> bool:
    """Rather than facts about one thing on each row, as in a price list."""
    if any(len(row) > len(header) for row in body) or len(body) < 2 or not all(header):
        return False
    if len(header) > 1 and columns.plain(header[0]) in ("name", "item", "monster", "creature", "ingredient"):
        return False
    lists = ([row[at] for row in body if at < len(row) and row[at]] for at in range(len(header)))
    return not any(cells and all(re.match(r"\W?[0-9]", cell) for cell in cells) for cells in lists)


def _roll(row: DraftRow | Cell) -> Cell | None:
    return next(iter(row.values())) if isinstance(row, dict) else None


def _tables(header: Row, body: list[Row], remark: Remark, joint: str) -> list[Draft]:
    """Each row's other columns are read out together, so that none is lost."""
    known = [columns.column("rows", heading) for heading in header]
    texts = [heading for heading, meaning in zip(header, known, strict=True) if heading and meaning in (None, "result")]
    if len(texts) > 1:
        remark(header[0].line, f"I will read out {listed(map(quoted, texts))} together")
    headed = len(texts) > 1 and "result" not in known
    tables: dict[str, list[Cell]] = {}
    name = ""
    for line in body:
        if joint and len(line) > len(header) and known[-1] in (None, "result"):
            line = [*line[: len(header) - 1], Text(joint.join(line[len(header) - 1 :]), line[0].line)]
        row: Fields = {}
        results = []
        for heading, cell in record(header, line).items():
            meaning = columns.column("rows", heading)
            if meaning == "table":
                name = str(cell) or name
            elif meaning not in (None, "result"):
                row[heading] = cell
            elif len(texts) < 2 or str(cell).strip("-—"):
                results.append(_with_heading(heading, str(cell)) if headed and heading in texts else str(cell))
        said = "; ".join(filter(None, results))
        row[Text("result", line[0].line)] = Text(said or "Nothing" * any(line[1:]) * (len(texts) > 1), line[0].line)
        tables.setdefault(name, []).append(row)
    die = next((die for heading in header if (die := columns.dice_in(heading))), "")
    plain = len(texts) != 1 or columns.column("rows", texts[0]) or columns.plain(texts[0]) in _PLAIN_SUBJECTS
    top = header[0].line
    return [
        Draft(top, rows, Text(name, top) if name else None, die, "" if plain or name else texts[0])
        for name, rows in (tables or {"": []}).items()
    ]


def _with_heading(heading: str, cell: str) -> str:
    if columns.plain(heading) in _PLAIN_SUBJECTS:
        return cell
    return f"{cell} {heading.lower()}" if _AMOUNT.fullmatch(cell) else f"{heading}: {cell}"
