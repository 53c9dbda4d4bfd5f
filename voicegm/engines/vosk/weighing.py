"""Reads Vosk's alternatives strictly. Its confidence is high even on chatter, so only their order and gaps count."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from voicegm.engines.sentences import MOST_GUESSES, sighting_between, written
from voicegm.engines.vosk.lexicon import Lexicon, Words
from voicegm.engines.vosk.phrases import UNKNOWN
from voicegm.language.automaton import Automaton, State
from voicegm.listening.recognition import Expectation, Guess, Recognition
from voicegm.listening.wake_word import Sighting, Standing, judge

_CLEARLY_BEATEN = 3.0
LATTICE_BEAM = 2 * _CLEARLY_BEATEN
"""How far behind the best an alternative must still be given, or a rival would be lost before it is weighed."""
_SURE = 1.5
"""How far a command may fall behind the best alternative of all. Both are natural logarithms of odds."""
_RESPELLED = 0.01
"""Puts the words as heard before those that only sound the same."""


class Alternative(NamedTuple):
    score: float
    words: Words
    pauses: tuple[float, ...]
    """Seconds before each word."""


def weigh(alternatives: list[Alternative], lexicon: Lexicon, wake: list[Words], expecting: Expectation) -> Recognition:
    scores: dict[str, float] = {}
    for heard in alternatives:
        for words, automaton, start in _sentences(heard, lexicon, wake, expecting):
            score = heard.score - _RESPELLED * (words != heard.words[start:])
            if score > scores.get(text := written(words), score - 1) and automaton.parses(text):
                scores[text] = score
    if not alternatives:
        return Recognition()
    top = alternatives[0]
    # The beam is wide for the sake of rivals. It would also find a command in a bare call, or in talk.
    if scores and top.score - max(scores.values()) > (_SURE if top.words in wake else _CLEARLY_BEATEN):
        scores = {}
    calls = [(end, one) for end, one in _wakes(top, wake) if scores or judge(one).standing is Standing.CALLED]
    end, sighting = calls[-1] if calls else (len(top.words), None)
    overheard = " ".join(word for word in top.words[end:] if word != UNKNOWN)
    if not scores:
        return Recognition(wake=sighting, overheard=overheard)
    best = max(scores.values())
    guesses = [Guess(text, (best - score) / _CLEARLY_BEATEN) for text, score in scores.items()]
    guesses.sort(key=lambda guess: guess.behind)
    # Without the wake word in the best alternative, it may well have been "a miracle".
    close = (heard for heard in alternatives if top.score - heard.score <= _CLEARLY_BEATEN)
    woken = bool(calls) or not any(any(_wakes(heard, wake)) for heard in close)
    return Recognition(tuple(guesses), woken and top.score - best <= _SURE, wake=sighting, overheard=overheard)


def _sentences(
    heard: Alternative, lexicon: Lexicon, wake: list[Words], expecting: Expectation
) -> Iterator[tuple[Words, Automaton, int]]:
    starts = [end for end, _ in _wakes(heard, wake)] if expecting.wake_word else [0]
    tries = [(expecting.commands, start) for start in starts]
    tries += [(expecting.answers, start) for start in {0, *starts} if expecting.answers]
    for automaton, start in tries:
        for words in _read(heard.words, start, lexicon, automaton):
            yield words, automaton, start


def _wakes(heard: Alternative, wake: list[Words]) -> Iterator[tuple[int, Sighting]]:
    """Each that may be a call, and where it ends."""
    for (at, pause), form in product(enumerate(heard.pauses), wake):
        if heard.words[at : (end := at + len(form))] == form:
            sighting = sighting_between(heard.words[at - 1] if at else "", pause, heard.words[end:])
            if judge(sighting).standing > Standing.IN_PASSING:
                yield end, sighting


def _read(heard: Words, start: int, lexicon: Lexicon, automaton: Automaton) -> list[Words]:
    """The sentences that take up all the words from `start` on."""
    reached: list[dict[Words, State]] = [{} for _ in range(len(heard) + 1)]
    reached[start][()] = automaton.start
    for at in range(start, len(heard)):
        steps = list(lexicon.readings(heard, at))
        steps += [((), at + 1)] * ((heard[at],) in automaton.graph.skip_words)
        for so_far, state in list(reached[at].items())[: MOST_GUESSES * 4]:
            for words, end in steps:
                # The model lacks the possessive of most names.
                for way in (words, ("'s", *words)) if so_far and words else (words,):
                    if (there := _after(automaton, state, way)) is not None:
                        reached[end].setdefault(so_far + way, there)
                        break
    return [words for words, state in reached[-1].items() if words and automaton.accepts(state)][:MOST_GUESSES]


def _after(automaton: Automaton, state: State, words: Words) -> State | None:
    for word in words:
        if (onward := automaton.step(state, word)) is None:
            return None
        state = onward
    return state
