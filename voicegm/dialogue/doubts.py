"""Questions that choose between two meanings of one utterance."""

from collections.abc import Sequence
from typing import Any

from voicegm.dialogue.building import flattened
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.examples import with_capitals
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Plan
from voicegm.english import listed
from voicegm.language.graph import Fields, Graph
from voicegm.language.numbers import read_number
from voicegm.language.sentences import plainest
from voicegm.rules.core.game import Game

_PLACES = (("first", "former"), ("second", "latter", "last", "other"))
_DIGITS = {str(number): " ".join(str(number)) for number in (*range(13, 20), *range(30, 100, 10))}


def likeliest(readings: list[Outcome], line: str) -> list[Outcome]:
    """Without those that differ only in a pronoun or in where an attempt ends, which nobody could be asked about."""
    if len(readings) < 2:
        return readings
    most = max(map(_attempted, readings))  # "For us" may close the line, or be the end of an attempt.
    readings = [one for one in readings if _attempted(one) in (0, most)]
    readings = [one for one in readings if any("i" in group for group in _pronouns(one))] or readings
    if " and " in line:
        return readings
    # In "a check from Bo, he needs 15", he is not a second person.
    return [one for one in readings if not any("he" in group[1:] for group in _pronouns(one))] or readings


def _attempted(outcome: Outcome) -> int:
    """How many words its last clause has, if that is an attempt."""
    slots = outcome.plan.clauses[-1].slots if outcome.plan else {}
    return len(slots["words"]) if "verbs" in slots else 0


def _pronouns(outcome: Outcome) -> list[list[str | None]]:
    """For each slot, those of the creatures that it mentions."""
    slots = [value for clause in (outcome.plan.clauses if outcome.plan else ()) for value in clause.slots.values()]
    return [[dict(one).get("pronoun") for one in flattened(value) if isinstance(one, Fields)] for value in slots]


def between_sentences(sentences: Sequence[str], plans: Sequence[Plan], game: Game) -> Outcome:
    """As in "Fifteen or fifty?": only the words that differ are asked about."""
    differences = _differences([sentence.split() for sentence in sentences])
    answers: dict[str, Any] = {}
    for at, (sentence, difference) in enumerate(zip(sentences, differences, strict=True)):
        places = [f"{the}{place}{one}" for place in _PLACES[at] for the in ("", "the ") for one in ("", " one")]
        number = read_number(difference.split(), 0)
        digits = [_DIGITS[str(number[0])]] if number and str(number[0]) in _DIGITS else []
        answers = dict.fromkeys([*places, *digits], at) | answers | dict.fromkeys([difference, sentence], at)
    text = with_capitals(f"{listed(differences, 'or')}?", game)
    return Outcome("question", plans[0], message=text, question=Question(text, answers, plans.__getitem__))


def between_readings(graph: Graph, outcomes: Sequence[Outcome], game: Game) -> Outcome:
    plans = [outcome.plan for outcome in outcomes[:2] if outcome.plan]
    sentences = [_reworded(graph, outcome) for outcome in outcomes[:2]]
    if sentences[0] == sentences[1]:
        return Outcome("refused", plans[0], message="That could mean two things. Please say it another way.")
    return between_sentences(sentences, plans, game)


def _differences(sentences: list[list[str]]) -> list[str]:
    """Each sentence without the start and end that they share, but with whole numbers and dice."""
    first, second = sentences
    shortest = min(len(first), len(second))
    start = next((at for at in range(shortest) if first[at] != second[at]), shortest)
    end = next((at for at in range(shortest - start) if first[-1 - at] != second[-1 - at]), shortest - start)
    if start + end == shortest:
        start, end = (start - 1, end) if start else (start, end - 1)
    while start and (first[start - 1] == "d" or read_number(first, start - 1)):
        start -= 1
    while end > 0 and (first[-end] == "d" or read_number(first, len(first) - end)):
        end -= 1
    return [" ".join(words[start : len(words) - max(end, 0)]) for words in sentences]


def _reworded(graph: Graph, outcome: Outcome) -> str:
    assert outcome.plan
    parts = []
    for clause in outcome.plan.clauses:
        slots = {name: _said(value) for name, value in clause.slots.items()}
        parts.append(
            plainest(graph, clause.intent, slots) or " ".join([clause.intent.replace("_", " "), *slots.values()])
        )
    return " and ".join(parts)


def _said(value: Any) -> str:
    if isinstance(value, Fields):
        mention = dict(value)
        name = mention.get("name") or mention.get("pronoun") or "everyone"
        return f"{name} {mention['number']}" if "number" in mention else str(name)
    if isinstance(value, dict):
        return " ".join(map(_said, value.values()))
    return listed(map(_said, value)) if isinstance(value, tuple | list) else str(value).replace("_", " ")
