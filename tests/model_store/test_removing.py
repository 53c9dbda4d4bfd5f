"""`voicegm models remove`, on models fetched from the loopback hub."""

import errno
import json
import os
import queue
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from voicegm.cli import models
from voicegm.cli.arguments import parse_arguments
from voicegm.errors import Refused, Unavailable
from voicegm.home import Home
from voicegm.model_store import installed, store

VOICE = "piper-ljspeech"


@pytest.fixture
def command(hub, start, capsys):
    hub.models[VOICE] = hub.models.pop("piper")

    def command(*words, status=0):
        assert models.run(parse_arguments(["models", *words])) == status
        return "".join(capsys.readouterr())

    return command


@pytest.fixture
def folder(command, tmp_path):
    command("whisper", "vosk", "piper")
    return tmp_path / "models"


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file() and path.name != "lock"}


def put(path, data=b"mine"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def ready():
    return set(filter(store.find, store.catalogue()))


def test_the_list_shows_what_is_on_the_disk(command, folder):
    put(folder / ".work/vosk/downloads/part.zip", bytes(3_000_000))
    said = command("list")
    assert f"{VOICE}: ready, 2 megabytes on disk." in said
    assert "vosk: an unfinished download, 3 megabytes on disk." in said
    assert "They take 5 megabytes, with 5 megabytes unused." in said


def test_the_named_models_go_and_can_be_fetched_again(command, folder):
    said = command("remove", "piper", "vosk")
    assert f"Removed {VOICE}, 2 megabytes." in said and "Freed 2 megabytes." in said
    assert {path.name for path in folder.iterdir()} == {".work", "whisper.v1"}
    assert "I have not fetched vosk.\nNothing was removed." in command("remove", "vosk")
    command("vosk")
    assert ready() == {"whisper", "vosk"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["remove"], "Nothing was named"),
        (["--unused"], "goes with remove"),
        (["remove", "vosk", "ogre"], "no model called ogre"),
        (["remove", "vosk", ".."], "no model called"),
        (["remove", "vosk", "piper"], "could be piper-ljspeech or piper-cori"),
    ],
)
def test_a_wrong_call_removes_nothing(command, folder, hub, words, cause):
    hub.models["piper-cori"] = hub.models[VOICE]
    before = files(folder)
    with pytest.raises(Refused, match=cause):
        command(*words)
    assert files(folder) == before


@pytest.mark.parametrize(
    ("settings", "kept"), [("{}", set()), ('{"voice": "piper"}', {VOICE}), ('{"voice": "piper",', {VOICE})]
)
def test_unused_is_all_but_the_recogniser_and_the_chosen_voice(command, folder, settings, kept):
    put(Home().settings.path, settings.encode())
    assert "will listen with whisper." in command("remove", "--unused")
    assert ready() == {"whisper", *kept}
    assert "Nothing was removed." in command("remove", "--unused")


def test_the_only_recogniser_is_not_unused_though_it_is_not_the_default(command, folder):
    command("remove", "whisper")
    command("remove", "--unused")
    assert ready() == {"vosk"}


def test_unused_takes_what_was_left_over(command, folder, hub, tmp_path, monkeypatch):
    for name in ("config.json", "model.safetensors"):
        put(tmp_path / "own" / name)
    store.prepared(tmp_path / "own", print)
    put(folder / "whisper.v7" / installed.CONTENTS, b'{"format": 7, "sizes": {}}')
    put(folder / ".work/whisper/scratch-abc/made/weights")
    (folder / VOICE / "voice.onnx").write_bytes(b"cut short")
    command("remove", "vosk")
    hub.faults.append(404)
    with pytest.raises(Unavailable):
        command("vosk")
    said = command("remove", "--unused")
    for what in (
        "whisper-own-",
        "an outdated copy of whisper",
        "a damaged copy of piper",
        "unfinished download of vosk",
    ):
        assert what in said
    assert files(folder) == {f"whisper.v1/{name}" for name in ("weights", "process", installed.CONTENTS)}
    assert files(tmp_path / "own") == {"config.json", "model.safetensors"}


def test_what_the_user_put_there_stays(command, folder, hub):
    command("remove", "piper")
    put(folder / VOICE / "voice.onnx", hub.files["voice.onnx"])
    mine = {"notes.txt", "whisper/config.json", "whisper.v1/notes.txt", "vosk/am/mine", ".work/mine/downloads/x"}
    for name in mine:
        put(folder / name)
    put(folder / "my copy" / installed.CONTENTS, (folder / "vosk" / installed.CONTENTS).read_bytes())
    said = command("remove", "whisper", "vosk", "piper", "--unused")
    assert files(folder) == {*mine, f"{VOICE}/voice.onnx", f"my copy/{installed.CONTENTS}"}
    assert f"I left {folder / VOICE}, since" in said and f"I left the other files in {folder / 'vosk'}" in said
    command("whisper")
    assert ready() == {"whisper", VOICE}


@pytest.mark.parametrize(
    "link", ["vosk", "vosk/am", "vosk/am/final.mdl", ".work", ".work/vosk", ".work/vosk/downloads", ".work/vosk/lock"]
)
def test_no_link_is_followed(command, folder, tmp_path, link):
    put(folder / ".work/vosk/downloads/part.zip")
    (tmp_path / "outside").mkdir()
    (folder / link).symlink_to((folder / link).rename(tmp_path / "outside/moved"))
    before = set((tmp_path / "outside").rglob("*"))
    command("remove", "vosk", status=int(link in (".work", ".work/vosk", ".work/vosk/lock")))
    assert set((tmp_path / "outside").rglob("*")) == before
    assert (folder / link).is_symlink()


def test_a_list_of_contents_cannot_reach_outside(command, folder, tmp_path):
    put(tmp_path / "precious")
    sizes = {"../../precious": 4, str(tmp_path / "precious"): 4}
    put(folder / "vosk" / installed.CONTENTS, json.dumps({"format": None, "sizes": sizes}).encode())
    command("remove", "vosk")
    assert (tmp_path / "precious").exists()


def test_the_models_folder_itself_may_be_a_link(command, folder, tmp_path):
    folder.symlink_to(folder.rename(tmp_path / "big disk"))
    command("remove", "whisper", "vosk", "piper")
    assert files(tmp_path / "big disk") == set()


def test_a_running_fetch_is_left_to_finish(command, folder, hub):
    command("remove", "piper")
    hub.faults.append("held")
    news = queue.SimpleQueue()
    with ThreadPoolExecutor() as pool:
        fetch = pool.submit(store.ensure, VOICE, news.put)
        assert "Fetching" in news.get(timeout=30)
        said = command("remove", "--unused", status=1)
        hub.released.set()
        assert fetch.result(30).is_dir()
    assert "another copy of voicegm is fetching it" in said
    assert ready() == {"whisper", VOICE}


def test_a_removal_that_is_cut_short_can_be_finished(command, folder, monkeypatch):
    def unlink(path, real=Path.unlink):
        if path.name == "Gr.fst":
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        real(path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", unlink)
        assert "I can't remove all of vosk: Permission denied." in command("remove", "vosk", status=1)
    command("remove", "vosk")
    assert not (folder / "vosk").exists()


def test_it_foretells_the_next_launch(command, folder, start, hub, monkeypatch):
    assert "will listen with vosk." in command("remove", "whisper")
    assert start() == ("vosk", "")
    assert "will fetch whisper, 1 megabyte. With no network" in command("remove", "vosk")
    assert "Fetching whisper" in start()[1]
    command("remove", "whisper")
    monkeypatch.setenv("PREPARE_FAULT", "bug")
    start()
    assert "will listen with sphinx. For better hearing" in command("remove", "--unused")
    assert start() == ("sphinx", "")


def test_removing_the_chosen_voice_says_that_it_will_come_back(command, folder):
    Home().settings.keep({"voice": "piper"})
    assert "will try to fetch it again" in command("remove", "piper")
