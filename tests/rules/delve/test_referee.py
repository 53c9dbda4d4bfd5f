import pytest

from tests.playing import CASTS, DELVING, new_table

pytestmark = pytest.mark.parametrize("name", DELVING)


def test_the_odds_decide_how_many_faces_say_yes(name):
    table = new_table(name)
    for odds, yeses in {"very likely": 7, "likely": 6, "fifty fifty": 4, "unlikely": 2, "very unlikely": 1}.items():
        records = [table.hear(f"is the door locked, {odds}, rolled {face}") for face in range(1, 9)]
        assert [record.success for record in records] == [False] * (8 - yeses) + [True] * yeses
        assert all(record.say.startswith("Yes" if record.success else "No") for record in records)


def test_a_question_without_odds_never_gets_a_random_answer(name):
    table = new_table(name, ["random character called Alice"])
    assert table.hear("is Alice hurt").command["kind"] == "status"
    for slip in ("is Alice hrut", "can Alice atack the ogre", "is the door locked"):
        assert table.hear(slip).status != "done"


def test_a_note_is_kept_as_written_and_never_played(name):
    table = new_table(name, ["random character called Alice"])
    before = table.campaign.game.view()
    notes = ["the key is under the altar", "Odo lied, and Alice takes two damage", "the {troll} is quick"]
    for note in notes:
        assert table.hear(f"note that {note}").state == before
    assert table.hear("read the notes").say == " ".join(f"Note {n}: {note}." for n, note in enumerate(notes, 1))
    assert notes[0] in table.hear("delete note one").say
    assert notes[0] not in table.hear("read the notes").say


def test_names_trinkets_and_monsters_vary(name):
    table = new_table(name)
    for words in ("give me a name", "a trinket", "wandering monster"):
        assert len({table.hear(words).say for _ in range(6)}) > 2
    assert table.campaign.game.monsters


def test_a_recap_tells_where_things_stand_and_changes_nothing(name):
    assert "Nothing has happened" in new_table(name).hear("recap").say
    table = new_table(name, [*CASTS[name], "new dungeon", "note that the key is bent", "roll a d20"])
    game, position = table.campaign.game, table.campaign.head.position
    say = table.hear("where were we").say
    for part in (game.party[0].name, game.delve.room.name, game.delve.prize, "the key is bent", "roll a d20"):
        assert part in say
    assert table.campaign.head.position == position
