"""Everyday talk that has the very words of a command. An intent's `remark` in the grammar names the sort."""

import re
from collections.abc import Callable

from voicegm.dialogue.building import flattened
from voicegm.dialogue.plan import Clause

_OPENING = r"(?:(?:so|and|okay|well|right|alright|now|then|yeah|hey|oh|um|uh|ugh|wow|ha) )*"
_REPORT = re.compile(
    rf"{_OPENING}(?:(?:i|we|you|he|she|they|it|that|this) (?:just |really |finally )?"
    r"(?:'s|is|was|'ve|has|have|got|see|rolled)|my|our|your|(?:what )?(?:a )?(?:nice|good|great|cool))"
    r"\b(?!.*\b(?:to|let|can|please|and roll|roll it|roll that)\b)"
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


def _unless(plain: str, doubtful: str) -> str:
    return rf"^(?!.*(?:{plain})).*\b(?:{doubtful})\b"


_OTHER_SENSES = {
    # "Reduce the damage by two" spares someone, and "two hit points for Bo" may heal.
    "damage": r"\b(?:reduce|lower|decrease|subtract|deduct|dock|loses?)\b.*\bdamage\b|"
    + _unless(
        r"\b(?:damage|minus|deal|do|inflict|off|down|los\w+|take\w*)\b",
        r"points? for|(?:hp|hit points?|health) (?:for|to|on)",
    ),
    # "Bo goes back two".
    "heal": _unless(_OF_THE_GAME.pattern, r"(?:go|goes|comes?|is|put)\b.*\bback"),
    # "I kick the ogre" and "Bo vanishes", but not "kick the ogre off the list".
    "remove": _unless(
        rf"{_OF_THE_GAME.pattern}|\b(?:encounter|tracker|list|board|roster|initiative|combat|battle|party|rid)\b",
        r"kick|boot|axe|cut|scratch|strike|yank|pull|drop|lose|ditch|forget|take out|(?:i|we) (?:take|get)"
        r"|vanish(?:es)?|disappears?",
    ),
}


def _idiom(line: str, clause: Clause) -> bool:
    """As in "it takes two" and "he's gone": it names nobody and has no word of the game, or has another sense."""
    if (other := _OTHER_SENSES.get(clause.intent)) and re.search(other, line):
        return True
    said = clause.slots.get("targets", ())
    mentions = [dict(mention) for mention in flattened(said)]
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
