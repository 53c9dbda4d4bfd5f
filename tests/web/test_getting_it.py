import json
import re
import shutil
import subprocess
import sys
import urllib.request
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from scripts import browser
from scripts.browser import send
from voicegm.cli.main import main
from voicegm.errors import Unavailable
from voicegm.web.serve import server_for
from voicegm.web.site import Site

SNAPSHOTS = """async () => {
  const kept = await caches.open((await caches.keys())[0]), sizes = {};
  for (const {url} of await kept.keys()) {
    if (url.includes("snapshot-")) sizes[url.split("snapshot-")[1]] = (await (await kept.match(url)).blob()).size;
  }
  return sizes;
}"""


def test_the_first_visit_survives_an_interruption_and_stays_within_its_limits(installed):
    visit = installed.visit
    assert 30 < visit["progress"] < 100
    assert {url.split("/")[2] for url in visit["asked"] if not url.startswith("blob:")} == {
        f"localhost:{installed.port}"
    }
    assert sum(times - 1 for path, times in visit["sent"].items() if path.endswith(".bin")) <= 3, "but those under way"
    fetched = {installed.root / unquote(path[1:]) for path in visit["sent"]}
    assert set((installed.site / "files").iterdir()) <= fetched
    times = {installed.root / unquote(path[1:]): 1 if ".bin" in path else n for path, n in visit["sent"].items()}
    assert sum(path.stat().st_size * count for path, count in times.items()) < 60_000_000


def test_launches_from_the_snapshot_have_their_own_luck(phone):
    page = phone("?rules=copper")
    first = send(page, "roll twenty d one hundred")["dice"]
    assert min(page.evaluate(SNAPSHOTS).values()) > 0, "an empty one means that none could be made"
    page.reload()
    again = send(page, "roll twenty d one hundred")["dice"]
    assert len(first) == len(again) == 20
    assert first != again


@pytest.mark.thorough
def test_a_newer_browser_makes_its_own_snapshot_offline(phone):
    page = phone(user_agent="newer")
    assert send(page, "new fighter called Alice")["status"] == "done"
    browser.ready_offline(page)
    assert page.evaluate(SNAPSHOTS)["newer"] > 0
    page.reload()
    assert "alice" in send(page, "party status")["state"]["creatures"]


@pytest.mark.thorough
def test_an_update_waits_for_the_next_start_and_keeps_the_game(installed, phone, tmp_path):
    later = shutil.copytree(installed.root, tmp_path / "later", copy_function=shutil.copy)
    index = later / installed.site.relative_to(installed.root) / "index.html"
    html = index.read_text("utf-8")
    release = json.loads(stated := re.search(r'(?<=type="application/json">).*(?=</script>)', html)[0])
    release["version"] = "later"
    release["shell"].append(added := Site(index.parent).add("new.txt", b"new"))
    index.write_text(html.replace(stated, json.dumps(release)), "utf-8")
    with browser.served(later, installed.port):
        page = phone(offline=False)
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
        send(page, "new fighter called Alice")
        page.get_by_role("link", name="Settings").click()
        expect(page.get_by_text("An update is stored")).to_be_visible()
        page.get_by_role("link", name="Play").click()
        send(page, "Alice takes one damage")
        assert len(browser.records(page, 2)) == 2
    page.context.set_offline(True)
    page.reload()
    assert send(page, "party status")["state"]["creatures"]["alice"]["hp"] == 1
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_text("Version later")).to_be_visible()
    assert page.evaluate("async url => (await fetch(url)).text()", added["url"]) == "new"


def test_a_build_leaves_other_peoples_files_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["web", "--build", str(tmp_path)]) == main(["web", "--build", str(tmp_path / "index.html")]) == 2
    assert "holds some other site" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_new_build_clears_away_only_the_last_ones_files(tmp_path):
    old = Site(tmp_path).add("main.js", b"old")
    (tmp_path / "files/mine.txt").write_text("mine")
    new = (site := Site(tmp_path)).add("main.js", b"new")
    site.finish("page")
    assert [(tmp_path / name).exists() for name in (old["url"], new["url"], "files/mine.txt")] == [False, True, True]


def test_it_serves_on_this_computer_and_prints_the_address():
    building = "import voicegm.cli.web as web; web.build = lambda folder, _: (folder / 'index.html').write_text('page')"
    script = f"{building}; from voicegm.cli.main import main; main(['web', '--port', '0'])"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as serving:
        try:
            address = re.search(r"http://localhost:\d+/", serving.stdout.readline())[0]
            assert urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address).read() == b"page"
        finally:
            serving.terminate()


def test_a_port_in_use_is_named(tmp_path):
    with server_for(tmp_path, 0) as first, pytest.raises(Unavailable, match=f"port {first.server_port}.*--port"):
        server_for(tmp_path, first.server_port)
