"""Has synthetic voices read until the corpus holds COUNT recordings of theirs.

python -m scripts.train.synthesise WORK {kokoro,piper,flite,espeak} COUNT
"""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from scripts.bench import kokoro
from scripts.bench.voices import VOICES, Engine, Talker, levelled, trimmed
from scripts.train.corpus import Corpus
from scripts.train.sentences import sentences
from voicegm.audio.samples import Samples, resample

_INDIAN = ["hf_beta", "hm_psi"]
"""Tuning voices, but Kokoro has no others with this accent that are not reserved."""


def read_by_kokoro(text: str, random: Random) -> tuple[str, Samples]:
    """Each blend of two voices is a new talker. The benchmark's are left out, but for the two in `_INDIAN`."""
    voices = [name for name in kokoro.voices() if not any(name in part["kokoro"] for part in VOICES.values())]
    native = [name for name in voices if name[0] in "ab"]
    (firsts,) = random.choices([native, voices, _INDIAN], [32, 48, 20])
    first, share = random.choice(firsts), random.uniform(0.4, 1)
    second = random.choice([name for name in voices if name != first])
    speech = kokoro.say(text, {first: share, second: 1 - share}, random.uniform(0.95, 1.35))
    return f"{first}+{second}", resample(speech, kokoro.RATE)


def read_by(engine: Engine, voices: Sequence[str], text: str, random: Random) -> tuple[str, Samples]:
    talker = Talker(engine, random.choice(voices), random.uniform(0.9, 1.3))
    return talker.voice, talker.synthesise(text)


_READERS = {
    "kokoro": read_by_kokoro,
    "piper": partial(read_by, "piper", ("ljspeech", "john")),
    "flite": partial(read_by, "flite", ("slt", "rms", "awb", "kal16")),
    "espeak": partial(read_by, "espeak-ng", VOICES["tune"]["espeak-ng"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("voices", choices=_READERS)
    parser.add_argument("count", type=int)
    options = parser.parse_args()
    read = _READERS[options.voices]
    corpus = Corpus(options.work, options.voices)
    seed = len(corpus.recordings) * len(_READERS) + list(_READERS).index(options.voices)
    random, texts = Random(seed), sentences(seed)
    while len(corpus.recordings) < options.count:
        voice, speech = read(text := next(texts), random)
        corpus.add(levelled(trimmed(speech)), voice, text)


if __name__ == "__main__":
    main()
