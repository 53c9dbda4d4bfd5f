"""The web app in headless Chromium: its speed, its memory, and its accuracy beside the command line's. Linux only.

voicegm web --build SITE && python -m scripts.bench.web SITE speed | slowed | accuracy | endurance
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from playwright.sync_api import Page, sync_playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from scripts import browser
from scripts.bench import conditions, listening, talk
from scripts.bench.browser_memory import memory, watched
from scripts.bench.commands import Spoken
from scripts.bench.hearing import engine_called
from tests.engines import speaking
from tests.playing import CASTS, DELVING
from voicegm import rules
from voicegm.audio.samples import RATE, Samples

_HISS = 3e-4
_ROUNDS_A_LOOK = 20
_LATEST_REPLY_MS = 10_000
_TYPED = (
    "roll two d six plus three",
    "party status",
    "everyone takes one",
    "undo",
    "roll initiative",
    "next",
    "help",
    "so how beat up are we all",
)
_LONG_NOTE = (
    "Oracle, note that we walked down the long corridor and found an old wooden chest with some silver coins "
    "and a letter from the duke."
)
_TIME_A_LINE = """async (line) => {
  const box = document.getElementById("command"), began = performance.now();
  box.value = line;
  box.form.requestSubmit();
  await new Promise((resolve) => addEventListener("voicegm:record", resolve, {once: true}));
  return performance.now() - began;
}"""


def spread(values: list[float], unit: str, digits: int = 2) -> str:
    figures = statistics.median(values), np.percentile(values, 90), max(values)
    return "median {:.{n}f}, 90th {:.{n}f}, worst {:.{n}f} {} ({})".format(*figures, unit, len(values), n=digits)


def set_up(page: Page, game: Spoken) -> None:
    browser.send(page, f"new game of {game.rules.replace('-', ' ')}")
    for line in game.set_up:
        browser.send(page, line)
    page.wait_for_timeout(1500)


def said_into(page: Page, clip: Samples, hurry: bool) -> tuple[list[dict], float]:
    """Its records, and the seconds from the end of its speech to the first. The game is then put back as it was."""
    before = browser.send(page, "party status")["state"]
    had = page.evaluate("records.length")
    ended = browser.play_into_microphone(page, clip, hurry) - 1000 * conditions.TAIL
    if not hurry:  # A page that is behind has not yet shown that it hears anything.
        with suppress(PlaywrightTimeout):
            page.wait_for_function("had => records.length > had", arg=had, polling=100, timeout=_LATEST_REPLY_MS)
    page.wait_for_function("() => !document.querySelector('.state.active')")
    heard = page.evaluate("had => records.slice(had)", had)
    if page.get_by_role("button", name="Start listening").count():  # After "goodbye".
        browser.listen(page)
    if page.get_by_text("Listening for “Oracle”").count() == 0:
        for line in ("start listening", "use the wake word", "change the wake word to Oracle"):
            browser.send(page, line)
    for one in heard:
        if one["record"]["status"] in ("question", "unknown"):
            browser.send(page, "cancel")
    if heard and heard[-1]["record"]["state"] != before:
        browser.send(page, "undo")
    return [one["record"] for one in heard], (heard[0]["time"] - ended) / 1000 if heard else float("nan")


def spoken_rounds(
    page: Page, condition: str, options: argparse.Namespace, hurry: bool
) -> Iterator[tuple[Spoken, Samples, list, float]]:
    game = None
    for spoken, _, clip in listening.spoken_commands("report", condition, options.commands, options.seed):
        if spoken._replace(text="") != game:
            set_up(page, game := spoken._replace(text=""))
        yield spoken, clip, *said_into(page, clip, hurry)


def delays(page: Page, options: argparse.Namespace) -> str:
    rounds = spoken_rounds(page, "natural quiet", options, hurry=False)
    return spread([delay for _, _, heard, delay in rounds if heard], "s")


def speed(page: Page, options: argparse.Namespace) -> None:
    starts, typed = [], []
    for name in DELVING:
        set_up(page, Spoken(name, CASTS[name], ""))
        for _ in range(3):
            began = time.monotonic()
            page.reload()
            browser.send(page, "roll a d six")
            starts.append(time.monotonic() - began)
        page.wait_for_timeout(3000)
        typed += [page.evaluate(_TIME_A_LINE, line) for line in _TYPED * 3]
    print("Cached start to first answer:", spread(starts, "s"))
    print("Typed reply:", spread(typed, "ms", 0))
    print("Memory, typed:", memory(options.profile))
    began = time.monotonic()
    browser.listen(page)
    print(f"Start listening: {time.monotonic() - began:.1f} s")
    print("End of speech to reply:", delays(page, options))
    print("Memory, listening:", memory(options.profile))


def slowed(page: Page, options: argparse.Namespace) -> None:
    """Chromium's own throttle spares workers, so the core is shared with three busy programs."""
    browser.listen(page)
    with ExitStack() as stack:
        for _ in range(3):
            stack.callback(subprocess.Popen([sys.executable, "-c", "while True: pass"]).kill)
        print("End of speech to reply, on a quarter of a core:", delays(page, options))


def accuracy(page: Page, options: argparse.Namespace) -> None:
    browser.listen(page)
    engine = engine_called("light")
    for condition in options.conditions:
        right = Counter[str]()
        for spoken, clip, heard, _ in spoken_rounds(page, condition, options, not options.real_time):
            native = [vars(record) for record in listening.records(engine, spoken.table(), [clip])]
            meant = [spoken.table().hear(spoken.text).command]
            done = {
                where: [record["command"] for record in records if record["status"] == "done"]
                for where, records in (("browser", heard), ("command line", native))
            }
            right.update(f"{where} {'right' if done[where] == meant else 'wrong'}" for where in done if done[where])
            if done["browser"] != done["command line"]:
                print(f"  {spoken.text}: {[one['heard'] for one in heard]} and {[one['heard'] for one in native]}")
        print(f"{condition}, of {options.commands}: {dict(sorted(right.items()))}", flush=True)


def endurance(page: Page, options: argparse.Namespace) -> None:
    """Each half minute of sound has quiet, ten seconds of table talk, and a command. The games share the time.

    Every ten minutes there is also a long note, which takes more memory than any other clip.
    """
    rng = np.random.default_rng(options.seed)
    remarks = talk.stream("report", rng, 30 * options.minutes)
    every = listening.spoken_commands("report", "natural quiet", options.commands, options.seed)
    clips, waits = cycle([(spoken.text, clip) for spoken, _, clip in every]), []
    rounds, number = 2 * options.minutes // len(options.rules), 0
    browser.send(page, "party status")
    with watched(options.profile) as readings:
        for name in options.rules:
            set_up(page, Spoken(name, (*CASTS[name], "start an adventure"), ""))
            if not number:
                browser.listen(page)
            for in_game, (text, clip) in enumerate(islice(clips, rounds), 1):
                if number % _ROUNDS_A_LOOK == _ROUNDS_A_LOOK // 2:
                    said_into(page, speaking.talk(_LONG_NOTE), not options.real_time)
                for sound in _before(clip, remarks, rng):
                    browser.play_into_microphone(page, sound, not options.real_time)
                heard, wait = said_into(page, clip, not options.real_time)
                if heard:
                    waits.append(wait)
                else:
                    print(f"  No answer to: {text}")
                page.evaluate("records.length = 0")
                if (number := number + 1) % _ROUNDS_A_LOOK == 0 or in_game == rounds:
                    progress = f"{number / 2:g} minutes, {name}, {len(waits)} of {number} commands answered"
                    print(f"{progress}: {spread(readings[:], 'MB', 0)}", flush=True)
                    readings.clear()
    if options.real_time:
        print("End of speech to reply:", spread(waits, "s"))
    print("At the end:", memory(options.profile))


def _before(command: Samples, remarks: Iterator[Samples], rng: np.random.Generator) -> list[Samples]:
    talked = [next(remarks)]
    while (length := sum(map(len, talked))) < 10 * RATE:
        talked.append(next(remarks))
    quiet = rng.normal(0, _HISS, max(RATE, 30 * RATE - len(command) - length) // 2).astype(np.float32)
    return [quiet, np.concatenate(talked), quiet]


@contextmanager
def installed(options: argparse.Namespace) -> Iterator[Page]:
    """After a first visit, in a new run of the browser, with no network."""
    with sync_playwright() as playwright:
        with browser.served(options.site) as server, browser.launch(playwright, options.profile) as context:
            began = time.monotonic()
            context.pages[0].goto(address := f"http://localhost:{server.server_port}/?rules={rules.DEFAULT}")
            browser.ready_offline(context.pages[0])
            print(f"First visit: {time.monotonic() - began:.0f} s")
        with browser.launch(playwright, options.profile) as context:
            context.add_init_script(browser.PLAYED_MICROPHONE)
            context.pages[0].on("pageerror", lambda error: print(error))
            context.pages[0].goto(address)
            yield context.pages[0]


def main() -> None:
    measures = {measure.__name__: measure for measure in (speed, slowed, accuracy, endurance)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--commands", type=int, default=30)
    parser.add_argument("--conditions", nargs="+", default=["natural quiet", "natural road 5 dB"])
    parser.add_argument("--minutes", type=int, default=60)
    parser.add_argument("--rules", nargs="+", default=[rules.DEFAULT], choices=DELVING, help="of endurance's games")
    parser.add_argument("--real-time", action="store_true", help="for accuracy and endurance, which otherwise hurry")
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder:
        options.profile = Path(folder)
        with installed(options) as page:
            measures[options.measure](page, options)


if __name__ == "__main__":
    main()
