"""Tells speech from everything else, 32 ms at a time."""

from collections.abc import Iterator

import numpy as np

from voicegm.audio.samples import RATE, Samples, silence
from voicegm.engines.silero import FRAME, speech_chance
from voicegm.engines.speech_gate import SpeechGate
from voicegm.listening.events import FRAME_SECONDS, Frame
from voicegm.listening.utterance import PRE_ROLL

_TAIL = 0.25


class Detector:
    def __init__(self) -> None:
        self._chance = speech_chance()
        self._left_over = silence(0)
        self._gate = SpeechGate()

    def frames(self, block: Samples) -> Iterator[Frame]:
        """Each whole frame so far."""
        samples = np.concatenate([self._left_over, block])
        whole = len(samples) // FRAME * FRAME
        self._left_over = samples[whole:]
        for frame in samples[:whole].reshape(-1, FRAME):
            sounds, gain = self._gate.admit(frame, frame.tolist())
            chances = [float(self._chance(one * gain)) for one in sounds]
            yield self._gate.frame(chances[-1] if chances else 0)


def speech_in(clip: Samples, longest: float) -> Samples:
    """One utterance without its lead-in and tail: the stretch of at most `longest` seconds with most speech."""
    speech = np.flatnonzero([frame.is_speech for frame in Detector().frames(np.concatenate([clip, silence(0.2)]))])
    if not len(speech):
        return clip[:0]
    reach = (longest - PRE_ROLL - _TAIL) / FRAME_SECONDS - 1
    ends = np.searchsorted(speech, speech + reach, "right")
    first = int(np.argmax(ends - np.arange(len(speech))))
    start, end = speech[first] * FRAME - PRE_ROLL * RATE, (speech[ends[first] - 1] + 1) * FRAME + _TAIL * RATE
    return clip[max(0, round(start)) : round(end)]
