"""What every ruleset has: dice, tables, notes, and creatures with names, conditions and scores."""

from voicegm.rules.core.commands import (
    cards,
    conditions,
    dice,
    other_dice,
    random_tables,
    referee,
    roster,
    saved_rolls,
    scores,
    sheets,
)
from voicegm.rules.core.ruleset import Kit

CORE: Kit = Kit(
    package="voicegm.rules.core",
    grammars=tuple(
        f"core/{name}.yaml"
        for name in (
            "conversation",
            "answers",
            "creatures",
            "dice",
            "gists",
            "homebrew",
            "other-dice",
            "referee",
            "settings",
            "words",
        )
    ),
    commands=(
        *cards.COMMANDS,
        *conditions.COMMANDS,
        *dice.COMMANDS,
        *other_dice.COMMANDS,
        *random_tables.COMMANDS,
        *referee.COMMANDS,
        *roster.COMMANDS,
        *saved_rolls.COMMANDS,
        *scores.COMMANDS,
        *sheets.COMMANDS,
    ),
    tables=(referee.GivenName, referee.Byname, referee.Trinket),
)
