"""Questions and loose orders in a dungeon with no referee."""

import re
from functools import cache
from pathlib import Path

import pytest

from scripts.measure_replies import Adventure
from tests.playing import DELVING, new_table
from tests.rules.refereeing.staging import CONRAD, hall
from voicegm.dialogue import interpreter
from voicegm.dialogue.guesses import or_guessed

LINES = Path(__file__).with_name("loose.lines").read_text("utf-8").splitlines()
ROWS = [row.split(" | ") for row in LINES if not row.startswith("#")]


@cache
def staged(name, where):
    """Shared, so lines are only tried on it."""
    lines = ["add two goblins" + ("" if name == "copper" else " with two hit dice")] if where == "monsters" else []
    return hall(name, *lines, guarded=True, person=CONRAD if where == "person" else None)


@pytest.mark.parametrize("name", DELVING)
def test_a_question_is_answered_and_a_change_is_asked_about(name):
    faults = []
    for where, line, expected in ROWS if name == "copper" else ROWS[DELVING.index(name) % 2 :: 2]:
        context = staged(name, where).insides.context()
        outcome = or_guessed(context, line, interpreter.interpret(context, line))
        status, said = (
            {"=": "done", "?": "question", "!": "refused", "-": "unknown"}[expected[0]],
            context.word(outcome.facts),
        )
        if outcome.status != status or not re.search(expected[2:], said):
            faults.append(f"{line}: {said}")
    assert not faults, "\n".join(faults)


def test_a_guess_is_done_on_yes_and_not_before():
    table = hall()
    assert table.hear("we wander on a bit deeper").state["delve"]["room"] == "hall"
    assert table.hear("yes").state["delve"]["room"] == "crypt"


def test_a_guess_that_is_passed_over_does_not_block_the_next():
    table = hall()
    table.hear("we wander on a bit deeper")
    assert table.hear("we toss the room").say == "Do you mean: search?"
    assert "Exits" in table.hear("are there any other doors").say


def test_dismay_at_monsters_does_not_take_back_the_step_that_met_them():
    table = hall()
    table.hear("go east")
    assert table.hear("nope, we go back").state["delve"]["room"] == "hall"


@pytest.mark.parametrize("line", ["keep going", "carry on", "Tom blocks", "I just defend"])
def test_words_with_another_sense_in_a_fight_cost_no_blow(line):
    assert hall("copper", "add an ogre", "Tom attacks the ogre").hear(line).status == "question"


def test_a_table_with_its_own_referee_gets_no_guesses():
    assert hall("copper", "we have a referee", "add an ogre").hear("Tom goes on the defensive").status == "unknown"


def test_a_room_knows_that_it_has_been_come_back_to():
    table = hall("copper", "go back, rolled heads heads")
    assert "in the porch before" in table.hear("have we been here before").say


def test_giving_what_a_friend_carries_makes_no_second_one():
    creatures = hall().hear("give Priya the piglet").state["creatures"]
    assert [name for name, one in creatures.items() if "piglet" in one["inventory"]] == ["priya"]


def test_oil_is_short_for_its_flask():
    assert hall("copper", "Tom picks up a flask of oil").hear("Tom passes the oil to Maya").status == "done"


@pytest.mark.parametrize("name", ["copper", "rat-kebab"])
def test_an_unkind_spell_on_him_is_not_on_the_caster(name):
    table = hall(name, "add an ogre with four hit dice")
    assert table.hear("Priya puts him to sleep").command["targets"] == ["ogre"]


def test_a_scroll_is_read_by_whoever_has_it():
    record = hall("copper", "Maya picks up a scroll of sleep", "add an ogre").hear("read the scroll")
    assert (record.command["kind"], record.command["caster"]) == ("cast", "maya")


def test_repeats_within_a_line_come_to_an_end():
    table = hall("copper", "Tom tests strength")
    assert [table.hear(line).status for line in ("again, again", "Priya too, Maya too")] == ["done", "refused"]


def test_a_game_that_was_never_saved_is_not_said_to_be_kept():
    assert "kept" not in new_table().hear("new game").say


def test_an_adventure_is_short_on_the_ear_and_repeats_nothing():
    adventure = Adventure("copper", seed=0)
    adventure.play()
    assert adventure.rooms
    assert max(len(reply.split()) for reply in adventure.replies) <= 60
    assert not adventure.repeats
