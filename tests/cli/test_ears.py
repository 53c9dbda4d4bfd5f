"""The wiring, on real engines. Vosk's Korean model cannot hear an English wake word."""

import contextlib
import threading

import pytest

from scripts.bench.listening import Recorder
from tests.engines.speaking import talk
from voicegm.audio.samples import silence
from voicegm.cli import ears
from voicegm.cli.ears import Ears
from voicegm.cli.own_voice import OwnVoice
from voicegm.dialogue.settings import Settings
from voicegm.engines.sphinx.engine import SphinxEngine
from voicegm.errors import Unavailable

HELLO = "안녕하세요"


@pytest.fixture
def told():
    return []


@pytest.fixture
def console(table, told):
    recorder = Recorder(table)
    recorder.tell = told.append
    return recorder


class Gated(SphinxEngine):
    """It recognises only while its gate is open."""

    def __init__(self):
        super().__init__()
        self.gate, self.clips = threading.Event(), 0

    def hear(self, clip, expecting):
        assert self.gate.wait(60)
        self.clips += 1
        return super().hear(clip, expecting)


def test_sound_and_typing_are_taken_while_the_recogniser_works(console):
    engine, nudges = Gated(), threading.Semaphore(0)
    with contextlib.closing(Ears(console, engine, nudge=nudges.release)) as listening:
        listening.feed(talk("Oracle, flip a coin.", 1.5, "Oracle, roll a d six."))
        console.answer_typed("new fighter called Alice")
        assert engine.clips == 0
        engine.gate.set()
        while not listening.idle:
            assert nudges.acquire(timeout=60)
            listening.feed(silence(0))
    assert [record.heard for record in console.records] == ["new fighter called alice", "flip a coin", "roll a d six"]


def test_its_own_voice_costs_no_recognition(console):
    engine, voice = Gated(), OwnVoice(console)
    engine.gate.set()
    voice.is_echo = lambda start, end: start < 2
    listening = Ears(console, engine, voice)
    listening.feed(talk("Oracle, flip a coin.", 2))
    assert (engine.clips, console.records) == (0, [])
    listening.feed(talk("Oracle, flip a coin."))
    assert [record.heard for record in console.records] == ["flip a coin"]


@pytest.mark.thorough
def test_a_new_wake_word_that_cannot_be_heard_is_taken_back_aloud(table, console, korean, told):
    table.change_settings(wake_word=HELLO)
    listening = Ears(console, korean)
    assert table.hear("change the wake word to Merlin").status == "done"
    for _ in range(2):
        listening.feed(silence(0.1))
    assert told == [f"Vosk cannot hear the wake word merlin. Choose another. For now I answer to {HELLO}."]
    assert table.settings.wake_word == HELLO


def test_it_starts_with_the_usual_wake_word_if_the_chosen_one_cannot_be_heard(
    table, console, korean, told, monkeypatch
):
    table.change_settings(wake_word="merlin")
    monkeypatch.setattr(ears, "Settings", lambda: Settings(wake_word=HELLO))
    Ears(console, korean)
    assert (len(told), table.settings.wake_word) == (1, HELLO)


def test_it_does_not_start_deaf(console, korean):
    with pytest.raises(Unavailable, match="cannot hear the wake word oracle"):
        Ears(console, korean)
