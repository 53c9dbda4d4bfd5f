"""Adding a word that means something changes the command, or stops it."""

from functools import cache
from random import Random

import pytest

from tests.dialogue.test_phrasings import ROWS
from tests.playing import CASTS, new_table

LINES_A_WORD = 60
WORDS = ("seven", "d12", "not", "advantage", "disadvantage", "plus 4", "Zed", "wyvern")


@cache
def table(rules):
    """Zed and the wyvern are in no row."""
    made = new_table(rules, CASTS[rules])
    hero = "new character called Zed" if rules in ("heartbreaker", "generic") else "new fighter called Zed"
    wyvern = "add a wyvern with 9 hit points" if rules == "generic" else "add a level two wyvern"
    assert [made.hear(line).status for line in (hero, wyvern)] == ["done", "done"]
    return made


def ignored(word, rows, random):
    for rules, _, line in rows:
        words = line.split()
        at = random.randint(0, len(words))
        if word.split()[0].casefold() in line.casefold():  # Advantage twice is advantage.
            continue
        longer = " ".join([*words[:at], word, *words[at:]])
        meaning = table(rules).meaning(longer)
        if meaning and meaning[0] == "done" and meaning == table(rules).meaning(line):
            yield longer


@pytest.mark.parametrize("word", WORDS)
def test_a_meaningful_word_is_never_passed_over(word):
    random = Random(word)
    assert list(ignored(word, random.sample(ROWS, LINES_A_WORD), random)) == []
