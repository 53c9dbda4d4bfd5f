"""Weighs the sentences in a lattice against each other, and against its being ordinary talk.

Scores are natural logarithms of odds. The limits were fitted on the tuning part of the benchmark.
"""

from dataclasses import replace
from typing import NamedTuple

from voicegm.engines.sentences import MOST_GUESSES, sighting_between, written
from voicegm.engines.sphinx.language_model import WAKE, LanguageModel
from voicegm.engines.sphinx.lattice import NEVER, Lattice, Talk
from voicegm.engines.sphinx.search import Path, Search
from voicegm.engines.word_pairs import START
from voicegm.language.automaton import Automaton
from voicegm.listening.recognition import Expectation, Guess, Recognition
from voicegm.listening.wake_word import PLAIN_DOUBT, Sighting, Standing, judge

_WORTH_SUGGESTING = -6.0
_SURE = -1.0
"""How far a sentence must beat ordinary talk."""
_WORST_WORD = -12.0
"""How far any one of its words may fall behind what else could be there."""
_MOST_FORGIVEN = 8.0
"""And how much further in a sentence that is clear as a whole, since short words are always slurred."""
_CLEARLY_BEATEN = 4.0
_NO_RIVAL = 2.8
"""How far another sentence must fall behind for the best to be acted on without asking."""
_CLEAR_WAKE = 8.0
"""How far the wake word must beat other words to leave no doubt."""


class _Sentence(NamedTuple):
    text: str
    path: Path


def weigh(lattice: Lattice, model: LanguageModel, expecting: Expectation) -> Recognition:
    talk = Talk(lattice, model.alone)
    wakes = [node for node, word in enumerate(lattice.words) if word == WAKE]
    wakes = [node for node in wakes if talk.through(node) >= talk.best - _CLEARLY_BEATEN]
    wakes = [node for node in wakes if judge(_sighting(talk, node)).standing > Standing.IN_PASSING]
    after_wake = {node: talk.before[node] + talk.own[node] for node in wakes}

    found = _sentences(talk, model, expecting.commands, after_wake if expecting.wake_word else {0: 0})
    if expecting.answers:
        found += _sentences(talk, model, expecting.answers, after_wake)
        found += _sentences(talk, model, expecting.answers, {0: 0})
    found.sort(key=lambda sentence: -sentence.path.score)
    start = found[0].path.nodes[0] if found else max(wakes, key=talk.through, default=0)
    wake_lead = _wake_lead(talk, model, start) if start else _CLEAR_WAKE
    sure = bool(found) and _is_sure(talk, found[0].path, wake_lead)
    # A sentence that is sure has made up for whatever its wake word lacked.
    doubt = 0 if sure else PLAIN_DOUBT + _CLEAR_WAKE - wake_lead
    wake = replace(_sighting(talk, start), doubt=doubt) if start else None
    if not (sure or (judge(wake).standing is Standing.CALLED if wake else found)):
        return Recognition()
    behind = {text: (found[0].path.score - path.score) / _NO_RIVAL for text, path in reversed(found)}
    guesses = sorted((Guess(*entry) for entry in behind.items() if entry[1] < 1), key=lambda guess: guess.behind)
    return Recognition(tuple(guesses), sure or not found, wake=wake, overheard=written(_words_after(talk, start)))


def _is_sure(talk: Talk, path: Path, wake_lead: float) -> bool:
    """The less clear the wake word, the clearer the command must be."""
    lead = path.score - talk.best - (_CLEAR_WAKE - wake_lead)
    worst_word = min(talk.through(node) for node in path.nodes) - talk.best
    forgiven = min(max(0, lead), _MOST_FORGIVEN)
    return lead >= _SURE and worst_word + forgiven >= _WORST_WORD and wake_lead > 0


def _wake_lead(talk: Talk, model: LanguageModel, wake: int) -> float:
    return min(_CLEAR_WAKE, talk.through(wake) - Talk(talk.lattice, {**model.alone, WAKE: NEVER}).best)


def _sentences(talk: Talk, model: LanguageModel, automaton: Automaton, starts: dict[int, float]) -> list[_Sentence]:
    if not starts:
        return []
    search = Search(talk.lattice, model, automaton, START if 0 in starts else WAKE)
    search.floor = talk.best + _WORTH_SUGGESTING
    found: list[_Sentence] = []
    for path in search.paths(starts):
        if automaton.parses(text := written(path.words)):
            found.append(_Sentence(text, path))
            search.floor = found[0].path.score - _NO_RIVAL
        if len(found) == MOST_GUESSES:
            break
    return found


def _words_after(talk: Talk, node: int) -> list[str]:
    return [word for word in talk.words_after(node) if word != WAKE]


def _sighting(talk: Talk, wake: int) -> Sighting:
    rivals = frozenset(
        talk.lattice.words[node]
        for node in range(wake)
        for target, sound in talk.lattice.links[node]
        if target == wake and talk.before[node] + talk.own[node] + sound > talk.before[wake] - _CLEARLY_BEATEN / 2
    )
    return replace(sighting_between(*talk.word_before(wake), _words_after(talk, wake)), rivals_before=rivals)
