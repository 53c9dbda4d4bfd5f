"""Guesses at a line from its pieces. The lines are model-written."""

import pytest

from tests.playing import CASTS, copy_of_table

PLAIN = {
    "Mira's just gonna dodge": "Mira is dodging",
    "Mira, hit me with a perception check": "Mira rolls perception",
    "roll a secret insight check for Mira": "Mira rolls insight",
    "each goblin is going to take two thunder damage": "the goblins take 2 thunder damage",
    "the ogre must succeed on a DC 14 strength save or fall prone": "the ogre rolls a strength save against 14",
    "change Mira's stealth to plus four": "Mira's stealth is plus four",
    "Mira bonks goblin 1 for 5 damage": "goblin 1 takes 5 damage",
    "Mira lays on hands and gives Thorin 5": "heal Thorin 5",
    "Thorin only takes half, so 4": "Thorin takes 4",
    "forty foot fall, 4d6 to Thorin and he lands prone": "Thorin takes 4d6, then Thorin is prone",
    "the ogre slips and falls over, so he's prone": "the ogre is prone",
    "Mira has charmed the ogre": "the ogre is charmed",
    "the ogre's paralyzed, save ends": "the ogre is paralyzed",
    "the ogre's going to try and shake that off wisdom save against 13": "the ogre rolls a wisdom save against 13",
    "wis saves, everybody but Mira": "Thorin rolls a wisdom save",
    "Mira burns a first for shield": "Mira uses a first level spell slot",
    "goblin 2 runs off so take him out of the order": "remove goblin 2",
    "five to goblin two": "goblin 2 takes 5",
    "the arrow hits and thorin you take five": "Thorin takes 5",
    "Mira and Thorin failed so they take 4 each": "Mira and Thorin take 4",
    "4 to Mira, 2 to Thorin, 3 to the ogre": "Mira takes 4, then Thorin takes 2, then the ogre takes 3",
    "Mira takes 12 fire but she's resistant": "Mira takes half of 12",
    "the ogre deals 8 to himself": "the ogre takes 8",
    "the ceiling comes down so everybody make a dc thirteen dexterity save": "everyone rolls a dex save against 13",
    "medicine check from Mira to stabilize Thorin": "Mira rolls medicine",
    "roll Mira's stealth against the ogre's perception": "Mira rolls stealth, then the ogre rolls perception",
    "attack roll with advantage for Mira": "Mira rolls to hit with advantage",
    "Mira crits so double the dice on 1d8 plus 4": "roll 1d8+4 with the dice doubled",
    "that's two ticks on the alarm as the guards hear something": "tick the alarm clock twice",
    "just a flat d twenty": "roll a d20",
    "Mira's at zero so let's have a death save": "set Mira's hit points to 0, then Mira rolls a death save",
}
GUESSES = {
    "Mira makes a spell attack against the ogre": "Mira attacks the ogre",
    "Mira cuts down the ogre": "the ogre is dead",
    "Mira goes reckless on the ogre": "Mira attacks the ogre with advantage",
    "Mira's back up with four": "set Mira's hit points to 4",
    "you travel for three hours": "three hours pass",
    "there's a thirty percent chance someone hears, roll it": "roll d100 under 30",
    "Mira casts sacred flame on the ogre dex save DC 13": "the ogre rolls a dexterity save against 13",
    "the goblins look surprised": "the goblins are surprised",
    "the ogre chucks a javelin at Mira, d20 plus six": "the ogre attacks Mira, plus six to hit",
    "thieves' tools, plus seven, against a DC of fifteen": "roll a d20 plus 7 against 15",
    "top Mira off": "heal Mira to full",
}
IN_DOUBT = (
    "party finds three healing potions",
    "Mira is not going to dodge",
    "did Mira take 5 damage",
    "should Mira attack the ogre",
    "Mira almost takes 8",
    "Mira takes two of the berries",
    "Mira's wolf takes 5 damage",
    "5 damage to Mira's horse",
    "Mira hits the troll for 8",
    "Bob and Mira take 5 damage",
    "Mira hands 3 to Thorin",
    "Mira dodges and the wall takes 8",
    "on a failure Mira takes 10",
    "each round Mira takes 3 fire",
    "Mira has advantage on dex saves",
    "Mira is good at perception checks",
    "Mira throws a look at Thorin",
    "the ogre threatens to attack Mira",
    "Mira opens the door and it's poisoned",
    "Mira needs a long rest",
    "that's a nice d20",
    "Mira's turn took forever",
)
AFTERTHOUGHTS = {
    "Thorin takes 6; and Mira takes half": "Thorin takes 6; Mira takes 3",
    "Mira is prone; clear all the conditions off Mira; yes": "Mira is prone; Mira stands up",
    "Mira takes 90; that's one failure for her; yes": "Mira takes 90; Mira fails a death save",
    "Thorin takes 6; Mira takes the same": "Thorin takes 6; Mira takes 6",
    "everyone takes 6; Mira saved so halve that": "Thorin takes 6; Mira takes 3",
    "Thorin takes 6; actually make that 3 damage": "Thorin takes 3",
    "Mira rolls perception against 12; actually make that 13 damage": "Mira rolls perception against 12",
    "the ogre's AC is 12; that's 11 to hit and 5 slashing on the ogre": "the ogre's AC is 12",
    "the ogre's AC is 12; that's 12 to hit and 5 slashing on the ogre": "the ogre's AC is 12; the ogre takes 5",
    "Mira is concentrating; Mira's spell ends": "Mira's status",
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


def after(lines):
    return [*map(table().hear, lines.split("; "))][-1]


@pytest.mark.parametrize(("line", "meant"), GUESSES.items())
def test_a_guess_is_asked_about_and_a_yes_does_it(line, meant):
    guessing = table()
    asked, done, wanted = guessing.hear(line), guessing.hear("yes"), table().hear(meant)
    assert asked.status == "question"
    assert (done.command, done.state) == (wanted.command, wanted.state)


@pytest.mark.parametrize(("line", "meant"), PLAIN.items())
def test_a_plain_line_is_done_at_once(line, meant):
    done, wanted = table().hear(line), table().hear(meant)
    assert (done.status, done.command, done.state) == ("done", wanted.command, wanted.state)


@pytest.mark.parametrize("line", IN_DOUBT)
def test_a_line_in_doubt_is_not_done(line):
    assert table().hear(line).status != "done"


@pytest.mark.parametrize(("lines", "meant"), AFTERTHOUGHTS.items())
def test_afterthoughts(lines, meant):
    assert after(lines).state == after(meant).state


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("the ogre takes 2; what's he got left?", "the ogre takes 2; how is the ogre"),
        ("Mira gets a nineteen, is that enough to hit the ogre?", "does 19 hit the ogre"),
    ],
)
def test_a_loose_question_is_answered(lines, meant):
    assert after(lines).say == after(meant).say


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("and that's Mira's turn", "next"),
        ("that's the ogre's turn", "it's the ogre's turn"),
        ("that's Mira's turn, Thorin, that's you", "it's Thorin's turn"),
        ("Mira deals 2 to the ogre and ends her turn; yes", "the ogre takes 2, then next"),
        ("move the ogre to just before Thorin; yes", "move the ogre before Thorin"),
        ("who do we have up next?", "who is next"),
        ("who goes last?", "what is the turn order"),
        ("Mira rolls stealth; throw a d8 on top of that roll", "Mira rolls stealth; add a d8 to that"),
    ],
)
def test_idioms_in_a_fight(lines, meant):
    order = "Mira goes on 30; Thorin goes on 20; the ogre goes on 10; it's Mira's turn"
    said, wanted = after(f"{order}; {lines}"), after(f"{order}; {meant}")
    assert (said.status, said.say, said.state) == ("done", wanted.say, wanted.state)


def test_a_group_is_skipped_together():
    order = "goblin 1 goes on 30; goblin 2 goes on 29; Mira goes on 28; it's the goblins' turn"
    assert after(f"{order}; skip the goblins they're surprised").say == "Mira's turn."


def test_a_question_has_verbs_that_agree():
    assert after("the goblins look surprised").say == "Do you mean: the goblins are surprised?"


@pytest.mark.parametrize("line", NOT_COMMANDS)
def test_nothing_is_made_of_a_story(line):
    assert table().hear(line).status == "unknown"
