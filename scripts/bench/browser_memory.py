"""What Chromium takes, in megabytes, found by the folder of its profile. Linux only."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_SECONDS_A_READING = 0.25


def memory(profile: Path) -> str:
    whole = sum(_sizes(process)["Pss"] for process in _processes(profile))
    return f"page {_footprint(_page(profile)):.0f} MB, whole browser {whole:.0f} MB"


@contextmanager
def watched(profile: Path) -> Iterator[list[float]]:
    """The list grows by the page's footprint. One reading alone would miss the garbage between collections."""
    page, done = _page(profile), threading.Event()
    readings: list[float] = []

    def watch() -> None:
        while not done.wait(_SECONDS_A_READING):
            readings.append(_footprint(page))

    (watcher := threading.Thread(target=watch)).start()
    try:
        yield readings
    finally:
        done.set()
        watcher.join()


def _page(profile: Path) -> Path:
    return max(_processes(profile, "--type=renderer"), key=_footprint)


def _footprint(process: Path) -> float:
    """As Chromium counts it: all but the files that it maps."""
    sizes = _sizes(process)
    return sizes["Pss"] - sizes["Pss_File"]


def _sizes(process: Path) -> dict[str, float]:
    rows = map(str.split, (process / "smaps_rollup").read_text().splitlines()[1:])
    return {name.rstrip(":"): int(kilobytes) * 1024e-6 for name, kilobytes, _ in rows}


def _processes(profile: Path, flag: str = "") -> Iterator[Path]:
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if str(profile) in (command := (process / "cmdline").read_text()) and flag in command:
                yield process
