"""Compiles a grammar in hassil's format to the word graph. docs/grammar.md lists the keys added to it."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from hassil import expression as tree
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError
from hassil.util import is_template

from voicegm.errors import BadFile
from voicegm.language import numbers
from voicegm.language.graph import COMMAND, FREE, Ending, Fields, Graph, Node, Part, Slots, nodes, phrase_part
from voicegm.language.words import PAUSE, spoken_words

MOST_STEPS = 400_000
MOST_NESTING = 40
_LISTED_RANGE = 2000

Frontier = list[tuple[Node, str]]
"""Where the template has got to, each place with the unfinished word there: `point[s]` splits a word."""
Block = Mapping[str, Any]


def compile_grammar(grammar: Block, live: Collection[str] = ()) -> Graph:
    """`live` names the lists that are supplied later."""
    return _Compiler(grammar, live).graph()


class _Compiler:
    def __init__(self, grammar: Block, live: Collection[str]) -> None:
        self.grammar = grammar
        self.parts = {name: Part(Node()) for name in live}
        self.respellings: dict[str, str] = dict(grammar.get("respellings") or {})
        self.words = cache(lambda text: (PAUSE,) if text == PAUSE else spoken_words(text, self.respellings))
        self.block: Block = {}
        self.within: list[str] = []
        self.steps = 0

    def graph(self) -> Graph:
        starts: list[Node] = []
        typed_only: set[Node] = set()
        for intent, entry in self.grammar["intents"].items():
            for self.block in entry["data"]:
                slots, cost = _slots(self.block.get("slots")), _cost(self.block)
                for sentence in self.block["sentences"]:
                    starts.append(self._template(sentence, Ending(None, slots, cost, str(intent), str(sentence))))
                    if (self.block.get("metadata") or {}).get("typed"):
                        typed_only.update(nodes(starts[-1]))
        self.block = {}
        self.parts[COMMAND] = Part(_merged(starts))
        for name in self.grammar.get("lists") or {}:
            self._part(name)
        skip_words = tuple(self.words(str(phrase)) for phrase in self.grammar.get("skip_words") or ())
        return Graph(
            self.parts, tuple(starts), tuple(filter(None, skip_words)), self.respellings, frozenset(typed_only)
        )

    def _template(self, text: object, ending: Ending) -> Node:
        start = Node()
        for node in self._ends(str(text), start):
            node.endings.append(ending)
        return start

    def _ends(self, text: str, start: Node) -> list[Node]:
        return self._finish_words(self._walk(_parsed(text), [(start, "")]))

    def _walk(self, expression: tree.Expression, frontier: Frontier) -> Frontier:
        self.steps += len(frontier)
        if self.steps > MOST_STEPS:
            raise BadFile("The grammar is too large.")
        match expression:
            case tree.TextChunk():
                return self._text(expression.text, frontier)
            case tree.Alternative():
                return _union(self._walk(item, frontier) for item in expression.items)
            case tree.Permutation() if expression.items:
                pairs = expression.iterate_permutations()
                return _union(self._walk(rest, self._walk(first, frontier)) for first, rest in pairs)
            case tree.Group():
                for item in expression.items:
                    frontier = self._walk(item, frontier)
                return frontier
            case tree.RuleReference():
                self._enter(f"<{expression.rule_name}>")
                frontier = self._walk(_parsed(str(self._defined("expansion_rules", expression.rule_name))), frontier)
                self.within.pop()
                return frontier
        assert isinstance(expression, tree.ListReference)
        arc, target = (self._part(expression.list_name), expression.slot_name), Node()
        for node in self._finish_words(frontier):
            node.lists.setdefault(arc, []).append(target)
        return [(target, "")]

    def _text(self, text: str, frontier: Frontier) -> Frontier:
        for piece in _pieces(text):
            if piece.isspace():
                frontier = [(node, "") for node in self._finish_words(frontier)]
            else:
                frontier = [(node, begun + piece) for node, begun in frontier]
        return frontier

    def _finish_words(self, frontier: Frontier) -> list[Node]:
        target, ends = Node(), []
        for node, begun in frontier:
            words = self.words(begun)
            for word in words[:-1]:
                node.words.setdefault(word, []).append(node := Node())
            if words:
                node.words.setdefault(words[-1], []).append(target)
            ends.append(target if words else node)
        return list(dict.fromkeys(ends))

    def _part(self, name: str) -> str:
        """Compile a list on first use, and give the name of its part."""
        local = name in (self.block.get("lists") or {})
        key = f"{name} {id(self.block)}" if local else name
        if key not in self.parts:
            self._enter(f"{{{name}}}")
            if inline := re.fullmatch(r"(\d+)\.\.(\d+)(?:,(\d+))?", name):
                self.parts[key] = self._range({"from": inline[1], "to": inline[2], "step": inline[3] or 1})
            else:
                self.parts[key] = self._list(self._defined("lists", name))
            self.within.pop()
        return key

    def _list(self, entry: Block) -> Part:
        if "values" in entry:
            return Part(_merged(self._value(value) for value in entry["values"]))
        if "range" in entry:
            return self._range(entry["range"])
        if not entry.get("wildcard"):
            raise BadFile(f"The list {self.within[-1]} needs values, a range or wildcard.")
        reader, not_first = entry.get("reader"), frozenset(entry.get("not_first", ()))
        if "spoken" in entry or reader == "number":
            spoken = self._repeating(entry.get("spoken", numbers.SPOKEN), entry.get("repeats"))
            return Part(spoken, reader, not_first=not_first, repeats=True)
        start = node = Node()
        most = int(entry.get("most_words", 8))
        for _ in range(most):
            node.words[FREE] = [Node(endings=[Ending()])]
            node = node.words[FREE][0]
        return Part(start, reader or "text", most, not_first)

    def _value(self, value: Any) -> Node:
        entry = value if isinstance(value, dict) else {"in": value, "out": None if is_template(str(value)) else value}
        out, cost = entry.get("out"), _cost(entry)
        ending = Ending(None, _slots(out), cost) if isinstance(out, dict) else Ending(_frozen(out), (), cost)
        return self._template(entry["in"], ending)

    def _repeating(self, first: str, again: str | None) -> Node:
        start, loop = Node(), Node()
        for node in self._ends(first, start) + (self._ends(again, loop) if again else []):
            node.endings.append(Ending())
            _merge(loop, node)
        return start

    def _range(self, entry: Block) -> Part:
        bounds = range(int(entry["from"]), int(entry["to"]) + 1, int(entry.get("step", 1)))
        if len(bounds) > _LISTED_RANGE:
            return Part(self._repeating(f"[minus] {numbers.SPOKEN}", None), "integer", bounds=bounds)
        tenths = {"halves": [5], "tenths": list(range(1, 10))}.get(entry.get("fractions", ""), [])
        return phrase_part(
            (words, value * entry.get("multiplier", 1)) for number in bounds for words, value in _ways(number, tenths)
        )

    def _defined(self, section: str, name: str) -> Any:
        for scope in (self.block, self.grammar):
            if name in (scope.get(section) or {}):
                return scope[section][name]
        raise BadFile(f"The grammar uses {self.within[-1]} but does not define it.")

    def _enter(self, name: str) -> None:
        if name in self.within or len(self.within) > MOST_NESTING:
            raise BadFile(f"In the grammar, {name} refers to itself or is nested too deep.")
        self.within.append(name)


@cache
def _pieces(text: str) -> list[str]:
    return re.findall(r"\s+|\S+", text)


@cache
def _parsed(text: str) -> tree.Expression:
    if any(text.count(opening) != text.count(closing) for opening, closing in ("()", "[]", "{}", "<>")):
        raise BadFile(f"A bracket is not closed in the template: {text[:80]}")
    try:
        return parse_sentence(text).expression
    except (ParseError, AssertionError, IndexError) as error:
        raise BadFile(f"This template cannot be read: {text[:80]}") from error


def _ways(number: int, tenths: list[int]) -> Iterator[tuple[tuple[str, ...], float]]:
    plain = " ".join(numbers.spell(number))
    british = re.sub(r"hundred (?=\w)", "hundred and ", plain)
    for text in (plain, british):
        casual = re.sub("^one (?=hundred|thousand)", "a ", text).replace("minus", "negative")
        yield from ((tuple(way.split()), number) for way in (text, casual))
    for tenth in tenths:
        value = number + tenth / 10
        yield from (((*plain.split(), "point", *numbers.spell(tenth)), value), ((str(value),), value))


def _merged(starts: Iterable[Node]) -> Node:
    merged = Node()
    for start in starts:
        _merge(start, merged)
    return merged


def _merge(source: Node, target: Node) -> None:
    for word, onward in source.words.items():
        target.words.setdefault(word, []).extend(onward)
    for arc, onward in source.lists.items():
        target.lists.setdefault(arc, []).extend(onward)
    target.endings.extend(source.endings)


def _union(frontiers: Iterable[Frontier]) -> Frontier:
    return list(dict.fromkeys(place for frontier in frontiers for place in frontier))


def _slots(slots: Block | None) -> Slots:
    return tuple((str(name), _frozen(value)) for name, value in (slots or {}).items())


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return Fields(_slots(value))
    return tuple(_frozen(item) for item in value) if isinstance(value, list) else value


def _cost(entry: Block) -> float:
    return float((entry.get("metadata") or {}).get("cost", 0))
