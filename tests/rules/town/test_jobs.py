"""Goals and outcomes, and what is kept between adventures."""

import pytest

from tests.playing import DELVING, Table, new_table
from tests.rules.town.adventuring import PARTIES, do_the_job, play, setting_out, walk_to
from voicegm.home import in_folder


def in_town(rules):
    table = setting_out(rules)
    do_the_job(table)
    play(table, "lead us out")
    return table


@pytest.mark.parametrize("aim", ["help", "clear", "map"])
def test_each_aim_is_paid_for_only_when_it_is_met(aim):
    table = setting_out("copper")
    table.campaign._data["job"]["aim"] = aim
    assert "still to do" in play(table, "what is our goal").say
    assert "gold" not in play(table, "lead us out").state
    play(table, "back to the dungeon")
    do_the_job(table)
    reward = table.campaign.game.job.reward
    assert "That is done" in play(table, "what is our goal").say
    assert play(table, "lead us out").state["gold"] == reward


def test_a_job_left_unfinished_is_as_it_was_left():
    table = setting_out("copper")
    walk_to(table, 1)
    delve = table.campaign.game.delve
    assert "stays open" in play(table, "lead us out").say
    assert table.hear("Tom levels up").status == "refused"
    assert play(table, "back to the dungeon").state["delve"]["explored"] == delve.view()["explored"]
    assert table.campaign.game.delve.rooms[delve.vault].lair == "guard"


def test_treasure_is_sold_once_for_what_it_was_worth():
    table = in_town("copper")
    game = table.campaign.game
    [(prize, worth)] = game.unsold.items()
    record = play(table, "sell the treasure")
    assert record.state["gold"] == game.gold + worth
    assert all(prize not in one["inventory"] for one in record.state["creatures"].values())
    assert table.hear("sell the treasure").status == "refused"


def test_a_rumour_is_true_and_spares_the_party_a_trap():
    table = in_town("copper")
    rumour = play(table, "any rumors about the first job").say
    play(table, "take the first job")
    [room] = [room for room in table.campaign.game.delve.rooms if room.trap and room.trap.found]
    assert f"the {room.name} hides a trap: the {room.trap.name}" in rumour


def test_a_party_that_dies_is_followed_by_another():
    table = setting_out("copper")
    assert "end of this party" in play(table, "everyone dies", "lead us out").say
    assert "name" in play(table, "start an adventure").say
    assert "Ann" in table.hear("Ann").say


@pytest.mark.parametrize("rules", DELVING)
def test_plans_and_stories_never_act_in_town(rules):
    table = in_town(rules)
    position = table.campaign.head.position
    for line in (
        "we should take the first job", "we might sell the treasure", "Maya will buy a rope", "we need more torches",
        "the second job sounds good", "I sold my old bike last week", "we stayed at an inn once",
        "don't sell the torch",
        "if we rest at the inn we'll be broke", "shall we start an adventure", "I wanted to be a wizard",
        "Gandalf the wizard", "Tom wants rid of his old torch", "maybe we buy a rope", "did we rest at the inn",
    ):  # fmt: skip
        record = table.hear(line)
        assert table.campaign.head.position == position, (line, record.say)
        table.hear("cancel")


def test_a_table_with_a_referee_gets_no_town():
    table = new_table("copper", (*PARTIES["copper"], "we have a referee", "new dungeon"))
    assert "rope" in play(table, "Tom buys a rope").state["creatures"]["tom"]["inventory"]
    record = play(table, "lead us out")
    assert "town" not in record.state
    assert "Home alive" in record.say
    assert play(table, "Tom levels up").state["creatures"]["tom"]["level"] == 2


def test_a_recap_opens_each_return(tmp_path):
    storage = in_folder(tmp_path)
    table = Table(storage, rules="copper", game="road trip")
    play(table, "new thief called Maya", "start an adventure")
    delve = table.campaign.game.delve
    play(table, "new game")
    for said in (play(table, "switch to road trip").say, Table(storage, game="road trip").session.greet().text):
        assert f"Your job is to bring out the {delve.prize}. You are in the {delve.room.name}" in said
        assert len(said.split()) <= 60
