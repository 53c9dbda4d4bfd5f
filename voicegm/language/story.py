"""Tells the colour in a referee's sentence from anything that could be part of a command."""

from voicegm.language.graph import Graph
from voicegm.language.numbers import VALUES
from voicegm.language.words import PAUSE

_OF_THE_RULES = frozenset({
    "advantage", "disadvantage", "half", "halved", "double", "doubled", "twice", "plus", "minus", "bonus", "penalty",
    "not", "no", "never", "if", "unless", "would", "could", "might", "instead", "but", "or", "except", "later", "wait",
    "miss", "misses", "missed", "resistance", "resistant", "resists", "immune", "vulnerable", "critical", "damage",
    "heal", "heals", "roll", "rolls", "d", "dice", "die", "dies", "dc", "hp", "undo", "everyone", "everybody", "both",
    "all", "each", "hundred", "thousand", "dozen", "save", "check", "turn", "too", "also", "same", "does",
    *VALUES,
})  # fmt: skip
_NAMING = ("character", "usual_condition")


def is_only_story(word: str, graph: Graph) -> bool:
    if word in _OF_THE_RULES or word.endswith("n't") or not (word.lstrip("'").isalpha() or word == PAUSE):
        return False
    return not any(node.endings for name in _NAMING for node in graph.parts[name].start.words.get(word, ()))
