"""Dice and a tracker for any game."""

from dataclasses import replace

from voicegm.rules.core.book import GlossaryEntry
from voicegm.rules.core.kit import CORE
from voicegm.rules.core.ruleset import Kit, Ruleset
from voicegm.rules.generic import (
    addressing,
    amending,
    attacks,
    checks,
    clocks,
    counters,
    effects,
    initiative,
    joining,
    sheets,
    turns,
    wounds,
)
from voicegm.rules.generic.game import GenericGame
from voicegm.rules.generic.joining import Kind
from voicegm.rules.kits import fights, health

# The kit's gists have the players roll for the monsters, and here monsters roll for themselves.
_FIGHTS = replace(fights.KIT, grammars=("kits/fights.yaml",))
_PIECES: Kit = Kit(
    package=__name__, grammars=("generic-narration.yaml", "generic-pieces.yaml", "generic-guesses.yaml"), commands=()
)

RULESET: Ruleset[GenericGame] = Ruleset(
    title="Generic",
    game=GenericGame,
    kits=(CORE, health.KIT, _FIGHTS, _PIECES),
    commands=(
        *addressing.COMMANDS,
        *amending.COMMANDS,
        *attacks.COMMANDS,
        *checks.COMMANDS,
        *clocks.COMMANDS,
        *counters.COMMANDS,
        *effects.COMMANDS,
        *initiative.COMMANDS,
        *joining.COMMANDS,
        *sheets.COMMANDS,
        *turns.COMMANDS,
        *wounds.COMMANDS,
    ),
    tables=(Kind, GlossaryEntry),
    bestiary=Kind,
    grammar="generic.yaml",
    gists="generic-gists.yaml",
)
