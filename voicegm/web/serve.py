"""Serves a folder to this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from voicegm.errors import Refused, Unavailable


class _Handler(SimpleHTTPRequestHandler):
    # Windows's registry often has .js as plain text, which a browser will not run.
    extensions_map = {**SimpleHTTPRequestHandler.extensions_map, ".js": "text/javascript", ".css": "text/css"}

    def log_message(self, format: str, *args: Any) -> None:
        """A screen reader would read out every request."""


class _Server(ThreadingHTTPServer):
    def handle_error(self, request: Any, client_address: Any) -> None:
        """A tab has closed in the middle of a download."""


def server_for(folder: Path, port: int) -> ThreadingHTTPServer:
    """A browser keeps saves by port, so no other is tried if this one is taken. With 0, any free one."""
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=folder))
    except OverflowError as error:
        raise Refused("A port is a number up to 65535.") from error
    except OSError as error:
        raise Unavailable(f"I can't use port {port}: {error.strerror}. Choose another with --port.") from error
