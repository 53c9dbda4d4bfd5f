"""Adventures with a goal and an outcome, and the town between them."""

from typing import TypeVar

from voicegm.rules.core.command import Command
from voicegm.rules.core.ruleset import Kit
from voicegm.rules.kits import dungeons, refereeing
from voicegm.rules.kits.town import adventures, market, party, streets, tables
from voicegm.rules.kits.town.state import GameWithTown, word_lists
from voicegm.rules.kits.town.town_rules import TownRules

G = TypeVar("G", bound=GameWithTown)


def kit_for(rules: type, grammar: str, *commands: type[Command[G]]) -> Kit[G]:
    """With a ruleset's `TownRules`, its own sentences, and those of its commands that differ in town."""
    return Kit(
        package=__name__,
        needs=(dungeons.KIT, refereeing.KIT),
        grammars=(
            "town/adventures.yaml",
            "town/characters.yaml",
            "town/market.yaml",
            "town/streets.yaml",
            "town/gists.yaml",
            "town/everyday.yaml",
            "town/guesses.yaml",
            "town/answers.yaml",
            *(f"likenesses/{name}.yaml" for name in ("words", "rules", "party", "rooms", "company", "town")),
            grammar,
        ),
        commands=(*adventures.COMMANDS, *market.COMMANDS, *party.COMMANDS, *streets.COMMANDS, *commands),
        tables=tables.TABLES,
        word_lists=word_lists,
        asks_for=TownRules,
        rules=rules,
    )
