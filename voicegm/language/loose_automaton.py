"""All that can be typed and also said: terse wordings, gists, filler, and dice in any words.

It allows a thousand words at every step, so a recogniser tries it only where the plain wordings fit poorly.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from voicegm.language import spoken_dice
from voicegm.language.automaton import Automaton, Places, State, can_be_said
from voicegm.language.graph import Ending, Graph, Node
from voicegm.language.parser import parse
from voicegm.language.readers import FREE_WORD_COST
from voicegm.language.words import spoken_words


class Gists(NamedTuple):
    part: str
    opening: str
    """The words that are put before a line to have it read by its gist."""


class LooseAutomaton(Automaton):
    def __init__(self, graph: Graph, line: str, gists: Gists) -> None:
        super().__init__(_with_any_dice(graph), line)
        self._gists = gists
        self.filler = frozenset(words[0] for words in graph.skip_words if len(words) == 1)
        """Words that may come anywhere. `words` and `step` leave them out."""

    def begin_afresh(self) -> State:
        """Forgets every state, since they are large and seldom met twice, and gives the one to walk from."""
        self._forget()
        opened: State | None = self._start_of(self._gists.part)
        for word in spoken_words(self._gists.opening):
            opened = None if opened is None else self.step(opened, word)
        self.start = self.either(self.start, opened)
        return self.start

    def either(self, one: State, other: State | None) -> State:
        first, second = self._places[one], self._places[one if other is None else other]
        return self._state(Places(first.nodes | second.nodes, first.lists | second.lists))

    def parses(self, text: str) -> bool:
        """In known words alone. Any words at all would pass for a note."""
        ways = (text, self.parts[0]), (f"{self._gists.opening} {text}", self._gists.part)
        return any(match.cost < FREE_WORD_COST for way in ways for match in parse(self.graph, *way))

    def _spoken(self, nodes: Iterable[Node]) -> list[Node]:
        return list(nodes)


def _with_any_dice(graph: Graph) -> Graph:
    """Any run of dice words that has a die in it. Only their reader can tell whether it is a roll."""
    start, before, after = Node(), Node(), Node(endings=[Ending()])
    for word in filter(can_be_said, spoken_dice.WORDS):
        before.words[word], after.words[word] = [after if word in spoken_dice.DIE_WORDS else before], [after]
        if spoken_dice.may_begin(word):
            start.words[word] = before.words[word]
    for name, part in graph.parts.items():
        if part.reader == "dice":
            graph = graph.with_part(name, replace(part, start=start))
    return graph
