"""The real command, with standard streams that are closed, broken or narrow."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.homebrew.brewing import EXAMPLES
from tests.running import records

posix_only = pytest.mark.skipif(os.name == "nt", reason="it needs POSIX descriptors and terminals")
VOICEGM = (sys.executable, "-m", "voicegm")
BLOW = b"the ogre takes one\n"


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def call(*words, closed=(), broken=(), typed=b""):
    with ExitStack() as stack:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        for name in broken:
            reader, streams[name] = os.pipe()
            os.close(reader)
            stack.callback(os.close, streams[name])
        closing = (lambda: [os.close(number) for number in closed]) if closed else None
        return subprocess.run([*VOICEGM, *words], input=typed, **streams, preexec_fn=closing, timeout=60)


@contextmanager
def terminal():
    ours, theirs = os.openpty()
    try:
        yield ours, theirs
    finally:
        os.close(ours)
        os.close(theirs)


def ogre():
    return records("how is the ogre")[0]["state"]["creatures"]["ogre"]["hp"]


@posix_only
@pytest.mark.parametrize(
    ("streams", "status", "left"),
    [
        ({"closed": [0]}, 0, 4),
        pytest.param({"closed": [1]}, 0, 2, marks=pytest.mark.thorough),
        pytest.param({"closed": [2]}, 0, 2, marks=pytest.mark.thorough),
        ({"closed": [1, 2]}, 0, 2),
        ({"broken": ["stderr"]}, 0, 2),
        ({"broken": ["stdout"]}, 1, 3),  # It stops at the first reply that nobody could read, and keeps that move.
    ],
    ids=str,
)
def test_play_loses_no_move(streams, status, left):
    records("add an ogre")
    result = call("--text", "--json", typed=BLOW * 2, **streams)
    assert (result.returncode, b"Error" in (result.stderr or b""), ogre()) == (status, False, left)
    assert all(json.loads(line) for line in (result.stdout or b"").splitlines())


@posix_only
@pytest.mark.parametrize(
    ("words", "when_closed", "when_broken"),
    [
        (["games"], 0, 1),
        (["export"], 1, 1),
        (["recover", "copper 1"], 0, 1),
        (["import", str(EXAMPLES / "weather.txt")], 0, 1),
        (["--help"], 0, 0),
        (["--nonsense"], 2, 2),
        (["recover", "nothing"], 2, 2),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else None,
)
@pytest.mark.thorough
def test_other_commands_end_quietly(words, when_closed, when_broken):
    records("add an ogre")
    for streams, status in (({"closed": [0, 1]}, when_closed), ({"broken": ["stdout"]}, when_broken)):
        result = call(*words, **streams)
        assert (result.returncode, b"Error" in result.stderr) == (status, False)
    if when_closed == 2:
        for result in (call(*words, closed=[2]), call(*words, broken=["stderr"])):
            assert (result.returncode, result.stdout) == (2, b"")


def test_pipes_get_every_letter_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    typed = "new fighter called Юра\n".encode() + "new thief called Zoë\n".encode("cp1252")
    for result in (call("--text", typed=typed), call("export")):
        assert ("Юра" in result.stdout.decode(), "Zoë" in result.stdout.decode()) == (True, True)
    assert "Юра" in json.loads(call("--text", "--json", typed="how is Юра".encode()).stdout)["say"]


@posix_only
def test_an_older_terminal_gets_markdown_that_still_holds_every_letter(monkeypatch):
    records("new fighter called Юра")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with terminal() as (screen, theirs):
        subprocess.run([*VOICEGM, "export"], stdout=theirs, check=True, timeout=60)
        shown = b""
        while b"story so far" not in shown:
            shown += os.read(screen, 4096)
    assert b"### &#1070;&#1088;&#1072;" in shown


@posix_only
@pytest.mark.parametrize("system", ["posix", "nt"])
def test_it_exits_cleanly_while_the_keyboard_waits_and_output_is_redirected(system):
    script = f"""if True:
        import os, queue, threading, time
        from voicegm.cli.keyboard import typed_lines
        os.name, typed = {system!r}, queue.SimpleQueue()
        threading.Thread(target=lambda: [typed.put(line) for line in typed_lines()], daemon=True).start()
        print(typed.get())
        time.sleep(0.3)  # For the thread to get back to waiting.
    """
    with terminal() as (keys, theirs):
        os.write(keys, b"goodbye\n")
        result = subprocess.run([sys.executable, "-c", script], stdin=theirs, capture_output=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"goodbye\n", b"")
