import json
import os
import signal
import subprocess
import sys

import pytest

from tests.playing import new_table
from tests.running import COMMAND, ask, records, run, running
from voicegm import folders
from voicegm.cli.console import Console
from voicegm.rules.copper.game import CopperGame
from voicegm.rules.kits.health.commands import Heal

FIELDS = {"heard", "status", "say", "command", "dice", "total", "success", "at", "state"}


def test_one_record_a_line_and_nothing_else_on_standard_output():
    typed = b"\xef\xbb\xbfflip a coin\r\n \t\n\nblah\n\xff\xfe\x00\n" + b"x" * 300_000 + b"\nroll 2000 d6\nroll a d20"
    result = subprocess.run([*COMMAND, "--json"], input=typed, capture_output=True, timeout=60)
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert [record["status"] for record in found] == ["done", "unknown", "unknown", "refused", "refused", "done"]
    assert all(record.keys() >= FIELDS and record["at"] is None for record in found)
    assert (result.returncode, b"New game" in result.stderr) == (0, True)


def test_it_resumes_unless_the_rules_differ():
    assert run(lines=["add an ogre", "goodbye", "add a troll"]).stdout.splitlines()[-1].startswith("Goodbye")
    assert run(lines=["what are we fighting"]).stdout.splitlines() == [
        "Resuming copper 1, a game of Copper GLOG. You face an ogre.",
        "The ogre has 4 of 4 hit points.",
    ]
    assert "new game" in run("--rules", "rat-kebab", "--no-intro").stdout


def test_a_seed_repeats_the_dice():
    first, second = (records("roll 9d100", "again", flags=["--seed", "7", "--game", name]) for name in "ab")
    assert first == second
    assert first[0]["dice"] != first[1]["dice"]


def test_typed_play_loads_no_audio_library():
    script = "import sys; from voicegm.cli.main import main; main(['--text', '--no-intro']); print(*list(sys.modules))"
    lines = ["odds of 7 on 2d6", "flip a coyn"]
    loaded = set(run(command=[sys.executable, "-c", script], lines=lines).stdout.splitlines()[-1].split())
    heavy = {"numpy", "sounddevice", "soundfile", "onnxruntime", "vosk", "pocketsphinx", "pyttsx3", "voicegm.audio"}
    assert ("icepool" in loaded, loaded & heavy) == (True, set())


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_cleanly(number):
    # A shell starts a background job deaf to Ctrl-C.
    with running("--no-intro", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        ask(process, "flip a coin")
        process.send_signal(number)
        assert (process.wait(30), process.stderr.read()) == (0, "")


@pytest.mark.parametrize(
    "flags",
    [
        ["--rules", "chess"],
        ["--nonsense"],
        ["--game", ".."],
        ["--wake-word", "1"],
        ["--game", "a", "--rules", "rat-kebab"],
    ],
)
def test_a_wrong_call_exits_with_2(flags):
    if "a" in flags:
        run("--game", "a")
    result = run("--json", *flags)
    assert (result.returncode, result.stdout, "Traceback" in result.stderr) == (2, "", False)


def test_a_bug_in_one_command_is_logged_and_changes_nothing(monkeypatch, capsys):
    def broken(self, scene):
        scene.game.monsters.clear()
        raise ZeroDivisionError

    folders.home().mkdir()
    monkeypatch.setattr(Heal, "play", broken)
    console = Console(new_table(lines=["add an ogre"]).session, json=True)
    for line in ("the ogre takes one and heal the ogre one", "the ogre takes one"):
        console.answer_typed(line)
    found = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(one["status"], one["state"]["creatures"]["ogre"]["hp"]) for one in found] == [("refused", 4), ("done", 3)]
    assert "ZeroDivisionError" in (folders.home() / "errors.log").read_text("utf-8")


@pytest.mark.parametrize("method", ["view", "word_lists"])
@pytest.mark.parametrize(("before", "line"), [([], "the ogre takes one"), (["the ogre takes one", "undo"], "redo")])
def test_a_bug_that_shows_after_the_save_changes_nothing_either(monkeypatch, capsys, method, before, line):
    sound = getattr(CopperGame, method)
    console = Console(new_table(lines=["add an ogre", *before]).session, json=True)
    monkeypatch.setattr(CopperGame, method, lambda game: 1 / 0 if game.monsters[0].hp == 3 else sound(game))
    for typed in (line, "the ogre takes two"):
        console.answer_typed(typed)
    printed = capsys.readouterr()
    found = [json.loads(line) for line in printed.out.splitlines()]
    assert [(one["status"], one["state"]["creatures"]["ogre"]["hp"]) for one in found] == [("refused", 4), ("done", 2)]
    assert "ZeroDivisionError" in printed.err  # There is no home for a log.
