"""What transcripts cannot show, because it must hold whatever the dice or the command."""

import re

import pytest

from tests.playing import CASTS, new_table
from voicegm import rules


@pytest.mark.parametrize("name", rules.names())
def test_no_command_gives_hidden_hit_points_away(name):
    table = new_table(name, CASTS[name])
    party = table.campaign.game.party
    if name not in ("copper", "generic"):
        table.hear("add an ogre with two hit dice")
    for line in ("set the ogre's hit points to 7750", "the ogre takes one", "full detail", "hide monster hit points"):
        assert table.hear(line).status == "done", line
    guides = [guide for guide in table.rulebook.guides.values() if guide.topic not in ("games", "settings", "mistakes")]
    for example in (example for guide in guides for example in guide.examples):
        about_it = re.sub("Alice|Vera|Laius|the (ghoul|minotaur)", "the ogre", example)
        at_it = re.sub("the (ghoul|minotaur)", "the ogre", example.replace("Alice", party[0].name))
        for line in dict.fromkeys([about_it, at_it]):
            position = table.campaign.head.position
            says = [table.hear(line).say]
            if table.campaign.head.position > position:
                says += [table.hear(line).say for line in ("how was that rolled", "undo")]
            assert not re.search(r"\b77\d\d\b", " ".join(says)), (line, says)


@pytest.mark.parametrize("correction", ["no, Omar", "that had advantage", "no, plus one", "no, Omar attacks the ghoul"])
def test_a_correction_is_no_free_reroll(correction):
    table = new_table("heartbreaker", CASTS["heartbreaker"])
    for _ in range(3):
        first = table.hear("Vera attacks the ghoul")
        second = table.hear(correction)
        assert (second.status, second.dice[0]) == ("done", first.dice[0])
        table.hear("undo twice")
