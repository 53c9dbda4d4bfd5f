"""The recognisers side by side, against the targets for one that is to run on a phone. Linux only.

    python -m scripts.bench.targets --data DIR --an4 DIR --wake DIR --keep figures.json

The folders are those of hearing.py. It takes over an hour, so what is in the --keep file is not measured again.
The costs are measured last and together; run nothing else meanwhile.
"""

import argparse
import contextlib
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from scripts.bench import conditions, delay, hearing, listening
from scripts.bench.commands import Spoken
from voicegm.cli.ears import Ears
from voicegm.engines.choosing import load_engine
from voicegm.engines.engine import Engine
from voicegm.engines.registry import ENGINES
from voicegm.model_store import manifest

_GAME = ("natural quiet", "natural road 5 dB", "natural road 0 dB")
_HEARD = {
    "orders 24 dB": ("Real voices, coffee orders at 24 dB", "99%"),
    "orders 6 dB": ("At 6 dB", "97%"),
    "digits": ("Real digits", "97%"),
    "wake words": ("Wake words by real people", "97%"),
    _GAME[0]: ("Game commands by natural voices, quiet", "98%"),
    _GAME[1]: ("Road noise at 5 dB", "95%"),
    _GAME[2]: ("Road noise at 0 dB", "90%"),
    "talk with no wake word": ("Table talk with no wake word", "0 actions in 4 hours; 2 replies an hour"),
}
_COSTS = {
    "Fetched; peak memory, and after a note": (
        "110 MB; 250 MB", "{fetched:.0f} MB; {memory:.0f} MB, {memory after a note:.0f} MB"
    ),
    "Processor time for a command": ("5 times less than Whisper small", "{processor:.2f} s"),
    "End of speech to reply: median, 90th percentile": ("0.35 s, 0.6 s", "{median:.2f} s, {ninetieth:.2f} s"),
    "Time for a command beside a busy core": ("1.3 times as long", "{crowded:.2f} times"),
    "Processor idle; in constant talk": ("2%; 15%", "{idle:.1%}; {talk:.1%}"),
}  # fmt: skip
_COMMANDS = 20
Figures = dict[str, dict[str, Any]]
"""For each engine, its "costs" and a tally for each row."""


@contextlib.contextmanager
def busy_core() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as other:
        try:
            yield
        finally:
            other.kill()


def for_a_command(engine: Engine) -> tuple[float, float]:
    """Median seconds of processor and of the clock, through the listener in a new game, with the speech detector."""
    rng, table, times = np.random.default_rng(1), Spoken("copper", delay.SET_UP, "").table(), []
    ears = Ears(listening.Recorder(table), engine)
    for speech in delay.spoken(_COMMANDS // 2):
        clip = conditions.in_noise(speech, conditions.road_noise, 15, rng)
        began = time.process_time(), time.perf_counter()
        ears.feed(clip)
        times.append((time.process_time() - began[0], time.perf_counter() - began[1]))
    processor, clock = map(statistics.median, zip(*times, strict=True))
    return processor, clock


def costs(name: str) -> dict[str, float]:
    kind, _, size = name.partition("-")
    engine = load_engine(kind, print, size=size or None)
    for_a_command(engine)  # Whatever is done only once.
    processor, alone = for_a_command(engine)
    with busy_core():
        crowded = for_a_command(engine)[1] / alone
    fetched = manifest.read()[name].size / 1e6 if ENGINES[kind].models else 0
    live = delay.live(["--engine", kind, *(["--size", size] if size else [])], _COMMANDS)
    return {"fetched": fetched, "processor": processor, "crowded": crowded, **live}


def measured(options: argparse.Namespace, known: Figures) -> Iterator[tuple[str, str, object]]:
    with ProcessPoolExecutor(options.jobs) as pool:
        results = {
            (name, row): pool.submit(hearing.measure, name, row, argparse.Namespace(**vars(options), minutes=minutes))
            for name, minutes in zip(options.engines, options.talk, strict=True)
            for row in filter(hearing.can_run(options), _HEARD)
            if row not in known[name]
        }
        yield from ((name, row, result.result()) for (name, row), result in results.items())
    if not options.no_costs and not all("costs" in known[name] for name in options.engines):
        yield from ((name, "costs", costs(name)) for name in options.engines)


def table(columns: Figures) -> Iterator[list[str]]:
    yield ["Measure", "Target", *columns]
    yield ["---"] * (2 + len(columns))
    for title, (target, form) in _COSTS.items():
        yield [title, target, *(form.format(**one["costs"]) if "costs" in one else "" for one in columns.values())]
    for row, (title, target) in _HEARD.items():
        yield [title, target, *(hearing.described(Counter(one[row])) if row in one else "" for one in columns.values())]
        if row == _GAME[-1]:
            yield ["Wrong actions in those three", "1%", *map(_wrong, columns.values())]


def _wrong(figures: dict[str, Any]) -> str:
    tally = sum((Counter(figures.get(row)) for row in _GAME), Counter[str]())
    return f"{tally['wrong'] / tally['kokoro']:.1%}" if tally else ""


def main() -> None:
    parser = hearing.material(__doc__)
    parser.add_argument("--engines", nargs="+", default=["light", "whisper-small", "sphinx"])
    parser.add_argument("--talk", nargs="+", type=int, default=[240, 15, 15], help="minutes, for each engine")
    parser.add_argument("--keep", type=Path, required=True)
    parser.add_argument("--no-costs", action="store_true", help="on a busy machine")
    options = parser.parse_args()
    known: Figures = {name: {} for name in options.engines}
    known |= json.loads(options.keep.read_bytes()) if options.keep.exists() else {}
    for name, row, figures in measured(options, known):
        known[name][row] = figures
        options.keep.write_text(json.dumps(known, indent=1), "utf-8")
    for row in table({name: known[name] for name in options.engines}):
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
