"""A correction that names the wrong number, as in "eight, not eleven", is about a line that had that number."""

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
    wrong = read_number(said, said.index("not") + 1) if "not" in said[:-1] else None
    # A save holds the commands, and the words may be those of an earlier correction.
    had = repr([(dict(clause.slots), clause.faces) for clause in latest.clauses] + [latest.real])
    if wrong and not re.search(rf"(?<!\d){wrong[0]}(?!\d)", had):
        return Outcome("refused", plan, message=f"The last command had no {wrong[0]} in it. Say the whole command.")
    return None
