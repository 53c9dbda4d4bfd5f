"""A whole evening: guided characters, two adventures and the town between. One ruleset plays it by voice."""

import pytest

from scripts.bench.listening import records
from tests.engines.speaking import light, talk
from tests.playing import new_table
from tests.rules.town.adventuring import do_the_job, play

MAKING = {
    "copper": (
        "Alice", "wizard", "wisdom", "climbing", "a rope", "sleep and magic missile", "yes",
        "Hector", "fighter", "strength", "first aid", "a piglet", "no",
    ),
    "rat-kebab": ("Alice", "wizard", "cooking", "sleep", "light", "yes", "Hector", "fighter", "climbing", "no"),
    "heartbreaker": ("the name is Alice", "sailor", "yes", "Hector", "roll for it", "no"),
}  # fmt: skip
SELLING = {"copper": "sell the treasure", "rat-kebab": "sell the treasure", "heartbreaker": "Alice sells the rope"}


def typed(table, *lines):
    return [table.hear(line) for line in lines]


def spoken(table, *lines):
    """Answers need no wake word."""
    calls = [line if line in MAKING["heartbreaker"] else f"Oracle, {line}" for line in lines]
    return records(light(), table, [talk(*(part for call in calls for part in (f"{call}.", 1.2)))])


def evening(rules, say):
    table, told = new_table(rules), []
    told += say(table, "how do we start", *MAKING[rules])
    play(table, "set everyone's hit points to 90")
    do_the_job(table)
    told += say(table, "lead us out", SELLING[rules], "Hector buys a rope", "rest at the inn")
    if rules == "heartbreaker":
        play(table, "split 6000 gold")
    told += say(table, "level up", "any rumors", "what jobs are there", "take the first job")
    do_the_job(table)
    return table, told + say(table, "lead us out")


@pytest.mark.parametrize(("rules", "say"), [("copper", typed), ("rat-kebab", typed), ("heartbreaker", spoken)])
def test_an_evening(rules, say):
    table, told = evening(rules, say)
    if say is spoken:
        assert [record.say for record in told] == [record.say for record in evening(rules, typed)[1]]
    assert {record.status for record in told} == {"done", "question"}
    assert max(len(record.say.split()) for record in told) <= 60
    assert sum("The job is done" in record.say for record in told) == 2
    alice, hector = told[-1].state["creatures"].values()
    assert "rope" in hector["inventory"]
    assert alice.get("level", 0) > 1 or alice["templates"] == {"wizard": 2}
    assert rules == "heartbreaker" or alice["spells"][0] == "sleep"
    assert table.campaign.game.moment == "town"
