"""The accuracy benchmark, for every engine present. Run it from the project's folder:

    python -m scripts.bench.hearing --data DIR

DIR holds the coffee orders (see barista.py); without it, the rows for real voices that need it are left out.
So are "digits" without --an4, "wake words" without --wake, and natural voices without Kokoro's files (see kokoro.py).
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from scripts.bench import an4, barista, kokoro, listening, single_words
from scripts.bench.conditions import CONDITIONS, NATURAL
from voicegm.cli.hear import read_grammar
from voicegm.engines.choosing import load_engine, load_model, present
from voicegm.engines.clips import hear_clip
from voicegm.engines.engine import Engine
from voicegm.engines.registry import ENGINES
from voicegm.engines.whisper.engine import WhisperEngine
from voicegm.language.automaton import Automaton
from voicegm.language.compiler import compile_grammar
from voicegm.language.graph import COMMAND, Graph
from voicegm.model_store import store

SNRS = (6, 12, 24)
TALK = {"table talk": "", "talk with no wake word": "oracle"}
ROWS = [
    *(f"orders {snr} dB" for snr in SNRS), "words", "cut words", "digits", "wake words", *CONDITIONS, *NATURAL,
    "new names", *TALK,
]  # fmt: skip


def engines_present() -> list[str]:
    return [model or name for name, model in present()]


@cache
def engine_called(name: str) -> Engine:
    """One thread each, since the rows run side by side."""
    engine = next((engine for engine, entry in ENGINES.items() if name in entry.models), None)
    if engine == "whisper":
        return WhisperEngine(store.ensure(name, print), name, threads=1)
    return load_model(engine, name, print) if engine else load_engine(name, print)


def measure(name: str, row: str, options: argparse.Namespace) -> Counter[str]:
    engine, part, rng = engine_called(name), options.part, np.random.default_rng(options.seed)
    if row in CONDITIONS or row in NATURAL:
        return listening.game_commands(engine, part, row, options.commands, options.seed, options.show)
    if row == "new names":
        return listening.new_names(engine, part, options.show)
    if row == "wake words":
        return listening.real_calls(engine, options.wake, part, options.show)
    if row in TALK:
        tally = listening.table_talk(engine, part, options.minutes * 60, options.seed, options.show, TALK[row])
        return tally + Counter(minutes=options.minutes)
    if row == "words":
        return _clips(engine, _words(single_words.PROMPT_WORDS), single_words.prompts(rng))
    if row == "digits":
        return _clips(engine, _words(an4.DIGITS), an4.digits(options.an4, rng))
    if row == "cut words":
        return _clips(engine, _words(single_words.CUT_WORDS), single_words.cut_words(options.data, part, rng))
    orders = barista.clips(options.data, part, int(row.split()[1]), rng)
    return _clips(engine, read_grammar(options.data / "grammar.yaml"), orders)


def _words(words: tuple[str, ...]) -> Graph:
    return compile_grammar(yaml.safe_load(single_words.grammar(words)))


def _clips(engine: Engine, graph: Graph, clips: Iterable[barista.Clip]) -> Counter[str]:
    """Through the function behind `voicegm hear`."""
    automaton, tally = Automaton(graph, COMMAND), Counter[str]()
    for _, clip, labels in clips:
        reading = hear_clip(engine, clip, automaton)[1]
        tally["missed" if not reading else "right" if labels.items() <= dict(reading.slots).items() else "wrong"] += 1
    return tally


def described(tally: Counter[str]) -> str:
    if tally["names"]:
        return f"{tally['usable']} of {tally['names']} usable at once; {tally['well spelled']} spelled as they sound"
    if tally["minutes"]:
        return f"{tally['actions']} actions and {tally['replies']} needless replies in {tally['minutes']} minutes"
    kinds = [kind for kind in ("right", "asked", "missed", "wrong") if tally[kind] or kind in ("right", "wrong")]
    total = sum(tally[kind] for kind in kinds)
    voices = [
        f"{name} {tally[f'right {name}']}/{tally[name]}" for name in ("piper", "flite", "espeak-ng") if tally[name]
    ]
    counts = ", ".join(f"{tally[kind]} {kind}" for kind in kinds)
    return f"{tally['right'] / total:.1%} of {total}: {counts}" + (f" ({', '.join(voices)})" if voices else "")


def can_run(options: argparse.Namespace) -> Callable[[str], bool]:
    def has_material(row: str) -> bool:
        if row.startswith("orders") or row == "cut words":
            return bool(options.data)
        if row in NATURAL:
            return kokoro.FOLDER.is_dir()
        needs = {"words": single_words.ASTERISK.is_dir(), "digits": options.an4, "wake words": options.wake}
        return bool(needs.get(row, True))

    return has_material


def material(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--wake", type=Path, help="a copy of Mycroft's Precise-Community-Data, for real wake words")
    parser.add_argument("--an4", type=Path, help="a copy of CMU's AN4, for real digits")
    parser.add_argument("--part", choices=("tune", "report"), default="report")
    parser.add_argument("--commands", type=int, default=96, help="for each condition")
    parser.add_argument("--seed", type=int, default=2, help="redraws the commands, the talkers and the noise")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--show", action="store_true", help="print each miss")
    return parser


def main() -> None:
    parser = material(__doc__)
    parser.add_argument("--engines", nargs="+", default=engines_present())
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    parser.add_argument("--minutes", type=int, default=60, help="of table talk")
    options = parser.parse_args()
    print("| Engine | Material | Result |\n|---|---|---|")
    for name in options.engines:
        with ProcessPoolExecutor(options.jobs) as pool:
            results = {row: pool.submit(measure, name, row, options) for row in filter(can_run(options), options.rows)}
            for row, result in results.items():
                print(f"| {name} | {row} | {described(result.result())} |", flush=True)


if __name__ == "__main__":
    main()
