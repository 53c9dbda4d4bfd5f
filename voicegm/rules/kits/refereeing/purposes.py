"""How likely each goal is, by weights on an attempt's words. `scripts/train/purposes.py` fits them."""

from collections.abc import Iterator
from itertools import pairwise
from math import exp

from voicegm.rules.kits.refereeing.choosing import Choice
from voicegm.rules.kits.refereeing.naming import traits_of
from voicegm.rules.kits.refereeing.tables import Purposes
from voicegm.word_forms import singular, stems

NO_ATTEMPT = "none"
ZERO, STEP = ord("O"), 0.1
"""A weight is written as the character that is so many steps from this one."""
_ARTICLES = frozenset({"the", "a", "an", "some"})


def chances(choice: Choice) -> dict[str, float]:
    """One of them is `NO_ATTEMPT`."""
    [table] = choice.scene.book[Purposes].values()
    count, totals = len(table.goals), [0.0] * len(table.goals)
    for sign in signs(choice):
        # Searching the text is quick enough, and spares a phone the memory of a dictionary.
        if (at := table.weights.find(key := f"\n{sign} ")) >= 0:
            weights = table.weights[at + len(key) : at + len(key) + count]
            totals = [total + (ord(weight) - ZERO) * STEP for total, weight in zip(totals, weights, strict=True)]
    whole = sum(map(exp, totals))
    return {goal: exp(total) / whole for goal, total in zip(table.goals, totals, strict=True)}


def signs(choice: Choice) -> list[str]:
    """Its words and pairs of words, the families of its verbs, and the traits of what it names."""
    game, words = choice.game, list(_plain(choice))
    company = "fight" if game.fight else "foes" if game.living_monsters else "person" if game.room.person else "alone"
    at = "them" if choice.at_monsters or choice.person else "friend" if choice.ally else "it"
    verbs = [verb.replace(" ", "-") for verb in choice.verbs] or ["unknown"]
    found = [
        *words,
        *map("_".join, pairwise(["^", *words, "$"])),
        *(f"is:{trait}" for trait in traits_of(choice.scene, *choice.words)),
        *(f"verb:{verb}" for verb in verbs),
        *(f"cue:{name.replace(' ', '-')}" for _, name in choice.cue),
        *(f"with:{one}" for one in (company, f"{company}+{at}")),
        f"verbs:{'+'.join(verbs[:2])}",
    ]
    return sorted(set(found))


def _plain(choice: Choice) -> Iterator[str]:
    """Stems, with one word for each sort of name, so that what holds of an ogre holds of a lich."""
    game, person = choice.game, choice.game.room.person
    sorts = {
        "PRIZE": [choice.named_treasure or ""],
        "FOE": [one.name for one in game.monsters],
        "FRIEND": [one.name for one in game.party],
        "STRANGER": [person.name, person.role] if person else [],
    }
    known = {singular(word): sort for sort, names in sorts.items() for name in names for word in name.lower().split()}
    last = ""
    for word in filter(None, (choice.head, *choice.said)):
        plain = known.get(singular(word)) or "".join(stems(word)) or "NUMBER"
        if word not in _ARTICLES and plain != last:
            yield (last := plain)
