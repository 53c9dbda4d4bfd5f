"""A fifth-edition fight of four players and five monsters, by voice alone. It must go as the same lines typed do."""

from scripts.bench.listening import records
from tests.engines.speaking import light, talk
from tests.playing import new_table

SHEETS = (
    "add a player called Vera with 34 hit points and armor class 16",
    "add a player called Omar with 20 hit points and armor class 12",
    "add a player called Alice with 24 hit points and armor class 14",
    "add a player called Hector with 28 hit points and armor class 18",
    "Vera's longsword is plus 5 to hit, 1d8+3 damage",
    "Omar has 2 third level spell slots",
    "add four goblins with 7 hit points and armor class 13",
    "add an ogre with 59 hit points and armor class 11",
)
FIGHT = (
    "roll initiative",
    "Vera attacks the ogre with her longsword",
    "next turn",
    "the ogre attacks Alice, plus six to hit, two d eight plus four damage",
    "Alice takes twenty five bludgeoning damage",
    "Alice makes a death save",
    "Omar uses a third level spell slot",
    "the goblins take eight d six fire damage",
    "heal Alice two d four plus two",
    "Hector, make a dexterity saving throw",
    "that's sixty points of slashing damage to the ogre",
    "end combat",
    "take a long rest",
)


def test_from_initiative_to_a_long_rest():
    sound = talk(*(part for line in FIGHT for part in (f"Oracle, {line}.", 1.5)))
    spoken, typed = records(light(), new_table("generic", SHEETS), [sound]), new_table("generic", SHEETS)
    assert [record.say for record in spoken] == [typed.hear(line).say for line in FIGHT]
    assert {record.status for record in spoken} == {"done"}
    assert len(spoken[0].state["fight"]["order"]) == 9
    left = spoken[-1].state["creatures"]
    assert {key: one["hp"] for key, one in left.items()} == {"vera": 34, "omar": 20, "alice": 24, "hector": 28}
    assert left["omar"]["counters"] == {"level 3 spell slots": 2}
