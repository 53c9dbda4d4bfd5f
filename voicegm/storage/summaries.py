"""What to tell of a saved game, and of its rescue."""

from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from typing import NamedTuple

from voicegm.english import counted, listed
from voicegm.errors import VoicegmError
from voicegm.session.ports import Damaged
from voicegm.storage.rescue import Rescue
from voicegm.storage.saved_games import SavedGames

_MOST_LISTED = 10


class Summary(NamedTuple):
    text: str
    damaged: bool = False


def summary(games: SavedGames, name: str) -> Summary:
    try:
        with closing(games.open(name)) as save:
            if position := save.head().position:  # Read, so that a game that would not open is not listed as sound.
                save.step(position)
                save.game(position)
            return Summary(f"{save.rules}, {counted(position, 'step')}")
    except VoicegmError as trouble:
        return Summary(str(trouble), isinstance(trouble, Damaged))


def rescue_report(name: str, rescued: Rescue | None) -> Iterator[str]:
    if not rescued:
        yield f"The game {name} is not damaged. I changed nothing."
        return
    yield f"Rescued {counted(len(rescued.saved), 'step')} of the game {name}."
    if lost := list(rescued.lost):
        yield f"I lost {counted(len(lost), 'step')}: {'numbers' if lost[1:] else 'number'} {_runs(lost)}."
    elif rescued.head:
        yield "No step was lost."
    known = [(number, words) for number, words in rescued.lost.items() if words]
    yield from (f"Step {number} was: {words}." for number, words in known[-_MOST_LISTED:])
    if lost and lost[0] < rescued.position:
        yield "The game still holds what its earlier lost steps did, but an undo or a correction goes back past them."
    if not rescued.head:
        yield "I lost the note of where the game stood, so undone steps may be back, and later ones may be lost."
    where = f"after: {rescued.saved[rescued.position].words}" if rescued.position else "at its beginning"
    yield f"It now stands {where}."


def _runs(numbers: list[int]) -> str:
    """As in "2, 5 to 9 and 12"."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    said = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return listed(said[:_MOST_LISTED] + ["later ones"] * (len(said) > _MOST_LISTED))
