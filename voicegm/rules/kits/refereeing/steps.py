"""The verbs of an attempt, each with the words that it governs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from voicegm.rules.kits.refereeing.scenery import NOT_THINGS

_DETERMINERS = frozenset({
    "the", "a", "an", "some", "his", "her", "its", "their", "my", "our", "that", "this", "those", "these", "all",
    "both", "one", "each", "every", "'s", "big", "little", "other", "own",
})  # fmt: skip
_PRONOUNS = frozenset({"it", "something", "anything"})
_PARTICLES = frozenset({"up", "down", "over", "out", "off", "aside", "back", "away", "open"})


@dataclass(frozen=True)
class Step:
    verb: str
    """Its family."""
    word: str
    joiner: str
    rest: tuple[str, ...]

    def object(self, phrasal: bool = True) -> list[str]:
        """The direct one: "the old rope" in "lowers the old rope to Bo", and none in "drops to the floor"."""
        rest = dropwhile(lambda word: (phrasal and word in _PARTICLES) or word.endswith("ly"), self.rest)
        return list(takewhile(lambda word: word not in NOT_THINGS or word in _DETERMINERS | _PRONOUNS, rest))


def steps_of(said: Sequence[str], verbs: Sequence[str], starts: Sequence[int], head: str) -> list[Step]:
    """In the order said. `starts` gives the place in `said` that follows the first word of each verb."""
    placed = sorted(zip(starts or [0], verbs, strict=False))
    ends = [*(start - 1 for start, _ in placed[1:]), len(said)]
    words = ["", head, *said]
    return [
        Step(verb, words[start + 1], words[start], tuple(said[start:end]))
        for (start, verb), end in zip(placed, ends, strict=False)
        if start <= len(said)
    ]
