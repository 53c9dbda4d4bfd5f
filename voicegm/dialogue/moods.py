"""Tells an order from a question, a plan or a remark, which change nothing until they are confirmed.

An intent's `mood` in the grammar says how it may be worded. Unmarked, it is a deed, which "is going to" declares.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from voicegm.dialogue import remarks
from voicegm.dialogue.plan import Clause, Plan
from voicegm.english import some
from voicegm.language.gear import gear_name
from voicegm.language.graph import Graph
from voicegm.language.numbers import VALUES
from voicegm.language.parser import parse
from voicegm.language.words import PAUSE, split, tidy
from voicegm.rules.core.facts import Fact
from voicegm.word_forms import singular

ANY, CHOICE, EVENT = "any", "choice", "event"
"""A roll that a question calls for; a pick, which "will" declares; something that happens, and so can be foretold."""
_TO_THE_RIGHT = 1
_PORTABLE = "plain_item"


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


_POLITE = _words(
    r"(?:will|would|could|can) you|do you mind|(?:could|can|may) (?:we|i)|if you (?:would|could|can|will)|please"
    r"|(?:how|what) about|why (?:not|don't (?:we|you))|is it possible to|any chance(?: you could)?|see if you can"
)
_ORDER = _words(
    r"(?:i|we|you) (?:'ll|'d like|would like|want|need|have|'ve got|must|can"
    r"|(?:am|'m|are|'re) (?:going|about))(?: to)?(?! (?:to )?be )"
    r"|that (?:one )?(?:'ll|will|(?:'s|is) going to) be|would (?:like|prefer)|will power|can (?:come off|go|be removed)"
    r"|until (?:\S+ ){1,6}next turn"
    rf"|should (?:be|have)(?= (?:a |an |at )?(?:\d|{'|'.join(VALUES)}))"
)
_ASKS = re.compile(
    r"(?:(?:so|and|okay|well|right|now|then) )*(?:is|are|was|were|does|did|has|(?:do|have) (?:we|i|they|you))\b"
)
_ASKS_OUTRIGHT = re.compile(r"(?:(?:so|and|okay|well|right|now|then) )*(?:who|what|which|where|how)\b")
_MAY_I = re.compile(r"(?:(?:so|and|okay|well|right|now|then) )*(?:can|could)\b")
_TAG = re.compile(r"(?:,|(?<!all)(?<!the) ) *(?:right|correct)\W*$|, *(?:yeah|yes|no|eh)\W*$")
_PLAN = _words(r"will|shall|might|would|may|(?:i|we) (?:should|'d better)|(?<=\S )(?<!the )next (?:turn|round|time)")
_INTENTION = _words(
    r"'ll|should|must|can|could|(?:going|about|ought|has|have|got|needs?|wants?|try|tries|trying|like) to"
)
_MUSING = _words(
    r"i say|what if|maybe|perhaps|suppose|reckon|think|bet|guess|should|might|shall|(?<=\S )could(?! (?:we|i|you))"
)
_OPINION = _words(r"i (?:think|guess|reckon|suppose|believe)|looks like")


def with_doubts(plan: Plan, graph: Graph, intents: Mapping[str, Mapping[str, Any]]) -> Plan:
    """A question about someone's state becomes the query that answers it."""
    unsure = next(filter(None, (_unheard_of(clause, graph) for clause in plan.clauses)), None)
    clauses = tuple(
        replace(clause, slots={k: v for k, v in clause.slots.items() if k != "unsure"}) for clause in plan.clauses
    )
    entries = [intents.get(clause.intent, {}) for clause in clauses]
    line = " ".join(word.text for word in split(tidy(plan.words), graph.respellings) if word.text != PAUSE)
    mood = _mood(plan, line, {entry.get("mood") for entry in entries} - {ANY})
    if mood == "question" and len(clauses) == 1 and (query := entries[0].get("asked")):
        slots = {name: value for name, value in clauses[0].slots.items() if name in ("targets", "score")}
        return Plan(plan.words, (Clause(query, slots),))
    # Beside a second command, it is plainly about the game.
    if len(clauses) == 1 and (sort := entries[0].get("remark")) and remarks.SORTS[sort](line, clauses[0]):
        unsure = Fact(f"unsure_of_{sort if sort == 'wish' else clauses[0].intent}", {})
    return replace(plan, clauses=clauses, doubt=Fact(f"sounded_like_{mood}", {}) if mood else unsure)


def _mood(plan: Plan, line: str, moods: set[str | None]) -> str | None:
    if not moods or all(clause.slots.get("addressed") for clause in plan.clauses):
        return None
    if attempts := [clause.slots for clause in plan.clauses if "verbs" in clause.slots]:
        if "when" in line.split():
            return "plan"
        for slots in attempts:  # What is said in an attempt, and why, may be a plan or a question.
            said = " ".join((slots.get("head", ""), *slots["words"])).strip()
            line = re.sub(rf"(?<!\S){re.escape(said)}(?!\S)", "", line, count=1)
        if _MUSING.search(line):
            return "plan"
    rest, polite = _POLITE.subn("", line)
    deeds = EVENT not in moods and not any(clause.for_monster for clause in plan.clauses)
    declares = polite or _ASKS_OUTRIGHT.match(line) or (_MAY_I.match(line) and deeds)
    tagged = _TAG.search(plan.words) and plan.clauses[-1].slots.get("turn") != _TO_THE_RIGHT
    if not declares and (_ASKS.match(line) or _MAY_I.match(line) or "?" in plan.words or tagged):
        return "question"
    rest = _ORDER.sub("", rest + " ")
    for clause in plan.clauses:  # Neither a player called Will nor the command "next turn" is a plan.
        for name in {"will", "may"}.intersection(" ".join(_texts(clause.slots)).lower().split()):
            rest = _words(name).sub("", rest, count=1)
        rest = rest.replace("next ", "") if clause.intent.startswith("next_") else rest
    if (_PLAN.search(rest) and moods != {CHOICE}) or (_INTENTION.search(rest) and EVENT in moods):
        return "plan"
    return "guess" if _OPINION.search(rest) and EVENT in moods else None


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)


def _unheard_of(clause: Clause, graph: Graph) -> Fact | None:
    """The slot `unsure` names one that holds free text, in a sentence that is as often a remark: "Tom is smart"."""
    slot = clause.slots.get("unsure")
    if slot != "item":
        return Fact(f"unsure_of_{slot}", {"what": clause.slots[slot]}) if slot else None
    item = singular(gear_name(clause.slots["item"]))
    head = item.partition(" of ")[0].split()[-1]
    known = parse(graph, item, _PORTABLE) or parse(graph, head, _PORTABLE) or item[0].isdigit()
    return None if known else Fact("unsure_of_item", {"what": some(1, item)})
