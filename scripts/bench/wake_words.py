"""Wake words said by real people, from MycroftAI/Precise-Community-Data on GitHub, whose speakers gave them freely.

Nobody there says "Oracle", so each phrase is set as the wake word in its turn. None of them is ever trained on.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from scripts.bench import barista
from scripts.bench.voices import Part, frame_energies, levelled
from voicegm.audio.samples import RATE, Samples

_FOLDERS: dict[Part, dict[str, str]] = {
    "tune": {"amelia": "amelia/en", "hey computer": "heycomputer/en"},
    "report": {"athena": "athena/en", "computer": "computer/en", "hey chatterbox": "heychatterbox/en-us"},
}
_EACH = 56
_FRAME, _MARGIN = RATE // 50, 5


def recordings(folder: Path, part: Part) -> Iterator[tuple[str, Samples]]:
    for phrase, path in _FOLDERS[part].items():
        files = sorted((folder / path).glob("*.wav"))
        for file in files[:: max(1, len(files) // _EACH)][:_EACH]:
            yield phrase, levelled(_loud_part(barista.read(file)))


def _loud_part(recording: Samples) -> Samples:
    energy = frame_energies(recording := recording - recording.mean(), _FRAME)
    loud = np.flatnonzero(energy > energy.max() / 30)
    return recording[max(0, loud[0] - _MARGIN) * _FRAME : (loud[-1] + _MARGIN) * _FRAME]
