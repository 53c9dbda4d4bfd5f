"""Checks that a random table has exactly one entry for everything that its dice can show."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from voicegm.dice import notation, odds, rolling
from voicegm.english import listed
from voicegm.errors import Refused
from voicegm.homebrew import cells, columns, markup
from voicegm.homebrew.cells import Cell, Fault, Fields, Text, quoted
from voicegm.homebrew.ranges import ANY, goes_below_one, is_range, ranges
from voicegm.rules.core.commands.random_tables import RandomTable, Row, inserts, table_name
from voicegm.word_forms import singular

MOST_ROWS = 10_000
LONGEST_TITLE = 60
_NUMBERED = re.compile(r"([0-9]{1,5}(?: ?- ?[0-9]{1,5})?)[.):]? (.+)")
_DIGIT_DICE = ("44", "66", "88", "666")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


class _Span(NamedTuple):
    low: int
    high: int
    text: Text


def random_table(record: Mapping[str, Cell]) -> RandomTable:
    title = cells.text(record["name"], "name", LONGEST_TITLE)
    titles = [title, *cells.several(record.get("also", []), "other name")]
    names = list(dict.fromkeys(name for one in titles for name in table_names(one)))
    names += [one for one in dict.fromkeys(map(singular, names)) if one and one not in names]
    if not names or "rows" not in record:
        raise Fault(title, f"the table {quoted(title)} has no {'entries' if names else 'name that can be said'}")
    signed = bool(re.search("(?i)df|-", str(record.get("dice", ""))))
    spans = sorted(_spans(record["rows"], signed), key=lambda span: span.low)
    if not spans:
        raise Fault(title, f"the table {quoted(title)} has no entries")
    dice, faces = _dice(record.get("dice"), titles, spans)
    _check_cover(spans, faces, names[0])
    rows = tuple(
        Row(min(faces[0], high) if low == -ANY else low, max(faces[-1], low) if high == ANY else high, _entry(text))
        for low, high, text in spans
    )
    return RandomTable(name=names[0], also=tuple(names[1:]), dice=dice, rows=rows)


def endless(tables: Sequence[RandomTable]) -> RandomTable | None:
    """One whose every entry leads, sooner or later, back round."""
    names = {name: table.name for table in tables for name in (*table.also, table.name)}
    waiting: dict[str, list[tuple[str, set[str]]]] = {}
    finishing = []
    for table in tables:
        for row in table.rows:
            called = {names[one.table] for one in inserts(row.text) if one.dice is None and one.table in names}
            finishing += [table.name] * (not called)
            for name in called:
                waiting.setdefault(name, []).append((table.name, called))
    for done in finishing:
        for caller, called in waiting.pop(done, []):
            called.remove(done)
            finishing += [caller] * (not called)
    finished = set(finishing)
    return next((table for table in tables if table.name not in finished), None)


def table_names(title: str) -> list[str]:
    """A table headed "d20 Random Weather (2d6)" is "random weather", and also "weather"."""
    title = markup.speakable(title)
    name = table_name(re.sub(r"^[0-9]+ (?=\D)", "", columns.DIE.sub(" ", title)))
    shorter = [name.removeprefix("random "), table_name(re.split(r"[(:]| - ", columns.DIE.sub(" ", title))[0])]
    return [one for one in (name, *shorter, *[table_name(title)] * (not name)) if re.search(r"[^\W_]", one)]


def _spans(rows: Cell, signed: bool) -> Iterator[_Span]:
    if isinstance(rows, Text):
        raise Fault(rows, "a table's entries should be a list")
    if len(rows) > MOST_ROWS:
        raise Fault(rows, f"there are too many rows. The limit is {MOST_ROWS}")
    items: list[Cell] = [{key: value} for key, value in rows.items()] if isinstance(rows, dict) else _unnumbered(rows)
    last = 0
    parts = [_parts(item) if isinstance(item, dict) else (None, 1, item) for item in items]
    signed = signed or any(numbers and goes_below_one(numbers) for numbers, _, _ in parts)
    for numbers, weight, text in parts:
        text = _as_text(text)
        for low, high in ranges(numbers, signed) if numbers is not None else [(last + 1, last + weight)]:
            yield _Span(low, high, text)
            last = high


def _unnumbered(items: list[Cell]) -> list[Cell]:
    """Splits "1-2 Rain", unless the numbers may be part of the entries, as in "2 goblins"."""
    texts = [item for item in items if isinstance(item, Text)]
    if not all(map(_NUMBERED.fullmatch, texts)) or all(text.split()[0].isdigit() for text in texts):
        return items
    if not re.match(r"0*[123]\b", texts[0]):
        return items
    return [_split(item) if isinstance(item, Text) else item for item in items]


def _split(item: Text) -> Fields:
    _, numbers, text, _ = _NUMBERED.split(item)
    return {Text(numbers, item.line): Text(text, item.line)}


def _parts(item: Fields) -> tuple[Text | None, int, Cell]:
    """An entry's numbers, its weight and its text."""
    known, unknown = columns.sorted_out("rows", item)
    if len(item) == 1 and unknown:
        key, value = next(iter(item.items()))
        if is_range(key):
            return key, 1, value
        # YAML takes a colon in a sentence for a key, and braces round a name for a mapping.
        return None, 1, Text(f"{key}: {_as_text(value)}" if value else f"[{key}]", key.line)
    if unknown or "result" not in known:
        extra = f", and I don't know {listed(map(quoted, unknown[:5]))}" * bool(unknown)
        raise Fault(item, f"an entry takes a roll or a weight, and a result{extra}")
    numbers = [known[name] for name in ("roll", "low", "high") if name in known]
    ends = [cells.text(end, "roll") for one in numbers for end in (one if isinstance(one, list) else [one])]
    weight = cells.whole(known["weight"], "weight", 1) if known.get("weight") else 1
    return Text(" to ".join(filter(None, ends)), ends[0].line) if ends else None, weight, known["result"]


def _as_text(cell: Cell) -> Text:
    """YAML takes an entry that is only "[gems]" for a list."""
    if not isinstance(cell, Text) and len(cell) == 1 and isinstance(name := next(iter(cell)), Text):
        if isinstance(cell, list) or not cell[name]:
            return Text(f"[{name}]", name.line)
        return Text(f"{name}: {_as_text(cell[name])}", name.line)
    return cells.text(cell, "entry")


def _dice(stated: Cell | None, titles: list[Text], spans: list[_Span]) -> tuple[str, Sequence[int]]:
    """The dice, and all that they can show."""
    ends = [end for span in spans for end in span[:2] if abs(end) != ANY]
    low, high = min(ends), max(ends)
    said = str(cells.text(stated, "die") if stated else next(filter(None, map(columns.dice_in, titles)), "")).lower()
    said = f"d{said}" if said.isdigit() else said.replace(" ", "")
    if digits := _digit_dice(said, low, high):
        places = [f"1d{digits[0]}" + f"*{10**place}" * bool(place) for place in reversed(range(len(digits)))]
        said = "+".join(places)
    elif not said:
        said = _likeliest(low, high, spans[0].low == -ANY, max(span.high for span in spans) == ANY)
    where = stated if isinstance(stated, Text) and stated else titles[0]
    if found := re.fullmatch(r"([0-9]{0,3})d([0-9]{1,5}|%)", said):
        count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
        return cells.dice(Text(f"{count}d{sides}", where.line), "die"), range(count, count * sides + 1)
    dice = cells.dice(Text(said, where.line), "table's die")
    try:
        return dice, list(odds.distribution(notation.parse(dice)))
    except Refused:
        raise Fault(where, f"a table's dice should be like d20 or 2d6, not {quoted(said)}") from None


def _digit_dice(said: str, low: int, high: int) -> str:
    """As "666", if the table is on a die for each digit."""
    digits = str(high)
    fits = digits in _DIGIT_DICE and str(low) == "1" * len(digits)
    stated = said.removeprefix("1") in ("", f"d{digits}", f"d{digits[0]}") or said == f"{len(digits)}d{digits[0]}"
    return digits if fits and stated else ""


def _likeliest(low: int, high: int, open_below: bool, open_above: bool) -> str:
    if low < 0:
        return f"{max(-low, high)}df" if not (open_below or open_above) else "4df"
    if open_below and open_above and low + high in (13, 14, 15, 16) and low > 1:
        return "2d6"
    count = low if low in (2, 3, 4) and high / low in _USUAL_SIDES else 1
    return f"{count}d{high // count}"


def _check_cover(spans: list[_Span], faces: Sequence[int], name: str) -> None:
    """A table with an open end is meant for a modified roll, so it may go past its dice."""
    is_open = any(ANY in (-span.low, span.high) for span in spans)
    for span in spans:
        if not is_open and (span.low < faces[0] or span.high > faces[-1]):
            outside = span.low if span.low < faces[0] else span.high
            raise Fault(span.text, f"the {name} table goes from {faces[0]} to {faces[-1]}, so it can't roll {outside}")
    first, last = min(faces[0], spans[0].low), max(faces[-1], spans[-1].high)
    edges = [_Span(0, first - 1, spans[0].text), *spans, _Span(last + 1, 0, spans[-1].text)]
    for before, after in pairwise(edges):
        if after.low <= before.high:
            both = _stretch(after.low, min(before.high, after.high))
            raise Fault(after.text, f"the {name} table has an overlap: {both} is also on line {before.text.line}")
        if missing := [face for face in range(before.high + 1, after.low) if is_open or face in faces]:
            raise Fault(after.text, f"the {name} table has a gap: nothing for {_stretch(missing[0], missing[-1])}")


def _stretch(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _entry(text: Text) -> str:
    text = Text(markup.speakable(text), text.line)
    if not text.strip("."):
        raise Fault(text, "this entry is empty")
    try:
        for insert in inserts(text):
            if insert.dice is not None:
                rolling.check(insert.dice)
    except Refused as refusal:
        raise Fault(text, f"the dice in {quoted(text)} can't be rolled. {refusal}") from None
    return str(text)
