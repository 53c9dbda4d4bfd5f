"""A game of each ruleset, from creation to death, by voice alone. It must end as the same lines typed do."""

import pytest

from scripts.bench.listening import records
from tests.engines.speaking import light, talk, whisper
from tests.playing import new_table
from tests.rules.refereeing.staging import hall

GAMES = {
    "copper": (
        "new fighter called Alice", "new wizard called Hector", "Hector learns sleep", "check for an encounter",
        "add a troll", "roll initiative", "Hector casts sleep on the troll", "Alice attacks the troll",
        "Alice takes two damage", "end combat", "eat lunch", "Alice takes two damage", "leave the dungeon",
    ),
    "rat-kebab": (
        "new fighter called Alice", "Alice tests strength", "roll the encounter die", "add a basilisk",
        "Alice attacks the basilisk", "the basilisk flees", "end combat",
        "cook a feast of basilisk and shambling mound", "Alice takes energy", "Alice takes ninety damage",
    ),
    "heartbreaker": (
        "new character called Alice", "pray for light", "dungeon turn", "add a skeleton", "roll initiative",
        "Alice attacks the skeleton", "end combat", "Alice hoards three thousand gold", "rest at a safe haven",
        "Alice takes ninety damage",
    ),
}  # fmt: skip


ATTEMPTS = (
    "Maya blocks the door",
    "Tom throws the piglet at the ogre",
    "Priya tells the ogre that we are here about the drains",
)


@pytest.mark.parametrize("engine", [light, pytest.param(whisper, marks=pytest.mark.thorough)])
def test_attempts_are_heard_in_any_words(engine):
    sound = talk(*(part for line in ATTEMPTS for part in (f"Oracle, {line}.", 1.5)))
    spoken, typed = records(engine(), hall("copper", "add an ogre"), [sound]), hall("copper", "add an ogre")
    assert [record.command for record in spoken] == [typed.hear(line).command for line in ATTEMPTS]


@pytest.mark.parametrize(
    ("rules", "engine"),
    [pytest.param("copper", whisper, marks=pytest.mark.thorough), *((rules, light) for rules in GAMES)],
)
def test_a_whole_game(rules, engine):
    sound = talk(*(part for line in GAMES[rules] for part in (f"Oracle, {line}.", 1.5)))
    spoken = records(engine(), new_table(rules), [sound])
    typed = new_table(rules)
    assert [record.say for record in spoken] == [typed.hear(line).say for line in GAMES[rules]]
    assert {record.status for record in spoken} == {"done"}
    assert "dead" in spoken[-1].state["creatures"]["alice"]["conditions"]
