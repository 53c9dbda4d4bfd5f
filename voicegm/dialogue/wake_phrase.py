"""Whether a wake word is a poor choice, from its spelling alone."""

import re

from voicegm.dialogue.settings import USUAL_WAKE_WORD
from voicegm.english import titled
from voicegm.language.graph import Graph
from voicegm.language.parser import parse
from voicegm.language.sounds import sound_alike, sound_key
from voicegm.language.words import spoken_words
from voicegm.rules.core.facts import Fact
from voicegm.rules.core.game import Game

_FEWEST_SOUNDS = 5
"""In two syllables. One is always too few, and three are enough."""
_SILENT = re.compile("(?<=[aeiouy][^aeiouycgsxz])e(?=s$)|(?<=^t)w(?=o$)")
"""As in "James" and "two", which `sound_key` keeps."""
_COMMON_IN_A_PHRASE, _LONGEST_COMMON_PHRASE = 700, 4
_TABLE_TALK = """
    game master, gamemaster, dungeon master, dungeonmaster, gm, dm, narrator, referee, keeper, storyteller, dice,
    d twenty, natural twenty, nat twenty, critical, critical hit, hit points, saving throw, character sheet, miniature,
    dragon, wizard, goblin, paladin, barbarian, cleric, ranger, druid, warlock, sorcerer, tavern, fireball, initiative,
    perception, excuse me, hang on, hold on, wait a minute, good evening, good luck, listen up, hey there, hey guys
"""


def warnings(phrase: str, game: Game, graph: Graph) -> list[Fact]:
    fault = phrase != USUAL_WAKE_WORD and _fault(spoken_words(phrase), game, graph)
    return [Fact(f"wake_word_{fault}", {"word": titled(phrase)})] if fault else []


def _fault(words: tuple[str, ...], game: Game, graph: Graph) -> str | None:
    said = " ".join(words)
    if not all(map(sound_key, words)):
        return "not_latin"
    if _is_common(words):
        return "short_and_common" if _is_short(words) else "common"
    names = (name for creature in game.creatures for name in (creature.name, *creature.nicknames))
    if any(sound_alike(said, " ".join(spoken_words(name))) for name in names) or parse(graph, said, "kind"):
        return "is_a_name"
    if _is_short(words):
        return "short"
    return "in_commands" if said in graph.vocabulary or parse(graph, said) else None


def _is_short(words: tuple[str, ...]) -> bool:
    keys = [_sounds(word) for word in words]
    syllables = sum(len(re.findall("[aeo]i|[ao]u|[aeiou]", key)) for key in keys)
    return syllables < 2 or (syllables == 2 and sum(map(len, keys)) < _FEWEST_SOUNDS)


def _sounds(word: str) -> str:
    """A letter for each, roughly."""
    if word.isalpha() and not re.search("[aeiouy]", word):  # Said letter by letter, as in "GM".
        return "".join(f"{letter}i" for letter in word)
    return sound_key(_SILENT.sub("", word))


def _is_common(words: tuple[str, ...]) -> bool:
    from voicegm.dialogue.everyday_words import RANKS  # Late: few launches need it.

    if " ".join(words).removeprefix("the ") in map(str.strip, _TABLE_TALK.split(",")):
        return True
    if len(words) == 1:
        return words[0] in RANKS
    ranks = [RANKS.get(word, len(RANKS)) for word in words if not word.startswith("'")]
    return len(ranks) <= _LONGEST_COMMON_PHRASE and max(ranks) < _COMMON_IN_A_PHRASE
