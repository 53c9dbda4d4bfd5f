"""Finds the tables and monsters on a page of text, Markdown or HTML."""

from collections.abc import Sequence
from itertools import groupby

from voicegm.homebrew import columns, drafts, grids, numbered_list, stat_lines
from voicegm.homebrew.cells import Fault, Fields, Text, quoted
from voicegm.homebrew.columns import Section
from voicegm.homebrew.drafts import Draft
from voicegm.homebrew.grids import Remark
from voicegm.homebrew.lines import Grid, Line
from voicegm.homebrew.random_table import LONGEST_TITLE
from voicegm.homebrew.ranges import is_range


def sections(
    blocks: Sequence[Line | Grid], stem: str, remark: Remark, title: Text | None = None, needed: bool = True
) -> tuple[list[Section], list[Text]]:
    """Also gives the lines that are in no table. `stem` names a table that has no title."""
    page = _Page(remark, title)
    for _, run in groupby((one for one in blocks if isinstance(one, Grid) or one.text), type):
        same = list(run)
        page.read_lines([one for one in same if isinstance(one, Line)])
        for grid in (one for one in same if isinstance(one, Grid)):
            page.read_grid(grid)
    left = [line.text for line in (*page.left, *page.above) if not line.heading]
    if needed and not (page.tables or page.others or page.monsters):
        raise Fault(left[0] if left else 1, 'I found no numbered lines, such as "1. Rain" or "2-3 Fog"')
    return [
        Section("tables", drafts.records(page.tables, stem)),
        Section("monsters", page.monsters),
        *page.others,
    ], left


class _Page:
    def __init__(self, remark: Remark, title: Text | None) -> None:
        self.remark = remark
        self.tables: list[Draft] = []
        self.others: list[Section] = []
        self.monsters: list[Fields] = []
        self.left: list[Line] = []
        self.above: list[Line] = []
        """The lines since the last table, among which is the next one's title."""
        self.title = title

    def read_lines(self, lines: list[Line]) -> None:
        if not lines:
            return
        found, left = numbered_list.tables(stat_lines.take_monsters(lines, self.monsters))
        last = max((draft.line for draft in found), default=0)
        self.left += [line for line in left if line.text.line < last]
        self.above = [line for line in left if line.text.line >= last]
        for draft in found:
            self.title = draft.title = draft.title or self.title
        self.tables += found

    def read_grid(self, grid: Grid) -> None:
        rows = [row for row in grid.rows if any(row)]
        if len(rows) > 2 and len(grids.filled(rows[0])) == 1 < len(grids.filled(rows[1])) and not is_range(rows[1][0]):
            self.above.append(Line(grids.filled(rows.pop(0))[0], heading=True))
        short = [line for line in self.above if line.heading or _may_be_a_title(line.text)]
        titled = any(line.heading for line in short) or len(short) == len(self.above)
        title, die = numbered_list.title_among(self.above, self.left) if titled else (None, "")
        self.left += [] if titled else self.above
        self.title, self.above = title or self.title, []
        if rows:
            self._read_rows(rows, die)

    def _read_rows(self, rows: list[grids.Row], die: str) -> None:
        header, *body = rows
        line = header[0].line
        if is_range(header[0]) and len(header) > 1 and not columns.column("rows", header[0]):
            header, body = [Text("", line)] * len(header), rows
        kind = columns.kind_with(header)
        counts = body and len(header) > 1 and all(row and is_range(row[0]) for row in body)
        if counts and kind is None and not columns.column("rows", header[0]) and (not header[0] or die):
            header = [Text("roll", line), *header[1:]]
        named = kind and any(columns.column(kind, heading) in ("name", "say") for heading in header)
        if kind and named and kind != "tables" and not grids.is_numbered(header, body):
            self.others.append(Section(kind, [grids.record(header, row) for row in body]))
        if _has_rolls(header, body):
            for draft in grids.numbered_tables(header, body, self.remark):
                draft.title, draft.die = draft.title or self.title, draft.die or die
                self.tables.append(draft)
        elif not named and grids.are_lists(header, body):
            found = grids.column_tables(header, body)
            if len(found) == 1 and self.title:
                found[0].subject, found[0].title = found[0].title or "", self.title
            self.tables += found
        elif not named or kind == "tables":
            self.remark(line, f"I left out the table of {quoted(', '.join(header))}, as it has no rolls or stats")


def _has_rolls(header: grids.Row, body: list[grids.Row]) -> bool:
    return any(
        columns.column("rows", heading) in ("roll", "low", *["weight"] * (at == 0))
        and any(is_range(cell) for row in body[:2] for cell in row[at : at + 1])
        for at, heading in enumerate(header[:2])
    )


def _may_be_a_title(line: Text) -> bool:
    return len(line) <= LONGEST_TITLE and not line.endswith((".", "!", "?"))
