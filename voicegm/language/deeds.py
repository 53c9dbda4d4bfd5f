"""Cuts what a player says into its deeds, each with its doer: "Bo drinks the potion", "Bo hides"."""

import re

from voicegm.language import attempt_words as kinds
from voicegm.language.graph import Graph
from voicegm.language.verbs import begins, forms, verb_at
from voicegm.language.words import tidy

_JOINER = re.compile(r"((?:,? (?:and|then|but|while|whilst|so)\b)+ |[,;.!?] +)", re.IGNORECASE)
_REASON = re.compile(r",? \b(?:because|since|before|in case|without|as \w+ as|even though|seeing as)\b.*", re.I)
_PURPOSE = re.compile(r",? \b(?:so|hoping)\b.*", re.IGNORECASE)
_MODAL = re.compile(r"(?:\S+ ){1,3}?(?:can|could|will|\w+n't)\b|\w+'ll\b|(?:that|he|she|it|they)\b", re.IGNORECASE)
_LEADING_UP = re.compile(r"\b(?:go(?:es)?|steps? (?:back|forward|in)|turns? a?round) and ", re.IGNORECASE)
_AIMING = re.compile(r"(?:aim|point)s? it\b", re.IGNORECASE)
_DOERS = ("i", "we", "everyone", "everybody", "let")
_OF_SPEECH = re.compile(
    r"\b(?:tell|ask|say|shout|yell|scream|promise|warn|threaten|pretend|offer|announce|boom)s?\b", re.IGNORECASE
)


def deeds_in(line: str, graph: Graph, keep_purpose: bool) -> list[str]:
    """Less their reasons. Empty if that leaves the line as it was."""
    line = tidy(line).strip(" .!")
    first, *rest = _JOINER.split(_LEADING_UP.sub("", line))
    deeds = [first]
    for joiner, clause in zip(rest[::2], rest[1::2], strict=True):
        doer = _doer(deeds[-1], graph)
        may_end = doer != deeds[-1] and not _goes_on(deeds[-1], joiner, clause)
        if may_end and _doer(clause, graph):
            deeds.append(clause)
        elif may_end and _opens_with_a_verb(clause, doer, graph):
            deeds.append(f"{doer} {clause}".strip())
        else:
            deeds[-1] += joiner + clause
    deeds = [_REASON.sub("", deed if keep_purpose else _PURPOSE.sub("", deed)) for deed in deeds]
    return [] if deeds == [line] else deeds


def _goes_on(before: str, joiner: str, clause: str) -> bool:
    """What is said aloud may mention anything, and what leads up to it is a show. "So it can't see" is a purpose."""
    quoted = (_OF_SPEECH.search(before) or _OF_SPEECH.match(clause)) and "then" not in joiner
    return bool(quoted or _AIMING.match(clause) or ("so" in joiner.split() and _MODAL.match(clause)))


def _doer(clause: str, graph: Graph) -> str:
    """Its first words, if they say who acts."""
    words = clause.split()
    count = 0
    while count < len(words) and (
        words[count].lower().partition("'")[0] in _DOERS or begins(graph, "character", words[count].lower())
    ):
        count += 2 if words[count + 1 : count + 2] == ["and"] else 1
        if words[count - 1] != "and":
            break
    return " ".join(words[:count])


def _opens_with_a_verb(clause: str, doer: str, graph: Graph) -> bool:
    words = [word for word in clause.lower().split() if not word.endswith("ly") and word not in kinds.MANNERS]
    if not words or words[0].endswith(("ing", "'s")) or words[0] in kinds.BEFORE_A_NOUN | kinds.NOT_VERBS:
        return False
    is_known = verb_at(words, 0, graph) or forms(words[0]) & (kinds.ORDERS | kinds.MOVES | {"exit"})
    return bool(is_known or (words[0].endswith("s") and words[1:] and begins(graph, "character", doer.lower())))
