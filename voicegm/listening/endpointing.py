"""Decides when to recognise, when a command has ended, and what to do with speech that was not for us."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from voicegm.listening.attention import Attention
from voicegm.listening.clip import Clip
from voicegm.listening.events import Chime, Frame, Hush, Missed, Output, Recognise, Words
from voicegm.listening.expectations import Expectations
from voicegm.listening.game import Game
from voicegm.listening.recognition import LONGEST_CLIP, Expectation, Hearing, Recognition, judged
from voicegm.listening.utterance import Utterance
from voicegm.listening.verdict import sleeps_through, understood, verdict_on
from voicegm.listening.waiting import UNFINISHED, waiting_time

# All in seconds of audio.
_PAUSE = 0.12
"""Recognition starts here, and runs through the rest of the closing silence."""
_LOOK_AT_TALK, _LOOK_AT_COMMAND = 3.5, 0.9
"""How often speech with no pause in it is recognised: before the wake word is found, and after."""
_SOFT_PAUSE = 0.6
_OVERLAP = 1.3
_LONGEST_RAMBLE = 5.0
_BEFORE_ECHO = 0.2


class _Look(NamedTuple):
    """A request for recognition that has not been answered yet."""

    number: int
    game: tuple[object, ...]
    """All of the game that the result depends on, as it stood."""
    then: Callable[[], None] | None


class Endpointer:
    """Give it no frame while a result is `awaited`."""

    _verdict: Words | None
    """What it will say if the utterance ends here."""

    def __init__(self, game: Game, free_words: bool, emit: Callable[[Output], None]) -> None:
        self._game, self._free_words, self._emit = game, free_words, emit
        self._utterance = Utterance()
        self.attention = Attention(game, self._utterance)
        self._expectations = Expectations(game)
        self._clip = Clip(self._utterance, self.expectation, emit)
        self._numbers = count(1)
        self._looking: _Look | None = None
        self._looked_at = 0.0
        self._reset()

    @property
    def idle(self) -> bool:
        return self._utterance.spoke_from is None

    @property
    def awaited(self) -> int | None:
        return self._looking.number if self._looking else None

    def expectation(self) -> Expectation:
        anything = (self._game.listen == "open" or self.attention.called) and not self._game.asleep
        expecting = self._expectations.now(anything, self.attention.may_answer)
        return replace(expecting, called=self.attention.called, mid_talk=self._utterance.cut, busy=self.attention.busy)

    def add(self, frame: Frame) -> None:
        utterance, attention = self._utterance, self.attention
        utterance.add(frame)
        attention.follow()
        if self.idle:
            return
        if self._game.listen == "push" and not (attention.called or attention.may_answer):
            self._reset()
            return
        self._clip.add(frame)
        if not self._unheard():
            if utterance.seconds >= LONGEST_CLIP - 1 if attention.held else utterance.quiet_for >= self._wait:
                self._conclude()
        elif utterance.quiet_for >= _PAUSE:
            self._look()
        elif self._time_to_look():
            earlier = self._verdict
            self._look(lambda: self._end_amid_talk(earlier))

    def resume(self, found: Recognition | None) -> None:
        """With the awaited result. None if the sound was only an echo."""
        assert self._looking
        look, self._looking = self._looking, None
        if look.game != self._game_now():  # A typed line has changed what these words could be, or mean.
            self.attention.follow()
            self._look(look.then)
            return
        self._consider(found)
        if look.then:
            look.then()

    def finish(self) -> None:
        if not self.idle and self._unheard():
            self._look(self._conclude)
        elif not self.idle:
            self._conclude()

    def await_command(self) -> None:
        self._reset()
        self.attention.note_call()

    def skip(self, frames: Iterable[Frame]) -> None:
        """Give up the awaited result, and let these go by unheard."""
        self._looking = None
        for frame in frames:
            self._utterance.add(frame)
        self._reset()

    def _unheard(self) -> bool:
        return self._utterance.spoke_until > self._looked_at

    def _time_to_look(self) -> bool:
        utterance = self._utterance
        since = utterance.now - max(self._looked_at, utterance.began)
        if since >= (_LOOK_AT_COMMAND if self._verdict else _LOOK_AT_TALK) or utterance.seconds >= LONGEST_CLIP - 0.1:
            return True
        return since >= _LOOK_AT_COMMAND and _SOFT_PAUSE <= utterance.soft_for() < since

    def _look(self, then: Callable[[], None] | None = None) -> None:
        self._clip.refresh()
        self._looking = _Look(next(self._numbers), self._game_now(), then)
        self._emit(Recognise(self._looking.number, self._utterance.began - _BEFORE_ECHO, self._utterance.now))

    def _game_now(self) -> tuple[object, ...]:
        game = self._game
        return game.graph, game.question, game.wake_word, game.listen, game.asleep

    def _consider(self, found: Recognition | None) -> None:
        utterance, earlier = self._utterance, self._verdict
        only_murmur = utterance.soft_for() >= utterance.now - self._looked_at + _SOFT_PAUSE / 2
        self._looked_at = utterance.now
        hearing = judged(found, self.attention.busy) if found else Hearing()
        if self._hearing.doubtfully and hearing.addressed and hearing.guesses[:1] == self._hearing.guesses[:1]:
            # The talk behind it is no news of the call, and enough tries would let any near miss through.
            hearing = replace(hearing, sure=False, doubtfully=True)
        verdict = self._verdict_on(hearing) if found else None
        if understood(earlier) and only_murmur and not understood(verdict):
            self._conclude()  # What came after the command was other people's talk.
        elif verdict:
            self._take_up(verdict, hearing)
        elif earlier and understood(earlier) and self._hearing.addressed:
            # More audio has made the recogniser lose the wake word. The speaker may have said more, so ask.
            self._verdict = Missed(earlier.text, suggestion=earlier.text)
            self._conclude()
        else:
            self._pass_over(hearing)

    def _verdict_on(self, hearing: Hearing) -> Words | None:
        verdict = verdict_on(self._game, hearing, hearing.addressed or self.attention.called, self._free_words)
        if not verdict or (hearing.addressed and self.attention.is_quoted(verdict.text)):
            return None
        return None if sleeps_through(self._game, verdict) else verdict

    def _pass_over(self, hearing: Hearing) -> None:
        """Not for us, so far. But a wake word at its very end is easier to make out once the command follows."""
        utterance = self._utterance
        self._verdict, self._hearing, self._wait = None, Hearing(), UNFINISHED
        self.attention.note_talk(hearing.overheard)
        if utterance.quiet_for < _PAUSE:
            self._keep_about(_OVERLAP)
        elif hearing.overheard.endswith(self._game.wake_word):
            self._keep_about(2 * _OVERLAP)
        elif utterance.seconds > _OVERLAP + _PAUSE:
            self._reset()

    def _keep_about(self, seconds: float) -> None:
        if self._utterance.keep_about(seconds):
            self._clip.stop()

    def _take_up(self, verdict: Words, hearing: Hearing) -> None:
        if hearing.addressed:
            self._emit(Hush())
        if not self._verdict:
            self._addressed_at = self._utterance.now
        self._verdict, self._hearing = verdict, hearing
        self._wait = waiting_time(verdict, hearing, self._game.graph)
        if self._utterance.seconds >= LONGEST_CLIP - 1:
            self._conclude()

    def _end_amid_talk(self, earlier: Words | None) -> None:
        """Others keep talking, so no silence will end the command. It has ended once more audio changes nothing."""
        if (verdict := self._verdict) and not self.attention.held:
            unchanged = earlier is not None and earlier.text == verdict.text
            settled = self._hearing.moved_on or (understood(verdict) and unchanged)
            if settled or self._utterance.now - self._addressed_at >= _LONGEST_RAMBLE:
                self._conclude()

    def _conclude(self) -> None:
        verdict, hearing, at = self._verdict, self._hearing, round(self._utterance.spoke_until, 2)
        self._reset()
        if verdict and hearing.called_only:
            self._emit(Hush())
            self._emit(Chime())
            self.attention.note_call()
        elif verdict:
            self.attention.note_command()
            self._emit(replace(verdict, at=at))

    def _reset(self) -> None:
        self._utterance.clear()
        self._clip.stop()
        self._verdict = None
        self._hearing = Hearing()
        self._wait = self._addressed_at = 0.0
