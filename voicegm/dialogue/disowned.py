"""A correction can say which line it is about: "eight, not eleven" had an 11, and "make that 13 damage" did damage."""

import re

from voicegm.dialogue.conversation import Conversation
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Plan
from voicegm.language.numbers import read_number
from voicegm.language.words import PAUSE, split, tidy


def refusal(plan: Plan, conversation: Conversation) -> Outcome | None:
    latest = conversation.latest
    if [clause.intent for clause in plan.clauses] != ["correct_amount"] or not latest:
        return None
    said = [word.text for word in split(tidy(plan.words)) if word.text != PAUSE]
    if "damage" in said and not _may_be_damage(latest):
        return Outcome("refused", plan, message="The last command was not damage. Say the whole command.")
    wrong = read_number(said, said.index("not") + 1) if "not" in said[:-1] else None
    # A save holds the commands, and the words may be those of an earlier correction.
    had = repr([(dict(clause.slots), clause.faces) for clause in latest.clauses] + [latest.real])
    if wrong and not re.search(rf"(?<!\d){wrong[0]}(?!\d)", had):
        return Outcome("refused", plan, message=f"The last command had no {wrong[0]} in it. Say the whole command.")
    last = latest.clauses[-1]
    numbered = latest.real or last.faces or any(type(slot) is int and slot for slot in last.slots.values())
    if last.intent == "test" and not numbered:
        return Outcome("refused", plan, message="The last command had no number in it. Say the whole command.")
    return None


def _may_be_damage(latest: Plan) -> bool:
    clause = latest.clauses[-1]
    if "damage" in clause.intent or "damage" in clause.slots or clause.intent in ("roll", "we_rolled", "save_for_half"):
        return True
    return clause.intent in ("attack", "defend") and bool(latest.real or clause.faces)
