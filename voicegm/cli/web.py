"""`voicegm web`."""

import contextlib
import tempfile
from argparse import Namespace
from pathlib import Path

from voicegm.cli.streams import complain
from voicegm.model_store.manifest import megabytes
from voicegm.web.build import build
from voicegm.web.serve import server_for


def run(options: Namespace) -> int:
    if options.build:
        size = build(options.build, complain)
        print(f"Wrote the web app to {options.build}, {megabytes(size)}. A phone needs it served over HTTPS.")
        return 0
    with tempfile.TemporaryDirectory() as folder, server_for(Path(folder), options.port) as server:
        build(Path(folder), complain)
        print(f"Open http://localhost:{server.server_port}/ on this computer. Press Control C to stop.")
        print(
            "A phone needs HTTPS: write the files with voicegm web --build DIR, and put them on a static host.",
            flush=True,
        )
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
