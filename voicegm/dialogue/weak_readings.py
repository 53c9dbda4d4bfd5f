"""Which guesses may take the place of what the sentences made of a line."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.false_starts import SECOND_THOUGHT
from voicegm.dialogue.loose_answers import plainly
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.understanding import ANSWER, matches
from voicegm.rules.core.facts import Forbidden, Refusal

Guess = Mapping[str, Any]

_SURE, _FIRM, _IDIOM, _ASKED, _ANY = "sure", "firm", "idiom", "asked", "any"
_ELSEWHERE = {"no_dungeon": {"town", "start"}, "town_is_far": {"dungeon"}, "no_town": {"start"}}
"""The refusals that may mean no more than that the line was read for the wrong place."""
_UNSURE = ("is_that_an_attempt", "shall_they_try", "by_what_means", "unsure_of_damage", "unsure_of_item")
"""The questions which show that the line was barely understood."""
_DOUBTS = (
    "to_what_end", "unsure_of_condition", "unsure_of_remove", "is_that_a_ruling", "not_found_here", "it_can_be_tried",
    "end_it_by_ruling", "how_much_healing", "is_it_dropped", "gear_would_go", "set_out_now", "sounded_like_plan",
)  # fmt: skip
_SHRUGS = ("easily_done", "person_shrugs")
_UNREAD = ("I don't know anyone", "There is nobody in the game", "Part of that needs")
_MISREAD = ("nothing_of_the_kind", "nobody_to_try_it_on", "nothing_to_redo", "adventure_under_way", "town_is_far")
"""Refusals that show no more than that some words were taken for others."""
_ASKS = re.compile(r"\W*(?:can|could|what|how|who|where|which|is|are|do|does|did|has|have)\b", re.I)
_ANSWERING = ("ask", "study", "listen", "scout")
"""The attempts that are themselves a way of finding out."""
_DISMAY = re.compile(r"\W*no(?:pe)?\b(?!.*\b(?:meant|said)\b)", re.I)
_OF_A_FIGHT = re.compile(r"\b(?:can|could) we take them\b", re.I)
_PLAIN_QUESTION = re.compile(
    r"\W*(?:what|how|who|where|which|is|are|do|does|did|has|have)\b(?! about| if)|\W*tell (?:me|us)\b", re.I
)


def held_to(context: Context) -> Question | None:
    """The open question, unless it is one that a table may well pass over by saying something else."""
    question, situations = context.conversation.awaited, context.history.game.situations
    passing = question and ("dungeon" in situations or ("town" in situations and question.answers == "yes"))
    return None if passing else question


def _is_offer(context: Context, outcome: Outcome) -> bool:
    opening = context.rulebook.replies["guessed"].partition("{")[0]
    return outcome.status == "question" and outcome.message.startswith(opening)


def is_bare_offer(context: Context, outcome: Outcome) -> bool:
    """It asks "Do you mean" of one command that names nothing, such as "go back", which any line may hold by chance."""
    if not (outcome.plan and _is_offer(context, outcome)):
        return False
    first, *others = outcome.plan.clauses
    return not others and all(isinstance(value, bool) for value in first.slots.values())


def worth_trying(context: Context, line: str, outcome: Outcome) -> list[Guess]:
    situations = context.history.game.situations
    guesses = [one for one in context.rulebook.grammar.get("guesses", ()) if not situations.isdisjoint(one["when"])]
    if outcome.status == "unknown":
        return [] if outcome.question else guesses
    if isinstance(outcome.cause, Refusal) and situations & _ELSEWHERE.get(outcome.cause.fact.key, set()):
        return guesses
    if not (guesses and outcome.plan) or held_to(context):
        return []
    marks = {_SURE, *_marks(context, line, outcome, situations)}
    return [one for one in guesses if (_ANY in marks or any(map(one.get, marks))) and not one.get("loose")]


def is_settled(context: Context, line: str, outcome: Outcome) -> bool:
    """The line answered a question, or took back its own first part."""
    said = plainly(context, line)
    answered = context.conversation.question and matches(context.graph, said, ANSWER, context.rulebook.homophones)
    return (
        said != line
        or outcome.asked == SECOND_THOUGHT
        or bool(answered and outcome.plan and outcome.plan.words != line.lower())
    )


def came_to_nothing(outcome: Outcome) -> bool:
    return outcome.status == "unknown" or any(fact.key in _SHRUGS for fact in outcome.facts)


def is_doubtful(context: Context, line: str, outcome: Outcome) -> bool:
    """Whether a likeness may take its place. A game with monsters and no party is a referee's."""
    game, conversation = context.history.game, context.conversation
    if (held_to(context) and outcome.status != "unknown") or not (
        game.situations & {"town", "dungeon"} or ("start" in game.situations and not game.monsters)
    ):
        return False
    if outcome.status == "unknown" or not outcome.plan:
        return outcome.status == "unknown" and not outcome.question
    intents, doubt = [clause.intent for clause in outcome.plan.clauses], outcome.plan.doubt
    if outcome.status == "done":
        return intents == ["attempt"] or (
            intents == ["more_help"] and not (conversation.held_back or conversation.unsaid)
        )
    if outcome.status == "refused":
        key = outcome.cause.fact.key if isinstance(outcome.cause, Refusal) else None
        unread = outcome.message.startswith(_UNREAD) or (intents == ["attempt"] and not outcome.commands)
        asked = bool(_ASKS.match(line)) and key != "cannot_afford"
        return (unread or asked or key in _MISREAD) and not isinstance(outcome.cause, Forbidden)
    return (outcome.asked or (doubt and doubt.key)) in (*_UNSURE, *_DOUBTS) or _is_offer(context, outcome)


def _marks(context: Context, line: str, outcome: Outcome, situations: set[str]) -> Iterator[str]:
    """A guess needs one of these keys."""
    assert outcome.plan
    plan, refused = outcome.plan, outcome.status == "refused"
    intents = [clause.intent for clause in plan.clauses]
    if outcome.status == "question":
        yield from _of_a_question(context, line, outcome)
    if refused and plan.origin is not None and _DISMAY.match(line):
        yield _FIRM  # It was about what had been met, and corrected nothing.
    if refused or (intents == ["more_help"] and not context.conversation.held_back):
        yield _IDIOM
    if intents == ["defend"] and "monsters" in situations and not plan.clauses[0].for_monster:
        yield _IDIOM  # Monsters strike on their own turn, so this would be a blow more.
    if intents == ["take"] and "monsters" in situations and _OF_A_FIGHT.search(line):
        yield _ASKED
    if "town" in situations and outcome.facts[:1] and outcome.facts[0].key == "nobody_carries":
        yield _IDIOM
    if "dungeon" in situations and _off_the_point(outcome, intents, situations):
        yield _ASKED
    if intents == ["attempt"]:
        yield from _of_an_attempt(line, outcome, situations)


def _of_a_question(context: Context, line: str, outcome: Outcome) -> Iterator[str]:
    doubt = outcome.plan and outcome.plan.doubt
    if (outcome.asked or (doubt and doubt.key)) in _UNSURE:
        yield _FIRM
    half_a_list = _is_offer(context, outcome) and outcome.plan and outcome.plan.clauses[0].intent == "buy"
    if is_bare_offer(context, outcome) or (half_a_list and " and " in line):
        yield _ANY
    elif _is_offer(context, outcome) and _PLAIN_QUESTION.match(line):
        yield _ASKED


def _of_an_attempt(line: str, outcome: Outcome, situations: set[str]) -> Iterator[str]:
    yield _IDIOM
    if outcome.status == "question" and not outcome.commands and "alone" in situations:
        yield _FIRM  # It asks who, which does not matter for a move.
    finds_out = outcome.scene and getattr(outcome.commands[0], "verb", None) in _ANSWERING
    if _PLAIN_QUESTION.match(line) and "town" in situations:
        yield _ANY
    elif _PLAIN_QUESTION.match(line) and not finds_out and "person" not in situations:
        yield _ASKED


def _off_the_point(outcome: Outcome, intents: list[str], situations: set[str]) -> bool:
    """Here "do they have swords" is not about a shop, "do we have surprise" about gear, or "the boss" a name."""
    no_such_gear = outcome.facts[0].key == "nobody_carries" if outcome.facts else False
    no_such_name = outcome.status == "refused" and not outcome.commands and intents[0] in ("score", "status")
    no_monster = intents == ["reaction"] and outcome.status == "refused"
    return intents[0] == "price" or no_monster or ("monsters" in situations and (no_such_gear or no_such_name))
