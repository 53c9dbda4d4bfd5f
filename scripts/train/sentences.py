"""What the synthetic voices read: commands, single words, and runs of everyday words that cover every sound."""

import itertools
import string
from collections.abc import Iterator
from random import Random

from scripts.bench import talk
from scripts.bench.commands import NAMES, commands
from voicegm.engines.english_words import English
from voicegm.language.numbers import VALUES

_ANSWERS = ("yes", "no", "undo", "stop", "help", "repeat", "cancel", "yeah", "nope", "next", "oracle")
_LIKE_ORACLE = ("or", "or", "or", "for", "more", "your", "are", "door"), ("a", "a", "i", "we", "the", "it", "he")
_EVERYDAY_WORDS = 6000


def sentences(seed: int) -> Iterator[str]:
    """Endless. Wordings and table talk come from the tuning part alone."""
    random, english = Random(seed), English()
    words = [word for word in english.chances if word.isalpha() and len(english.dictionary.listed[word]) == 1]
    words = [word for word in words[:_EVERYDAY_WORDS] if len(word) > 2]
    # Flatter than in real talk, so that rare sounds come up.
    weights = list(itertools.accumulate(1 / (rank + 30) ** 0.7 for rank in range(len(words))))
    orders = commands("tune", 1000 + seed, 10**9)
    remarks = [line for line in talk.lines("tune") if len(line) < 60 and not any(map(str.isdigit, line))]
    short = [*VALUES, *(word for word in VALUES if VALUES[word] < 10), *_ANSWERS]
    alike = [word for word in VALUES if word.endswith(("teen", "ty"))]
    near = [word for word in english.talk(["oracle"])[-40:] if word.isalpha()]
    hard = [word for word in words if english.dictionary.listed[word][0][0] in "KG"][:100]

    def everyday(count: int) -> str:
        return " ".join(random.choices(words, cum_weights=weights, k=count))

    def near_miss() -> str:
        """Without these, the network learns to hear "oracle" in anything like it."""
        pieces = (random.choice(group) for group in _LIKE_ORACLE)
        opening = random.choice(near) if random.random() < 0.35 else " ".join([*pieces, random.choice(hard)])
        return f"{opening}{random.choice(['', ','])} {next(orders).text if random.random() < 0.4 else everyday(1)}"

    def command() -> str:
        # Any word may be a name or a wake word, so none must become familiar.
        names = {name.lower() for name in NAMES["tune"]}
        text = " ".join(everyday(1) if word.lower() in names else word for word in next(orders).text.split())
        return random.choices([text, f"oracle, {text}", f"oracle {text}", f"{everyday(1)}, {text}"], [5, 2, 2, 1])[0]

    kinds = {
        command: 40,
        near_miss: 11,
        lambda: everyday(random.randint(3, 7)): 27,
        lambda: f"{everyday(1)} {random.choice(alike)} {everyday(random.randint(0, 1))} {random.choice(alike)}": 25,
        lambda: random.choice(remarks): 8,
        lambda: random.choice(short): 10,
        lambda: " ".join(random.choices(short, k=4)): 7,
        lambda: ", ".join(random.choices(string.ascii_uppercase[1:], k=4)): 3,
    }
    while True:
        yield random.choices(list(kinds), list(kinds.values()))[0]()
