import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from voicegm import folders
from voicegm.engines import choosing
from voicegm.engines.registry import ENGINES
from voicegm.model_store import installed, making, manifest

VOSK = "vosk-model-small-en-us-0.15"
CUT = 1 << 19
# Stands in for the real preparation, which needs real weights; test_manifest.py runs that.
PREPARER = """
import errno, os
from voicegm.errors import BadFile
def prepare(source, target):
    parts = [(source / name).read_bytes() for name in ["config.json", "model.safetensors"]]
    (target / "weights").write_bytes(b"".join(parts))
    (target / "process").write_text(str(os.getpid()))
    faults = {"full": OSError(errno.ENOSPC, "full"), "bad": BadFile("It is cut short."), "bug": KeyError("x")}
    if fault := faults.get(os.environ.get("PREPARE_FAULT")):
        raise fault
"""


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub = self.server
        hub.knocks += 1
        if hub.knocks <= hub.unanswered_knocks:
            hub.released.wait(10)
            return
        self.send_response(200)
        self.end_headers()

    def do_GET(self):
        hub = self.server
        fault = hub.faults.pop(0) if hub.faults else None
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.requests.append((self.path, start))
        if fault == "silent":
            hub.released.wait(10)
            return
        if fault == "hang up":
            return
        hub.headers.append(self.headers)
        if isinstance(fault, int):
            self.send_response(fault)
            self.send_header("Retry-After", "300")
            self.send_header("Location", f"/elsewhere{self.path}")
            self.end_headers()
            return
        if fault == "held":
            hub.released.wait(10)
        start = 0 if fault == "no ranges" else start
        body = hub.files[self.path.rpartition("/")[2]][start:]
        body = {"corrupt": bytes(len(body)), "long": body * 2, "sign-in page": b"<html>"}.get(fault, body)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:CUT] if fault in {"drop", "stall"} else body)
        if fault == "stall":
            hub.released.wait(10)

    def log_message(self, *_):
        pass


class Hub(ThreadingHTTPServer):
    """A loopback stand-in for huggingface.co. Each request meets the next of `faults`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.models, self.faults, self.requests = {}, {}, [], []
        self.headers, self.knocks, self.unanswered_knocks = [], 0, 0
        self.released = threading.Event()

    def offer(self, name, kind, files):
        self.files |= files
        self.models[name] = manifest.Model(
            title=name,
            kind=kind,
            format=1 if kind == "whisper" else None,
            source=f"maker/{name}",
            revision="main",
            licence="MIT",
            files=[
                {"path": f"en/{file}", "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
                for file, data in files.items()
            ],
        )

    def offer_vosk(self, *extra):
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as contents:
            for path in [*(f"{VOSK}/{part}" for part in installed.VOSK_PARTS), *extra]:
                contents.writestr(path, "data")
        self.offer("vosk", "vosk", {f"{VOSK}.zip": archive.getvalue()})


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = Hub()
    server.offer("piper", "onnx", {"voice.onnx": bytes(range(256)) * 8000})
    server.offer("whisper", "whisper", {"config.json": b"{}", "model.safetensors": b"weights"})
    server.offer_vosk()
    (tmp_path / "stand_in.py").write_text(PREPARER)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(making, "PREPARER", "stand_in")
    monkeypatch.setattr(manifest, "read", lambda: server.models)
    monkeypatch.setattr(folders, "bundled", lambda name: tmp_path / "bundled" / name)
    monkeypatch.setenv("VOICEGM_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.released.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
def start(hub, monkeypatch):
    """Gives the model that a start would load, and what it said."""
    monkeypatch.delitem(ENGINES, "light")  # The mock hub has no model for it.
    for name, entry in ENGINES.items():
        stand_in = entry._replace(load=lambda *_, name=name: name, models=(name,) if name in hub.models else ())
        monkeypatch.setitem(ENGINES, name, stand_in)
    return lambda: (choosing.load_engine("auto", (lines := []).append, may_fetch=True), " ".join(lines))
