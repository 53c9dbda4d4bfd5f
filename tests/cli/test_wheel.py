import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.running import records

ROOT = Path(__file__).parents[2]


def test_an_installed_wheel_plays_from_any_folder(tmp_path):
    pytest.importorskip("hatchling", reason="building the wheel offline needs hatchling")
    site = tmp_path / "site"
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    install = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "--target", site]
    subprocess.run([*install, wheel], check=True, capture_output=True)
    assert (site / "voicegm/NOTICE.md").read_bytes() == (ROOT / "NOTICE.md").read_bytes()
    page = {path.name for path in (ROOT / "web").iterdir()} - {"node_modules"}
    assert {path.name for path in (site / "voicegm/_bundled/web").iterdir()} == page
    options = {
        "cwd": tmp_path,
        "env": {**os.environ, "PYTHONPATH": str(site), "VOICEGM_CACHE": str(tmp_path / "cache")},
    }
    where = [sys.executable, "-c", "from voicegm.folders import bundled; print(bundled('grammars'))"]
    assert site.resolve() in Path(subprocess.check_output(where, text=True, **options).strip()).parents
    (record,) = records("add an ogre", **options)
    assert record["state"]["creatures"]["ogre"]["hp"] == 4
