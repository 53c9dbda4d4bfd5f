"""The light recogniser as an engine."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from voicegm.audio.samples import Samples
from voicegm.engines.engine import WholeClipEngine
from voicegm.engines.english_words import English
from voicegm.engines.light.dictation import DECODER, TOKENS, Dictation
from voicegm.engines.light.lexicon import Lexicon
from voicegm.engines.light.network import ENCODER, Network
from voicegm.engines.light.phones import SHORTEST
from voicegm.engines.light.preparing import Languages
from voicegm.engines.light.weighing import fitting, sketch, weigh
from voicegm.errors import BadFile
from voicegm.listening.recognition import Expectation, Recognition


class LightEngine(WholeClipEngine):
    name = "the light recogniser"
    free_words = True

    def __init__(self, folder: Path) -> None:
        if missing := [name for name in (ENCODER, DECODER, TOKENS) if not (folder / name).is_file()]:
            raise BadFile(f"That folder is not a light model: I can't find {missing[0]} in it.")
        self.languages = Languages(Lexicon(English()))  # First, since it needs 30 MB for a moment.
        self._dictation = Dictation(folder)
        self.network = Network(folder)

    def prepare(self, expecting: Expectation) -> None:
        self.languages.prepare(expecting)

    def hear(self, clip: Samples, expecting: Expectation) -> Recognition:
        return self.sketch(clip, expecting).whole()

    def sketch(self, clip: Samples, expecting: Expectation) -> Recognition:
        if len(clip) < SHORTEST:
            return Recognition()
        states = cache(partial(self.network.states, clip))

        def transcribe(begun: str) -> str:
            return self._dictation.written(states(), begun)

        listening = self.languages.listening(expecting)
        best = fitting(self.network.frames(clip), listening)
        finish = partial(weigh, best, listening, transcribe)
        return replace(found, finish=finish) if (found := sketch(best, listening)) else finish()
