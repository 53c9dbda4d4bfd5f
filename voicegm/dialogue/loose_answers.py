"""Answers in people's own words, put as the open question expects them. See the grammar's `loose_answers`."""

import re

from voicegm.dialogue.context import Context
from voicegm.language.words import tidy

_PUNCTUATION = re.compile(r"[,.!;]+")
_QUESTION = re.compile(
    r"\W*(?:(?:so|wait|sorry|um|and|but|hang on)\W+)*(?:what(?! about)|how(?! about)|who|why|which|where|can|could|do"
    r"|does|is|are|should)\b\S* \w",
    re.IGNORECASE,
)


def plainly(context: Context, line: str) -> str:
    question = context.conversation.question
    if not (question and isinstance(question.answers, str)):
        return line
    said = " ".join(_PUNCTUATION.sub(" ", tidy(line)).split())
    for entry in context.rulebook.grammar.get("loose_answers", ()):
        if question.answers in entry["to"] and (found := re.fullmatch(entry["said"], said, re.IGNORECASE)):
            return found.expand(entry["means"])
    return line


def asks_back(line: str) -> bool:
    """Such a line is no name or skill, though any words may be one."""
    return bool(_QUESTION.match(line))
