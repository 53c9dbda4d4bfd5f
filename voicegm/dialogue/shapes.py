"""Holds a line's outline, such as "@who takes @number", against the patterns in the grammar's `pieces`."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

Entry = Mapping[str, Any]
Piece = Mapping[str, str]
"""What was said, by each kind that it could be: "luck" is a skill and a counter."""
_TERM = re.compile(r"[A-Z]{2,}")
_KIND = re.compile(r"@(?:\\w\+|\w+|\(\?:[\w|]+\))")
_NAMED = re.compile(r"(?<![\\a-z])[a-z']+(?:\?|\\w[*+])?|\\\?")
"""A word of a pattern, with any ending that it allows."""


class Meant(NamedTuple):
    line: str
    left_over: list[Piece]


class Table:
    def __init__(self, entries: Entry) -> None:
        self._entries = entries
        self._terms = tuple((name, _either(ways)) for name, ways in entries["terms"].items())

    def __getitem__(self, key: str) -> Any:
        return self._entries[key]

    def pattern(self, cue: str | list[str], numbered: bool = False) -> re.Pattern[str]:
        """`numbered` is for an outline whose pieces bear their places, as in "@who#3"."""
        return _compiled(_either(cue), self._terms, numbered)

    def has(self, cue: str | list[str], text: str) -> bool:
        return bool(self.pattern(cue).search(text))

    def fits(self, guess: Entry, outline: str, said: str) -> bool:
        def has(cue: str | list[str]) -> bool:
            return self.has(cue, outline) or self.has(cue, said)

        return all(map(has, guess["cues"])) and not ("unless" in guess and has(guess["unless"]))

    def is_plain(self, guess: Entry, meant: Meant, pieces: list[Piece], outline: str) -> bool:
        """Whether the line has the guess's sure shape, and no piece or weighty word that the guess does not explain."""
        sure = guess.get("sure")
        shapes = [sure] if isinstance(sure, str) else sure if isinstance(sure, list) else []
        if not sure or meant.line.endswith("?") or not all(self.has(shape, outline) for shape in shapes):
            return False
        shapes = [*shapes, guess.get("allows", "$")]

        def is_explained(word: re.Match[str], cues: list[str]) -> bool:
            """By a pattern that names it: one that passes over any word does not."""
            parts = word[0].replace("@", "").split()
            patterns = [one for one in map(self.pattern, cues) if all(map(_named_in(one).fullmatch, parts))]
            return any(one.start() <= word.start() < one.end() for each in patterns for one in each.finditer(outline))

        for piece, place in zip(pieces, re.finditer(r"@\w+", outline), strict=False):
            kind = next(iter(piece))
            matters = kind in (*self["needed"], "nature") or any(f"{kind}}}" in wording for wording in guess["say"])
            dropped = any(piece is one for one in meant.left_over) and piece[kind] not in meant.line
            of_a_group = outline.startswith("@who and @who", place.start())
            if matters and dropped and (of_a_group or not is_explained(place, shapes)):
                return False
        weighty, explaining = self.pattern(self["weighty"]).finditer(outline), shapes + guess["cues"]
        return all(f" {word[0]} " in f" {meant.line} " or is_explained(word, explaining) for word in weighty)


def _either(ways: str | list[str]) -> str:
    return ways if isinstance(ways, str) else "|".join(ways)


@cache
def _compiled(cue: str, terms: tuple[tuple[str, str], ...], numbered: bool) -> re.Pattern[str]:
    """There are more of them than `re` keeps."""
    while term := _TERM.search(cue):
        cue = f"{cue[: term.start()]}(?:{dict(terms)[term[0]]}){cue[term.end() :]}"
    if numbered:
        cue = _KIND.sub(lambda kind: rf"(?:{kind[0]}#\d+)", cue)
    return re.compile(rf"(?<![\w@#])(?:{cue})(?![\w#])")


@cache
def _named_in(pattern: re.Pattern[str]) -> re.Pattern[str]:
    return re.compile("|".join(_NAMED.findall(pattern.pattern)))
