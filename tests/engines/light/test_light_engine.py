"""What the light engine does beyond the contract in tests/engines/test_engines.py."""

from dataclasses import replace

import numpy as np
import pytest

from scripts.bench import conditions
from scripts.bench.voices import Talker
from tests.engines.speaking import light, said
from tests.playing import new_table
from voicegm.engines.choosing import load_engine
from voicegm.engines.detector import speech_in
from voicegm.engines.light.dictation import DECODER, TOKENS
from voicegm.engines.light.network import ENCODER
from voicegm.errors import BadFile
from voicegm.listening.expectations import Expectations
from voicegm.listening.recognition import LONGEST_CLIP, judged
from voicegm.listening.verdict import verdict_on


@pytest.fixture(scope="module")
def game():
    return new_table("copper", ("new fighter called Grizelda", "new thief called Thrumbold", "add an ogre"))


def best(clip, game):
    hearing = judged(light().hear(clip, Expectations(game).now()))
    assert hearing.guesses and hearing.sure, hearing
    return hearing.guesses[0].text


def test_a_name_in_no_dictionary_is_heard_by_its_sounds(game):
    words = "Thrumbold takes two damage"
    assert game.meaning(best(said(f"Oracle, {words}"), game)) == game.meaning(words)


def test_a_command_is_heard_in_road_noise(game):
    said("Oracle")  # Skips without flite.
    speech = Talker("flite", "rms").say("Oracle, roll three dee eight minus one")
    clip = conditions.in_noise(speech, conditions.road_noise, 5, np.random.default_rng(0))
    assert game.meaning(best(speech_in(clip, LONGEST_CLIP), game)) == game.meaning("roll 3d8-1")


def test_a_note_is_written_down(game):
    assert best(said("Oracle, note that the innkeeper owes us money"), game).endswith("the innkeeper owes us money")


@pytest.mark.parametrize(
    "words",
    [
        "monster reaction please",
        "a test of strength for Grizelda",
        "how about we roll a d eight",
        "give me a roll of a d eight",
        "give me a roll of a d four",
        "four d six and take the top three",
    ],
)
def test_a_loose_wording_is_heard(game, words):
    hearing = judged(light().hear(said(f"Oracle, {words}"), Expectations(game).now()))
    assert game.meaning(verdict_on(game, hearing, addressed=True).text) == game.meaning(words)


@pytest.mark.parametrize(("call", "sure"), [("Oracle,", True), ("Or I could", False), ("Aurora,", False)])
def test_amid_talk_the_wake_word_must_also_be_written_down(game, call, sure):
    expecting = replace(Expectations(game).now(), busy=True)
    hearing = judged(light().hear(said(f"{call} roll a d six"), expecting), busy=True)
    assert (bool(hearing.guesses) and hearing.sure) == sure


@pytest.mark.parametrize("voice", ["rms", "awb", "slt"])
@pytest.mark.parametrize("number", ["thirteen", "thirty", "sixteen", "sixty"])
def test_a_number_is_not_taken_for_its_near_twin(game, number, voice):
    words = f"roll a d twenty plus {number}"
    assert game.meaning(best(said(f"Oracle, {words}", voice=voice), game)) == game.meaning(words)


def test_a_wake_word_is_not_lost_to_a_word_that_sounds_the_same():
    (table := new_table("copper")).change_settings(wake_word="black knight")
    assert best(said("Black knight, flip a coin"), table) == "flip a coin"
    table.change_settings(wake_word="wether")
    assert best(said("Weather, flip a coin"), table) == "flip a coin"


def test_a_folder_without_the_models_is_refused(tmp_path):
    (tmp_path / ENCODER).write_text("no model")
    with pytest.raises(BadFile, match=f"can't find {DECODER}"):
        load_engine("auto", print, tmp_path)
    (tmp_path / DECODER).touch()
    (tmp_path / TOKENS).touch()
    with pytest.raises(BadFile, match=f"can't load {ENCODER}"):
        load_engine("light", print, tmp_path)
