"""Moonshine base's encoder in PyTorch, frozen, with the very weights of the 8-bit file that players fetch."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH, LAYERS = 416, 8
_HEADS = 8


class Moonshine(nn.Module):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.halved = False
        graph = onnx.load(path).graph
        stored = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)).float() for tensor in graph.initializer}
        inputs = {node.name: node.input for node in graph.node}

        def matrix(node: str) -> Tensor:
            name = inputs[f"{node}/MatMul_quant"][1].removesuffix("quantized")
            return ((stored[f"{name}quantized"] - stored[f"{name}zero_point"]) * stored[f"{name}scale"]).T

        def kernel(name: str) -> Tensor:
            return stored[f"{name}_quantized"] * stored[f"{name}_scale"] + stored[f"{name}_zero_point"]

        weights = {f"conv{number}": kernel(f"conv{number}.weight") for number in (1, 2, 3)}
        weights |= {f"bias{number}": stored[f"conv{number}.bias"] for number in (2, 3)}
        weights |= {"gain": stored[inputs["/groupnorm/Mul"][1]], "offset": stored[inputs["/groupnorm/Add"][1]]}
        self._stem = _frozen(weights | {"speeds": stored[inputs["/rotary_emb/MatMul"][0]].flatten()})
        self._layers = nn.ModuleList(
            _frozen({
                "before": stored[f"layers.{n}.input_layernorm.weight"],
                "qkv": torch.cat([matrix(f"/layers.{n}/self_attn/{part}_proj") for part in "qkv"]),
                "out": matrix(f"/layers.{n}/self_attn/dense"),
                "between": stored[f"layers.{n}.post_attention_layernorm.weight"],
                "up": matrix(f"/layers.{n}/mlp/fc1"), "up_bias": stored[f"layers.{n}.mlp.fc1.bias"],
                "down": matrix(f"/layers.{n}/mlp/fc2"), "down_bias": stored[f"layers.{n}.mlp.fc2.bias"],
            })
            for n in range(LAYERS)
        )  # fmt: skip

    def stem(self, clips: Tensor) -> Tensor:
        """From clips by samples to clips by frames by channels."""
        w = self._stem
        states = functional.conv1d(clips[:, None], w["conv1"], stride=64).tanh()
        states = functional.group_norm(states, 1, w["gain"].flatten(), w["offset"].flatten())
        states = functional.gelu(functional.conv1d(states, w["conv2"], w["bias2"], stride=3))
        return functional.gelu(functional.conv1d(states, w["conv3"], w["bias3"], stride=2)).mT.float().contiguous()

    def layer(self, number: int, states: Tensor) -> Tensor:
        w = self._layers[number]
        mixed = functional.linear(functional.layer_norm(states, [WIDTH], w["before"]), w["qkv"])
        query, key, value = mixed.unflatten(-1, (3, _HEADS, -1)).permute(2, 0, 3, 1, 4)
        with torch.autocast(states.device.type, enabled=False):  # Attention is slow in 16 bits on a processor.
            attended = functional.scaled_dot_product_attention(self._turned(query), self._turned(key), value.float())
        states = states + functional.linear(attended.transpose(1, 2).flatten(2), w["out"])
        wide = functional.linear(functional.layer_norm(states, [WIDTH], w["between"]), w["up"], w["up_bias"])
        return states + functional.linear(functional.gelu(wide), w["down"], w["down_bias"])

    def halve(self) -> None:
        """Keeps the matrices in 16 bits, so that autocast need not convert them at every step."""
        self.halved = True
        for weight in self._layers.parameters():
            if weight.dim() == 2:
                weight.data = weight.data.bfloat16()

    def _turned(self, heads: Tensor) -> Tensor:
        """Rotary positions. The last channels are not turned."""
        speeds = functional.pad(self._stem["speeds"], (0, heads.shape[-1] // 2 - len(self._stem["speeds"])))
        angles = torch.outer(torch.arange(heads.shape[-2], device=heads.device), speeds)
        pairs = torch.view_as_complex(heads.float().contiguous().unflatten(-1, (-1, 2)))
        return torch.view_as_real(pairs * torch.polar(torch.ones_like(angles), angles)).flatten(-2)


def _frozen(weights: dict[str, Tensor]) -> nn.ParameterDict:
    return nn.ParameterDict({name: nn.Parameter(weight.contiguous(), False) for name, weight in weights.items()})
