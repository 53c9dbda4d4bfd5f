"""Finds the material in a spreadsheet saved as text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from voicegm.homebrew import columns, drafts, grids
from voicegm.homebrew.cells import Fault, Text, quoted
from voicegm.homebrew.columns import Section
from voicegm.homebrew.grids import Remark, Row, filled
from voicegm.homebrew.random_table import MOST_ROWS
from voicegm.homebrew.ranges import is_range
from voicegm.storage.text_files import MOST_VALUES

MOST_COLUMNS = 100
_DELIMITERS = ",;\t|"
_MOST_ABOVE_HEADER = 20
_FORMULA = re.compile(r'^="(.*)"$')


def has_header(text: str) -> bool:
    return any(_header(text, delimiter)[0] > 1 for delimiter in _DELIMITERS)


def sections(text: str, stem: str, remark: Remark) -> list[Section]:
    text = re.sub(r'\A\s*"?sep=."?', lambda found: "\n" * found[0].count("\n"), text, flags=re.IGNORECASE)
    delimiter = max(_DELIMITERS, key=lambda one: (_header(text, one)[0], text.count(one)))
    lines = list(islice(_lines(text, delimiter), MOST_ROWS + _MOST_ABOVE_HEADER))
    if len(lines) == MOST_ROWS + _MOST_ABOVE_HEADER:
        raise Fault(lines[-1][0], f"there are too many rows. The limit is {MOST_ROWS}")
    score, at = _header(text, delimiter)
    if powers := _powers(lines, stem):
        return [powers]
    first = next((at for at, line in enumerate(lines) if is_range(filled(line)[0]) and filled(line)[1:]), None)
    if first is not None and (score < 2 or first < at):
        above = [line for line in lines[:first] if len(filled(line)) == 1]
        indent = lines[first].index(filled(lines[first])[0])
        header = [Text(heading, lines[first][0].line) for heading in (*[""] * indent, "roll", "result")]
        return [_tables(above, header, lines[first:], stem, delimiter, remark)]
    widest = max(map(len, map(filled, lines)), default=0)
    top_at = next((at for at, line in enumerate(lines[:_MOST_ABOVE_HEADER]) if len(filled(line)) == widest), 0)
    if lines and score < 2 and not (score and widest == 1) and columns.kind_hinted(stem) in (None, "tables"):
        indent = lines[top_at].index(filled(lines[top_at])[0])
        header, *body = [line[indent:] for line in lines[top_at:] if not _is_comment(line)] or [[]]
        if not grids.is_numbered(header, body) and grids.are_lists(header, body):
            if top_at:
                remark(lines[0][0].line, f"I left out {quoted(filled(lines[0])[0])}")
            return [Section("tables", drafts.records(grids.column_tables(header, body), stem))]
    if not score:
        cause = "I found no header row, such as name,level or roll,result"
        raise Fault(lines[0][0] if lines else 1, cause)
    header, body = lines[at], [line for line in lines[at + 1 :] if line != lines[at] and not _is_comment(line)]
    if body and columns.plain(filled(body[-1])[0]) in ("total", "totals", "sum"):
        remark(body.pop()[0].line, "I left out the row of totals")
    if grids.is_numbered(header, body):
        return [_tables(lines[:at], header, body, stem, delimiter, remark)]
    if not (kind := columns.kind_with(header) or columns.kind_hinted(stem)) or kind == "tables":
        known = "level or hit dice, a nutrient, or roll and result"
        raise Fault(
            header[0], f"I can't tell what {quoted(', '.join(header))} describes. It needs a column for {known}"
        )
    return [Section(kind, [grids.record(header, line) for line in body])]


def _powers(lines: list[Row], stem: str) -> Section | None:
    for at, header in enumerate(lines[:_MOST_ABOVE_HEADER]):
        found = {columns.column(kind, heading) for kind in ("spells", "oddities") for heading in header}
        if {"name", "effect"} <= found and not any(columns.column("rows", heading) == "roll" for heading in header):
            body = [line for line in lines[at + 1 :] if line != header and not _is_comment(line)]
            records = [grids.record(header, line) for line in body]
            return Section(kind, records) if (kind := columns.kind_of_power(records, *header, stem)) else None
    return None


def _lines(text: str, delimiter: str) -> Iterator[Row]:
    """Those that are not blank."""
    unpadded = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(unpadded), delimiter=delimiter, skipinitialspace=True, strict=True)
    line, values = 1, 0
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            if len(cells) > MOST_COLUMNS:
                raise Fault(line, f"there are too many columns. The limit is {MOST_COLUMNS}")
            if (values := values + len(cells)) > MOST_VALUES:
                raise Fault(line, f"there are too many cells. The limit is {MOST_VALUES}")
            if cells and any(row := [Text(_FORMULA.sub(r"\1", cell), line) for cell in cells]):
                yield row
            line = reader.line_num + 1
    except csv.Error as error:
        cause = "a cell is too long" if "limit" in str(error) else "a quotation mark is not closed, or is out of place"
        raise Fault(line, cause) from error


def _header(text: str, delimiter: str) -> tuple[int, int]:
    """How many columns we know in the likeliest header, and which line of `_lines` it is."""
    best = (0, 0)
    try:
        for at, line in enumerate(islice(_lines(text, delimiter), _MOST_ABOVE_HEADER)):
            cells = [cell for cell in line if len(cell) < 60]
            score = max(sum(columns.column(kind, cell) is not None for cell in cells) for kind in columns.COLUMNS)
            numbered = len(filled(line)) > 1 and columns.column("rows", filled(line)[0][:60]) == "roll"
            if score + numbered > best[0]:
                best = score + numbered, at
            if (
                numbered
                or (score > 1 and columns.kind_with(cells) not in (None, "tables"))
                or is_range(filled(line)[0])
            ):
                break
    except Fault:
        pass  # It is told if this turns out to be the delimiter.
    return best


def _is_comment(line: Row) -> bool:
    return line[0].startswith("# ") or (line[0].startswith("#") and len(line) == 1)


def _tables(above: list[Row], header: Row, body: list[Row], stem: str, delimiter: str, remark: Remark) -> Section:
    found = grids.numbered_tables(header, body, remark, f"{delimiter} ")
    for draft in found:
        draft.also = [] if draft.title else [filled(line)[0] for line in above[:1]]
        draft.die = draft.die or next((die for title in draft.also if (die := columns.dice_in(title))), "")
    return Section("tables", drafts.records(found, stem))
