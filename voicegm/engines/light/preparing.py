"""Puts an expectation in the form that the search needs, and keeps what is slow to make."""

from functools import lru_cache, partial

from voicegm.engines.light.languages import MOST_ROOTS, Grammar, Talk
from voicegm.engines.light.lexicon import Lexicon
from voicegm.engines.light.phones import sounds
from voicegm.engines.light.retelling import Retelling
from voicegm.engines.light.weighing import Listening
from voicegm.engines.pronunciation import with_british
from voicegm.language.automaton import Automaton
from voicegm.language.words import spoken_words
from voicegm.listening.recognition import Expectation
from voicegm.listening.usage import Usage

_A_NAME = 6.0
"""What a creature's name costs in talk, in nats."""


class Languages:
    def __init__(self, lexicon: Lexicon, most_roots: int = MOST_ROOTS) -> None:
        self._lexicon, self._english, self._most_roots = lexicon, lexicon.english, most_roots
        self._grammar = lru_cache(maxsize=2)(self._new_grammar)
        self._retelling = lru_cache(maxsize=1)(partial(Retelling, pronounce=lexicon.ways, rarity=lexicon.rarity))
        self._talk = lru_cache(maxsize=1)(self._new_talk)
        self._usage: Usage | None = None

    def prepare(self, expecting: Expectation) -> None:
        self.listening(expecting).commands.grow()

    def listening(self, expecting: Expectation) -> Listening:
        commands, answers, usage = expecting.commands, expecting.answers, expecting.usage
        if usage is not self._usage:  # The automata have been begun afresh, so their trees are of no more use.
            self._usage = usage
            self._grammar.cache_clear()
            self._retelling.cache_clear()
        wake_word = tuple(spoken_words(expecting.wake_word or ""))
        return Listening(
            self._grammar(commands, usage),
            self._grammar(answers, usage) if answers else None,
            " ".join(wake_word),
            list(map(sounds, with_british(self._english.phrase(wake_word)))),
            self._talk(wake_word, expecting.names),
            partial(self._retelling, commands.graph, expecting.names),
            expecting.called,
            expecting.busy,
        )

    def _new_grammar(self, automaton: Automaton, usage: Usage) -> Grammar:
        # All at once, since guessing how a new word sounds starts a program.
        self._english.dictionary.guess(word for part in automaton.graph.parts.values() for word in part.words)
        return Grammar(automaton, usage, self._lexicon.ways, self._most_roots)

    def _new_talk(self, wake_word: tuple[str, ...], names: tuple[str, ...]) -> Talk:
        named = {word: _A_NAME for name in names for word in spoken_words(name)}
        costs = self._lexicon.talk(wake_word) | self._lexicon.unlike(wake_word, named)
        return Talk(costs, self._lexicon.ways)
