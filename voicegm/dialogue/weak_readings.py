"""Which guesses may take the place of what the sentences made of a line."""

import re
from collections.abc import Mapping
from typing import Any

from voicegm.dialogue.context import Context
from voicegm.dialogue.outcome import Outcome
from voicegm.rules.core.facts import Refusal

Guess = Mapping[str, Any]

_ELSEWHERE = {"no_dungeon": "town", "town_is_far": "dungeon", "no_town": "start"}
"""The refusals that may mean no more than that the line was read for the wrong place."""
_UNSURE = ("is_that_an_attempt", "by_what_means", "unsure_of_damage", "unsure_of_item")
"""The questions which show that the line was barely understood."""
_OFF_THE_POINT = {"price", "nobody_carries"}
"""In front of monsters, "do they have swords" is not about a shop, nor "do we have surprise" about gear."""
_ANSWERING = ("ask", "study", "listen", "scout")
"""The attempts that are themselves a way of finding out."""
_PLAIN_QUESTION = re.compile(r"\W*(?:what|how|who|where|which|is|are|do|does|did|has|have)\b(?! about| if)", re.I)


def worth_trying(context: Context, line: str, outcome: Outcome) -> list[Guess]:
    situations = context.history.game.situations
    guesses = [one for one in context.rulebook.grammar.get("guesses", ()) if not situations.isdisjoint(one["when"])]
    if outcome.status == "unknown":
        return [] if outcome.question else guesses
    if isinstance(outcome.cause, Refusal) and _ELSEWHERE.get(outcome.cause.fact.key) in situations:
        return guesses
    if not (guesses and outcome.plan) or context.conversation.awaited:
        return []
    marks = set(_marks(context, line, outcome, situations))
    return [one for one in guesses if "any" in marks or (any(map(one.get, marks)) and not one.get("loose"))]


def _marks(context: Context, line: str, outcome: Outcome, situations: set[str]) -> list[str]:
    """A guess needs one of these keys."""
    assert outcome.plan
    intents, marks = [clause.intent for clause in outcome.plan.clauses], []
    doubted = outcome.plan.doubt and outcome.plan.doubt.key in _UNSURE
    if outcome.status == "question" and (doubted or outcome.message in map(context.rulebook.replies.get, _UNSURE)):
        marks.append("firm")
    if outcome.status == "refused" and "dungeon" in situations and intents == ["attack"]:
        marks.append("idiom")
    if outcome.scene and "monsters" in situations and _OFF_THE_POINT & {*intents, outcome.facts[0].key}:
        marks.append("asked")
    if intents == ["attempt"]:
        marks.append("idiom")
        finds_out = outcome.scene and getattr(outcome.commands[0], "verb", None) in _ANSWERING
        if _PLAIN_QUESTION.match(line) and "town" in situations:
            marks.append("any")
        elif _PLAIN_QUESTION.match(line) and not finds_out and "person" not in situations:
            marks.append("asked")
    return marks
