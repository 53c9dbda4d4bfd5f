"""Takes HTML apart into its grids, and the rest as plain lines."""

import re
from html.parser import HTMLParser

from voicegm.homebrew import markup
from voicegm.homebrew.cells import Text
from voicegm.homebrew.lines import INDENT, Grid, Line

_CELLS = ("td", "th")
_UNSEEN = ("script", "style", "title")
_BLOCKS = frozenset({
    *_CELLS, *_UNSEEN, "table", "caption", "tr", "ol", "ul", "li", "p", "br", "div", "summary",
    "h1", "h2", "h3", "h4", "h5", "h6",
})  # fmt: skip


class HtmlBlocks(HTMLParser):
    def read(self, source: str, first_line: int) -> list[Line | Grid]:
        self._first_line, self._within = first_line, ""
        self._blocks: list[Line | Grid] = []
        self._said: list[str] = []
        self._rows: list[list[Text]] = []
        self._counts: list[int | None] = []
        self.feed(source)
        self.close()
        self.handle_endtag("table")
        return self._blocks

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._ends_a_block(tag):
            self._within = tag
            if tag in ("ol", "ul"):
                self._counts.append(0 if tag == "ol" else None)
            elif tag == "tr" or (tag in _CELLS and not self._rows):
                self._rows.append([])

    def handle_endtag(self, tag: str) -> None:
        if not self._ends_a_block(tag):
            return
        if tag in ("ol", "ul"):
            del self._counts[-1:]
        elif tag == "table" and self._rows:
            self._blocks.append(Grid(self._rows))
            self._rows = []

    def handle_data(self, data: str) -> None:
        self._said.append("" if self._within in _UNSEEN else data)

    def _ends_a_block(self, tag: str) -> bool:
        """If so, what was gathered is put away. Paragraphs within a cell or an item are part of it."""
        inner = tag in ("p", "br", "div") if self._within == "li" else tag not in (*_CELLS, "tr", "table")
        if tag not in _BLOCKS or (self._within in (*_CELLS, "li") and inner):
            self._said.append(" " * (tag in _BLOCKS))
            return False
        said = Text(
            markup.without_markup(" ".join("".join(self._said).split())), self._first_line + self.getpos()[0] - 1
        )
        if self._within in _CELLS and self._rows:
            self._rows[-1].append(said)
        elif said and self._within == "li" and self._counts:
            count = self._counts[-1] = None if self._counts[-1] is None else self._counts[-1] + 1
            numbered = Text(f"{count}. {said}", said.line) if count else said
            self._blocks.append(Line(numbered, INDENT * (len(self._counts) - 1), bullet=not count))
        elif said:
            self._blocks.append(Line(said, heading=bool(re.fullmatch("h[1-6]|caption|summary", self._within))))
        self._said, self._within = [], ""
        return True
