"""Copper GLOG: a dungeon crawl on coins alone."""

from voicegm.rules.copper import characters, checks, combat, delving, magic
from voicegm.rules.copper.dungeon_rules import CopperDungeonRules
from voicegm.rules.copper.game import CopperGame
from voicegm.rules.copper.tables import Deed, Kind, Skill, Spell
from voicegm.rules.copper.town_rules import TOWN
from voicegm.rules.core.book import GlossaryEntry
from voicegm.rules.core.kit import CORE
from voicegm.rules.core.ruleset import Ruleset
from voicegm.rules.kits import dungeons, fights, health, inventory, refereeing
from voicegm.rules.kits import magic as magic_kit

RULESET: Ruleset[CopperGame] = Ruleset(
    title="Copper GLOG",
    game=CopperGame,
    kits=(
        CORE,
        health.KIT,
        fights.KIT,
        inventory.KIT,
        magic_kit.KIT,
        dungeons.KIT.with_rules(CopperDungeonRules),
        refereeing.KIT,
        TOWN,
    ),
    commands=(*characters.COMMANDS, *checks.COMMANDS, *combat.COMMANDS, *delving.COMMANDS, *magic.COMMANDS),
    tables=(Kind, Spell, Skill, Deed, GlossaryEntry),
    bestiary=Kind,
    grammar="copper.yaml",
)
