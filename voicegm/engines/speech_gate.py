"""Which frames are worth the speech network's time, and what its answers come to. Plain Python, for a browser too."""

import math
from collections import deque
from collections.abc import Sequence

from voicegm.listening.events import FRAME_SECONDS, Frame, Sound

_STARTS, _GOES_ON = 0.5, 0.3
_LOUD_ENOUGH = 0.1
_MOST_GAIN = 20.0
_PEAK_DECAY = 0.995
_NOTHING = 1e-5
_FLOOR_SECONDS = 4.0
_ABOVE_FLOOR = 1.35
_RESTING, _CATCH_UP = 12, 4
"""In frames."""


class SpeechGate:
    """For each frame in turn, call `admit` and then `frame`."""

    def __init__(self) -> None:
        self._speech = False
        self._peak = 0.0
        self._recent: deque[float] = deque([_NOTHING], maxlen=round(_FLOOR_SECONDS / FRAME_SECONDS))
        self._skipped: deque[Sound] = deque(maxlen=_CATCH_UP)
        self._level_for = 0

    def admit(self, sound: Sound, samples: Sequence[float]) -> tuple[list[Sound], float]:
        """The sounds that the network must hear now, and the gain to give them."""
        self._sound, self._power = sound, math.hypot(*samples) ** 2 / len(samples)
        self._peak = max(max(samples), -min(samples), self._peak * _PEAK_DECAY)
        # Of the differences, since rumble swings too widely to be a floor.
        level = math.dist(samples[1:], samples[:-1]) / math.sqrt(len(samples) - 1)
        self._recent.append(max(level, _NOTHING))
        self._level_for = 0 if level > _ABOVE_FLOOR * min(self._recent) else self._level_for + 1
        # The model would cost most of an idle listener's processor time, and it lingers after the last word.
        if self._level_for > _RESTING:
            self._skipped.append(sound)
            return [], 1
        sounds = [*self._skipped, sound]
        self._skipped.clear()
        # It misses a voice from the back seat unless that is turned up.
        return sounds, min(_MOST_GAIN, max(1.0, _LOUD_ENOUGH / max(self._peak, _NOTHING)))

    def frame(self, chance: float) -> Frame:
        """`chance` is the network's for the last of those sounds, or 0 if there were none."""
        self._speech = chance > (_GOES_ON if self._speech else _STARTS)
        return Frame(self._sound, self._power, self._speech and self._level_for <= 1)
