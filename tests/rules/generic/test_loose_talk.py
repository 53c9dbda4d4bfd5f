"""Guesses at a line from its pieces. The lines are model-written."""

import pytest

from tests.playing import CASTS, copy_of_table

GUESSES = {
    "Mira bonks goblin 1 for 5 damage": "goblin 1 takes 5 damage",
    "Mira lays on hands and gives Thorin 5": "heal Thorin 5",
    "Thorin only takes half, so 4": "Thorin takes 4",
    "forty foot fall, 4d6 to Thorin and he lands prone": "Thorin takes 4d6, then Thorin is prone",
    "the ogre slips and falls over, so he's prone": "the ogre is prone",
    "Mira has charmed the ogre": "the ogre is charmed",
    "the ogre's paralyzed, save ends": "the ogre is paralyzed",
    "the ogre's going to try and shake that off wisdom save against 13": "the ogre rolls a wisdom save against 13",
    "Mira casts sacred flame on the ogre dex save DC 13": "the ogre rolls a dexterity save against 13",
    "wis saves, everybody but Mira": "Thorin rolls a wisdom save",
    "Mira burns a first for shield": "Mira uses a first level spell slot",
    "goblin 2 runs off so take him out of the order": "remove goblin 2",
    "that's two ticks on the alarm as the guards hear something": "tick the alarm clock twice",
}
NOT_COMMANDS = (
    "I once had a paladin who took 40 damage",
    "the goblins are about 30 feet from Mira",
    "Mira you see 3 doors",
    "Thorin could take 10 if he falls",
    "Mira doesn't take any damage",
    "you always roll a d20 for that",
    "how tall is the ogre",
)


def table():
    return copy_of_table("generic", CASTS["generic"])


@pytest.mark.parametrize(("line", "meant"), GUESSES.items())
def test_a_guess_is_asked_about_and_a_yes_does_it(line, meant):
    guessing = table()
    asked, done, wanted = guessing.hear(line), guessing.hear("yes"), table().hear(meant)
    assert asked.status == "question"
    assert (done.command, done.state) == (wanted.command, wanted.state)


@pytest.mark.parametrize("line", NOT_COMMANDS)
def test_nothing_is_made_of_a_story(line):
    assert table().hear(line).status == "unknown"
