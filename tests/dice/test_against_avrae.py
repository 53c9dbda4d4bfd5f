"""Generated expressions give the totals of Avrae's `d20` package, for the same faces."""

from random import Random

import pytest

from tests.playing import new_table
from voicegm.dice.cup import Cup
from voicegm.dice.notation import parse
from voicegm.dice.rolling import roll
from voicegm.errors import Refused

d20 = pytest.importorskip("d20", reason="The d20 package is in the dev extra.")


def dice(random):
    """Avoids the forms in which docs/dice.md says that we differ."""
    count, sides = random.randint(1, 5), random.choice([4, 6, 8, 10, 20])
    marks = ""
    for verb in random.sample(["rr", "ro", "ra", "e", "mi", "ma", "k", "p"], random.randint(0, 3)):
        picks = [f"{sign}{random.randint(2, sides - 1)}" for sign in ("", "<", ">")]
        ranks = [f"{end}{random.randint(1, max(1, count - 1))}" for end in "hl"]
        allowed = {"mi": picks[:1], "ma": picks[:1], "k": picks[1:] + ranks, "rr": picks, "e": picks}
        marks += verb + random.choice(allowed.get(verb, picks + ranks))
        if verb in ("rr", "ro", "p", "e") and random.random() < 0.2:
            marks += f"{verb}1"
    return f"{count}d{sides}{marks}"


def expression(random, depth=2):
    def inner():
        return expression(random, depth - 1)

    match random.randrange(9) if depth else random.randrange(3):
        case 0 | 1:
            return dice(random) + random.choice(["", "", " [fire]"])
        case 2:
            return str(random.randint(1, 9))
        case 3:
            return f"({inner()}, {inner()}, {inner()}){random.choice(['kh1', 'kl2', 'ph1', 'k>5', ''])}"
        case 4:
            return f"({inner()}){random.choice(['/', '//', '%'])}{random.choice([2, 4])}"
        case 5:
            return f"-{inner()}"
        case 6:
            return f"(({inner()}) {random.choice(['<', '>', '<=', '>=', '==', '!='])} ({inner()}))"
    return f"{inner()} {random.choice('+-*')} {inner()}"


def compared(text, monkeypatch):
    cup = Cup(Random(text))
    try:
        ours = roll(parse(text), cup).total
    except Refused:
        return False
    assert roll(parse(str(parse(text))), Cup(Random(text))).total == ours, text
    faces = iter(cup.fallen)
    monkeypatch.setattr("random.randrange", lambda sides: next(faces).face - 1)
    assert (d20.roll(text).total, list(faces)) == (ours, []), text
    return True


def test_the_same_faces_give_the_same_total(monkeypatch):
    random = Random(1)
    assert sum(compared(expression(random), monkeypatch) for _ in range(600)) > 500


@pytest.mark.parametrize("line", ["--1d6", "roll ---1d6", "/r --3+1d6", "roll - -(1d6)*2", "-+d6"])
def test_a_line_may_begin_with_several_signs(line, monkeypatch):
    monkeypatch.setattr("random.randrange", lambda sides: 3)
    ours = new_table("generic", ("we rolled 4",)).hear(line)
    assert (ours.status, ours.total) == ("done", d20.roll(line.removeprefix("roll ").removeprefix("/r ")).total)
