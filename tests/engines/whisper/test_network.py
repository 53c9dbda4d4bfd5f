import shutil
import subprocess
import sys

import numpy as np
import pytest

from scripts.bench.stock_whisper import greedy_text, stock_window, transcribe
from voicegm.audio.files import read_clip
from voicegm.audio.samples import RATE, silence
from voicegm.engines.whisper.network import LONGEST_TEXT, Network
from voicegm.engines.whisper.tokens import Tokens
from voicegm.errors import Unavailable
from voicegm.model_store import store

TIME = np.arange(RATE) / RATE
SWEEP = (0.3 * np.sin(2 * np.pi * (200 + 900 * TIME) * TIME)).astype(np.float32)


@pytest.fixture(scope="module")
def folder():
    return store.ensure("whisper-tiny", report=print)


@pytest.fixture(scope="module")
def network(folder):
    return Network(folder)


@pytest.fixture(scope="module")
def tokens(folder):
    return Tokens(folder)


@pytest.fixture
def say(tmp_path):
    if not shutil.which("flite"):
        pytest.skip("needs flite")

    def speech(text):
        subprocess.run(["flite", "-voice", "rms", "-t", text, "-o", tmp_path / "clip.wav"], check=True)
        return read_clip(tmp_path / "clip.wav")

    return speech


def stems(sentence):
    return [sentence[:length] for length in range(len(sentence) + 1)]


def test_the_stock_window_agrees_with_whisper_in_floating_point(network):
    # From a separate implementation in plain numpy, on the published weights.
    decoding = network.listen(stock_window(SWEEP))
    assert decoding.scores([()])[0][[522, 542, 1853]] == pytest.approx([-1.079, -1.260, -2.548], abs=0.2)


@pytest.mark.parametrize("text", ["yes", "seven", "stop", "The goblin opens the door."])
@pytest.mark.thorough
def test_a_trimmed_window_is_heard_like_the_stock_one(network, tokens, say, text):
    clip = say(text)
    stock, trimmed = network.listen(stock_window(clip)), network.listen(clip)
    prefixes = stems(tokens.encode(" " + greedy_text(stock, tokens)))
    expected, found = np.array(stock.scores(prefixes)), np.array(trimmed.scores(prefixes))
    assert (np.exp(expected) * (expected - found)).sum() < 0.5
    assert found[-1, tokens.end] == pytest.approx(expected[-1, tokens.end], abs=0.7)


def test_speech_is_written_down_however_quiet(network, tokens, say):
    clip = say("Please open the door.")
    assert transcribe(network, tokens, clip) == "Please open the door."
    assert greedy_text(network.listen(clip / 50), tokens) == "Please open the door."


def test_a_tree_scored_at_once_equals_each_sentence_scored_token_by_token(network, tokens):
    sentences = [tokens.encode(text) for text in (" roll two dice", " roll three dice", " undo", " go on" * 40)]
    prefixes = [prefix for sentence in sentences for prefix in stems(sentence)]
    together = dict(zip(prefixes, network.listen(SWEEP).scores(prefixes), strict=True))
    for sentence in sentences:
        alone = network.listen(SWEEP)
        for prefix in stems(sentence):
            [scores] = alone.scores([prefix])
            # Not exactly: the order of a sum can tip its rounding to 8 bits.
            assert np.exp(scores) @ (scores - together[prefix]) < 0.03


def test_scores_are_log_probabilities_that_a_caller_cannot_spoil(network, tokens):
    [scores] = network.listen(SWEEP).scores([tokens.encode(" roll two")])
    assert scores.shape == (len(tokens.text),)
    assert np.exp(scores).sum() == pytest.approx(1, abs=1e-4)
    with pytest.raises(ValueError, match="read-only"):
        scores[0] = 0


def test_scores_dropped_to_save_memory_come_back_the_same(network):
    decoding = network.listen(SWEEP)
    [first] = decoding.scores([(1000,)])
    assert decoding.scores([(1000,)])[0] is first
    decoding.scores([(token,) for token in range(250)])
    [again] = decoding.scores([(1000,)])
    assert again is not first
    np.testing.assert_allclose(again, first, atol=1e-3)


@pytest.mark.parametrize("seconds", [0, 0.001, 1])
def test_silence_of_any_length_can_be_scored(network, seconds):
    assert np.exp(network.listen(silence(seconds)).scores([()])[0]).sum() == pytest.approx(1, abs=1e-4)


def test_more_than_whisper_can_take_is_refused(network):
    with pytest.raises(ValueError, match="30 seconds"):
        network.listen(silence(30.1))
    with pytest.raises(ValueError, match="tokens"):
        network.listen(SWEEP).scores([(1,) * LONGEST_TEXT])


def test_a_folder_without_a_model_is_reported(tmp_path):
    with pytest.raises(Unavailable, match="damaged"):
        Network(tmp_path)


def test_playing_does_not_load_the_graph_builder():
    code = "import sys; from voicegm.engines.whisper import network, prepare; sys.exit('onnx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
