"""A reading that does not account for its line is asked about. The lines are model-written."""

import pytest

from tests.rules.refereeing.staging import CONRAD, hall
from voicegm.rules.kits.refereeing.tables import Goal, Trick

OGRE = ("add an ogre",)
DOUBTFUL = [
    (OGRE, "Priya slips something into its drink", "to poison it", "shove"),
    (OGRE, "Priya slips something into its drink", "hide", "sneak"),
    (OGRE, "Priya slips something into its drink", "the first one", "distract"),
    (OGRE, "Priya slips something into its drink", "no, she wants to scare the ogre", "scare"),
    (OGRE, "Priya drags Maya out of the way", "to help her", "help"),
    (OGRE, "Priya pushes the statues so it gets confused", "as a distraction", "distract"),
    (OGRE, "Priya lures it through the door and slams it", "block the way", "block"),
    (OGRE, "Priya says it can have the rope if it leaves", "win it over", "persuade"),
    (OGRE, "Priya shouts that the chief wants it upstairs", "to fool it", "bluff"),
    ((), "Priya hides the opal in the straw", "for its own sake", "arrange"),
    ((), "Priya lowers the opal slowly with the rope", "take it", "steal"),
    ((), "Priya pries up whatever is under the opal", "to search", "study"),
    ((), "Priya takes the door off its hinges", "to block the way", "block"),
]


@pytest.mark.parametrize(("setup", "line", "answer", "verb"), DOUBTFUL)
def test_the_answer_carries_it_out(setup, line, answer, verb):
    table = hall("copper", *setup, guarded=True)
    asked = table.hear(line)
    assert (asked.status, asked.say[:7]) == ("question", "Is that")
    done = table.hear(answer)
    assert (done.status, done.command["verb"], done.command["who"]) == ("done", verb, ["priya"])


def test_every_goal_has_its_tricks_and_its_words():
    rulebook = hall().insides.context().rulebook
    answers = {value["out"] for value in rulebook.grammar["lists"]["goal_word"]["values"]}
    for name, goal in rulebook.book[Goal].items():
        assert name in answers and f"so_as_{name}" in rulebook.replies
        assert set(goal.tricks) <= set(rulebook.book[Trick])


def test_creeping_a_way_goes_there():
    assert "porch" in hall().hear("we creep south").say
    assert "porch" not in hall().hear("we hide by the south door").say
    assert "porch" not in hall("copper", *OGRE).hear("we creep south, rolled tails tails").say


def test_what_is_only_in_the_terms_is_not_given_away():
    table = hall(person=CONRAD.model_copy())
    assert table.hear("Maya offers him a share to carry our rope").command["verb"] == "persuade"


def test_a_potion_heals_whoever_drinks_it():
    table = hall("copper", "Maya picks up a healing potion", "Tom takes one damage", "Maya takes one damage")
    assert "Tom has" in table.hear("Tom drinks the potion from Maya").say


def test_a_flask_of_oil_is_the_oil():
    table = hall("copper", "Maya picks up a flask of oil")
    assert table.hear("Maya gives Tom the oil").say == "Maya gives a flask of oil to Tom."
