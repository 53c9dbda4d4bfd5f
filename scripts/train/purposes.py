"""Fits the weights by which an attempt's words show its goal. The lines in data/ are model-written and model-labelled.

python -m scripts.train.purposes            writes the refereeing kit's purposes.yaml
python -m scripts.train.purposes --folds 5  prints how well it does on lines that it was not fitted to
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from scripts.bench.own_words import Line, rows
from scripts.train.word_meanings import SIZE, word_meanings
from voicegm.dialogue.context import Context
from voicegm.dialogue.understanding import LINE, matches, plan_of
from voicegm.dice.cup import Cup
from voicegm.errors import Refused
from voicegm.language.loose_attempts import loose_attempt
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits import refereeing
from voicegm.rules.kits.refereeing.attempts import Attempt
from voicegm.rules.kits.refereeing.purposes import NO_ATTEMPT, STEP, ZERO, signs

DATA = Path(__file__).parent / "data"
Row = NDArray[np.float64]
_FEWEST_LINES, _LEAST_WEIGHT, _MOST_STEPS = 4, 0.2, 44
_STRENGTH, _LIKENESS = 0.4, 1.5


class Example(NamedTuple):
    line: Line
    signs: list[str]
    loose: bool


@cache
def _context(situation: str) -> Context:
    return Line(situation, "", "").table().insides.context()


def examples(line: Line) -> Iterator[Example]:
    """As a sentence of the grammar reads it, if one does, and as the last resort would."""
    context = _context(line.situation)
    try:
        found = matches(context.graph, line.text, LINE, context.rulebook.homophones)
    except Refused:
        found = []
    clauses = [clause for match in found[:1] for clause in plan_of(line.text, match).clauses]
    read = [clause.slots for clause in clauses if clause.intent == Attempt.kind and "verbs" in clause.slots]
    for slots in filter(None, (*read[:1], loose_attempt(line.text, context.graph))):
        yield Example(line, _signs(context, slots), slots.get("doubt") == "guess")


def _signs(context: Context, slots: Any) -> list[str]:
    game, spotlight = context.history.game, context.conversation.spotlight
    scene = Scene(game, context.rulebook.book, Cup(Random(0), (), (), False), spotlight, False)
    said = {name: slots[name] for name in ("head", "verbs", "words", "doubt") if name in slots}
    return signs(Attempt.model_validate(said).aim(scene)[0])


def fitted(given: list[Example]) -> tuple[list[str], dict[str, Row]]:
    """The goals, and each sign's weights. A word shares in those of words that are like it in meaning."""
    lines = Counter(sign for _, sign in {(one.line, sign) for one in given for sign in one.signs})
    common, meanings = {sign for sign in lines if lines[sign] >= _FEWEST_LINES}, word_meanings()
    names = sorted(common | meanings.keys())
    own = sparse.eye(len(names), format="csr")[:, [at for at, name in enumerate(names) if name in common]]
    shared = np.array([meanings.get(name, np.zeros(SIZE)) for name in names]) * _LIKENESS
    labelled = []
    for one in given:
        shares = {goal: 0.5**place for place, goal in enumerate(one.line.meant.split("/"))}  # The first is likeliest.
        labelled += [(one.signs, goal, share / sum(shares.values())) for goal, share in shares.items()]
    said, goals, weights = zip(*labelled, strict=True)
    found = CountVectorizer(analyzer=list, vocabulary=names).transform(said)
    model = LogisticRegression(C=_STRENGTH, fit_intercept=False, max_iter=300, tol=1e-3)
    model.fit(sparse.hstack([found @ own, found @ shared], dtype=np.float32), goals, sample_weight=weights)
    rows = own @ model.coef_[:, :-SIZE].T + shared @ model.coef_[:, -SIZE:].T
    kept = {name: row for name, row in zip(names, rows, strict=True) if abs(row).max() >= _LEAST_WEIGHT}
    return list(map(str, model.classes_)), kept


def as_yaml(goals: list[str], weights: dict[str, Row]) -> str:
    lines = ["# Written by scripts/train/purposes.py.", "- name: purposes", f"  goals: [{', '.join(goals)}]"]
    lines += ["  weights: |", ""]
    for sign, row in weights.items():
        steps = np.rint(row / STEP).astype(int).clip(-_MOST_STEPS, _MOST_STEPS)
        lines.append(f"    {sign} {''.join(map(chr, ZERO + steps))}")
    return "\n".join(lines) + "\n"


def crossed(given: list[Example], folds: int) -> Counter[str]:
    tally, fold_of = Counter[str](), {line: at % folds for at, line in enumerate(dict.fromkeys(e.line for e in given))}
    for fold in range(folds):
        goals, weights = fitted([one for one in given if fold_of[one.line] != fold])
        for one in (one for one in given if fold_of[one.line] == fold):
            ranked = [goals[at] for at in np.argsort(-sum(weights[sign] for sign in one.signs if sign in weights))]
            meant = set(one.line.meant.split("/"))
            place = "first" if ranked[0] in meant else "among three" if meant & {*ranked[:3]} else "missed"
            sort = "no attempt" if NO_ATTEMPT in meant else "loose" if one.loose else "read"
            tally[f"{sort}: {place}"] += 1
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--folds", type=int)
    folds = parser.parse_args().folds
    given = [one for path in sorted(DATA.glob("*.tsv")) for line in rows(path) for one in examples(line)]
    if folds:
        print(*(f"{name} {count}" for name, count in sorted(crossed(given, folds).items())), sep="\n")
    else:
        (Path(refereeing.__path__[0]) / "data" / "purposes.yaml").write_text(as_yaml(*fitted(given)), "utf-8")


if __name__ == "__main__":
    main()
