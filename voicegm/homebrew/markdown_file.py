"""Takes Markdown or HTML apart into its grids, and the rest as plain lines."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from voicegm.homebrew import markup
from voicegm.homebrew.cells import Fault, Text
from voicegm.homebrew.html_blocks import HtmlBlocks
from voicegm.homebrew.lines import INDENT, Grid, Line
from voicegm.storage.text_files import MOST_VALUES

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+) *\n(?=\s*[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.) *$", re.DOTALL | re.MULTILINE)
_TITLE = re.compile(r"""^(?:title|name) ?[:=] *["']?(.+?)["']? *$""", re.MULTILINE | re.IGNORECASE)
_WRAPPER = re.compile(
    r"(?im)^ *(?:(?:</?(?:div|details|center|section|figure|span)\b[^<>]*> *)+|\{[%:].*\}|:::.*|\{\{[\w,]*|\}\}) *$"
)
_HTML_TABLE = re.compile(r"<table\b(?:(?!<table\b).)*?</table>", re.DOTALL | re.IGNORECASE)
"""Markdown would end it at a blank line, and take the indented rest for code."""
_WIKI_BAR = re.compile(r"(\[\[[^\[\]|\n]*?)\\?\|(?=[^\[\]\n]*\]\])")
_NUMBERED = re.compile(r"[*_]*[0-9]+(?: ?[-–] ?[0-9]+)?[*_]*(?:[.):]| [-–—] )")
_STAT_BLOCK = re.compile(r"(?ms)^(?:```|~~~) *statblock *$(.*?)^(?:```|~~~) *$")
"""As Obsidian's Fantasy Statblocks keeps a monster, in YAML."""


class Page(NamedTuple):
    title: Text | None
    """From the front matter."""
    blocks: list[Line | Grid]


def looks_marked_up(text: str) -> bool:
    """For text whose file name does not say. Bullets count only where there are no numbers to go by."""
    if re.search(r"(?im)^[ >]*\|? ?:?-+:? ?\|[-:| ]*$|<table\b|<ol\b", text) or _FRONT_MATTER.match(text):
        return True
    return bool(re.search(r"(?m)^ *[-*•] +\S", text)) and not re.search(r"(?m)^[^\w\n]*[0-9]+(?![0-9d])", text)


def stat_blocks(text: str) -> tuple[list[str], str]:
    """The YAML of each, and the text without them. All keep their line numbers."""
    blocks = ["\n" * text.count("\n", 0, found.start()) + found[1] for found in _STAT_BLOCK.finditer(text)]
    return blocks, _STAT_BLOCK.sub(lambda found: "\n" * found[0].count("\n"), text)


def page(text: str, is_html: bool) -> Page:
    if is_html or re.match(r"\s*<(?:!doctype|html)", text, re.IGNORECASE):
        return Page(None, HtmlBlocks().read(text, 1))
    title = None
    if front := _FRONT_MATTER.match(text):
        title = Text(found[1], 1) if (found := _TITLE.search(front[2])) else None
        text = "\n" * front[0].count("\n") + text[front.end() :]
    # A wrapper with no blank line after it would make HTML of the Markdown inside.
    text = _WIKI_BAR.sub(r"\1\\|", _WRAPPER.sub("", re.sub(r"(?m)^( *)• ", r"\1- ", text)))
    text = _HTML_TABLE.sub(lambda table: re.sub(r"(?m)^ *$|^ +", "<i></i>", table[0]), text)
    text = re.sub(r"(?im)^ *(?:<details[^<>]*> *)?<summary>(.*)</summary> *$", r"###### \1", text)
    return Page(title, list(_blocks(markup.parser(blocks_only=True).parse(text))))


def _blocks(tokens: Sequence["Token"]) -> Iterator[Line | Grid]:
    rows: list[list[Text]] = []
    counts: list[int] = []
    bulleted: list[bool] = []
    line, marker, cells = 1, "", 0
    for at, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        match token.type:
            case "ordered_list_open" | "bullet_list_open":
                counts.append(0)
                bulleted.append(token.type == "bullet_list_open")
            case "ordered_list_close" | "bullet_list_close":
                del counts[-1], bulleted[-1]
            case "list_item_open":
                # As Markdown shows it, a list whose every item is "1." counts up.
                given = int(token.info or 0)
                counts[-1] = counts[-1] + 1 if bulleted[-1] or given == 1 else given
                marker = "-" if bulleted[-1] else f"{token.info if given != 1 else counts[-1]}."
            case "tr_open":
                rows.append([])
            case "table_close":
                yield Grid(rows)
                rows = []
            case "inline" if rows:
                if (cells := cells + 1) > MOST_VALUES:
                    raise Fault(line, f"there are too many cells. The limit is {MOST_VALUES}")
                rows[-1].append(Text(markup.without_markup(token.content), line))
            case "inline" | "fence" | "code_block":
                heading = tokens[at - 1].type == "heading_open"
                for below, said in enumerate(token.content.split("\n")):
                    bullet = marker == "-" and not _NUMBERED.match(said)
                    said = markup.without_markup(re.sub(r"^\[[ x]\] |^\[!\w+\][-+]?", "", said.strip()))
                    said = f"{marker} {said}" if marker not in ("", "-") else said
                    yield Line(Text(said, line + below), INDENT * (len(counts) - bool(marker)), heading, bullet)
                    marker = ""
            case "html_block":
                yield from HtmlBlocks().read(token.content, line)
