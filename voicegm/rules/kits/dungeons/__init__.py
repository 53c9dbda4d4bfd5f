"""A dungeon from nothing, and the party's way through it."""

from voicegm.rules.core.ruleset import Kit
from voicegm.rules.kits import fights, inventory
from voicegm.rules.kits.dungeons import (
    advice,
    encounters,
    finds,
    in_and_out,
    looking,
    moving,
    parley,
    tables,
    traps,
    wondering,
)
from voicegm.rules.kits.dungeons.dungeon_rules import DungeonRules
from voicegm.rules.kits.dungeons.state import GameWithDungeons, word_lists

KIT: Kit[GameWithDungeons] = Kit(
    package=__name__,
    needs=(fights.KIT, inventory.KIT),
    grammars=(
        "kits/dungeons.yaml",
        "kits/dungeon-questions.yaml",
        "kits/dungeon-guesses.yaml",
        "kits/dungeon-guesses-questions.yaml",
        "kits/dungeon-guesses-orders.yaml",
        "kits/scruples.yaml",
    ),
    commands=(
        *advice.COMMANDS,
        *encounters.COMMANDS,
        *finds.COMMANDS,
        *in_and_out.COMMANDS,
        *looking.COMMANDS,
        *moving.COMMANDS,
        *parley.COMMANDS,
        *traps.COMMANDS,
        *wondering.COMMANDS,
    ),
    tables=tables.TABLES,
    word_lists=word_lists,
    asks_for=DungeonRules,
)
