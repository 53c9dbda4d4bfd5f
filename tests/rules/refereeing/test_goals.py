"""A reading that does not account for its line is asked about. The lines are model-written."""

import re

import pytest

from tests.rules.refereeing.staging import CONRAD, hall
from voicegm.rules.kits.refereeing.tables import Goal, Purposes, Trick

OGRE = ("add an ogre",)
DOUBTFUL = [
    (OGRE, "Priya slips something into its drink", "to poison it", "shove"),
    (OGRE, "Priya slips something into its drink", "hide", "sneak"),
    (OGRE, "Priya slips something into its drink", "by wits", "distract"),
    (OGRE, "Priya slips something into its drink", "no, she wants to scare the ogre", "scare"),
    (OGRE, "Priya slips something into its drink", "to help a friend", "help"),
    (OGRE, "Priya pushes the statues so it gets confused", "as a distraction", "distract"),
    (OGRE, "Priya lures it through the door and slams it", "block the way", "block"),
    (OGRE, "Priya slips something into its drink", "win it over", "persuade"),
    (OGRE, "Priya slips something into its drink", "to fool it", "bluff"),
    ((), "Priya puts the opal back where it was", "for its own sake", "arrange"),
    ((), "Priya hides the opal in the straw", "for its own sake", "arrange"),
    ((), "Priya pries up whatever is under the opal", "take it", "steal"),
    ((), "Priya pries up whatever is under the opal", "to search", "study"),
    ((), "Priya drapes the straw about", "to block the way", "block"),
]


@pytest.mark.parametrize(("setup", "line", "answer", "verb"), DOUBTFUL)
def test_the_answer_carries_it_out(setup, line, answer, verb):
    table = hall("copper", *setup, guarded=True)
    asked = table.hear(line)
    assert (asked.status, asked.say[:7]) == ("question", "Is that")
    done = table.hear(answer)
    assert (done.status, done.command["verb"], done.command["who"]) == ("done", verb, ["priya"])


@pytest.mark.parametrize(("place", "at"), [("the first one", 0), ("the second", 1), ("the last one", -1)])
def test_a_goal_is_chosen_by_its_place(place, at):
    by_place, by_name = hall("copper", *OGRE), hall("copper", *OGRE)
    asked, _ = (table.hear("Priya slips something into its drink").say for table in (by_place, by_name))
    offered = re.split(", | or ", asked.removeprefix("Is that ").rstrip("?"))
    record = by_place.hear(place)
    assert (record.status, record.command) == ("done", by_name.hear(offered[at]).command)


def test_another_goal_takes_the_place_of_the_last_for_the_same_character():
    record = hall("copper", *OGRE, "Tom shoves the ogre").hear("no, to distract him")
    assert (record.command["verb"], record.command["who"], record.command["instead"]) == ("distract", ["tom"], True)


@pytest.mark.parametrize(
    ("line", "asked", "verb"),
    [
        ("Hey, ugly, over here!", "to distract the ogre", "distract"),
        (
            "this is stupid, but can Tom pull its pants down round its ankles",
            "Tom try to",
            "distract",
        ),
        ("hey stinky pants, over here!", "to distract the ogre", "distract"),
        ("rap his knuckles so he drops the club", "to disarm the ogre", "disarm"),
    ],
)
def test_a_line_that_fits_no_sentence_is_offered_and_needs_one_yes(line, asked, verb):
    table = hall("copper", *OGRE)
    assert asked in table.hear(line).say
    assert table.hear("yes").command["verb"] == verb


@pytest.mark.parametrize(
    "line", ["the traffic is awful today", "my sister never answers her phone", "Gandalf bluffs it"]
)
def test_what_is_no_attempt_is_not_offered(line):
    assert hall("copper", *OGRE).hear(line).status in ("unknown", "refused")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Priya bluffs the glorps", "There is nobody here to try that on."),
        ("Priya tries to calm the glorps down", "There is nobody here to try that on."),
        ("Tom throws the piglet at the glorp", "There is no glorp here."),
    ],
)
def test_what_is_aimed_at_nobody_is_refused(line, reason):
    assert hall().hear(line).say == reason


def test_a_closing_word_gives_no_second_reading():
    record = hall("copper", *OGRE).hear("Tom baits it into smashing the iron door for us")
    assert record.status == "done" or record.say.startswith("Is that to")


def test_a_trick_for_someone_is_for_the_person_though_a_friend_is_named():
    record = hall(person=CONRAD.model_copy()).hear("Tom keeps him chatting so he's facing away from Priya")
    assert (record.command["verb"], record.command["person"]) == ("distract", True)


def test_a_mere_look_does_not_ask_who_is_speaking():
    assert hall().hear("I want to look at the statues").say.startswith("The stone shows")


def test_a_second_order_is_not_lost_in_an_attempt():
    record = hall().hear("we barricade the door and camp for the night")
    assert [command["kind"] for command in record.command["commands"]] == ["attempt", "sleep"]


def test_a_plain_attempt_is_not_taken_for_a_question_that_it_is_like():
    asked = hall("copper", *OGRE).hear("Tom draws his sword nice and slow and asks who wants to go first")
    assert "marching order" not in asked.say and "frighten" in asked.say


def test_whoever_begins_a_line_does_the_rest_of_it():
    record = hall("copper", "add two goblins").hear("Maya sneaks up and stabs goblin one, rolled tails tails")
    assert record.command["commands"][1]["who"] == ["maya"]


@pytest.mark.parametrize(
    ("line", "asked"),
    [
        ("Tom attacks, no wait, he backs off", "change your mind"),
        ("let's get out of here", "right out of the dungeon"),
        ("Priya fires her sleep right at his nose", "casts sleep"),
    ],
)
def test_it_asks_about_the_likelier_command(line, asked):
    assert asked in hall("copper", *OGRE).hear(line).say


def test_all_who_pile_in_attack():
    assert sorted(hall("copper", *OGRE).hear("we all pile in on it").command["who"]) == ["maya", "priya", "tom"]


def test_anything_can_be_made():
    record = hall().hear("Maya makes a doll out of the straw, rolled heads heads")
    assert "makeshift doll" in record.state["creatures"]["maya"]["inventory"]


def test_an_iron_door_is_no_weapon():
    assert "item" not in hall().hear("Tom blocks the iron door").command


def test_every_goal_has_its_tricks_and_its_words():
    rulebook = hall().insides.context().rulebook
    answers = {value["out"] for value in rulebook.grammar["lists"]["goal_word"]["values"]}
    [weighed] = rulebook.book[Purposes].values()
    for name, goal in rulebook.book[Goal].items():
        assert name in weighed.goals
        assert name == "attack" or (name in answers and f"so_as_{name}" in rulebook.replies), "It is never offered."
        assert set(goal.tricks) <= set(rulebook.book[Trick])


def test_creeping_a_way_goes_there():
    assert "porch" in hall().hear("we creep south").say
    crept = hall("copper", *OGRE).hear("we tiptoe back to the porch, rolled heads heads")
    assert crept.state["delve"]["room"] == "porch"
    assert "porch" not in hall().hear("we hide by the south door").say
    assert "porch" not in hall("copper", *OGRE).hear("we creep south, rolled tails tails").say


def test_what_is_only_in_the_terms_is_not_given_away():
    table = hall(person=CONRAD.model_copy())
    assert table.hear("Maya offers him a share to carry our rope").command["verb"] == "persuade"


def test_a_potion_heals_whoever_drinks_it():
    table = hall("copper", "Maya picks up a healing potion", "Tom takes one damage", "Maya takes one damage")
    assert "Tom has" in table.hear("Tom drinks the potion from Maya").say
    table.hear("undo")
    assert "Maya has" in table.hear("Maya drinks the potion to feel better").say


def test_a_flask_of_oil_is_the_oil():
    table = hall("copper", "Maya picks up a flask of oil")
    assert table.hear("Maya gives Tom the oil").say == "Maya gives a flask of oil to Tom."


def test_in_town_nothing_is_had_for_nothing_unasked():
    table = hall("copper", "take the opal", "lead us out", guarded=True)
    assert "fetch 500" in table.hear("how much is the opal worth").say
    assert "haggle" in table.hear("Priya tries to haggle for a better price on the opal").say
    assert table.hear("Tom gets a bow and arrows").status != "done"
