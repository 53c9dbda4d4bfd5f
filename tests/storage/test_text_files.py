import codecs

import pytest

from voicegm.errors import BadFile
from voicegm.home import Home
from voicegm.storage.text_files import read_text
from voicegm.storage.yaml_files import read_yaml


def test_a_grammar_as_a_word_processor_saves_it(tmp_path):
    path = tmp_path / "grammar.yaml"
    path.write_bytes("lists:\r\n\tstate: [on, off, “café [au lait]”]\r\n".encode("cp1252"))
    assert read_yaml(path) == {"lists": {"state": ["on", "off", "café [au lait]"]}}


def test_settings_in_any_case(tmp_path):
    (tmp_path / "settings.json").write_text('{"Detail": " BRIEF ", "Wake word": "Wizard"}', "utf-16")
    settings = Home(tmp_path).settings.read()
    assert (settings.detail, settings.wake_word) == ("brief", "wizard")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16-le", "utf-16-be", "utf-32-be", "cp1252"]
)
@pytest.mark.parametrize(
    "text", ["é", "Zoë", "1 café\n", "2½ feet, 10², 50%", "„Fuß“ und “É”\n", "name,level\nœuf – €3,1\n" * 40]
)
def test_text_is_the_same_however_it_was_saved(tmp_path, text, encoding):
    if encoding in ("utf-16-le", "utf-16-be"):
        text = f"# {text}"  # With no mark, only a plain first letter shows it.
    (tmp_path / "x").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "x") == text


@pytest.mark.parametrize("text", ["JOSÉ’s café", "Fuß“ und Tür"])
def test_a_windows_line_whose_first_letters_could_be_utf_8(tmp_path, text):
    (tmp_path / "x").write_bytes(text.encode("cp1252"))
    assert read_text(tmp_path / "x") == text


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_a_file_that_two_editors_had_a_hand_in(tmp_path, mark):
    (tmp_path / "x").write_bytes(mark + "日本 é\r\n".encode() + "Zoë’s\r".encode("cp1252") + "Łódź".encode())
    assert read_text(tmp_path / "x") == "日本 é\nZoë’s\nŁódź"


@pytest.mark.parametrize(
    "raw", [b"a\x81\x8d", b"abc\0def", "cut short".encode("utf-16")[:-1], b"\x89PNG\r\n\x1a\n\0\0"]
)
def test_what_is_not_text_is_named(tmp_path, raw):
    (tmp_path / "x").write_bytes(raw)
    with pytest.raises(BadFile, match="x is not a text file"):
        read_text(tmp_path / "x")
