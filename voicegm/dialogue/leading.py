"""The question that follows a command, when the rules are leading the table through several."""

from voicegm.dialogue.attempt import attempt
from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Clause, Plan

LEADS_ON = "leads_on"
"""The fact whose `command` comes next. That is only asked about, and never done unasked."""


def next_command(outcome: Outcome) -> Clause | None:
    told = [fact for fact in outcome.facts if fact.key == LEADS_ON]
    return Clause.again(told[-1].values["command"]) if told and outcome.is_step else None


def question_of(context: Context, clause: Clause) -> Question | None:
    """`context` is the game as the command before has left it."""
    return attempt(context, Plan(context.rulebook.guides[clause.intent].examples[0], (clause,))).question
