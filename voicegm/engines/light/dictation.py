"""Moonshine's own decoder, for words that are in no list. It is large, so it is loaded only once there are some."""

import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegm.engines.light.network import open_graph
from voicegm.engines.light.phones import FRAMES_A_SECOND

DECODER, DICTATION, TOKENS = "decoder_model_merged_quantized.onnx", "dictation.onnx", "tokenizer.json"
_START, _END = 1, 2
_KEYS_AND_VALUES, _HEADS, _HEAD_SIZE = 16, 8, 52
_TOKENS_A_SECOND = 7
"""Any more, and it is repeating itself."""


class Dictation:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def written(self, states: NDArray[np.float32], begun: str = "") -> str:
        """From the encoder's last states for a clip. It is made to start with `begun`."""
        written = heard = np.zeros((_KEYS_AND_VALUES, _HEADS, 0, _HEAD_SIZE), np.float32)
        tokens = [_START, *self._tokens(begun)]
        for step in range(len(tokens) + 2 + round(_TOKENS_A_SECOND * len(states) / FRAMES_A_SECOND)):
            inputs = {"token": np.array([tokens[step]]), "written": written, "heard": heard, "states": states}
            scores, newly_written, newly_heard = self._session.run(None, inputs)
            written = np.concatenate([written, newly_written], axis=2)
            if not step:
                heard, states = newly_heard, states[:0]
            if step == len(tokens) - 1:
                if (token := int(scores.argmax())) == _END:
                    break
                tokens.append(token)
        return "".join(self._pieces.get(token, "") for token in tokens).strip()

    def _tokens(self, text: str) -> Iterator[int]:
        """The longest piece each time, which for plain words is how it would write them itself."""
        rest = f" {text}".rstrip()
        while fitting := [(len(piece), token) for token, piece in self._pieces.items() if rest.startswith(piece)]:
            length, token = max(fitting)
            rest = rest[length:]
            yield token

    @cached_property
    def _session(self) -> Any:
        return open_graph(DICTATION, self._folder / DECODER)

    @cached_property
    def _pieces(self) -> dict[int, str]:
        # The rest of the file is not needed, and would take 20 MB as objects.
        text = (self._folder / TOKENS).read_bytes().partition(b'"vocab":')[2].partition(b'"merges":')[0].decode()
        vocabulary, _ = json.JSONDecoder().raw_decode(text.lstrip())
        return {token: piece.replace("▁", " ") for piece, token in vocabulary.items() if not piece.startswith("<")}
