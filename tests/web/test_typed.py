"""The same seed and lines give the command line's records."""

import json
from pathlib import Path

import pytest

from scripts import browser
from scripts.browser import send
from tests.playing import transcripts
from tests.web.conftest import need
from voicegm.home import in_folder
from voicegm.session import Session

ACCEPTANCE = Path(__file__).parents[1] / "acceptance"
SCRIPTS = [script for path in sorted(ACCEPTANCE.glob("*.txt")) for script in transcripts(path)]
# The transcripts fix most of their dice. These leave them to the seed, and reach the libraries that are loaded late.
BY_CHANCE = [
    "random character called Dana", "new dungeon", "go deeper", "search", "wandering monster", "roll initiative",
    "give me a name", "roll 10d20", "what are the odds of 9 or more on 3d6", "rol a d6", "undo", "recap",
]  # fmt: skip
TYPE_THEM_ALL = """lines => lines.forEach((line) => {
  const box = document.getElementById("command");
  box.value = line;
  box.form.requestSubmit();
})"""


def natively(lines, folder):
    session = Session(in_folder(folder), rules="copper", seed=7)
    return [json.loads(session.hear(line)[-1].to_json()) for line in lines]


@pytest.mark.parametrize("one_in", [4, pytest.param(1, marks=pytest.mark.thorough)])
def test_the_acceptance_scripts(phone, tmp_path, one_in):
    games = [(rules, [line for line, _ in steps]) for _, rules, steps in SCRIPTS[::one_in]]
    games += [(rules, BY_CHANCE) for rules in dict(games)]
    lines = [line for rules, lines in games for line in (f"new game of {rules}", "normal replies", *lines)]
    page = phone("?rules=copper&seed=7")
    page.evaluate(TYPE_THEM_ALL, lines)
    expected = natively(lines, tmp_path / "native")
    assert browser.records(page, len(lines)) == expected
    assert sum(record["status"] == "done" for record in expected) > 0.8 * len(lines)


@pytest.mark.thorough
def test_firefox_plays_and_resumes_offline(playwright, installed, tmp_path):
    need("firefox")
    with (
        browser.served(installed.site) as server,
        browser.launch(playwright, tmp_path / "profile", "firefox") as context,
    ):
        page = context.new_page()
        page.goto(f"http://localhost:{server.server_port}/?rules=copper&seed=7")
        played = [send(page, line) for line in BY_CHANCE]
        assert played == natively(BY_CHANCE, tmp_path / "native")
        browser.ready_offline(page)
        server.shutdown()
        server.server_close()
        page.reload()
        assert send(page, "party status")["state"] == played[-1]["state"]
