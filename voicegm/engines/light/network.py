"""From sound to each phone's chance, by Moonshine's encoder with our own adapters and head."""

import hashlib
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegm.audio.samples import Samples
from voicegm.engines.light.phones import Frame, scored
from voicegm.engines.runtime import open_session
from voicegm.errors import BadFile, Unavailable

ENCODER, HEARING = "encoder_model_quantized.onnx", "hearing.onnx"


class Network:
    def __init__(self, folder: Path) -> None:
        self._session = open_graph(HEARING, folder / ENCODER)

    def frames(self, clip: Samples) -> list[Frame]:
        return scored(self._run("phones", clip, 1).ravel().tolist())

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
