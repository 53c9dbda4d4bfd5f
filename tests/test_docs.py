import re
import textwrap
from collections import Counter
from pathlib import Path

import pytest

from scripts import write_commands
from tests.playing import DELVING, new_table
from voicegm import rules

ROOT = Path(__file__).parents[1]
PRINTED_COLUMNS, PRINTED_LINES = 100, 50
MOST_MOVES = 20
SET_UP = {
    "copper": ("new wizard called Alice", "new thief called Bob", "Alice levels up", "add an ogre"),
    "rat-kebab": (
        "new wizard called Alice", "new thief called Bob", "set Alice's magic dice to two", "add a basilisk",
        "add an ogre with four hit dice",
    ),
    "heartbreaker": (
        "new sailor called Alice", "new tailor called Bob", "set Alice's mana dice to two",
        "add an ogre with four hit dice",
    ),
    "generic": (
        "add a player called Alice with 20 hit points", "add a player called Bob with 9 hit points",
        "add an ogre with 59 hit points and armor class 11",
    ),
}  # fmt: skip
"""Whoever the card's lines name."""


@pytest.mark.parametrize("name", write_commands.PAGES)
def test_a_page_written_from_the_grammar_is_up_to_date(name):
    written = (write_commands.DOCS / name).read_text("utf-8")
    assert written == write_commands.PAGES[name](), "Run: python scripts/write_commands.py"


def test_the_card_fits_on_one_page():
    lines = write_commands.card().splitlines()
    assert sum(len(textwrap.wrap(line, PRINTED_COLUMNS)) or 1 for line in lines) <= PRINTED_LINES


def moments(name):
    """One game, at each point where some line of the card makes sense."""
    table = new_table(name, SET_UP[name])
    for lines in (
        ["Alice picks up a torch", "Alice takes one damage"],
        ["roll initiative", "heal Bob two", "Bob attacks the ogre, rolled 12"],
        ["cook a feast of rat and basilisk"],
        ["the basilisk dies", "Bob's skill is persuasion", "Bob casts sleep"],
        ["remove the monsters", "end combat", "new dungeon"],
    ):
        for line in lines:
            table.hear(line)
        yield table
    if name not in DELVING:
        for line in ("add a rat with 3 hit points and AC 9", "Bob is asleep", "Bob attacks the rat"):
            table.hear(line)
        yield table
        return
    visits = Counter()
    for _ in range(MOST_MOVES):
        delve = table.campaign.game.delve
        visits[delve.at] += 1
        _, direction = min((visits[way.to], direction) for direction, way in delve.room.exits.items())
        for line in ("remove the monsters", "heal everyone to full", f"go {direction}"):
            table.hear(line)
        yield table


@pytest.mark.parametrize("name", rules.names())
def test_every_line_of_the_card_works(name):
    failing = [line.words for line in write_commands.card_lines(new_table(name).rulebook)]
    assert failing
    for table in moments(name):
        failing = [words for words in failing if (table.meaning(words) or ["unknown"])[0] != "done"]
        if not failing:
            break
    assert failing == []


def test_the_readmes_transcript_is_what_it_says():
    seed, shown = re.search(r"--seed (\d+)`:\n\n(.*?)\n\n", (ROOT / "README.md").read_text("utf-8"), re.DOTALL).groups()
    table, turns = new_table(seed=int(seed)), [turn.split("\n", 1) for turn in shown.split("    > ")[1:]]
    assert turns
    assert [table.hear(line).say for line, _ in turns] == [" ".join(reply.split()) for _, reply in turns]


def test_links_between_pages_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
