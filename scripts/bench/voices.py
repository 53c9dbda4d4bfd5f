"""Synthetic talkers. Needs espeak-ng and flite; Piper voices also need the `piper` extra, and Kokoro's its files."""

import hashlib
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
import platformdirs
import soundfile

from voicegm.audio.samples import RATE, Samples, from_pcm, resample, to_pcm

Part = Literal["tune", "report"]
Engine = Literal["piper", "flite", "espeak-ng", "kokoro"]

LEVEL = 0.06  # RMS of everything said, which leaves room for peaks and noise
RECIPE = 1  # raise it when synthesis changes, so that cached speech is not reused
_ESPEAK_WORDS_A_MINUTE = 170


def _espeak_voices(accents: str, variants: str) -> tuple[str, ...]:
    return tuple(f"{accent}+{variant}" for accent in accents.split() for variant in variants.split())


VOICES: dict[Part, dict[Engine, tuple[str, ...]]] = {
    "tune": {
        "piper": ("john",),
        "flite": ("slt", "kal16"),
        "espeak-ng": _espeak_voices("en-us en-gb-x-rp en-gb-x-gbclan", "m1 m3 f2 f4"),
        "kokoro": ("af_sarah", "am_liam", "bf_alice", "bm_daniel", "hf_beta", "hm_psi"),
    },
    "report": {
        "piper": ("ljspeech", "cori"),
        "flite": ("rms", "awb"),
        "espeak-ng": _espeak_voices("en en-us-nyc en-gb-scotland en-029", "m2 m7 f1 f3"),
        # Nothing is ever trained or tuned on these.
        "kokoro": ("af_kore", "af_river", "am_puck", "am_eric", "bf_isabella", "bm_lewis", "hf_alpha", "hm_omega"),
    },
}


@dataclass(frozen=True)
class Talker:
    """Speed and pitch are factors. Pitch moves the formants too, as a smaller or larger person's would."""

    engine: Engine
    voice: str
    speed: float = 1.0
    pitch: float = 1.0

    def say(self, text: str) -> Samples:
        """Trimmed to the speech, at LEVEL."""
        key = repr((RECIPE, self.engine, self.voice, float(self.speed), float(self.pitch), text))
        path = cache_folder() / "speech" / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.pcm"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
                draft = Path(scratch, "speech")
                draft.write_bytes(to_pcm(self.synthesise(text)))
                draft.replace(path)
        return from_pcm(path.read_bytes())

    def synthesise(self, text: str) -> Samples:
        # Pitch comes from playing faster, so the engine speaks that much slower.
        stretch = self.pitch / self.speed
        if self.engine == "piper":
            from scripts.bench import piper_voices

            samples, rate = piper_voices.say(self.voice, text, stretch)
        elif self.engine == "kokoro":
            from scripts.bench import kokoro

            samples, rate = kokoro.say(text, {self.voice: 1}, 1 / stretch), kokoro.RATE
        else:
            with tempfile.TemporaryDirectory() as scratch:
                subprocess.run(
                    self._command(text, stretch, wav := Path(scratch, "speech")), check=True, capture_output=True
                )
                samples, rate = soundfile.read(wav, dtype="float32")
        return levelled(trimmed(resample(samples, rate * self.pitch)))

    def _command(self, text: str, stretch: float, wav: Path) -> list[str]:
        if self.engine == "flite":
            return ["flite", "-voice", self.voice, "--setf", f"duration_stretch={stretch}", "-t", text, "-o", str(wav)]
        pace = round(_ESPEAK_WORDS_A_MINUTE / stretch)
        return ["espeak-ng", "-v", self.voice, "-s", str(pace), "-w", str(wav), "--", text]


def talkers(
    part: Part, rng: np.random.Generator, count: int, engines: tuple[Engine, ...] = ("piper", "flite", "espeak-ng")
) -> list[Talker]:
    """The engines take turns, and each uses all its voices before it repeats one."""
    unused: dict[Engine, list[str]] = {engine: [] for engine in engines}
    chosen = []
    for turn in range(count):
        engine = engines[turn % len(engines)]
        unused[engine] = unused[engine] or rng.permutation(VOICES[part][engine]).tolist()
        speed, pitch = round(rng.uniform(0.85, 1.2), 2), round(rng.uniform(0.9, 1.12), 2)
        chosen.append(Talker(engine, unused[engine].pop(), speed, pitch))
    return chosen


def cache_folder() -> Path:
    return platformdirs.user_cache_path("voicegm", appauthor=False) / "bench"


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples))))


def levelled(speech: Samples) -> Samples:
    return speech * np.float32(LEVEL / rms(speech))


def trimmed(samples: Samples) -> Samples:
    """From the first 10 ms to the last that is within 40 dB of the loudest, which keeps a soft f or th."""
    size = RATE // 100
    energy = frame_energies(samples, size)
    loud = np.flatnonzero(energy > energy.max() / 1e4)
    return samples[loud[0] * size : (loud[-1] + 1) * size]


def frame_energies(samples: Samples, size: int) -> Samples:
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    return np.asarray(np.square(frames).sum(axis=1), np.float32)
