"""Holds a line's outline, such as "@who takes @number", against the patterns of a guess in the grammar's `pieces`."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

Entry = Mapping[str, Any]
Piece = Mapping[str, str]
"""What was said, by each kind that it could be: "luck" is a skill and a counter."""
_TERM = re.compile(r"[A-Z]{2,}")
_NAMED = re.compile(r"(?<![\\a-z])[a-z']+(?:\?|\\w[*+])?|\\\?")
"""A word of a pattern, with any ending that it allows."""


class Meant(NamedTuple):
    line: str
    left_over: list[Piece]


def fits(table: Entry, guess: Entry, outline: str, said: str) -> bool:
    def has(cue: str) -> bool:
        return any(map(_pattern(table, cue).search, (outline, said)))

    return all(map(has, guess["cues"])) and not ("unless" in guess and has(guess["unless"]))


def is_plain(table: Entry, guess: Entry, meant: Meant, pieces: list[Piece], outline: str) -> bool:
    """Whether the line has the guess's sure shape, and no piece or weighty word that the guess does not explain."""
    sure = guess.get("sure")
    shapes = [sure] if isinstance(sure, str) else sure if isinstance(sure, list) else []
    if not sure or meant.line.endswith("?") or not all(_pattern(table, shape).search(outline) for shape in shapes):
        return False
    shapes = [*shapes, guess.get("allows", "$")]

    def is_explained(word: re.Match[str], cues: list[str]) -> bool:
        """By a pattern that names it: one that passes over any word does not."""
        patterns = [_pattern(table, cue) for cue in cues]
        patterns = [one for one in patterns if all(map(_named_in(one).fullmatch, word[0].replace("@", "").split()))]
        return any(one.start() <= word.start() < one.end() for pattern in patterns for one in pattern.finditer(outline))

    for piece, place in zip(pieces, re.finditer(r"@\w+", outline), strict=False):
        kind = next(iter(piece))
        matters = kind in (*table["needed"], "nature") or any(f"{kind}}}" in wording for wording in guess["say"])
        dropped = any(piece is one for one in meant.left_over) and piece[kind] not in meant.line
        if matters and dropped and not is_explained(place, shapes):
            return False
    weighty = _pattern(table, "|".join(table["weighty"])).finditer(outline)
    return all(f" {word[0]} " in f" {meant.line} " or is_explained(word, shapes + guess["cues"]) for word in weighty)


def _pattern(table: Entry, cue: str) -> re.Pattern[str]:
    while term := _TERM.search(cue):
        ways = table["terms"][term[0]]
        cue = f"{cue[: term.start()]}(?:{ways if isinstance(ways, str) else '|'.join(ways)}){cue[term.end() :]}"
    return _compiled(cue)


@cache
def _compiled(cue: str) -> re.Pattern[str]:
    """There are more of them than `re` keeps."""
    return re.compile(rf"(?<![\w@])(?:{cue})(?!\w)")


@cache
def _named_in(pattern: re.Pattern[str]) -> re.Pattern[str]:
    return re.compile("|".join(_NAMED.findall(pattern.pattern)))
