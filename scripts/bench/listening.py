"""Runs audio through the product's own listener."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from scripts.bench import conditions, talk, wake_words
from scripts.bench.commands import NAMES, Spoken, commands, loose_commands
from scripts.bench.voices import LEVEL, Part, Talker, cache_folder, rms, talkers
from tests.playing import CASTS, Table, record_of
from voicegm.audio.samples import RATE, Samples, silence
from voicegm.cli.console import Console
from voicegm.cli.ears import Ears
from voicegm.engines.engine import Engine
from voicegm.language.sounds import sound_alike
from voicegm.session import Event, Record

_CAST, _NATURAL_CAST = 12, 24
_READINGS_AN_HOUR = 4


class Recorder(Console):
    """Keeps the records, and shows nothing."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.session, json=False)
        self.records: list[Record] = []

    def present(self, events: list[Event]) -> Record:
        self.records.append(record_of(events))
        return self.records[-1]


def records(engine: Engine, table: Table, blocks: Iterable[Samples]) -> list[Record]:
    recorder = Recorder(table)
    ears = Ears(recorder, engine)
    for block in blocks:
        ears.feed(block)
    ears.finish()
    return recorder.records


def outcome(spoken: Spoken, heard: list[Record]) -> str:
    """Judged by meaning: right only if it is the one record, and the one that typing the words gives."""
    typed = spoken.table().hear(spoken.text)
    done = [record for record in heard if record.status == "done"]
    if any((record.command, record.dice, record.state) != (typed.command, typed.dice, typed.state) for record in done):
        return "wrong"
    if done:
        return "right" if len(done) == 1 else "wrong"
    return "asked" if any(record.status == "question" for record in heard) else "missed"


def spoken_commands(part: Part, condition: str, count: int, seed: int) -> Iterator[tuple[Spoken, Talker, Samples]]:
    rng, natural = np.random.default_rng(seed), condition in conditions.NATURAL
    cast = talkers(part, rng, _NATURAL_CAST, ("kokoro",)) if natural else talkers(part, rng, _CAST)
    spoil = (conditions.NATURAL if natural else conditions.CONDITIONS)[condition]
    drawn = _kept_commands if natural else commands
    lines = loose_commands(part)[:count] if condition == "natural loose" else drawn(part, seed, count)
    for number, spoken in enumerate(lines):
        talker = cast[number % len(cast)]
        # Half leave no pause behind the wake word.
        yield spoken, talker, spoil(talker.say(f"Oracle{',' * (number // _CAST % 2)} {spoken.text}."), rng)


def _kept_commands(part: Part, seed: int, count: int) -> list[Spoken]:
    """Kokoro takes minutes to say them, so a new wording in the grammar does not redraw them all."""
    path = cache_folder() / f"commands-{part}-{seed}.json"
    kept = (
        [Spoken(rules, tuple(set_up), text) for rules, set_up, text in json.loads(path.read_bytes())]
        if path.exists()
        else []
    )
    if len(kept) < count:
        kept += list(commands(part, seed, count))[len(kept) :]
        path.parent.mkdir(parents=True, exist_ok=True)
        (draft := path.with_suffix(f".{os.getpid()}")).write_text(json.dumps(kept), "utf-8")
        draft.replace(path)
    return kept[:count]


def game_commands(engine: Engine, part: Part, condition: str, count: int, seed: int, show: bool) -> Counter[str]:
    """Outcomes, in all and as "right piper" and the like."""
    tally = Counter[str]()
    for spoken, talker, clip in spoken_commands(part, condition, count, seed):
        heard = records(engine, spoken.table(), [clip])
        result = outcome(spoken, heard)
        tally.update([result, talker.engine, f"{result} {talker.engine}"])
        if show and result != "right":
            print(
                f"  {result}, {talker.voice}: {spoken.text} -> {[(r.heard, r.status, r.say[:50]) for r in heard]}",
                flush=True,
            )
    return tally


def new_names(engine: Engine, part: Part, show: bool = False) -> Counter[str]:
    """Each name is made up by voice and then used. Any spelling that sounds right will do."""
    rng, tally = np.random.default_rng(1), Counter[str]()
    for name, talker in zip(NAMES[part], talkers(part, rng, len(NAMES[part])), strict=True):
        said = name if engine.free_words else ", ".join(name.upper())
        lines = (f"Oracle, new thief called {said}.", f"Oracle, {name} takes one damage.")
        table = Spoken("copper", ("new fighter called Alice", "add an ogre"), "").table()
        heard = records(engine, table, [conditions.quiet(talker.say(line), rng) for line in lines])
        made = [character for character in table.campaign.game.party[1:] if character.hp == 1]
        tally.update(
            ["names", *["usable"] * len(made), *["well spelled" for one in made if sound_alike(one.name, name)]]
        )
        if show:
            print(f"  {name}: {[record.say[:40] for record in heard]}")
    return tally


def real_calls(engine: Engine, folder: Path, part: Part, show: bool) -> Counter[str]:
    """A real person's wake word, and then an easy command in a synthetic voice."""
    rng, tally, spoken = np.random.default_rng(1), Counter[str](), Spoken("copper", (), "flip a coin")
    command = Talker("flite", "slt").say(spoken.text)
    for phrase, call in wake_words.recordings(folder, part):
        (table := spoken.table()).change_settings(wake_word=phrase)
        clip = conditions.quiet(np.concatenate([call, silence(rng.uniform(0, 0.3)), command]), rng)
        tally[result := outcome(spoken, heard := records(engine, table, [clip]))] += 1
        if show and result != "right":
            print(f"  {result}: {phrase} -> {[(r.heard, r.status, r.say[:50]) for r in heard]}", flush=True)
    return tally


def table_talk(engine: Engine, part: Part, seconds: float, seed: int, show: bool, without: str = "") -> Counter[str]:
    """Talk over faint road noise, in a game with the very names that the talk uses. No line has `without` in it."""
    rng = np.random.default_rng(seed)
    table = Spoken("copper", CASTS["copper"], "").table()
    level = LEVEL / 10

    def noisy(piece: Samples) -> Samples:
        noise = conditions.road_noise(len(piece) + RATE, rng)[: len(piece)]
        return piece + noise * np.float32(level / rms(noise))

    remarks = talk.stream(part, rng, seconds, _READINGS_AN_HOUR * (seed - 1), without)
    heard = records(engine, table, map(noisy, remarks))
    for record in heard if show else ():
        print(f"  {record.at}: {record.status}: {record.heard}", flush=True)
    return Counter("actions" if record.status == "done" else "replies" for record in heard)
