"""The real library on its Korean model, which proves the adapter; and our handling of English words without it."""

import itertools
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import soundfile

from tests.playing import new_table
from voicegm.audio.samples import resample, silence
from voicegm.engines.english_words import English
from voicegm.engines.vosk import engine
from voicegm.engines.vosk.engine import VoskEngine
from voicegm.engines.vosk.lexicon import Lexicon
from voicegm.engines.vosk.phrases import UNKNOWN, phrases
from voicegm.engines.vosk.weighing import Alternative, weigh
from voicegm.engines.word_pairs import END, word_pairs
from voicegm.errors import BadFile, Unavailable
from voicegm.language.automaton import Automaton
from voicegm.language.compiler import compile_grammar
from voicegm.language.words import spoken_words
from voicegm.listening.recognition import Expectation, Hearing, judged
from voicegm.model_store.installed import VOSK_PARTS

HELLO, SIX, SEVEN = "안녕하세요", "여섯", "일곱"


def grammar(*sentences):
    return Automaton(compile_grammar({"intents": {"count": {"data": [{"sentences": sentences}]}}}), "command")


COUNTING = Expectation(grammar(SIX, f"{SEVEN} {SIX}"), HELLO)


@pytest.fixture
def say(tmp_path):
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not installed")

    def word(text):
        subprocess.run(["espeak-ng", "-v", "ko", "-s", "110", "-w", tmp_path / "word.wav", text], check=True)
        return resample(*soundfile.read(tmp_path / "word.wav", dtype="float32"))

    return lambda *words: np.concatenate([word(text) for text in words])


def hear(engine, clip, expecting):
    return judged(engine.hear(clip, expecting))


def texts(hearing):
    return [guess.text for guess in hearing.guesses]


def test_commands_after_the_wake_word_are_heard_in_silence(korean, say, capfd):
    for words in ([SIX], [SEVEN, SIX], [SIX]):
        hearing = hear(korean, say(HELLO, *words), COUNTING)
        assert texts(hearing)[0] == " ".join(words) and hearing.sure and hearing.addressed
    assert capfd.readouterr() == ("", "")


def test_listed_words_in_another_order_are_no_command(korean, say):
    assert hear(korean, say(HELLO, SIX, SEVEN), COUNTING) == Hearing(addressed=True, overheard=f"{SIX} {SEVEN}")


def test_only_an_answer_does_without_the_wake_word(korean, say):
    assert hear(korean, say(SIX), COUNTING) == Hearing()
    assert texts(hear(korean, say(SIX), replace(COUNTING, answers=COUNTING.commands))) == [SIX]


def test_the_wake_word_alone_is_a_call(korean, say):
    assert hear(korean, say(HELLO), COUNTING) == Hearing(addressed=True, called_only=True)


def test_alternatives_reach_past_the_models_own_beam(korean, say, monkeypatch):
    monkeypatch.setattr(engine, "weigh", lambda alternatives, *_: [heard.score for heard in alternatives])
    scores = korean.hear(say(HELLO), COUNTING)
    assert scores[0] - scores[-1] > 3


def test_new_words_are_heard_at_once(korean, say):
    assert texts(hear(korean, say(SEVEN), Expectation(grammar(SIX, SEVEN)))) == [SEVEN]


def test_words_that_the_model_lacks_do_no_harm(korean, say, capfd):
    assert hear(korean, say(SIX), Expectation(grammar("ζζζ"))) == Hearing()
    assert texts(hear(korean, say(SIX), Expectation(grammar("ζζζ", SIX)))) == [SIX]
    with pytest.raises(Unavailable, match="wake word"):
        korean.prepare(replace(COUNTING, wake_word="ζζζ"))
    assert capfd.readouterr() == ("", "")


def test_a_clip_with_no_speech_is_nothing(korean):
    for clip in (silence(0), silence(1), np.full(1, 0.1, np.float32)):
        assert hear(korean, clip, COUNTING) == Hearing()


@pytest.fixture
def hollow(tmp_path):
    """Every file of a model, with nothing useful in it."""
    for part in (*VOSK_PARTS, "graph/disambig_tid.int"):
        (tmp_path / part).parent.mkdir(exist_ok=True)
        (tmp_path / part).write_bytes(b"\xd6\xfd\xb2\x7e")
    return tmp_path


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda folder: (folder / "graph/HCLr.fst").unlink(), "can't read HCLr.fst"),
        (lambda folder: (folder / "graph/HCLG.fst").touch(), "cannot take a grammar"),
        (lambda folder: (folder / "graph/Gr.fst").write_text("version 1"), "damaged"),
        (lambda folder: None, "damaged"),
    ],
)
def test_a_bad_folder_is_refused(hollow, spoil, message, capfd):
    spoil(hollow)
    with pytest.raises(BadFile, match=message):
        VoskEngine(hollow)
    assert capfd.readouterr() == ("", "")


def test_a_missing_library_is_named(hollow, monkeypatch):
    monkeypatch.setitem(sys.modules, "vosk", None)
    with pytest.raises(Unavailable, match="Vosk"):
        VoskEngine(hollow)


class InEnglish:
    """A game, for a model that knows only the 12,000 commonest words."""

    def __init__(self):
        english = English()
        self.knows = (english.chances.keys() - {"hp", "'s"} | {UNKNOWN, "oracle", "owl"}).__contains__
        self.table = new_table("copper", ["new thief called Zorg", "add an owlbear"])
        self.expecting = Expectation(Automaton(self.table.graph, "line"), "oracle")
        self.pairs = word_pairs(self.expecting.commands)
        self.lexicon = Lexicon(english, self.knows, set().union(*self.pairs.values()) - {END})

    def hear(self, *lines, apart=0.5):
        heard = [
            Alternative(-apart * at, tuple(line.split()), (0,) * len(line.split())) for at, line in enumerate(lines)
        ]
        return judged(weigh(heard, self.lexicon, [("oracle",)], self.expecting))

    def spelled(self, words):
        return " ".join(part for word in spoken_words(words) for part in self.lexicon.forms[word][0])


@pytest.fixture(scope="module")
def english():
    return InEnglish()


@pytest.mark.thorough
def test_the_phrases_hold_each_pair_in_known_words_only(english):
    listed = [line.split() for line in phrases(english.pairs, english.lexicon, [("oracle",)], {}, english.knows)]
    assert all(english.knows(word) for phrase in listed for word in phrase)
    assert [UNKNOWN] in listed
    pairs = {pair for phrase in listed for pair in itertools.pairwise(phrase)}
    for line in ("oracle roll two d six plus three", "oracle what's the", english.spelled("Zorg attacks the owlbear")):
        assert pairs >= set(itertools.pairwise(line.split()))


@pytest.mark.parametrize("words", ["Zorg attacks the owlbear", "set Zorg hp to two", "roll a d six"])
def test_sound_alikes_come_back_as_the_listed_words(english, words):
    hearing = english.hear(f"{UNKNOWN} oracle {english.spelled(words)}")
    assert english.table.meaning(texts(hearing)[0]) == english.table.meaning(words) is not None


@pytest.mark.parametrize(
    ("heard", "text"),
    [("role to d for", "roll two d four"), ("who's hurt", "who's hurt"), ("um flip a coin", "flip a coin")],
)
def test_homophones_contractions_and_hesitation_are_read(english, heard, text):
    assert text in texts(english.hear(f"oracle {heard}"))


def test_a_word_that_the_model_lacks_is_made_of_others(english):
    assert [english.spelled(word) for word in ("owlbear", "hp")] == ["owl bear", "h p"]


def test_close_alternatives_are_rivals(english):
    hearing = english.hear("oracle flip fifteen coins", "oracle flip fifty coins")
    assert texts(hearing) == ["flip fifteen coins", "flip fifty coins"] and 0 < hearing.guesses[1].behind < 1


def test_a_command_that_other_words_beat_is_not_sure(english):
    assert not english.hear(f"oracle flip a {UNKNOWN}", "oracle flip a coin", apart=2).sure
    assert not english.hear("miracle flip a coin", "oracle flip a coin").sure
    assert english.hear("the oracle flip a coin") == english.hear("oracle was wrong") == Hearing()


def test_a_command_far_behind_other_words_is_not_offered(english):
    assert english.hear("oracle", "oracle undo", apart=2) == Hearing(addressed=True, called_only=True)
    assert english.hear("miracle flip a coin", "oracle flip a coin", apart=4) == Hearing()
