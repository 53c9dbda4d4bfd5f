"""Finds dice notation in a typed line. Each stretch becomes one word, so that no part of it can be read alone."""

import re
from collections.abc import Iterator

from voicegm.dice.tokens import MARK

_ASKED = re.compile(r"[/!.](?:roll|r)(?![a-ce-z]|d[a-z])", re.IGNORECASE)
_SIDES = r"(?:[0-9]+|%|f|(?=\())"
_DIE = re.compile(rf"(?<![^\W\d_])d{_SIDES}", re.IGNORECASE)
_SPACED_MARK = r" (?:(?:r[roa]?|m(?:in?|ax?)|cs|e|p[hl]?)(?=[<>=0-9])|(?:adv|dis)\b)"
# Atomic, since "dl" is also "d" and "l", and a long run of marks would be tried in every way.
_MARKS = rf"(?>(?:{MARK}|{_SPACED_MARK}|(?: ?(?:[<>]=?|[=!]=) ?|=)(?=[0-9]++(?!d[0-9])))[0-9]*){{0,40}}(?![^\W_])"
_ALTERS = r"\b(?:adv(?:antage)?\b|dis(?:adv|\b)|plus|minus|drop|keep|reroll|twice|times|explod|half|double)"
# Brackets that hold a number or a word of the rules are no mere label.
_LABEL = rf" ?\[(?![^\]]*{_ALTERS})[^\[\]0-9]+\]"
_COMMENT = re.compile(rf" ?#(?![0-9]|.*{_ALTERS})", re.IGNORECASE)
_OPENING = re.compile(r"(?:[-+] ?)?(?:(?:floor|ceil|round|abs)?\(|\{|\[\[) ?(?:[-+] ?){0,3}", re.IGNORECASE)
_TERM = re.compile(rf"(?:[0-9]*d(?=\()|(?:[0-9]*d{_SIDES}|[0-9]*\.?[0-9]+){_MARKS}(?:{_LABEL})*)", re.IGNORECASE)
_CLOSING = re.compile(rf" ?(?:\)|\}}|\]\])(?:d(?=\()|{_MARKS}(?:{_LABEL})*)", re.IGNORECASE)
_SIGN = re.compile(
    r" ?(?://|[<>=!]=|[<>](?= ?[-(]{0,20}d?[0-9])|[-+*/%]|x(?= ?[0-9])) ?(?:[-+] ?){0,3}|(?<=d)(?=\()", re.IGNORECASE
)
_COMMA = re.compile(r" ?, ?-{0,3}")
_START = re.compile(r"(?<![\w.])(?:[0-9({\[]|\.[0-9]|d(?=[0-9%f(])|floor|ceil|round|abs)", re.IGNORECASE)
_FIRST_SIGNS = re.compile(r" *(?:roll +)?((?:[-+] ?){2,})", re.IGNORECASE)
"""As in "--1d6". Later in a line, two dashes are more likely a pause."""
_PLAIN = re.compile(
    r"(?:[0-9]*d(?:[0-9]++|%)(?:s|!(?![0-9]))?+(?!d[0-9])"
    r"|(?:adv|dis)(?! ?\))|[0-9]++|\)(?!d)|x(?= ?[0-9])| /(?!/)|[-+*( ])*+"
)
"""Left as separate words, since "+2" may belong to the command and not to its dice."""
_TWO_SIGNS = re.compile(r"- *-|^[-+] *[-+]")
_REMARK = re.compile(rf"{_LABEL}|#.*| ")
_DIGIT_DICE = re.compile(r"(?<![0-9])([1-9][0-9]?)(d666?)(?![0-9])")
_CRITICAL_RANGE = re.compile(r"(?:(?<=\bd20)|(?<=\b1d20))(?:c[sf][<>=]*[0-9]+)+")
"""On one d20, it only colours the result in Roll20."""
_MOST_TERMS = 200


def typed_dice(line: str) -> Iterator[tuple[str, int, int]]:
    """Each word, and where it starts and ends. Notation is given in double square brackets."""
    at = 0
    if not _DIE.search(line):
        return
    if asked := _ASKED.match(line):
        yield "roll", 0, (at := asked.end())
        line = " " * at + line[at:]
    signs = _FIRST_SIGNS.match(line)
    while start := _START.search(line, at):
        end = _end(line, start.start())
        if end and _COMMENT.match(line, end):
            end = len(line)
        first = signs.start(1) if signs and signs.end() == start.start() else start.start()
        written = line[first:end].lower()
        at = max(end, start.end())
        if _DIE.search(written) and (not _PLAIN.fullmatch(written) or _TWO_SIGNS.search(written)):
            yield f"[[{_REMARK.sub('', written)}]]", first, end


def is_notation(word: str) -> bool:
    return word.startswith("[[")


def as_meant(word: str) -> str:
    """Saves write "1d66" for 66 sides and "!" for a die that adds to itself. Players mean two dice, and a new die."""
    text = re.sub(r"(?<!!)!(?![!p<>=0-9])", "e", _CRITICAL_RANGE.sub("", word[2:-2]))
    return _DIGIT_DICE.sub(lambda dice: f"{{{f'{dice[2]},' * int(dice[1])}}}" if dice[1] != "1" else dice[2], text)


def _end(line: str, at: int) -> int:
    """Of the longest notation whose brackets are all closed, or 0."""
    end = depth = 0
    for _ in range(_MOST_TERMS):
        while opening := _OPENING.match(line, at):
            at, depth = opening.end(), depth + 1
        if not (term := _TERM.match(line, at)):
            break
        at = term.end()
        while depth and (closing := _CLOSING.match(line, at)):
            at, depth = closing.end(), depth - 1
        if not depth:
            end = at
        if not (joint := _SIGN.match(line, at) or (_COMMA.match(line, at) if depth else None)):
            break
        at = joint.end()
    return end
