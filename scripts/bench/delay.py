"""Delay, processor time and memory, beside a baseline in the same run. Linux only; run nothing else meanwhile.

    python -m scripts.bench.delay [--engine whisper] [--size small]

The baseline is stock Whisper of the same size (30 s window, free decoding) behind a 0.7 s silence timer. It uses the
same weights, runtime, threads, devices and voice.
"""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from scripts.bench import conditions, talk
from scripts.bench.commands import Spoken
from scripts.bench.stock_whisper import transcribe
from scripts.bench.voices import Talker, talkers
from scripts.virtual_audio import VirtualAudio
from voicegm.audio.samples import RATE, Samples
from voicegm.engines.choosing import load_engine
from voicegm.engines.detector import Detector, speech_in
from voicegm.engines.whisper.engine import WhisperEngine
from voicegm.listening.events import FRAME_SECONDS
from voicegm.listening.expectations import Expectations
from voicegm.listening.recognition import LONGEST_CLIP

SET_UP = ("new fighter called Petra", "set Petra's hit points to 90", "add an ogre", "set the ogre's hit points to 90")
COMMANDS = ("roll a d six", "Petra takes one damage", "Petra attacks the ogre", "flip a coin", "how is Petra",
            "roll two d six plus three", "the ogre attacks Petra", "heal Petra two", "roll a d twenty with advantage",
            "party status")  # fmt: skip
TIMER = 0.7
_BASELINE_COMMANDS = 5
_SETTLING = 5


def spoken(count: int) -> list[Samples]:
    cast = talkers("report", np.random.default_rng(1), 6)
    return [cast[number % 6].say(f"Oracle, {COMMANDS[number % len(COMMANDS)]}.") for number in range(count)]


@contextlib.contextmanager
def running(room: VirtualAudio, *arguments: str) -> Iterator[tuple[subprocess.Popen[str], float]]:
    """The process, and the seconds until it was listening."""
    with tempfile.TemporaryDirectory() as home:
        env = room.env | {"VOICEGM_HOME": home}
        subprocess.run(
            [sys.executable, "-m", "voicegm", "--text"],
            input="\n".join(SET_UP),
            text=True,
            env=env,
            capture_output=True,
            check=True,
        )
        began = time.monotonic()
        with subprocess.Popen(
            [sys.executable, "-m", *arguments], env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
        ) as game:
            try:
                next(line for line in game.stdout if line.startswith("Listening"))
                yield game, time.monotonic() - began
            finally:
                game.terminate()


def delays(room: VirtualAudio, clips: list[Samples]) -> list[float]:
    """From the last sound of a command at the microphone to the first of the reply at the speaker."""
    found = []
    time.sleep(1)
    for clip in clips:
        with room.record("mic") as microphone, room.record("spk") as speaker:
            room.speak(clip)
            time.sleep(0.2)
            ended = microphone.sound_times()[-1]
            try:
                found.append(speaker.wait_for_sound(ended, timeout=8) - ended)
            except TimeoutError:
                found.append(float("inf"))
                continue
            while time.monotonic() - speaker.sound_times()[-1] < 0.6:
                time.sleep(0.1)
    return found


def family(pid: int) -> list[int]:
    children = [
        int(child) for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
    ]
    return [pid, *(descendant for child in children for descendant in family(child))]


def processor_share(room: VirtualAudio, pid: int, sound: Samples) -> float:
    def used() -> float:
        fields = [Path(f"/proc/{one}/stat").read_text().rpartition(")")[2].split() for one in family(pid)]
        return sum(int(stat[11]) + int(stat[12]) for stat in fields) / os.sysconf("SC_CLK_TCK")

    player = threading.Thread(target=room.speak, args=(sound,))
    player.start()
    time.sleep(_SETTLING)
    before, began = used(), time.monotonic()
    player.join()
    return (used() - before) / (time.monotonic() - began)


def megabytes(pid: int, figure: str) -> float:
    """With the voice's process."""
    statuses = [Path(f"/proc/{one}/status").read_text() for one in family(pid)]
    return sum(int(status.partition(f"{figure}:")[2].split()[0]) for status in statuses) * 1024 / 1e6


def live(flags: list[str], commands: int) -> dict[str, float]:
    """Of the real command, through the virtual microphone and speaker."""
    rng = np.random.default_rng(1)
    clips, chatter = spoken(commands), np.concatenate(list(talk.stream("report", rng, 40)))
    note = Talker("flite", "rms").say("Oracle, note that the innkeeper owes us money.")
    with VirtualAudio() as room, running(room, "voicegm", "--no-intro", "--no-sounds", *flags) as (game, launch):
        found = sorted(delays(room, clips))
        figures = {"launch": launch, "median": statistics.median(found), "ninetieth": found[-1 - len(found) // 10]}
        figures["idle"] = processor_share(room, game.pid, conditions.hiss(20 * RATE, rng) / 1000)
        figures["talk"] = processor_share(room, game.pid, chatter)
        figures["memory"] = megabytes(game.pid, "VmHWM")
        delays(room, [note])
        return figures | {"memory after a note": megabytes(game.pid, "VmHWM")}


def decoding_seconds(engine: WhisperEngine) -> tuple[float, float]:
    """Medians for ours and for the baseline, on the commands nearest to 2 s long."""
    rng, expecting = np.random.default_rng(1), Expectations(Spoken("copper", SET_UP, "").table()).now()
    nearest = sorted(spoken(20), key=lambda speech: abs(len(speech) - 2 * RATE))[:5]
    clips = [speech_in(conditions.quiet(speech, rng), LONGEST_CLIP) for speech in nearest]
    engine.prepare(expecting)
    medians = []
    for decode in (
        lambda clip: engine.hear(clip, expecting),
        lambda clip: transcribe(engine.network, engine.tokens, clip),
    ):
        times = []
        for clip in clips:
            began = time.perf_counter()
            decode(clip)
            times.append(time.perf_counter() - began)
        medians.append(statistics.median(times))
    return medians[0], medians[1]


def play_baseline(size: str | None) -> None:
    from voicegm.audio.microphone import Microphone
    from voicegm.audio.speaker import Speaker
    from voicegm.voice.announcer import Announcer
    from voicegm.voice.system import SystemVoice

    engine = load_engine("whisper", print, size=size)
    assert isinstance(engine, WhisperEngine)
    announcer, detector, heard, quiet = Announcer(SystemVoice(), Speaker(), print), Detector(), [], 0.0
    print("Listening", flush=True)
    for frame in (frame for block in Microphone().blocks() for frame in detector.frames(block)):
        quiet = 0 if frame.is_speech else quiet + FRAME_SECONDS
        heard += [frame.sound] if heard or frame.is_speech else []
        if heard and quiet >= TIMER:
            transcribe(engine.network, engine.tokens, np.concatenate(heard))
            announcer.say("Done.")
            heard = []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default="whisper")
    parser.add_argument("--size")
    parser.add_argument("--commands", type=int, default=20)
    parser.add_argument("--be-baseline", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.be_baseline:
        return play_baseline(options.size)
    size = ["--size", options.size] if options.size else []
    figures = live(["--engine", options.engine, *size], options.commands)
    print("| Figure | Measured |\n|---|---|")
    print(f"| Launch to listening | {figures['launch']:.1f} s |")
    print(f"| Delay, median and 90th percentile | {figures['median']:.2f} s, {figures['ninetieth']:.2f} s |")
    print(f"| Processor, room noise and constant talk | {figures['idle']:.1%}, {figures['talk']:.1%} |")
    print(f"| Peak memory, and after a note | {figures['memory']:.0f} MB, {figures['memory after a note']:.0f} MB |")
    if options.engine != "whisper":
        return None
    with VirtualAudio() as room, running(room, "scripts.bench.delay", "--be-baseline", *size):
        stock = statistics.median(delays(room, spoken(_BASELINE_COMMANDS)))
    print(f"| Baseline's median delay, and ours as a share of it | {stock:.2f} s, {figures['median'] / stock:.0%} |")
    engine = load_engine("whisper", print, size=options.size)
    assert isinstance(engine, WhisperEngine)
    quick, slow = decoding_seconds(engine)
    print(
        f"| Decoding a 2 s command, and the baseline | {quick:.2f} s, {slow:.2f} s: {slow / quick:.1f} times as fast |"
    )
    return None


if __name__ == "__main__":
    main()
