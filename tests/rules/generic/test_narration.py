"""Commands in the midst of a referee's narration. The lines are model-written."""

import pytest

from tests.rules.generic.test_loose_talk import after, table

AT_ONCE = {
    "The club drops like a falling oak, Mira, and you take, uh, 3 points of cold damage.": "Mira takes 3 cold damage",
    "Mira, your feet go out from under you and you are knocked prone.": "Mira is prone",
    "That's 22 points of fire damage to Mira, reduced to 11.": "Mira takes 11",
    "Mira takes 5, no, sorry, 6 points of damage.": "Mira takes 6",
    "Mira, the ogre takes 9.": "the ogre takes 9",
    "The ogre's smitten with you, Mira, he's charmed.": "the ogre is charmed",
    "Mira, make a history check, with advantage because Thorin is helping.": "Mira rolls history with advantage",
    "Mira, roll a d20 and add your wisdom modifier.": "Mira rolls wisdom",
    "I'd like a stealth check from the entire party, heaven help us.": "everyone rolls stealth",
    "Fireball time, 5 on the ogre and both goblins.": "the ogre and both goblins take 5",
    "You each get 7 temporary hit points from Mira's speech.": "everyone gains 7 temporary hit points",
    "Mira, the ogre's grip tightens, you take an automatic 4.": "Mira takes 4",
}
AFTER_ONE_QUESTION = {
    "The ogre backhands Mira across the room, 4 damage and she's prone.; yes": "Mira takes 4, then Mira is prone",
    "Mira, you deal 9 damage.; the ogre": "the ogre takes 9",
    "Those who failed take 4 points of damage.; Mira": "Mira takes 4",
    "That's 8 points of damage to Mira, half if you made your save.; success": "Mira takes half of 8",
    "Two more goblins come scrambling out, 5 hit points apiece.; yes": "add two goblins with 5 hit points",
    "Mira casts shield, so her AC is five higher until her turn.; yes": "Mira is at plus 5 AC until her turn",
    "Goblin two tries to hide, he's got plus six.; yes": "goblin 2 rolls stealth plus 6",
    "Put hunter's mark on the ogre.; yes": "the ogre is marked",
}
NOT_DONE = (
    "Mira, the door takes 8 damage.",
    "Mira, if you fall, you take 3d6.",
    "Mira, Thorin take 5",
    "The goblins are dead tired.",
    "So 14 halved is 7, Mira takes 7 fire.",
    "Anyone who's keeping watch, make a perception check.",
    "The ogre chucks a javelin at Mira, d20 plus six.",
)


@pytest.mark.parametrize(("lines", "meant"), (AT_ONCE | AFTER_ONE_QUESTION).items())
def test_it_comes_to_what_was_meant(lines, meant):
    done, wanted = after(lines), after(meant)
    assert (done.status, done.say, done.state) == ("done", wanted.say, wanted.state)


@pytest.mark.parametrize("line", NOT_DONE)
def test_a_line_in_doubt_is_not_done(line):
    assert table().hear(line).status != "done"


def test_a_question_has_the_right_article():
    assert after("Mira spends her inspiration").say == "Do you mean: Mira spends an inspiration?"
