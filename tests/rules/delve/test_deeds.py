"""A long line of a player's is read one deed at a time. The lines are model-written."""

import pytest

from scripts.bench.own_words import Line
from voicegm.language.deeds import deeds_in


def table(situation):
    return Line(situation, "", "").table()


def done(record):
    return [one.get("verb") or one["kind"] for one in record.command.get("commands", [record.command])]


@pytest.mark.parametrize(
    ("line", "deeds"),
    [
        ("Maya drinks it and then hides", ["Maya drinks it", "Maya hides"]),
        ("Tom and Priya attack, Maya runs", ["Tom and Priya attack", "Maya runs"]),
        ("go north, nice and quiet", []),
        ("Tom charges before it can move", ["Tom charges"]),
        ("we hide so it can't see us", ["we hide"]),
        ("Tom tells them to drop it and run", []),
    ],
)
def test_a_line_is_cut_where_a_deed_begins(line, deeds):
    assert deeds_in(line, table("empty").graph, keep_purpose=False) == deeds


@pytest.mark.parametrize(
    ("situation", "line", "meant"),
    [
        ("fight", "Maya gulps down the potion and then hides behind the statue", ["use", "sneak"]),
        ("fight", "Tom runs up and hits it", ["attack"]),
        ("monsters", "Maya whispers her sleep spell and aims it at both goblins", ["cast"]),
        ("empty", "We grab the idol and head back out the way we came", ["take", "go_back"]),
        ("fight", "Maya steps back and fires a magic missile", ["cast"]),
        ("person", "Let's go and talk to the miner", ["talk"]),
        ("fight", "Maya casts magic missile and falls back behind Tom", ["cast"]),
        ("empty", "Tom lassos the idol from back here, I'm not going near it", ["steal"]),
        ("empty", "we camp and Tom takes first watch", ["sleep"]),
        ("empty", "Maya studies her spells to get them back", ["sleep"]),
    ],
)
def test_no_deed_is_lost_in_an_attempt(situation, line, meant):
    game = table(situation)
    before = game.session.state
    asked = game.hear(line)
    assert (asked.status, asked.state) == ("question", before)
    assert done(game.hear("yes")) == meant


@pytest.mark.parametrize(
    ("situation", "line", "meant"),
    [
        ("fight", "Tom goes for broke and swings for the fences", ["attack"]),
        ("fight", "Tom disarms the ogre", ["disarm"]),
        ("fight", "Let's get out of here, back the way we came", ["go_back"]),
        ("person", "Tom gives him something to eat", ["bribe"]),
        ("town", "We'd like to go to the inn and have a good night's sleep", ["stay_at_inn"]),
        ("empty", "Tom takes a run up and barges the door open", ["shove"]),
        ("fight", "Maya holds out her healing potion, it's yours if you let us go", ["bribe"]),
        ("empty", "Onwards, north", ["go"]),
        ("town", "We hit the bar and listen for gossip", ["rumour"]),
        ("person", "Maya hands Conrad her healing potion to show that we're friendly", ["bribe"]),
    ],
)
def test_one_deed_is_done_once_and_as_it_was_meant(situation, line, meant):
    assert done(table(situation).hear(line)) == meant


@pytest.mark.parametrize(
    ("situation", "line"),
    [
        ("empty", "Tom puts his sword away"),
        ("fight", "We all back away together with our weapons up, one step at a time"),
        ("monsters", "We back out through the arch very slowly, keeping our eyes on them"),
        ("fight", "Maya reads the sleepy scroll"),
        ("person", "nice boots, Conrad, hand them over"),
        ("fight", "while he's busy with Tom I'm grabbing the idol"),
        ("town", "Maya wants to pick up a new spell somewhere"),
    ],
)
def test_what_may_mean_something_else_changes_nothing(situation, line):
    game = table(situation)
    before = game.session.state
    assert game.hear(line).state == before


def test_a_find_by_another_adjective_is_that_find():
    carried = table("empty").hear("Tom gets the shiny idol").state["creatures"]["tom"]["inventory"]
    assert "silver idol" in carried and "shiny idol" not in carried
