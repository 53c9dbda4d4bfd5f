"""Writes voicegm/dialogue/everyday_words.py from PocketSphinx's language model: python -m scripts.everyday_words"""

import textwrap
from importlib.metadata import distribution
from pathlib import Path

from voicegm.engines.english_words import English

COUNT = 3000
MODULE = '''\
"""The commonest words of English, commonest first. Written by scripts/everyday_words.py."""

# Ranked by the US English language model of PocketSphinx, under these terms:
#
{terms}

_RANKED = """
{words}
"""
RANKS = {{word: rank for rank, word in enumerate(_RANKED.split())}}
'''


def module() -> str:
    licence = distribution("pocketsphinx").read_text("licenses/LICENSE") or ""
    terms = [f"# {line}".rstrip() for line in licence.partition("WebRTC")[0].strip().splitlines()]
    words = [word for word in English().chances if word.replace("'", "").isalpha()][:COUNT]
    return MODULE.format(terms="\n".join(terms), words=textwrap.fill(" ".join(words), 120))


if __name__ == "__main__":
    (Path(__file__).parent.parent / "voicegm/dialogue/everyday_words.py").write_text(module(), encoding="utf-8")
