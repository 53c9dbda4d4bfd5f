"""What a ruleset is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Self

from typing_extensions import TypeVar

from voicegm.rules.core.book import Entry
from voicegm.rules.core.command import Command
from voicegm.rules.core.game import Game, WordLists
from voicegm.rules.core.scene import Scene

G = TypeVar("G", bound=Game, default=Game)
Needed = TypeVar("Needed", bound=Game, default=Game, contravariant=True)


@dataclass(frozen=True, kw_only=True)
class Kit(Generic[Needed]):
    """A part that rulesets share. `Kit[G]` needs a game with the mixins of `G`."""

    package: str
    grammars: tuple[str, ...]
    """Under `grammars/`, in the order in which they are merged."""
    commands: tuple[type[Command[Needed]], ...] = ()
    needs: "tuple[Kit[Needed], ...]" = ()
    """They must come before it in a ruleset."""
    tables: tuple[type[Entry], ...] = ()
    """Their rows are in its package's `data` folder."""
    word_lists: Callable[[Needed], WordLists] = lambda game: {}
    respond: Callable[[Scene[Needed]], None] = lambda scene: None
    """What happens unprompted once a line has been played."""
    asks_for: type | None = None
    """The rules that it leaves to the ruleset, which hands it a subclass."""
    rules: type | None = None

    def with_rules(self, rules: type) -> Self:
        return replace(self, rules=rules)


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[G]):
    title: str
    game: type[G]
    kits: tuple[Kit[G], ...]
    """The core first. A later kit's command or reply replaces an earlier one's, and the ruleset's own come last."""
    commands: tuple[type[Command[G]], ...]
    grammar: str
    """Its own file, under `grammars/`."""
    gists: str | None = None
    """A second file, of looser readings."""
    tables: tuple[type[Entry], ...] = ()
    """Their rows are in its package's `data` folder, and homebrew can add to them."""
    bestiary: type[Entry] | None = None
    """The one of its tables whose rows are kinds of monster."""

    def __post_init__(self) -> None:
        for at, kit in enumerate(self.kits):
            if missing := {needed.package for needed in kit.needs} - {earlier.package for earlier in self.kits[:at]}:
                raise TypeError(f"{self.title}: {kit.package} needs {min(missing)} before it")
            if kit.asks_for and not (kit.rules and issubclass(kit.rules, kit.asks_for)):
                raise TypeError(f"{self.title}: {kit.package} needs with_rules({kit.asks_for.__name__})")

    @cached_property
    def every_command(self) -> Mapping[str, type[Command[G]]]:
        """By kind. A command is never replaced by one that it extends."""
        found: dict[str, type[Command[G]]] = {}
        for command in (*(command for kit in self.kits for command in kit.commands), *self.commands):
            if not issubclass(found.get(command.kind, Command), command):
                found[command.kind] = command
        return found

    @property
    def grammars(self) -> Sequence[str]:
        return [*(file for kit in self.kits for file in kit.grammars), self.grammar, *filter(None, [self.gists])]

    @property
    def kit_rules(self) -> tuple[type, ...]:
        return tuple(kit.rules for kit in self.kits if kit.rules)

    def respond(self, scene: Scene[G]) -> None:
        for kit in self.kits:
            kit.respond(scene)

    def word_lists(self, game: G) -> WordLists:
        """The live lists of its kits, and its game's own."""
        lists: dict[str, list[str | tuple[str, str]]] = {}
        for part in (*(kit.word_lists(game) for kit in self.kits), game.word_lists()):
            for name, words in part.items():
                lists.setdefault(name, []).extend(words)
        return lists
