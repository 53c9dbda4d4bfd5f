"""Keeps a reply to what the ear can hold. The rest waits for "more"."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

MOST_WORDS = 60
_LONGEST_PIECE = 45
_SENTENCE_END = re.compile(r"(?<=[.!?]) +")
_CLAUSE_END = re.compile(r"(?<=[,;]) +")
_QUESTION = r".*\?"
_BLANK = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}")


class Breath(NamedTuple):
    said: str
    rest: str = ""


def in_one_breath(text: str, grammar: Mapping[str, Any], ending: str = "") -> Breath:
    """The first sentences, and any later ones that can't wait, even if those alone are too many.

    `ending` is always said, and last. Sentences are judged by their words, so a saved reply is cut as a new one is.
    """
    whole = f"{text} {ending}".strip()
    if _length(whole) <= MOST_WORDS:
        return Breath(whole)
    offer, pieces = grammar["replies"]["reply_goes_on"], list(_pieces(text))
    urgent = re.compile("|".join(_urgent(grammar)), re.IGNORECASE)
    kept = {at for at, piece in enumerate(pieces) if urgent.fullmatch(piece)}
    room = MOST_WORDS - _length(offer, ending, *(pieces[at] for at in kept))
    for at in (at for at in range(len(pieces)) if at not in kept):
        if (room := room - _length(pieces[at])) < 0:
            break
        kept.add(at)
    rest = " ".join(piece for at, piece in enumerate(pieces) if at not in kept)
    if _length(rest) <= _length(offer):
        return Breath(whole)
    said = [re.sub("[,;]$", ".", piece) if at + 1 not in kept else piece for at, piece in enumerate(pieces)]
    return Breath(" ".join([*(said[at] for at in sorted(kept)), offer, ending]).strip(), rest)


def _length(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)


def _pieces(text: str) -> Iterator[str]:
    """Sentences. One that could never fit comes apart at its commas, or else between words."""
    for sentence in _SENTENCE_END.split(text):
        for clause in _CLAUSE_END.split(sentence) if _length(sentence) > _LONGEST_PIECE else [sentence]:
            words = clause.split(" ")
            yield from (" ".join(words[at : at + _LONGEST_PIECE]) for at in range(0, len(words), _LONGEST_PIECE))


def _urgent(grammar: Mapping[str, Any]) -> Iterator[str]:
    """Patterns for a question, for whatever chimes as a fall, and for the replies listed as `urgent`."""
    yield _QUESTION
    for key, entry in grammar["replies"].items():
        levels = {"brief": entry} if isinstance(entry, str) else entry
        if levels.get("sound") == "fall" or key in grammar.get("urgent", ()):
            templates = [levels[detail] for detail in ("brief", "normal", "hidden") if detail in levels]
            for sentence in (one for template in templates for one in _SENTENCE_END.split(template)):
                words = _BLANK.split(sentence)
                if any(map(str.isalpha, "".join(words))):
                    # It may follow a lead such as "Restored:".
                    yield "(?:.*: )?" + ".+".join(map(re.escape, words))
