"""Parsers for the slots that a template cannot describe: numbers, dice, faces and free text."""

import re
from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from voicegm.dice.cup import FATE_SIDES
from voicegm.language import addressing, attempts
from voicegm.language.budget import StepBudget
from voicegm.language.gear import UNITS
from voicegm.language.graph import Graph, Part
from voicegm.language.numbers import VALUES, read_number
from voicegm.language.spoken_dice import read_dice
from voicegm.language.story import is_only_story
from voicegm.language.words import PAUSE, Word
from voicegm.word_forms import singular

FREE_WORD_COST = 10
"""Any reading in known words beats one that needs free text."""

# Free text stops at these, so that a slip in the rest of a command is never swallowed into a name.
BREAKS = frozenset({
    "and", "then", "or", "but", "with", "without", "using", "on", "at", "to", "from", "for", "in", "into", "against",
    "by", "as", "is", "are", "was", "has", "have", "not", "no", "if", "called", "named", "plus", "minus", "level",
    "damage", "advantage", "disadvantage", "rolled", "takes", "attacks", "d", "hp", "points", "point", "it", "i",
    "we", "you", "me", "him", "her", "them", "this", "that", "his", "their", "my", "our", "up", "down",
    "out", "off", "back",
    "he", "she", "they", "who",
    "too", "also", "each", "twice", "thrice", "times", "again", "instead", "anyway", "later", "next", "now", "soon",
    "tomorrow", "here", "there", "nothing", "something", "anything", "everything", "carefully", "quietly", "slowly",
    "secretly", "silently", "gently",
})  # fmt: skip
_ARTICLES = frozenset({"a", "an", "the", "some", "of", "'s", "another"})
_QUANTITIES = frozenset({"few", "several", "many", "both", "all", "dozen", "dozens", "lots", "loads"})
_SIDES = {"heads": "heads", "head": "heads", "h": "heads", "tails": "tails", "tail": "tails", "t": "tails",
          "pluses": "plus", "plusses": "plus", "minuses": "minus", "blanks": "blank"}  # fmt: skip
_BETWEEN_FACES = (PAUSE, "and", "then", "a", "an", "natural", "nat")
_NOT_IN_A_DEED = frozenset({
    "advantage", "disadvantage", "rolled", "not", "never", "if", "unless", "later", "tomorrow", "twice", "thrice",
    "times",
})  # fmt: skip
_NOT_THE_END_OF_A_DEED = frozenset(
    {"without", "no", "has", "have", "had", "gets", "got", "is", "'s", "a", "but", "and"}
)
"""They would belong to an advantage that follows."""
_DEGREES = frozenset({
    "not", "isn't", "never", "hardly", "barely", "scarcely", "very", "really", "highly", "so", "too", "less", "least",
    "more", "most", "extremely", "super", "quite", "pretty", "fairly", "somewhat", "slightly", "particularly", "almost",
    "remotely", "incredibly", "terribly", "especially", "exactly", "overly", "that", "advantage", "disadvantage",
    "from", "but", "than", "near", "means", "way", "no", "longer", "none", "neither", "nor", "ain't",
})  # fmt: skip
_MOST_REPEATS = 20
_DIVIDES = re.compile(r" ?/ ?(?:[0-9(]|d[0-9])", re.IGNORECASE)


class Line(NamedTuple):
    text: str
    raw: str
    """The same, letter for letter, before it was tidied."""
    words: list[Word]
    plain: list[str]
    graph: Graph
    budget: StepBudget

    def written(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]


Found = Iterator[tuple[Any, int]]
"""Each value that can start at a word, and where it ends."""


def _number(line: Line, at: int, part: Part) -> Found:
    if found := read_number(line.plain, at):
        yield found


def _integer(line: Line, at: int, part: Part) -> Found:
    negative = line.plain[at] in ("minus", "negative")
    for number, end in _number(line, at + negative, part):
        value = -number if negative else number
        if part.bounds is None or value in part.bounds:
            yield value, end


def _negative(line: Line, at: int, part: Part) -> Found:
    if line.plain[at] in ("minus", "negative"):
        yield from _integer(line, at, part)


def _decimal(line: Line, at: int, part: Part) -> Found:
    """As text, so that 0.1 stays exact."""
    if re.fullmatch(r"[0-9]{0,5}\.[0-9]+", line.plain[at]):
        yield str(float(line.plain[at])), at + 1
    whole, end = read_number(line.plain, at) or (0, at)
    rest = line.plain[end : end + 3]
    if end > at:
        yield f"{whole}.0", end
    if rest[:1] == ["point"] and (tenths := read_number(rest[:2], 1)) and tenths[0] < 10:
        yield f"{whole}.{tenths[0]}", end + 2
    if end > at and rest == ["and", "a", "half"]:
        yield f"{whole}.5", end + 3


def _dice(line: Line, at: int, part: Part) -> Found:
    words = line.plain
    if "/" in line.text:  # A slash before a number divides, though "d twenty over fifteen" does not.
        words = ["/" if _DIVIDES.match(line.text, word.start) else word.text for word in line.words]
    return read_dice(words, at, line.budget)


def _faces(line: Line, at: int, part: Part) -> Found:
    faces: list[int | str] = []
    while at < len(line.plain):
        word, number = line.plain[at], read_number(line.plain, at)
        if number and _counts_coins(line.plain, at, *number):
            faces += [_SIDES[line.plain[number[1]]]] * number[0]
            at = number[1] + 1
        elif number:
            faces.append(number[0])
            at = number[1]
        elif word in _SIDES or re.fullmatch("[ht]+", word):
            faces += [_SIDES[word]] if word in _SIDES else [_SIDES[letter] for letter in word]
            at += 1
        # A lone "plus two" is a modifier, and "17 plus" was cut short.
        elif word in FATE_SIDES and set(faces) <= set(FATE_SIDES) and (faces or not read_number(line.plain, at + 1)):
            faces.append(word)
            at += 1
        elif word in _BETWEEN_FACES:
            at += 1
            continue
        else:
            return
        yield tuple(faces), at


def _counts_coins(words: list[str], at: int, number: int, end: int) -> bool:
    """As in "two heads", "one tail" and "three blanks"."""
    wanted = ("head", "tail") if number == 1 else ("heads", "tails", "pluses", "plusses", "minuses", "blanks")
    return end < len(words) and words[end] in wanted and 0 < number <= _MOST_REPEATS


def _text(line: Line, at: int, part: Part) -> Found:
    """Anything at all, as written."""
    if line.plain[at] != PAUSE:
        for end in range(at + 1, len(line.plain) + 1):
            yield line.written(at, end), end


def _deed(line: Line, at: int, part: Part) -> Found:
    """Text that stops short of anything that would alter the roll."""
    for text, end in _text(line, at, part):
        word, alters = line.plain[end - 1], line.plain[end - 2] in ("d", "plus", "minus")
        if word in _NOT_IN_A_DEED or word.endswith("n't") or (alters and read_number(line.plain, end - 1)):
            return
        if line.plain[end - 2] in ("with", "and") and word in line.graph.parts["character"].words:
            return
        if word not in _NOT_THE_END_OF_A_DEED:
            yield text, end


def _story(line: Line, at: int, part: Part) -> Found:
    """Text that can be passed over."""
    return takewhile(lambda found: is_only_story(line.plain[found[1] - 1], line.graph), _text(line, at, part))


def _question(line: Line, at: int, part: Part) -> Found:
    """Text that leaves the odds after it whole: "not very" belongs to "likely"."""
    return ((text, end) for text, end in _text(line, at, part) if line.plain[end - 1] not in _DEGREES)


def _rest(line: Line, at: int, part: Part) -> Found:
    """All that is left of the line, as written, so that no part of it is taken for a command."""
    if line.plain[at] != PAUSE:
        yield line.raw[line.words[at - 1].end if at else 0 :].lstrip(" ,:;").rstrip(" ,."), len(line.plain)


def _free(line: Line, at: int, part: Part) -> Found:
    first = line.plain[at]
    if first in _ARTICLES or first in VALUES or not first[0].isalpha():
        return
    if first in UNITS and at and read_number(line.plain, at - 1):  # "50 feet of rope" is one thing.
        return
    for end in range(at + 1, len(line.plain) + 1):
        word, written = line.plain[end - 1], line.written(at, end)
        if written.count(" ") >= part.most_words or not (word[0].isalnum() or word == "'s"):
            return
        stands_alone = written.rpartition(" ")[2].casefold() == line.written(end - 1, end).casefold()
        counts = word in (*VALUES, "a", "an") and line.plain[end - 2] != "of"  # "A ring of three wishes" is one thing.
        if (word in BREAKS or counts) and stands_alone:
            return
        if word not in _ARTICLES:
            yield written, end


def _name(line: Line, at: int, part: Part) -> Found:
    for name, end in _free(line, at, part):
        one_case = name.islower() or (name.isupper() and not re.search("[0-9]", name))  # "R2D2" is as meant.
        yield " ".join(word.capitalize() for word in name.split()) if one_case else name, end


def _spelled_word(line: Line, at: int, part: Part) -> Found:
    letters = ""
    for end, word in enumerate(line.plain[at:], at + 1):
        if word != PAUSE and not (len(word) == 1 and word.isalpha()):
            return
        letters += word.strip(PAUSE)
        if len(letters) > 1:
            yield letters, end


def _spelling(line: Line, at: int, part: Part) -> Found:
    for word, end in _spelled_word(line, at, part):
        yield word.capitalize(), end


def _phrase(line: Line, at: int, part: Part) -> Found:
    """How many there are is no part of a thing's name: not "several", nor the x of "2x rope" and "rope x2"."""
    for phrase, end in _free(line, at, part):
        words = line.plain[at:end]
        if words[0] in _QUANTITIES and (singular(words[-1]) != words[-1] or not _ARTICLES.isdisjoint(words)):
            continue
        if _opens_with_a_character(line, at, end) and part.not_first:
            return
        if words[-1] == "x" and any(read_number(line.plain, beside) for beside in (max(end - 2, 0), end)):
            return
        yield phrase.lower(), end


def _opens_with_a_character(line: Line, at: int, end: int) -> bool:
    """In "Bo thieves' tools check", Bo is no part of the skill. But there may be a thing called "Bo's hat"."""
    heroes = line.graph.parts.get("character")
    return bool(heroes and line.plain[at] in heroes.start.words) and end > at + 1 and line.plain[at + 1] != "'s"


def _new_word(line: Line, at: int, part: Part) -> Found:
    """A word that the grammar has no other use for."""
    if line.plain[at] not in line.graph.vocabulary:
        yield from _phrase(line, at, part)


def _gear_word(line: Line, at: int, part: Part) -> Found:
    """A common thing to carry, in the singular or the plural."""
    thing = singular(line.plain[at])
    starts = (line.graph.parts[name].start for name in ("usual_item", "plain_item", "portable"))
    if any(node.endings for start in starts for node in start.words.get(thing, ())):
        yield line.plain[at], at + 1


READERS: dict[str, Callable[[Line, int, Part], Found]] = {
    "number": _number,
    "integer": _integer,
    "negative": _negative,
    "spelling": _spelling,
    "spelled_word": _spelled_word,
    "decimal": _decimal,
    "dice": _dice,
    "faces": _faces,
    "text": _text,
    "deed": _deed,
    "story": _story,
    "question": _question,
    "rest": _rest,
    "name": _name,
    "phrase": _phrase,
    "new_word": _new_word,
    "gear_word": _gear_word,
    "stranger": _new_word,
    "attempt": lambda line, at, part: attempts.attempt(line.plain, at, line.graph),
    "to_person": lambda line, at, part: addressing.to_person(line.plain, at, line.graph),
    "about_person": lambda line, at, part: addressing.about_person(line.plain, at, line.graph),
    "occasion": lambda line, at, part: attempts.occasion(line.plain, at),
    "plain_attempt": lambda line, at, part: attempts.plain_attempt(line.plain, at, line.graph),
    "urgent": lambda line, at, part: attempts.urgent(line.plain, at, line.graph),
    "unknown_deed": lambda line, at, part: attempts.unknown_deed(line.plain, at, line.graph),
}
