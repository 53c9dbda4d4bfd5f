"""Whisper as a recogniser. docs/hearing.md explains the method."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path as Folder

import numpy as np

from voicegm.audio.samples import RATE, Samples
from voicegm.engines.engine import WholeClipEngine
from voicegm.engines.whisper.deciding import decide
from voicegm.engines.whisper.dictation import dictated
from voicegm.engines.whisper.doubt import Doubter
from voicegm.engines.whisper.drafts import Drafts
from voicegm.engines.whisper.features import decibels_above_noise
from voicegm.engines.whisper.network import Decoding, Network, Prefix
from voicegm.engines.whisper.scoring import Scoring
from voicegm.engines.whisper.spelling import Speller
from voicegm.engines.whisper.steps import Path, Steps
from voicegm.engines.whisper.tokens import Tokens
from voicegm.engines.whisper.transcript import Transcript, transcribe
from voicegm.engines.whisper.wakes import HINTED_GREETING, Wake, Wakes
from voicegm.engines.whisper.weighing import at_a_glance, with_scrutiny
from voicegm.listening.recognition import Expectation, Recognition, judged
from voicegm.listening.wake_word import Standing

_LOUD_NOISE = 16
"""Decibels below the speech."""
_OTHER_TALK = 4
"""Words."""
_MOST_HINTED, _MOST_HINTED_TOKENS = 8, 40
_MOST_THREADS = 4
_SHORTEST_CLIP = RATE // 10


class WhisperEngine(WholeClipEngine):
    free_words = True

    def __init__(self, folder: Folder, name: str = "Whisper", threads: int | None = None) -> None:
        self.name = name
        self.network = Network(folder, threads or _threads())
        self.tokens = Tokens(folder)
        self._speller = Speller(self.tokens)
        self._drafts = Drafts(self._speller)
        self._hiss = self.network.listen(_hiss())

    def prepare(self, expecting: Expectation) -> None:
        self._speller.choices(expecting.commands.words(expecting.commands.start))

    def hear(self, clip: Samples, expecting: Expectation) -> Recognition:
        if len(clip) < _SHORTEST_CLIP or not clip.any():
            return Recognition()
        wake_word, hint, seconds = expecting.wake_word, self._hint(expecting), len(clip) / RATE
        decoding, decibels = self.network.listen(clip, hint), decibels_above_noise(clip)
        read = partial(self._read, decoding, decibels)
        if not wake_word:
            return read(transcribe(decoding, self._speller, seconds), [], expecting)
        ahead = partial(self._drafts.after, self.tokens.encode(f" {wake_word.title()},"))
        free = transcribe(decoding, self._speller, seconds, ahead=ahead)
        doubter = Doubter(decibels, decoding, self._hiss, self._speller, wake_word)
        wakes = Wakes(decoding, doubter, wake_word, expecting)
        first = read(free, wakes.written(free), expecting)
        if first.guesses or judged(first, expecting.busy).addressed or not (beginning := wakes.unwritten(free)):
            return first
        # A misheard wake word spoils the words after it too, so they are written down again.
        retold = transcribe(decoding, self._speller, seconds, beginning, ahead)
        again = read(retold, wakes.written(retold), replace(expecting, answers=None))
        return again if again.guesses else first

    def _read(
        self, decoding: Decoding, decibels: float, free: Transcript, wakes: list[Wake], expecting: Expectation
    ) -> Recognition:
        call = next((wake for wake in reversed(wakes) if wake.judgement.standing is Standing.CALLED), None)
        called, overheard = call.sighting if call else None, free.text_from(call.end if call else 0)
        if not (overheard and (starts := _starts(expecting, wakes))):
            alone = call and call.judgement.worth_waiting
            return Recognition(wake=called, overheard="" if alone else free.text_from(0))
        steps, own = Steps(self._speller, free, expecting.commands.graph, expecting.usage), Scoring(decoding)
        # In loud noise Whisper writes a wrong number as confidently as a right one.
        risky = decibels < _LOUD_NOISE and re.search(r"\d\d|d ?\d", overheard)
        found = ([] if risky else at_a_glance(starts, steps, own, free)) or with_scrutiny(
            starts, steps, Scoring(decoding, self._hiss.afresh(self._hint(expecting))), own, free
        )
        if call:
            self._drafts.learn(free.tokens[call.end :])
        result = decide(found, called, overheard, expecting, decibels)
        heard = judged(result, expecting.busy)
        fits = bool(heard.guesses) and heard.sure
        # In a quiet room, the sentences that follow are likelier to be the rest of the command.
        if call and expecting.busy and not fits and free.words_after_sentence(call.end) >= _OTHER_TALK:
            return replace(result, moved_on=True)
        if call or expecting.called:
            return replace(result, dictated=dictated(free, call.end if call else 0, found, fits, expecting))
        return result

    def _hint(self, expecting: Expectation) -> Prefix:
        """How to spell the names, the dice and the wake word. It holds no command, or that would be heard in noise."""
        if not expecting.wake_word:
            return ()
        encode, words = self.tokens.encode, "roll, attack, damage, heal, 2d6, d20"
        names = encode(f" D&D with {', '.join(expecting.names[:_MOST_HINTED] or ['us'])}")[:_MOST_HINTED_TOKENS]
        return names + encode(f": {words}. {expecting.wake_word.title()}, {HINTED_GREETING}.")


def _starts(expecting: Expectation, wakes: list[Wake]) -> list[Path]:
    commands = expecting.commands
    starts = [Path(commands, commands.start, wake.tokens, wake.end, wake.score, wake=wake) for wake in wakes]
    if uncalled := expecting.answers if expecting.wake_word else commands:
        starts.append(Path(uncalled, uncalled.start, ()))
    return starts


def _hiss() -> Samples:
    """Two seconds of it, weighted to the low notes as most noise is."""
    white = np.random.default_rng(0).standard_normal(2 * RATE)
    return (np.convolve(white, 0.94 ** np.arange(100), "same") / 50).astype(np.float32)


def _threads() -> int:
    allowed = {str(count): count for count in range(1, _MOST_THREADS + 1)}
    return allowed.get(os.environ.get("VOICEGM_THREADS", "")) or min(_MOST_THREADS, os.cpu_count() or 1)
