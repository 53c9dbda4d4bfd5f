"""With no referee, a line that fits no sentence may still be something that a character tries."""

from voicegm.dialogue.attempt import attempt
from voicegm.dialogue.context import Context
from voicegm.dialogue.mentions import Stranger
from voicegm.dialogue.offers import only_tells
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Clause, Plan
from voicegm.dialogue.tone import asks
from voicegm.language.loose_attempts import loose_attempt

_ATTEMPT = "attempt"


def or_attempted(context: Context, line: str, outcome: Outcome) -> Outcome:
    """A question that says what would be tried, in place of a poorer one or of none."""
    is_lost = outcome.status == "unknown" and not (outcome.question or context.conversation.awaited)
    if not (is_lost or _is_poor(line, outcome)) or "dungeon" not in context.history.game.situations:
        return outcome
    if not (slots := loose_attempt(line, context.graph)):
        return outcome
    tried = attempt(context, Plan(line.lower(), (Clause(_ATTEMPT, slots | {"has_rival": not is_lost}),)))
    return tried if tried.status == "question" else outcome


def _is_poor(line: str, outcome: Outcome) -> bool:
    """It guesses at other words, or took one for a name: "Rap his knuckles", but not "Gandalf bluffs"."""
    plan = outcome.plan
    if isinstance(outcome.cause, Stranger):
        does_something = plan and any(clause.slots.get("verbs") for clause in plan.clauses)
        return not (does_something and line.lower().startswith(outcome.cause.name.lower()))
    if not (
        (only_tells(outcome) and not asks(line.lower())) or (outcome.question and outcome.question.answers == "yes")
    ):
        return False
    return plan is None or plan.words != line.lower() or bool(plan.doubt and plan.doubt.key.startswith("unsure"))
