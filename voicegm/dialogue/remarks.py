"""Everyday talk that has the very words of a command. An intent's `remark` in the grammar names the sort."""

import re
from collections.abc import Callable

from voicegm.dialogue.plan import Clause
from voicegm.language.graph import Fields

_OPENING = r"(?:(?:so|and|okay|well|right|alright|now|then|yeah|hey|oh|um|uh|ugh|wow|ha) )*"
_REPORT = re.compile(
    rf"{_OPENING}(?:(?:i|we|you|he|she|they|it|that|this) (?:just |really |finally )?"
    r"(?:'s|is|was|'ve|has|have|got|see|rolled)|my|our|your|(?:what )?(?:a )?(?:nice|good|great|cool))"
    r"\b(?!.*\b(?:to|let|can|please)\b)"
)
_APOLOGY = re.compile(
    rf"{_OPENING}(?:(?:sorry|oops|wait) )+(?!.*\b(?:no|not|said|meant?|make|was|should|change|instead)\b)"
)
_WISH = re.compile(rf"{_OPENING}i (?:really |just )?(?:need|want)\b(?! (?:you |us )?to\b)")
_OF_THE_GAME = re.compile(
    r"\b(?:damaged?|hp|points?|health|life|hit|hurt|wound\w*|heal\w*|d|die|dice|remove|delete|dismiss|fight|game|combat"
    r"|flees?|fled|retreats?|surrenders?|revive\w*|resurrect\w*)\b|\[\["
)
_EVERYDAY_WE = re.compile(r"\bwe\b(?! all\b)|\btake five$")


def _idiom(line: str, clause: Clause) -> bool:
    """As in "it takes two" and "he's gone": it names nobody, and has no word of the game."""
    said = clause.slots.get("targets", ())
    mentions = [dict(mention) for mention in ((said,) if isinstance(said, Fields) else said)]
    if _OF_THE_GAME.search(line) or any("name" in mention for mention in mentions):
        return False
    vague = {"it"} if "amount" in clause.slots else {"it", "he"}
    return any(mention.get("pronoun") in vague for mention in mentions) or bool(_EVERYDAY_WE.search(line))


SORTS: dict[str, Callable[[str, Clause], object]] = {
    "idiom": _idiom,
    "report": lambda line, clause: not clause.faces and _REPORT.match(line),  # "I rolled a d20", "nice coin"
    "apology": lambda line, _: _APOLOGY.match(line),  # "Sorry, Ann"
    "wish": lambda line, _: _WISH.match(line),  # "I need sleep"
}
