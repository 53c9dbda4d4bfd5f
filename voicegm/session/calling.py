"""Takes the wake word off the front of a line. Typing it is allowed, and never needed."""

import re
from collections.abc import Callable

from voicegm.dialogue import interpreter
from voicegm.dialogue.context import Context
from voicegm.dialogue.settings import USUAL_WAKE_WORD
from voicegm.language.words import PAUSE, spelled, split, spoken_words, tidy

_GREETINGS = ("hey", "hi", "oh", "ok", "okay")
_GAP = re.compile(r"(?!['’]\w)(?:\s*[^\w\s(\[{]+\s+|\s+|[^\w\s(\[{]+)(?=.*\w)")
"""It leaves a sign or a bracket that begins the command, as in "Oracle, -2 + d6"."""


def readings(line: str, wake_word: str, context: Callable[[], Context]) -> list[str]:
    """Two if it is in doubt. A wake word such as "Alice" or "attack" may as well be part of the command."""
    if not (found := _after_the_call(line, wake_word)):
        return [line]
    rest, set_off = found
    if wake_word == USUAL_WAKE_WORD or not context().graph.vocabulary.issuperset(spoken_words(wake_word)):
        return [rest]
    whole, without = (interpreter.meaning(context(), each) for each in (line, rest))
    if whole in (None, without):
        return [rest]
    if not set_off:
        return [line]
    listing = not context().graph.live_words.isdisjoint(spoken_words(rest)[:1])  # As in "Alice, Bob and Carol".
    return [rest, line] if listing and whole and without and whole[0] == without[0] == "done" else [rest]


def _after_the_call(line: str, wake_word: str) -> tuple[str, bool] | None:
    """The rest, and whether a mark came before it. Accents and punctuation within the call do not count."""
    call, said = spoken_words(wake_word), tuple[str, ...]()
    for word in split(tidy(line))[: 2 * len(call) + 2]:
        said += () if word.text == PAUSE else spelled(word.text)
        if said == call or (said[1:] == call and said[0] in _GREETINGS):
            gap = _GAP.match(line, word.end)
            return (line[gap.end() :], not gap[0].isspace()) if gap else None
    return None
