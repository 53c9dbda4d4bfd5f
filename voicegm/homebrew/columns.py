"""What people call each kind of material and each of its columns."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, get_args

from voicegm.homebrew.cells import Cell, Fault, Fields, Text, quoted
from voicegm.rules.kits.magic.powers import Effect
from voicegm.word_forms import singular

NUTRIENTS = ("flavor", "energy", "minerals", "vitamins", "protein")


def _index(**wordings: str) -> dict[str, str]:
    return {said: name for name, others in wordings.items() for said in (name.replace("_", " "), *others.split(", "))}


_KINDS = _index(
    monsters="monster, bestiary, creatures, creature, enemies, foes",
    ingredients="ingredient, foods, food, larder",
    tables="table, random tables, random table",
    rolls="saved rolls, macros, named rolls",
    wordings="wording, extra wordings, phrases, phrasings, aliases, synonyms, sayings",
)
_NAMED = {
    "also": "alias, aliases, aka, also called, other names, synonyms, plural",
    "about": "notes, note, description, desc, comment, comments, special, abilities, details",
}
_FOOD = {
    "flavor": "flavour, taste", "energy": "calories", "minerals": "mineral", "vitamins": "vitamin",
    "protein": "proteins", "portions": "portion, servings, yield", "grade": "rarity, quality", "sentient": "sapient",
}  # fmt: skip
_POWER = {"effect": "does", "area": "all, everyone", "nature": "damage type, element"}
_EFFECTS = _index(
    hurt="damage, harm", asleep="sleep", distracted="distract, distraction", fooled="fool, illusion",
    frightened="fear, frighten, scared", held="hold, paralyzed, restrained", won_over="charm, charmed", blocked="block",
    opened="open, unlock", healed="heal, healing, cure", emboldened="embolden, bless", lit="light",
)  # fmt: skip
COLUMNS = {
    "monsters": _index(
        name="monster, creature, monster name, creature name", level="lvl, lv, levels",
        hit_dice="hd, hit die, hitdice, hp dice, hpdice, hit point dice",

        hp="hit points, hitpoints, health, max hp", attacks="number of attacks, no of attacks, atks, att, atk",
        armor="armour, ac, armor class, armour class, aac, armorclass, armourclass, defense, defence, def",
        damage="dmg, dam, damage dice", actions="action",
        move="movement, mv, speed", attack="attack target, attack bonus, to hit",
        save="saves, sv", mp="magic points, pennies", spells="spell",
        tricks="trick", temper="temperament, wants", **_NAMED, **_FOOD,
    ),
    "ingredients": _index(name="ingredient, food, monster, creature, item, ingredient name", **_NAMED, **_FOOD),
    "spells": _index(name="spell, spell name", **_NAMED, **_POWER),
    "oddities": _index(name="item, item name, odd item, magic item", once="single use, one use", **_NAMED, **_POWER),
    "tables": _index(
        name="title, table, table name", dice="die, roll, formula",
        rows="entries, results, items, options, values, outcomes, list", **_NAMED,
    ),
    "rows": _index(
        roll="range, rolls, die, dice, number, no, #, d, die roll, dice roll", low="min, from", high="max, to",
        result="results, text, entry, outcome, value, item, effect", weight="weights", table="table name",
    ),
    "rolls": _index(name="title, label", dice="roll, formula, expression, notation, value", **_NAMED),
    "wordings": _index(
        say="phrase, phrases, wording, wordings, alias, aliases, said, from, when, sentence, sentences, name",
        means="meaning, command, does, do, to, for, as, then, value",
    ),
}  # fmt: skip
DIE = re.compile(r"(?<![^\W_])([0-9]{0,3}) ?d([0-9]{1,5}|%|f)(?![^\W_])", re.IGNORECASE)
_SUM_OF_DICE = re.compile(rf"{DIE.pattern}(?: ?\+ ?{DIE.pattern})*", re.IGNORECASE)
_TELLING = {
    "monsters": {"level", "hit_dice", "hp"},
    "ingredients": {*NUTRIENTS, "portions"},
    "tables": {"rows"},
}


class Section(NamedTuple):
    """Material of one kind, as a file of any format gives it."""

    kind: str
    records: list[Fields]


@lru_cache(maxsize=1024)
def plain(heading: str) -> str:
    """One spelling for "Hit_Dice:", "hitDice" and "Hit dice (d8)"."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", re.sub(r"(?<=.)\(.{0,40}\)", "", heading))
    return " ".join(re.sub(r"[^\w#%]|_", " ", spaced.lower()).split()).removeprefix("# ")


def dice_in(heading: str) -> str:
    """As in "Roll (d8 + d12)"."""
    return found[0].strip() if (found := _SUM_OF_DICE.search(heading)) else ""


def kind_named(heading: str) -> str | None:
    return _KINDS.get(plain(heading))


def kind_hinted(file_name: str) -> str | None:
    """As in "my-monsters"."""
    words = [form for word in reversed(plain(file_name).split()) for form in (word, singular(word))]
    return next(filter(None, map(_KINDS.get, words)), None)


@lru_cache(maxsize=1024)
def column(kind: str, heading: str) -> str | None:
    said = plain(heading)
    if kind == "rows" and DIE.search(said) and not re.sub(r"\b(?:roll|dice|die)\b|\W", "", DIE.sub("", said)):
        return "roll"
    return COLUMNS[kind].get(said)


def effect_named(said: str) -> str:
    return _EFFECTS.get(plain(said), plain(said)).replace("_", " ")


def kind_of_power(records: Iterable[Cell], *titles: str) -> str | None:
    """Spells or odd items, if any has one of our effects. Otherwise a list of them is a table to roll on."""
    fields = [field for record in records if isinstance(record, dict) for field in record.items()]
    fields += [field for _, inner in fields if isinstance(inner, dict) for field in inner.items()]
    effects = [cell for heading, cell in fields if column("spells", heading) == "effect" and isinstance(cell, Text)]
    if not any(plain(effect) in get_args(Effect) for effect in effects):
        return None
    named = (re.search(r"\b(?:(spell)|item|oddit)", plain(title)) for title in titles)
    return next(("spells" if found[1] else "oddities" for found in named if found), None)


def kind_with(headings: Iterable[str]) -> str | None:
    """The kind that these columns can only belong to."""
    said = list(dict.fromkeys(headings))[:100]

    def found(kind: str) -> set[str | None]:
        return {column(kind, heading) for heading in said}

    wanted = {"wordings": {"say", "means"}, "rolls": {"name", "dice"}}
    telling = [kind for kind, columns in _TELLING.items() if columns & found(kind)]
    return next(iter(telling + [kind for kind, columns in wanted.items() if columns <= found(kind)]), None)


def sorted_out(kind: str, record: Fields) -> tuple[dict[str, Cell], list[Text]]:
    """The cells by our names for their columns, and the headings that we don't know."""
    known: dict[str, Cell] = {}
    unknown = []
    for heading, cell in record.items():
        if (name := column(kind, heading)) is None:
            unknown.append(heading)
        elif name == "about" and isinstance(cell, Text) and isinstance(before := known.get(name), Text):
            known[name] = Text(f"{before.rstrip('.')}. {cell}".strip(". "), cell.line)
        elif name == "about" and (isinstance(cell, dict) or any(isinstance(note, dict) for note in cell)):
            unknown.append(heading)
        elif name in known:
            raise Fault(heading, f"{quoted(heading)} gives the {name.replace('_', ' ')} a second time")
        else:
            known[name] = cell
    return known, unknown
