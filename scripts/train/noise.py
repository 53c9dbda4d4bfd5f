"""Spoils clean speech at random: another throat, a room, a noisy place, a poor microphone. No noise is recorded."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from scipy import fft, signal

from scripts.bench.voices import rms
from voicegm.audio.samples import RATE, Samples, resample

Bystander = Callable[[], Samples]


def other_throat(speech: Samples, rng: Generator) -> Samples:
    return resample(speech, RATE * rng.integers(17, 24) // 20) if rng.random() < 0.8 else speech


def spoiled(speech: Samples, length: int, bystander: Bystander, rng: Generator) -> Samples:
    lead_in = round((length - len(speech)) * rng.uniform(0.2, 0.8))
    clip = np.pad(speech, (lead_in, length - len(speech) - lead_in))
    if rng.random() < 0.35:
        clip = _echoed(clip, rng)
    if rng.random() < 0.7:
        clip = _shaped(clip, _uneven(rng, 5))
    loudness = rms(clip[lead_in : lead_in + len(speech)])
    noise, lowest_snr = _place(len(clip), bystander, rng)
    snr = rng.uniform(20, 45) if rng.random() < 0.17 else lowest_snr + rng.triangular(0, 3, 22)
    clip = clip / loudness + _unit(noise) * 10 ** (-snr / 20)
    if rng.random() < 0.18:
        low, high = rng.uniform(50, 300), rng.uniform(3300, 3900)
        clip = _shaped(clip, lambda hertz: np.interp(hertz, [low / 2, low, high, high + 200], [0, 1, 1, 0]))
    if rng.random() < 0.05:
        clip = np.tanh(clip / rng.uniform(1, 4))
    return clip.astype(np.float32)


def nobody(length: int, bystander: Bystander, rng: Generator) -> Samples:
    return _place(length, bystander, rng)[0].astype(np.float32)


def _place(length: int, bystander: Bystander, rng: Generator) -> tuple[Samples, float]:
    """A noise, and the lowest signal-to-noise ratio in dB at which speech can still be made out in it."""
    match rng.choice(["road", "wind", "hiss", "babble", "clatter"], p=[0.42, 0.08, 0.14, 0.12, 0.24]):
        case "road":
            return _road(length, rng), -6
        case "wind":
            corner = rng.uniform(150, 700)
            rumble = _shaped(_white(length, rng), lambda hertz: 1 / (1 + (hertz / corner) ** 2))
            return rumble * _swell(length, rng, 6), -6
        case "hiss":
            return _hiss(length, rng), -1
        case "babble":
            return _babble(length, bystander, rng), 4
        case _:
            return _unit(_clatter(length, rng)) + _unit(_hiss(length, rng)) * rng.uniform(0.1, 1.2), -2


def _road(length: int, rng: Generator) -> Samples:
    corner, slope, uneven = rng.uniform(60, 400), rng.uniform(0.4, 0.75), _uneven(rng, 3)
    tyres = _shaped(_white(length, rng), lambda hertz: uneven(hertz) / (1 + (hertz / corner) ** 2) ** slope)
    turns = 2 * np.pi * rng.uniform(25, 110) * np.arange(length, dtype=np.float32) / RATE
    engine = sum(rng.exponential(0.2) * np.sin(turns * harmonic) for harmonic in range(1, 5))
    return _unit(tyres) * _swell(length, rng, 1) + engine * rng.integers(2)


def _hiss(length: int, rng: Generator) -> Samples:
    """A fan, rain or a running tap."""
    slope, uneven = rng.uniform(0, 0.9), _uneven(rng, 6)
    return _shaped(_white(length, rng), lambda hertz: uneven(hertz) / (hertz + 100) ** slope) * _swell(length, rng, 2)


def _babble(length: int, bystander: Bystander, rng: Generator) -> Samples:
    talkers = (np.resize(np.roll(bystander(), rng.integers(RATE * 5)), length) for _ in range(rng.integers(3, 8)))
    return _echoed(sum(talkers), rng)


def _clatter(length: int, rng: Generator) -> Samples:
    """Plates, cutlery and dice: things that are struck, and ring or rattle."""
    noise = np.zeros(length, np.float32)
    for _ in range(1 + rng.poisson(rng.uniform(1, 7) * length / RATE)):
        fading = np.exp(rng.uniform(np.log(0.005), np.log(0.15)))
        times = np.arange(round(5 * fading * RATE), dtype=np.float32) / RATE
        ring = np.sin(2 * np.pi * np.outer(rng.uniform(400, 7500, rng.integers(1, 6)).astype(np.float32), times))
        rattle = _unit(_shaped(_white(len(times), rng), _uneven(rng, 10)))
        blow = (ring.sum(axis=0) * rng.random() + rattle * rng.random()) * np.exp(-times / fading)
        struck = noise[rng.integers(length) :][: len(blow)]
        struck += blow[: len(struck)] * 10 ** (rng.normal(0, 6) / 20)
    return _echoed(noise, rng)


def _echoed(sound: Samples, rng: Generator) -> Samples:
    """From a car's cabin to a bare room."""
    lasting = np.exp(rng.uniform(np.log(0.08), np.log(0.7)))
    times = np.arange(round(lasting * RATE)) / RATE
    response = _white(len(times), rng) * 1000 ** (-times / lasting) * (times > 0.002)
    response *= 10 ** (rng.uniform(-14, 3) / 20) / np.linalg.norm(response)
    response[0] = 1
    return signal.fftconvolve(sound, response.astype(np.float32))[: len(sound)]


def _uneven(rng: Generator, decibels: float) -> Callable[[np.ndarray], np.ndarray]:
    knots = np.geomspace(80, RATE / 2, 9)
    gains = 10 ** (rng.normal(0, decibels, len(knots)) / 20)
    return lambda hertz: np.interp(hertz, knots, gains)


def _swell(length: int, rng: Generator, decibels: float) -> np.ndarray:
    knots = np.arange(0, length + RATE, RATE // rng.integers(1, 6))
    return np.interp(np.arange(length), knots, 10 ** (rng.normal(0, decibels, len(knots)) / 20))


def _shaped(sound: Samples, gain: Callable[[np.ndarray], np.ndarray]) -> Samples:
    size = fft.next_fast_len(len(sound), real=True)
    return fft.irfft(fft.rfft(sound, size) * gain(fft.rfftfreq(size, 1 / RATE)).astype(np.float32), size)[: len(sound)]


def _white(length: int, rng: Generator) -> Samples:
    return rng.standard_normal(length, np.float32)


def _unit(sound: Samples) -> Samples:
    return sound / (rms(sound) + 1e-9)
