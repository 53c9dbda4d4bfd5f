"""Recognises a clip that holds one utterance, with no wake word and no game."""

from voicegm.audio.samples import Samples
from voicegm.engines.detector import speech_in
from voicegm.engines.engine import Engine
from voicegm.language.automaton import Automaton
from voicegm.language.graph import Reading
from voicegm.language.parser import parse
from voicegm.listening.recognition import LONGEST_CLIP, Expectation, Recognition


def recognise(engine: Engine, clip: Samples, expecting: Expectation) -> Recognition:
    engine.start(expecting)
    try:
        engine.chunk(clip)
        return engine.so_far().whole()
    finally:
        engine.stop()


def hear_clip(engine: Engine, clip: Samples, automaton: Automaton) -> tuple[str, Reading | None]:
    """The words, and their reading unless they were rejected. Nobody can be asked, so the best guess stands."""
    found = recognise(engine, speech_in(clip, LONGEST_CLIP), Expectation(automaton))
    for guess in found.guesses if found.fits else ():
        if matches := parse(automaton.graph, guess.text):
            return guess.text, matches[0].value
    return found.overheard, None
