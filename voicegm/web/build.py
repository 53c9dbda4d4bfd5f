"""Writes the web app as static files. `web/src/release.ts` describes what the page is told of them."""

import hashlib
import json
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Template
from typing import Any

from voicegm import folders, rules
from voicegm.dialogue import settings
from voicegm.dialogue.guide import examples_for
from voicegm.engines.light.dictation import DECODER
from voicegm.engines.light.network import ENCODER
from voicegm.model_store import store
from voicegm.storage.export_json import LARGEST_EXPORT
from voicegm.storage.rulebooks import load_rulebook
from voicegm.voice.sounds import Sound
from voicegm.web import recogniser, tools
from voicegm.web.licences import licences
from voicegm.web.packs import python_pack
from voicegm.web.site import File, Site

_WORKERS = ("core", "networks", "baker", "unpacker", "capture")
_FONTS = {
    "text_font": "@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal",
    "title_font": "@fontsource/alegreya/files/alegreya-latin-700-normal",
}
_TAUGHT = 3


def build(folder: Path, report: tools.Report) -> int:
    """Gives the bytes that a first visit fetches."""
    site = Site(folder)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(1) as beside:
        work = Path(scratch) / "web"
        shutil.copytree(folders.bundled("web"), work, ignore=shutil.ignore_patterns("node_modules"))
        bundling = beside.submit(_bundle, work, report)
        model, packages, silero = store.ensure("light", report), tools.python_packages(report), tools.silero(report)
        report("Building the web app.")
        contents = {"packages": python_pack(packages), "words": recogniser.words(model), **recogniser.networks(model)}
        bundling.result()
        modules = work / "node_modules"
        contents |= {
            "glue": (modules / "pyodide/pyodide.asm.mjs").read_bytes(),
            "python": (modules / "pyodide/pyodide.asm.wasm").read_bytes(),
            "library": (modules / "pyodide/python_stdlib.zip").read_bytes(),
            "runtime": (modules / "onnxruntime-web/dist/ort-wasm-simd-threaded.wasm").read_bytes(),
            "detector": (silero / "silero_vad/data/silero_vad_16k_op15.onnx").read_bytes(),
        }
        page, scripts = _add_shell(site, work)
        scripts["licences"] = site.add("licences.txt", licences(modules, packages, silero).encode())["url"]
        shell = list(site.files)
        packs = {name: site.add_packed(name, data, name in ("encoder", "decoder")) for name, data in contents.items()}
        site.put("service-worker.js", (work / "out/service-worker.js").read_bytes())
        site.finish(_with_release(page, shell, scripts, packs))
    return sum(file["size"] for file in site.files)


def _bundle(work: Path, report: tools.Report) -> None:
    entries = ["src/main.tsx", "src/service-worker.ts", *(f"src/workers/{name}.ts" for name in _WORKERS)]
    tools.deno(["install", "--frozen"], work, report)
    options = ["--platform", "browser", "--minify", "--keep-names", "--outdir", "out"]
    tools.deno(["bundle", *entries, *options, "--external", "node:*", "ws"], work, report)


def _add_shell(site: Site, work: Path) -> tuple[str, dict[str, str]]:
    """The page, and the address of each script that it starts."""

    def add(path: Path, name: str = "") -> str:
        return site.add(name or path.name, path.read_bytes())["url"]

    def add_filled(name: str, urls: dict[str, str]) -> str:
        """These lie beside the files that they name."""
        beside = {key: url.rpartition("/")[2] for key, url in urls.items()}
        return site.add(name, Template((work / name).read_text("utf-8")).substitute(beside).encode())["url"]

    icons = {path.name.replace("-", "_").replace(".", "_"): add(path) for path in sorted((work / "icons").iterdir())}
    fonts = {name: add(work / "node_modules" / f"{path}.woff2", f"{name}.woff2") for name, path in _FONTS.items()}
    # An installed app finds changes to its manifest only at the address that it first had.
    site.put("app.webmanifest", Template((work / "app.webmanifest").read_text("utf-8")).substitute(icons).encode())
    urls = {"style": add_filled("style.css", fonts), "main": add(work / "out/main.js"), **icons}
    scripts = {name: add(work / f"out/workers/{name}.js") for name in _WORKERS}
    return Template((work / "index.html").read_text("utf-8")).substitute(urls, release="$release"), scripts


def _with_release(page: str, shell: list[File], scripts: dict[str, str], packs: dict[str, list[File]]) -> str:
    release = {
        "shell": shell,
        "scripts": scripts,
        "packs": packs,
        "weights": {"encoder": ENCODER, "decoder": DECODER},
        "rulesets": [_ruleset(name) for name in rules.names()],
        "chimes": {sound.name.lower(): sound.value for sound in Sound},
        "wakeWord": settings.USUAL_WAKE_WORD,
        "speeds": [settings.SLOWEST, settings.FASTEST],
        "largestFile": LARGEST_EXPORT,
    }
    version = hashlib.sha256(json.dumps([page, release]).encode()).hexdigest()[:12]
    return page.replace("$release", json.dumps({"version": version, **release}).replace("<", r"\u003c"))


def _ruleset(name: str) -> dict[str, Any]:
    """For the first screen, which is shown before Python has started."""
    rulebook = load_rulebook(name)
    first = [rulebook.guides["new_character"].examples[0], *examples_for("start", rulebook.guides)[::-1]]
    examples = list(dict.fromkeys(first))[:_TAUGHT]
    return {"name": name, "title": rulebook.ruleset.title, "about": rulebook.grammar["about"], "examples": examples}
