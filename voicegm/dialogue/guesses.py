"""A last try at a line that fits no sentence, by its key words. The grammar's `guesses` say what they suggest.

A guess changes the game unasked only if it is `sure`, or is an answer while a character is being made, which is echoed.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from voicegm.dialogue import interpreter
from voicegm.dialogue.attempt import attempt
from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.examples import with_capitals
from voicegm.dialogue.key_words import KeyWords
from voicegm.dialogue.offers import only_tells
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.weak_readings import Guess, held_to, is_bare_offer, worth_trying
from voicegm.errors import Refused
from voicegm.rules.core.facts import Fact

_MOST_WORDS, _MOST_TRIED = 22, 6
_CHOICE = "choice"
_STORY = re.compile(
    r"\b(?:used to|ago|yesterday|last (?:week|year|night|month|time i\b)|always|favou?rite|real(?: life)?"
    r"|my (?:mu?o?m|dad|brother|sister|boss|wife|husband)(?!.{0,4}(?:calling|ringing|on the phone))"
    r"|some ?day|one day|(?<!for )(?<!on )(?<!up )tomorrow|wish(?! (?:him|her|them) )|imagine)\b"
)
_NOT_NOW = re.compile(
    r"\b(?:was|were|(?<!be )had(?! enough)|(?<!at )once(?! more)|remember\w*|bought|sold|went|took|slept|stayed|played"
    r"|^if|what if|unless|maybe|might(?! as well)|later)\b"
)
_ASKING = re.compile(
    r"\b(?:what|which|how|who|whose|where|why|any(?:thing|one|body)?|list|read|explain|remind|describe)\b"
    r"|\b(?:tell|show)\b(?! (?:them|him|her|it|the \w+ (?:to|that|we))\b)|\bgive (?:me|us)\b"
    r"|^(?:(?:so|and|but|wait|okay|sorry|hang on|hey|um|oh|right) )*"
    r"(?:can|could|do|does|did|is|are|am|was|were|have|has|would|will)(?:n't)?\b"
    r"|\b(?:is|are|does|did|has|have|was) (?:it|he|she|they|we|there)\b|\b(?:do|can) (?:they|we)\b"
)
_URGING = re.compile(r"\b(?:let's(?! see| check)|i say we|why don't we|how about we)\b(?!.*\b(?:what|how|who|where)\b)")
"""It ends in an order, whatever question words came before."""
_CLAUSE_END = re.compile(r"[,.;!]|\b(?:but|so|because)\b|(?=\blet's)", re.IGNORECASE)
_REASON = re.compile(r"\b(?:because|in case|so (?:that )?\w+ (?:doesn't|don't|won't|can't|isn't))\b.*", re.IGNORECASE)
_DENIAL = re.compile(
    r"(?<!why do)n't\b(?! (?:mind|care|know|\w* ?trapped))"
    r"|\b(?:(?<!why )not|never(?! know)|no more|nobody|dont|except|but|keep(?! (?:\w+ing|on|at)\b))\b"
)


def or_guessed(context: Context, line: str, outcome: Outcome, sure_of_words: bool = True) -> Outcome:
    """The outcome itself, unless little or nothing was made of the line."""
    if not (guesses := worth_trying(context, line, outcome)):
        return outcome
    try:
        found = (
            _guessed(context, keys, guesses, sure_of_words, whole=keys.line == line)
            for keys in _readings(context, line)
        )
        return _put_plainly(context, next(filter(None, found), None) or _advised(context, outcome, sure_of_words))
    except Refused:
        return outcome


def _readings(context: Context, line: str) -> Iterator[KeyWords]:
    """The whole line, and then its last clause or all but its reason, if only the rest stood in the way."""
    whole = KeyWords(context, line)
    if len(whole.words) > _MOST_WORDS or _STORY.search(whole.said):
        return
    yield whole
    last = [clause for clause in _CLAUSE_END.split(line) if clause.strip()][1:][-1:]
    hindered = _DENIAL.search(whole.said) or _NOT_NOW.search(whole.said)
    if last and hindered and "dungeon" in context.history.game.situations:
        yield KeyWords(context, last[0])
    if hindered and _REASON.search(line):
        yield KeyWords(context, _REASON.sub("", line))


def _guessed(
    context: Context, keys: KeyWords, guesses: list[Guess], sure_of_words: bool, whole: bool
) -> Outcome | None:
    not_now = bool(_NOT_NOW.search(keys.said))
    if question := held_to(context):
        return None if not_now or _DENIAL.search(keys.said) or "?" in keys.line else _answer(context, question, keys)
    asking, tried = bool(_ASKING.search(keys.said) or "?" in keys.line) and not _URGING.search(keys.said), 0
    plain = (
        whole and sure_of_words and ("?" not in keys.line or "shall" in keys.words or bool(_ASKING.search(keys.said)))
    )
    for guess in guesses:
        if (guess.get("asked") and not asking) or (not_now and not (guess.get("asked") or guess.get("looks_back"))):
            continue
        for meant in keys.wordings(guess) if keys.fit(guess) else ():
            answerable = sure_of_words and (asking or guess.get("looks_back", False)) and not guess.get("loose")
            denied = bool(_DENIAL.search(keys.said)) and not guess.get("looks_back")
            tried_out = interpreter.interpret(context, meant)
            if guess.get("sure") and plain and tried_out.status != "unknown":
                return tried_out
            if found := _offered(context, meant, tried_out, sure_of_words, answerable, denied):
                return found
            if (tried := tried + 1) == _MOST_TRIED:
                return None
    return None


def _advised(context: Context, outcome: Outcome, sure_of_words: bool) -> Outcome:
    """In a dungeon, what a likeness of words could hint at has been guessed already."""
    lost = outcome.status == "unknown" and sure_of_words and not (outcome.question or context.conversation.awaited)
    if lost and "dungeon" in context.history.game.situations:
        return replace(outcome, message=context.word([Fact("lost_below_ground", {})]))
    return outcome


def _put_plainly(context: Context, outcome: Outcome) -> Outcome:
    """Says what a yes would do, where the table's own words might not."""
    if not (outcome.plan and outcome.question and is_bare_offer(context, outcome)):
        return outcome
    if (key := f"guessed_{outcome.plan.clauses[0].intent}") not in context.rulebook.replies:
        return outcome
    text = context.word([Fact(key, {})])
    return replace(outcome, message=text, question=replace(outcome.question, text=text))


def _offered(
    context: Context, meant: str, outcome: Outcome, sure_of_words: bool, answerable: bool, denied: bool
) -> Outcome | None:
    if not (plan := outcome.plan) or outcome.status == "unknown":
        return None
    if answerable and only_tells(outcome):
        return outcome
    if denied:
        return None
    if outcome.status == "refused":
        return outcome if sure_of_words else None
    text = context.word([Fact("guessed", {"words": with_capitals(meant, context.history.game)})])
    question = Question(text, "yes", lambda _: plan, suggestion=not sure_of_words)
    if not sure_of_words:
        return Outcome("unknown", message=text, question=question)
    return Outcome("question", plan, outcome.commands, message=text, question=question)


def _answer(context: Context, question: Question, keys: KeyWords) -> Outcome | None:
    found = {value: said for said, value in keys.named(_CHOICE)}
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
