"""An ONNX graph of our own, whose Moonshine weights are only places in the file that players fetch.

So none of Moonshine's weights is in the package, and the runtime maps them from the disk.
"""

import hashlib
import io
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from voicegm.engines.whisper.onnx_graph import OnnxGraph

HEADS, HEAD_SIZE = 8, 52


class Borrowing(OnnxGraph):
    """States are frames by channels. `source` is one of Moonshine's files."""

    def __init__(self, source: Path) -> None:
        super().__init__(io.BytesIO())
        self._name, self._bytes = source.name, source.read_bytes()
        theirs = onnx.load_from_string(self._bytes).graph
        branches = [attribute.g for node in theirs.node for attribute in node.attribute if attribute.HasField("g")]
        self._stored = {tensor.name: tensor for tensor in theirs.initializer}
        self.operands = {node.name: node.input for graph in (theirs, *branches[:1]) for node in graph.node}

    def constant(self, values: np.ndarray) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(values), name := f"constant{len(self._constants)}"))
        return name

    def number(self, values: float | np.ndarray) -> str:
        return self.constant(np.asarray(values, np.float32))

    def stored(self, name: str) -> np.ndarray:
        return numpy_helper.to_array(self._stored[name])

    def borrowed(self, name: str) -> str:
        """A lone scale or zero point is not kept as plain bytes there, so it is copied."""
        theirs = self._stored[name]
        if not theirs.dims:
            return self.constant(self.stored(name))
        ours = TensorProto(name=f"constant{len(self._constants)}", dims=theirs.dims, data_type=theirs.data_type)
        ours.data_location = TensorProto.EXTERNAL
        place = {"location": self._name, "offset": self._bytes.index(theirs.raw_data), "length": len(theirs.raw_data)}
        for key, value in place.items():
            ours.external_data.add(key=key, value=str(value))
        self._constants.append(ours)
        return ours.name

    def levels(self, rows: str) -> tuple[str, str, str]:
        """In 8 bits, with their scales and zero point. Each row has its own scale, so a loud one spoils no other."""
        largest = self.node("ReduceMax", self.node("Abs", rows), self.integers(-1))
        largest = self.node("Add", largest, self.number(1e-9))
        even = self.node("Div", rows, largest)
        levels, scale, zero = (f"{even}{part}" for part in ("levels", "scale", "zero"))
        self._nodes.append(helper.make_node("DynamicQuantizeLinear", [even], [levels, scale, zero]))
        return levels, self.node("Mul", largest, scale), zero

    def their_products(self, rows: str, *nodes: str) -> list[str]:
        """By the matrix of each of these nodes of Moonshine's."""
        levels = self.levels(rows)
        names = (self.operands[f"{node}/MatMul_quant"][1].removesuffix("quantized") for node in nodes)
        parts = ("quantized", "scale", "zero_point")
        return [self._product(levels, *(self.borrowed(name + part) for part in parts)) for name in names]

    def our_product(self, rows: str, weight: np.ndarray, bias: np.ndarray) -> str:
        """The weight is outputs by inputs. It is kept unsigned, since signed bytes can overflow without VNNI."""
        scales = np.maximum(np.abs(weight).max(axis=1), 1e-12) / 127
        levels = self.constant((np.rint(weight.T / scales) + 128).astype(np.uint8))
        product = self._product(self.levels(rows), levels, self.number(scales), self.constant(np.uint8(128)))
        return self.node("Add", product, self.number(bias))

    def _product(self, rows: tuple[str, str, str], matrix: str, scale: str, zero: str) -> str:
        whole = self.node("Cast", self.node("MatMulInteger", rows[0], matrix, rows[2], zero), to=TensorProto.FLOAT)
        return self.node("Mul", whole, self.node("Mul", rows[1], scale))

    def normalised(self, states: str, *gain_and_offset: str) -> str:
        return self.node("LayerNormalization", states, *gain_and_offset)

    def swish(self, states: str) -> str:
        return self.node("Mul", states, self.node("Sigmoid", states))

    def heads(self, states: str) -> str:
        apart = self.node("Reshape", states, self.integers(0, HEADS, HEAD_SIZE))
        return self.node("Transpose", apart, perm=[1, 0, 2])

    def turning(self, places: str, speeds: str) -> tuple[str, str]:
        """The cosines and sines for rotary positions. Channels turn in pairs, and the last do not turn."""
        turns = np.pad(self.stored(speeds).ravel(), (0, HEAD_SIZE // 2 - self.stored(speeds).size))
        places = self.node("Unsqueeze", self.node("Cast", places, to=TensorProto.FLOAT), self.integers(1))
        angles = self.node("Mul", places, self.number(np.outer(turns, [-1, 1]).ravel()))
        self._swap = self.number(np.kron(np.eye(HEAD_SIZE // 2), [[0, 1], [1, 0]]))
        return self.node("Cos", angles), self.node("Sin", angles)

    def turned(self, heads: str, turning: tuple[str, str]) -> str:
        swapped = self.node("MatMul", heads, self._swap)
        return self.node("Add", self.node("Mul", heads, turning[0]), self.node("Mul", swapped, turning[1]))

    def attended(self, query: str, key: str, value: str) -> str:
        query = self.node("Mul", query, self.number(HEAD_SIZE**-0.5))
        shares = self.node("Softmax", self.node("MatMul", query, self.node("Transpose", key, perm=[0, 2, 1])))
        together = self.node("Transpose", self.node("MatMul", shares, value), perm=[1, 0, 2])
        return self.node("Reshape", together, self.integers(0, -1))

    def serialised(self) -> bytes:
        """With the checksum of the file, since in any other these places would hold nonsense."""
        model = onnx.load_from_string(super().serialised())
        model.graph.name = "light"
        helper.set_model_props(model, {self._name: hashlib.sha256(self._bytes).hexdigest()})
        return model.SerializeToString()
