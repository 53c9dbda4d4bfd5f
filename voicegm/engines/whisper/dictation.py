"""Whisper's own transcript as a guess, for wordings that the spoken grammar lacks. Figures are in nats."""

import re
from functools import cache

from voicegm.engines.sayings import Sayings
from voicegm.engines.sentences import MOST_GUESSES, with_commas
from voicegm.engines.whisper.mishearings import Mishearing, mishearings
from voicegm.engines.whisper.transcript import Transcript
from voicegm.engines.whisper.weighing import Weighed
from voicegm.language.graph import FREE
from voicegm.listening.recognition import Expectation, Guess

_DOUBT_A_TOKEN = 0.55
"""With more, Whisper is guessing, and the grammar guesses better."""
_LOOSENESS, _NO_RIVAL = 5.0, 3.0
_NOTHING_FITS = 30.0
_MOST_MENDED, _MOST_WEIGHED = 3.0, 6.0
_FOR_A_NAME, _FOR_A_WORD = 1.0, 4.0
"""How much more usual a mended line must be, beyond the cost of the mending. A rare word must not be bent far."""


def dictated(
    free: Transcript, start: int, found: list[Weighed], fits: bool, expecting: Expectation
) -> tuple[Guess, ...]:
    """From the token `start` on. `fits` is whether the best that was found is good enough to act on."""
    gap = found[0].own_gap if found else _NOTHING_FITS
    doubt = (free.running[start] - free.running[-1]) / (len(free.running) - start)
    explained = found and (found[0].path.moved_on or (found[0].path.invents and found[0].trust >= 0))
    if (fits and (explained or gap <= _LOOSENESS)) or doubt > _DOUBT_A_TOKEN:
        return ()
    punctuated = "".join(free.spellings[start:]).replace("/", " ")  # "Three force" is no fraction.
    # It sets a name off with commas, as if someone were being called. So it is tried both ways.
    costs = _wordings(re.sub(r"^\W+|[.!]+$|,(?= )", "", punctuated), free, expecting)
    best = sorted(costs, key=costs.__getitem__)[:MOST_GUESSES]
    return with_commas([Guess(one, (costs[one] + _LOOSENESS - gap) / _NO_RIVAL) for one in best], punctuated)


def _wordings(written: str, free: Transcript, expecting: Expectation) -> dict[str, float]:
    """With the game's names and usual words put right, and then with each other word that it may have."""
    graph, sayings = expecting.commands.graph, Sayings(expecting.commands.graph, expecting.names)
    text, capitals = written.lower(), {word.lower() for word in re.findall(r"\b[A-Z][a-z]+", written)}
    slips = sorted(mishearings(free, graph, frozenset()), key=lambda slip: slip.cost)
    slips = [slip for slip in slips if slip.words != (FREE,) and slip.cost <= _MOST_WEIGHED]
    strange = [slip for slip in slips if slip.cost <= _MOST_MENDED and slip.written not in graph.vocabulary]
    for slip in strange:
        if slip.written in capitals and graph.live_words.issuperset(slip.words):
            text = _mended(text, slip)
    costs, surprise = {}, cache(sayings.surprise)
    for slip in slips:
        is_name = graph.live_words.issuperset(slip.words)
        if not is_name and slip.cost > _MOST_MENDED:
            continue
        margin = _FOR_A_NAME if is_name else _FOR_A_WORD
        if (gain := surprise(text) - surprise(_mended(text, slip)) - slip.cost - margin) > 0:
            costs[text], text = _NO_RIVAL + gain / 2, _mended(text, slip)
    return {_mended(text, slip): _NO_RIVAL + slip.cost / 2 for slip in reversed(strange)} | costs | {text: 0}


def _mended(text: str, slip: Mishearing) -> str:
    return re.sub(rf"\b{re.escape(slip.written)}\b", " ".join(slip.words), text)
