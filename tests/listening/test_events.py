"""The listener by itself. A frame's sound is a word, and the engine reads the words off."""

from dataclasses import replace
from itertools import groupby

import pytest

from tests.playing import new_table
from voicegm.listening.events import (
    FRAME_SECONDS,
    AudioEnded,
    Chime,
    Chunk,
    Echoed,
    Finish,
    Frame,
    Heard,
    Hush,
    Interrupted,
    KeyHeld,
    KeyPressed,
    Recognise,
    Recognised,
    Speaking,
    StartClip,
    StopClip,
    Words,
)
from voicegm.listening.listener import LONGEST_BACKLOG, Listener
from voicegm.listening.recognition import LONGEST_CLIP, Guess, Recognition
from voicegm.listening.wake_word import Sighting
from voicegm.relay import play


def frames(*parts):
    """Sentences, and numbers for seconds of quiet. Capitals are from further off, and "_" is only a mumble."""
    for part in parts:
        if isinstance(part, str):
            yield from (Frame(word, 1.0 if word.islower() else 0.01, True) for word in part.split() for _ in range(8))
        else:
            yield from [Frame("", 0.0, False)] * round(part / FRAME_SECONDS)


class Game:
    """Results are held until `deliver`. With `sketches`, the engine leaves all that follows a call to be finished."""

    def __init__(self, sketches=False):
        self.sketches, self.heard_seconds = sketches, 0
        self.table = new_table("copper", ("new fighter called Alice", "add two orcs"))
        self.listener = Listener(self.table)
        self.out, self.results = [], []
        self.clip = self.expecting = None

    @property
    def words(self):
        return [event for event in self.out if isinstance(event, Words)]

    def give(self, events):
        for event in events:
            self.listener.take(event)
        for event in self.listener.events():
            self.out.append(event)
            self._carry(event)

    def deliver(self):
        while self.results:
            self.give([self.results.pop(0)])

    def _carry(self, event):
        if isinstance(event, StartClip):
            assert self.clip is None
            self.clip, self.expecting = [], event.expecting
        elif isinstance(event, Chunk):
            self.clip += event.sounds
            assert len(self.clip) * FRAME_SECONDS <= LONGEST_CLIP
        elif isinstance(event, StopClip):
            self.clip = None
        elif isinstance(event, Recognise):
            whole = self._read()
            sketch = replace(whole, guesses=(), finish=lambda: whole)
            self.results.append(Recognised(event.number, sketch if self.sketches and whole.wake else whole))
            self.heard_seconds += len(self.clip) * FRAME_SECONDS
        elif isinstance(event, Finish):
            self.results.append(Recognised(event.number, event.finish()))
        elif isinstance(event, Words):
            play(self.table.session, event)

    def _read(self):
        _, called, said = " ".join(word for word, _ in groupby(self.clip) if word.isalpha()).rpartition("oracle")
        automaton, said = self.expecting.commands if called else self.expecting.answers, said.strip()
        state = automaton.walk(said.split()) if automaton and said else None
        guesses = (Guess(said),) if state is not None and automaton.accepts(state) else ()
        return Recognition(guesses, wake=Sighting(last=not said) if called else None, overheard=said)


@pytest.fixture(params=[False, True], ids=["whole", "sketched"])
def game(request):
    return Game(sketches=request.param)


@pytest.mark.parametrize("sketches", [False, True])
def test_the_same_words_come_however_late_the_results_are(sketches):
    sound = list(frames(
        1, "oracle new thief called zorg", 1, "oracle the orc takes one damage", 1, "the second one", 1,
        "so we went on and on " * 3 + "oracle how is zorg", 1, "oracle", 2, "flip a coin", 1, "oracle nice cows", 2,
    ))  # fmt: skip
    outcomes = []
    for frames_late in (1, 7, 100, len(sound)):
        game = Game(sketches)
        for at in range(0, len(sound), frames_late):
            game.give(sound[at : at + frames_late])
            game.deliver()
        outcomes.append(game.words)
    assert [one.text for one in outcomes[0]] == [
        "new thief called zorg", "the orc takes one damage", "the second one", "how is zorg", "flip a coin", "nice cows"
    ]  # fmt: skip
    assert all(outcome == outcomes[0] for outcome in outcomes)


def test_the_engine_gets_speech_as_it_arrives_and_no_silence(game):
    game.give(frames(5))
    assert game.out == []
    game.give(frames("oracle flip"))
    assert game.clip[-1] == "flip" and len(game.clip) < 1 / FRAME_SECONDS and not game.results


def test_nothing_is_said_until_the_result_comes_even_at_the_end_of_the_audio(game):
    game.give([*frames("oracle flip a coin"), AudioEnded()])
    assert not game.words and not game.listener.idle
    game.deliver()
    assert game.words == [Heard("flip a coin", at=1.02)] and game.listener.idle


def test_a_result_that_comes_twice_counts_once(game):
    game.give(frames("oracle flip a coin", 1, "oracle party status", 1))
    (result,) = game.results
    game.give([game.results.pop()])
    game.give([result])
    game.deliver()
    assert [one.text for one in game.words] == ["flip a coin", "party status"]


def test_a_result_from_before_a_typed_line_is_asked_for_again(game):
    game.give(frames("oracle how is zorg", 2))
    assert not game.results[0].recognition.whole().guesses
    game.table.hear("new thief called Zorg")
    game.deliver()
    assert game.words == [Heard("how is zorg", at=1.02)]


def test_an_answer_to_a_question_that_typing_has_settled_is_dropped(game):
    assert game.table.hear("the orc takes one damage").status == "question"
    game.give(frames("the second one", 2))
    assert game.results[0].recognition.guesses
    game.table.hear("the first one")
    game.deliver()
    assert game.words == []


def test_the_key_chimes_at_once_and_loses_no_command(game):
    game.give(frames("oracle flip a coin", 1))
    game.give([KeyPressed()])
    assert game.out[-2:] == [Hush(), Chime()]
    game.give(frames("party status", 1))
    game.deliver()
    assert [one.text for one in game.words] == ["flip a coin", "party status"]


def test_a_result_that_is_far_too_late_is_given_up_and_the_clock_keeps_time(game):
    game.give(frames("oracle undo", LONGEST_BACKLOG + 2))
    assert game.listener.idle
    game.give(frames("oracle flip a coin", 1))
    game.deliver()
    assert game.words == [Heard("flip a coin", at=pytest.approx(LONGEST_BACKLOG + 3.5, abs=0.1))]


def test_an_echo_gets_no_reply_even_after_the_key(game):
    game.give([KeyPressed(), *frames("flip a coin", 2)])
    game.give([Echoed(game.results.pop().number)])
    assert game.words == [] and game.listener.idle


def test_a_command_that_its_own_reply_quotes_is_not_obeyed(game):
    sound = list(frames("oracle flip a coin", 2))
    game.give([Speaking("Say, Oracle, flip a coin."), *sound, Speaking(None), *sound])
    game.deliver()
    assert game.words == [Heard("flip a coin", at=pytest.approx(4, abs=0.1))]


def test_no_pause_ends_a_command_while_the_key_is_held(game):
    game.table.change_settings(listen="push")
    game.give([KeyPressed(), KeyHeld(True), *frames(7, "roll two d six", 2, "plus three", 2)])
    game.deliver()
    assert game.words == []
    game.give([AudioEnded(), KeyHeld(False)])
    game.deliver()
    assert [words.text for words in game.words] == ["roll two d six plus three"]


def test_half_a_command_is_dropped_when_the_sound_is_cut(game):
    game.give([*frames("oracle alice takes twenty"), Interrupted(), *frames(2, "oracle flip a coin", 2)])
    game.deliver()
    assert [words.text for words in game.words] == ["flip a coin"]


def finishes(game):
    return sum(isinstance(event, Finish) for event in game.out)


def test_a_sketch_is_finished_only_once_the_speaker_has_stopped():
    game = Game(sketches=True)
    game.give(frames("oracle", 0.2, "roll two d six", 0.25, "plus three and flip a coin", 2))
    game.deliver()
    assert [one.text for one in game.words] == ["roll two d six plus three and flip a coin"] and finishes(game) == 1


def test_a_command_after_a_pause_is_heard_once_unless_others_have_been_talking(game):
    def looks(*sound):
        game.out.clear()
        game.give(frames(*sound))
        game.deliver()
        return sum(isinstance(event, Recognise) for event in game.out)

    command = "oracle", 0.2, "roll two d six plus three and flip a coin", 2
    assert (looks(*command), len(game.words)) == (2, 1)
    looks("and so on and on", 1)
    assert looks(*command) > 2 and len(game.words) == 1


def test_the_last_look_at_a_command_has_the_quiet_after_it_wherever_the_others_fall():
    game = Game()
    for length in range(1, 40):
        game.out.clear()
        game.give([*frames("oracle roll two d six", 0.2), *[Frame("plus", 1.0, True)] * length, *frames("three", 2)])
        game.deliver()
        (heard,), last_look = game.words, [event for event in game.out if isinstance(event, Recognise)][-1]
        assert heard.text == "roll two d six plus three" and last_look.end > heard.at + 0.1, length


def test_a_long_line_is_not_heard_again_at_every_breath():
    game, phrase = Game(sketches=True), ("the duke wants his crown", 0.2)
    game.give(frames("oracle note that", *phrase * 5, 2))
    game.deliver()
    assert [one.text for one in game.words] == ["note that" + " the duke wants his crown" * 5]
    assert finishes(game) == 1 and game.heard_seconds < 3.5 * game.words[0].at


@pytest.mark.parametrize("mumbles", [4, 5, 6, 12])
def test_a_command_is_done_though_murmur_follows_it(game, mumbles):
    game.give(frames("oracle", 0.2, "flip a coin", "_ " * mumbles, "AND SO ON " * 6))
    game.deliver()
    assert [one.text for one in game.words] == ["flip a coin"]


def test_a_sketch_from_before_a_typed_line_is_not_finished_and_acted_on():
    game = Game(sketches=True)
    game.give(frames("oracle how is zorg", 0.2))
    game.deliver()
    game.table.hear("new thief called Zorg")
    game.give(frames(2))
    game.deliver()
    assert game.words == [Heard("how is zorg", at=1.02)]


def test_a_long_note_is_not_cut_short_unless_others_have_been_talking(game):
    note = "note that" + " the duke wants his crown" * 8
    game.give(frames("oracle", 0.2, note, 2, "and so on and on", 1, "oracle", 0.2, note, 2))
    game.deliver()
    alone, amid_talk = (one.text for one in game.words)
    assert alone == note and note.startswith(amid_talk) and 20 <= len(amid_talk.split()) < 35


def test_a_sketch_is_dropped_if_a_typed_line_and_then_an_echo_follow_it():
    game = Game(sketches=True)
    game.give(frames("oracle how is", 0.15))
    game.deliver()
    game.table.hear("new thief called Zorg")
    game.give(frames("zorg", 2))
    for _ in range(5):
        if game.results:
            result = game.results.pop()
            game.give([Echoed(result.number) if result.recognition.finish else result])
    assert game.listener.idle


def test_a_command_is_offered_if_more_sound_hides_its_wake_word(game):
    game.give(frames("oracle flip a coin", 0.15))
    game.deliver()
    game.clip = [word for word in game.clip if word != "oracle"]
    game.give(frames("please", 2))
    game.deliver()
    assert [one.suggestion for one in game.words] == ["flip a coin"]


def test_a_call_hushes_a_reply_without_waiting_for_the_speaker_to_stop(game):
    game.give([Speaking("The ogre misses."), *frames("oracle flip", 0.15)])
    game.deliver()
    assert Hush() in game.out
