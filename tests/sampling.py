"""Sentences drawn from the grammar."""

from voicegm.language.sentences import DeadEnd, sample

NAMES = ["Zorg", "Priya", "Quillon", "Mabli", "Tobiah"]
NOUNS = ["gizmo", "purple duck", "snow globe", "wombat"]
FREE = {"name": NAMES, "new_word": ["soggy", "wobbly"], "deed": ["varnish some plates"]}


def sentence(graph, template, random):
    """None if the template needs a list that is empty in this game."""
    for _ in range(300):
        try:
            return sample(graph, template, random, lambda name: random.choice(FREE.get(name, NOUNS)), {"stranger"})
        except DeadEnd:
            continue
    return None
