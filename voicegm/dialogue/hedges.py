"""The padding that players put round what they mean: "this is stupid but", "I guess we should", "just in case"."""

import re
from collections.abc import Iterator

_BEFORE = re.compile(
    r"(?:\W*(?:okay|ok|right|alright|all right|so|well|oh|ooh|um|uh|hmm|yeah|yes|no|nah|fine|sorry|wait|hang on|hold on"
    r"|hey|oi|yo|guys|lads|dude|bro|mate|honestly|actually|anyway|basically|obviously|seriously|maybe|perhaps|also|and"
    r"|you know what|tell you what|in that case|screw it|sod it|whatever|new plan|quick question|question"
    r"|out of character|rules question|dm|gm|first of all"
    r"|(?:this|that|it)(?:'s| is| might be| may be| sounds?) (?:\w+ ){1,4}?but|i know [^,]*?,? but"
    r"|i (?:think|guess|reckon|suppose|say|vote|don't care|don't know)(?: that)?)\b)+\W*",
    re.IGNORECASE,
)
_SOFTENING = re.compile(
    r"\b(?:possibly|perhaps|maybe|probably|(?<!what )(?<!which )(?:sort|kind) of|go ahead and|(?<=let's )go and"
    r"|(?:(?<=gonna )|(?<=just )|(?<=can i ))(?:like|straight up)) ",
    re.I,
)
_TAKEN_BACK = re.compile(r"^.{8,}, (?:no,? wait|wait,? no|actually|i mean)\b\W*(?=\w+ \w)", re.IGNORECASE)
_INTENDING = re.compile(
    r"^(i|we)(?:'d better|'ll have to|'ll just| should(?: probably| just| really)?| might as well| had better| ought to"
    r"| (?:really|kinda|totally|definitely|probably)|'d (?:like|love) to)\b",
    re.IGNORECASE,
)
_REPORTING = re.compile(
    r"^(\w+) (?:says|said) (?:s?he|they)\b|^(?:\w+ (?:wants|would like) to know"
    r"|i (?:wonder|was wondering)) (?:if |whether )?"
    r"|^s?he means\b",
    re.IGNORECASE,
)
_AFTER = re.compile(
    r"(?:\W+(?:i (?:think|guess|reckon|suppose)|just in case|for now|or something|or whatever|real quick|obviously"
    r"|if (?:that's|it's) (?:okay|ok|all right|alright|allowed)|if (?:i|we) can|lol|innit|bro|dude|guys|though|like"
    r"|for (?:a laugh|fun)|why not|sorry|again|exactly|by the way|by any chance))+(?=\W*$)",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[,.;!]|(?<=\?)|\b(?:but|so|because|cos|and)\b|(?=\blet's)", re.IGNORECASE)
_LEAST_SHARE, _LAST_SHARE = 0.5, 0.7
_FEWEST_WORDS, _MOST_CLAUSES = 2, 5


def without(line: str) -> str:
    line = _SOFTENING.sub("", _TAKEN_BACK.sub("", line))
    opening = _BEFORE.match(line)
    core = _REPORTING.sub(r"\1", _AFTER.sub("", line[opening.end() if opening else 0 :]))
    return _INTENDING.sub(r"\1", core).strip() or line


def parts(line: str) -> Iterator[tuple[str, float]]:
    """The line, and what may be the point of it, each with how well it can stand for the whole."""
    yield line, 1
    if (core := without(line)) != line:
        yield core, 0.97
    clauses = [clause.strip() for clause in _CLAUSE_END.split(core) if len(clause.split()) >= _FEWEST_WORDS]
    for clause in clauses[-_MOST_CLAUSES:] if clauses != [core.strip(" .!")] else ():
        least = _LAST_SHARE if clause is clauses[-1] else _LEAST_SHARE
        yield without(clause), least + (1 - least) * len(clause) / len(core)
