import re

import pytest

from tests.playing import new_table
from voicegm.dialogue.breath import in_one_breath

OFFER = "For the rest, say more."
FILLER = " ".join(f"This is sentence number {number}." for number in range(20))


@pytest.mark.parametrize(
    ("text", "always"),
    [
        (FILLER, "This is sentence number 0."),
        (f"{FILLER} Bob is dead. It rains.", "Bob is dead."),
        (f"{FILLER} Bob is at 0, and unconscious.", "Bob is at 0, and unconscious."),
        (f"{FILLER} You meet 2 goblins.", "You meet 2 goblins."),
        (f"{FILLER} North or south? It rains.", "North or south?"),
        ("You see " + ", ".join(["a long red rope"] * 30) + ".", "You see a long red rope,"),
        ("Noted: " + "word " * 100 + "end.", "Noted: word"),
    ],
)
def test_a_long_reply_is_cut_and_loses_nothing(table, text, always):
    said, rest = in_one_breath(text, table.rulebook.grammar, "Is anyone else playing?")
    assert len(said.split()) <= 60
    assert always in said
    assert said.endswith(f"{OFFER} Is anyone else playing?")
    assert sorted(re.findall(r"\w+", said.partition(OFFER)[0] + rest)) == sorted(re.findall(r"\w+", text))


def test_more_gives_the_rest_unless_full_detail_gave_it_all():
    table = new_table("copper", [f"random character called {name}" for name in ("Al", "Bo", "Cy", "Di", "Ed", "Flo")])
    first = table.hear("everyone levels up and everyone levels up").say
    assert first.endswith(OFFER)
    assert table.hear("say that again").say == first
    assert f"{first.removesuffix(OFFER)}{table.hear('more').say}" == table.campaign.step.say
    table.hear("undo")
    assert table.hear("redo").say.endswith(OFFER)
    table.hear("full detail")
    assert "Flo is level 5" in table.hear("everyone levels up and everyone levels up").say
