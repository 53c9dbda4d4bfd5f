import contextlib
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from scripts.browser import records, send
from tests.running import records as command_line
from voicegm.cli.main import main

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
MARKUP = '<img src=x onerror="window.ran=1">'


def hit_points(record):
    return record["state"]["creatures"]["ogre"]["hp"]


def test_nothing_answered_is_lost_to_a_killed_tab_a_full_disk_or_a_second_tab(phone, installed):
    page = phone()
    send(page, "add an ogre")
    send(page, "set the ogre's hp to 20")
    context = page.context
    with contextlib.suppress(Error), page.expect_event("crash"):
        page.goto("chrome://kill")
    context.close()
    context = (page := phone("")).context
    assert hit_points(send(page, "how is the ogre")) == 20

    # Before this run's first write, since Chromium asks about room only twice a minute.
    tools, origin = context.new_cdp_session(page), f"http://localhost:{installed.port}"
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    refused = send(page, "the ogre takes five damage")
    assert (refused["status"], hit_points(refused)) == ("refused", 20)
    assert refused["say"] == "I can't save: the storage is full. That was not done."
    assert send(page, "how is the ogre")["status"] == "done"
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert hit_points(send(page, "the ogre takes two damage")) == 18

    (other := context.new_page()).goto(installed.address)
    assert [hit_points(send(tab, "the ogre takes one damage")) for tab in (other, page, other)] == [17, 16, 15]
    assert send(page, "new character called Bob")["status"] == "question"
    send(other, "brief replies")
    assert "bob" in str(send(page, "thief")["command"]).lower()
    for tab in (page, other):
        tab.evaluate("""() => { records.length = 0; setTimeout(() => { for (let i = 0; i < 5; i++) {
          const box = document.getElementById("command");
          box.value = "the ogre takes one damage";
          box.form.requestSubmit();
        }}, 500 - Date.now() % 500 + 500); }""")
    raced = [record for tab in (page, other) for record in records(tab, 5)]
    assert hit_points(send(page, "how is the ogre")) == 15 - sum(record["status"] == "done" for record in raced) < 15

    other.get_by_role("link", name="Games").click()
    other.get_by_role("button", name="Delete copper 1").click()
    other.get_by_role("button", name="Yes, delete").click()
    expect(other.get_by_text("There are no saved games yet")).to_be_visible()
    assert "was deleted or renamed in another tab" in send(page, "the ogre takes one damage")["say"]


@pytest.mark.thorough
def test_games_and_homebrew_move_both_ways(phone, tmp_path):
    command_line("new fighter called Alice", "add an ogre", f"note {MARKUP}")
    exported = tmp_path / "game.json"
    assert main(["export", str(exported)]) == 0
    page = phone("#games")
    page.locator("input[type=file]").set_input_files(exported)
    page.get_by_role("button", name="Rename copper 1").click()
    page.get_by_role("textbox").fill(MARKUP)
    page.keyboard.press("Enter")
    page.get_by_role("button", name=f"Open {MARKUP}").click()
    assert hit_points(send(page, "the ogre takes one damage")) == 3
    assert MARKUP in send(page, "read the notes")["say"]
    expect(page.get_by_role("region", name="Reply")).to_contain_text(MARKUP)

    page.get_by_role("link", name="Games").click()
    (bad := tmp_path / "bad.yaml").write_text("monsters: [")
    page.locator("input[type=file]").set_input_files(bad)
    expect(page.get_by_text("bad.yaml, line")).to_be_visible()
    page.locator("input[type=file]").set_input_files(EXAMPLES / "rumours.csv")
    expect(page.get_by_text("Imported 1 table")).to_be_visible()
    tables = tmp_path / "smells.md"
    tables.write_text("# Smells\n\n1. **Wet** dog\n2. Wet [[dog]]\n\n# Sounds\n\n- A\n- B\n")
    page.locator("input[type=file]").set_input_files(tables)
    expect(page.get_by_text("Imported 2 tables")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    download.value.save_as(back := tmp_path / "back.json")
    assert main(["import", str(back), "--game", "back"]) == 0
    assert [hit_points(record) for record in command_line("how is the ogre", "undo")] == [3, 4]

    assert page.evaluate("[window.ran, document.images.length]") == [None, 0]
    page.get_by_role("link", name="Play").click()
    page.reload()
    assert send(page, "roll on rumours")["status"] == "done"
    assert send(page, "roll on smells")["say"].endswith("Wet dog.")
