"""The installed command, on recordings and on the virtual microphone and speaker."""

import contextlib
import json
import os
import queue
import shutil
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest
import soundfile

from scripts import virtual_audio
from tests.engines.speaking import fetch_whisper, said, talk
from voicegm.audio.files import read_clip
from voicegm.audio.samples import RATE, resample, silence, to_pcm

VOICEGM = shutil.which("voicegm", path=Path(sys.executable).parent)
LIGHTS = """
language: en
intents:
  switch:
    data: [{sentences: ["turn {state} the {room} light[s] [for {minutes} minutes]"]}]
lists:
  state: {values: [on, off]}
  room: {values: [kitchen, {in: back garden, out: garden}]}
  minutes: {range: {from: 1, to: 60}}
"""
STUCK = 120
"""Seconds after which it has hung. No check depends on how quick it is."""
needs_devices = pytest.mark.skipif(bool(virtual_audio.missing()), reason=str(virtual_audio.missing()))


def run(*arguments, **options):
    fetch_whisper()
    done = subprocess.run([VOICEGM, *map(str, arguments)], capture_output=True, timeout=STUCK, **options)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def lines_of(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.fixture
def offline(tmp_path):
    """No models, and a model host that refuses: a port on this machine that is held but not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        endpoint = f"http://127.0.0.1:{held.getsockname()[1]}"
        yield os.environ | {
            "VOICEGM_MODELS": str(tmp_path / "models"),
            "HF_HOME": str(tmp_path / "hub"),
            "HF_ENDPOINT": endpoint,
        }


@contextlib.contextmanager
def live(room, *arguments):
    """Gives the process and a function that waits for its next record."""
    fetch_whisper()
    command = [VOICEGM, "--json", "--seed", "1", *arguments]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=room.env, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as game:
        lines = queue.Queue()
        threading.Thread(target=lambda: [lines.put(line) for line in game.stdout], daemon=True).start()
        try:
            assert any(line.startswith("Listening with") for line in game.stderr)
            yield game, lambda timeout=STUCK: json.loads(lines.get(timeout=timeout))
        finally:
            game.kill()


def test_a_recording_in_any_format_is_played_and_the_replies_are_spoken_to_a_file(tmp_path):
    sound = resample(talk("Oracle, we rolled seventeen.", 1.5, "Oracle, roll a d twenty plus two."), RATE, 44_100)
    soundfile.write(tmp_path / "in.ogg", np.stack([sound, sound], axis=1), 44_100)
    replies = tmp_path / "out.wav"
    status, out, _ = run("--audio", tmp_path / "in.ogg", "--json", "--no-intro", "--speak-to", replies)
    assert (status, [record["total"] for record in lines_of(out)]) == (0, [None, 19])
    assert len(read_clip(replies)) > 2 * RATE


@pytest.mark.thorough
def test_a_first_start_with_no_network_plays_raw_audio_and_the_next_tries_again(offline):
    pcm = to_pcm(talk("Oracle, flip a coin."))
    for _ in range(2):
        status, out, err = run("--audio", "-", "--json", "--voice", "none", input=pcm, env=offline)
        assert (status, [record["command"] for record in lines_of(out)]) == (0, [{"kind": "flip"}])
        assert "Listening with PocketSphinx" in err
        assert "I can't fetch Whisper small" in err


def test_a_file_that_is_not_audio_is_a_wrong_call(tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    status, out, err = run("--audio", tmp_path / "notes.wav", "--json", "--voice", "none")
    assert (status, out) == (2, "") and "notes.wav" in err


@pytest.mark.thorough
def test_hear_gives_a_line_for_each_clip(tmp_path):
    (tmp_path / "lights.yaml").write_text(LIGHTS)
    clips = {
        "a.wav": said("Turn off the back garden lights for fifteen minutes."),
        "b.wav": said("We never found the road."),
        "c.wav": silence(1),
    }
    for name, clip in clips.items():
        soundfile.write(tmp_path / name, clip, RATE)
    status, out, _ = run("hear", "--grammar", "lights.yaml", *clips, cwd=tmp_path)
    assert status == 0
    assert [(line["file"], line["intent"], line["slots"]) for line in lines_of(out)] == [
        ("a.wav", "switch", {"state": "off", "room": "garden", "minutes": 15}),
        ("b.wav", None, {}),
        ("c.wav", None, {}),
    ]


@pytest.mark.parametrize(
    "grammar", ["", "intents: {a: {}}", "intents: [a]", "intents: {a: {data: [{sentences: ['(a']}]}}"]
)
def test_hear_names_what_is_wrong_with_a_grammar(tmp_path, grammar):
    (tmp_path / "bad.yaml").write_text(grammar)
    status, out, err = run("hear", "--grammar", tmp_path / "bad.yaml", "a.wav")
    assert (status, out, len(err.splitlines())) == (2, "", 1)


@pytest.mark.thorough
def test_the_demo_goes_through_the_real_recogniser(tmp_path):
    status, out, _ = run("demo", "--speak-to", tmp_path / "demo.wav")
    assert status == 0 and "4 of 4" in out


def test_with_no_devices_it_says_so_and_takes_typed_lines(tmp_path):
    (tmp_path / "asound.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
    deaf = os.environ | {
        "PULSE_SERVER": f"unix:{tmp_path}/none",
        "ALSA_CONFIG_PATH": str(tmp_path / "asound.conf"),
        "JACK_NO_START_SERVER": "1",
    }
    status, out, _ = run(input=b"we rolled 7\nroll a d20\n", env=deaf)
    assert status == 0 and "You can type instead" in out and out.endswith("is 7.\n")
    status, out, _ = run("doctor", env=deaf)
    assert status == 1 and "Microphone: problem" in out and "Recogniser: fine" in out


@needs_devices
def test_a_spoken_roll_comes_out_of_the_speaker_while_typing_works_too():
    with virtual_audio.VirtualAudio() as room, live(room, "--no-intro", "--no-sounds") as (game, next_record):
        with room.record() as speaker:
            game.stdin.write("we rolled 17\n")
            game.stdin.close()
            assert next_record()["at"] is None
            speaker.wait_for_reply()
        with room.record() as speaker:
            room.speak(said("Oracle, roll a d twenty."))
            record = next_record()
            speaker.wait_for_reply()
        assert (record["total"], record["say"]) == (17, "D20 is 17.")
        assert 0.7 < speaker.seconds_of_sound() < 2.5
        assert game.poll() is None, "the end of standard input must not end listening"


@needs_devices
@pytest.mark.thorough
def test_from_first_launch_to_a_finished_fight_with_its_own_voice_coming_back_late():
    with (
        virtual_audio.VirtualAudio(echo_delay=0.8) as room,
        live(room) as (game, next_record),
        room.record() as speaker,
    ):

        def say(line):
            room.speak(said(line))
            record = next_record()
            speaker.wait_for_reply(after=time.monotonic(), quiet=1.1)
            return record

        # The introduction quotes commands, wake word and all; it is then talked over. Records come in order, so the
        # first one shows that it did not answer itself.
        speaker.wait_until(lambda: speaker.seconds_of_sound() > 13)
        first = say("Oracle, add two goblins.")
        assert list(first["state"]["creatures"]) == ["goblin 1", "goblin 2"] and first["at"] > 14
        assert "alice" in say("Oracle, new fighter called Alice.")["state"]["creatures"]
        assert say("Oracle, the goblin takes one damage.")["status"] == "question"
        assert say("The second one.")["state"]["creatures"]["goblin 2"]["hp"] == 0
        for _ in range(4):
            if (record := say("Oracle, Alice attacks the goblin."))["success"]:
                break
        assert record["state"]["creatures"]["goblin 1"]["hp"] == 0
        assert list(say("Oracle, end combat.")["state"]["creatures"]) == ["alice"]
        room.speak(said("Oracle, goodbye."))
        assert next_record()["command"] == {"kind": "goodbye"}
        assert game.wait(timeout=STUCK) == 0
