"""Reads the text files that people write, however their editor saved them."""

import codecs
import json
import os
import re
import unicodedata
from pathlib import Path

from voicegm.errors import BadFile
from voicegm.language.words import tidy

LARGEST_FILE = 2_000_000
MOST_NESTING = 30
MOST_VALUES = 50_000
_SPREADSHEETS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_PASTED = re.compile(r"(^``` *statblock *$[^`]*^``` *$)|^```[\w ]*$|\x1b\[[0-9;]*m", re.MULTILINE)
"""The code fences and colours that come along with copied text. A stat block's fence says what it is, and stays."""


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    name = tidy(path.name)
    try:
        with path.open("rb") as file:
            raw = file.read(largest + 1) if os.fstat(file.fileno()).st_size <= largest else None
    except OSError as error:
        raise BadFile(f"I can't read {name}: {error.strerror}.") from error
    if raw is None or len(raw) > largest:
        raise BadFile(f"{name} is too large. The limit is {largest // 1_000_000} megabytes.")
    if raw.startswith(_SPREADSHEETS):
        raise BadFile(f"{name} is not a text file. Save a spreadsheet as CSV, and a document as plain text.")
    if "\0" in (text := _decoded(raw)):
        raise BadFile(f"{name} is not a text file.")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = unicodedata.normalize("NFC", text.replace("\xa0", " ").replace("\ufeff", "").rstrip("\x1a"))
    return _PASTED.sub(r"\1", text) if "```" in text or "\x1b" in text else text


def decoded_line(line: bytes) -> str:
    """All of it one way, since two signs of Windows-1252 can make a letter of UTF-8. What is neither is NUL."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace").replace("\ufffd", "\0")


def _decoded(raw: bytes) -> str:
    # By the line, for a file that two editors have had a hand in: chardet and its like garble one editor's letters.
    if (encoding := json.detect_encoding(raw)).startswith("utf-8"):
        return "".join(map(decoded_line, raw.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        return "\0"
