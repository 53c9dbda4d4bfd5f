import shutil
import socket
from types import SimpleNamespace

import pytest
from huggingface_hub import constants, file_download

from tests.model_store.conftest import CUT
from voicegm.errors import Unavailable
from voicegm.model_store import download, store


def fetched(hub):
    return (store.ensure("piper", print) / "voice.onnx").read_bytes() == hub.files["voice.onnx"]


def starts(hub):
    return [start for _, start in hub.requests]


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    for module in (download, file_download):
        monkeypatch.setattr(module, "time", SimpleNamespace(sleep=lambda seconds: None))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(download, "PATIENCE", 0.5)
    monkeypatch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 300)


def test_fetches_once_with_a_few_plain_lines(hub):
    lines = []
    assert store.find("piper") is None
    assert store.ensure("piper", lines.append) == store.ensure("piper", lines.append) == store.find("piper")
    assert hub.requests == [("/maker/piper/resolve/main/en/voice.onnx", 0)]
    assert lines == [
        "Fetching piper, 2 megabytes.",
        "Fetched 25 percent.",
        "Fetched 50 percent.",
        "Fetched 75 percent.",
        "Finished setting up piper.",
    ]


def test_sends_no_token_and_draws_no_bar(hub, monkeypatch, capfd):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    hub.faults.append("drop")
    store.ensure("piper", lambda line: None)
    assert {(headers["Authorization"], headers["User-Agent"]) for headers in hub.headers} == {(None, "voicegm")}
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("faults", "asked_from"),
    [
        (["drop"], [0, CUT]),
        (["stall"], [0, CUT]),
        (["silent"], [0, 0]),
        ([429], [0, 0]),
        ([500, 502, 503], [0] * 4),
        (["drop", 503, 429], [0, CUT, CUT, CUT]),
        ([503, 503, 503, "drop", 503], [0, 0, 0, 0, CUT, CUT]),
        (["drop", 302], [0, CUT, CUT]),
        (["drop", "no ranges"], [0, CUT]),
        (["drop", "corrupt"], [0, CUT, 0]),
        (["corrupt"], [0, 0]),
        (["long"], [0, 0]),
        (["sign-in page"], [0, 0]),
    ],
)
def test_recovers(hub, request, faults, asked_from):
    if {"stall", "silent"} & set(faults):
        request.getfixturevalue("impatient")
    hub.faults += faults
    assert fetched(hub)
    assert starts(hub) == asked_from


@pytest.mark.parametrize(
    ("faults", "cause", "resumes_at"),
    [
        ([403], "refused, with error 403", 0),
        (["corrupt"] * 2, "damaged twice", 0),
        (["drop", *[503] * 4], "busy, with error 503", CUT),
        (["drop", *["hang up"] * 5], "keeps dropping", CUT),
    ],
)
def test_gives_up_and_carries_on_next_time(hub, faults, cause, resumes_at):
    hub.faults += faults
    with pytest.raises(Unavailable, match=cause):
        store.ensure("piper", print)
    assert store.find("piper") is None
    assert fetched(hub)
    assert starts(hub)[len(faults) :] == [resumes_at]


def test_a_silent_server_is_asked_twice(hub, impatient):
    hub.unanswered_knocks = 3
    with pytest.raises(Unavailable, match="nothing came"):
        store.ensure("piper", print)
    assert hub.knocks == 2
    assert fetched(hub)


def test_each_start_tries_again_until_the_model_is_there_and_then_asks_nothing(hub, start, tmp_path):
    hub.faults += [429] * 4
    engine, said = start()
    assert engine == "sphinx" and "busy" in said
    (tmp_path / "models/first-start").touch()  # Version 0.1.0 left this after any failure.
    assert start()[0] == "whisper"
    asked = hub.knocks, len(hub.requests)
    assert start() == ("whisper", "")
    assert (hub.knocks, len(hub.requests)) == asked


def test_a_model_that_cannot_be_prepared_does_not_hold_up_every_start(start, monkeypatch):
    monkeypatch.setenv("PREPARE_FAULT", "bug")
    assert "voicegm models whisper" in start()[1]
    assert start() == ("sphinx", "")


def test_gives_up_on_a_name_that_never_resolves(hub, impatient, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: hub.released.wait(10) and [])
    with pytest.raises(Unavailable, match="nothing came"):
        store.ensure("piper", print)


def test_no_server(hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(Unavailable, match="can't reach the server"):
        store.ensure("piper", pytest.fail)


@pytest.mark.parametrize(("setting", "value"), [("HF_HUB_OFFLINE", "1"), ("HF_ENDPOINT", "nonsense")])
def test_names_the_setting_in_the_way(hub, monkeypatch, setting, value):
    monkeypatch.setenv(setting, value)
    with pytest.raises(Unavailable, match=setting):
        store.ensure("piper", print)
    assert not hub.requests


def test_does_not_start_what_will_not_fit(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(Unavailable, match="too full for 2 megabytes"):
        store.ensure("piper", print)
    assert not hub.requests
