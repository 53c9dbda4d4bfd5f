"""Copies a folder of real speech into the corpus. Its test speakers go to SOURCE-check, and are never trained on.

python -m scripts.train.gather WORK {an4,speechocean,librispeech,commands} DIR
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from scripts.bench import an4
from scripts.bench.voices import frame_energies, levelled
from scripts.train.corpus import Corpus
from voicegm.audio.samples import RATE, Samples, resample

_FRAME = RATE // 50
_MARGIN = 8
"""Frames, for a soft first or last sound."""
_YOUNGEST = 8


class Entry(NamedTuple):
    path: Path
    speaker: str
    text: str
    held_out: bool


def from_an4(folder: Path) -> Iterator[Entry]:
    return (
        Entry(*recording, part == "test") for part in ("train", "test") for recording in an4.recordings(folder, part)
    )


def from_speechocean(folder: Path) -> Iterator[Entry]:
    """Half of its speakers are meant for testing, which is more than we can spare: one in five of those is kept."""
    for part in ("train", "test"):
        texts, paths, speakers, ages = (
            dict(line.split(maxsplit=1) for line in _lines(folder / part / name))
            for name in ("text", "wav.scp", "utt2spk", "spk2age")
        )
        held_out = sorted(ages)[::5] if part == "test" else []
        for name, speaker in speakers.items():
            if int(ages[speaker]) >= _YOUNGEST:
                yield Entry(folder / paths[name], speaker, texts[name].lower(), speaker in held_out)


def from_librispeech(folder: Path) -> Iterator[Entry]:
    """Any of its parts that are under the folder. One speaker in ten is kept out."""
    transcripts = sorted(folder.rglob("*.trans.txt"))
    held_out = sorted({path.name.split("-")[0] for path in transcripts})[::10]
    for transcript in transcripts:
        for name, text in (line.split(maxsplit=1) for line in _lines(transcript)):
            speaker = name.split("-")[0]
            yield Entry(transcript.with_name(f"{name}.flac"), speaker, text.lower(), speaker in held_out)


def from_commands(folder: Path) -> Iterator[Entry]:
    """Speech Commands: a folder for each word. One speaker in eight is kept out."""
    for path in sorted(folder.rglob("[0-9a-f]*_nohash_*.wav")):
        speaker = path.name.split("_")[0]
        yield Entry(path, speaker, path.parent.name, int(speaker, 16) % 8 == 0)


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines()


def _without_silence(recording: Samples) -> Samples:
    energy = frame_energies(recording - recording.mean(), _FRAME)
    loud = np.flatnonzero(energy > energy.max() / 200)
    return recording[max(0, loud[0] - _MARGIN) * _FRAME : (loud[-1] + _MARGIN) * _FRAME] - recording.mean()


def main() -> None:
    sources = {
        "an4": from_an4,
        "speechocean": from_speechocean,
        "librispeech": from_librispeech,
        "commands": from_commands,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("source", choices=sources)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    train, check = Corpus(options.work, options.source), Corpus(options.work, f"{options.source}-check")
    for entry in list(sources[options.source](options.folder))[len(train.recordings) + len(check.recordings) :]:
        speech = levelled(_without_silence(resample(*soundfile.read(entry.path, dtype="float32"))))
        (check if entry.held_out else train).add(speech, entry.speaker, entry.text)


if __name__ == "__main__":
    main()
