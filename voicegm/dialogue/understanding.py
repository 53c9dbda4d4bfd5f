"""From a line to the plans that it could mean."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, product
from typing import Any

from voicegm.dialogue import own_wordings
from voicegm.dialogue.building import flattened, gathered, turned
from voicegm.dialogue.plan import Clause, Plan
from voicegm.errors import Refused
from voicegm.language.budget import StepBudget
from voicegm.language.graph import Graph, Reading
from voicegm.language.parser import MOST_READINGS, Match, parse
from voicegm.language.readers import FREE_WORD_COST
from voicegm.language.repeats import as_sets
from voicegm.language.words import PAUSE, split

LINE = "line"
ANSWER = "answer"
"""The two parts of the grammar that a whole utterance can be."""
_MOST_RESPELLINGS = 4
_NEVER_AFTER_A_NUMBER = ("", "now", "me", "us", "you", "him", "her", "them", "that", "this", "the")
_ASIDE = re.compile(r"[(\[]((?![^)\]]*\bd?\d*d\d)[^()\[\]]*)[)\]]", re.IGNORECASE)
"""Brackets that hold no dice, as in "rest (10 mins)"."""
_DENIAL = re.compile(r"no \w+( \w+)?\W*", re.IGNORECASE)
"""As in "no lunch", which is not "no, lunch"."""
_NO_NAME = re.compile(
    r"n't\b|\b(?:Dont|Never|Nobody|Maybe|Perhaps|Probably|Really|Actually|Obviously|Definitely|Totally|Honestly"
    r"|Apparently|Usually|Normally|Always|Kinda|Sorta|Still|Only|Rather|Guess|Think|Bagsy|Dibs)\b"
    r"|\b(?:Sister|Brother|Friend|Kid)(?:'|$)|^(?:Son|Daughter|Wife|Husband)\b(?! of)",
    re.IGNORECASE,
)
_JOINER = re.compile(r"\b(?:and|then)\b", re.IGNORECASE)
_HOLDER = re.compile(r"(?:\b(?:has|have|had|gets?|got)|'s at) +(?:an? +)?(?:adv|dis|plus|minus|[-+]\d)", re.IGNORECASE)
_BEFORE_HOLDER = re.compile(r"\bbut\b|(?=\bwho has\b)", re.IGNORECASE)
_GIST, _BEFORE_A_GIST = "loose_line", "0.0 okay"
"""A part of the graph, and the words that open it. See grammars/core/gists.yaml."""


def matches(graph: Graph, text: str, part: str, homophones: Mapping[str, str]) -> list[Match]:
    """As written; or, where that fails or needs free text, with a slip such as "too" put right, or by its gist."""
    best = [match for match in _matches(graph, text, part, homophones, StepBudget()) if not _misnames(match)]
    return [] if part == LINE and _DENIAL.fullmatch(text) and any(_corrects(match) for match in best) else best


def needs_free_text(match: Match, part: str = LINE) -> bool:
    """Each command of a chain costs something too, which must not add up to that."""
    return match.cost - (len(match.value) - 1 if part == LINE else 0) >= FREE_WORD_COST


def is_command(graph: Graph, text: str) -> bool:
    """A quick test, for parts of a line: as written or by its gist, and with no free text."""
    for said, part in ((text, LINE), (f"{_BEFORE_A_GIST} {text}", _GIST)):
        if (found := parse(graph, said, part, StepBudget())) and not needs_free_text(found[0]):
            return True
    return False


def _matches(graph: Graph, text: str, part: str, homophones: Mapping[str, str], budget: StepBudget) -> list[Match]:
    if part == LINE and (reworded := as_sets(text)) != text:
        repeats = _matches(graph, reworded, part, homophones, budget)
        if any("times" in clause.slots for match in repeats for clause in plan_of(text, match).clauses):
            return repeats
    best = parse(graph, text, part, budget)
    for other_text, other_part in _second_tries(graph, text, part, homophones):
        if best and not needs_free_text(best[0], part):
            break
        try:
            found = parse(graph, other_text, other_part, budget)
        except Refused:
            break
        if found and best and _is_note(best[0], part) and needs_free_text(found[0]):
            continue
        if found and (not best or found[0].cost <= best[0].cost - FREE_WORD_COST / 2):
            best = (other_part == _GIST and _in_two(graph, text, homophones, budget)) or found
    return best


def _in_two(graph: Graph, text: str, homophones: Mapping[str, str], budget: StepBudget) -> list[Match]:
    """A gist passes over words that it knows, and so could pass over the whole of a second command."""
    for joiner in _JOINER.finditer(text):
        first = _matches(graph, text[: joiner.start()], LINE, homophones, budget)
        second = first and _matches(graph, text[joiner.end() :], LINE, homophones, budget)
        chains = [Match(a.value + b.value, a.cost + b.cost) for a, b in product(first, second)]
        if chains and not needs_free_text(chains[0]):
            return chains[:MOST_READINGS]
    return []


def _is_note(match: Match, part: str) -> bool:
    """As in "note that the key is bent", which is about no creature called Key."""
    return part == LINE and gathered(match.value[-1])["command"].intent == "note"


def _misnames(match: Match) -> bool:
    """As in "I don't want to be a wizard" and "I really want to", which name nobody."""
    return any(map(_NO_NAME.search, _names_in(match.value)))


def _names_in(value: object) -> Iterator[str]:
    match value:
        case Reading(slots=slots):
            yield from _names_in(slots)
        case ("name", str(name)):
            yield name
        case tuple():
            for part in value:
                yield from _names_in(part)


def _corrects(match: Match) -> bool:
    return "instead" in gathered(match.value[0])


def _second_tries(graph: Graph, text: str, part: str, homophones: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    mended = _with_apostrophes(graph, text)
    if mended != text:
        yield mended, part
    for respelled in _respelled(mended, homophones):
        yield respelled, part
    if part == LINE and _HOLDER.search(mended):  # A gist would pass over who it is that has it.
        yield _BEFORE_HOLDER.sub(", ", mended), part
    elif part == LINE:
        unbracketed = _ASIDE.sub(r", \1,", mended)
        yield f"{_BEFORE_A_GIST} {unbracketed}", _GIST


def _with_apostrophes(graph: Graph, text: str) -> str:
    """As in "alices hp"."""

    def mend(word: re.Match[str]) -> str:
        owns = word[1].lower() in graph.live_words and word[0].lower() not in graph.vocabulary
        return f"{word[1]}'s" if owns else word[0]

    return re.sub(r"\b(\w+)s\b(?= \w)", mend, text, flags=re.IGNORECASE)


def plan_of(words: str, match: Match) -> Plan:
    parts = [gathered(part) for part in match.value]
    clauses = tuple(clause for part in parts for clause in _clauses(part["command"], part))
    overruled, corrects = any("anyway" in part for part in parts), ["instead" in part for part in parts]
    return Plan(words, clauses, overruled, instead=corrects[0], thinks_again=any(corrects[1:]))


def spelled_out(graph: Graph, plan: Plan) -> list[Plan]:
    """With each of the table's own wordings replaced by what it stands for, in every reading of that."""
    budget = StepBudget()
    ways = islice(product(*(_meant(graph, clause, budget) for clause in plan.clauses)), MOST_READINGS)
    return [replace(plan, clauses=tuple(clause for clauses in way for clause in clauses)) for way in ways]


def said_once(plan: Plan, intents: Mapping[str, Mapping[str, Any]]) -> Plan:
    """As in "make camp and sleep", or "the ogre attacks Bo and Bo defends": two halves of one command."""
    clauses = [plan.clauses[0]]
    for clause in plan.clauses[1:]:
        last = clauses[-1]
        agree = all(last.slots.get(name, value) == value for name, value in clause.slots.items())
        once = intents.get(clause.intent, {}).get("once") and not (last.slots and clause.slots)
        answered = last.for_monster and not clause.for_monster and (agree or _by_pronoun(clause))
        if clause.intent == last.intent and clause.odds == last.odds and (once or answered):
            clauses[-1] = replace(last, slots={**clause.slots, **last.slots}, faces=last.faces + clause.faces)
        else:
            clauses.append(clause)
    return replace(plan, clauses=tuple(clauses))


def _by_pronoun(clause: Clause) -> bool:
    return any("pronoun" in dict(mention) for mention in flattened(clause.slots.get("targets", ())))


def _meant(graph: Graph, clause: Clause, budget: StepBudget) -> list[tuple[Clause, ...]]:
    if clause.intent != own_wordings.INTENT:
        return [(clause,)]
    text = own_wordings.filled(clause.slots["meaning"], clause.slots)
    readings = [plan_of(text, match).clauses for match in parse(graph, text, LINE, budget)]
    return [
        (replace(first, faces=clause.faces or first.faces, odds=clause.odds or first.odds), *others)
        for first, *others in readings
    ] or [(clause,)]


def _clauses(reading: Reading, part: Mapping[str, Any]) -> list[Clause]:
    """More than one for "add a troll and two goblins"."""
    slots = gathered(reading.slots)
    same = {name: value for name, value in slots.items() if name in ("who", "targets", "unsure", "passive")}
    more = [Clause(reading.intent, same | gathered(fields)) for fields in slots.pop("more", ())]
    for_monster = slots.pop("for_monster", False)
    slots = turned(slots) if for_monster else slots
    return [Clause(reading.intent, slots, part.get("faces", ()), "odds" in part, for_monster), *more]


def _respelled(text: str, homophones: Mapping[str, str]) -> Iterator[str]:
    words = [word for word in split(text) if word.text != PAUSE]
    # A line that stops at "to" or "for" was cut short, and "twenty for now" is not 24.
    slips = [
        word
        for word, after in zip(words, [*(word.text for word in words[1:]), ""], strict=False)
        if word.text in homophones and not (word.text in ("to", "for") and after in _NEVER_AFTER_A_NUMBER)
    ]
    slips = slips[:_MOST_RESPELLINGS]
    for chosen in [[slip] for slip in slips] + [slips] * (len(slips) > 1):
        respelled = text
        for slip in reversed(chosen):
            respelled = f"{respelled[: slip.start]}{homophones[slip.text]}{respelled[slip.end :]}"
        yield respelled
