"""A furnished hall between a porch and a vault, with a party of three in it."""

from functools import cache

from tests.playing import copy_of_table
from tests.rules.delve.test_delving import put
from voicegm.dialogue import interpreter
from voicegm.rules.kits.dungeons.dungeon import Delve, Exit, Person, Room, Thing

CALLED = ("new fighter called Tom", "new wizard called Priya", "new thief called Maya")
PARTIES = {
    "copper": (*CALLED, "Tom picks up a piglet", "Maya picks up a rope", "Priya learns sleep"),
    "rat-kebab": (*CALLED, "Priya learns sleep"),
    "heartbreaker": (
        *(f"new character called {who}" for who in ("Tom", "Priya", "Maya")),
        "set Priya's mana dice to 2",
    ),
}
WINS = {"copper": "rolled heads heads", "rat-kebab": "rolled 1 1", "heartbreaker": "rolled 19 19"}
LOSES = {"copper": "rolled tails tails", "rat-kebab": "rolled 20 20", "heartbreaker": "rolled 2 2"}
CONRAD = Person(name="Conrad", role="hermit", wants="brass key", why="for his hut", gift="echo box")


def hall(name="copper", *lines, guarded=False, **furnishing):
    table = copy_of_table(name, PARTIES[name])
    ways = {"south": Exit(mark="iron door", to=0), "east": Exit(mark="low arch", to=2)}
    rooms = [
        Room(name="porch", look="wet", detail="It drips.", exits={"north": Exit(mark="iron door", to=1)}, seen=True),
        Room(name="hall", look="among statues and straw", detail="It echoes.", exits=ways, seen=True, **furnishing),
        Room(name="crypt", look="cold", detail="It hums.", exits={"west": Exit(mark="low arch", to=1)}, lair="pack"),
    ]
    vault = 1 if guarded else 2
    rooms[vault].things.append(Thing(name="fire opal", worth=500))
    put(table, Delve(name="the Test", theme="royal tomb", prize="fire opal", vault=vault, rooms=rooms, at=1, trail=[0]))
    for line in lines:
        record = table.hear(line)
        assert record.status == "done", (line, record.say)
    return table


@cache
def crowded():
    """Shared, so lines are only tried on it."""
    return hall("copper", "add an ogre", "add two goblins", "Tom takes one damage", "Tom tests strength")


def tried(table, line):
    return interpreter.interpret(table.insides.context(), line)


def conditions(record, who):
    return record.state["creatures"][who]["conditions"]
