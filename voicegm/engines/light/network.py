"""From sound to each phone's chance, by Moonshine's encoder with our own adapters and head."""

import hashlib
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegm.audio.samples import RATE, Samples
from voicegm.engines.light.phones import BLANK, Frame
from voicegm.engines.runtime import open_session
from voicegm.errors import BadFile, Unavailable

ENCODER, HEARING = "encoder_model_quantized.onnx", "hearing.onnx"
SHORTEST = RATE // 8
"""Samples."""
_TRUST = 0.9
"""The network is surer than it should be of voices that it has not met."""
_BLANK_COST = 1.0
"""In noise, the network would rather say nothing than guess at a soft sound."""
_FLOOR = -12.0
"""No phone is ever ruled out, since people slur and the network errs."""


class Network:
    def __init__(self, folder: Path) -> None:
        self._session = open_graph(HEARING, folder / ENCODER)

    def frames(self, clip: Samples) -> list[Frame]:
        """In each, the likeliest phone scores 0."""
        chances = self._run("phones", clip, 1) * _TRUST
        chances[:, BLANK] -= _BLANK_COST
        frames: list[Frame] = np.maximum(chances - chances.max(axis=1, keepdims=True), _FLOOR).tolist()
        return frames

    def states(self, clip: Samples) -> NDArray[np.float32]:
        """The encoder's last, without our adapters, as Moonshine's decoder expects them."""
        return self._run("states", clip, 0)

    def _run(self, output: str, clip: Samples, strength: float) -> NDArray[np.float32]:
        inputs = {"sound": np.asarray(clip, np.float32)[None, None], "strength": np.asarray(strength, np.float32)}
        return np.asarray(self._session.run([output], inputs)[0])


def open_graph(name: str, weights: Path) -> Any:
    """One of ours, which reads Moonshine's weights from their places in that file. Its folder may hold one to try."""
    graph = tried if (tried := weights.with_name(name)).exists() else files(__package__) / name
    trouble = BadFile(f"I can't load {weights.name}. To fetch it again, run: voicegm models remove light")
    try:
        # One thread is quick enough, and is not held up when another program has a core.
        session = open_session(graph.read_bytes(), threads=1, weights=weights.parent)
        with weights.open("rb") as file:
            checksum = hashlib.file_digest(file, "sha256").hexdigest()
    except Unavailable:
        raise
    except Exception as error:  # onnxruntime's errors share no other base.
        raise trouble from error
    if checksum != session.get_modelmeta().custom_metadata_map.get(weights.name):
        raise trouble
    return session
