"""Every way of reading a line, from the sentences of the grammar to the loosest guess."""

from collections.abc import Sequence
from functools import partial

from voicegm.dialogue import doubts, interpreter
from voicegm.dialogue.context import Context
from voicegm.dialogue.deeds import or_deed_by_deed
from voicegm.dialogue.guesses import or_guessed
from voicegm.dialogue.last_resort import or_attempted
from voicegm.dialogue.outcome import Outcome


def read(context: Context, line: str) -> Outcome:
    return or_deed_by_deed(context, line, _as_a_whole(context, line), partial(_as_a_whole, context))


def either(context: Context, lines: Sequence[str]) -> Outcome:
    """Asks which of two lines was said."""
    plans = [outcome.plan for line in lines if (outcome := read(context, line)).plan]
    if len(plans) < len(lines):
        return interpreter.missed(context)
    return doubts.between_sentences(lines, plans, context.history.game)


def missed(context: Context, heard: str, guess: str | None, advice: str) -> Outcome:
    outcome = interpreter.missed(context, guess, advice)
    return outcome if context.conversation.awaited else or_guessed(context, heard, outcome, sure_of_words=False)


def _as_a_whole(context: Context, line: str) -> Outcome:
    by_sentences = interpreter.interpret(context, line)
    return or_attempted(context, line, by_sentences, or_guessed(context, line, by_sentences))
