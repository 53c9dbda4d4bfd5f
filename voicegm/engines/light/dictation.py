"""Moonshine's own decoder, for words that are in no list. It is large, so it is loaded only once there are some."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegm.engines.light.network import open_graph
from voicegm.engines.light.pieces import END, Pieces, most_steps

DECODER, DICTATION, TOKENS = "decoder_model_merged_quantized.onnx", "dictation.onnx", "tokenizer.json"
_KEYS_AND_VALUES, _HEADS, _HEAD_SIZE = 16, 8, 52


class Dictation:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def written(self, states: NDArray[np.float32], begun: str = "") -> str:
        """From the encoder's last states for a clip. It is made to start with `begun`."""
        written = heard = np.zeros((_KEYS_AND_VALUES, _HEADS, 0, _HEAD_SIZE), np.float32)
        tokens = self._pieces.beginning(begun)
        for step in range(most_steps(tokens, len(states))):
            inputs = {"token": np.array([tokens[step]]), "written": written, "heard": heard, "states": states}
            scores, newly_written, newly_heard = self._session.run(None, inputs)
            written = np.concatenate([written, newly_written], axis=2)
            if not step:
                heard, states = newly_heard, states[:0]
            if step == len(tokens) - 1:
                if not step:  # In noise it often stops before it has begun.
                    scores.flat[END] = -np.inf
                if (token := int(scores.argmax())) == END:
                    break
                tokens.append(token)
        return self._pieces.text(tokens)

    @cached_property
    def _session(self) -> Any:
        return open_graph(DICTATION, self._folder / DECODER)

    @cached_property
    def _pieces(self) -> Pieces:
        return Pieces((self._folder / TOKENS).read_bytes())
