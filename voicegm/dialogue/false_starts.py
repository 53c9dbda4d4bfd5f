"""Lines that read as two commands, of which only one is meant."""

import re
from dataclasses import replace
from typing import NamedTuple

from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Plan

SECOND_THOUGHT = "second_thought"
"""Marks the question about one."""
_CALL = re.compile(
    r"\W*(?:(?:okay|oh|ah|now|no)\W+)?(?:look|listen(?: up)?|forget it|never mind|stop|enough"
    r"|i'm (?:so )?(?:scared|confused))\b[,.!:\s]+(?!(?:and|then|a?round|about|at|in|for|to|under|behind)\b)",
    re.IGNORECASE,
)
_OATH = re.compile(
    r"\W*(?:oh\W+)?(?:(?:screw|sod|damn) (?:it|this|that)|(?:no|nope|nah)(?=\W+let's (?!not)))[,.!\s]+(?=\w)",
    re.IGNORECASE,
)
"""Read with the rest, these make an attempt: to screw something, or to let it go."""
_CHANT = re.compile(r"(\w[^,.!?]*?)(?:[,.!?]?\s+\1)+\W*", re.IGNORECASE)
"""As in "stab it, stab it, stab it", which is one blow."""
_OF_DICE = re.compile(r"\b(?:roll|flip|again|undo|redo|next)", re.IGNORECASE)
_CALLS = ("look_around", "listen", "cancel", "hush", "afflict")
_TAKING_BACK = re.compile(
    r".+?\s(?:(?:no|nope|wait|sorry|oops|correction|(?:i|we) (?:meant|said))\b[,.!\s]*)+", re.IGNORECASE
)
_SAME_IF = {
    "damage": "amount",
    "heal": "amount",
    "test": "name",
    "next_turn": "kind",
    "attack": "target",
    "rumour": "kind",
}
"""By kind of command, what must agree for the second to be the first in other words."""
_ONE_MEANT = {("leave_dungeon", "go_back"): 1, ("stay_at_inn", "sleep"): 0}
"""As in "let's get out of here, back the way we came", with the place of the one that is meant."""
_ONWARD = re.compile(r"\W*onwards?\b(?!.*\bthen\b)")
_SAID_OF = {"targets", "actors"}
_ON_PURPOSE = re.compile(r"\b(?:again|twice|more|another|then|also|too|as well|plus|second|other|extra|additional)\b")


class Rest(NamedTuple):
    words: str
    sure: bool
    """Otherwise the first part may have been meant as well."""


def rest_of(line: str, outcome: Outcome, unrefereed: bool) -> Rest | None:
    """What follows "look, ..." or "go north, no wait, ...", if both parts would have been done."""
    if unrefereed and (oath := _OATH.match(line)):
        return Rest(line[oath.end() :], sure=True)
    if not (outcome.plan and outcome.plan.clauses[1:]):
        return None
    if unrefereed and (chant := _CHANT.fullmatch(line)) and not _OF_DICE.search(line):
        return Rest(chant[1], sure=True)
    if (call := _CALL.match(line)) and outcome.plan.clauses[0].intent in (*_CALLS, *["attempt"] * ("," in call[0])):
        return Rest(line[call.end() :], sure=True)
    if outcome.plan.thinks_again and (first := _TAKING_BACK.match(line)):
        return Rest(line[first.end() :], sure=False)
    return None


def restated(outcome: Outcome, unrefereed: bool) -> Plan | None:
    """The one command of "Bo takes eight, eight points of cold damage", or of a player's "charges in and swings"."""
    if not ((plan := outcome.plan) and len(plan.clauses) == 2):
        return None
    first, second = plan.clauses
    if unrefereed and (meant := _ONE_MEANT.get((first.intent, second.intent))) is not None:
        return replace(plan, clauses=(plan.clauses[meant],))
    if first.intent == "end_fight" and plan.words.endswith(" and initiative"):  # It was "end initiative".
        return replace(plan, clauses=(first,))
    if unrefereed and _ONWARD.match(plan.words) and second.intent == "go":
        return replace(plan, clauses=(second,))
    if outcome.status != "done" or len(outcome.commands) != 2:
        return None
    if _ON_PURPOSE.search(plan.words) or _CHANT.fullmatch(plan.words):
        return None
    commands = [command.as_data() for command in outcome.commands]
    if first.intent == "attempt" and commands[0] == commands[1]:
        return replace(plan, clauses=(first,))
    key = _SAME_IF.get(first.intent) if first.intent == second.intent else None
    if not key or commands[0].get(key) != commands[1].get(key) or first.faces or second.faces:
        return None
    # A referee lists things that are alike, where a player only embellishes.
    is_listed = first.intent == "attack" or first.slots == second.slots != {} or " and " in plan.words
    of_others = any(first.slots[slot] != second.slots[slot] for slot in _SAID_OF & {*first.slots} & {*second.slots})
    return None if of_others or (is_listed and not unrefereed) else replace(plan, clauses=(first.but(**second.slots),))
