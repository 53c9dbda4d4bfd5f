"""Finds every best reading of a line. Where there are two, both are returned: choosing is not its business."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from voicegm.language.budget import StepBudget
from voicegm.language.graph import COMMAND, Ending, Fields, Graph, Node, Part, Reading, Slots
from voicegm.language.readers import FREE_WORD_COST, READERS, Line
from voicegm.language.words import PAUSE, Word, as_written, spelled, split, tidy

MOST_READINGS = 6
_COMMAND_COST = 1
"""So that one long command beats a chain of two."""
_STRAINED = 0.5
"""The cost of a reading such as "the ogre 13" for a name."""
_ALSO_DESCRIBE = {"quick"}
"""Skip words that belong to any free text after them, as in "Quick Ben"."""
_Step = tuple[Node, int, Slots, float]
"""Where an arc leads, the word that it ends before, the slots that it fills, and its cost."""


class Match(NamedTuple):
    value: Any
    cost: float


def parse(graph: Graph, text: str, part: str = COMMAND, budget: StepBudget | None = None) -> list[Match]:
    """The values of the part that cover the whole text, all of the same, lowest cost.

    It raises `Refused` only if it is given `budget`, and runs out.
    """
    budget = budget or StepBudget(float("inf"))
    raw, text = as_written(text), tidy(text)
    words = split(text, graph.respellings)
    unskipped = _without_skip_words(words, graph)
    # With the skip words as a second try, because one of them may be all that was said.
    for attempt in [unskipped] if unskipped == words else [unskipped, words]:
        while attempt and attempt[-1].text == PAUSE:
            attempt = attempt[:-1]
        chart = _Chart(Line(text, raw, attempt, [word.text for word in attempt], graph, budget))
        if matches := chart.matches(part, 0).get(len(attempt)):
            return [Match(value, matches.cost) for value in matches.values]
    return []


def runs(graph: Graph, text: str, parts: Iterable[str]) -> tuple[list[str], list[dict[str, tuple[int, Any]]]]:
    """A line's words, and at each, the end and the value of the longest plain match of each part that has one."""
    raw, text = as_written(text), tidy(text)
    words = _without_skip_words(split(text, graph.respellings), graph)
    chart = _Chart(Line(text, raw, words, [word.text for word in words], graph, StepBudget()))
    found: list[dict[str, tuple[int, Any]]] = [{} for _ in words]
    for part in parts:
        for at, here in enumerate(found):
            if plain := [
                (end, best.values[0]) for end, best in chart.matches(part, at).items() if best.cost < _STRAINED
            ]:
                here[part] = max(plain, key=lambda match: match[0])
    return chart.line.plain, found


class _Best:
    """The cheapest values so far."""

    __slots__ = ("cost", "values")

    def __init__(self) -> None:
        self.cost = float("inf")
        self.values: list[Any] = []

    def offer(self, value: Any, cost: float) -> None:
        if cost < self.cost:
            self.cost, self.values = cost, [value]
        elif cost == self.cost and value not in self.values and len(self.values) < MOST_READINGS:
            self.values.append(value)


class _Chart:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.spelled = [spelled(word) for word in line.plain]
        self.known: list[dict[str, dict[int, _Best]]] = [{} for _ in range(len(line.plain) + 1)]

    def matches(self, name: str, at: int) -> dict[int, _Best]:
        """The values of a part that start at a word, by where they end."""
        known = self.known[at]
        if name not in known:
            part = self.line.graph.parts[name]
            known[name] = self._read(part, at) if part.reader else self._walk(part, at)
        return known[name]

    def _read(self, part: Part, at: int) -> dict[int, _Best]:
        found: dict[int, _Best] = {}
        if at < len(self.line.words) and self.line.plain[at] not in part.not_first:
            for value, end in READERS[str(part.reader)](self.line, at, part):
                self.line.budget.spend(end - at)
                cost = FREE_WORD_COST * (end - at) if part.most_words else 0
                found.setdefault(end, _Best()).offer(value, cost)
        return found

    def _walk(self, part: Part, start: int) -> dict[int, _Best]:
        found: dict[int, _Best] = {}
        if not (first_steps := self._steps(part.start, start)):
            return found
        places: dict[int, dict[Node, _Best]] = {}
        _go_on(places, first_steps, [()], 0)
        while places:
            at = min(places)
            for node, best in places.pop(at).items():
                for ending in node.endings:
                    for slots in best.values:
                        value = self._value(part, ending, slots, start, at)
                        cost = best.cost + ending.cost + (_COMMAND_COST if ending.intent else 0)
                        found.setdefault(at, _Best()).offer(value, cost)
                steps = self._steps(node, at)
                self.line.budget.spend(1 + len(node.lists) + len(steps) * len(best.values))
                if steps:
                    _go_on(places, steps, best.values, best.cost)
        return found

    def _steps(self, node: Node, at: int) -> list[_Step]:
        if at == len(self.line.plain):
            return []
        words, known = self.spelled[at], self.known[at]
        steps: list[_Step] = []
        if targets := node.words.get(words[0]):
            for word in words[1:]:
                targets = [target for source in targets for target in source.words.get(word, ())]
            steps = [(target, at + 1, (), 0) for target in targets]
        if words[0] == PAUSE:
            steps.append((node, at + 1, (), 0))
        for (name, slot), targets in node.lists.items():
            for end, best in (known[name] if name in known else self.matches(name, at)).items():
                for value in best.values:
                    added = () if slot == "_" else ((slot, value),)
                    steps += [(target, end, added, best.cost) for target in targets]
        return steps

    def _value(self, part: Part, ending: Ending, slots: Slots, start: int, end: int) -> Any:
        if part.repeats:
            return tuple(value for _, value in slots)
        if ending.value is not None:
            return ending.value
        every = tuple(sorted(ending.slots + slots, key=lambda slot: slot[0]))
        if ending.intent:
            return Reading(ending.intent, every, ending.template)
        if [name for name, _ in every] == ["value"]:
            return every[0][1]
        return Fields(every) if every else " ".join(word for word in self.line.plain[start:end] if word != PAUSE)


def _go_on(places: dict[int, dict[Node, _Best]], steps: list[_Step], so_far: list[Slots], spent: float) -> None:
    for target, end, added, cost in steps:
        there = places.setdefault(end, {}).setdefault(target, _Best())
        for slots in so_far:
            there.offer(slots + added, spent + cost)


def _without_skip_words(words: list[Word], graph: Graph) -> list[Word]:
    plain = tuple(word.text for word in words)
    kept: list[Word] = []
    at = 0
    while at < len(words):
        skipped = max((len(skip) for skip in graph.skip_words if plain[at : at + len(skip)] == skip), default=0)
        if not skipped:
            described = at and plain[at - 1] in _ALSO_DESCRIBE and not (kept and kept[-1] is words[at - 1])
            kept.append(words[at]._replace(start=words[at - 1].start) if described else words[at])
        at += skipped or 1
    return kept
