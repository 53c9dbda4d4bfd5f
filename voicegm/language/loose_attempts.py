"""The last resort for a line that fits no sentence: a telling verb and something that is here, anywhere in it."""

from collections.abc import Sequence
from itertools import pairwise

from voicegm.language import attempt_words as kinds
from voicegm.language.attempts import Found
from voicegm.language.graph import Fields, Graph
from voicegm.language.verbs import begins, forms, verb_at
from voicegm.language.words import PAUSE

_TOO_COMMON = ("lead", "use", "study", "help", "attack", "ask", "arrange", "ready", "light", "douse", "listen", "scout")
_HERE = ("kind", "kinds", "person_here", "in_sight", "carried")
_NO_ATTEMPT = kinds.ONLY_OF_THE_RULES | kinds.PAST | kinds.NO_ORDER - {"if", "unless", "could", "would", "or", "but"}


def loose_attempt(words: Sequence[str], at: int, graph: Graph) -> Found:
    """It is only a guess, and is asked about."""
    said = [word for word in words if word != PAUSE]
    asks = said[0] in kinds.QUESTIONS - {"can", "could", "would", "have"}
    if at or asks or not _NO_ATTEMPT.isdisjoint(said) or any(forms(word) & kinds.ORDERS for word in said[:3]):
        return
    if any(word in ("damage", "doesn't", "didn't") or begins(graph, "spells", word) for word in said):
        return
    if not kinds.OF_OTHER_COMMANDS.isdisjoint(said) or "anyone" in said:
        return
    if any(word == "don't" and after != "know" for word, after in pairwise(said)):
        return
    places = [place for place in range(len(said)) if not place or said[place - 1] not in kinds.BEFORE_A_NOUN]
    found = [(place, head[0]) for place in places if (head := verb_at(said, place, graph))]
    found = [(place, verb) for place, verb in found if verb not in _TOO_COMMON]
    nouns = [word for place, word in enumerate(said) if not found or place != found[0][0]]
    named = any(begins(graph, part, word) for word in nouns for part in (*_HERE, "scenery"))
    by_name_at_it = "it" in said and any(begins(graph, "character", word) for word in said[:2])
    if found and (named or not {"them", "him", "their", "door"}.isdisjoint(said) or by_name_at_it):
        place, verb = found[0]
        fields = ("doubt", "guess"), ("head", said[place]), ("verbs", (verb,)), ("words", tuple(nouns))
        yield Fields(fields), len(words)
