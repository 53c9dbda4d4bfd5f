"""A beam search for the words that best fit the frames. Plain Python, so that it runs as well in a browser.

Each frame's likeliest phone scores 0. So a path's sound is scored against a free loop of phones.
"""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from voicegm.engines.light import tree
from voicegm.engines.light.phones import BLANK, Frame
from voicegm.engines.light.tree import Branch, Root

NEVER = -1e9
_SURELY_BLANK = -8.0
_KEPT_BLANKS = 2
_score = itemgetter(0)


class Trail(NamedTuple):
    """A word on a path, and those before it."""

    word: str
    given: float
    """All that the path has scored so far by rewards and costs, and not by sound."""
    misfit: float
    """How far its sound has fallen behind the free loop so far."""
    phones: int
    """How many it has had so far, in listed words."""
    before: "Trail | None"
    rivals: tuple["Trail", ...] = ()
    """Worse ways to the same place at the same moment. What follows is the same for all, so only this one goes on."""

    def steps(self) -> list["Trail"]:
        """First word first."""
        steps, step = [], self
        while step.before is not None:
            steps.append(step)
            step = step.before
        return steps[::-1]

    def resting(self, misfit: float) -> "Trail":
        """With what the sound after its last word adds."""
        return self._replace(misfit=self.misfit + misfit, rivals=tuple(one.resting(misfit) for one in self.rivals))

    def words(self) -> list[str]:
        return [step.word for step in self.steps()]


class Path(NamedTuple):
    score: float
    trail: Trail


class Beam(NamedTuple):
    nats: float
    paths: int
    words: int
    """How many may end in one frame."""
    rivals: float
    """Other words that lead to the same place are remembered if they are no further behind than this."""


NOTHING = Path(0, Trail("", 0, 0, 0, None))
_Paths = dict[tuple[Branch | Root, int], tuple[float, Trail]]
"""By where each is, and the phone that it is in."""


class Search:
    def __init__(self, root: Root, beam: Beam) -> None:
        self._beam = beam
        self._paths: _Paths = {(root, BLANK): NOTHING}

    def run(self, frames: Sequence[Frame]) -> Iterator[None]:
        """Yields after each frame."""
        blanks = 0
        for frame in frames:
            blanks = blanks + 1 if max(frame[1:]) < _SURELY_BLANK else 0
            if blanks <= _KEPT_BLANKS:
                self._advance(frame)
            yield

    def finished(self) -> list[Path]:
        """The sentences that could end here, best first."""
        ended = [
            Path(score - branch.ending, trail.resting(trail.given - score - trail.misfit))
            for (branch, _), (score, trail) in self._paths.items()
            if isinstance(branch, Root) and branch.ending is not None
        ]
        return sorted(ended, key=_score, reverse=True)

    def _advance(self, frame: Frame) -> None:
        paths: _Paths = {}
        blank, lost = frame[BLANK], (NEVER,)
        for place, (score, trail) in self._paths.items():
            branch, held = place
            if score + blank > paths.get(rested := (branch, BLANK), lost)[0]:
                paths[rested] = score + blank, trail
            if held and score + frame[held] > paths.get(place, lost)[0]:
                paths[place] = score + frame[held], trail
        endings = []
        for score, branch, phone, trail in self._entered(frame, self._floor(paths)):
            if branch.shape.goes_on and score > paths.get(place := (branch, phone), lost)[0]:
                paths[place] = score, trail
            for word, sounds, rarity in branch.shape.endings:
                cost = branch.root.costs.get(word, tree.BARRED) + rarity
                endings.append((score + branch.paid - cost, branch.root, phone, word, len(sounds), cost, trail))
        floor, ended = self._floor(paths), set()
        # Each word that ends opens a new tree, which is where the time goes. So few may.
        for score, root, phone, word, phones, cost, before in nlargest(self._beam.words, endings, _score):
            if score < floor:
                break
            given = before.given + tree.REWARD * phones - cost
            trail = Trail(word, given, given - score, before.phones + phones, before)
            if score > (ahead := paths.get(place := (root.after(word), phone), (NEVER, trail)))[0]:
                paths[place] = score, trail
                ended.add(place)
            elif place in ended and ahead[0] - score < self._beam.rivals:
                paths[place] = ahead[0], ahead[1]._replace(rivals=(*ahead[1].rivals, trail))
        self._paths = {place: path for place, path in paths.items() if path[0] >= floor}

    def _entered(self, frame: Frame, floor: float) -> list[tuple[float, Branch, int, Trail]]:
        """The best paths that begin a new phone in this frame."""
        hopeless = floor - max(frame[1:]) - tree.REWARD
        entered = [
            (reached, onward, phone, trail)
            for (branch, held), (score, trail) in self._paths.items()
            if score > hopeless
            for phone, gain, onward in branch.onward
            if (reached := score + frame[phone] + gain) > floor and phone != held
        ]
        return sorted(entered, key=_score, reverse=True)[: self._beam.paths]

    def _floor(self, paths: _Paths) -> float:
        scores = sorted([score for score, _ in paths.values()], reverse=True)
        return max(scores[0] - self._beam.nats, scores[self._beam.paths] if len(scores) > self._beam.paths else NEVER)


def sentences(root: Root, frames: Sequence[Frame], beam: Beam) -> list[Path]:
    search = Search(root, beam)
    for _ in search.run(frames):
        pass
    return [way for path in search.finished() if path.trail.before for way in (path, *_detours(path))]


def _detours(path: Path) -> Iterator[Path]:
    """The same path with each of the rivals that it passed."""
    steps = path.trail.steps()
    for at, step in enumerate(steps):
        for rival in step.rivals:
            given, misfit, phones = rival.given - step.given, rival.misfit - step.misfit, rival.phones - step.phones
            trail = rival
            for later in steps[at + 1 :]:
                trail = Trail(later.word, later.given + given, later.misfit + misfit, later.phones + phones, trail)
            yield Path(path.score + given - misfit, trail)
