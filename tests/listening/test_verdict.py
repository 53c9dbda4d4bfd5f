"""From guesses to what is done, and how long it waits first."""

import pytest

from tests.playing import new_table, record_of
from voicegm.listening.recognition import Guess, Hearing
from voicegm.listening.verdict import verdict_on
from voicegm.listening.waiting import ADDING_UP, CLOSED, OPEN, waiting_time
from voicegm.relay import play


@pytest.fixture
def table():
    return new_table("copper", ("new fighter called Alice", "set Alice's hit points to 60", "add two orcs"))


def reply(table, hearing, addressed, free_words=True):
    return record_of(play(table.session, verdict_on(table, hearing, addressed, free_words)))


@pytest.mark.parametrize(
    ("first", "second", "question", "answer", "command"),
    [
        ("alice takes fifteen damage", "alice takes fifty damage", "Fifteen or fifty?", "five zero", {"amount": 50}),
        ("roll a d two", "roll a d twelve", "D two or d twelve?", "d twelve", {"dice": "1d12"}),
        ("hit alice for two", "heal alice for two", "Hit or heal?", "the first one", {"kind": "damage"}),
    ],
)
def test_two_close_meanings_are_asked_about(table, first, second, question, answer, command):
    before = table.campaign.game.view()
    record = reply(table, Hearing((Guess(first), Guess(second, 0.5))), addressed=True)
    assert (record.status, record.say, record.state) == ("question", question, before)
    assert command.items() <= table.hear(answer).command.items()


@pytest.mark.parametrize(
    ("dictated", "behind", "status", "heard"),
    [
        ("alice loses three hit points", -2, "done", "alice loses three hit points"),
        ("alice loses three hit points", -0.5, "question", "alice loses three hit points"),
        ("alice loses three hit points", 2, "done", "alice takes two"),
        ("alice tax too", -2, "done", "alice takes two"),
        ("alice bakes tuna", -9, "unknown", "alice bakes tuna"),
    ],
)
def test_dictated_words_count_as_far_as_they_beat_the_grammar(table, dictated, behind, status, heard):
    record = reply(table, Hearing((Guess("alice takes two"),), dictated=(Guess(dictated, behind),)), addressed=True)
    assert (record.status, record.heard) == (status, heard)


def test_dictated_words_that_only_a_guess_understands_beat_a_worse_sentence():
    table = new_table("generic", ("add a player called Vera with 30 hit points",))
    dictated = Guess("vera you feel it sting and you take six of cold", -3), Guess("vera takes six gold", -1)
    assert reply(table, Hearing(dictated=dictated), addressed=True).command["kind"] == "damage"


def test_words_that_sound_the_same_are_chosen_by_their_sense_and_not_asked_about(table):
    dictated = Guess("the orc's take one", -6), Guess("the orcs take one", -5.9, is_twin=True)
    record = reply(table, Hearing(dictated=dictated), addressed=True)
    assert (record.status, record.heard) == ("done", "the orcs take one")


def test_dictated_words_need_a_call(table):
    assert verdict_on(table, Hearing(dictated=(Guess("flip a coin", -9),)), addressed=False) is None


def test_wordings_of_one_meaning_are_not_asked_about(table):
    guesses = (Guess("flip a coin"), Guess("toss a coin", 0.1), Guess("flip two coins", 1.2))
    assert reply(table, Hearing(guesses), addressed=True).status == "done"


@pytest.mark.parametrize(
    ("words", "wait"),
    [
        ("roll two d six", ADDING_UP),
        ("we rolled seventeen", ADDING_UP),
        ("heal alice two", OPEN),
        ("flip a coin", OPEN),
        ("okay do it anyway", CLOSED),
    ],
)
def test_it_waits_less_when_the_sentence_cannot_go_on(table, words, wait):
    hearing = Hearing((Guess(words),))
    assert waiting_time(verdict_on(table, hearing, addressed=True), hearing, table.graph) == wait


@pytest.mark.parametrize(
    ("words", "free_words", "advised"),
    [("new thief called sword", False, True), ("new thief called sword", True, False), ("flip a corn", False, False)],
)
def test_a_recogniser_with_no_free_words_offers_spelling(table, words, free_words, advised):
    record = reply(table, Hearing(overheard=words), True, free_words)
    assert (record.status, "spelled" in record.say) == ("unknown", advised)
    assert table.hear("new thief called spelled z o r g").state["creatures"]["zorg"]


def test_a_bug_in_a_losing_guess_does_not_stop_the_winner(table, monkeypatch):
    monkeypatch.setattr(table.rulebook.commands["heal"], "play", lambda *_: 1 / 0)
    guesses = (Guess("hit alice for two"), Guess("heal alice for two", 0.5))
    assert reply(table, Hearing(guesses), addressed=True).command["kind"] == "damage"
