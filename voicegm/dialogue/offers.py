"""What may be done with a reading of a line that leaves some of its words out."""

import re
from collections.abc import Callable

from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.examples import with_capitals
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.request import Request
from voicegm.rules.core.facts import Fact

Understood = Callable[[str], Outcome | None]
STORY = re.compile(
    r"\b(?:ago|yesterday|last (?:week|year|night|month|session|campaign|time)|remember\w*|used to|i once|once had"
    r"|always|usually|normally|(?<!it )(?<!book )(?<!sheet )says|(?<!i )said|told|tells"
    r"|imagine|wish|(?<!i )suppose|what if|kidding|joking|never mind|example"
    r"|pretend(?! (?:that|it) (?:didn|never))|movie|dream\w*|real life"
    r"|my (?:mu?o?m|dad|brother|sister|boss|wife|husband|kids?|cat|dog|old))\b"
)
"""Words of a line that tells of another time or place, of which nothing is offered."""
_ONLY_TELL = frozenset({"repeat", "recap", "help", "last_rolls", "what_was_heard", "which_game", "list_games"})


def only_tells(outcome: Outcome) -> bool:
    if not outcome.scene or outcome.is_step:
        return False
    return all(command.kind in _ONLY_TELL or not isinstance(command, Request) for command in outcome.commands)


def changes_nothing(context: Context, outcome: Outcome) -> bool:
    """A look at the scenery is a step, and yet leaves the game as it was."""
    if not (outcome.scene and outcome.is_step):
        return only_tells(outcome)
    untouched = not outcome.scene.cup.fallen and outcome.scene.game == context.history.game
    return untouched and [command.kind for command in outcome.commands] == ["attempt"]


def offered(context: Context, meant: str, outcome: Outcome) -> Outcome | None:
    """Asks whether that was meant. A yes settles any other doubt about it."""
    if not outcome.plan:
        return None
    plan = outcome.plan.confirmed()
    text = _do_you_mean(context, meant)
    return Outcome("question", plan, outcome.commands, message=text, question=Question(text, "yes", lambda _: plan))


def answered_or_offered(
    context: Context, meant: str, outcome: Outcome, sure_of_words: bool, answerable: bool, denied: bool
) -> Outcome | None:
    """What comes of a guess. Where the words themselves are in doubt, it is no more than a suggestion."""
    if not (plan := outcome.plan) or outcome.status == "unknown":
        return None
    if answerable and changes_nothing(context, outcome):
        return outcome
    if denied:
        return None
    if outcome.status == "refused":
        return outcome if sure_of_words else None
    text = _do_you_mean(context, meant)
    question = Question(text, "yes", lambda _: plan.confirmed(), suggestion=not sure_of_words)
    if not sure_of_words:
        return Outcome("unknown", message=text, question=question)
    return Outcome("question", plan, outcome.commands, message=text, question=question)


def _do_you_mean(context: Context, meant: str) -> str:
    return context.word([Fact("guessed", {"words": with_capitals(meant.strip(" ,.?!"), context.history.game)})])
