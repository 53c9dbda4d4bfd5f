"""Monsters with no referee: their turns, their treasure and their nerve."""

from statistics import median

import pytest

from tests.playing import DELVING, new_table
from tests.rules.refereeing.staging import LOSES, PARTIES, hall

MISS = "attacks the ogre, rolled tails tails"


@pytest.mark.parametrize("name", DELVING)
def test_they_act_once_everyone_has(name):
    table = hall(name, "add a goblin", "set the goblin's hit points to 50")
    says = [table.hear(f"{who} attacks, {LOSES[name].rpartition(' ')[0]}").say for who in ("Tom", "Maya", "Priya")]
    assert [say.count("The monsters' turn.") for say in says] == [0, 0, 1]
    assert "Priya's turn." in says[0]
    assert "The goblin" in says[2].partition("The monsters' turn.")[2]


def test_acting_twice_does_not_keep_them_waiting():
    assert "The monsters' turn." in hall("copper", "add an ogre", f"Tom {MISS}").hear(f"Tom {MISS}").say


def test_they_strike_first_if_they_win_initiative():
    record = hall("copper", "add an orc").hear("fight them, rolled tails tails tails tails tails")
    assert "The orc hits Tom." in record.say


def test_a_distracted_monster_loses_one_turn():
    table = hall("copper", "add an ogre", "Tom distracts the ogre, rolled heads", f"Priya {MISS}")
    assert "in no state to attack" in table.hear("we do nothing").say
    assert "in no state" not in table.hear("we do nothing").say


def test_the_prize_is_guarded():
    table = hall("copper", "add a lich", guarded=True)
    foiled = table.hear("Tom takes the opal, rolled heads tails")
    assert (foiled.state["delve"]["things"], bool(foiled.state["fight"])) == (["fire opal"], True)
    table.hear("undo")
    assert table.hear("Tom takes the opal, rolled heads heads").state["delve"]["things"] == []
    chased = table.hear("go back, rolled heads tails heads heads")
    assert ("lich" in chased.state["creatures"], chased.state["delve"]["room"]) == (True, "porch")


def test_a_door_made_ready_ends_the_chase():
    table = hall("copper", "add an ogre", f"Tom {MISS}", "Maya wedges the door, rolled heads")
    record = table.hear("go back, rolled heads heads")
    assert (record.say.startswith("You shut the iron door"), "ogre" in record.state["creatures"]) == (True, False)


def test_they_lose_their_nerve_unless_they_have_none():
    for kind, left in (("bandits", []), ("zombies with one hit die each", ["zombie 2"])):
        table = hall("copper", f"add two {kind}", "Tom attacks the nearest one, rolled heads heads")
        assert [key for key, one in table.hear("we do nothing, rolled 1").state["creatures"].items() if one["hp"]][
            3:
        ] == left


def test_the_hungry_eat_a_beaten_party_and_the_rest_throw_it_out():
    for kind, room, dead in (("a bear", "hall", True), ("an orc", "porch", False)):
        table = hall("copper", f"add {kind}", "Tom attacks, rolled tails tails")
        state = table.hear("everyone takes two damage").state
        assert (state["delve"]["room"], "dead" in state["creatures"]["tom"]["conditions"]) == (room, dead)


@pytest.mark.parametrize("name", DELVING)
def test_rooms_are_short_and_nothing_is_met_twice(name):
    table, lengths = new_table(name, [*PARTIES[name][:3], "new dungeon"], seed=4), []
    while (record := table.hear("go somewhere new")).status == "done":
        lengths.append(len(record.say.split()))
        for line in ("remove the monsters", "heal everyone to full", "pray for light"):
            table.hear(line)
    spent = table.campaign.game.delve.spent
    assert len(set(spent)) == len(spent) > 2
    assert median(lengths) <= 35
