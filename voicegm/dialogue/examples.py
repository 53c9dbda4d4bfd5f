"""The grammar's examples, chosen and worded for the game in hand."""

import re
from collections.abc import Iterable

from voicegm.dialogue.wording import label
from voicegm.language.numbers import VALUES
from voicegm.rules.core.game import Game
from voicegm.word_forms import stems

_PLAYERS = re.compile(r"(?<!called )\b(?:Alice|Bob|Carol)\b")
_MONSTERS = re.compile(r"\bthe (?:ogre|basilisk|ghost|goblins|skeletons|rats)\b|\b(?:goblin|rat) (?:one|two)\b")
"""The stand-ins that examples use."""
_ASKING = re.compile(r"(?:what|who|whose|how|which|where)\b", re.IGNORECASE)
_IDLE = set(stems(
    "a an the to of is are was on in at and or for with from by s i we it me us my our his her their you no not that "
    f"this has have had do does did what who how which where can up out be there d {' '.join(VALUES)} "
    "many much more left"
))  # fmt: skip


def nearest(line: str, examples: Iterable[str], game: Game) -> list[str]:
    """The likest first. Each must share its leading word with the line, or two others: a name is no likeness."""
    from rapidfuzz import fuzz  # Late: only slips need it.

    names = set(stems(" ".join(creature.name for creature in game.creatures)))
    said = [stem for stem in stems(line) if stem not in _IDLE | names]
    ranked = []
    for example in (one for one in examples if _ASKING.match(line) or not _ASKING.match(one)):
        own = [stem for stem in stems(_MONSTERS.sub("", _PLAYERS.sub("", example))) if stem not in _IDLE]
        shared = set(own) & set(said)
        if len(shared) > 1 or (own and own[:1] == said[:1]):
            likeness = fuzz.ratio(line.lower(), in_this_game(example, game, line).lower())
            ranked.append((own[0] == said[0], len(shared), likeness, example))
    return [example for *_, example in sorted(ranked, reverse=True)]


def needs_a_character(example: str) -> bool:
    return bool(_PLAYERS.search(example))


def in_this_game(example: str, game: Game, line: str = "") -> str:
    """With nobody in it who is not here, and first those whom the line names."""
    named = line.lower().replace("'", " ").split()
    here = [label(one.who) for one in sorted(game.living_party, key=lambda one: one.key not in named)]
    players = dict(zip(dict.fromkeys(_PLAYERS.findall(example)), [*here, "someone", "someone else"], strict=False))
    example = _PLAYERS.sub(lambda name: players.get(name[0], "someone else"), example)
    monster = label(game.living_monsters[0].who) if game.living_monsters else "the monster"
    return _MONSTERS.sub(lambda said: "the monsters" if said[0].endswith("s") else monster, example)


def with_capitals(line: str, game: Game) -> str:
    for character in game.party:
        line = character.name.join(re.split(rf"\b{re.escape(character.key)}\b", line))
    return line
