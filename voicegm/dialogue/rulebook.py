"""A ruleset with its grammar, replies and tables: all that the conversation needs to play it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import product
from typing import Any

from voicegm.dialogue.guide import Guide
from voicegm.dialogue.likeness import Examples
from voicegm.dialogue.requests import REQUESTS
from voicegm.language.graph import Fields, Graph, Phrases
from voicegm.rules import load, names
from voicegm.rules.core.book import Book, Entry
from voicegm.rules.core.command import Command
from voicegm.rules.core.game import Game
from voicegm.rules.core.ruleset import Ruleset
from voicegm.word_forms import plural


class Rulebook:
    def __init__(self, name: str, book: Book, graph: Graph, grammar: Mapping[str, Any]) -> None:
        self.name = name
        self.ruleset = load(name)
        self.book = book
        self.graph = graph
        self.grammar = grammar
        self.troubles: list[str] = []
        """What the players should be told about their homebrew files."""
        self.replies: Mapping[str, Any] = grammar["replies"]
        self.homophones: Mapping[str, str] = grammar["homophones"]
        self.guides = {
            intent: Guide(entry["topic"], entry["about"], entry["examples"], entry.get("moments", []))
            for intent, entry in grammar["intents"].items()
        }
        self._fixed_lists = fixed_lists(self.ruleset, book)

    @cached_property
    def commands(self) -> dict[str, type[Command]]:
        return {**{request.kind: request for request in REQUESTS}, **self.ruleset.every_command}

    @cached_property
    def examples(self) -> Examples:
        return Examples(self.grammar.get("likenesses", ()), self.grammar.get("alike", ()), self.grammar.get("same", {}))

    def word_lists(self, game: Game) -> dict[str, Phrases]:
        """The live lists for a game as it stands."""
        lists = dict(self._fixed_lists)
        for name, phrases in game_lists(self.ruleset, game).items():
            lists[name] = tuple(dict.fromkeys(lists.get(name, ()) + phrases))
        return lists


def fixed_lists(rules: Ruleset, book: Book) -> dict[str, Phrases]:
    lists = {table.TABLE: _wordings(rows) for table, rows in book.tables.items()}
    kinds = _wordings(book[rules.bestiary]) if rules.bestiary else ()
    topics = _wordings({entry.name.lower(): entry for entry in book.entries() if entry.explanation()})
    return lists | {
        "kind": kinds,
        "kinds": _plurals(kinds),
        "topic": topics + _plurals(topics),
        "ruleset": tuple((name, name) for name in names()),
        "saved_game": (),
        "choice": (),
    }


def game_lists(rules: Ruleset, game: Game) -> dict[str, Phrases]:
    own = rules.word_lists(game)
    kinds = _as_said(name for one in game.monsters for name in one.kinds)
    lists = {
        "character": _as_said(name for one in game.party for name in (one.name, *one.nicknames)),
        "calling": _as_said(calling for character in game.party for calling in character.callings),
        "kind": kinds + _as_said(name for monster in game.monsters for name in monster.nicknames),
        "kinds": _plurals(kinds),
        "numbered": tuple(
            (f"{name} {word}{one.number}", Fields((("name", name), ("number", one.number), ("side", "monsters"))))
            for one in game.monsters
            if one.number
            for name, word in product(one.kinds, ("", "number "))
        ),
        "nickname": _as_said(name for one in game.creatures for name in one.nicknames),
        "saved_rolls": _as_said(game.saved_rolls),
        "in_force": _as_said(condition for creature in game.creatures for condition in creature.conditions),
    }
    return lists | {name: lists.get(name, ()) + _as_said(said) for name, said in own.items()}


def _wordings(rows: Mapping[str, Entry]) -> Phrases:
    return tuple((wording, name) for name, row in rows.items() for wording in (name, *row.also))


def _plurals(phrases: Phrases) -> Phrases:
    return tuple((plural(wording), value) for wording, value in phrases)


def _as_said(said: Iterable[str | tuple[str, str]]) -> Phrases:
    return tuple(dict.fromkeys((name.lower(),) * 2 if isinstance(name, str) else name for name in said))
