"""With no referee, a long line is also read one deed at a time, so that an attempt cannot swallow a spell or a move."""

import re
from collections.abc import Callable, Iterator

from voicegm.dialogue import hedges, tone
from voicegm.dialogue.attempt import attempt
from voicegm.dialogue.context import Context
from voicegm.dialogue.offers import changes_nothing, offered, only_tells
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Plan
from voicegm.dialogue.weak_readings import came_to_nothing, held_to
from voicegm.language.deeds import deeds_in

_ATTEMPT = "attempt"
_MOST_DEEDS = 4
_SORTS = {
    "go go_back go_to leave_dungeon": "north|south|east|west|through|backs? (?:out|off|away|t)|way we|run|leg it|town",
    "attack fight_them": "hit|attack|stab|slash|rush|charge|lunge|sword|dagger|knife|blade|axe|bow",
    "cast": "spell|scroll|cast|magic|to sleep",
    "take steal": "",
    "use": "",
    "hand_over drop": "",
    "sleep rest lunch stay_at_inn": "rest|nap|sleep|camp|lunch|eat|bed|inn|room",
    "buy buy_each": "",
    "sell sell_treasure": "",
    "take_job": "job|quest",
    "level_up": "",
}
"""The commands and attempts that must not be passed over, in sorts. A guess at one needs one of its words."""
_SORT_OF = {name: sort for sort in _SORTS for name in sort.split()}
_EASILY_GUESSED = {_SORT_OF[name] for name in ("go", "attack", "take")}
_NOT_NOW = re.compile(r"n't\b|\b(?:not|never|nobody|if|unless|maybe|might|later|was|were|too)\b", re.IGNORECASE)


def or_deed_by_deed(context: Context, line: str, whole: Outcome, read: Callable[[str], Outcome]) -> Outcome:
    """What `whole` would lose is asked about, along with the rest."""
    if not context.is_led or held_to(context) or tone.STORY.search(line.lower()) or _stands(line, whole):
        return whole
    is_done = whole.status == "done"
    deeds = deeds_in(hedges.without(line), context.graph, keep_purpose=is_done)
    parts = list(_worth_doing(context, deeds, read, is_done)) if len(deeds) <= _MOST_DEEDS else []
    while _is_better(line, parts, whole):
        plans = [part.plan for part in parts if part.plan]
        words = ", then ".join(plan.words for plan in plans)
        outcome = attempt(context, Plan(words, tuple(clause for plan in plans for clause in plan.clauses)))
        if outcome.status != "refused":
            return offered(context, words, outcome) or whole
        parts.pop()
    return whole


def _stands(line: str, whole: Outcome) -> bool:
    """Plain commands that account for every word, an answer, or a question that must come first."""
    if not whole.plan or _is_misread(whole):
        return False
    if (only_tells(whole) and tone.asks(line.lower().rpartition("? ")[2])) or whole.asked == "message":
        return True
    if whole.plan.clauses[0].intent == "goodbye" or (whole.plan.doubt and whole.plan.doubt.key == "was_it_taken_back"):
        return True
    return whole.plan.words == line.lower() and all(clause.intent != _ATTEMPT for clause in whole.plan.clauses)


def _is_misread(whole: Outcome) -> bool:
    """As "runs up and hits it" is, where there are no stairs."""
    climbs = whole.plan and "slope" in whole.plan.clauses[0].slots
    return whole.status == "refused" and bool(climbs or not whole.commands)


def _is_better(line: str, parts: list[Outcome], whole: Outcome) -> bool:
    """They have a sort of deed that the whole lacks, or they say outright what it only guesses."""
    theirs, own = {sort for part in parts for sort in _sorts(part)}, set() if _is_misread(whole) else _sorts(whole)
    is_guess = whole.plan.words not in line.lower() if whole.plan else whole.status == "unknown"
    is_outright = bool(parts) and all(part.is_step for part in parts)
    return theirs > own or (theirs == own and is_guess and is_outright and (bool(own) or whole.status != "question"))


def _worth_doing(
    context: Context, deeds: list[str], read: Callable[[str], Outcome], is_done: bool
) -> Iterator[Outcome]:
    """Without steps that only lead up to another, and without a deed that is told twice."""
    last = None
    for deed in deeds:
        if _NOT_NOW.search(deed) or came_to_nothing(part := read(deed)) or part.meaning == last:
            continue
        is_a_deed = part.is_step and (deed is deeds[-1] or not changes_nothing(context, part))
        if is_a_deed or _is_a_fair_guess(deed, part, is_done):
            last = part.meaning
            yield part


def _is_a_fair_guess(deed: str, part: Outcome, is_done: bool) -> bool:
    """`is_done` is whether the whole line needed no guessing."""
    sorts = _sorts(part) if part.status == "question" and part.plan and not part.plan.doubt else set()
    sorts -= _EASILY_GUESSED if is_done else set()
    return any(re.search(rf"\b(?:{_SORTS[sort]})", deed, re.IGNORECASE) for sort in sorts)


def _sorts(outcome: Outcome) -> set[str]:
    clauses = outcome.plan.clauses if outcome.plan and outcome.status != "unknown" else ()
    names = [clause.intent for clause in clauses]
    for command in outcome.commands:
        names += [getattr(command, "verb", None) or "", "go" * getattr(command, "onward", False)]
    return {_SORT_OF[key] for name in names if (key := name.replace(" ", "_")) in _SORT_OF}
