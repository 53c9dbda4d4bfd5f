"""The word graph.

It is a set of named parts, one for each list of the grammar and one, `command`, for all its sentences. An arc
takes either one word or a whole other part, so a live list is swapped in by replacing its part.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from voicegm.language.words import spoken_words

COMMAND = "command"
FREE = "*"
"""The arc for a word that is in no list, such as a new name."""

Slots = tuple[tuple[str, Any], ...]
Phrases = tuple[tuple[str, Any], ...]
"""A live list: each wording with its value."""


class Fields(Slots):
    """The value of a list entry that has slots of its own."""


@dataclass(frozen=True)
class Reading:
    """One command, as worded."""

    intent: str
    slots: Slots = ()
    template: str = field(default="", compare=False)


class Ending(NamedTuple):
    """What a path through a part means."""

    value: Any = None
    slots: Slots = ()
    cost: float = 0
    """Of two readings, the cheaper wins outright."""
    intent: str | None = None
    template: str = ""


@dataclass(eq=False, slots=True, repr=False)  # Spelling out every path would never end.
class Node:
    words: dict[str, list["Node"]] = field(default_factory=dict)
    lists: dict[tuple[str, str], list["Node"]] = field(default_factory=dict)
    """By the list's name and the slot that takes its value."""
    endings: list[Ending] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Part:
    """Its nodes must not be changed once it is made."""

    start: Node
    reader: str | None = None
    """Names the parser of a typed slot, whose nodes then only say how it is spoken."""
    most_words: int = 0
    """Above 0 for free text."""
    not_first: frozenset[str] = frozenset()
    """Words that its free text cannot begin with."""
    bounds: range | None = None
    repeats: bool = False
    """Its value is then the tuple of the values met on the way."""
    words: frozenset[str] = field(init=False, repr=False)
    """Gathered as it is made, so that a launch from the cache need not walk every node."""

    def __post_init__(self) -> None:
        every = list(nodes(self.start))
        _share_alike(node for node in every if node is not self.start)  # Larger parts are built on a start.
        object.__setattr__(self, "words", frozenset(word for node in every for word in node.words) - {FREE})


@dataclass(frozen=True, eq=False)
class Graph:
    parts: Mapping[str, Part]
    templates: tuple[Node, ...] = ()
    """The start of each sentence template, in the order written."""
    skip_words: tuple[tuple[str, ...], ...] = ()
    respellings: Mapping[str, str] = field(default_factory=dict)
    typed_only: frozenset[Node] = frozenset()
    """The nodes of terse templates, which a recogniser would only mistake other commands for."""
    live_words: frozenset[str] = frozenset()

    def with_lists(self, lists: Mapping[str, Phrases]) -> "Graph":
        """A list whose one wording is empty stands for the grammar's own list that its value names."""
        respellings = tuple(self.respellings.items())
        made = {name: _live_part(phrases, respellings) for name, phrases in lists.items()}
        words = self.live_words.union(*(part.words for part in made.values()))
        made |= {name: self.parts[said[0][1]] for name, said in lists.items() if len(said) == 1 and not said[0][0]}
        return replace(self, parts={**self.parts, **made}, live_words=words)

    def with_part(self, name: str, part: Part) -> "Graph":
        return replace(self, parts={**self.parts, name: part})

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset().union(*(part.words for part in self.parts.values()))


def nodes(start: Node) -> Iterable[Node]:
    """Every node of one part."""
    seen, waiting = {start}, [start]
    while waiting:
        node = waiting.pop()
        yield node
        for targets in (*node.words.values(), *node.lists.values()):
            for target in targets:
                if target not in seen:
                    seen.add(target)
                    waiting.append(target)


def _share_alike(every: Iterable[Node]) -> None:
    """Many nodes lead on just as others do, or nowhere. One copy for all of them takes far less memory."""
    runs: dict[tuple[int, ...], list[Any]] = {}
    tables: dict[tuple[tuple[object, int], ...], dict[Any, list[Node]]] = {}

    def run(items: list[Any]) -> list[Any]:
        return runs.setdefault(tuple(map(id, items)), items)

    def table(arcs: dict[Any, list[Node]]) -> dict[Any, list[Node]]:
        arcs = {arc: run(targets) for arc, targets in arcs.items()}
        return tables.setdefault(tuple(zip(arcs, map(id, arcs.values()), strict=True)), arcs)

    for node in every:
        node.words, node.lists, node.endings = table(node.words), table(node.lists), run(node.endings)


def phrase_part(entries: Iterable[tuple[tuple[str, ...], Any]]) -> Part:
    """A part that takes each run of words, literally, to its value."""
    start = Node()
    for words, value in entries:
        node = start
        for word in words:
            node = (node.words.get(word) or node.words.setdefault(word, [Node()]))[0]
        if words and Ending(value) not in node.endings:
            node.endings.append(Ending(value))
    return Part(start)


@lru_cache(maxsize=64)
def _live_part(phrases: Phrases, respellings: tuple[tuple[str, str], ...]) -> Part:
    table = dict(respellings)
    return phrase_part((spoken_words(phrase, table), value) for phrase, value in phrases)
