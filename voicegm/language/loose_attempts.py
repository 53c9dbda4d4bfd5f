"""A whole line as an attempt, when it fits no sentence: its words, and any verbs of the lexicon among them."""

from typing import Any

from voicegm.language import attempt_words as kinds
from voicegm.language.graph import Graph
from voicegm.language.verbs import begins, verb_at
from voicegm.language.words import PAUSE, split, tidy

_MOST_WORDS = 40


def loose_attempt(line: str, graph: Graph) -> dict[str, Any] | None:
    """The slots of an attempt that is only a guess, and is asked about."""
    idle = {PAUSE, *(skip[0] for skip in graph.skip_words if len(skip) == 1)}
    said = [word.text for word in split(tidy(line), graph.respellings) if word.text not in idle]
    if not 1 < len(said) <= _MOST_WORDS or not kinds.ONLY_OF_THE_RULES.isdisjoint(said):
        return None
    if any(begins(graph, "spells", word) and not verb_at(said, at, graph) for at, word in enumerate(said)):
        return None  # It is a casting, and a guess at that is better.
    places = [place for place in range(len(said)) if not place or said[place - 1] not in kinds.BEFORE_A_NOUN]
    verbs = [head[0] for place in places if (head := verb_at(said, place, graph)) and head[0] != "lead"]
    return {"doubt": "guess", "verbs": tuple(dict.fromkeys(verbs)), "words": tuple(said)}
