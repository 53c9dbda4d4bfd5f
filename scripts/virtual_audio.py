"""A private PulseAudio server with one microphone and one speaker, for tests and the delay benchmark.

    with VirtualAudio() as room:
        game = subprocess.Popen(["voicegm"], env=room.env)
        with room.record() as recording:
            room.speak(samples)

Needs Debian's pulseaudio, pulseaudio-utils, libasound2-plugins and libportaudio2. PortAudio reads its settings as it
starts, so whatever uses the devices must be a child process. All times are from time.monotonic().
"""

import contextlib
import ctypes.util
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Self

import numpy as np

from voicegm.audio.pipe import read_raw
from voicegm.audio.samples import RATE, Samples, silence, to_pcm

_RAW = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1"]
# Without norewinds the first block takes 1.8 s and audio is clipped.
_SINK = ["module-null-sink", "rate=48000", "channels=1", "norewinds=1"]
_AUDIBLE = 0.01
_PAUSE_SECONDS = 0.3
_STUCK_SECONDS = 60.0


def missing() -> str | None:
    """Why the virtual devices cannot run here, as a reason to skip a test."""
    if all(map(shutil.which, ["pulseaudio", "pactl", "pacat"])) and ctypes.util.find_library("portaudio"):
        return None
    return "needs pulseaudio, pulseaudio-utils, libasound2-plugins and libportaudio2"


class Recording:
    """What a virtual device has carried so far. It can be read while it grows."""

    def __init__(self) -> None:
        self.blocks: list[tuple[float, Samples]] = []
        """Each block with the time at which its last sample arrived."""

    @property
    def samples(self) -> Samples:
        return np.concatenate([silence(0), *(block for _, block in self.blocks[:])])

    def sound_times(self, since: float = 0.0) -> np.ndarray:
        """The time of every audible sample, in the blocks that have arrived `since`."""
        blocks = [(at, block) for at, block in self.blocks[:] if at > since]
        times = [at - (len(block) - np.flatnonzero(np.abs(block) > _AUDIBLE)) / RATE for at, block in blocks]
        return np.concatenate([np.zeros(0), *times])

    def seconds_of_sound(self) -> float:
        """From the first sound to the last, without the longer silences. A busy machine cannot stretch it."""
        gaps = np.diff(np.flatnonzero(np.abs(self.samples) > _AUDIBLE)) / RATE
        return float(np.minimum(gaps, _PAUSE_SECONDS).sum())

    def wait_for_sound(self, after: float = 0.0, timeout: float = _STUCK_SECONDS) -> float:
        """The time of the first sound since `after`."""
        self.wait_until(lambda: (self.sound_times(after) > after).any(), timeout)
        times = self.sound_times(after)
        return float(times[times > after][0])

    def wait_for_reply(self, after: float = 0.0, quiet: float = 0.6) -> None:
        """Until there has been sound, and then that many seconds with none."""
        self.wait_for_sound(after)
        self.wait_until(lambda: self.blocks[-1][0] - self.sound_times(after)[-1] > quiet)

    def wait_until(self, done: Callable[[], bool], timeout: float = _STUCK_SECONDS) -> None:
        deadline = time.monotonic() + timeout
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"the sound did not come within {timeout} s")
            time.sleep(0.1)


class VirtualAudio:
    """With `echo_delay`, the microphone also hears the speaker: that many seconds late, and about 0.1 s more."""

    def __init__(self, echo_delay: float | None = None, echo_gain: float = 0.5) -> None:
        self._echo_delay = echo_delay
        self._echo_gain = echo_gain

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            self._folder = folder = Path(
                stack.enter_context(tempfile.TemporaryDirectory(prefix="pulse-", ignore_cleanup_errors=True))
            )
            (folder / "client.conf").write_text("autospawn = no\n")
            (folder / "asound.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
            self.env = os.environ | {
                "PULSE_RUNTIME_PATH": str(folder),
                "PULSE_STATE_PATH": str(folder),
                "PULSE_COOKIE": str(folder / "cookie"),
                "PULSE_SERVER": f"unix:{folder}/native",
                "PULSE_CLIENTCONFIG": str(folder / "client.conf"),
                "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
                "JACK_NO_START_SERVER": "1",
                "JACK_DEFAULT_SERVER": folder.name,
            }
            self.start_server()
            stack.callback(self.stop_server)
            if self._echo_delay is not None:
                stack.enter_context(self._echo(self._echo_delay))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def list_devices(self, **rooms: "VirtualAudio") -> None:
        """Gives this `env` a named device for each room, in place of "default". Stopping its server unplugs it.

        As on macOS and Windows, PortAudio then settles on a default as it starts: the first that is plugged in.
        """
        devices = (f'pcm.{name} {{ type pulse server "{room.env["PULSE_SERVER"]}" }}\n' for name, room in rooms.items())
        # PortAudio 19.6 aborts if there is no "default" and every device opens, so one never does.
        (self._folder / "asound.conf").write_text(
            "".join(devices) + f'pcm.none {{ type pulse server "unix:{self._folder}/none" }}'
        )

    def start_server(self) -> None:
        """Brings the devices back after `stop_server`, without any echo."""
        folder = self._folder
        options = ["-n", "--daemonize=no", "--exit-idle-time=300", "--use-pid-file=no", "--realtime=no"]
        modules = [
            *(" ".join([*_SINK, f"sink_name={name}"]) for name in ("spk", "mic")),
            f"module-native-protocol-unix socket={folder}/native auth-cookie={folder}/cookie",
        ]
        no_bus = f"unix:path={folder}/none"
        self._server = subprocess.Popen(
            ["pulseaudio", *options, "--high-priority=no", *(f"--load={module}" for module in modules)],
            env=self.env | {"HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": no_bus, "DBUS_SYSTEM_BUS_ADDRESS": no_bus},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # Linux shares the processor between sessions, so the tests beside it cannot starve it.
            start_new_session=True,
        )
        deadline = time.monotonic() + _STUCK_SECONDS
        while not (self._set("set-default-source", "mic.monitor") and self._set("set-default-sink", "spk")):
            if time.monotonic() > deadline or self._server.poll() is not None:
                self.stop_server()
                raise RuntimeError("PulseAudio did not start")
            time.sleep(0.02)

    def stop_server(self) -> None:
        self._server.kill()
        self._server.wait()

    def freeze_server(self) -> None:
        self._server.send_signal(signal.SIGSTOP)

    def unplug_microphone(self) -> None:
        """The server moves whatever was recording to the only source left, which is the speaker's own sound."""
        modules = subprocess.run(["pactl", "list", "short", "modules"], env=self.env, capture_output=True, text=True)
        self._set(
            "unload-module", next(row.split()[0] for row in modules.stdout.splitlines() if "sink_name=mic" in row)
        )

    def plug_microphone(self) -> None:
        self._set("load-module", *_SINK, "sink_name=mic")

    def speak(self, samples: Samples) -> None:
        """Plays into the microphone, and returns when it has all been heard."""
        # With a short buffer, a busy machine would put gaps in the speech.
        with self._pacat("--playback", "mic", 1000) as player:
            player.communicate(to_pcm(samples))

    @contextlib.contextmanager
    def record(self, device: str = "spk") -> Iterator[Recording]:
        """Records the speaker, or with "mic" the microphone, which tells exactly when speech ended."""
        recording = Recording()
        with self._pacat("--record", f"{device}.monitor", 10) as recorder:

            def keep() -> None:
                for block in read_raw(recorder.stdout):
                    recording.blocks.append((time.monotonic(), block))

            thread = threading.Thread(target=keep)
            thread.start()
            try:
                while not recording.blocks and thread.is_alive():
                    time.sleep(0.005)
                yield recording
            finally:
                recorder.kill()
                thread.join()

    @contextlib.contextmanager
    def _echo(self, delay: float) -> Iterator[None]:
        # The server's buffer holds the delay, so a busy machine that holds up this thread puts no gap in the echo.
        with (
            self._pacat("--record", "spk.monitor", 10) as recorder,
            self._pacat("--playback", "mic", round(1000 * delay) + 80) as player,
        ):

            def carry() -> None:
                with contextlib.suppress(BrokenPipeError):
                    player.stdin.write(to_pcm(silence(delay)))
                    for block in read_raw(recorder.stdout):
                        player.stdin.write(to_pcm(block * self._echo_gain))

            thread = threading.Thread(target=carry)
            thread.start()
            try:
                yield
            finally:
                recorder.kill()
                player.kill()
                thread.join()

    def _pacat(self, mode: str, device: str, latency_ms: int) -> subprocess.Popen[bytes]:
        command = ["pacat", mode, f"--device={device}", f"--latency-msec={latency_ms}", *_RAW]
        return subprocess.Popen(command, env=self.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)

    def _set(self, *arguments: str) -> bool:
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True).returncode == 0
