"""Asks for recognition, and decides when a command has ended, and what to do with speech that was not for us."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from voicegm.listening.attention import Attention
from voicegm.listening.clip import Clip
from voicegm.listening.events import Chime, Finish, Frame, Hush, Missed, Output, Recognise, Words
from voicegm.listening.expectations import Expectations
from voicegm.listening.game import Game
from voicegm.listening.pace import PAUSE, Pace
from voicegm.listening.recognition import LONGEST_CLIP, Expectation, Hearing, Recognition, judged
from voicegm.listening.utterance import Utterance
from voicegm.listening.verdict import sleeps_through, understood, verdict_on
from voicegm.listening.waiting import UNFINISHED, waiting_time

# All in seconds of audio.
_OVERLAP = 1.3
_LONGEST_RAMBLE = 5.0
_BEFORE_ECHO = 0.2


class _Look(NamedTuple):
    """A request for recognition that has not been answered yet."""

    number: int
    at: float
    game: tuple[object, ...]
    """All of the game that the result depends on, as it stood."""
    then: Callable[[], None]


class Endpointer:
    """Give it no frame while a result is `awaited`."""

    _verdict: Words | None
    """What it will say if the utterance ends here."""
    _put_off: tuple[_Look, Callable[[], object]] | None
    """The last look, if it gave only a sketch, and what will finish it. The verdict is then only a stand-in."""

    def __init__(self, game: Game, free_words: bool, emit: Callable[[Output], None]) -> None:
        self._game, self._free_words, self._emit = game, free_words, emit
        self._utterance = Utterance()
        self.attention = Attention(game, self._utterance)
        self._expectations = Expectations(game)
        self._clip = Clip(self._utterance, self.expectation, emit)
        self._numbers = count(1)
        self._looking: _Look | None = None
        self._pace = Pace(self._utterance)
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
        if self._put_off and self._pace.has_stopped():
            self._finish_sketch()
        elif not self._pace.unheard:
            if self._is_full() if attention.held else utterance.quiet_for >= self._wait:
                self._conclude()
        elif self._pace.has_paused(bool(self._put_off)):
            self._look()
        elif self._pace.is_due(self._may_end_unmarked(), bool(self._put_off) or self._rambles()):
            earlier = self._verdict
            self._look(lambda: self._end_amid_talk(earlier))

    def resume(self, found: Recognition | None) -> None:
        """With the awaited result. None if the sound was only an echo."""
        assert self._looking
        look, self._looking = self._looking, None
        if look.game != self._game_now():  # A typed line has changed what these words could be, or mean.
            self._put_off = None
            self.attention.follow()
            self._look(look.then)
        elif found and found.finish:
            self._take_sketch(look, found, found.finish)
        elif self._put_off and self._put_off[0].at < look.at and not self._is_addressed(found):
            # More audio has made the recogniser lose the wake word, so what it had heard before still counts.
            self._finish_sketch(lambda: None if self.idle else self._take_whole(look, found))
        else:
            self._take_whole(look, found)

    def finish(self) -> None:
        if not self.idle and self._pace.unheard:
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

    def _is_full(self) -> bool:
        return self._utterance.seconds >= LONGEST_CLIP - 1

    def _amid_talk(self) -> bool:
        return self.attention.busy or self._utterance.cut

    def _may_end_unmarked(self) -> bool:
        """With no pause. Half a command, with nobody else talking, will not; and a phone falls behind at each look."""
        return understood(self._verdict) or (bool(self._verdict) and self._amid_talk())

    def _rambles(self) -> bool:
        return self._utterance.now - self._addressed_at >= _LONGEST_RAMBLE

    def _look(self, then: Callable[[], None] = lambda: None) -> None:
        self._clip.refresh()
        self._looking = _Look(next(self._numbers), self._utterance.now, self._game_now(), then)
        self._emit(Recognise(self._looking.number, self._utterance.began - _BEFORE_ECHO, self._utterance.now))

    def _finish(self, look: _Look, finish: Callable[[], object]) -> None:
        self._looking = look._replace(number=next(self._numbers))
        self._emit(Finish(self._looking.number, finish))

    def _finish_sketch(self, then: Callable[[], None] = lambda: None) -> None:
        assert self._put_off
        look, finish = self._put_off
        self._finish(look._replace(then=then), finish)

    def _take_sketch(self, look: _Look, sketch: Recognition, finish: Callable[[], object]) -> None:
        can_wait, self._sketched = self._can_wait(sketch), sketch.overheard
        if not can_wait:
            self._finish(look, finish)
            return
        if not self._verdict:
            self._addressed_at = look.at
        self._put_off, self._pace.looked_at = (look, finish), look.at
        self._verdict, self._wait = Missed(sketch.overheard), UNFINISHED
        look.then()

    def _take_whole(self, look: _Look, found: Recognition | None) -> None:
        self._put_off = None
        self._consider(found, look.at)
        look.then()

    def _can_wait(self, sketch: Recognition) -> bool:
        """Not if the whole result may hush a reply, end the command, or show that it is not for us."""
        before = self._sketched, self._verdict and self._verdict.text
        unchanged = sketch.overheard in before and self._utterance.quiet_for < PAUSE
        ended = unchanged or self._is_full() or (understood(self._verdict) and self._pace.only_murmur)
        return self._is_addressed(sketch) and not (ended or self.attention.saying or self._game.asleep)

    def _is_addressed(self, found: Recognition | None) -> bool:
        return found is not None and (self.attention.called or judged(found, self.attention.busy).addressed)

    def _game_now(self) -> tuple[object, ...]:
        game = self._game
        return game.graph, game.question, game.wake_word, game.listen, game.asleep

    def _consider(self, found: Recognition | None, at: float) -> None:
        earlier, only_murmur = self._verdict, self._pace.only_murmur
        self._pace.looked_at = at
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
        if utterance.quiet_for < PAUSE:
            self._keep_about(_OVERLAP)
        elif hearing.overheard.endswith(self._game.wake_word):
            self._keep_about(2 * _OVERLAP)
        elif utterance.seconds > _OVERLAP + PAUSE:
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
        if self._is_full():
            self._conclude()

    def _end_amid_talk(self, earlier: Words | None) -> None:
        """Others keep talking, so no silence will end the command. It has ended once more audio changes nothing."""
        if (verdict := self._verdict) and not self.attention.held:
            unchanged = earlier is not None and earlier.text == verdict.text
            settled = self._hearing.moved_on or (understood(verdict) and unchanged)
            # If nobody else has been talking, it is likelier to be one long line, such as a note.
            if settled or (self._rambles() and self._amid_talk()):
                self._conclude()

    def _conclude(self) -> None:
        if self._put_off:
            self._finish_sketch(self._conclude)
            return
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
        self._verdict = self._put_off = None
        self._hearing, self._sketched = Hearing(), ""
        self._wait = self._addressed_at = 0.0
