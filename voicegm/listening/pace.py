"""When it is time for another look at what has been said. In seconds of audio."""

from voicegm.listening.recognition import LONGEST_CLIP
from voicegm.listening.utterance import Utterance
from voicegm.listening.waiting import OPEN

PAUSE = 0.12
"""Recognition starts here, and runs through the rest of the closing silence."""
_LOOK_AT_TALK, _LOOK_AT_COMMAND = 3.5, 0.9
"""How often speech with no pause in it is recognised: as a rule, and once a command may have ended."""
_LONG = 4.0
"""Hearing a longer clip at each breath would leave a phone ever further behind."""
_SOFT_PAUSE = 0.6


class Pace:
    """`unhurried` is for a line that is long or loose, and so is slow to hear and unlikely to have just ended."""

    def __init__(self, utterance: Utterance) -> None:
        self._utterance = utterance
        self.looked_at = 0.0

    @property
    def unheard(self) -> bool:
        """A look that came with the very last sound has not heard how it ends."""
        return self._utterance.spoke_until >= self.looked_at

    @property
    def only_murmur(self) -> bool:
        """Since the last look."""
        return self._utterance.soft_for() >= self._utterance.now - self.looked_at + _SOFT_PAUSE / 2

    def has_paused(self, unhurried: bool) -> bool:
        return self._utterance.quiet_for >= (OPEN if unhurried and self._utterance.seconds > _LONG else PAUSE)

    def is_due(self, may_end: bool, unhurried: bool) -> bool:
        """Though there has been no pause."""
        utterance = self._utterance
        since = utterance.now - max(self.looked_at, utterance.began)
        at_command = max(_LOOK_AT_COMMAND, (utterance.seconds - since) / 2 if unhurried else 0)
        if utterance.seconds >= LONGEST_CLIP - 0.1:
            return True
        if utterance.quiet_for:  # A pause may be beginning.
            return False
        fell_soft = since >= _LOOK_AT_COMMAND and _SOFT_PAUSE <= utterance.soft_for() < since
        return fell_soft or since >= (at_command if may_end else _LOOK_AT_TALK)

    def has_stopped(self) -> bool:
        """The speaker has added nothing to the sketch, so it is worth finishing."""
        if not self.unheard:
            return self._utterance.quiet_for >= OPEN
        return (self.has_paused(unhurried=True) or self.is_due(may_end=True, unhurried=True)) and self.only_murmur
