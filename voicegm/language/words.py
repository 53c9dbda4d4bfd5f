"""Splits a line into plain lower-case words. Templates, names and typed lines all pass through here."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from voicegm.language.numbers import ORDINALS, spell
from voicegm.language.typed_dice import typed_dice

PAUSE = ","
"""Stands for any punctuation between words."""


class Word(NamedTuple):
    text: str
    start: int
    end: int
    """Where it stood in the tidied line, so that names and notes keep their spelling."""


_LOOKALIKES = str.maketrans("‘’ʼ`´′“”„−–‐‑×÷…", "''''''\"\"\"----*/.")
_JOINERS = re.compile(r"(?<![^\0-\x7f])[\u200c\u200d]")
"""They are invisible after a Latin letter, and part of the spelling in Persian and in emoji."""
_SYMBOLS = {"+": "plus", "-": "minus", "*": "times", "/": "over", "%": "percent", "&": "and", "=": "equals",
            "#": "number", "@": "at"}  # fmt: skip
_TOKENS = re.compile(
    r"""(?P<without>\bw/o\b) | (?P<with>\bw/)
      | (?P<pause>->|=>|→|—|\s-\s(?=[^\W\d_]{2})|\((?=[^\W\d_][^\d()]*\))|(?<=[^\W\d_])\)|[;:?]|[.,](?!\d)|(?<=\d),)
      | (?P<divider>(?<=[^\W\d_])\s?/(?!\s?d\d)|[/>|](?=\s?(?!d\d)[^\W\d_]))
      | (?P<ordinal>[0-9]+(?:st|nd|rd|th)\b)
      | (?P<thousands>(?<![\w.])[0-9]{1,3}(?:\.[0-9]{1,3})?k\b)
      | (?P<number>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9,])|[0-9]*\.[0-9]+|[0-9]+)
      | (?P<ending>'(?:s|d|ll|m|re|ve)\b|(?<=\d)s\b)
      | (?P<foot>(?<=\d)'(?=\s?[^\W\d_]{2}))
      | (?P<word>[^\W\d_]+(?:'(?!(?:s|d|ll|m|re|ve)\b)[^\W\d_]+)*)
      | (?P<nothing>["'_]|(?<=[^\W\d_])-(?=[^\W\d_]{2})|(?<=\d)-(?=[^\W\d_]{2})(?!d[hl])|(?<=\bin)-|(?<=\bd)-
          |(?<=\b[da]c)-(?=\d))
      | (?P<symbol>\S)""",
    re.VERBOSE | re.IGNORECASE,
)
_DIE_BEFORE = re.compile(r"d(\d+|%)\w*$", re.IGNORECASE)


def as_written(line: str) -> str:
    """Someone's own text on one line: single spaces, and nothing invisible."""
    if not (line.isascii() and line.isprintable()):
        seen = (
            c for c in line if c.isspace() or c in "\u200c\u200d" or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
        )
        line = unicodedata.normalize("NFC", _JOINERS.sub("", "".join(seen)))
    return " ".join(line.split())


def tidy(line: str) -> str:
    """`as_written`, letter for letter, with one spelling for characters that look alike."""
    line = as_written(line).translate(_LOOKALIKES)
    return line if line.isascii() else "".join(map(_usual_form, line))


def split(line: str, respellings: Mapping[str, str] | None = None) -> list[Word]:
    """The words of a tidied line, with abbreviations written out."""
    words, at = [], 0
    for dice in map(Word._make, typed_dice(line)):
        words += [*_split(line, at, dice.start, respellings), dice]
        at = dice.end
    return words + _split(line, at, len(line), respellings)


def _split(line: str, start: int, end: int, respellings: Mapping[str, str] | None) -> list[Word]:
    words = []
    for token in _TOKENS.finditer(line, start, end):
        text = _plain(token)
        for part in (respellings or {}).get(text, text).split():
            words.append(Word(part, *token.span()))
    return words


def spoken_words(text: str, respellings: Mapping[str, str] | None = None) -> tuple[str, ...]:
    """The words as the graph holds them: numbers are spelled out, and punctuation is gone."""
    words = [word.text for word in split(tidy(text), respellings) if word.text != PAUSE]
    return tuple(part for word in words for part in spelled(word))


def joined(words: Iterable[str]) -> str:
    """Back into a line, with endings such as "'s" on their words."""
    return " ".join(words).replace(" '", "'")


def spelled(word: str) -> tuple[str, ...]:
    return spell(int(word)) if word.isascii() and word.isdigit() and len(word) <= 9 else (word,)


def _plain(token: re.Match[str]) -> str:
    text = token[0].casefold()
    match token.lastgroup:
        case "with" | "without" | "foot":
            return str(token.lastgroup)
        case "pause" | "divider":
            return PAUSE
        case "ordinal":
            return ORDINALS.get(int(text[:-2]), text)
        case "number":
            return text.replace(",", "")
        case "thousands":
            return str(round(float(text[:-1]) * 1000))
        case "ending":
            return "'" + text.lstrip("'")
        case "nothing":
            return ""
        case "word" if text.isascii():
            return text
        case "word":
            return "".join(c for c in unicodedata.normalize("NFD", text) if not "\u0300" <= c <= "\u036f")
    if text in ",." or (text == "!" and not _DIE_BEFORE.search(token.string, 0, token.start())):
        return PAUSE
    return _SYMBOLS.get(text, text)


def _usual_form(letter: str) -> str:
    """Of a wide or styled letter. A fraction or a power would become another number, so it stays."""
    usual = unicodedata.normalize("NFKC", letter)
    return usual if len(usual) == 1 and unicodedata.category(letter) != "No" else letter
