"""Fuzzes what reads users' input: `pip install atheris`, then `python -m scripts.fuzz TARGET [SECONDS]`.

Prints each distinct finding with its input, and goes on. A finding is an error that is not one of ours, a broken
promise, or an input that takes too long. atheris is not among the dev dependencies, as it has wheels for few systems.
"""

import argparse
import json
import re
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

import atheris

# Every line walks the graph in the same way, so watching that would cost most of the time and guide nothing.
_UNWATCHED = ["voicegm.language.parser", "voicegm.language.graph", "voicegm.language.compiler"]

with atheris.instrument_imports(include=["voicegm"], exclude=_UNWATCHED):
    from tests.playing import CASTS, DELVING, Table, new_table
    from voicegm import rules
    from voicegm.dice import notation, odds, rolling
    from voicegm.dice.cup import Cup
    from voicegm.dice.expression import spoken
    from voicegm.errors import BadFile, Refused
    from voicegm.home import Home, in_folder, in_memory
    from voicegm.homebrew.collection import Collection
    from voicegm.homebrew.material import read_material
    from voicegm.storage.export_json import as_json, exported_game, restore
    from voicegm.storage.export_markdown import as_markdown
    from voicegm.storage.rulebooks import load_rulebook

    for name in rules.names():
        assert load_rulebook(name).commands  # Here, so that they too are instrumented.

ROOT = Path(__file__).parent.parent
SLOWEST = 5
"""Seconds of processor time for one input, which instrumenting makes several times slower."""
ODD_WORDS = (
    "0",
    "-1",
    "99999",
    "100000",
    "1e9",
    "0.5",
    "d0",
    "1000d6",
    "d99999!",
    "{x}",
    "'s",
    "é",
    "null",
    "[]",
    "{}",
)
AFTERWARDS = (
    "recap", "party status", "look around", "go back", "next round", "again", "no, Bob", "I said five", "undo", "redo",
    "last three rolls", "end combat", "lead us out",
)  # fmt: skip
USES = {
    "monsters": ("add a %s", "what is a %s"),
    "ingredients": ("how nutritious is %s",),
    "tables": ("roll on the %s table",),
    "rolls": ("roll %s",),
    "wordings": ("%s",),
}
_PIECE = re.compile(r"\w+|\W")


def dice(text: str, folder: Path) -> None:
    with suppress(notation.NotDice, Refused):
        expression = notation.parse(text[:500])
        total = rolling.roll(expression, Cup(Random(1))).total
        assert spoken(expression)
        again = rolling.roll(notation.parse(str(expression)), Cup(Random(1))).total
        assert again == total, "its notation means something else"
        chances = odds.distribution(expression)
        assert sum(chances.values()) == 1 and (total in chances or "!" in text), "its odds miss what was rolled"


def lines(text: str, folder: Path) -> None:
    """The first line chooses the ruleset."""
    first, *typed = text.split("\n")
    table = new_table(first if first in CASTS else rules.DEFAULT, seed=len(text))
    table.campaign.journal._db.deserialize(_with_cast(table.rulebook.name))
    table.insides.open(table.campaign.journal)
    for line in typed[:8]:
        _hear(table, line)
    if len(text) % 16 == 0:  # Now and then, as it is slow.
        assert "".join(as_markdown(table.campaign))
        games = Home(folder).games
        games.delete(restore(games, json.loads("".join(as_json(table.campaign.journal))), "played.json"))


def homebrew(suffix: str, data: bytes, folder: Path) -> None:
    (path := folder / f"things{suffix}").write_bytes(data)
    with suppress(BadFile):
        material = read_material(path)
        collection = Collection([material], rules.names()[len(data) % len(rules.names())])
        collection.check(material)
        assert all(remark.isprintable() for remark in (*collection.remarks(material), *collection.misfits(material)))
        storage = replace(in_memory(), rulebook=lambda name: collection.fitted(name).rulebook)
        table = Table(storage, rules=rules.names()[len(data) % len(rules.names())])
        for kind, items in material.items.items():
            for frame in USES[kind]:
                _hear(table, frame % next(iter(items)))


def game(data: bytes, folder: Path) -> None:
    """Whatever is let in must then be playable."""
    (path := folder / "game.json").write_bytes(data)
    games = Home(folder).games
    try:
        if (exported := exported_game(path)) is None:
            return
        name = restore(games, exported, path.name)
    except BadFile:
        return
    try:
        table = Table(in_folder(folder), game=name)
        with closing(table.session):
            table.campaign.journal._db.execute("PRAGMA synchronous = OFF")
            assert "".join(as_markdown(table.campaign))
            for line in Random(len(data)).sample(AFTERWARDS, 4):
                _hear(table, line)
    finally:
        games.delete(name)


def _hear(table: Table, line: str) -> None:
    before = table.session.state
    record = table.hear(line)
    assert record.say and record.say.isprintable() and record.to_json(), "the reply is not one plain line"
    assert record.status == "done" or record.state == before, "a line that was not done changed the game"


@cache
def _with_cast(name: str) -> bytes:
    return new_table(name, CASTS[name]).campaign.journal.as_bytes()


def _examples(name: str) -> list[str]:
    return [example for guide in load_rulebook(name).guides.values() for example in guide.examples]


def _dice_seeds() -> list[str]:
    return ["4d6kh3 + 2", "(d20 adv + 5) dis", "2d6! * 10 / 3", "d%-d4b", "5d8dl1dh2", "3d6kl1-(d4*2)"]


def _line_seeds() -> list[str]:
    random, names = (
        Random(1),
        {
            "Alice": ("Laius", "Vera", "Thorin"),
            "Bob": ("Chilchak", "Omar", "Mira"),
            "ogre": ("ogre", "ghoul", "ogre"),
        },
    )
    seeds = []
    for name in CASTS:
        examples = _examples(name)
        for example in examples:
            text = "\n".join(
                [name, *random.choice([[], ["add an ogre"], ["new dungeon"]]), example, random.choice(examples)]
            )
            for said, others in names.items():
                text = text.replace(said, dict(zip(CASTS, (said, *others), strict=True))[name])
            seeds.append(text)
    return seeds


def _file_seeds(suffix: str) -> list[str]:
    return [path.read_text("utf-8") for path in sorted((ROOT / "docs" / "examples").glob(f"*{suffix}"))]


def _game_seeds() -> list[str]:
    """One step each, with the whole of a game in it."""
    seeds = []
    for name, cast in CASTS.items():
        later = ["new dungeon", "save 2d6 as sword", "search"] if name in DELVING else ["draw a card"]
        for more in (["add two goblins", "roll initiative"], later):
            data = json.loads("".join(as_json(new_table(name, [*cast, *more]).campaign.journal)))
            data["head"] |= {"position": 1, "last": 1}
            data["steps"] = data["steps"][-1:]
            data["steps"][0]["step"]["origin"] = 0
            seeds.append(json.dumps(data))
    return seeds


def _as_text(target: Callable[[str, Path], None]) -> Callable[[bytes, Path], None]:
    return lambda data, folder: target(data.decode("utf-8", "replace"), folder)


TARGETS = {
    "dice": (_as_text(dice), _dice_seeds),
    "lines": (_as_text(lines), _line_seeds),
    "yaml": (partial(homebrew, ".yaml"), partial(_file_seeds, ".yaml")),
    "csv": (partial(homebrew, ".csv"), partial(_file_seeds, ".csv")),
    "list": (partial(homebrew, ".txt"), partial(_file_seeds, ".txt")),
    "game": (game, _game_seeds),
}


def _mutated(known: list[str], data: bytes, largest: int, seed: int) -> bytes:
    """Mostly a word for a word, since changed bytes seldom get past the first check."""
    random, pieces = Random(seed), _PIECE.findall(data.decode("utf-8", "replace"))
    words = [at for at, piece in enumerate(pieces) if piece.isalnum()]
    if not words or random.random() < 0.3:
        return atheris.Mutate(data, largest)
    at = random.choice(words)
    alike = [word for word in random.sample(known, min(len(known), 30)) if word.isdigit() == pieces[at].isdigit()]
    word = random.choice(ODD_WORDS if random.random() < 0.3 or not alike else alike)
    pieces[at] = random.choice([word, word, word, f"{pieces[at]} {word}", ""])
    return "".join(pieces).encode()[:largest]


def _try(target: Callable[[bytes, Path], None], folder: Path, seen: set[object], data: bytes) -> None:
    start = time.process_time()
    try:
        target(data, folder)
        assert time.process_time() - start < SLOWEST, "it took too long"
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        if (kind := (type(error), place.filename, place.lineno)) not in seen:
            seen.add(kind)
            print(f"Finding {len(seen)}: {data!r}\n{traceback.format_exc(-4)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("seconds", type=int, nargs="?", default=180)
    options = parser.parse_args()
    target, seeds = TARGETS[options.target]
    folder = Path(tempfile.mkdtemp(prefix="voicegm-fuzz-"))  # Kept: libFuzzer ends the process itself.
    (corpus := folder / "corpus").mkdir()
    texts = seeds()
    for number, text in enumerate(texts):
        (corpus / str(number)).write_text(text, "utf-8")
    known = sorted({word for text in texts for word in re.findall(r"\w+", text)})
    flags = [f"-max_total_time={options.seconds}", "-timeout=60", "-rss_limit_mb=1500", f"-artifact_prefix={folder}/"]
    test = partial(_try, target, folder, set())
    atheris.Setup([sys.argv[0], str(corpus), *flags], test, custom_mutator=partial(_mutated, known))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
