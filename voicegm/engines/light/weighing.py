"""Weighs the sentences that fit the frames against each other, against everyday talk, and against any sounds at all.

Scores are in nats. The limits were set on the tuning part of the benchmark, by scripts/train/thresholds.py.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import NamedTuple

from voicegm.engines.light import ranking
from voicegm.engines.light.calls import after_call, pause_after, second_opinion, sighting, words_in
from voicegm.engines.light.free_words import filled
from voicegm.engines.light.languages import Grammar, Talk
from voicegm.engines.light.phones import Frame, Sounds
from voicegm.engines.light.retelling import Retelling
from voicegm.engines.light.search import NEVER, Path
from voicegm.engines.light.spotting import spots
from voicegm.engines.sentences import written
from voicegm.language.graph import FREE
from voicegm.language.words import spoken_words
from voicegm.listening.recognition import Guess, Recognition
from voicegm.listening.wake_word import Sighting, Standing, judge

SNUG = 8.5
"""A plain sentence that beats talk, and falls no further behind the free loop, needs no transcript."""
FITS_A_CALL, FITS, UNSTRAINED = -15.0, -9.0, -3.0
"""Limits on a sentence's evidence: behind a plain call, with no wake word, and amid talk or behind an unclear call."""
WORTH_SUGGESTING = -8.0
"""A limit on its lead."""
_MISFIT_AGAIN = 0.6
"""Talk lacks most words, so it is easily beaten where nothing fits. A sentence's own misfit counts this much more."""
_MISFIT_ALONE = 1.5
"""A rare wording loses to talk of the very same words, so a sentence may instead be judged by its misfit alone."""
WORST_WORD, _WORST_BESIDE_FREE = 24.0, 12.0
"""How far any one of its words may fall behind the free loop."""
_OWED_FOR_A_DOUBT = 4.0


class Listening(NamedTuple):
    """An expectation, in the form that the search needs."""

    commands: Grammar
    answers: Grammar | None
    wake_word: str
    """Empty if none is needed."""
    wake_sounds: Sequence[Sounds]
    talk: Talk
    retelling: Callable[[], Retelling]
    """Made when it is first needed."""
    called: bool = False
    busy: bool = False


class Fitting(NamedTuple):
    """What one stretch of the frames may be."""

    sentences: list[tuple[str, Path]]
    talk: Path
    wake: Sighting | None = None
    frames: Sequence[Frame] = ()

    @property
    def lead(self) -> float:
        """Of the best sentence over everyday talk."""
        return self.sentences[0][1].score - self.talk.score if self.sentences else float("-inf")

    @property
    def evidence(self) -> float:
        """The less clear the wake word, the clearer the command must be."""
        owed = self.wake.doubt * _OWED_FOR_A_DOUBT if self.wake else 0
        alone = -_MISFIT_ALONE * self.misfit if self.sentences and not self.is_free else NEVER
        return max(self.lead - _MISFIT_AGAIN * self.misfit, alone) - owed

    @property
    def fits(self) -> bool:
        least = FITS if not self.wake else FITS_A_CALL if self.is_called else UNSTRAINED
        return self.evidence >= least and self.worst_word <= WORST_WORD

    @property
    def is_called(self) -> bool:
        return self.wake is not None and judge(self.wake).standing is Standing.CALLED

    @property
    def is_snug(self) -> bool:
        return self.lead >= 0 and not self.is_free and self.misfit <= SNUG

    @property
    def is_free(self) -> bool:
        return bool(self.sentences) and FREE in self.sentences[0][0]

    @property
    def misfit(self) -> float:
        return sum(self._misfits)

    @property
    def worst_word(self) -> float:
        return max(self._misfits, default=0)

    @property
    def _misfits(self) -> list[float]:
        """Of the best sentence's listed words."""
        steps = self.sentences[0][1].trail.steps() if self.sentences else []
        return [step.misfit - step.before.misfit for step in steps if step.before and step.word != FREE]


def sketch(best: Fitting, listening: Listening) -> Recognition | None:
    """What is known so far of a call that needs a transcript, which is wasted if the speaker goes on."""
    slow = best.is_free or _is_loose(best, listening) or _is_checked(best, listening)
    if not (slow and _is_for_us(best, listening)):
        return None
    words = best.sentences[0][0] if best.fits and not best.is_free else written(words_in(best.talk))
    return Recognition(wake=best.wake, overheard=words)


def weigh(best: Fitting, listening: Listening, transcribe: Callable[[str], str]) -> Recognition:
    """`transcribe` is given words to begin with. It is spared a plain sentence after a plain call."""
    steps = weighing(best, listening)
    step = next(steps)
    while isinstance(step, str):
        step = steps.send(transcribe(step))
    return step


def weighing(best: Fitting, listening: Listening) -> Generator[str | Recognition, str, None]:
    """`weigh`, for a browser, which must wait for a transcript: this yields its first words, and is sent the whole."""
    loose = _is_loose(best, listening)
    transcript = (yield "") if loose or _is_checked(best, listening) else None
    if best.wake and listening.busy and transcript is not None:
        best = best._replace(wake=second_opinion(best.wake, transcript, listening.wake_word))
    text, fits = (yield from _reading(best, listening, transcript)) if best.sentences else ("", False)
    found = _recognition(best, text, fits)
    if loose and transcript:
        has_new_word = bool(text) and fits and best.is_free
        retold = (
            _beside_new_word(best, listening, transcript, text)
            if has_new_word
            else _retold(best, listening, transcript)
        )
        found = replace(found, dictated=retold)
    yield found


def _is_for_us(best: Fitting, listening: Listening) -> bool:
    return listening.called or best.is_called


def _is_loose(best: Fitting, listening: Listening) -> bool:
    return _is_for_us(best, listening) and bool(best.frames) and not best.is_snug and pause_after(best.frames) > 0


def _is_checked(best: Fitting, listening: Listening) -> bool:
    """Amid talk, the wake word gets a second opinion."""
    return listening.busy and best.wake is not None and best.fits


def _retold(best: Fitting, listening: Listening, transcript: str) -> tuple[Guess, ...]:
    plain = best.sentences[0][1] if best.sentences else best.talk
    return listening.retelling().guesses(best.frames, transcript, plain)


def _beside_new_word(best: Fitting, listening: Listening, transcript: str, text: str) -> tuple[Guess, ...]:
    """The place for a new word takes any sounds, and so may hide a loose wording in words that the game knows."""
    automaton = listening.commands.automaton
    if not automaton.parses(text):
        return _retold(best, listening, transcript)
    if best.misfit <= SNUG:
        return ()

    def is_other_wording(guess: Guess) -> bool:
        """And not the same sentence, with a new name bent into a known word."""
        known = automaton.graph.vocabulary.issuperset(spoken_words(guess.text))
        return known and not fnmatchcase(guess.text.replace(",", ""), best.sentences[0][0])

    retold = _retold(best, listening, transcript)
    return tuple(filter(is_other_wording, retold)) if retold and is_other_wording(retold[0]) else ()


def _recognition(best: Fitting, text: str, fits: bool) -> Recognition:
    overheard = written(words_in(best.talk))
    if not text:
        return Recognition(wake=best.wake, overheard=overheard)
    (first, path), *others = best.sentences
    if best.is_free and (lead_in := first.partition(FREE)[0]):
        # Listed words in the place of a new one are only a worse way of writing it.
        others = [(rival, other) for rival, other in others if not rival.startswith(lead_in)]
    behind = {rival: (path.score - other.score) / ranking.NO_RIVAL for rival, other in others if FREE not in rival}
    rivals = map(Guess, behind, behind.values())
    return Recognition((Guess(text), *rivals), fits, best.evidence < UNSTRAINED, best.wake, text if fits else overheard)


def _reading(best: Fitting, listening: Listening, transcript: str | None) -> Generator[str, str, tuple[str, bool]]:
    """The best sentence, unless it is not even worth suggesting, and whether it fits."""
    text, path = best.sentences[0]
    if FREE not in (words := path.trail.words()):
        worth_suggesting = (not best.wake or best.is_called) and best.lead >= WORTH_SUGGESTING
        return text if best.fits or worth_suggesting else "", best.fits
    # A long note fits everyday talk as well as anything, so the words that lead up to it must decide.
    lead_in = " ".join(words[: words.index(FREE)])
    if not best.fits and (best.worst_word > _WORST_BESIDE_FREE or (not lead_in and best.lead < WORTH_SUGGESTING)):
        return "", False
    transcript, wake_word = transcript or (yield ""), listening.wake_word if best.wake else ""
    confirmed = bool(lead_in) and f" {lead_in} " in f" {' '.join(spoken_words(transcript))} "
    if lead_in and not confirmed and best.lead >= WORTH_SUGGESTING and not (best.wake and best.wake.before):
        # Having misheard the words that lead up to a name, it will have misheard the name too.
        transcript = yield ", ".join(filter(None, (wake_word, lead_in))).capitalize()
    # The end of a new name often sounds like a small word or two, which the transcript then lacks.
    wordings = [*(path.trail.words() for text, path in best.sentences if FREE in text), [*lead_in.split(), FREE]]
    found = (filled(words, transcript, wake_word) for words in wordings[: None if lead_in else 1])
    return written(next(filter(None, found), ())), best.fits or confirmed


def fitting(frames: Sequence[Frame], listening: Listening) -> Fitting:
    talk = listening.talk.so_far(frames)
    answers = [listening.answers] if listening.answers else []
    if not listening.wake_word:
        return _fitted(frames, [listening.commands, *answers], talk[-1])
    found = []
    for spot in spots(listening.wake_sounds, frames):
        # Judged first by what was said up to its end, which spares most spots a search.
        early = sighting(spot, frames, talk, talk[-1].score - talk[spot.end].score, listening.busy)
        if judge(early).standing is Standing.IN_PASSING:
            continue
        said = listening.talk.so_far(rest := after_call(spot, frames))[-1]
        wake = sighting(spot, frames, talk, said.score, listening.busy)
        wake = replace(wake, after=next(iter(words_in(said)), ""), last=not said.trail.words())
        if judge(wake).standing > Standing.IN_PASSING:
            found.append(Fitting([], said, wake) if wake.last else _fitted(rest, [listening.commands], said, wake))
    if found:
        return max(found, key=lambda one: (one.fits, one.wake and -one.wake.doubt))
    return _fitted(frames, answers, talk[-1])


def _fitted(frames: Sequence[Frame], grammars: Sequence[Grammar], talk: Path, wake: Sighting | None = None) -> Fitting:
    return Fitting(ranking.ranked(ranking.found_in(frames, grammars)), talk, wake, frames)
