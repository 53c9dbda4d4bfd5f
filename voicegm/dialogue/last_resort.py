"""With no referee, a line whose words are those of an attempt is taken as one, sooner than as a poor guess."""

import re

from voicegm.dialogue.attempt import attempt
from voicegm.dialogue.context import Context
from voicegm.dialogue.mentions import Stranger
from voicegm.dialogue.offers import only_tells
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Clause, Plan
from voicegm.dialogue.tone import asks
from voicegm.language.loose_attempts import loose_attempt

_ATTEMPT = "attempt"
_IN_CHARACTER = re.compile(r"\b(?:your?|what if)\b", re.IGNORECASE)
"""Such a question may be put to a monster, or propose something."""
_LOOKS = (_ATTEMPT, "search", "examine")


def or_attempted(context: Context, line: str, read: Outcome, guessed: Outcome) -> Outcome:
    """`read` is what the sentences made of the line, and `guessed` what has taken its place, if anything has."""
    was_read = _intents(read) == [_ATTEMPT] and read.status != "refused" and not read.asked.startswith("is_that")
    is_lost = guessed.status == "unknown" and not (guessed.question or context.conversation.awaited)
    is_displaced = was_read and _intents(guessed) != [_ATTEMPT] and not guessed.is_step
    if not (is_lost or is_displaced or _is_poor(line, guessed)) or "dungeon" not in context.history.game.situations:
        return guessed
    if not (slots := loose_attempt(line, context.graph)):
        return guessed
    looks = only_tells(guessed) or not set(_intents(guessed)).isdisjoint(_LOOKS)
    rival = None if is_lost else "looks" if looks else "acts"
    tried = attempt(context, Plan(line.lower(), (Clause(_ATTEMPT, slots | {"rival": rival}),)))
    if tried.status != "question":
        return guessed
    return read if is_displaced and read.status == "question" else tried


def _intents(outcome: Outcome) -> list[str]:
    return [clause.intent for clause in outcome.plan.clauses] if outcome.plan else []


def _is_poor(line: str, outcome: Outcome) -> bool:
    """It guesses at other words, or took one for a name: "Rap his knuckles", but not "Gandalf bluffs"."""
    plan = outcome.plan
    if isinstance(outcome.cause, Stranger):
        does_something = plan and any(clause.slots.get("verbs") for clause in plan.clauses)
        return not (does_something and line.lower().startswith(outcome.cause.name.lower()))
    offers = outcome.question and outcome.question.answers == "yes"
    if not (offers or (only_tells(outcome) and (not asks(line.lower()) or _IN_CHARACTER.search(line)))):
        return False
    return plan is None or plan.words != line.lower() or bool(plan.doubt and plan.doubt.key.startswith("unsure"))
