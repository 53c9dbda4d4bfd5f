"""Finds monsters that are written as a name and a run of stats, such as "HD 2, AC 14, Atk 1d6"."""

import re
from collections.abc import Sequence

from voicegm.homebrew.cells import Fields, Text
from voicegm.homebrew.lines import Line
from voicegm.rules.core.commands.roster import LONGEST_NAME

_LONGEST, _MOST_LINES = 1000, 20
_SIZES = r"hd|hit dice|hp|hit points|level|lvl"
_LABELS = (
    rf"{_SIZES}|a?ac|armou?r(?: class)?|def(?:en[cs]e)?|atks?|att|attacks?|dmg|dam|damage|mv|move(?:ment)?|speed"
    r"|ml|mor(?:ale)?|saves?|sv|str|dex|con|int|wis|wil|cha|al(?:ignment)?|xp|thac0|na|tt|challenge|cr"
)
_STAT = re.compile(rf"(?<![\w'])({_LABELS})\b[:.]? ?", re.IGNORECASE)
_SIZE = re.compile(rf"\b(?:{_SIZES})\b[:.]? ?[0-9½]", re.IGNORECASE)
_OPENS = re.compile(
    rf"(?:{_LABELS})\b(?::|\.? ?[-+]?[0-9½]|\.? (?:as|none|leather|chain|plate)\b|.{{1,20}}[0-9]d[0-9])", re.IGNORECASE
)
_NUMBER_FIRST = re.compile(r"(?<![\w+-])([0-9]+) (hp|hd|str|dex|wil)\b(?!:? ?[0-9])", re.IGNORECASE)
_NAMED = re.compile(
    rf"([^\W\d][^:(]{{0,{LONGEST_NAME}}}?)(?:[:,.]| -| ?—)? \(?(?=(?:{_LABELS})\b[:.]? ?[0-9½])(.*)", re.IGNORECASE
)
_BLOW = re.compile(r"to hit.*?\bhit:.*?\(([0-9]+d[0-9]+[-+ 0-9]*)\)", re.IGNORECASE)


def take_monsters(lines: Sequence[Line], found: list[Fields]) -> list[Line]:
    """Adds them to `found`, and gives the lines that are no part of one."""
    left: list[Line] = []
    at = 0
    while at < len(lines):
        named = None if _is_stats(lines[at]) or len(lines[at].text) > _LONGEST else _NAMED.fullmatch(lines[at].text)
        end = at + 1 if named else at
        while end < min(len(lines), at + _MOST_LINES) and _is_stats(lines[end]):
            end += 1
        texts = [named[2]] if named else []
        texts += [_with_labels_first(line.text) for line in lines[at + bool(named) : end]]
        stats, title = ", ".join(texts), None if named else _title(left)
        if _SIZE.search(stats) and len(_STAT.findall(stats)) > 1 and (named or title is not None):
            line = lines[at].text.line
            name = Text(named[1], line) if named else left.pop(title or 0).text
            found.append({Text("name", line): Text(name.strip(":."), name.line), **_fields(stats, line)})
        else:
            end = max(end, at + 1)
            left += lines[at:end]
            if found and _BLOW.search(lines[at].text) and "actions" not in found[-1]:
                found[-1][Text("actions", lines[at].text.line)] = left.pop().text
        at = end
    return left


def _is_stats(line: Line) -> bool:
    return not line.heading and len(line.text) <= _LONGEST and bool(_OPENS.match(_with_labels_first(line.text)))


def _with_labels_first(text: str) -> str:
    """As in "4 HP, 1 Armor, spear (d6)", whose armor is taken off damage and is no armor class."""
    if not _NUMBER_FIRST.match(text):
        return text
    text = re.sub(r"(?i)\b[0-9] armou?r,?", "", _NUMBER_FIRST.sub(r"\2 \1", text))
    return re.sub(r"[^,]*\([0-9]*d[0-9]", r" atk \g<0>", text, count=1)


def _title(above: list[Line]) -> int | None:
    """The place of its name: a heading just above, or else the first of the lines that run into its stats."""
    near = range(max(0, len(above) - 3), len(above))
    short = [at for at in near if len(above[at].text) <= LONGEST_NAME and above[at].text[:1].isalpha()]
    headings = [at for at in short if above[at].heading]
    joined = [at for at in short if above[-1].text.line - above[at].text.line == len(above) - 1 - at]
    last_is_a_name = near and near[-1] in short and "," not in above[-1].text
    return next(iter(short[-1:] if last_is_a_name else headings[-1:] or joined), None)


def _fields(stats: str, line: int) -> Fields:
    """A label within brackets, as in "13 (natural armor)", is part of the value."""
    labels = [
        one for one in _STAT.finditer(stats) if stats.count("(", 0, one.start()) <= stats.count(")", 0, one.start())
    ]
    fields: Fields = {}
    for label, following in zip(labels, [*labels[1:], None], strict=True):
        value = stats[label.end() : following.start() if following else None].strip(" ,;|.")
        value = value.removesuffix(")") if "(" not in value else value
        if value and label[1].lower() not in map(str.lower, fields):
            fields[Text(label[1], line)] = Text(value, line)
    return fields
