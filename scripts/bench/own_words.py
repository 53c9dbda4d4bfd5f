"""Lines in people's own words, each put to a fresh game. The lines in data/own-*.tsv are model-written.

python -m scripts.bench.own_words                   prints each reply beside what was meant, to be judged
python -m scripts.bench.attempts                    scores the attempts by their labels
python -m scripts.bench.own_words --engines light   counts how often speaking a line does what typing it does
"""

import argparse
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scripts.bench import conditions, listening
from scripts.bench.hearing import engine_called
from scripts.bench.voices import talkers
from tests.playing import Table, copy_of_table
from tests.rules.delve.test_delving import put
from voicegm.rules.kits.dungeons.dungeon import Delve, Exit, Person, Room, Thing
from voicegm.session import Record

KINDS = ("attempts", "play", "referee")
_PARTY = (
    "new fighter called Tom", "new thief called Priya", "new wizard called Maya", "Maya learns sleep",
    "Maya learns magic missile", "Tom picks up a sword", "Tom picks up a rope", "Priya picks up a dagger",
    "Priya picks up a flask of oil", "Maya picks up a scroll of sleep", "Maya picks up a healing potion",
    "set everyone's max hit points to 12", "set everyone's hit points to 9",
)  # fmt: skip
_WHO = "Tom, Priya or Maya?"
"""It cannot know who "I" is."""
_PLAYERS = ("Vera", "Milo", "Bran", "Tess")
_FIFTH = (
    *(f"add a player called {who} with 40 hit points and armor class 15" for who in _PLAYERS),
    *(f"{who} has 3 {level} level spell slots" for who in _PLAYERS for level in ("first", "second", "third")),
    "add two goblins with 7 hit points and armor class 13", "add an ogre with 59 hit points and armor class 11",
    "everyone takes 9 damage", "roll initiative, rolled 14, 19, 11, 8, 5, 4, 3", "next", "Vera rolls perception",
)  # fmt: skip
_IN_THE_HALL = {
    "monsters": ("add two goblins",),
    "fight": ("add an ogre", "roll initiative"),
    "town": ("take the silver idol", "lead us out"),
}


class Line(NamedTuple):
    situation: str
    text: str
    meant: str

    def table(self) -> Table:
        if self.situation == "fifth":
            return copy_of_table("generic", _FIFTH)
        if self.situation == "start":
            return Table(rules="copper")
        put(table := copy_of_table("copper", _PARTY), _dungeon(self.situation == "person"))
        for line in _IN_THE_HALL.get(self.situation, ("look around",)):
            table.hear(line)
        return table


def _dungeon(with_conrad: bool) -> Delve:
    conrad = Person(name="Conrad", role="miner", wants="brass key", why="for his hut", gift="echo box")
    hall = Room(
        name="hall", look="with a table, barrels and a tapestry", detail="A statue stands here.", seen=True,
        exits={"south": Exit(mark="low arch", to=0), "north": Exit(mark="iron door", to=2)},
        things=[Thing(name="silver idol", worth=500)], person=conrad if with_conrad else None,
    )  # fmt: skip
    porch = Room(name="porch", look="wet", detail="It drips.", exits={"north": Exit(mark="low arch", to=1)}, seen=True)
    crypt = Room(name="crypt", look="cold", detail="It hums.", exits={"south": Exit(mark="iron door", to=1)})
    rooms = [porch, hall, crypt]
    return Delve(name="the Tomb", theme="royal tomb", prize="silver idol", vault=1, rooms=rooms, at=1, trail=[0])


def lines(kind: str) -> list[Line]:
    return rows(Path(__file__).parent / "data" / f"own-{kind}.tsv")


def rows(path: Path) -> list[Line]:
    return [Line(*row.split("\t")) for row in path.read_text("utf-8").splitlines()]


def beside_typed(engine: str, kind: str, condition: str, count: int) -> Counter[str]:
    rng, tally, every = np.random.default_rng(2), Counter[str](), lines(kind)
    chosen = [every[number * len(every) // count] for number in range(count)]
    for line, talker in zip(chosen, talkers("report", rng, count, ("kokoro",)), strict=True):
        speech = talker.say("Oracle, " + re.sub(r"(?<=\d)d(?=\d)", " d ", line.text) + ".")
        heard = listening.records(engine_called(engine), line.table(), [conditions.NATURAL[condition](speech, rng)])
        same = len(heard) == 1 and _is_same(heard[0], line.table().hear(line.text))
        if not same:
            print(f"  {line.text}: {[(one.heard, one.say) for one in heard]}")
        tally["same" if same else "did something else" if "done" in [one.status for one in heard] else "not done"] += 1
    return tally


def _is_same(spoken: Record, typed: Record) -> bool:
    """A question may spell a number out, and so differ in its words alone."""
    alike = spoken.say == typed.say or (typed.status != "done" and spoken.command == typed.command)
    return alike and (spoken.status, spoken.state) == (typed.status, typed.state)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kinds", nargs="+", default=KINDS, choices=KINDS)
    parser.add_argument("--engines", nargs="+", default=[])
    parser.add_argument("--condition", default="natural quiet", choices=conditions.NATURAL)
    parser.add_argument("--count", type=int, default=50, help="of each kind that are spoken")
    options = parser.parse_args()
    for kind in options.kinds:
        for engine in options.engines:
            print(kind, engine, dict(beside_typed(engine, kind, options.condition, options.count)), flush=True)
        for line in () if options.engines else lines(kind):
            say = (table := line.table()).hear(line.text).say
            print(f"{line.text} ({line.meant}): {say}", *[table.hear("Priya").say] if say == _WHO else ())


if __name__ == "__main__":
    main()
