"""Writes the light recogniser's two ONNX graphs into a folder: from sound to phones, and from states to text.

python -m scripts.train.export WORK NAME FOLDER --moonshine DIR
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from onnx import TensorProto

from scripts.train.borrowing import HEAD_SIZE, HEADS, Borrowing
from scripts.train.moonshine import LAYERS, WIDTH
from scripts.train.network import HEAD_DEPTH, LEVEL, REACH, TAPPED
from voicegm.engines.light.dictation import DECODER, DICTATION
from voicegm.engines.light.network import ENCODER, HEARING

Weights = dict[str, np.ndarray]


class Hearing(Borrowing):
    """As `network.Ours`. At a strength of 0 the adapters do nothing, which gives the states that the decoder knows."""

    def __init__(self, encoder: Path, ours: Weights) -> None:
        super().__init__(encoder)
        self._ours, strength = ours, self.input("strength", [])
        states, tapped = self._stem(self._conditioned(self.input("sound", [1, 1, "samples"]))), []
        frames = self.node("Squeeze", self.node("Shape", states, end=1))
        places = self.node("Range", self.constant(np.int64(0)), frames, self.constant(np.int64(1)))
        turning = self.turning(places, self.operands["/rotary_emb/MatMul"][0])
        for number in range(LAYERS):
            if f"adapters.{number}.narrow.weight" in ours:
                states = self._adapted(states, f"adapters.{number}", strength)
            states = self._layer(states, number, turning)
            if number in TAPPED:
                tapped.append(self.normalised(states, self.number(np.ones(WIDTH))))
        last = self.normalised(states, self.borrowed("layer_norm.weight"))
        self.outputs({"phones": self._head(self.node("Concat", *tapped, axis=-1)), "states": last})

    def _size(self, values: str, least: float, *axes: int) -> str:
        power = self.node("ReduceMean", self.node("Mul", values, values), self.integers(*axes))
        return self.node("Sqrt", self.node("Add", power, self.number(least)))

    def _centred(self, values: str) -> str:
        return self.node("Sub", values, self.node("ReduceMean", values))

    def _conditioned(self, sound: str) -> str:
        sound, smoothing = self._centred(sound), self._ours["conditioning.smoothing"]
        sound = self.node("Sub", sound, self.node("Conv", sound, self.number(smoothing), auto_pad="SAME_UPPER"))
        return self.node("Mul", sound, self.node("Div", self.number(LEVEL), self._size(sound, 1e-8, -1)))

    def _stem(self, sound: str) -> str:
        states = self._centred(self.node("Tanh", self._convolved(sound, "conv1", 64, pieces=1)))
        gain, offset = (self.borrowed(self.operands[f"/groupnorm/{step}"][1]) for step in ("Mul", "Add"))
        states = self.node("Mul", states, self.node("Div", gain, self._size(states, 1e-5, 1, 2)))
        states = self.node("Gelu", self._convolved(self.node("Add", states, offset), "conv2", 3, pieces=4))
        return self._by_frames(self.node("Gelu", self._convolved(states, "conv3", 2, pieces=2)))

    def _convolved(self, states: str, name: str, stride: int, pieces: int) -> str:
        """A share of the filters at a time, since a browser unpacks them at each run and keeps the peak for good."""
        weights = [f"{name}.weight_quantized", *([f"{name}.bias"] if name != "conv1" else [])]
        whole, share, results = list(map(self.borrowed, weights)), len(self.stored(weights[0])) // pieces, []
        for first in range(0, share * pieces, share):
            levels, *bias = (
                self.node("Slice", one, self.integers(first), self.integers(first + share)) for one in whole
            )
            levels = self.node("Cast", levels, to=TensorProto.FLOAT)
            scaled = self.node("Mul", levels, self.borrowed(f"{name}.weight_scale"))
            kernel = self.node("Add", scaled, self.borrowed(f"{name}.weight_zero_point"))
            results.append(self.node("Conv", states, kernel, *bias, strides=[stride]))
        return self.node("Concat", *results, axis=1)

    def _by_frames(self, channels: str) -> str:
        return self.node("Transpose", self.node("Squeeze", channels, self.integers(0)), perm=[1, 0])

    def _layer(self, states: str, number: int, turning: tuple[str, str]) -> str:
        node, name = f"/layers.{number}", f"layers.{number}"
        even = self.normalised(states, self.borrowed(f"{name}.input_layernorm.weight"))
        query, key, value = map(self.heads, self.their_products(even, *(f"{node}/self_attn/{x}_proj" for x in "qkv")))
        turned = self.turned(query, turning), self.turned(key, turning), value
        # Two heads at a time, since all their scores for a long clip would take 22 MB.
        pairs = zip(*(self.split(one, self.integers(2, 2, 2, 2), HEADS // 2, 0) for one in turned), strict=True)
        attended = self.node("Concat", *(self.attended(*pair) for pair in pairs), axis=-1)
        states = self.node("Add", states, *self.their_products(attended, f"{node}/self_attn/dense"))
        even = self.normalised(states, self.borrowed(f"{name}.post_attention_layernorm.weight"))
        wide = self.node("Add", *self.their_products(even, f"{node}/mlp/fc1"), self.borrowed(f"{name}.mlp.fc1.bias"))
        narrow = self.their_products(self.node("Gelu", wide), f"{node}/mlp/fc2")
        return self.node("Add", states, self.node("Add", *narrow, self.borrowed(f"{name}.mlp.fc2.bias")))

    def _pair(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        return self._ours[f"{name}.weight"], self._ours[f"{name}.bias"]

    def _in_time(self, frames: str, name: str) -> str:
        kernel, bias = self._pair(f"{name}.in_time")
        channels = self.node("Unsqueeze", self.node("Transpose", frames, perm=[1, 0]), self.integers(0))
        settings = {"auto_pad": "SAME_UPPER", "group": len(bias)}
        return self._by_frames(self.node("Conv", channels, self.number(kernel), self.number(bias), **settings))

    def _adapted(self, states: str, name: str, strength: str) -> str:
        size = self._size(states, 1e-6, -1)
        narrow = self.our_product(self.node("Div", states, size), *self._pair(f"{name}.narrow"))
        narrow = self.swish(self.node("Add", narrow, self._in_time(narrow, name)))
        reach = self.node("Mul", size, self.node("Mul", strength, self.number(REACH)))
        return self.node("Add", states, self.node("Mul", self.our_product(narrow, *self._pair(f"{name}.widen")), reach))

    def _head(self, tapped: str) -> str:
        def evened(frames: str, name: str) -> str:
            even = self.normalised(frames, *map(self.number, self._pair(f"{name}.0")))
            return self.our_product(even, *self._pair(f"{name}.1"))

        frames = self.our_product(tapped, *self._pair("head.narrow"))
        for block in (f"head.blocks.{number}" for number in range(HEAD_DEPTH)):
            wide = self.node("Relu", evened(self._in_time(frames, block), f"{block}.across"))
            frames = self.node("Add", frames, self.our_product(wide, *self._pair(f"{block}.across.3")))
        return self.node("LogSoftmax", evened(frames, "head.choose"))


class Dictating(Borrowing):
    """One token at a time. Moonshine's own graph unpacks its whole vocabulary at every step, which takes 70 MB.

    `written` and `heard` hold each layer's keys and values so far, and it gives back those to add to them.
    """

    def __init__(self, decoder: Path) -> None:
        super().__init__(decoder)
        self._written, self._heard = (self.input(x, [2 * LAYERS, HEADS, x, HEAD_SIZE]) for x in ("written", "heard"))
        self._states = self.input("states", ["frames", WIDTH])
        self._new: dict[str, list[str]] = {self._written: [], self._heard: []}
        words, scale, zero = (self._named("embed_tokens.weight", f"_{x}") for x in ("quantized", "scale", "zero_point"))
        token = self.node("Gather", words, self.input("token", [1], TensorProto.INT64))
        state = self.node("DequantizeLinear", token, scale, zero)
        place = self.node("Shape", self._written, start=2, end=3)
        turning = self.turning(place, self.operands["/model/decoder/rotary_emb/MatMul"][0])
        for number in range(LAYERS):
            state = self._layer(state, number, turning)
        levels, _, own_zero = self.levels(self.normalised(state, self._named("norm.weight")))
        # Left unscaled, since only their order matters.
        scores = self.node("MatMulInteger", words, self.node("Transpose", levels), zero, own_zero)
        stacks = {f"newly_{name}": self.node("Concat", *parts, axis=0) for name, parts in self._new.items()}
        self.outputs({"scores": self.node("Cast", scores, to=TensorProto.FLOAT), **stacks})

    def _named(self, name: str, ending: str = "") -> str:
        return self.borrowed(f"model.decoder.{name}_merged_0{ending}")

    def _remembered(self, stack: str, new: str) -> str:
        earlier = self.node("Gather", stack, self.constant(np.int64(len(self._new[stack]))))
        self._new[stack].append(self.node("Unsqueeze", new, self.integers(0)))
        return self.node("Concat", earlier, new, axis=1)

    def _layer(self, state: str, number: int, turning: tuple[str, str]) -> str:
        node, name = f"/model/decoder/layers.{number}", f"layers.{number}"
        even = self.normalised(state, self._named(f"{name}.input_layernorm.weight"))
        query, key, value = map(self.heads, self.their_products(even, *(f"{node}/self_attn/{x}_proj" for x in "qkv")))
        written = [self._remembered(self._written, new) for new in (self.turned(key, turning), value)]
        attended = self.attended(self.turned(query, turning), *written)
        state = self.node("Add", state, *self.their_products(attended, f"{node}/self_attn/dense"))

        even = self.normalised(state, self._named(f"{name}.post_attention_layernorm.weight"))
        query = self.heads(*self.their_products(even, f"{node}/encoder_attn/q_proj"))
        heard = self.their_products(self._states, *(f"{node}/encoder_attn/{x}_proj" for x in "kv"))
        attended = self.attended(query, *(self._remembered(self._heard, self.heads(new)) for new in heard))
        state = self.node("Add", state, *self.their_products(attended, f"{node}/encoder_attn/dense"))

        even = self.normalised(state, self._named(f"{name}.final_layernorm.weight"))
        wide = self.their_products(even, f"{node}/mlp/up_proj")
        wide = self.node("Add", *wide, self._named(f"{name}.mlp.up_proj.bias"))
        passed, gate = self.split(wide, self.integers(4 * WIDTH, 4 * WIDTH), 2, -1)
        narrow = self.their_products(self.node("Mul", passed, self.swish(gate)), f"{node}/mlp/down_proj")
        return self.node("Add", state, self.node("Add", *narrow, self._named(f"{name}.mlp.down_proj.bias")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("name")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--moonshine", type=Path, required=True, help="the folder that `voicegm models light` fills")
    options = parser.parse_args()
    saved = torch.load(options.work / "heads" / f"{options.name}.pt", "cpu")["ours"]
    hearing = Hearing(options.moonshine / ENCODER, {name: weight.numpy() for name, weight in saved.items()})
    (options.folder / HEARING).write_bytes(hearing.serialised())
    (options.folder / DICTATION).write_bytes(Dictating(options.moonshine / DECODER).serialised())


if __name__ == "__main__":
    main()
