"""Whisper's own transcript as a guess, for wordings that the spoken grammar lacks. Figures are in nats."""

import re

from voicegm.engines.sentences import MOST_GUESSES
from voicegm.engines.whisper.mishearings import Mishearing, mishearings
from voicegm.engines.whisper.transcript import Transcript
from voicegm.engines.whisper.weighing import Weighed
from voicegm.language.graph import FREE, Graph
from voicegm.listening.recognition import Guess

_DOUBT_A_TOKEN = 0.55
"""With more, Whisper is guessing, and the grammar guesses better."""
_LOOSENESS, _NO_RIVAL = 5.0, 3.0
_NOTHING_FITS = 30.0
_MOST_MENDED = 3.0


def dictated(free: Transcript, start: int, found: list[Weighed], graph: Graph) -> tuple[Guess, ...]:
    """From the token `start` on: with the game's names put right, and then with each other word that it may have."""
    gap = found[0].own_gap if found else _NOTHING_FITS
    doubt = (free.running[start] - free.running[-1]) / (len(free.running) - start)
    explained = found and (found[0].path.moved_on or (found[0].path.invents and found[0].trust >= 0))
    if explained or gap <= _LOOSENESS or doubt > _DOUBT_A_TOKEN:
        return ()
    # It sets a name off with commas, as if someone were being called.
    written = re.sub(r"^\W+|[.!]+$|,(?= )", "", "".join(free.spellings[start:]))
    text, capitals = written.lower(), {word.lower() for word in re.findall(r"\b[A-Z][a-z]+", written)}
    slips = [
        slip
        for slip in sorted(mishearings(free, graph, frozenset()), key=lambda slip: slip.cost)
        if slip.words != (FREE,) and slip.cost <= _MOST_MENDED and slip.written not in graph.vocabulary
    ]
    for slip in slips:
        if slip.written in capitals and graph.live_words.issuperset(slip.words):
            text = _mended(text, slip)
    costs = {_mended(text, slip): _NO_RIVAL + slip.cost / 2 for slip in reversed(slips)} | {text: 0}
    best = sorted(costs, key=costs.__getitem__)[:MOST_GUESSES]
    return tuple(Guess(one, (costs[one] + _LOOSENESS - gap) / _NO_RIVAL) for one in best)


def _mended(text: str, slip: Mishearing) -> str:
    return re.sub(rf"\b{re.escape(slip.written)}\b", " ".join(slip.words), text)
