"""The evidence that a spot where the wake word may have been said is a call. Scores are in nats."""

import re
from collections.abc import Sequence
from dataclasses import replace

from voicegm.engines.light import tree
from voicegm.engines.light.phones import BLANK, FRAMES_A_SECOND, PHONES, Frame
from voicegm.engines.light.search import NEVER, Path
from voicegm.engines.light.spotting import Spot
from voicegm.language.sounds import sound_alike
from voicegm.listening.wake_word import GREETINGS, Sighting

CLEAR_WAKE, CLEAR_RUN_ON = 16.0, 20.0
"""How far the wake word must beat other words to leave no doubt: by itself, and run on from other talk."""
_LEAD_FOR_A_DOUBT = 6.0
_UNCONFIRMED = 1.5
"""Enough doubt that amid talk a command is only suggested."""
_SOME_WORD = "something"
_SHARED = 3.0
"""What it costs for a command to begin with the wake word's last phone."""
_SOUND_ITSELF, _UNBROKEN, _COMMA = 0.1, 0.05, 0.05
"""Seconds between phones that are no pause; and beyond that, the most after "the" and the least after a call."""
_RUNNING_ON, _ALONE = 2.0, 0.6
"""What a doubt counts for amid talk with no pause after it ("or I could roll"), and with quiet on both sides."""


def after_call(spot: Spot, frames: Sequence[Frame]) -> list[Frame]:
    """In "Oracle, Laius", one L may end the wake word and begin the command."""
    shared = [0 if phone == BLANK else -_SHARED if phone == spot.sounds[-1] else NEVER for phone in range(len(PHONES))]
    return [shared, *frames[spot.end :]]


def sighting(spot: Spot, frames: Sequence[Frame], talk: list[Path], after: float, busy: bool) -> Sighting:
    """`after` is what the rest of the frames score as talk."""
    before = talk[spot.start]
    lead = before.score + tree.REWARD * len(spot.sounds) - spot.misfit + after - talk[-1].score
    pause = pause_after(frames[: spot.start])
    clear = CLEAR_RUN_ON if before.trail.words() and pause < _SOUND_ITSELF else CLEAR_WAKE
    # Nobody breaks "the oracle" in two, but the tail of any other word may pass for a "the".
    words = [word if pause < _UNBROKEN or word in GREETINGS else _SOME_WORD for word in words_in(before)[-2:]]
    runs_on = _pause(frames[spot.end :]) < _COMMA
    alone = not runs_on and (not words or pause >= _SOUND_ITSELF)
    weight = _RUNNING_ON if busy and runs_on else _ALONE if alone and not busy else 1
    return Sighting(weight * max(0, clear - lead) / _LEAD_FOR_A_DOUBT, tuple(words), pause=pause)


def second_opinion(wake: Sighting, transcript: str, wake_word: str) -> Sighting:
    """By its phones "or I could" may be "Oracle" itself. A decoder that knows English writes it otherwise."""
    words, length = re.findall(r"[^\W\d_]+", transcript), len(wake_word.split())
    runs = ("".join(words[at : at + length]) for at in range(len(words)))
    confirmed = any(sound_alike(said, wake_word) for run in runs for said in (run, run.removesuffix("s")))
    return wake if confirmed else replace(wake, doubt=wake.doubt + _UNCONFIRMED)


def pause_after(frames: Sequence[Frame]) -> float:
    return _pause(frames[::-1])


def _pause(frames: Sequence[Frame]) -> float:
    """Seconds of rest that they begin with."""
    rested = next((at for at, frame in enumerate(frames) if frame[BLANK] < 0), len(frames))
    return max(0, (rested + 1) / FRAMES_A_SECOND - _SOUND_ITSELF)


def words_in(talk: Path) -> list[str]:
    return [word for word in talk.trail.words() if word]
