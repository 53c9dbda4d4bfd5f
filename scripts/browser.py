"""Drives the web app in a real browser, for the tests and the benchmarks."""

import re
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright

from voicegm.audio.samples import Samples
from voicegm.web.serve import server_for

PATIENCE = 120_000
"""Milliseconds. The machine may be busy with other tests."""
PHONE = {"width": 390, "height": 780}
PROGRAMS = {"chromium": ("chromium", "chromium-browser", "google-chrome"), "firefox": ("firefox-esr", "firefox")}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_RECORDS = """
window.records = [];
addEventListener("voicegm:record", ({detail}) => records.push({record: detail, time: performance.now()}));
"""
PLAYED_MICROPHONE = """
let sounding, microphone;
window.openings = [];
navigator.mediaDevices.getUserMedia = async () => {
  if (window.microphoneTrouble) throw new DOMException("", microphoneTrouble);
  sounding ??= new AudioContext({sampleRate: 16000});
  microphone = sounding.createMediaStreamDestination();
  const quiet = new ConstantSourceNode(sounding, {offset: 1e-6});
  quiet.connect(microphone);
  quiet.start();
  openings.push(microphone.stream.getAudioTracks()[0]);
  return microphone.stream;
};
window.playIntoMicrophone = (samples) => {
  const buffer = new AudioBuffer({length: samples.length, sampleRate: 16000});
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(sounding, {buffer});
  source.connect(microphone);
  source.start();
  return new Promise((resolve) => source.onended = () => resolve(performance.now()));
};

const FRAME = 512, AT_A_TIME = 320, unanswered = new Set();
let capture, hurrying, caughtUp;
window.AudioWorkletNode = class extends AudioWorkletNode {
  constructor(...values) {
    super(...values);
    capture = this.port;
  }
};
window.Worker = class extends Worker {
  constructor(...values) {
    super(...values);
    this.addEventListener("message", ({data}) => unanswered.delete(data.id) && !unanswered.size && caughtUp());
  }
  postMessage(message, ...rest) {
    if (hurrying) unanswered.add(message.id);
    super.postMessage(message, ...rest);
  }
};
window.hurryIntoMicrophone = async (samples) => {
  for (let at = 0; at + FRAME <= samples.length;) {
    hurrying = true;
    for (let i = 0; i < AT_A_TIME && at + FRAME <= samples.length; i++) {
      capture.onmessage({data: samples.slice(at, at += FRAME)});
    }
    hurrying = false;
    if (unanswered.size) await new Promise((resolve) => caughtUp = resolve);
  }
  return performance.now();
};
"""
"""A script for the page, in place of Chromium's own recording, for when each clip must come at a known moment."""
_CHOOSER = """window.chooser ??= document.head.appendChild(
  Object.assign(document.createElement("input"), {type: "file"}))"""
"""Always the same one, since the browser never frees one that has been given a file."""
_PLAY_CHOSEN = """async (chooser, hurry) => {
  const sound = await chooser.files[0].arrayBuffer();
  chooser.value = "";
  const ended = await (hurry ? hurryIntoMicrophone : playIntoMicrophone)(new Float32Array(sound));
  sound.transfer(0);
  return ended;
}"""


def program(engine: str) -> str | None:
    return next(filter(None, map(shutil.which, PROGRAMS[engine])), None)


@contextmanager
def served(folder: Path, port: int = 0) -> Iterator[Any]:
    with server_for(folder, port) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def launch(
    playwright: Playwright, profile: Path, engine: str = "chromium", microphone: Path | None = None, **options: Any
) -> BrowserContext:
    """`microphone` is a WAV file, which is played once from when the page opens it."""
    options = {"executable_path": program(engine), "viewport": PHONE, **options}
    if engine == "firefox":
        context = playwright.firefox.launch_persistent_context(profile, channel="moz-firefox", **options)
    else:
        fake = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
        fake += [f"--use-file-for-fake-audio-capture={microphone}%noloop"]
        arguments = [*_QUIET, *(fake if microphone else ()), *options.pop("args", ())]
        context = playwright.chromium.launch_persistent_context(profile, args=arguments, **options)
    context.set_default_timeout(PATIENCE)
    context.add_init_script(_RECORDS)
    return context


def send(page: Page, line: str) -> dict[str, Any]:
    """Types a line, and gives its record."""
    had = page.evaluate("records.length")
    box = page.get_by_role("textbox", name="Command")
    box.fill(line)
    box.press("Enter")
    return records(page, had + 1)[had]


def records(page: Page, count: int) -> list[dict[str, Any]]:
    """All since the page was loaded, once there are that many."""
    page.wait_for_function("count => records.length >= count", arg=count, polling=50)
    return page.evaluate("records.map(({record}) => record)")


def ready_offline(page: Page) -> None:
    """A first visit is about a minute's work for one core, even with nothing else to do."""
    page.get_by_text("Ready offline").wait_for(timeout=4 * PATIENCE)


def listen(page: Page) -> None:
    page.get_by_role("button", name="Start listening").click()
    page.get_by_text(re.compile("^Listening ")).wait_for()


def play_into_microphone(page: Page, clip: Samples, hurry: bool = False) -> float:
    """With `PLAYED_MICROPHONE`. Gives when the clip ended, in the page's milliseconds.

    In a hurry, the page gets ten seconds of frames at once, as if from its audio thread, and more when they are heard.
    """
    chooser = page.evaluate_handle(_CHOOSER).as_element()
    assert chooser
    # By a file, since as text it would leave the page more garbage than all of its own.
    with tempfile.TemporaryDirectory() as folder:
        clip.astype("<f4").tofile(path := Path(folder, "clip"))
        chooser.set_input_files(path)
        ended = chooser.evaluate(_PLAY_CHOSEN, hurry)
    chooser.dispose()
    return ended
