"""The word graph as a recogniser walks it: one state for each run of words, built as far as it is visited."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from voicegm.language.graph import FREE, Graph, Node
from voicegm.language.parser import parse

State = int


class Places(NamedTuple):
    """Where some words may have led. A list has states of its own, which all that use the list share."""

    nodes: frozenset[Node]
    lists: frozenset[tuple[State, frozenset[Node]]] = frozenset()
    """Each list that is under way, with the nodes that it leads to."""


class Automaton:
    """Takes what any of the named parts takes."""

    def __init__(self, graph: Graph, *parts: str) -> None:
        self.graph = graph
        self.parts = parts
        self._words_at = cache(self._sayable)
        self._numbers: dict[Places, State] = {}
        self._places: list[Places] = []
        self._lists: dict[State, list[tuple[State, frozenset[Node]]]] = {}
        self._words: dict[State, tuple[str, ...]] = {}
        self._steps: dict[tuple[State, str], State | None] = {}
        self.start = self._start_of(*self.parts)

    @property
    def size(self) -> int:
        """How many states have been reached so far."""
        return len(self._places)

    def words(self, state: State) -> tuple[str, ...]:
        """Those that can come next, in order. `FREE` stands for any word at all."""
        if state not in self._words:
            nodes, inner = self._places[state].nodes, [inner for inner, _ in self._onward(state)]
            self._words[state] = tuple(sorted(set[str]().union(*map(self._words_at, nodes), *map(self.words, inner))))
        return self._words[state]

    def step(self, state: State, word: str) -> State | None:
        """The state after a word that has an arc of its own."""
        if (state, word) not in self._steps:
            self._steps[state, word] = self._after(state, word)
        return self._steps[state, word]

    def accepts(self, state: State) -> bool:
        return any(node.endings for node in self._places[state].nodes)

    def parses(self, text: str) -> bool:
        """A typed slot can refuse words that its part of the graph takes."""
        return any(parse(self.graph, text, part) for part in self.parts)

    def walk(self, words: Iterable[str]) -> State | None:
        """The state after these words, taking a free arc only for a word that has no arc of its own."""
        state = self.start
        for word in words:
            onward = self.step(state, word) if can_be_said(word) else None
            if onward is None and (onward := self.step(state, FREE)) is None:
                return None
            state = onward
        return state

    def _sayable(self, node: Node) -> list[str]:
        return [word for word, targets in node.words.items() if can_be_said(word) and self._spoken(targets)]

    def _spoken(self, nodes: Iterable[Node]) -> list[Node]:
        return [node for node in nodes if node not in self.graph.typed_only]

    def _start_of(self, *parts: str) -> State:
        return self._state(Places(frozenset(self.graph.parts[name].start for name in parts)))

    def _state(self, places: Places) -> State:
        if places not in self._numbers:
            self._numbers[places] = len(self._places)
            self._places.append(places)
        return self._numbers[places]

    def _onward(self, state: State) -> list[tuple[State, frozenset[Node]]]:
        """The lists that are under way, and those that may begin here."""
        if state not in self._lists:
            begun: defaultdict[str, list[Node]] = defaultdict(list)
            for node in self._places[state].nodes:
                for (name, _), targets in node.lists.items():
                    begun[name] += targets
            self._lists[state] = [*self._places[state].lists] + [
                (self._start_of(name), frozenset(spoken))
                for name, targets in begun.items()
                # Unknown names are for typed slips; a recogniser would hear them in noise.
                if self.graph.parts[name].reader != "stranger" and (spoken := self._spoken(targets))
            ]
        return self._lists[state]

    def _after(self, state: State, word: str) -> State | None:
        nodes = {*self._spoken(target for node in self._places[state].nodes for target in node.words.get(word, ()))}
        lists: dict[State, frozenset[Node]] = {}
        for inner, targets in self._onward(state):
            if (onward := self.step(inner, word)) is not None:
                nodes.update(targets if self.accepts(onward) else ())
                # A finished list is left at once, so that all its entries lead to one state.
                if self._goes_on(onward):
                    lists[onward] = lists[onward] | targets if onward in lists else targets
        return self._state(Places(frozenset(nodes), frozenset(lists.items()))) if nodes or lists else None

    def _goes_on(self, state: State) -> bool:
        nodes, lists = self._places[state]
        return bool(lists) or any(node.words or node.lists for node in nodes)


def can_be_said(word: str) -> bool:
    return word == FREE or word.replace("'", "").isalpha() or not word.isascii()
