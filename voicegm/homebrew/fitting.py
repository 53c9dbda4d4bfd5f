"""Fits material to a ruleset. A monster or a wording serves every ruleset that can use it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from voicegm.dialogue import own_wordings
from voicegm.dialogue.rulebook import Rulebook
from voicegm.dialogue.understanding import LINE, plan_of
from voicegm.english import listed
from voicegm.errors import Refused
from voicegm.homebrew.cells import Fault, quoted
from voicegm.homebrew.material import MOST_WORDINGS, Material
from voicegm.language.budget import StepBudget
from voicegm.language.parser import Match, parse
from voicegm.language.readers import FREE_WORD_COST
from voicegm.rules.core.book import Entry
from voicegm.rules.core.commands.random_tables import RandomTable
from voicegm.rules.core.commands.saved_rolls import NamedRoll
from voicegm.storage.rulebooks import checked_row

TANGLED = "the wordings are too long and tangled to check"
_SIZES = ("level", "hit_dice")
"""Either stands in for the other."""
_MOST_STEPS = 400_000
"""Of the parser, for all the wordings."""
_SAMPLES = {"who": "Quenby", "target": "Zarnak", "amount": "3"}
_FRAMES = ("{who} %s {target}", "{who} %s", "%s {target}", "%s {amount}")
"""Where a word that stands for another word is tried."""


class BrewedRules:
    """A rulebook with the material in it. Of two things with one name, the later material's is kept."""

    def __init__(self, plain: Rulebook, materials: Sequence[Material]) -> None:
        self.title = plain.ruleset.title
        self.faults: dict[tuple[int, str, str], Fault | None] = {}
        """By material, kind and name: why this ruleset can't use it, or None if it does."""
        self.remarks: list[tuple[Material, int, str]] = []
        self.unused: dict[int, set[str]] = {}
        """By material: its monsters' columns that mean nothing here."""
        self._plain = plain
        self._tables = {table: dict(rows) for table, rows in plain.book.tables.items()}
        self._stats: dict[str, dict[str, Any]] = {}
        for material in materials:
            self._add_rows(material)
        book = replace(
            plain.book,
            tables={table: _unshadowed(rows) for table, rows in self._tables.items()},
            monster_stats=self._stats,
        )
        self.rulebook = Rulebook(plain.name, book, plain.graph, plain.grammar)
        if any(material.of("wordings") for material in materials):
            self._add_wordings(materials)

    def _add_rows(self, material: Material) -> None:
        self._tables[RandomTable] |= {name: item.value for name, item in material.of("tables").items()}
        self._tables[NamedRoll] |= {name: item.value for name, item in material.of("rolls").items()}
        of_kits = [table for kit in self._plain.ruleset.kits for table in kit.tables if material.of(table.TABLE)]
        for table in of_kits:
            self._tables.setdefault(table, dict(self._plain.book[table]))
        for table in (*self._plain.ruleset.tables, *of_kits):
            for name, (line, values) in material.of(table.TABLE).items():
                try:
                    is_monster = table is self._plain.ruleset.bestiary
                    self._tables[table][name] = (
                        self._monster(material, table, values) if is_monster else checked_row(table, values)
                    )
                    self.faults[id(material), table.TABLE, name] = None
                except Refused as refusal:
                    self.faults[id(material), table.TABLE, name] = Fault(line, str(refusal))

    def _monster(self, material: Material, table: type[Entry], values: Mapping[str, Any]) -> Entry:
        stats = dict.fromkeys(_SIZES, next(values[size] for size in _SIZES if size in values)) | dict(values)
        row = checked_row(table, {name: value for name, value in stats.items() if name in table.model_fields})
        others = stats.keys() - table.model_fields.keys() - set(_SIZES)
        slots = others & self._plain.commands["add_monsters"].model_fields.keys()
        self._stats[row.name] = {name: stats[name] for name in slots}
        self.unused.setdefault(id(material), set()).update(others - slots)
        return row

    def _add_wordings(self, materials: Sequence[Material]) -> None:
        rulebook = self.rulebook
        self._graph = rulebook.graph.with_lists(rulebook.word_lists(rulebook.ruleset.game()))
        self._budget = StepBudget(_MOST_STEPS)
        self._known: dict[str, list[Match]] = {}
        wordings: dict[str, str] = {}
        phrases: set[str] = set()
        for material in materials:
            for phrase, (line, meaning) in material.of("wordings").items():
                phrases.add(phrase)
                try:
                    if len(phrases) > MOST_WORDINGS:
                        raise Fault(line, f"there are too many wordings. The limit is {MOST_WORDINGS} in all")
                    wordings |= self._sentences(material, line, phrase, meaning)
                    self.faults[id(material), "wordings", phrase] = None
                except Fault as fault:
                    self.faults[id(material), "wordings", phrase] = fault
                except Refused:
                    self.faults[id(material), "wordings", phrase] = Fault(line, TANGLED)
        rulebook.graph = own_wordings.with_wordings(rulebook.graph, wordings.items())

    def _sentences(self, material: Material, line: int, phrase: str, meaning: str) -> dict[str, str]:
        meant, already = self._readings(meaning), self._readings(phrase)
        sentences = dict(self._framed(phrase, meaning)) if meaning.isalpha() else {}
        if not meant and not sentences:
            raise Fault(line, f"{quoted(meaning)} is not a command that I know")
        if already and not (meant and _clauses(already[0]) == _clauses(meant[0])):
            other = listed(clause.intent.replace("_", " ") for clause in _clauses(already[0]))
            if self._is_taken(phrase):
                raise Fault(line, f"{quoted(phrase)} is already the command for {other}. Choose other words")
            self.remarks.append((material, line, f"{quoted(phrase)} will no longer be taken for {other}"))
        return sentences | ({phrase: meaning} if meant else {})

    def _framed(self, phrase: str, word: str) -> Iterator[tuple[str, str]]:
        for frame in _FRAMES:
            first, space, rest = phrase.partition(" ")
            for form in (phrase, f"{first}s{space}{rest}") if frame.startswith("{who}") else (phrase,):
                if self._is_taken(frame % word) and not self._is_taken(frame % form):
                    yield frame % form, frame % word

    def _is_taken(self, text: str) -> bool:
        """Whether it is a command with no free words but those that fill its blanks."""
        names = sum(blank != "amount" for blank in own_wordings.BLANK.findall(text))
        return any(match.cost < FREE_WORD_COST * (names + 1) for match in self._readings(text))

    def _readings(self, text: str) -> list[Match]:
        if text not in self._known:
            self._known[text] = parse(self._graph, own_wordings.filled(text, _SAMPLES), LINE, self._budget)
        return self._known[text]


def _clauses(match: Match) -> Sequence[Any]:
    return plan_of("", match).clauses


def _unshadowed(rows: Mapping[str, Entry]) -> dict[str, Entry]:
    """Each wording leads to one row: the one of that name, or else the last that answers to it."""
    owners = {other: name for name, row in rows.items() for other in row.also} | {name: name for name in rows}
    kept = {name: tuple(other for other in row.also if owners[other] == name) for name, row in rows.items()}
    return {
        name: row if kept[name] == row.also else row.model_copy(update={"also": kept[name]})
        for name, row in rows.items()
    }
