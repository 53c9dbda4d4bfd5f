"""Counts which word follows which in the model-written lines of data/: python -m scripts.train.sayings"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from scripts.bench.own_words import rows
from voicegm import engines, rules
from voicegm.engines.english_words import English
from voicegm.engines.sayings import ANY, EDGE, FILE, FOE, FOES, HERO, NUMBER, as_said
from voicegm.language.numbers import VALUES
from voicegm.storage.rulebooks import load_rulebook

DATA = Path(__file__).parent / "data"
_HEROES = "tom priya maya vera milo bran tess alice bob carol laius chilchak marcille senshi omar thorin dana eve"
_SORTS = (
    dict.fromkeys(VALUES, NUMBER) | dict.fromkeys(_HEROES.split(), HERO) | {"goblin": FOE, "ogre": FOE, "goblins": FOES}
)
_WEIGHTS = {"referees": 5, "players": 4}
_AN_ATTEMPT, _AN_EXAMPLE = 1, 6
"""What a line counts for. Attempts are a small part of play, and most of the lines."""
_LEAST_PAIR, _LEAST_WORD, _MOST_FOLLOWERS = 2, 4, 120


def lines() -> Iterator[tuple[str, int]]:
    for name, weight in _WEIGHTS.items():
        yield from ((line, weight) for line in (DATA / "sayings" / f"{name}.txt").read_text("utf-8").splitlines())
    yield from ((line.text, _AN_ATTEMPT) for path in sorted(DATA.glob("*.tsv")) for line in rows(path))
    examples = {
        one for name in rules.names() for guide in load_rulebook(name).guides.values() for one in guide.examples
    }
    yield from ((example, _AN_EXAMPLE) for example in sorted(examples))


def counted() -> dict[str, Counter[str]]:
    counts = defaultdict[str, Counter[str]](Counter)
    for line, weight in lines():
        for before, word in pairwise([EDGE, *(_SORTS.get(word, word) for word in as_said(line)), EDGE]):
            counts[before][word] += weight
            counts[ANY][word] += weight
    return counts


def main() -> None:
    counts, english = counted(), English().dictionary.listed
    marks = {EDGE, *_SORTS.values(), "'s", "'re", "'ll", "'ve", "'m", "'d"}
    kept = {word for word, count in counts[ANY].items() if count >= _LEAST_WORD and (word in english or word in marks)}
    table = ["# Written by scripts/train/sayings.py: a word, and those that follow it, each with its count."]
    for before in sorted({ANY, *kept}):
        usual = counts[before].most_common(None if before in (ANY, EDGE) else _MOST_FOLLOWERS)
        after = [f"{word} {count}" for word, count in sorted(usual) if word in kept and count >= _LEAST_PAIR]
        table += [f"{before}\t{' '.join(after)}"] * bool(after)
    (Path(engines.__path__[0]) / FILE).write_text("\n".join(table) + "\n", "utf-8")


if __name__ == "__main__":
    main()
