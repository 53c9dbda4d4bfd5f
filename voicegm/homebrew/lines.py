"""A page as plain lines and grids, whether it was text, Markdown or HTML."""

import re
from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple

from voicegm.homebrew.cells import Fault, Text
from voicegm.homebrew.random_table import MOST_ROWS

INDENT = 4
_DECORATION = re.compile(r"\*\*|__|^(?:[*•>|#\[( ]|-(?![0-9]))+|[|]$")
_ENTRY = r"[0-9]{1,3}(?:[-–][0-9]{1,3})?[.):]?[ \t]+[^\s]"
_GUTTER = re.compile(rf"(?<=[^\s0-9.):])[.)]?(\t+| {{2,}})(?={_ENTRY})|(?<=[^\W\d] [0-9])(\t+)(?={_ENTRY})")


class Line(NamedTuple):
    text: Text
    indent: int = 0
    heading: bool = False
    bullet: bool = False


class Grid(NamedTuple):
    rows: list[list[Text]]


def plain_lines(text: str) -> list[Line]:
    lines = []
    for number, raw in _in_one_column(list(enumerate(text.split("\n"), 1))):
        if re.search(r"[^\W_]", raw):
            spaced = raw.expandtabs(INDENT)
            said = Text(_DECORATION.sub("", Text(raw, number)), number)
            lines.append(Line(said, len(spaced) - len(spaced.lstrip()), heading=raw.startswith("# ")))
        if len(lines) > 2 * MOST_ROWS:
            raise Fault(number, f"there are too many rows. The limit is {MOST_ROWS}")
    return lines


def _in_one_column(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A list that was printed in columns, as its numbers run."""
    single: list[tuple[int, str]] = []
    filled = [line for line in lines if line[1].strip()]
    for numbered, group in groupby(filled, lambda line: bool(re.match(_ENTRY, line[1].lstrip()))):
        block = list(group)
        rows = [[(number, piece) for piece in _pieces(raw)] for number, raw in block] if numbered else []
        down = [cell for column in zip_longest(*rows) for cell in column if cell]
        across = [cell for row in rows for cell in row]
        single += next((cells for cells in (down, across) if len(cells) > len(block) and _counts_up(cells)), block)
    return single


def _pieces(raw: str) -> list[str]:
    cuts = [0, *(found.end() for found in _GUTTER.finditer(raw)), len(raw)]
    return [raw[start:end].strip() for start, end in pairwise(cuts)]


def _counts_up(cells: list[tuple[int, str]]) -> bool:
    spans = [[int(end) or 100 for end in re.findall("[0-9]+", piece.split()[0])] for _, piece in cells]
    return all(after[0] == before[-1] + 1 for before, after in pairwise(spans))
