"""Runs a prepared Whisper: hears a clip once, then scores any number of ways to write it down."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicegm.audio.samples import Samples
from voicegm.engines.runtime import open_session
from voicegm.engines.whisper.features import FRAME, WINDOW_FRAMES, Floats, log_mel
from voicegm.engines.whisper.tokens import DAMAGED
from voicegm.errors import Unavailable

ENCODER_FILE = "encoder.onnx"
DECODER_FILE = "decoder.onnx"
SCORER_FILE = "scorer.onnx"
EMBEDDINGS_FILE = "embeddings.float16"

LONGEST_TEXT = 448
"""In tokens, with the prompt."""
_SILENT_FRAMES = 8
# A vector of scores takes 200 kB. Older ones are worked out again from their states, without the decoder.
_KEPT_SCORES = 192

Prefix = tuple[int, ...]


class Markers(NamedTuple):
    """The tokens that are not text."""

    end: int
    earlier: int
    start: Prefix


MARKERS = {
    51864: Markers(50256, 50360, (50257, 50362)),  # start, no timestamps
    51865: Markers(50257, 50361, (50258, 50259, 50359, 50363)),  # start, English, transcribe, no timestamps
}
"""By the size of the vocabulary: the English models', and the multilingual ones'."""


class Network:
    """Holds nothing of any clip, so several decodings can be alive at once."""

    def __init__(self, folder: Path, threads: int = 1) -> None:
        try:
            # Largest matrix first: it is in memory twice while the runtime repacks it.
            self.scorer = open_session(folder / SCORER_FILE, threads)
            self.decoder = open_session(folder / DECODER_FILE, threads)
            self._encoder = open_session(folder / ENCODER_FILE, threads)
            self._embeddings = folder / EMBEDDINGS_FILE
            self._row_bytes = 2 * self.scorer.get_inputs()[0].shape[1]
            self.markers = MARKERS[self._embeddings.stat().st_size / self._row_bytes]
        except Exception as error:  # The runtime's errors have no narrower base.
            raise Unavailable(DAMAGED) from error
        self._heard_names = [output.name for output in self._encoder.get_outputs()]

    def listen(self, samples: Samples, hint: Prefix = ()) -> "Decoding":
        """Only the clip's own frames are encoded. A clip filled up to 30 s is heard just as stock Whisper hears it.

        `hint` is text to take as having come before, which sways the spelling.
        """
        if len(samples) > WINDOW_FRAMES * FRAME:
            raise ValueError("Whisper hears at most 30 seconds at a time.")
        frames = min(len(samples) // FRAME + _SILENT_FRAMES, WINDOW_FRAMES)
        log_left_out = math.log(WINDOW_FRAMES - frames) if frames < WINDOW_FRAMES else -math.inf
        inputs = {"mel": log_mel(samples, frames), "log_left_out": np.array(log_left_out, np.float32)}
        return Decoding(self, dict(zip(self._heard_names, self._encoder.run(None, inputs), strict=True)), hint)

    def embed(self, tokens: Sequence[int]) -> Floats:
        """Read row by row: of a mapped file, the system would keep most in memory."""
        rows = []
        with self._embeddings.open("rb", buffering=0) as file:
            for token in tokens:
                file.seek(int(token) * self._row_bytes)
                rows.append(np.frombuffer(file.read(self._row_bytes), "<f2"))
        return np.array(rows, np.float32)


class Decoding:
    """One clip's scores. Each token ever fed has a slot in one flat cache, and attends to the slots of its stem."""

    def __init__(self, network: Network, heard: dict[str, Floats], hint: Prefix = ()) -> None:
        markers = network.markers
        self._prompt = (markers.earlier, *hint, *markers.start) if hint else markers.start
        self._network = network
        self._heard = heard
        # The first slot is blank and never attended to: an empty cache crashes ONNX Runtime 1.23.
        self._cache = {
            name.replace("heard", "past"): np.zeros((1, *part.shape[1:]), np.float32)
            for name, part in heard.items()
            if name.startswith("heard")
        }
        self._slots: dict[Prefix, list[int]] = {(): []}
        self._states: list[Floats] = [np.zeros(0, np.float32)]
        self._scores: dict[Prefix, Floats] = {}

    def afresh(self, hint: Prefix) -> "Decoding":
        """The same clip, with nothing decoded yet."""
        return Decoding(self._network, self._heard, hint)

    def knows(self, prefix: Prefix) -> bool:
        return prefix in self._scores

    def scores(self, prefixes: Sequence[Prefix]) -> list[Floats]:
        """For each prefix of text tokens, the log-probability of every next token. The vectors are read-only."""
        if unscored := [prefix for prefix in dict.fromkeys(prefixes) if prefix not in self._scores]:
            paths = [self._prompt + prefix for prefix in unscored]
            if max(map(len, paths)) > LONGEST_TEXT:
                raise ValueError(f"Whisper writes at most {LONGEST_TEXT} tokens.")
            self._feed(paths)
            for prefix, logits in zip(unscored, self._logits(paths), strict=True):
                self._scores[prefix] = _log_softmax(logits[: self._network.markers.end + 1])
        found = [self._scores[prefix] for prefix in prefixes]
        for prefix in list(self._scores)[:-_KEPT_SCORES]:
            del self._scores[prefix]
        return found

    def _logits(self, paths: list[Prefix]) -> Floats:
        states = np.array([self._states[self._slots[path][-1]] for path in paths])
        return np.asarray(self._network.scorer.run(None, {"states": states})[0])

    def _feed(self, paths: list[Prefix]) -> None:
        """Puts every token that the paths add to the tree through the decoder, in one run."""
        stems = dict.fromkeys(path[:length] for path in paths for length in range(1, len(path) + 1))
        new = [stem for stem in stems if stem not in self._slots]
        if not new:
            return
        past = len(self._states)
        mask = np.full((len(new), past + len(new)), -np.inf, np.float32)
        for row, stem in enumerate(new):
            self._slots[stem] = [*self._slots[stem[:-1]], past + row]
            mask[row, self._slots[stem]] = 0
        inputs = {
            "embedded": self._network.embed([stem[-1] for stem in new]),
            "places": np.array([len(stem) - 1 for stem in new], np.int64),
            "mask": mask,
            **{name: part[:past] for name, part in self._cache.items()},
            **self._heard,
        }
        *additions, states = self._network.decoder.run(None, inputs)
        self._states.extend(states)
        used = len(self._states)
        for (name, part), addition in zip(self._cache.items(), additions, strict=True):
            if len(part) < used:
                self._cache[name] = np.empty((2 * used + 64, *part.shape[1:]), np.float32)
                self._cache[name][:past] = part[:past]
            self._cache[name][past:used] = addition


def _log_softmax(logits: Floats) -> Floats:
    """In place, because a long search keeps hundreds of these vectors."""
    logits -= logits.max()
    logits -= np.log(np.exp(logits).sum())
    logits.flags.writeable = False
    return logits
