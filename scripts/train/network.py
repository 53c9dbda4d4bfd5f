"""Our parts of the network: a filter before Moonshine's encoder, an adapter before each of its layers, and a head."""

import torch
from scipy import signal
from torch import Tensor, nn
from torch.nn import functional

from scripts.train.moonshine import LAYERS, WIDTH, Moonshine
from voicegm.engines.light.phones import PHONES

TAPPED = (5, 7)
"""The layers that the head reads."""
LEVEL, REACH = 0.06, 0.2
"""The loudness that every clip is set to, and an adapter's first step as a share of the states' size."""
_HEAD_WIDTH, HEAD_DEPTH = 192, 3


class Conditioning(nn.Module):
    """Takes off rumble below about 100 Hz, which would otherwise set the loudness, and then sets the loudness."""

    def __init__(self) -> None:
        super().__init__()
        window = torch.hann_window(161, periodic=False)
        self.register_buffer("smoothing", (window / window.sum())[None, None])

    def forward(self, clips: Tensor) -> Tensor:
        clips = clips - clips.mean(-1, keepdim=True)
        # PyTorch's convolution of one channel would take a tenth of all the training time.
        rumble = signal.oaconvolve(clips.cpu().numpy(), self.smoothing[0].cpu().numpy(), "same", axes=1)
        clips = clips - torch.from_numpy(rumble).to(clips)
        return clips * LEVEL / ((clips * clips).mean(-1, keepdim=True) + 1e-8).sqrt()


class Adapter(nn.Module):
    """A small correction, which begins as none."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow, self.widen = nn.Linear(WIDTH, width), nn.Linear(width, WIDTH)
        self.in_time = nn.Conv1d(width, width, 9, padding=4, groups=width)
        nn.init.zeros_(self.widen.weight)
        nn.init.zeros_(self.widen.bias)

    def forward(self, states: Tensor) -> Tensor:
        size = ((states * states).mean(-1, keepdim=True) + 1e-6).sqrt().detach()
        narrow = self.narrow(states / size)
        narrow = narrow + self.in_time(narrow.transpose(1, 2)).transpose(1, 2)
        return states + self.widen(functional.silu(narrow)) * (size * REACH)


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.in_time = nn.Conv1d(width, width, 7, padding=3, groups=width)
        self.across = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )

    def forward(self, frames: Tensor) -> Tensor:
        return frames + self.across(self.in_time(frames.transpose(1, 2)).transpose(1, 2))


class Head(nn.Module):
    """To each phone's chance. It sees only a fifth of a second each way, so it learns sounds and not our sentences."""

    def __init__(self) -> None:
        super().__init__()
        self.narrow = nn.Linear(WIDTH * len(TAPPED), _HEAD_WIDTH)
        self.blocks = nn.Sequential(*(Block(_HEAD_WIDTH) for _ in range(HEAD_DEPTH)))
        self.choose = nn.Sequential(nn.LayerNorm(_HEAD_WIDTH), nn.Linear(_HEAD_WIDTH, len(PHONES)))

    def forward(self, *tapped: Tensor) -> Tensor:
        frames = self.narrow(torch.cat([functional.layer_norm(states, [WIDTH]) for states in tapped], -1))
        return self.choose(self.blocks(functional.dropout(frames.float(), 0.1, self.training))).float().log_softmax(-1)


class Ours(nn.Module):
    """With an `adapter_width` of 0, the encoder is left as it is."""

    def __init__(self, adapter_width: int) -> None:
        super().__init__()
        self.conditioning, self.head = Conditioning(), Head()
        self.adapters = nn.ModuleList(Adapter(adapter_width) for _ in range(LAYERS if adapter_width else 0))

    def forward(self, encoder: Moonshine, clips: Tensor) -> Tensor:
        states, tapped = encoder.stem(self.conditioning(clips)), []
        for number in range(LAYERS):
            states = encoder.layer(number, self.adapters[number](states) if self.adapters else states)
            if number in TAPPED:
                tapped.append(states)
        return self.head(*tapped)
