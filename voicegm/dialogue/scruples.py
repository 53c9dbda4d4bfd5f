"""Readings that are done at once for a referee, but asked about when players speak. See the grammar's `scruples`."""

from voicegm.dialogue.context import Context
from voicegm.dialogue.key_words import KeyWords
from voicegm.dialogue.outcome import Outcome
from voicegm.rules.core.facts import Fact


def scruple(context: Context, outcome: Outcome) -> Fact | None:
    """The question to ask before it is done."""
    if not (plan := outcome.plan) or not plan.as_heard or plan.overruled:
        return None
    situations = context.history.game.situations
    done = {clause.intent for clause in plan.clauses} | {fact.key for fact in outcome.facts}
    held = [
        one
        for one in context.rulebook.grammar.get("scruples", ())
        if not (situations.isdisjoint(one["when"]) or done.isdisjoint(one["of"]))
    ]
    keys = KeyWords(context, plan.words) if held else None
    return next((Fact(one["ask"], {}) for one in held if keys and keys.fit(one)), None)
