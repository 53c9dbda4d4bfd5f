"""The light recogniser as an engine."""

import itertools
from functools import cache, lru_cache, partial
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicegm.audio.samples import Samples
from voicegm.engines.engine import WholeClipEngine
from voicegm.engines.english_words import English
from voicegm.engines.light.dictation import DECODER, TOKENS, Dictation
from voicegm.engines.light.languages import Grammar, LooseGrammar, Talk
from voicegm.engines.light.network import ENCODER, SHORTEST, Network
from voicegm.engines.light.phones import sounds
from voicegm.engines.light.tree import Wording
from voicegm.engines.light.weighing import Listening, weigh
from voicegm.engines.pronunciation import with_british
from voicegm.errors import BadFile
from voicegm.language.automaton import Automaton
from voicegm.language.loose_automaton import LooseAutomaton
from voicegm.language.words import spoken_words
from voicegm.listening.recognition import Expectation, Recognition
from voicegm.listening.usage import Usage

_EVERYDAY_WORDS = 4000
_NEAR = 100
_A_NAME, _OTHER_ACCENT = 6.0, 1.0
"""Costs, in nats."""


class LightEngine(WholeClipEngine):
    name = "the light recogniser"
    free_words = True

    def __init__(self, folder: Path) -> None:
        if missing := [name for name in (ENCODER, DECODER, TOKENS) if not (folder / name).is_file()]:
            raise BadFile(f"That folder is not a light model: I can't find {missing[0]} in it.")
        self._english = English()  # First, since it needs 30 MB for a moment.
        self._dictation = Dictation(folder)
        self.network = Network(folder)
        self._pronounce = lru_cache(maxsize=20_000)(self._ways)
        self._grammar = lru_cache(maxsize=4)(self._new_grammar)
        self._loose = lru_cache(maxsize=1)(self._new_loose)
        self._talk = lru_cache(maxsize=2)(self._new_talk)

    def prepare(self, expecting: Expectation) -> None:
        self.listening(expecting).commands.grow()

    def hear(self, clip: Samples, expecting: Expectation) -> Recognition:
        if len(clip) < SHORTEST:
            return Recognition()
        states = cache(partial(self.network.states, clip))

        def transcribe(begun: str) -> str:
            return self._dictation.written(states(), begun)

        return weigh(self.network.frames(clip), self.listening(expecting), transcribe)

    def listening(self, expecting: Expectation) -> Listening:
        commands, answers, usage = expecting.commands, expecting.answers, expecting.usage
        wake_word = tuple(spoken_words(expecting.wake_word or ""))
        return Listening(
            self._grammar(commands, usage),
            self._grammar(answers, usage) if answers else None,
            " ".join(wake_word),
            list(map(sounds, with_british(self._english.phrase(wake_word)))),
            self._talk(wake_word, expecting.names),
            partial(self._loose, expecting.loosely, usage) if expecting.loosely else None,
            expecting.called,
            expecting.busy,
        )

    def _new_grammar(self, automaton: Automaton, usage: Usage) -> Grammar:
        # All at once, since guessing how a new word sounds starts a program.
        self._english.dictionary.guess(word for part in automaton.graph.parts.values() for word in part.words)
        return Grammar(automaton, usage, self._pronounce)

    def _new_loose(self, automaton: LooseAutomaton, usage: Usage) -> LooseGrammar:
        self._english.dictionary.guess(automaton.graph.vocabulary)
        return LooseGrammar(automaton, usage, self._pronounce, lambda word: -self._english.chance(word))

    def _new_talk(self, wake_word: tuple[str, ...], names: tuple[str, ...]) -> Talk:
        english = self._english
        words = {*itertools.islice(english.chances, _EVERYDAY_WORDS), *english.talk(wake_word)}
        for way in english.phrase(wake_word)[:1]:
            # As "rhetorical" ends in "oracle".
            wake, listed = sounds(way), english.dictionary.listed
            endings = {word: sounds(listed[word][0])[-len(wake) :] for word in english.chances}
            near = process.extract(wake, endings, scorer=Levenshtein.distance, score_cutoff=len(wake) // 3, limit=_NEAR)
            words |= {word for _, _, word in near if way not in listed[word]}
        costs = {word: -english.chance(word) for word in sorted(words)}
        costs |= {word: _A_NAME for name in names for word in spoken_words(name)}
        # With "knight" for a wake word, nobody could tell it from "night".
        ways, known = set(english.phrase(wake_word)), english.dictionary.pronounce(costs)
        return Talk({word: costs[word] for word in known if ways.isdisjoint(known[word])}, self._pronounce)

    def _ways(self, word: str) -> list[Wording]:
        listed = self._english.dictionary.pronounce([word]).get(word, [])
        return [Wording(word, sounds(way), 0 if way in listed else _OTHER_ACCENT) for way in with_british(listed)]
