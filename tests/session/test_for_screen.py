import pytest

from tests.playing import CASTS, new_table
from voicegm import rules
from voicegm.session.for_screen import ScreenView


def glance(table):
    return ScreenView(table.session).glance()


@pytest.mark.parametrize(
    ("lines", "offered"),
    [
        (["new fighter called Alice", "add two orcs", "Alice attacks the orc"], ["1", "2"]),
        (["new character called Bob"], ["fighter", "thief", "wizard", "whichever"]),
        (["we should add an ogre"], ["yes", "no"]),
        (["add a giant duck"], [str(level) for level in range(1, 11)]),
        (["flip a coin"], []),
    ],
)
def test_each_answer_is_offered_once_and_can_be_given(lines, offered):
    table = new_table(lines=lines[:-1])
    table.hear(lines[-1])
    assert sorted(glance(table)["choices"]) == sorted(offered)
    for answer in offered:
        table.hear("cancel")
        table.hear(lines[-1])
        assert table.meaning(answer)[0] in ("done", "question"), answer


def test_hidden_hit_points_are_nowhere_on_the_screen():
    table = new_table(lines=["add an ogre", "set the ogre's hp to 77", "the ogre takes 46 damage"])
    table.hear("hide monster hit points")
    view = ScreenView(table.session)
    assert view.glance()["creatures"][0]["looks"] == "badly hurt"
    assert not {"77", "31"} & set(str([view.glance(), view.sheet("ogre")]).replace("'", " ").replace(",", " ").split())


@pytest.mark.parametrize("name", rules.names())
def test_every_creature_has_a_card_and_a_sheet_and_one_side_has_the_turn(name):
    table = new_table(name, [*CASTS[name], "roll initiative"])
    view = ScreenView(table.session)
    cards = view.glance()["creatures"]
    assert [card["key"] for card in cards] == list(table.session.state["creatures"])
    assert len({card["monster"] for card in cards if card["turn"]}) == 1
    assert all(view.sheet(card["key"]) for card in cards)
    assert len(view.help()) > 5


def test_the_map_has_the_explored_rooms_alone_each_in_a_place_of_its_own():
    table = new_table(lines=["new fighter called Alice", "new dungeon"])
    delve = table.campaign.game.delve
    assert [room["name"] for room in glance(table)["map"]["rooms"]] == [delve.room.name]
    assert not any(room.name in str(glance(table)["map"]) for room in delve.rooms if not room.seen)
    for room in delve.rooms:
        room.seen = True
    rooms = {room["name"]: room for room in glance(table)["map"]["rooms"]}
    assert len({(room["east"], room["north"]) for room in rooms.values()}) == len(delve.rooms)
    for room in rooms.values():
        for way in (way for way in room["exits"] if way["direction"] == "north"):
            assert (rooms[way["to"]]["east"], rooms[way["to"]]["north"]) == (room["east"], room["north"] + 1)
