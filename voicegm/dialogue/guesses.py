"""A last try at a line that fits no sentence, by its key words. The grammar's `guesses` say what they suggest.

A guess never changes the game unasked. The one exception is an answer while a character is being made, which is echoed.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from voicegm.dialogue import interpreter
from voicegm.dialogue.attempt import attempt
from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.examples import with_capitals
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.request import Request
from voicegm.english import some
from voicegm.errors import Refused
from voicegm.language.graph import Graph
from voicegm.language.parser import parse
from voicegm.language.readers import FREE_WORD_COST
from voicegm.language.words import PAUSE, split, tidy
from voicegm.rules.core.facts import Fact, Refusal
from voicegm.word_forms import singular

_MOST_WORDS, _LONGEST_NAME = 20, 4
_NEW_NAME, _SUBJECT, _CHOICE = "new_name", "named_ally", "choice"
_BLANK = re.compile(r"(\ba )?\{(\w+)\}")
_STORY = re.compile(
    r"\b(?:was|were|had|used to|once|ago|yesterday|last (?:week|year|night|month|time i)|remember\w*|always|bought|sold"
    r"|went|took|slept|stayed|played|favou?rite|real(?: life)?|my (?:mu?o?m|dad|brother|sister|boss|wife|husband)"
    r"|^if|what if|unless|maybe|might|some ?day|one day|later|tomorrow|wish|imagine)\b"
)
_ASKING = re.compile(
    r"\b(?:what|which|how|who|where|any(?:thing|one|body)?|tell|show|list|read|explain|remind)\b"
    r"|^(?:can|could|do|does|is|are|have|has)\b"
)
_DENIAL = re.compile(r"n't\b(?! (?:mind|care|know))|\b(?:not|never|no more|nobody|dont|except|but|keep)\b")


def or_guessed(context: Context, line: str, outcome: Outcome, sure_of_words: bool = True) -> Outcome:
    """The outcome itself, unless nothing was made of the line, or only something that needs a dungeon."""
    guesses = [one for one in context.rulebook.grammar.get("guesses", ()) if context.history.game.moment in one["when"]]
    misplaced = isinstance(outcome.cause, Refusal) and outcome.cause.fact.key == "no_dungeon"
    in_town = context.history.game.moment == "town"
    if not (outcome.status == "unknown" or (misplaced and in_town)) or outcome.question or not guesses:
        return outcome
    words = [word.text for word in split(tidy(line), context.graph.respellings) if word.text != PAUSE]
    said = " ".join(words).replace(" '", "'")
    if len(words) > _MOST_WORDS or _STORY.search(said):
        return outcome
    try:
        if question := context.conversation.awaited:
            return (not (_DENIAL.search(said) or "?" in line) and _answer(context, question, words)) or outcome
        fitting = [one for one in guesses if all(re.search(rf"\b(?:{cue})\b", said) for cue in one["cues"])]
        for meant in (meant for guess in fitting for meant in _lines(context.graph, guess, line, words)):
            if found := _offered(context, said, meant, sure_of_words):
                return found
    except Refused:
        pass
    return outcome


def _offered(context: Context, said: str, meant: str, sure_of_words: bool) -> Outcome | None:
    outcome = interpreter.interpret(context, meant)
    if not (plan := outcome.plan) or outcome.status == "unknown":
        return None
    only_tells = outcome.scene and not (outcome.is_step or isinstance(outcome.commands[0], Request))
    if only_tells and sure_of_words and _ASKING.search(said):
        return outcome
    if _DENIAL.search(said):
        return None
    if outcome.status == "refused":
        return outcome if sure_of_words else None
    text = context.word([Fact("guessed", {"words": with_capitals(meant, context.history.game)})])
    question = Question(text, "yes", lambda _: plan, suggestion=not sure_of_words)
    if not sure_of_words:
        return Outcome("unknown", message=text, question=question)
    return Outcome("question", plan, outcome.commands, message=text, question=question)


def _answer(context: Context, question: Question, words: list[str]) -> Outcome | None:
    found = {value: said for said, value in _named(context.graph, _CHOICE, words)}
    if len(found) != 1:
        return None
    [(value, said)] = found.items()
    plan = question.then(value)
    if plan.clauses[-1].intent != "new_character" or isinstance(value, bool) or question.answers == "yes":
        return None
    outcome = attempt(context, plan)
    echo = context.word([Fact("answer_taken", {"words": said})])
    if outcome.scene:
        return replace(outcome, lead=(Fact("message", {"text": echo}),))
    return replace(outcome, message=f"{echo} {outcome.message}")


def _lines(graph: Graph, guess: Mapping[str, Any], line: str, words: list[str]) -> Iterator[str]:
    """Each of its wordings whose blanks the line can fill. With `each`, once for every set of them."""
    for wording in guess["say"]:
        blanks = [blank for _, blank in _BLANK.findall(wording)]
        fills = {blank: list(dict.fromkeys(_fills(graph, blank, line, words))) for blank in blanks}
        times = [len(fills[blank]) // blanks.count(blank) for blank in blanks] or [1]
        if min(times):
            shared = [count == 1 and blank == _SUBJECT for blank, count in zip(blanks, times, strict=False)]
            counts = {count for count, once in zip(times, shared, strict=False) if not once}
            count = counts.pop() if guess.get("each") and len(counts) == 1 else 1
            for blank in blanks:
                fills[blank] *= count
            yield ", then ".join(_filled(wording, fills) for _ in range(count))


def _filled(wording: str, fills: dict[str, list[str]]) -> str:
    def fill(blank: re.Match[str]) -> str:
        name = fills[blank[2]].pop(0)
        return some(1, singular(name)) if blank[1] else name

    return _BLANK.sub(fill, wording)


def _fills(graph: Graph, blank: str, line: str, words: list[str]) -> list[str]:
    if blank == _NEW_NAME:
        return [name for name in re.findall(r"\b[A-Z][a-z]+\b", line) if name.lower() not in graph.vocabulary]
    return [said for said, _ in _named(graph, blank, words)] if blank in graph.parts else []


def _named(graph: Graph, part: str, words: list[str]) -> Iterator[tuple[str, Any]]:
    """The runs of words that are entries of a list, the longest first at each place."""
    at = 0
    while at < len(words):
        for end in range(min(len(words), at + _LONGEST_NAME), at, -1):
            said = " ".join(words[at:end]).replace(" '", "'")
            known = graph.vocabulary.issuperset(words[at:end]) or not graph.live_words.isdisjoint(words[at:end])
            if known and (found := parse(graph, said, part)) and found[0].cost < FREE_WORD_COST:
                yield said, found[0].value
                at = end - 1
                break
        at += 1
