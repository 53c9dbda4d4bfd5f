"""One build and one first visit serve every test. Each then plays from a copy of that profile, with no server."""

import json
import os
import shutil
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from scripts import browser
from voicegm.cli.main import main

expect.set_options(timeout=browser.PATIENCE)
SUB_PATH = "some/sub path"


class Installed(NamedTuple):
    root: Path
    profile: Path
    port: int
    visit: dict

    @property
    def site(self):
        return self.root / SUB_PATH

    @property
    def address(self):
        return f"http://localhost:{self.port}/{SUB_PATH}/"


def need(engine):
    if not browser.program(engine):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{engine} is not installed")


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def installed(playwright, tmp_path_factory):
    need("chromium")
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if os.environ.get("PYTEST_XDIST_WORKER") else shared
    root, profile, note = shared / "host", shared / "profile", shared / "first-visit.json"
    with FileLock(shared / "web.lock"):
        if not note.exists():
            assert main(["web", "--build", str(root / SUB_PATH)]) == 0
            note.write_text(json.dumps(first_visit(playwright, root, profile)))
    visit = json.loads(note.read_text())
    return Installed(root, profile, visit["port"], visit)


def first_visit(playwright, root, profile):
    """The connection drops while the decoder is coming, and the page is reloaded."""
    asked, sent, dropping = [], Counter(), [True]
    with browser.served(root) as server, browser.launch(playwright, profile) as context:

        class Flaky(server.RequestHandlerClass.func):
            def do_GET(self):  # noqa: N802
                if "decoder" in self.path and dropping and sum("decoder" in path for path in sent) > 1:
                    return self.connection.close()
                sent[self.path] += 1
                return super().do_GET()

        server.RequestHandlerClass = lambda *arguments: Flaky(*arguments, directory=root)
        context.on("request", lambda request: asked.append(request.url))
        page = context.pages[0]
        page.goto(Installed(root, profile, server.server_port, {}).address)
        page.get_by_text("Waiting for a connection").wait_for()
        progress = page.get_by_role("progressbar").evaluate("bar => bar.value")
        dropping.clear()
        page.reload()
        browser.ready_offline(page)
        return {"port": server.server_port, "asked": asked, "sent": sent, "progress": progress}


@pytest.fixture
def phone(playwright, installed, tmp_path):
    """Opens the installed app, offline. An error in any page fails the test."""
    contexts, errors = [], []

    def opened(query="?rules=copper&seed=1", scripts=(), **options):
        if not (profile := tmp_path / "profile").exists():
            shutil.copytree(installed.profile, profile, symlinks=True)
        contexts.append(context := browser.launch(playwright, profile, **{"offline": True, **options}))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda line: "Traceback" in line.text and errors.append(line.text))
        for script in scripts:
            context.add_init_script(script)
        context.pages[0].goto(installed.address + query)
        return context.pages[0]

    yield opened
    for context in contexts:
        context.close()
    shutil.rmtree(tmp_path / "profile", ignore_errors=True)
    assert errors == []
