"""Heartbreaker: tomb robbers with dragon's blood, on a d20. Its material is CC BY-NC-SA."""

from voicegm.rules.core.book import GlossaryEntry
from voicegm.rules.core.kit import CORE
from voicegm.rules.core.ruleset import Ruleset
from voicegm.rules.heartbreaker import (
    amendments,
    characters,
    checks,
    combat,
    exploring,
    gear,
    growing,
    magic,
    monster_magic,
    monsters,
    resting,
    talents,
)
from voicegm.rules.heartbreaker.dungeon_rules import HeartbreakerDungeonRules
from voicegm.rules.heartbreaker.game import HeartbreakerGame
from voicegm.rules.heartbreaker.tables import Gear, Gift, Kind, Profession, Spell, Talent
from voicegm.rules.heartbreaker.town_rules import TOWN
from voicegm.rules.kits import dungeons, fights, health, inventory, refereeing
from voicegm.rules.kits import magic as magic_kit
from voicegm.rules.kits.fights.monsters import SetDamage

RULESET: Ruleset[HeartbreakerGame] = Ruleset(
    title="Heartbreaker",
    game=HeartbreakerGame,
    kits=(
        CORE,
        health.KIT,
        fights.KIT,
        inventory.KIT,
        magic_kit.KIT,
        dungeons.KIT.with_rules(HeartbreakerDungeonRules),
        refereeing.KIT,
        TOWN,
    ),
    commands=(
        *amendments.COMMANDS,
        *characters.COMMANDS,
        *checks.COMMANDS,
        *combat.COMMANDS,
        *exploring.COMMANDS,
        *gear.COMMANDS,
        *growing.COMMANDS,
        *magic.COMMANDS,
        *monster_magic.COMMANDS,
        *monsters.COMMANDS,
        *resting.COMMANDS,
        *talents.COMMANDS,
        SetDamage,
    ),
    tables=(Kind, Profession, Talent, Gift, Gear, Spell, GlossaryEntry),
    bestiary=Kind,
    grammar="heartbreaker.yaml",
)
