"""Lines whose first part reads as a command, and is not meant as one."""

import re
from typing import NamedTuple

from voicegm.dialogue.outcome import Outcome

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
