"""A referee for a table that has none: attempts, monsters that act, and spells that work."""

from voicegm.rules.core.ruleset import Kit
from voicegm.rules.kits import dungeons, magic
from voicegm.rules.kits.dungeons.state import GameWithDungeons
from voicegm.rules.kits.refereeing import attempts, commands, tables
from voicegm.rules.kits.refereeing.monsters_turn import respond
from voicegm.rules.kits.refereeing.scenery import word_lists

KIT: Kit[GameWithDungeons] = Kit(
    package=__name__,
    needs=(dungeons.KIT, magic.KIT),
    grammars=("kits/refereeing.yaml", "kits/verbs.yaml"),
    commands=(*attempts.COMMANDS, *commands.COMMANDS),
    tables=tables.TABLES,
    word_lists=word_lists,
    respond=respond,
)
