"""Tables to play at, and the transcript format of tests/**/*.txt.

"== title | ruleset" starts a game, "> words" is typed, and the lines after it check that record:

    total = 5        status != done        dice = 2 (how many)        says omen        never says omen
    alice.hp = 1     alice.conditions has|lacks dead                  < The whole reply.

A command with no status check must end "done".
"""

import json
import re
import sqlite3
from copy import copy, deepcopy
from functools import cache

from voicegm.dialogue import interpreter
from voicegm.home import in_memory
from voicegm.session import Bug, Session
from voicegm.session.for_listener import GameView

CASTS = {
    "copper": (
        "new fighter called Alice", "Alice levels up", "Alice levels up", "Alice takes two damage",
        "new thief called Bob", "new wizard called Carol", "Carol levels up", "Carol learns sleep",
        "add an ogre", "add a troll", "add two goblins",
    ),
    "rat-kebab": (
        "new fighter called Laius", "new thief called Chilchak", "new wizard called Marcille",
        "cook a feast of basilisk and shambling mound",
    ),
    "heartbreaker": (
        "new character called Vera", "new character called Omar", "set Vera's max mana dice to 3",
        "set Vera's mana dice to 3", "add a ghoul with three hit dice and armor thirteen", "pray for light",
    ),
    "generic": (
        "add a player called Thorin with 34 hit points and armor class 16", "Thorin's perception is plus three",
        "Thorin's longsword is plus five to hit, a d eight plus three damage",
        "add a player called Mira with 20 hit points and armor class 12", "Mira takes 8 damage", "Mira has 60 sanity",
        "Mira has 3 first level spell slots", "Mira has 20 arrows", "Mira has two stress", "Mira's spot hidden is 55",
        "checks use a d twenty", "start a six segment clock called alarm",
        "add an ogre with 59 hit points and armor class 11", "add two goblins with 7 hit points and armor class 13",
        "roll initiative, rolled 14, 19, 11, 8, 5", "next", "Thorin takes 10 damage",
    ),
}  # fmt: skip


class Table(GameView):
    """A session with its insides in view. It answers with the record alone, and a bug is raised."""

    def __init__(self, storage=None, seed=1, **choices):
        self.session = Session(storage or in_memory(), seed=seed, **choices)
        self.insides = self.session._state
        super().__init__(self.session)

    @property
    def rulebook(self):
        return self.insides.rulebook

    @property
    def campaign(self):
        return self.insides.campaign

    @property
    def settings(self):
        return self.session.settings

    @property
    def finished(self):
        return self.session.finished

    def hear(self, line, at=None):
        return record_of(self.session.hear(line, at))

    def doubt(self, lines, at=None):
        return record_of(self.session.hear_either(lines, at))

    def miss(self, heard, at=None, guess=None, advice=""):
        return record_of(self.session.miss(heard, at, guess, advice))

    def change_settings(self, **changes):
        self.session.change_settings(changes)

    def news(self):
        return [say.text for say in self.session.news()]

    def outcomes(self, line):
        return interpreter.outcomes(self.insides.context(), line)


def record_of(events):
    for event in events:
        if isinstance(event, Bug):
            raise event.error
    return events[-1]


DELVING = [name for name in CASTS if name != "generic"]
"""The rulesets that have dungeons."""


def new_table(rules="copper", lines=(), seed=1):
    table = Table(rules=rules, seed=seed)
    for line in lines:
        record = table.hear(line)
        assert record.status == "done", (line, record.say)
    return table


def copy_of_table(rules, lines):
    """The same as `new_table`, but the lines are played only once, however many tests want that game."""
    table = _first_table(rules, lines)
    save = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    save.deserialize(table.campaign.journal.as_bytes())
    vocabulary, random = table.insides.vocabulary, table.insides.random
    unchanging = table.rulebook, table.graph, vocabulary._graph, vocabulary.lists(table.campaign.game)
    ready = {id(table.campaign.journal._db): save, id(random): copy(random)}
    return deepcopy(table, {id(part): part for part in unchanging} | ready)


_first_table = cache(new_table)


def transcripts(path):
    """Each as (title, ruleset, [(words, checks)])."""
    for script in re.split(r"(?m)^== ", path.read_text("utf-8"))[1:]:
        head, *lines = [line for line in script.splitlines() if line.strip() and not line.startswith("#")]
        steps = []
        for line in lines:
            if line.startswith("> "):
                steps.append((line[2:], []))
            else:
                steps[-1][1].append(line.strip())
        title, _, rules = head.rpartition("|")
        yield title.strip(), rules.strip(), steps


def check_step(record, checks):
    data = json.loads(record.to_json())
    implied = [] if any(check.startswith("status") for check in checks) else ["status = done"]
    for check in implied + checks:
        assert _holds(data, check), f"> {record.heard}: {check}: said {record.say!r}, in {record.state}"


def _holds(record, check):
    if check.startswith("< "):
        return record["say"] == check[2:]
    if says := re.fullmatch("(never )?says (.+)", check):
        return bool(re.search(rf"\b{re.escape(says[2])}\b", record["say"], re.IGNORECASE)) != bool(says[1])
    path, operator, text = re.split(r" (=|!=|has|lacks) ", check, maxsplit=1)
    found = _look_up(record, path)
    wanted = json.loads(text) if re.fullmatch(r"-?\d+|true|false|null", text) else text
    if found is None and wanted == 0 and path.count(".") == 2:
        found = 0
    if operator in ("has", "lacks"):
        return isinstance(found, list) and (wanted in found) == (operator == "has")
    return (found == wanted) == (operator == "=")


def _look_up(record, path):
    if path == "dice":
        return len(record["dice"])
    if path in ("status", "total", "success", "sound"):
        return record[path]
    keys = path.split(".")
    value = record["state"]["creatures"] if keys[0] in record["state"]["creatures"] else record["state"]
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
