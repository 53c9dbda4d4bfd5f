"""Prints the error rates from which the limits of the light recogniser are set. Tuning material alone.

python -m scripts.train.thresholds WORK --data DIR [--model DIR]
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scripts.bench import barista, conditions, talk
from scripts.bench.commands import Spoken
from scripts.bench.listening import spoken_commands
from scripts.bench.voices import talkers
from scripts.train.corpus import Corpus
from tests.playing import CASTS
from voicegm.audio.samples import Samples
from voicegm.cli.hear import read_grammar
from voicegm.engines.detector import speech_in
from voicegm.engines.light import weighing
from voicegm.engines.light.engine import LightEngine
from voicegm.engines.light.phones import SHORTEST
from voicegm.language.automaton import Automaton
from voicegm.language.graph import COMMAND
from voicegm.language.parser import parse
from voicegm.listening.expectations import Expectations
from voicegm.listening.recognition import LONGEST_CLIP, Expectation
from voicegm.model_store import store

_COMMANDS = 110
_SEED = 1


class Trial(NamedTuple):
    material: str
    clip: Samples
    expecting: Expectation
    meaning: Callable[[str], object]
    wanted: object
    """None for talk that is no command."""


class Result(NamedTuple):
    right: bool
    margin: float
    """Over the next sentence that means something else."""
    evidence: float
    worst_word: float
    doubt: float


def trials(work: Path, data: Path) -> Iterator[Trial]:
    rng, graph = np.random.default_rng(_SEED), read_grammar(data / "grammar.yaml")
    ordering = Expectation(Automaton(graph, COMMAND))
    for snr in (24, 6):
        for _, clip, labels in barista.clips(data, "tune", snr, rng):

            def slots(text: str, labels: barista.Labels = labels) -> object:
                return {slot: dict(parse(graph, text)[0].value.slots).get(slot) for slot in labels}

            yield Trial(f"orders {snr} dB", clip, ordering, slots, labels)
    games = {}
    for condition in conditions.NATURAL:
        for spoken, _, clip in spoken_commands("tune", condition, _COMMANDS, _SEED):
            if spoken.set_up not in games:
                games[spoken.set_up] = (table := spoken.table()), Expectations(table).now()
            table, expecting = games[spoken.set_up]
            yield Trial(condition, clip, expecting, table.meaning, table.meaning(spoken.text))
    table = Spoken("copper", CASTS["copper"], "").table()
    expecting, anything = Expectations(table).now(), Expectations(table).now(any_command=True)
    for recording in Corpus(work, "speechocean-check").recordings[::6]:
        clip = conditions.in_noise(recording.read(), conditions.road_noise, rng.uniform(0, 20), rng)
        yield Trial("real talk, no wake word needed", clip, anything, table.meaning, None)
    cast = talkers("tune", rng, 4, ("flite", "piper"))
    for number, line in enumerate(talk.lines("tune")[::2]):
        clip = conditions.in_noise(cast[number % len(cast)].say(line), conditions.road_noise, 20, rng)
        yield Trial("table talk", clip, expecting, table.meaning, None)


def result(trial: Trial, found: weighing.Fitting) -> Result:
    doubt = found.wake.doubt if found.wake else 0 if found.sentences else np.inf
    if not found.sentences or "*" in found.sentences[0][0]:
        return Result(False, 0, -np.inf, np.inf, doubt)
    (meant, score), *others = ((trial.meaning(text), path.score) for text, path in found.sentences if "*" not in text)
    margin = next((score - behind for meaning, behind in others if meaning != meant), np.inf)
    return Result(meant == trial.wanted, margin, found.evidence, found.worst_word, doubt)


def report(results: dict[str, list[Result]]) -> None:
    limits = {
        "margin": lambda one: [one.margin >= least for least in (1, 1.5, 2, 2.5, 3, 4)],
        "evidence": lambda one: [one.evidence >= least for least in (-18, -15, -12, -9, -6, -3)],
        "worst word": lambda one: [one.worst_word <= most for most in (28, 24, 20, 16, 12)],
        "doubt": lambda one: [one.doubt <= most for most in (3, 2.2, 1, 0)],
    }
    print("Best sentences that pass margin 1, 1.5, 2, 2.5, 3, 4; evidence -18 to -3; worst word 28 to 12; doubt 3 to 0")
    for material, found in results.items():
        print(f"{material}: {sum(one.right for one in found)} of {len(found)} right")
        for right in (True, False):
            if kept := [one for one in found if one.right == right]:
                counts = (f"{name} {np.sum(list(map(passes, kept)), axis=0)}" for name, passes in limits.items())
                print("  right" if right else "  wrong", *counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--data", type=Path, required=True, help="the coffee orders")
    parser.add_argument("--model", type=Path, help="a copy of the model's folder, with a hearing.onnx to try")
    options = parser.parse_args()
    engine = LightEngine(options.model or store.ensure("light", print))
    results: dict[str, list[Result]] = {}
    for trial in trials(options.work, options.data):
        speech = speech_in(trial.clip, LONGEST_CLIP)
        frames = engine.network.frames(speech) if len(speech) >= SHORTEST else []
        found = weighing.fitting(frames, engine.languages.listening(trial.expecting))
        results.setdefault(trial.material, []).append(result(trial, found))
    report(results)


if __name__ == "__main__":
    main()
