"""What players say to each other, or only wonder, must not change the game."""

import re

import pytest

from tests.playing import DELVING, new_table
from tests.rules.refereeing.staging import hall
from voicegm.dialogue.understanding import LINE
from voicegm.language.parser import parse


def inventory(record, who):
    return record.state["creatures"][who]["inventory"]


@pytest.mark.parametrize("name", DELVING)
def test_every_likeness_leads_to_a_sentence_or_to_advice_that_is_worded(name):
    table = hall(name)
    graph, rulebook = table.graph, table.rulebook
    for entry in rulebook.grammar["likenesses"]:
        if entry["say"] and not any("{" in wording for wording in entry["say"]):
            assert any(parse(graph, wording, LINE) for wording in entry["say"]), entry["say"]
        for topic in re.findall(r"advise us on (\w+)", str(entry["say"])):
            assert f"advice_on_{topic}" in rulebook.replies


@pytest.mark.parametrize(
    ("line", "slot", "who"),
    [("I cast sleep", "caster", "priya"), ("I give the rope to Tom", "giver", "maya")],
)
def test_i_am_whoever_has_the_thing(line, slot, who):
    assert hall("copper", "add an ogre", "Tom tests strength").hear(line).command[slot] == who


def test_a_weapon_that_is_someone_elses_asks_who_attacks():
    table = hall("copper", "Maya picks up a dagger", "add an ogre", "Tom tests strength")
    assert table.hear("I attack the ogre with my dagger").say == "Tom, Priya or Maya?"


def test_a_chant_is_one_blow():
    table = hall("copper", "add an ogre")
    assert table.hear("Tom attacks, Tom attacks, Tom attacks").command["kind"] == "attack"


def test_putting_a_potion_away_does_not_drink_it():
    record = hall("copper", "Tom picks up a healing potion", "Tom takes one damage").hear("Tom puts the potion away")
    assert "healing potion" in inventory(record, "tom")


@pytest.mark.parametrize(("answer", "kept"), [("as well", True), ("instead", False)])
def test_a_no_before_another_order_asks_whether_it_corrects(answer, kept):
    table = hall("copper", "Tom drops the piglet")
    assert table.hear("no, go east").status == "question"
    record = table.hear(answer)
    assert (record.state["delve"]["room"], "piglet" not in inventory(record, "tom")) == ("crypt", kept)


@pytest.mark.parametrize(("answer", "room"), [("yeah go for it", "porch"), ("go on then", "porch"), ("nah", "hall")])
def test_a_scruple_is_settled_by_a_loose_yes_or_no(answer, room):
    table = hall()
    table.hear("can we go back")
    assert table.hear(answer).state["delve"]["room"] == room


def test_a_referee_is_not_asked():
    assert hall("copper", "we have a referee").hear("Tom finds a sword").status == "done"


@pytest.mark.parametrize("line", ["I don't want to be a wizard", "I really want to be a thief", "Bagsy the wizard"])
def test_a_common_word_is_not_taken_for_a_name(line):
    table = new_table()
    table.hear(line)
    assert not table.hear("yes").state["creatures"]
