"""Lets a window trimmed to the clip behave like the 30 s window that Whisper was trained on.

Whisper leans on the silence that fills its window: without it, it mishears short clips and repeats itself. What the
silent frames offer to attention hardly depends on the speech, so it is worked out once, and pooled into a few keys
and values for each head. Both the encoder and the decoder need them. They are pooled by likeness, because
neighbouring frames can be so unlike that their mean misleads.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from voicegm.audio.samples import RATE, Samples
from voicegm.engines.runtime import open_session
from voicegm.engines.whisper.checkpoint import Checkpoint
from voicegm.engines.whisper.features import FRAME, WINDOW_FRAMES, Floats, log_mel
from voicegm.engines.whisper.layers import Layers, Padding
from voicegm.engines.whisper.onnx_graph import OnnxGraph, writing

_POOLS = 32
_ROUNDS = 8
_FIRST_SILENT_FRAME = 2 * RATE // FRAME + 10

_Step = Callable[[OnnxGraph, Layers], Sequence[str]]


def paddings(checkpoint: Checkpoint, scratch: Path) -> dict[str, Padding]:
    """For each layer. The full window is run a layer at a time, which takes a fraction of the memory."""
    found = {}
    run = partial(_run, checkpoint, scratch)
    [state] = run(lambda _, layers: [layers.frames()], mel=log_mel(_murmur(), WINDOW_FRAMES))
    for layer in range(checkpoint.encoder_layers):
        name = f"encoder.layers.{layer}"
        state, keys, values = run(partial(_encoder_layer, name), state=state)
        found[name] = _pool(keys, values)
    for layer in range(checkpoint.decoder_layers):
        name = f"decoder.layers.{layer}"
        found[name] = _pool(*run(partial(_heard_memory, name), state=state))
    return found


def _murmur() -> Samples:
    """Two seconds of hummed syllables. The silence after them is nearer to that after speech than pure silence is."""
    time = np.arange(2 * RATE) / RATE
    phase = 2 * np.pi * np.cumsum(140 - 20 * time) / RATE
    voice = sum(
        np.sin(harmonic * phase) * (1 + np.sin(harmonic / 2 + 9 * time)) / harmonic for harmonic in range(1, 28)
    )
    hiss = np.random.default_rng(0).standard_normal(len(time))
    return np.asarray(0.1 * voice * np.sin(4 * np.pi * time) ** 2 + 0.001 * hiss, np.float32)


def _encoder_layer(name: str, graph: OnnxGraph, layers: Layers) -> Sequence[str]:
    state = graph.input("state", ["frames", "width"])
    normal, memory = layers.own_memory(state, name)
    no_bias = graph.constant(np.zeros((layers.heads, 1, 1), np.float32))
    return layers.encoder_layer(state, normal, name, memory, no_bias), *memory


def _heard_memory(name: str, graph: OnnxGraph, layers: Layers) -> Sequence[str]:
    return layers.heard_memory(layers.encoded(graph.input("state", ["frames", "width"])), name)


def _run(checkpoint: Checkpoint, scratch: Path, step: _Step, **inputs: Floats) -> list[Floats]:
    with TemporaryDirectory(dir=scratch) as folder:
        path = Path(folder, "step.onnx")
        with writing(path) as graph:
            results = step(graph, Layers(graph, checkpoint))
            graph.outputs({f"result{index}": result for index, result in enumerate(results)})
        # Copies, so that nothing keeps the session's memory or its files open.
        return [result.copy() for result in open_session(path, threads=1).run(None, inputs)]


def _pool(keys: Floats, values: Floats) -> Padding:
    keys, values = (part[_FIRST_SILENT_FRAME:].swapaxes(0, 1) for part in (keys, values))
    members = np.array([_cluster(head) for head in keys])
    pooled_keys, pooled_values = (_means(members, part).swapaxes(0, 1) for part in (keys, values))
    return Padding(pooled_keys, pooled_values, np.log(np.maximum(members.mean(axis=2), 1e-30)))


def _cluster(keys: Floats) -> Floats:
    """K-means, as a row of ones and zeros for each pool. Starting far apart gives odd keys their own pools."""
    seeds = [keys[0]]
    distances = np.full(len(keys), np.inf)
    while len(seeds) < _POOLS:
        distances = np.minimum(distances, np.square(keys - seeds[-1]).sum(axis=1))
        seeds.append(keys[distances.argmax()])
    centres = np.array(seeds)
    for _ in range(_ROUNDS):
        nearest = (np.square(centres).sum(axis=1) - 2 * keys @ centres.T).argmin(axis=1)
        members = np.eye(_POOLS, dtype=np.float32)[:, nearest]
        centres = _means(members, keys)
    return members


def _means(members: Floats, rows: Floats) -> Floats:
    return np.asarray(members @ rows / np.maximum(members.sum(axis=-1, keepdims=True), 1), np.float32)
