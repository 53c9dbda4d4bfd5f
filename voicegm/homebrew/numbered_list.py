"""Finds the tables in lines that were pasted from a blog: a title, then numbers or bullets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from voicegm.homebrew import columns
from voicegm.homebrew.cells import Fault, Text
from voicegm.homebrew.drafts import Draft, DraftRow
from voicegm.homebrew.lines import Line
from voicegm.homebrew.ranges import OPEN_END
from voicegm.rules.core.commands.random_tables import MOST_DEPTH

_NUMBER = r"[0-9]{1,5}"
_END = r"(?:[.):\]|=,;]{1,3}(?![0-9])|\.(?=[0-9]+d[0-9])| ?[-—]+ |—| \||(?= )|$)"
_TIGHT = re.compile(rf"({_NUMBER}(?:(?:[-—]|--|\.\.){_NUMBER})?)({_END})(.*)")
_LOOSE = re.compile(rf"({_NUMBER} ?(?:[-—]|to|or|,) ?{_NUMBER})({_END})(.*)")
_OPEN = re.compile(rf"({OPEN_END}|[-+]{_NUMBER}(?: to [-+]?{_NUMBER})?)({_END})(.*)", re.IGNORECASE)
_DASHED = re.compile(rf"{_NUMBER} [-—] \D")
_LETTERED = re.compile(r"[a-z][.)] (.+)")
_GOES_ON = re.compile(r"(?:[,;:-]|\b(?:a|an|the|of|and|or|to|in|on|at|by|for|with|from|is|are|that|who))$")
_FULL_LINE = 60
_LOOK_AHEAD = 4


@dataclass
class _Entry:
    numbers: Text
    pieces: list[Text]
    indent: int
    bare: bool = False
    """With no stop or bracket after its number, it may be a wrapped line."""
    inner: list[Line] = field(default_factory=list)

    @property
    def ends(self) -> list[int]:
        return [int(end) for end in re.findall(r"^-[0-9]+|[0-9]+", self.numbers)]


@dataclass
class _Table:
    above: list[Line]
    rows: list[_Entry] = field(default_factory=list)


def tables(lines: Sequence[Line]) -> tuple[list[Draft], list[Line]]:
    """Also gives the lines that are in no table."""
    found: list[_Table] = []
    loose: list[Line] = []
    for line, entry in zip(lines, _entries(lines), strict=True):
        last = found[-1].rows[-1] if found else None
        if last and not loose and _is_inner(line, entry, last):
            last.inner.append(line)
        elif entry is None:
            loose.append(line)
        else:
            if not last or (loose and _starts_anew(entry, found[-1], loose)):
                found.append(_Table(_after_wrapped(found, loose, keep=1)))
            else:
                last.pieces += [one.text for one in loose]
            found[-1].rows.append(entry)
            loose = []
    left = _after_wrapped(found, loose, keep=0)
    drafts = [_draft(table, left) for table in found]
    return drafts, sorted(left, key=lambda line: line.text.line)


def title_among(above: Sequence[Line], left: list[Line]) -> tuple[Text | None, str]:
    """The title and the die in the lines above a table. The other lines go to `left`."""
    at = max((at for at, line in enumerate(above) if line.heading), default=0)
    titles = [line.text for line in above[at : at + 1]]
    titles = [title for title in titles if not all(columns.column("rows", word) for word in title.split())]
    below = [
        line.text for line in above[at + 1 :] if _is_header(line.text) or re.match("(?i)roll .{0,3}d[0-9]", line.text)
    ]
    left += [line for line in above if line is not above[at] and line.text not in below and not line.heading]
    headers = [line.text for line in above[at : at + 1]] + below
    die = next(filter(None, map(columns.dice_in, reversed(headers))), "")
    return next(iter(titles), None), die


def _entries(lines: Sequence[Line]) -> list[_Entry | None]:
    dashed = any(_DASHED.match(line.text) for line in lines)
    entries = [None if line.heading or line.bullet else _entry(line, dashed) for line in lines]
    if len(entries) > 1 and entries[0] and _is_title(lines[0].text, next(filter(None, entries[1:]), None)):
        entries[0] = None
    worded = [bool(entry.pieces[0]) for entry in entries if entry]
    if worded.count(False) >= max(2, worded.count(True)):  # A web page's table pastes as a line to each cell.
        return [None if entry and entry.pieces[0] else entry for entry in entries]
    _drop_wrapped(entries, lines)
    _number_bullets(entries, lines)
    return entries


def _entry(line: Line, dashed: bool) -> _Entry | None:
    """Where a dash sets off every entry, "1 - 2 goblins" is the first entry and not a range."""
    said = line.text
    found = _LOOSE.fullmatch(said)
    if not found or (dashed and not re.match(" ?[-—.:)]", said[found.end(1) :])) or re.match(r"\d+, ", said):
        found = _OPEN.fullmatch(said) or _TIGHT.fullmatch(said)
    if not found:
        return None
    return _Entry(Text(found[1], said.line), [Text(found[3].strip(" |"), said.line)], line.indent, not found[2])


def _drop_wrapped(entries: list[_Entry | None], lines: Sequence[Line]) -> None:
    """A bare number starts no entry where the count goes on without it, as in "50 gold" or "12 comments"."""
    places = [(at, entry) for at, entry in enumerate(entries) if entry]
    last: _Entry | None = None
    for place, (at, entry) in enumerate(places):
        if last and entry.bare and entry.numbers.isdigit() and entry.ends[0]:
            due = last.ends[-1] + 1
            rivals = [other for _, other in places[place + 1 : place + _LOOK_AHEAD] if other.ends[0] == due]
            if entry.ends[0] == due:
                stray = not last.bare and any(not other.bare for other in rivals)
            else:
                trailing = place == len(places) - 1 and (entries[at - 1] is None or lines[at].text.endswith(":"))
                stray = entry.ends[0] > 2 and (not last.bare or trailing)
                stray = stray or bool(rivals and rivals[0] is places[place + 1][1] and entry.ends[0] != 1)
            if stray:
                entries[at] = None
                continue
        last = entry


def _number_bullets(entries: list[_Entry | None], lines: Sequence[Line]) -> None:
    """One bullet alone is no table, and those under a number belong to it."""
    run: list[int] = []
    within: int | None = None
    for at, line in enumerate([*lines, Line(Text("", 0), heading=True)]):
        if line.bullet and (within is None or line.indent <= within):
            run.append(at)
            within = line.indent
        elif line.heading or line.indent <= (within or 0):
            for count, place in enumerate(run if len(run) > 1 else (), 1):
                entries[place] = _Entry(
                    Text(str(count), lines[place].text.line), [lines[place].text], lines[place].indent
                )
            run, within = [], line.indent if at < len(lines) and entries[at] else None


def _is_inner(line: Line, entry: _Entry | None, last: _Entry) -> bool:
    if line.indent <= last.indent:
        return False
    opens = last.pieces[-1].endswith(":")
    return bool(last.inner or (entry and entry.ends[0] == 1) or _LETTERED.match(line.text) or (line.bullet and opens))


def _starts_anew(entry: _Entry, table: _Table, loose: list[Line]) -> bool:
    low = entry.ends[0]
    restarts = low <= table.rows[0].ends[0] and (low != 0 or entry.numbers != "00")
    return (restarts and (low != 0 or table.rows[0].ends[0] == 0)) or (
        low <= table.rows[-1].ends[-1] and low != 0 and any(line.heading for line in loose)
    )


def _is_title(line: Text, first: _Entry | None) -> bool:
    """As in "20 things in a pocket"."""
    found = re.match(r"([0-9]+) (?!or |and )[^\W\d]", line)
    return bool(first and found and first.ends[0] < int(found[1]) > 2)


def _is_header(line: Text) -> bool:
    return columns.column("rows", line.split()[0]) == "roll" if line else True


def _after_wrapped(found: list[_Table], loose: list[Line], keep: int) -> list[Line]:
    """Lines directly under the last entry may be the rest of it. Gives the others, and at least `keep`."""
    taken = 0
    while found and len(loose) - taken > keep and _continues(found[-1], loose[taken]):
        found[-1].rows[-1].pieces.append(loose[taken].text)
        taken += 1
    return loose[taken:]


def _continues(table: _Table, line: Line) -> bool:
    last = table.rows[-1]
    before = last.pieces[-1]
    if line.heading or not any(last.pieces):
        return not line.heading
    if line.indent > last.indent:
        return True
    unfinished = before[-1:] not in ".!?"
    as_the_others = any(len(row.pieces) > len(last.pieces) for row in table.rows)
    wrapped = line.text[:1].islower() or _GOES_ON.search(before) or (unfinished and len(before) >= _FULL_LINE)
    every_other = len(table.rows) > 1 and all(len(row.pieces) > len(last.pieces) for row in table.rows[:-1])
    return line.text.line == before.line + 1 and bool(wrapped or every_other or (as_the_others and unfinished))


def _draft(table: _Table, left: list[Line]) -> Draft:
    title, die = title_among(table.above, left)
    rows = [_row(entry) for entry in table.rows]
    return Draft((title or table.rows[0].numbers).line, rows, title, die)


def _row(entry: _Entry) -> DraftRow:
    lettered = [
        line._replace(text=Text(found[1], line.text.line), bullet=True)
        if (found := _LETTERED.match(line.text))
        else line
        for line in entry.inner
    ]
    if len({line.indent for line in lettered}) > MOST_DEPTH:
        raise Fault(entry.numbers, f"the lists are nested too deep. The limit is {MOST_DEPTH}")
    inner, left = tables(lettered) if lettered else ([], [])
    pieces = [*entry.pieces, *(line.text for line in left)]
    return DraftRow(entry.numbers, Text(" ".join(pieces), entry.numbers.line), inner)
