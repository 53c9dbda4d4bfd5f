"""What one file holds, checked as far as it can be without a ruleset."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, get_args

from voicegm.dialogue.own_wordings import BLANK, BLANKS
from voicegm.english import listed
from voicegm.errors import BadFile
from voicegm.homebrew import cells, columns, csv_file, lines, markdown_file, markup, pages, printed_stats, yaml_file
from voicegm.homebrew.cells import Cell, Fault, Fields, Text, quoted
from voicegm.homebrew.columns import NUTRIENTS, Section
from voicegm.homebrew.random_table import MOST_ROWS, endless, random_table
from voicegm.homebrew.size import check_size
from voicegm.language.words import tidy
from voicegm.rules.core.commands.roster import LONGEST_NAME
from voicegm.rules.core.commands.saved_rolls import NamedRoll
from voicegm.rules.kits.fights.state import MOST_ATTACKS
from voicegm.rules.kits.magic.powers import Effect
from voicegm.storage.text_files import read_text
from voicegm.word_forms import plural

MOST_WORDINGS = 200
LONGEST_WORDING = 200
_MOST_OF_A_KIND = {"wordings": MOST_WORDINGS, "tables": 1000}
_MOST_NAMED = 6
_MARKED_UP = (".md", ".markdown", ".html", ".htm")
_BLANK_NAMES = {
    "who": "character, actor, name, someone, player, attacker",
    "target": "foe, monster, enemy, whom, creature",
    "amount": "number, dice, n, count",
}


class Item(NamedTuple):
    line: int
    value: Any
    """A table or a roll as its entry; a monster or an ingredient as its columns; for a wording, what it means."""


@dataclass
class Material:
    file: str
    items: dict[str, dict[str, Item]] = field(default_factory=dict)
    """By kind, then by name."""
    remarks: list[str] = field(default_factory=list)
    """What was left out, though the file can be used."""

    def of(self, kind: str) -> dict[str, Item]:
        return self.items.get(kind, {})

    def refusal(self, fault: Fault) -> BadFile:
        return BadFile(f"{self.file}, line {fault.line}: {str(fault).rstrip('.')}.")

    def remark(self, line: int, remark: str) -> None:
        self.remarks.append(f"{self.file}, line {line}: {remark}.")


def read_material(path: Path) -> Material:
    material = Material(tidy(path.name))
    try:
        for kind, records in _sections(path, material):
            _take(material, kind, records)
        if not material.items:
            raise Fault(1, "it holds no monsters, ingredients, tables, rolls or wordings")
        tables = material.of("tables")
        if table := endless([item.value for item in tables.values()]):
            raise Fault(tables[table.name].line, f"every entry of the {table.name} table calls a table, without end")
    except Fault as fault:
        raise material.refusal(fault) from None
    return material


def _sections(path: Path, material: Material) -> list[Section]:
    text, suffix = read_text(path), path.suffix.lower()
    check_size(text)
    stem = re.sub(r" \(\d+\)$", "", path.stem)
    headed = re.match(r"\s*(?:(?:#.*|---)\n\s*){0,50}([a-z ]{1,20}):\s*\n", text)
    if suffix in (".yaml", ".yml", ".json") or (headed and columns.kind_named(headed[1])):
        sections, left = yaml_file.sections(text, material.file, stem)
    elif suffix in _MARKED_UP or (suffix not in (".csv", ".tsv") and markdown_file.looks_marked_up(text)):
        blocks, text = markdown_file.stat_blocks(text)
        page = markdown_file.page(text, is_html=suffix.startswith(".htm"))
        sections, left = pages.sections(page.blocks, stem, material.remark, page.title, needed=not blocks)
        sections += [found for block in blocks for found in yaml_file.sections(block, material.file, "monsters")[0]]
    elif suffix in (".csv", ".tsv") or csv_file.has_header(text):
        sections, left = csv_file.sections(text, stem, material.remark), []
    else:
        sections, left = pages.sections(lines.plain_lines(text), stem, material.remark)
    if left:
        material.remark(left[0].line, f"I left out {_some(left)}")
    return sections


def _take(material: Material, kind: str, records: list[Fields]) -> None:
    unknown: dict[Text, None] = {}
    entries: list[dict[str, Cell]] = []
    try:
        for record in records:
            known, strange = columns.sorted_out(kind, record)
            unknown |= dict.fromkeys(strange)
            filled = {
                name: cell for name, cell in known.items() if cell and (name == "name" or not cells.is_blank(cell))
            }
            needed = ("say", "means") if kind == "wordings" else ("name", "dice") if kind == "rolls" else ("name",)
            if missing := [name for name in needed if name not in filled]:
                raise Fault(record, f"this one has no {missing[0]}")
            entries.append(filled)
        if kind == "monsters":
            headed_ac = any(columns.plain(heading) == "ac" for record in records for heading in record)
            printed_stats.mend(entries, headed_ac, material.remark)
        for entry in entries:
            _READERS[kind](material, entry)
    except Fault as fault:
        if not unknown:
            raise
        raise Fault(fault.line, f"{fault}. I don't know the column {_some([*unknown])}") from None
    if unknown:
        material.remark(
            next(iter(unknown)).line, f"I don't know the column {_some([*unknown], 2 * _MOST_NAMED)}, so I left it out"
        )


def _some(texts: list[Text], most: int = _MOST_NAMED) -> str:
    return listed([*map(quoted, texts[:most]), *[f"{len(texts) - most} more"] * (len(texts) > most)])


def _add(material: Material, kind: str, name: str, where: Cell, value: Any) -> None:
    items, most = material.items.setdefault(kind, {}), _MOST_OF_A_KIND.get(kind, MOST_ROWS)
    if name in items and items[name].value != value:
        raise Fault(where, f"{quoted(name)} is also on line {items[name].line}, with other values")
    items[name] = Item(cells.line_of(where), value)
    if len(items) > most:
        raise Fault(where, f"there are too many {kind}. The limit is {most}")


def _named(record: Mapping[str, Cell]) -> dict[str, Any]:
    also = [cells.name(other, LONGEST_NAME) for other in cells.several(record.get("also", []), "other name")]
    return {"name": cells.name(record["name"], LONGEST_NAME), "also": tuple(also), "about": _about(record)}


def _about(record: Mapping[str, Cell]) -> str:
    about = record.get("about", [])
    notes = [
        markup.speakable(cells.text(one, "note")) for one in (about if isinstance(about, list) else [about]) if one
    ]
    return " ".join(note[0].upper() + note[1:] + "." * (note[-1] not in ".!?") for note in notes if note)


def _values(record: Mapping[str, Cell], readers: Mapping[str, Callable[[Cell, str], Any]]) -> dict[str, Any]:
    return {name: read(record[name], name.replace("_", " ")) for name, read in readers.items() if name in record}


def _monster(material: Material, record: Mapping[str, Cell]) -> None:
    stats = _named(record) | _values(record, _MONSTER)
    if "level" not in stats and "hit_dice" not in stats:
        raise Fault(record["name"], f"{quoted(stats['name'])} needs a level or hit dice")
    if "hit_dice" in record and re.search("[-+]", said := str(record["hit_dice"])) and "hp" not in stats:
        material.remark(cells.line_of(record["hit_dice"]), f"I took {quoted(said)} hit dice as {stats['hit_dice']}")
    _add(material, "monsters", stats["name"], record["name"], stats)
    if record.keys() & _INGREDIENT.keys():
        _ingredient(material, record)


def _ingredient(material: Material, record: Mapping[str, Cell]) -> None:
    food = _named(record) | _values(record, _INGREDIENT)
    if not food.keys() & set(NUTRIENTS):
        raise Fault(record["name"], f"{quoted(food['name'])} needs a value for {listed(NUTRIENTS, 'or')}")
    food["also"] += (plural(food["name"]),)
    _add(material, "ingredients", food["name"], record["name"], food)


def _power(kind: str, material: Material, record: Mapping[str, Cell]) -> None:
    power = _named(record) | _values(record, _POWER)
    power["effect"] = columns.effect_named(power.get("effect", ""))
    if power["effect"] not in get_args(Effect):
        where = record.get("effect", record["name"])
        raise Fault(where, f"{quoted(power['name'])} needs an effect: {listed(get_args(Effect), 'or')}")
    _add(material, kind, power["name"], record["name"], power)


def _table(material: Material, record: Mapping[str, Cell]) -> None:
    table = random_table(record).model_copy(update={"about": _about(record)})
    _add(material, "tables", table.name, record["name"], table)


def _roll(material: Material, record: Mapping[str, Cell]) -> None:
    roll = NamedRoll(**_named(record), dice=cells.dice(record["dice"], "roll"))
    _add(material, "rolls", roll.name, record["name"], roll)


def _wording(material: Material, record: Mapping[str, Cell]) -> None:
    meaning = _with_blanks(record["means"], "command")
    for said in record["say"] if isinstance(record["say"], list) else [record["say"]]:
        phrase = _with_blanks(said, "phrase").lower()
        blanks = BLANK.findall(phrase)
        if sorted(blanks) != sorted(set(BLANK.findall(meaning))):
            raise Fault(said, "a phrase needs the same blanks as its command, each once")
        if not re.fullmatch(r"[\w ',.!?:;-]*", words := BLANK.sub("", phrase)) or not re.search(r"[^\W\d_]", words):
            raise Fault(said, f"the phrase {quoted(phrase)} should be plain words that can be said")
        _add(material, "wordings", phrase, said, meaning)


def _with_blanks(cell: Cell, what: str) -> str:
    def ours(blank: re.Match[str]) -> str:
        for name, others in _BLANK_NAMES.items():
            if blank[1].lower() in (name, *others.split(", ")):
                return f"{{{name}}}"
        raise Fault(cell, f"{quoted(blank[0])} is not a blank. They are {listed(f'{{{name}}}' for name in BLANKS)}")

    return BLANK.sub(ours, cells.text(cell, what, LONGEST_WORDING))


def _hit_dice(cell: Cell, what: str) -> int:
    """As other games print them: 3, 3d8, 3+1, 3** or 1/2."""
    said = cells.text(cell, what)
    if re.fullmatch(r"1[/⁄][248]|[½¼⅛]|0?[.,]5", said):
        return 0
    found = re.fullmatch(r"([0-9]+) ?(?:hd|d[0-9]+)? ?(?:[-+] ?[0-9]+)?\**", said, re.IGNORECASE)
    return cells.whole(Text(found[1], said.line) if found else said, what)


def _first_number(cell: Cell, what: str, lowest: int) -> int:
    """As in "7 (2d6)". In "7 [12]", the ascending armor class is the one in square brackets."""
    said = cells.text(cell, what)
    found = re.fullmatch(r"-?[0-9]+ ?\[([0-9]+)\]", said) or re.fullmatch(r"([0-9]+) ?\(.*\)", said)
    return cells.whole(Text(found[1], said.line) if found else said, what, lowest)


def _target(cell: Cell, what: str) -> int:
    """A bonus such as +2 counts from 10."""
    return cells.whole(cell, what, -10 if (signed := str(cell)[0] in "+-") else 0) + 10 * signed


def _words(cell: Cell, what: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in cells.several(cell, what))


def _word(cell: Cell, what: str) -> str:
    return cells.text(cell, what, LONGEST_NAME).lower()


_MONSTER: dict[str, Callable[[Cell, str], Any]] = {
    "level": cells.whole,
    "hit_dice": _hit_dice,
    "hp": partial(_first_number, lowest=1),
    "attacks": partial(cells.whole, lowest=1, highest=MOST_ATTACKS),
    "armor": partial(_first_number, lowest=0),
    "damage": cells.dice,
    **dict.fromkeys(("move", "mp"), cells.whole),
    **dict.fromkeys(("attack", "save"), _target),
    **dict.fromkeys(("spells", "tricks"), _words),
    "temper": _word,
}
_INGREDIENT: dict[str, Callable[[Cell, str], Any]] = {
    **dict.fromkeys(NUTRIENTS, cells.decimal),
    "portions": partial(cells.whole, lowest=1),
    "grade": _word,
    "sentient": cells.yes_or_no,
}
_POWER: dict[str, Callable[[Cell, str], Any]] = {
    **dict.fromkeys(("effect", "nature"), _word),
    **dict.fromkeys(("area", "once"), cells.yes_or_no),
}
_READERS: dict[str, Callable[[Material, Mapping[str, Cell]], None]] = {
    "spells": partial(_power, "spells"),
    "oddities": partial(_power, "oddities"),
    "monsters": _monster,
    "ingredients": _ingredient,
    "tables": _table,
    "rolls": _roll,
    "wordings": _wording,
}
