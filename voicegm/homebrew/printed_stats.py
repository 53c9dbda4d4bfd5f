"""Puts monsters' stats, as other games print them, into the plain numbers and dice of our own columns."""

import re
from collections.abc import Iterator
from fractions import Fraction

from voicegm.dice.rolling import half_up
from voicegm.english import listed
from voicegm.homebrew import cells, markup
from voicegm.homebrew.cells import Cell, Text, quoted
from voicegm.homebrew.grids import Remark
from voicegm.rules.kits.fights.state import MOST_ATTACKS

Stats = dict[str, Cell]
_UNARMORED = 19
"""Less a descending armor class, it gives the ascending one."""
_ARMORS = {"none": 10, "unarmo": 10, "no armo": 10, "cloth": 10, "padded": 11, "leather": 12, "hide": 12, "light": 12,
           "plate": 16, "heavy": 16, "chain": 14, "mail": 14, "scale": 14, "medium": 14, "shield": 10}  # fmt: skip
_DICE = re.compile(
    r"(?<![\w.])(?:[0-9]*d[0-9]+(?: ?[-+] ?[0-9]+(?![0-9d]))?|([0-9]+)-([0-9]+)(?![0-9d]))", re.IGNORECASE
)
_NUMBER = re.compile(r"[-+]?[0-9]+(?:[.,]0+)?")
_ONE_DIGIT = re.compile(r"(-?[0-9])(?:[.,]0+)?(?:[eE]\+?0+)?(?: \(.*\))?")
_COUNT = re.compile(r"([0-9]+) ?(?:[x*] ?)?(?=[^\W\d]{3}|\(|(?<=[x* ])[0-9]*d[0-9])|[x*] ?([0-9]+)$", re.IGNORECASE)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 3, 2)
_AVERAGE_HIT_DIE = Fraction(9, 2)
_MOST_NAMED = 3


def mend(monsters: list[Stats], descending: bool, remark: Remark) -> None:
    """`descending` is whether the armor column is headed as the older games head it."""
    unread: list[Text] = []
    for stats in monsters:
        _unnest(stats)
        _read_blows(stats, unread)
        _read_armor(stats)
        if "hp" in stats and (found := re.fullmatch(r"([0-9]+) ?\(([0-9]+d[0-9].*)\)", str(stats["hp"]))):
            if not stats.keys() & {"level", "hit_dice"}:
                stats["hit_dice"] = _like(stats["hp"], found[2])
        elif re.match("[0-9]+d[0-9]", str(stats.get("hp"))):
            stats.setdefault("hit_dice", stats.pop("hp"))
        if found := re.fullmatch(r"(.+?) ?\((?:hp )?([0-9]+)(?: ?hp)?\)", str(stats.get("hit_dice")), re.IGNORECASE):
            stats.setdefault("hp", _like(stats["hit_dice"], found[2]))
            stats["hit_dice"] = _like(stats["hit_dice"], found[1])
        if "save" in stats and not _NUMBER.fullmatch(str(stats["save"])):
            unread += [*_texts(stats.pop("save"))][:1]
    _size_by_hp(monsters, remark)
    _turn_armor(monsters, descending, remark)
    _read_feet(monsters, unread, remark)
    if unread:
        remark(unread[0].line, f"I could not use {listed(map(quoted, unread[:_MOST_NAMED]))}, so I left that out")


def _like(cell: Cell, text: object) -> Text:
    return Text(str(text), cells.line_of(cell))


def _texts(cell: Cell) -> Iterator[Text]:
    if isinstance(cell, Text):
        yield cell
    else:
        for inner in cell.values() if isinstance(cell, dict) else cell:
            yield from _texts(inner)


def _unnest(stats: Stats) -> None:
    """JSON bestiaries keep a number beside its reasons, as in {"average": 7, "formula": "2d6"}."""
    for name in stats.keys() & {"hp", "armor", "move"}:
        if not isinstance(cell := stats[name], Text):
            texts = list(_texts(cell))
            dice = [one for one in texts if name == "hp" and re.match("[0-9]+d[0-9]", one)]
            numbers = [one for one in texts if one[:1].isdigit() and one not in dice]
            if dice:
                stats.setdefault("hit_dice", dice[0])
            del stats[name]
            if numbers:
                stats[name] = _like(cell, f"{numbers[0]}'") if name == "move" and numbers[0].isdigit() else numbers[0]
    for action in _texts(stats.pop("actions", [])):
        said = re.sub(r"\{@hit (?=[0-9])", "+", action).replace("}", "").replace("{@damage ", "")
        if found := re.search(r"([-+][0-9]+) to hit.*?\(([0-9]+d[0-9]+[-+ 0-9]*)\)", said):
            stats.setdefault("attack", _like(action, found[1]))
            stats.setdefault("damage", _like(action, found[2]))
            break


def _read_blows(stats: Stats, unread: list[Text]) -> None:
    """As in "bite 1d6", "2 claws (1d4)" and "1-6/1-6", in whichever column."""
    for name in ("damage", "attacks", "attack"):
        if name not in stats:
            continue
        said = _like(stats[name], markup.without_markup(", ".join(_texts(stats[name]))))
        if _NUMBER.fullmatch(said) or (name == "damage" and _is_notation(said)):
            continue
        del stats[name]
        bare = re.sub(r"\([^()]*\)", "()", said).split(" or ")[0]
        blows = re.split(r"/|[,;+] (?![0-9]+\))(?=[0-9]* ?[^\W\d]{2}|[0-9]+ ?[x*])| and ", bare)
        if dice := next(filter(None, map(_dice, _DICE.finditer(said))), None):
            stats.setdefault("damage", _like(said, dice))
        elif name == "damage" and "weapon" not in said.lower():
            stats[name] = said
        elif name == "damage" or not _COUNT.match(said):
            unread.append(said)
        if bonus := re.search(r"(?<![0-9] )(?<![0-9])[-+][0-9]+(?![0-9d])", said):
            stats.setdefault("attack", _like(said, bonus[0]))
        counts = [int(found[1] or found[2]) if (found := _count(blow.strip())) else 1 for blow in blows]
        if 1 < sum(counts) <= MOST_ATTACKS and not _NUMBER.fullmatch(str(stats.get("attacks"))):
            stats["attacks"] = _like(said, sum(counts))


def _count(blow: str) -> re.Match[str] | None:
    return _COUNT.match(blow) or re.search(r"()(?<=[^\W\d] )[x*] ?([0-9]+)\b", blow)


def _is_notation(said: Text) -> bool:
    """ "1-6" and "1d6/1d6" would pass for sums."""
    if re.fullmatch("[0-9]+ ?- ?[0-9]+.*", said) or re.search(r"/ ?[0-9]*d[0-9]", said):
        return False
    try:
        cells.dice(said, "damage")
    except cells.Fault:
        return bool(re.fullmatch(r"[-+*0-9d ]+", said))
    return True


def _dice(found: re.Match[str]) -> str | None:
    """A range is the dice that span it: 2-8 is 2d4, and 2-7 is 1d6+1."""
    if not found[1]:
        return found[0]
    low, high = int(found[1]), int(found[2])
    if low and high % low == 0 and high // low in _USUAL_SIDES[:-2]:
        return f"{low}d{high // low}"
    spans = [
        (count, sides) for count in range(1, low + 2) for sides in _USUAL_SIDES if count * (sides - 1) == high - low
    ]
    count, sides = next(iter(spans), (1, high - low + 1))
    return f"{count}d{sides}{low - count:+}" if high > low else None


def _read_armor(stats: Stats) -> None:
    if not isinstance(armor := stats.get("armor"), Text):
        return
    if found := re.fullmatch(r"([0-9]+),? [^\W\d].*", armor):
        stats["armor"] = _like(armor, found[1])
    elif not re.search("[0-9]", armor) and (word := next((one for one in _ARMORS if one in armor.lower()), None)):
        stats["armor"] = _like(armor, _ARMORS[word] + ("shield" in armor.lower()))


def _size_by_hp(monsters: list[Stats], remark: Remark) -> None:
    sizeless = [stats for stats in monsters if "hp" in stats and not stats.keys() & {"level", "hit_dice"}]
    for stats in sizeless:
        hp = cells.whole(_like(stats["hp"], str(stats["hp"]).split(" (")[0]), "hp", 1)
        stats["hit_dice"] = _like(stats["hp"], half_up(hp / _AVERAGE_HIT_DIE))
    if sizeless:
        remark(cells.line_of(sizeless[0]["hp"]), "with no level or hit dice, I worked them out from the hit points")


def _turn_armor(monsters: list[Stats], descending: bool, remark: Remark) -> None:
    armored = [stats for stats in monsters if "armor" in stats]
    numbers = [_ONE_DIGIT.fullmatch(str(stats["armor"])) for stats in armored]
    modern = any(re.search("[0-9]d[0-9]", str(stats.get("hit_dice"))) for stats in armored)
    if armored and all(numbers) and not modern and (descending or len(armored) > 2):
        for stats, found in zip(armored, filter(None, numbers), strict=True):
            stats["armor"] = _like(stats["armor"], _UNARMORED - int(found[1]))
        remark(cells.line_of(armored[0]["armor"]), f"the armor is descending, so I took each from {_UNARMORED}")


def _read_feet(monsters: list[Stats], unread: list[Text], remark: Remark) -> None:
    """In "120' (40')", the second is for a round. A target number is 10 for 25 feet, and 1 more for each 5."""
    moves = [(stats, move) for stats in monsters if isinstance(move := stats.get("move"), Text)]
    found = [re.match(r"(?:[0-9]+'? ?\()?([0-9]+)(?![0-9])(?:[.,]0+)? ?('|f)?", move) for _, move in moves]
    speeds = [int(one[1]) for one in found if one]
    in_feet = any(one and one[2] for one in found) or (
        max(speeds, default=0) > 20 and not any(one % 5 for one in speeds)
    )
    for (stats, move), one in zip(moves, found, strict=True):
        if one:
            stats["move"] = _like(move, 10 + half_up(Fraction(int(one[1]) - 25, 5)) if in_feet else one[1])
        else:
            unread.append(move)
            del stats["move"]
    if in_feet:
        remark(moves[0][1].line, "I took the move to be in feet")
