"""Typed lines."""

import atexit
import contextlib
import sys
from collections.abc import Iterator

from voicegm.storage.text_files import decoded_line

_LONGEST_KEPT = 20_000
_CHUNK = 65_536


def typed_lines() -> Iterator[str]:
    """Until standard input ends. A terminal gets line editing and history. Any one thread may read them."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        yield from _edited()
        return
    # Python aborts at exit if another thread is still waiting inside sys.stdin, as `input` does unless both ends are a
    # terminal. An unbuffered stream holds no lock, and on a Windows console it gives UTF-8.
    line = b""
    with contextlib.suppress(OSError), open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keys:
        while chunk := keys.read(_CHUNK):
            *whole, line = (line + chunk).split(b"\n")
            yield from map(decoded_line, whole)
            line = line[:_LONGEST_KEPT]
    if line:
        yield decoded_line(line)


def _edited() -> Iterator[str]:
    with contextlib.suppress(ImportError):  # Windows has no readline, and its console edits lines by itself.
        import readline  # noqa: F401
        import termios

        # Play may end by voice while readline has the terminal's echo turned off.
        atexit.register(termios.tcsetattr, sys.stdin, termios.TCSANOW, termios.tcgetattr(sys.stdin))
    with contextlib.suppress(EOFError, OSError):
        while True:
            yield input()
