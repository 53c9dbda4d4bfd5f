"""Leaves of an entry only what can be said, with its rolls and its calls on other tables in square brackets."""

import html
import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LONGEST = 3000
"""Longer text is no entry, and would be slow to take apart."""
_MARKED = re.compile(r"[*_`~<&\\]|\]\(|\]\[")
_TIMES = re.compile(r"(?<=[0-9)])( ?)\*( ?)(?=\(?d?[0-9])")
_STAR = "\ue000"
"""Stands in for a times sign, which Markdown would take for emphasis."""
_BREAKS = re.compile(r"</?(?:br|p|div|li|ul|ol|tr|td|h[1-6]|hr)\b", re.IGNORECASE)
_Rewrites = tuple[tuple[str, str], ...]
_OF_TOOLS: _Rewrites = (
    (r"<!--.*?-->|%%.*?%%|!\[\[[^\[\]]*\]\]|\[\^\w+\]|(?<!\S)\^[\w-]+$", ""),
    (r"@(?:UUID|Compendium)\[[^\[\]]*RollTable[^\[\]]*\]\{([^{}]*)\}|@RollTable\[[^\[\]]*\]\{([^{}]*)\}", r"[\1\2]"),
    (r"@\w+\[[^\[\]]*\]\{([^{}]*)\}|@\w+\[([^\[\]]*)\]", r"\1\2"),
    (r"\{@(?:dice|damage|table) ([^{}|]*)[^{}]*\}", r"[\1]"),
    (r"\{@\w+ ([^{}|]*)[^{}]*\}", r"\1"),
    (r"\[\[/\w+ ([^\[\]#]*)(?:\[[^\[\]]*\])?[^\[\]]*\]\](?:\{[^{}]*\})?", r"[\1]"),
    (r"`dice(?:-mod|\+|-)?: *\[\[([^\[\]#^|\\]*)[^\[\]]*\]\][^`]*`|`dice(?:-mod|\+|-)?: *([^`|]*)[^`]*`", r"[\1\2]"),
    (r"\[\[[^\[\]|]*\|([^\[\]]*)\]\]", r"\1"),
    (r"\[\[(?![^\[\]]*d[0-9])(?:[^\[\]#]*[#/](?!\^))?([^\[\]#^]+)[^\[\]]*\]\]", r"[\1]"),
)
_SIGNS: _Rewrites = (
    (r"(?:https?://|www\.)\S+|(?<!\S)#[^\W\d][\w/-]*|(?<!\S):[a-z_]+:(?!\S)|\{[.#][^{}]*\}|==|\*\*|__|~~|`", ""),
    (r"#(?=[0-9])", "number "),
    (r"(?<=[0-9]) ?%(?![0-9])", " percent"),
    (r"(?<=[0-9]')( ?)[x*] ?(?=[0-9])|(?<=[0-9] ft) [x*] (?=[0-9])|(?<![d0-9])([0-9]+) ?[x*] ?(?=[0-9]+')", r"\2 by "),
    (r"(?<![0-9d])1'(?!\w)", "1 foot"),
    (r"(?<=[0-9])'(?![^\W\d])", " feet "),
    (r" ?(?:-+>|=>|→|⇒) ?", ", "),
    (r" ?& ?", " and "),
    (r"\band/or\b", "or"),
    (r"\bw/(?= )", "with"),
    (r"(?<=[^\W\d]{2})/(?=[^\W\d]{2})", " or "),
    (r"~(?=[0-9])", "about "),
    (r"(?<=[^\W\d])\*+|(?<!\S)\*+(?=[^\W\d]|$)|\|", " "),
)


@cache
def parser(blocks_only: bool = False) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Late: most homebrew has no markup.

    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable(["inline"] * blocks_only)


def without_markup(text: str) -> str:
    if len(text) > _LONGEST:
        return text
    if re.search(r"[<%^@`]|\[\[", text):
        text = _rewritten(text, _OF_TOOLS)
    if not _MARKED.search(text):
        return text
    pieces = []
    for token in parser().parseInline(_TIMES.sub(rf"\1{_STAR}\2", text))[0].children or ():
        if token.type in ("text", "code_inline"):
            pieces.append(token.content)
        elif token.type.endswith("break") or (token.type == "html_inline" and _BREAKS.match(token.content)):
            pieces.append(" ")
    return " ".join(html.unescape("".join(pieces)).replace(_STAR, "*").split())


def speakable(text: str) -> str:
    text = without_markup(text)
    if re.search(r"[^\w ,.;()+-]|__|www\.", text):
        text = _rewritten(text, _SIGNS).replace("°", " degrees")
        text = "".join(_spelled_out(letter) for letter in text)
    return re.sub(r" (?=[,.;](?: |$))", "", " ".join(text.split()))


def _rewritten(text: str, rewrites: _Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text


def _spelled_out(letter: str) -> str:
    """A picture says nothing, but a sign such as "№" has letters."""
    is_picture = (
        unicodedata.category(letter) in ("So", "Co") or letter in "\ufe0f•†‡" or "\U0001f3fb" <= letter <= "\U0001f3ff"
    )
    plain = unicodedata.normalize("NFKC", letter).replace("°", " degrees ") if is_picture else letter
    return "" if is_picture and plain == letter else plain
