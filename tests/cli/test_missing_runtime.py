"""Windows without the Visual C++ runtime, played by a package that fails to load in the same words."""

import json
import os
import sys
from pathlib import Path

import pytest
import soundfile

from tests.engines.speaking import said
from tests.running import run
from voicegm.audio.samples import RATE
from voicegm.model_store import installed, store

BROKEN = """
import warnings
warnings.warn("Please install the 2019 Visual C++ runtime and then try again.")
raise ImportError("DLL load failed while importing onnxruntime_pybind11_state", name="onnxruntime_pybind11_state")
"""
FIX = "Install the latest Microsoft Visual C++ Redistributable."


@pytest.fixture
def voicegm(tmp_path):
    (tmp_path / "onnxruntime.py").write_text(BROKEN)
    (tmp_path / "flip.yaml").write_text("intents: {flip: {data: [{sentences: [flip a coin]}]}}")
    soundfile.write(tmp_path / "flip.wav", said("Oracle, flip a coin"), RATE)
    env = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2])]),
        "VOICEGM_MODELS": str(tmp_path / "models"),
        "HF_HUB_OFFLINE": "1",
    }

    def call(*flags):
        result = run(*flags, command=(sys.executable, "-m", "voicegm"), env=env, cwd=tmp_path)
        assert FIX in result.stdout + result.stderr
        assert "Traceback" not in result.stderr and "Warning" not in result.stderr
        return result

    return call


@pytest.mark.parametrize("fetched", [False, True])
def test_play_names_the_fix_and_goes_on_with_pocketsphinx(voicegm, tmp_path, fetched):
    if fetched:
        model = store.catalogue()["whisper-small"]
        (tmp_path / "models/made").mkdir(parents=True)
        installed.add(
            tmp_path / "models/made", tmp_path / "models" / installed.folder_name("whisper-small", model), model
        )
    assert json.loads(voicegm("--audio", "flip.wav", "--json").stdout)["command"] == {"kind": "flip"}


@pytest.mark.parametrize(
    "call",
    [
        "models tiny",
        "models piper",
        "hear --grammar flip.yaml --engine whisper flip.wav",
        "demo --engine whisper",
        "--audio flip.wav --model .",
        "--microphone none --speaker none doctor",
    ],
)
@pytest.mark.thorough
def test_what_cannot_go_on_names_the_fix(voicegm, call):
    assert voicegm(*call.split()).returncode == 1
