"""The worker's Python, with a folder in place of the browser's storage."""

import asyncio
import gc
import json
import weakref

import pytest

from voicegm.storage.rulebooks import load_rulebook
from voicegm.web.worker.calls import Calls


class Folder:
    async def refresh(self):
        return False

    async def keep(self):
        return ""


@pytest.fixture
def call(monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "set_threshold", lambda _: None)
    shown = []
    calls = Calls(Folder(), lambda change: shown.append(json.loads(change)), "1")

    def call(name, *arguments):
        shown.clear()
        return json.loads(asyncio.run(calls.call(name, json.dumps(arguments)))) | (shown[-1] if shown else {})

    call("resume", None)
    return call


def test_settings_are_kept_before_there_is_a_game(call):
    assert call("change_settings", {"detail": "brief"})["glance"] is None
    assert call("change_wake_word", "Hey Barnaby")["result"] == "I now answer to Hey Barnaby."
    assert "needs a letter" in call("change_wake_word", "")["trouble"]
    assert call("shelf")["result"]["games"] == []
    assert call("new_game", "copper")["glance"]["settings"].items() >= {
        ("detail", "brief"),
        ("wake_word", "hey barnaby"),
    }


def test_the_game_in_play_can_be_renamed_but_not_over_another(call):
    call("new_game", "heartbreaker")
    call("new_game", "copper")
    call("hear", "add an ogre")
    assert call("rename", "copper 1", "Heartbreaker 1")["trouble"] == "There is already a game called heartbreaker 1."
    assert call("rename", "copper 1", "../Ours")["glance"]["game"] == "../ours"
    assert call("hear", "the ogre takes one damage")["glance"]["creatures"][0]["gauges"][0]["now"] == 3
    assert call("switch", "copper 1")["trouble"] == "There is no game called copper 1."
    assert call("delete", "../ours")["glance"] is None
    assert [game["name"] for game in call("shelf")["result"]["games"]] == ["heartbreaker 1"]


def test_a_damaged_game_is_rescued_with_no_command_line(call, tmp_path):
    call("new_game", "copper")
    call("hear", "add an ogre")
    call("new_game", "copper")
    save = tmp_path / "home/saves/game-copper 1.sqlite"
    save.write_bytes(bytes(16) + save.read_bytes()[16:])
    assert call("switch", "copper 1")["trouble"].endswith("To rescue what can be read, open Games.")
    assert [game["name"] for game in call("shelf")["result"]["games"] if game["damaged"]] == ["copper 1"]
    assert call("rescue", "copper 1")["result"].startswith("Rescued 1 step")
    assert call("switch", "copper 1")["glance"]["creatures"][0]["name"] == "Ogre"


def test_only_the_ruleset_in_play_is_kept(call):
    call("new_game", "copper")
    left = weakref.ref(load_rulebook("copper").graph)
    call("hear", "add an ogre")
    assert left() is load_rulebook("copper").graph
    call("hear", "new game of heartbreaker")
    assert load_rulebook.cache_info().currsize == 1
    assert call("switch", "copper 1")["glance"]["creatures"][0]["name"] == "Ogre"
    assert left() is not load_rulebook("copper").graph
