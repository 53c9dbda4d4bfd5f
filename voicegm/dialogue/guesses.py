"""A last try at a line that fits no sentence: by the grammar's `guesses`, and by its `likenesses`.

A guess changes the game unasked only if it is `sure`, or is an answer while a character is being made, which is echoed.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from voicegm.dialogue import hedges, interpreter, tone
from voicegm.dialogue.attempt import attempt
from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.key_words import KeyWords
from voicegm.dialogue.likes import Likes
from voicegm.dialogue.loose_answers import asks_back
from voicegm.dialogue.offers import answered_or_offered
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.weak_readings import (
    Guess,
    came_to_nothing,
    held_to,
    is_bare_offer,
    is_doubtful,
    is_settled,
    worth_trying,
)
from voicegm.errors import Refused
from voicegm.rules.core.facts import Fact

_MOST_WORDS, _MOST_TRIED = 22, 6
_CHOICE = "choice"
_CLAUSE_END = re.compile(r"[,.;!]|\b(?:but|so|because)\b|(?=\blet's)", re.IGNORECASE)
_REASON = re.compile(r"\b(?:because|in case|so (?:that )?\w+ (?:doesn't|don't|won't|can't|isn't))\b.*", re.IGNORECASE)


def or_guessed(context: Context, line: str, outcome: Outcome, sure_of_words: bool = True) -> Outcome:
    """The outcome itself, unless little or nothing was made of the line."""
    return _back_to_the_question(context, _or_guessed(context, line, outcome, sure_of_words))


def _or_guessed(context: Context, line: str, outcome: Outcome, sure_of_words: bool) -> Outcome:
    if is_settled(context, line, outcome):
        return outcome
    guesses, doubtful = worth_trying(context, line, outcome), is_doubtful(context, line, outcome)
    if not (guesses or doubtful):
        return outcome
    try:
        found = next(filter(None, _tries(context, line, outcome, guesses, doubtful, sure_of_words)), None)
        return _put_plainly(context, found or _advised(context, outcome, sure_of_words))
    except Refused:
        return outcome


def _back_to_the_question(context: Context, outcome: Outcome) -> Outcome:
    """Asking for advice is part of answering."""
    question, scene = held_to(context), outcome.scene
    if not (question and scene and [command.kind for command in outcome.commands] == ["advice"]):
        return outcome
    scene.tell("message", text=question.text)
    return replace(outcome, question=question)


def _tries(
    context: Context, line: str, outcome: Outcome, guesses: list[Guess], doubtful: bool, sure_of_words: bool
) -> Iterator[Outcome | None]:
    """The surest first."""
    whole = KeyWords(context, line)
    readings = [] if tone.STORY.search(whole.said) else list(_readings(context, whole))
    likes = Likes(context, whole, outcome) if doubtful and sure_of_words else None
    for keys in readings[:1]:
        yield _guessed(context, keys, [guess for guess in guesses if guess.get("sure")], sure_of_words, whole=True)
    by_key_words = (_guessed(context, keys, guesses, sure_of_words, whole=keys is whole) for keys in readings)
    guessed = next(filter(None, by_key_words), None)
    if likes and readings and came_to_nothing(outcome) and not held_to(context):
        yield _unhedged(context, line)
    yield likes.close(guessed) if likes else None
    yield guessed
    if likes:
        yield likes.fair() or likes.suggestion()


def _readings(context: Context, whole: KeyWords) -> Iterator[KeyWords]:
    """The whole line, and then its last clause or all but its reason, if only the rest stood in the way."""
    if len(whole.words) > _MOST_WORDS:
        return
    yield whole
    line = whole.line
    last = [clause for clause in _CLAUSE_END.split(line) if clause.strip()][1:][-1:]
    hindered = tone.holds_back(whole.said)
    if last and hindered and "dungeon" in context.history.game.situations:
        yield KeyWords(context, last[0])
    if hindered and _REASON.search(line):
        yield KeyWords(context, _REASON.sub("", line))


def _unhedged(context: Context, line: str) -> Outcome | None:
    """As in "this is stupid but can I lick the statue"."""
    if (meant := hedges.without(line)) == line:
        return None
    outcome = interpreter.interpret(context, meant)
    if came_to_nothing(outcome) or (outcome.status != "done" and is_doubtful(context, meant, outcome)):
        return None
    return answered_or_offered(context, meant, outcome, sure_of_words=True, answerable=True, denied=False)


def _guessed(
    context: Context, keys: KeyWords, guesses: list[Guess], sure_of_words: bool, whole: bool
) -> Outcome | None:
    not_now, denial = bool(tone.NOT_NOW.search(keys.said)), bool(tone.DENIAL.search(keys.said))
    if question := held_to(context):
        return (
            None if not_now or denial or asks_back(keys.line) or "?" in keys.line else _answer(context, question, keys)
        )
    asking, tried = tone.asks(keys.punctuated), 0
    plain = whole and sure_of_words and ("?" not in keys.line or "shall" in keys.words or tone.asks_in_words(keys.said))
    for guess in guesses:
        if (guess.get("asked") and not asking) or (not_now and not (guess.get("asked") or guess.get("looks_back"))):
            continue
        for meant in keys.wordings(guess) if keys.fit(guess) else ():
            answerable = sure_of_words and (asking or guess.get("looks_back", False)) and not guess.get("loose")
            tried_out = interpreter.interpret(context, meant)
            if guess.get("sure") and plain and tried_out.status != "unknown":
                return tried_out
            denied = denial and not guess.get("looks_back")
            if found := answered_or_offered(context, meant, tried_out, sure_of_words, answerable, denied):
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
