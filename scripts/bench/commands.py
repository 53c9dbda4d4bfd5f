"""Games with unseen names, and commands to say in them.

A walk through the grammar at random mostly gives sentences that nobody would say ("monsters am strike"). So the
sentences are the grammar's own examples and the test wordings, with their names, monsters, numbers and dice redrawn.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from scripts.bench.talk import share
from scripts.bench.voices import Part
from tests.playing import CASTS, DELVING, Table, new_table
from voicegm.dialogue.understanding import LINE, matches, needs_free_text
from voicegm.engines.english_words import English
from voicegm.language.automaton import Automaton
from voicegm.language.numbers import VALUES, spell
from voicegm.language.parser import parse
from voicegm.language.readers import FREE_WORD_COST
from voicegm.language.words import PAUSE, spoken_words
from voicegm.word_forms import plural

NAMES: dict[Part, list[str]] = {
    "tune": ["Zorg", "Priya", "Tobiah", "Marcille", "Gwen", "Laius", "Hector", "Ingrid", "Chilchak", "Sam", "Ruby"],
    "report": ["Thorin", "Yasmin", "Brannoc", "Elowen", "Kofi", "Petra", "Grizelda", "Dmitri", "Fenwick", "Nadia",
               "Jasper", "Ulric", "Maeve", "Quill", "Isolde", "Ravi"],
}  # fmt: skip
_STOCK_NAMES = (("Alice", "Laius", "Vera"), ("Bob", "Chilchak", "Omar", "Senshi"), ("Carol", "Marcille"))
_STOCK_MONSTERS = ("ogre", "troll", "goblin")
_NUMBERS = [*range(2, 7), *range(2, 7), *range(2, 21), 30, 40, 50, 60]
_SIDES = (2, 4, 6, 6, 8, 10, 12, 20, 20)
_NUMBER = "|".join(word for word in VALUES if VALUES[word] > 1)
_A_GAME = 10


class Spoken(NamedTuple):
    rules: str
    set_up: tuple[str, ...]
    text: str

    def table(self) -> Table:
        table = new_table(self.rules)
        for line in self.set_up:
            table.hear(line)
        return table


def commands(part: Part, seed: int, count: int, rulesets: list[str] | None = None) -> Iterator[Spoken]:
    """Each would be carried out if it were typed. The rulesets take turns, a game to every ten commands."""
    random, rulesets = Random(f"{part} {seed}"), rulesets or DELVING
    for number in range(count):
        if number % _A_GAME == 0:
            ruleset = rulesets[number // _A_GAME % len(rulesets)]
            swaps = _swaps(ruleset, part, random)
            game = Spoken(ruleset, tuple(_swapped(line, swaps) for line in CASTS[ruleset]), "")
            table = game.table()
            automaton = Automaton(table.graph, LINE)
        while not _will_do(
            table, automaton, text := _swapped(_renumbered(_frame(ruleset, part, random), random), swaps)
        ):
            pass
        yield game._replace(text=text)


def loose_commands(part: Part) -> list[Spoken]:
    """The test wordings that only a gist or a terse sentence takes, in an order that mixes them."""
    found = []
    for ruleset in DELVING:
        table = (game := Spoken(ruleset, CASTS[ruleset], "")).table()
        plain = Automaton(table.graph, LINE)
        for text in _wordings(ruleset, part):
            state = plain.walk(spoken_words(text, table.graph.respellings))
            if (state is None or not plain.accepts(state)) and _has_one_spelling(table, text):
                found.append(game._replace(text=text))
    Random(0).shuffle(found)
    return found


def _has_one_spelling(table: Table, text: str) -> bool:
    """Every word is one of the grammar's, written out in full."""
    words = set(spoken_words(text)) - {PAUSE}
    if not words <= table.graph.vocabulary - set(table.graph.respellings) or not words <= _dictionary():
        return False
    readings = matches(table.graph, text, LINE, {})
    return bool(readings) and not needs_free_text(readings[0]) and (table.meaning(text) or ("",))[0] == "done"


@cache
def _dictionary() -> set[str]:
    return {*English().chances, *(word for name in DELVING for line in CASTS[name] for word in spoken_words(line))}


def _frame(ruleset: str, part: Part, random: Random) -> str:
    """A quarter plain dice, a quarter the commonest commands, and half any wording of any command."""
    guides = new_table(ruleset).rulebook.guides.values()
    common = [example for guide in guides if guide.moments and guide.topic != "dice" for example in guide.examples]
    dice = [
        *("roll a d six", "roll two d six", "roll two d six plus three", "roll a d twenty minus two"),
        *("roll a d twenty with advantage", "roll a d twenty with disadvantage", "roll four d six drop lowest"),
    ]
    return random.choice(random.choice([dice, common, _wordings(ruleset, part), _wordings(ruleset, part)]))


@cache
def _wordings(ruleset: str, part: Part) -> list[str]:
    rows = [
        row.split("\t") for path in sorted(Path("tests").rglob("*.tsv")) for row in path.read_text("utf-8").splitlines()
    ]
    lines = [line for rules_of_row, *pair in rows if rules_of_row == ruleset for line in pair]
    lines += [example for guide in new_table(ruleset).rulebook.guides.values() for example in guide.examples]
    return share(sorted({line for line in lines if re.fullmatch(r"[A-Za-z', ]+", line)}), part)


def _will_do(table: Table, automaton: Automaton, text: str) -> bool:
    """New words have no one right spelling, so they are measured apart. Typed abbreviations are not said at all."""
    state = automaton.walk(spoken_words(text))
    if state is None or not automaton.accepts(state) or (table.meaning(text) or ("",))[0] != "done":
        return False
    return parse(table.graph, text, LINE)[0].cost < FREE_WORD_COST


def _swaps(ruleset: str, part: Part, random: Random) -> dict[str, str]:
    names = random.sample(NAMES[part], len(_STOCK_NAMES))
    swaps = {stock.lower(): name for stocks, name in zip(_STOCK_NAMES, names, strict=True) for stock in stocks}
    rulebook = new_table(ruleset).rulebook
    if "add an ogre" in CASTS[ruleset] and rulebook.ruleset.bestiary:
        kinds = random.sample(list(rulebook.book[rulebook.ruleset.bestiary]), len(_STOCK_MONSTERS))
        for stock, kind in zip(_STOCK_MONSTERS, kinds, strict=True):
            swaps |= {stock: kind, plural(stock): plural(kind)}
    return swaps


def _swapped(text: str, swaps: dict[str, str]) -> str:
    text = re.sub(r"[A-Za-z]+", lambda word: swaps.get(word[0].lower(), word[0]), text)
    return re.sub(r"\ban? (?=([a-z]))", lambda found: "an " if found[1] in "aeiou" else "a ", text)


def _renumbered(text: str, random: Random) -> str:
    def redrawn(found: re.Match[str]) -> str:
        if found["die"]:
            return "d " + spell(random.choice(_SIDES))[0]
        return (
            spell(random.choice([2, 2, 3, 4] if found["count"] is not None else _NUMBERS))[0]
            if random.random() < 0.7
            else found[0]
        )

    return re.sub(rf"\b(?:(?P<die>d (?:{_NUMBER}))|(?:{_NUMBER})(?P<count>(?= d ))?)\b", redrawn, text)
