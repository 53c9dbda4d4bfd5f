"""The Rat-Kebab Edition of the Goblin Laws of Gaming: adventurers grow by eating what they kill."""

from voicegm.rules.core.book import GlossaryEntry
from voicegm.rules.core.kit import CORE
from voicegm.rules.core.ruleset import Ruleset
from voicegm.rules.kits import dungeons, fights, health, inventory, refereeing
from voicegm.rules.kits import magic as magic_kit
from voicegm.rules.kits.fights.monsters import SetDamage
from voicegm.rules.rat_kebab import characters, checks, combat, delving, larder, magic, meals, nutrients
from voicegm.rules.rat_kebab.dungeon_rules import KebabDungeonRules
from voicegm.rules.rat_kebab.game import KebabGame
from voicegm.rules.rat_kebab.tables import Calling, Ingredient, Kind, Skill, Spell
from voicegm.rules.rat_kebab.town_rules import TOWN

RULESET: Ruleset[KebabGame] = Ruleset(
    title="Rat-Kebab",
    game=KebabGame,
    kits=(
        CORE,
        health.KIT,
        fights.KIT,
        inventory.KIT,
        magic_kit.KIT,
        dungeons.KIT.with_rules(KebabDungeonRules),
        refereeing.KIT,
        TOWN,
    ),
    commands=(
        *characters.COMMANDS,
        *checks.COMMANDS,
        *combat.COMMANDS,
        *delving.COMMANDS,
        *larder.COMMANDS,
        *magic.COMMANDS,
        *meals.COMMANDS,
        *nutrients.COMMANDS,
        SetDamage,
    ),
    tables=(Kind, Ingredient, Calling, Skill, Spell, GlossaryEntry),
    bestiary=Kind,
    grammar="rat-kebab.yaml",
)
