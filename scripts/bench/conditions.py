"""What a car, a hillside or a headset does to a spoken command.

Each condition gives a clip with LEAD_IN seconds before the first speech and TAIL seconds after the command.
Signal-to-noise ratios are in dB, by RMS over the command.
"""

import itertools
from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from scripts.bench import talk
from scripts.bench.voices import Talker, rms, talkers
from voicegm.audio.samples import RATE, Samples, resample, silence

LEAD_IN = 1.0
TAIL = 1.5
PHONE_RATE = 8000

Noise = Callable[[int, Generator], Samples]

# Bystanders draw on the tuning part alone, so that tuning never meets a reporting voice or line.
_BYSTANDERS = talkers("tune", np.random.default_rng(1), 4, ("flite", "espeak-ng"))


def hiss(length: int, rng: Generator) -> Samples:
    return rng.standard_normal(length, np.float32)


def road_noise(length: int, rng: Generator) -> Samples:
    """White noise low-passed at 150 Hz. First order, since a steeper filter would leave speech unmasked."""
    return _filtered(hiss(length, rng), lambda hertz: 1 / (1 + 1j * hertz / 150))


def wind(length: int, rng: Generator) -> Samples:
    """A rumble that gusts a few times a second."""
    rumble = _filtered(hiss(length, rng), lambda hertz: 1 / (1 + 1j * hertz / 400) ** 2)
    knots = np.arange(0, length + RATE, RATE // 3)
    gusts = 10 ** (np.interp(np.arange(length), knots, rng.normal(0, 6, len(knots))) / 20)
    return (rumble * gusts).astype(np.float32)


def other_talkers(length: int, rng: Generator) -> Samples:
    """Four people at once, each starting in mid-flow."""
    babble = np.zeros(length, np.float32)
    for talker in _BYSTANDERS:
        speech = talk.conversation(_remarks(talker, rng), rng, length / RATE + rng.uniform(0.5, 2))
        babble += np.concatenate(list(speech))[-length:]
    return babble


def cabin_echo(speech: Samples, rng: Generator) -> Samples:
    """As from a back seat: the reflections are as strong as the direct sound, and fall 60 dB in 0.12 s."""
    times = np.arange(round(0.12 * RATE)) / RATE
    response = rng.standard_normal(len(times)) * 1000 ** (-times / 0.12) * (times > 0.002)
    response /= np.linalg.norm(response)
    response[0] = 1
    echoed = np.convolve(speech, response).astype(np.float32)
    return echoed * np.float32(rms(speech) / rms(echoed))


def bluetooth(clip: Samples) -> Samples:
    """A hands-free link: 300 to 3400 Hz, sampled at 8 kHz in 8 companded bits."""
    band = _filtered(clip, lambda hertz: np.interp(hertz, [200, 300, 3400, 3700], [0, 1, 1, 0]))
    narrow = resample(band, RATE, PHONE_RATE)
    steps = np.round(127 * np.log1p(255 * np.abs(narrow)) / np.log(256))
    return resample((np.sign(narrow) * (256 ** (steps / 127) - 1) / 255).astype(np.float32), PHONE_RATE)


def in_noise(command: Samples, noise: Noise, snr: float, rng: Generator, before: Samples | None = None) -> Samples:
    lead_in = silence(LEAD_IN) if before is None else np.concatenate([silence(LEAD_IN), before])
    clip = np.concatenate([lead_in, command, silence(TAIL)])
    background = noise(len(clip), rng)
    under_command = background[len(lead_in) : len(lead_in) + len(command)]
    clip += background * np.float32(rms(command) / rms(under_command) / 10 ** (snr / 20))
    return clip / np.float32(max(1, np.abs(clip).max()))


def quiet(command: Samples, rng: Generator) -> Samples:
    """No microphone gives pure silence."""
    return in_noise(command, hiss, 45, rng)


def after_talk(command: Samples, rng: Generator) -> Samples:
    remark = next(_remarks(_BYSTANDERS[rng.integers(len(_BYSTANDERS))], rng))
    before = np.concatenate([remark * np.float32(rms(command) / rms(remark)), silence(rng.uniform(0, 0.3))])
    return in_noise(command, road_noise, 15, rng, before)


def _remarks(talker: Talker, rng: Generator) -> Iterator[Samples]:
    return (talker.say(str(rng.choice(talk.lines("tune")))) for _ in itertools.count())


def _filtered(samples: Samples, gain: Callable[[np.ndarray], np.ndarray]) -> Samples:
    spectrum = np.fft.rfft(samples) * gain(np.fft.rfftfreq(len(samples), 1 / RATE))
    return np.fft.irfft(spectrum, len(samples)).astype(np.float32)


CONDITIONS: dict[str, Callable[[Samples, Generator], Samples]] = {
    "quiet": quiet,
    "road 5 dB": lambda command, rng: in_noise(command, road_noise, 5, rng),
    "after talk": after_talk,
    "cabin": lambda command, rng: in_noise(cabin_echo(command, rng), road_noise, 10, rng),
    "wind": lambda command, rng: in_noise(command, wind, 5, rng),
    "talkers": lambda command, rng: in_noise(command, other_talkers, 10, rng),
    "bluetooth": lambda command, rng: bluetooth(quiet(command, rng)),
}
NATURAL: dict[str, Callable[[Samples, Generator], Samples]] = {
    "natural quiet": quiet,
    "natural road 5 dB": CONDITIONS["road 5 dB"],
    "natural after talk": after_talk,
    "natural loose": quiet,
    "natural road 0 dB": lambda command, rng: in_noise(command, road_noise, 0, rng),
}
"""For Kokoro's voices."""
