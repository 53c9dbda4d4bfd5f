"""Commands in the midst of a referee's narration. The lines are model-written."""

import pytest

from tests.rules.generic.test_loose_talk import after, table

AT_ONCE = {
    "The club drops like a falling oak, Mira, and you take, uh, 3 points of cold damage.": "Mira takes 3 cold damage",
    "Mira, your feet go out from under you and you are knocked prone.": "Mira is prone",
    "That's 22 points of fire damage to Mira, reduced to 11.": "Mira takes 11",
    "Mira takes 5, no, sorry, 6 points of damage.": "Mira takes 6",
    "Mira takes twenty for now": "Mira takes 20",
    "all for of you take two points of thunder damage": "everyone takes 2 thunder damage",
    "the first one takes 3": "goblin one takes 3",
    "go on then Mira roll me a dex save": "Mira rolls a dex save",
    "Mira, the ogre takes 9.": "the ogre takes 9",
    "The ogre's smitten with you, Mira, he's charmed.": "the ogre is charmed",
    "Mira, make a history check, with advantage because Thorin is helping.": "Mira rolls history with advantage",
    "Mira, roll a d20 and add your wisdom modifier.": "Mira rolls wisdom",
    "I'd like a stealth check from the entire party, heaven help us.": "everyone rolls stealth",
    "Fireball time, 5 on the ogre and both goblins.": "the ogre and both goblins take 5",
    "You each get 7 temporary hit points from Mira's speech.": "everyone gains 7 temporary hit points",
    "Mira, the ogre's grip tightens, you take an automatic 4.": "Mira takes 4",
    "Teeth sink into your ankle, Mira, for 3 points of piercing damage.": "Mira takes 3 piercing damage",
    "Mira, you take-- ooh, that's a good roll-- 3 points of magical cold damage.": "Mira takes 3 cold damage",
    "Mira falls twenty feet, that's two d6": "Mira takes 2d6",
    "Mira does 7 piercing and 4 poison to the ogre": "the ogre takes 7 piercing, then the ogre takes 4 poison",
    "the ogre takes 1; Mira, you hit him for 5": "the ogre takes 1; the ogre takes 5",
    "Mira takes 1; so you only take half which is two": "Mira takes 1; Mira takes 2",
    "Mira takes 9; reduce the damage by 4; Mira's hit points": "Mira takes 5; Mira's hit points",
    "Thorin takes 5; you heal Thorin for two Mira": "Thorin takes 5; heal Thorin 2",
    "Thorin takes 5; Mira heals Thorin for 2 points of damage": "Thorin takes 5; heal Thorin 2",
    "Mira has got two hit points now": "set Mira's hit points to 2",
    "Mira's armor class is twenty for now": "set Mira's armor class to 20",
    "Mira takes 1; Make a perception check to see if you notice anything.": "Mira takes 1; Mira rolls perception",
    "Mira takes 1; If you're trying to be quiet, make a stealth check.": "Mira takes 1; Mira rolls stealth",
    "Mira takes 1; Make an intelligence-- make a history check.": "Mira takes 1; Mira rolls history",
    "Mira, make a charisma (persuasion) check": "Mira rolls persuasion",
    "Mira, roll a d8 and add your wisdom modifier.": "Mira rolls wisdom on a d8",
    "Mira, roll a d20 plus your spellcasting modifier.": "Mira rolls spellcasting",
    "Roll an extra 2d6 fire damage.": "roll 2d6",
    "that ends the ogres go and now its miras turn": "it's Mira's turn",
    "Next up in the order is the ogre.": "it's the ogre's turn",
    "Mira takes 1; You and Thorin both take 2 points of damage.": "Mira takes 1; Mira and Thorin take 2",
    "Mira takes 1; I need you and Thorin to make a dex save.": "Mira takes 1; Mira and Thorin roll a dex save",
    "Mira takes 1; Make an insight check on the ogre.": "Mira takes 1; Mira rolls insight",
    "Mira takes 1; First one is 2 points of damage.": "Mira takes 1; Mira takes 2",
    "Mira takes half, 4 points of damage.": "Mira takes 4",
    "Mira takes aim at the ogre, seven to hit bonus": "Mira attacks the ogre, plus seven to hit",
    "Um, Mira takes two. Two points of cold damage.": "Mira takes 2 cold damage",
    "give me a wisdom check, Mira, just wisdom": "Mira rolls wisdom",
    "Mira, buddy, roll to see if you hit the ogre": "Mira attacks the ogre",
    "Make a persuasion check, Mira, and make it a good one": "Mira rolls persuasion",
    "You saved, so it's half, so Mira takes, um, six fire": "Mira takes 6",
    "Wandering monster check, roll 1d12": "roll 1d12",
    "Mira is dodging, so the ogre attacks her at disadvantage": "the ogre attacks Mira with disadvantage",
    "Let's have a dexterity saving throw from Mira and from Thorin": "Mira and Thorin roll a dex save",
    "Against Mira, that is a 21 to hit.": "does 21 hit Mira",
    "Make a strength athletics check to escape, Mira, DC 14": "Mira rolls athletics, DC 14",
    "Magic missile hits automatically, 3 force damage to the ogre": "the ogre takes 3 force damage",
    "Thorin takes 5; Thorin, go ahead and take 2 points of healing": "Thorin takes 5; heal Thorin 2",
    "Thorin takes 5; oh no, Mira takes 2": "Thorin takes 5; Mira takes 2",
    "Mira takes half of that twenty two, so eleven fire": "Mira takes 11 fire damage",
    "just a point of damage to Mira from the thorns": "Mira takes 1",
    "that's a crate, roll for d six plus three slashing on the ogre": "the ogre takes 4d6+3 slashing damage",
    "strength save, Mira, DC-16": "Mira rolls a strength save, DC 16",
    "mira and thorin both of you make dex saves": "Mira and Thorin roll a dex save",
    "Thorin takes 5; ouch, sorry Mira, that's 6 damage": "Thorin takes 5; Mira takes 6",
    "Mira do a medicine check, call it DC 10": "Mira rolls medicine, DC 10",
    "Mira, make an inside check": "Mira rolls insight",
    "mira khan save dc-15": "Mira rolls a con save, DC 15",
    "roll initiative; combat's over and initiative": "roll initiative; end combat",
    "Remember Mira has plus seven to hit": "Mira has plus seven to hit",
}
AFTER_ONE_QUESTION = {
    "The ogre backhands Mira across the room, 4 damage and she's prone.; yes": "Mira takes 4, then Mira is prone",
    "Mira, you deal 9 damage.; the ogre": "the ogre takes 9",
    "Mira, nice hit, 9 slashing; the ogre": "the ogre takes 9 slashing",
    "Mira, your fireball does 2 fire damage; the goblins": "the goblins take 2 fire",
    "Mira takes 1; Caleb, you take 4 points of damage.; Thorin": "Mira takes 1; Thorin takes 4",
    "Mira takes 1; caleb you take 4 points of damage; Thorin": "Mira takes 1; Thorin takes 4",
    "Mira takes 1; The rest of you, make a stealth check.; Thorin": "Mira takes 1; Thorin rolls stealth",
    "Mira, make an athletics or acrobatics check.; acrobatics": "Mira rolls acrobatics",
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
    "On a failed save, Mira takes 20 points of fire damage.",
    "Make a contested athletics check against the ogre.",
    "The arrow comes to Mira.",
    "thorin you see your friend fall and it is your turn",
    "Before an hour passes you need to leave.",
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
