"""From words to the one outcome that they come to. It changes nothing."""

from dataclasses import replace
from functools import partial

from voicegm.dialogue import asides, disowned, doubts, examples, false_starts, loose_answers, pieces, suggestions
from voicegm.dialogue.attempt import attempt
from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.moods import with_doubts
from voicegm.dialogue.offers import offered
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Clause, Plan
from voicegm.dialogue.speaker import with_speaker
from voicegm.dialogue.understanding import ANSWER, LINE, matches, needs_free_text, plan_of, said_once, spelled_out
from voicegm.errors import Refused
from voicegm.language.parser import Match
from voicegm.language.spoken_dice import with_dice_counted

_MOST_HINTS_TRIED = 3


def interpret(context: Context, line: str) -> Outcome:
    line = with_dice_counted(loose_answers.plainly(context, line))
    if pieces.is_idiom(context, line) and (found := _loosely(context, line)):
        return found
    outcome = _understood(context, line)
    if outcome and (meant := false_starts.rest_of(line, outcome, context.is_led)):
        return _after_a_false_start(context, meant)
    if outcome and (once := false_starts.restated(outcome, context.is_led)):
        return attempt(context, once)
    if outcome and outcome.status == "refused" and _opens_with_a_remark(outcome):
        return _loosely(context, line) or outcome
    if outcome and outcome.status == "refused" and outcome.plan and outcome.plan.clauses[1:]:
        return pieces.guessed(context, line, partial(_understood, context), only_if_sure=True) or outcome
    return outcome or _not_understood(context, line)


def missed(context: Context, guess: str | None = None, advice: str = "") -> Outcome:
    """It was spoken to, but could not make out a command. An open question stays open."""
    conversation = context.conversation
    outcome = _suggestion(context, guess) if guess and not conversation.question else None
    again = conversation.awaited.text if conversation.awaited else ""
    return outcome or Outcome("unknown", message=" ".join(filter(None, ("I didn't catch that.", advice, again))))


def meaning(context: Context, line: str) -> tuple[str, str] | None:
    """By the sentences of the grammar alone."""
    return outcome.signature if (outcome := _understood(context, line)) else None


def outcomes(context: Context, line: str) -> list[Outcome]:
    """Of each reading of a line."""
    graph, question = context.graph, context.conversation.question
    homophones, intents = context.rulebook.homophones, context.rulebook.grammar["intents"]
    found = matches(graph, line, LINE, homophones)
    answers = matches(graph, line, ANSWER, homophones) if question else []
    answers = [one for one in answers if not (needs_free_text(one, ANSWER) and loose_answers.asks_back(line))]
    if question and answers and (not found or answers[0].cost < found[0].cost):
        return [attempt(context, _answered(question, answer)) for answer in answers]
    plans = [plan for match in found for plan in spelled_out(graph, plan_of(line.lower(), match))]
    plans = [with_doubts(said_once(plan, intents), graph, intents) for plan in plans]
    plans = [replace(with_speaker(context, plan), as_heard=True) for plan in plans]
    return [disowned.refusal(plan, context.conversation) or attempt(context, plan) for plan in plans]


def _understood(context: Context, line: str) -> Outcome | None:
    try:
        readings = outcomes(context, line)
    except Refused as refusal:
        return Outcome("refused", message=str(refusal))
    possible = doubts.likeliest([outcome for outcome in readings if outcome.status != "refused"], line)
    rivals = {outcome.gist: outcome for outcome in possible}
    if len(rivals) > 1:
        return doubts.between_readings(context.graph, list(rivals.values()), context.history.game)
    return next(iter(rivals.values() or readings), None)


def _opens_with_a_remark(outcome: Outcome) -> bool:
    """As in "sorry Bo, that's five damage" and "go on then, roll", which read as two commands."""
    clauses = outcome.plan.clauses if outcome.plan else ()
    return len(clauses) > 1 and clauses[0].intent in ("correct_who", "more_help", "goodbye")


def _after_a_false_start(context: Context, meant: false_starts.Rest) -> Outcome:
    outcome = interpret(context, meant.words)
    question = offered(context, meant.words, outcome) if outcome.is_step and not meant.sure else None
    return replace(question, asked=false_starts.SECOND_THOUGHT) if question else outcome


def _answered(question: Question, answer: Match) -> Plan:
    said = dict(answer.value)
    return question.then(said["choice"]) if "choice" in said else Plan("cancel", (Clause("cancel"),))


def _not_understood(context: Context, line: str) -> Outcome:
    if question := context.conversation.awaited:
        # A new command may follow a question that needs no answer, however loosely it is put.
        unasked = replace(context, conversation=context.conversation.but(question=None))
        found = _loosely(unasked, line) if question.answers == "yes" else None
        return found or Outcome("unknown", message=f"I didn't understand that. {question.text}")
    if limit := suggestions.limit_passed(context.graph, line):
        return Outcome("refused", message=f"That number is too large there. The limit is {limit}.")
    for guess in suggestions.mended(context.graph, line):
        if outcome := _suggestion(context, guess):
            return outcome
    return _loosely(context, line) or Outcome("unknown", message=f"I didn't understand that. {_hint(context, line)}")


def _loosely(context: Context, line: str) -> Outcome | None:
    """A guess that uses all of a line's pieces is a better question than one about half of the line."""
    understood = partial(_understood, context)
    try:
        found = None if pieces.is_idiom(context, line) else asides.command_among(context, line, understood)
        if found and found.sure:
            return found.outcome
        return pieces.guessed(context, line, understood) or (found and found.outcome)
    except Refused:
        return None


def _hint(context: Context, line: str) -> str:
    game, guides = context.history.game, context.rulebook.guides
    likest = examples.nearest(line, [example for guide in guides.values() for example in guide.examples], game)
    for example in likest[:_MOST_HINTS_TRIED]:
        if examples.needs_a_character(example) and not game.living_party:
            return f"First make a character, as in: {guides['new_character'].examples[0]}."
        hint = examples.in_this_game(example, game, line)
        if (outcome := _understood(context, hint)) and outcome.status != "refused":
            return f"Try something like: {hint}."
    return "Say help for some ideas."


def _suggestion(context: Context, guess: str) -> Outcome | None:
    outcome = _understood(context, guess)
    if not (outcome and (plan := outcome.plan) and outcome.status == "done"):
        return None
    text = f"I didn't get that. Did you mean: {examples.with_capitals(guess, context.history.game)}?"
    return Outcome("unknown", message=text, question=Question(text, "yes", lambda _: plan, suggestion=True))
