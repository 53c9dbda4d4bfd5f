"""A line seen only as its key words: which cues it has, and which blanks of a guess it can fill."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

from voicegm.dialogue.context import Context
from voicegm.english import listed, some
from voicegm.language.parser import parse
from voicegm.language.readers import FREE_WORD_COST
from voicegm.language.words import PAUSE, split, tidy
from voicegm.word_forms import singular

_LONGEST_NAME = 4
_SUBJECT = "named_ally"
_TELLING = {"just", "quick"}
"""The parser skips these, but a cue may want them."""
_NEW_NAME = re.compile(r"\b[A-Z][a-z]+\b")
_GIVEN_NAME = re.compile(r"(?i:called|named|name of|name is|name's|call (?:me|him|her)) ([A-Z][a-z]+(?: [A-Z][a-z]+)?)")
_BLANK = re.compile(r"(\ba )?\{(\w+)\}")


class KeyWords:
    def __init__(self, context: Context, line: str) -> None:
        self.context, self.graph, self.line = context, context.graph, line
        idle = {PAUSE, *(skip[0] for skip in self.graph.skip_words if len(skip) == 1)} - _TELLING
        self.words = [word.text for word in split(tidy(line), self.graph.respellings) if word.text not in idle]
        self.said = _joined(self.words)
        self.punctuated = self.said + " ?" * ("?" in line)
        self._named: dict[str, list[tuple[str, Any]]] = {}

    def fit(self, guess: Mapping[str, Any]) -> bool:
        return all(map(self.has, guess["cues"])) and not ("unless" in guess and self.has(guess["unless"]))

    def has(self, cue: str) -> bool:
        return bool(_pattern(cue).search(self._tagged))

    def wordings(self, guess: Mapping[str, Any]) -> Iterator[str]:
        """Each of its wordings whose blanks the line can fill. With `each`, once for every set of them."""
        for wording in guess["say"]:
            blanks = [blank for _, blank in _BLANK.findall(wording)]
            fills = {blank: list(dict.fromkeys(self._fills(blank))) for blank in blanks}
            times = [len(fills[blank]) // blanks.count(blank) for blank in blanks] or [1]
            if min(times):
                shared = [count == 1 and blank == _SUBJECT for blank, count in zip(blanks, times, strict=False)]
                counts = {count for count, once in zip(times, shared, strict=False) if not once}
                count = counts.pop() if guess.get("each") and len(counts) == 1 else 1
                for blank in blanks:
                    fills[blank] *= count
                yield ", then ".join(_filled(wording, fills) for _ in range(count))

    def named(self, part: str) -> list[tuple[str, Any]]:
        """The runs of words that are entries of a list, the longest first at each place."""
        if part not in self._named:
            self._named[part] = list(self._runs(part)) if part in self.graph.parts else []
        return self._named[part]

    @cached_property
    def tags(self) -> dict[str, list[str]]:
        """What it names, by the `guess_tags` of each."""
        rulebook, padded = self.context.rulebook, f" {self.said.replace(chr(39), ' ')} "
        lists = rulebook.word_lists(self.context.history.game)
        found = {
            tag: [said for name in names for said, _ in lists.get(name, ()) if f" {said} " in padded]
            for tag, names in rulebook.grammar.get("guess_tags", {}).items()
        }
        found["NAME"] = [name.lower() for name in self._fills("new_name")]
        return {tag: names for tag, names in found.items() if names}

    @cached_property
    def _tagged(self) -> str:
        """The line, and under it its tags, so that a cue can ask for any monster."""
        return f"{self.said}\n{' '.join(self.tags)}"

    def _fills(self, blank: str) -> list[str]:
        if blank == "given_name":
            return _GIVEN_NAME.findall(self.line)
        if blank == "new_names":
            return [listed(names)] if (names := list(dict.fromkeys(self._fills("new_name")))) else []
        if blank == "new_name":
            names = [name for name in _NEW_NAME.findall(self.line) if name.lower() not in self.graph.vocabulary]
            # Any word that opens a line has a capital.
            return [
                name for name in names if not (self.line.startswith(name) and self.context.rulebook.examples.use(name))
            ]
        return [said for said, _ in self.named(blank)]

    def _runs(self, part: str) -> Iterator[tuple[str, Any]]:
        graph, words, at = self.graph, self.words, 0
        while at < len(words):
            for end in range(min(len(words), at + _LONGEST_NAME), at, -1):
                said = _joined(words[at:end])
                known = graph.vocabulary.issuperset(words[at:end]) or not graph.live_words.isdisjoint(words[at:end])
                known = known and _TELLING.isdisjoint(words[at:end])
                if known and (found := parse(graph, said, part)) and found[0].cost < FREE_WORD_COST:
                    yield said, found[0].value
                    at = end - 1
                    break
            at += 1


@lru_cache(maxsize=1024)
def _pattern(cue: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{cue})\b", re.MULTILINE)


def _joined(words: list[str]) -> str:
    return " ".join(words).replace(" '", "'")


def _filled(wording: str, fills: dict[str, list[str]]) -> str:
    def fill(blank: re.Match[str]) -> str:
        name = fills[blank[2]].pop(0)
        return some(1, singular(name)) if blank[1] else name

    return _BLANK.sub(fill, wording)
