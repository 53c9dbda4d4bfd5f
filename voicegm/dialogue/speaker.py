"""Players share one microphone, so who "I" is has to come from the line: "my potion" is its bearer's."""

import re
from dataclasses import replace

from voicegm.dialogue.building import flattened
from voicegm.dialogue.context import Context
from voicegm.dialogue.plan import Clause, Plan
from voicegm.language.graph import Fields

_MINE = re.compile(r"\bmy (\w+)(?: (\w+))?")
_OWN = {"cast": "spell", "hand_over": "item", "drop": "item", "sell": "item"}
"""By intent, the slot that names something which the doer must have."""
_SOMEONE = Fields((("pronoun", "someone"), ("side", "party")))
_DOERS = ("who", "actors", "caster", "giver")
_DOER_OF = {"attack": "actors", "attempt": "who"}
_ANYONE_HAS_ONE = ("attack",)
"""Players call any weapon "my sword", so there it only casts doubt on whoever's turn it is."""


def with_speaker(context: Context, plan: Plan) -> Plan:
    if not context.is_led:
        return plan
    clauses = [_named(context, clause, plan.words) for clause in plan.clauses]
    for at in range(1, len(clauses)):
        clauses[at] = _carried_on(clauses[at - 1], clauses[at])
    return replace(plan, clauses=tuple(clauses))


def _carried_on(before: Clause, clause: Clause) -> Clause:
    """In "Bo sneaks up and stabs it", Bo stabs, whoever's turn the sneaking has made it."""
    slot = _DOER_OF.get(clause.intent)
    if before.intent not in ("attempt", "take") or "who" not in before.slots or not slot or slot in clause.slots:
        return clause
    return clause.but(**{slot: before.slots["who"]})


def _named(context: Context, clause: Clause, line: str) -> Clause:
    slot = next((name for name in _DOERS if _is_i(clause.slots.get(name))), None)
    if slot is None:
        return clause
    things = [word for found in _MINE.findall(line) for word in found if word]
    own = "scroll" if clause.slots.get("scroll") else clause.slots.get(_OWN.get(clause.intent, ""))
    things = [own] if isinstance(own, str) else things
    owners = [one.key for one in context.history.game.living_party if any(map(one.has, things))]
    presumed = context.conversation.spotlight.actor
    if presumed and len(owners) != 1 and re.search(rf"\b(?:with|at|while|behind|to) {re.escape(presumed)}\b", line):
        return clause.but(**{slot: _SOMEONE})  # Whoever says "while it is busy with Bo, I" is not Bo.
    if len(owners) != 1 or presumed == owners[0]:
        return clause
    if clause.intent in _ANYONE_HAS_ONE and presumed:
        return clause.but(**{slot: _SOMEONE})
    return clause.but(**{slot: Fields((("name", owners[0]),))})


def _is_i(said: object) -> bool:
    mentions = list(flattened(said))
    return len(mentions) == 1 and isinstance(mentions[0], Fields) and dict(mentions[0]).get("pronoun") == "i"
