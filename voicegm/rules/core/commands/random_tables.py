"""Random tables, whose entries may hold dice and call other tables."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from voicegm.dice import notation
from voicegm.dice.expression import Expression
from voicegm.rules.core.book import Book, Entry
from voicegm.rules.core.command import Asks, Command, Query
from voicegm.rules.core.commands.dice import check_repeats
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene

MOST_DEPTH = 10
MOST_CALLS = 100
LONGEST_RESULT = 4000
_DIE = r"[0-9]{0,9}d(?:[0-9]{1,9}|%|(?<=[0-9]d)f\b)"
_MARKED = rf"{_DIE}(?:(?:(?:k[hl]?|d[hl]?|r[ro]?[<>]?|mi|ma)[0-9]{{1,3}}){{1,3}}\b)?"
_DICE = rf"{_MARKED}(?:(?: ?[+*x] ?|-)(?:{_MARKED}|[0-9]{{1,9}}(?:,[0-9]{{3}}){{0,2}})){{0,9}}"
_THOUSANDS = re.compile(r",(?=[0-9]{3}\b)")
_INSERTS = re.compile(
    rf"""(?P<on>\broll\ on\ (?:the\ )?)?[\[{{]{{1,2}}(?P<marked>[^\[\]{{}}]{{1,80}})[\]}}]{{1,2}}(?(on)(?:\ table\b)?)
       | \broll\ on\ (?:the\ )?(?P<told>[\w' -]{{1,60}}?)\ table\b
       | (?<!\w)(?P<dice>{_DICE.replace(" ", "[ ]")})(?![0-9]|s\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_STATS = re.compile(r"(?:\b(?:HD|AC):? ?[0-9](?:[^().]|\([^()]*\))*|\b(?i:dmg|atk|att)[:.]? ?\S+)")
"""Dice in a stat line are what a monster deals, and are read out as they are."""
_ROLL_AGAIN = re.compile(
    r"(?:(?:re-?roll|roll)(?: again)? (?:(?P<two>twice|two times|2 times)|(?P<three>thrice|three times|3 times))"
    r"|re-?roll|roll again)(?:[ ,.;]+(?:more|again|and|on this table|combine|combining|use|take|keep|apply|both|all"
    r"|the results?|them|results|ignoring this result))*\W*",
    re.IGNORECASE,
)


class Row(NamedTuple):
    low: int
    high: int
    text: str


class RandomTable(Entry):
    TABLE = "random_tables"

    dice: str
    rows: tuple[Row, ...]


class Insert(NamedTuple):
    """A stretch of an entry that stands for dice, or else for another table."""

    start: int
    end: int
    dice: Expression | None
    table: str


def inserts(text: str) -> Iterator[Insert]:
    stats = [range(*found.span()) for found in _STATS.finditer(text)]
    for found in _INSERTS.finditer(text):
        if found["dice"] and any(found.start() in stretch for stretch in stats):
            continue
        said = found[str(found.lastgroup)].strip().lower()
        try:
            dice = notation.parse(_THOUSANDS.sub("", said)) if re.search(_DIE, said) else None
        except notation.NotDice:
            dice = None
        yield Insert(*found.span(), dice, table_name(said))


def table_name(said: str) -> str:
    """One name for "The Weather Table", "table: weather" and "weather"."""
    name = " ".join(re.sub(r"[^\w']|_", " ", said.lower()).split())
    return re.sub(r"^(?:roll on )?(?:the )?(?:table (?:of )?)?| table$", "", name)


def find_table(book: Book, name: str) -> RandomTable | None:
    tables = book[RandomTable]
    return tables.get(name) or next((table for table in tables.values() if name in table.also), None)


class RollTable(Command):
    kind = "roll_table"

    name: Annotated[str, Asks("which_table", "any_table")]
    times: int = 1
    bonus: int = 0
    penalty: int = 0

    def play(self, scene: Scene[Game]) -> None:
        table = self._table(scene)
        check_repeats(self.times)
        reading = _Reading(scene)
        for _ in range(self.times):
            total, text = reading.roll(table, depth=1, modifier=self.bonus - self.penalty)
            scene.tell("table_result", name=table.name, total=total, text=text)
            scene.total = total if self.times == 1 else None

    def _table(self, scene: Scene[Game]) -> RandomTable:
        if table := find_table(scene.book, table_name(self.name)):
            return table
        raise Refusal("no_such_table", name=self.name)


class ListTables(Query):
    kind = "list_tables"

    def play(self, scene: Scene[Game]) -> None:
        names = list(scene.book[RandomTable])
        scene.tell_list("tables" if names else "no_tables", names, count=len(names))


class _Reading:
    """One command's way through the tables, within the limits."""

    def __init__(self, scene: Scene[Game]) -> None:
        self.scene = scene
        self.calls = self.letters = 0

    def roll(self, table: RandomTable, depth: int, modifier: int = 0, again: bool = False) -> tuple[int, str]:
        """A roll past either end gives that end. When it is `again`, "roll twice" is passed over."""
        self.calls += 1
        if depth > MOST_DEPTH or self.calls > MOST_CALLS:
            raise Refusal("tables_too_deep", name=table.name, depth=MOST_DEPTH, calls=MOST_CALLS)
        total = self.scene.roll(notation.parse(table.dice)) + modifier
        text = next((row.text for row in table.rows if total <= row.high), table.rows[-1].text)
        if (told := _ROLL_AGAIN.fullmatch(text)) and not all(_ROLL_AGAIN.fullmatch(row.text) for row in table.rows):
            if again:
                return self.roll(table, depth, again=True)
            count = 3 if told["three"] else 2 if told["two"] else 1
            results = [self.roll(table, depth + 1, again=True)[1].rstrip(".") for _ in range(count)]
            return total, ": ".join([text.rstrip("."), "; ".join(results)])
        self.letters += len(text)
        if self.letters > LONGEST_RESULT:
            raise Refusal("table_result_too_long", most=LONGEST_RESULT)
        pieces, at = [], 0
        for insert in inserts(text):
            as_written = re.sub(r"[][{}]", "", text[insert.start : insert.end])
            pieces += [text[at : insert.start], self._filled(insert, depth) or as_written]
            at = insert.end
        return total, "".join([*pieces, text[at:]])

    def _filled(self, insert: Insert, depth: int) -> str | None:
        if insert.dice is not None:
            return str(self.scene.roll(insert.dice))
        table = find_table(self.scene.book, insert.table)
        return self.roll(table, depth + 1)[1].rstrip(".") if table else None


COMMANDS = (RollTable, ListTables)
