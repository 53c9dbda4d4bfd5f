"""Every later version must open these saves, and import their exports. Never make them again: add to them.

Each is a party in a dungeon, in the middle of a fight, with notes, homebrew whose files are gone, a correction, a step
to redo and real dice waiting.
"""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from tests.playing import DELVING, Table
from voicegm.dialogue.plan import Clause
from voicegm.home import Home, in_folder
from voicegm.storage.export_json import restore
from voicegm.storage.export_markdown import as_markdown
from voicegm.storage.save_file import FORMAT

SAVES = Path(__file__).parent / "saves"
ANSWERS = {
    "what is Red carrying": "torches",
    "read all the notes": "the café's key is under the altar",
    "list the saved rolls": "sword",
    "whose turn is it": "round 1",
    "what are we fighting": "asleep",
}
OWN_ANSWERS = {
    "copper": {"what is Alice good at": "first aid", "what spells does Carol know": "sleep", "how is the bog hag": "3"},
    "rat-kebab": {
        "what is in the larder": "cave eel",
        "how nutritious is cave squid": "1.5",
        "what is in the feast": "basilisk",
    },
    "heartbreaker": {
        "what is in Alice's hoard": "crown",
        "what are Zoë's talents": "dodge",
        "what spells does Zoë know": "wall of bones",
    },
}


@pytest.fixture(params=[(name, version) for name in DELVING for version in range(1, FORMAT + 1)], ids=str)
def stem(request):
    return "{}-{}".format(*request.param)


@pytest.fixture
def exported(stem):
    return json.loads(gzip.decompress((SAVES / f"{stem}.json.gz").read_bytes()))


@pytest.fixture(params=["opened", "imported"])
def table(request, tmp_path, stem, exported):
    games = Home(tmp_path).games
    if request.param == "opened":
        games.folder.mkdir()
        shutil.copyfile(SAVES / f"{stem}.sqlite", games.path("old"))
    else:
        restore(games, exported, "old.json")
    return Table(in_folder(tmp_path), game="old")


def holds(now, then):
    """Whether all that was there still is. A later version may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def duck(record):
    return record.state["creatures"]["giant duck"]["hp"]


def test_every_step_is_whole(table, exported):
    campaign = table.campaign
    assert holds(campaign.head.model_dump(mode="json"), exported["head"])
    assert campaign.head.last == len(exported["steps"]) > 30
    for number, then in enumerate(exported["steps"], 1):
        step = campaign.journal.step(number)
        assert holds(step.model_dump(mode="json"), then["step"]), number
        assert holds(campaign.copy_of_game(number).model_dump(mode="json"), then["game"]), number
        for clause in map(Clause.again, step.commands):  # Corrections play these again.
            table.rulebook.commands[clause.intent].model_validate(clause.slots)
    assert "Zoë owes 3 coins" in "".join(as_markdown(campaign))


def test_a_generic_game_goes_on(tmp_path):
    restore(Home(tmp_path).games, json.loads(gzip.decompress((SAVES / "generic-1.json.gz").read_bytes())), "old.json")
    table = Table(in_folder(tmp_path), game="old")
    assert table.hear("Thorin attacks the ogre, rolled 6, 4").state["creatures"]["ogre"]["hp"] == 52
    assert table.hear("previous turn").say == "Mira's turn."
    assert table.hear("Mira rolls spot hidden, rolled 55").success
    assert table.hear("tick the clock").state["clocks"] == {"alarm": 1}
    assert "49 cards" in table.hear("how many cards are left").say


def test_play_goes_on(table):
    for line, answer in (ANSWERS | OWN_ANSWERS[table.rulebook.name]).items():
        record = table.hear(line)
        assert (record.status, answer in record.say.lower()) == ("done", True), (line, record.say)
    assert duck(record) == 19
    assert duck(table.hear("redo")) == 17
    assert duck(table.hear("I said five")) == 14
    assert table.hear("roll two d twenty").total == 17 + 4
    for line in ("next round", "remove the duck", "end combat", "where have we been", "go back"):
        assert table.hear(line).status == "done", line
    assert table.hear("undo the last 99 commands").state["creatures"] == {}
