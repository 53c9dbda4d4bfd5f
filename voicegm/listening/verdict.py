"""From a recogniser's guesses to one of three outcomes: act, ask, or say that it did not catch that."""

from collections.abc import Sequence

from voicegm.language.automaton import Automaton
from voicegm.language.graph import COMMAND, FREE
from voicegm.language.words import spoken_words
from voicegm.listening.events import Dictated, Heard, HeardEither, Missed, Words
from voicegm.listening.game import Game
from voicegm.listening.recognition import Guess, Hearing

_SHORTEST_LEAD = 2
_OUTDONE = -5.0
"""A sentence of the grammar that is this far behind the dictated words is only something like them."""


def verdict_on(game: Game, hearing: Hearing, addressed: bool, free_words: bool = True) -> Words | None:
    """None when the speech was not for us."""
    dictated = hearing.dictated if addressed else ()
    outdone = bool(dictated) and dictated[0].behind < _OUTDONE
    listed = hearing.guesses if hearing.sure and not outdone else ()
    meanings = _meanings(game, [*listed, *(guess for guess in dictated if guess.behind < 1)])
    # Nearly any words can be taken for some attempt, and then asked about or refused. So those are no rivals.
    plainly_done = any(status == "done" and guess in listed[:1] for (status, _), guess in meanings.items())
    meanings = {
        meaning: guess
        for place, (meaning, guess) in enumerate(meanings.items())
        if meaning[0] == "done" or guess in listed or not (place or plainly_done)
    }
    if not meanings:
        if not addressed:
            return None
        texts = [] if outdone else [guess.text for guess in _meanings(game, hearing.guesses).values()]
        if dictated and not texts:
            return Dictated(dictated[0].text)
        heard, advice = hearing.overheard, "" if free_words else _spelling_advice(game, hearing.overheard)
        return Missed(heard, texts[0] if texts and not advice else None, advice)
    # A guess that the rules would refuse is no rival; and if it leads, it must lead by more.
    ((status, _), best), *others = meanings.items()
    reach = 2 if status == "refused" else 1
    lead = best.behind if best in dictated else 0
    rivals = [guess.text for (status, _), guess in others if status != "refused" and guess.behind - lead < reach]
    return HeardEither(best.text, rivals[0]) if rivals else Heard(best.text)


def understood(verdict: Words | None) -> bool:
    return isinstance(verdict, Heard | HeardEither)


def sleeps_through(game: Game, verdict: Words) -> bool:
    if not game.asleep:
        return False
    meaning = game.meaning(verdict.text) if understood(verdict) else None
    return meaning is None or meaning != game.meaning("start listening")


def _meanings(game: Game, guesses: Sequence[Guess]) -> dict[tuple[str, str], Guess]:
    """The best guess for each, best first."""
    meanings: dict[tuple[str, str], Guess] = {}
    for guess in sorted(guesses, key=lambda guess: guess.behind):
        twin = any(_plain(guess.text) == _plain(other.text) for other in meanings.values())
        if not twin and (meaning := _meaning(game, guess.text)):
            meanings.setdefault(meaning, guess)
    return meanings


def _spelling_advice(game: Game, heard: str) -> str:
    """If the words lead up to a place for a new one, which this recogniser can never hear."""
    words = spoken_words(heard)
    leads = {COMMAND: range(_SHORTEST_LEAD, len(words)), game.answer_part: range(1 if game.question else 0)}
    for part, lengths in leads.items():
        automaton = Automaton(game.graph, part)
        states = (automaton.walk(words[:length]) for length in lengths)
        if any(state is not None and FREE in automaton.words(state) for state in states):
            return "If that is a new word, say spelled, and then its letters."
    return ""


def _meaning(game: Game, text: str) -> tuple[str, str] | None:
    try:
        return game.meaning(text)
    except Exception:  # A bug in a guess must not end listening. If the guess wins, answering it reports the bug.
        return "refused", text


def _plain(text: str) -> str:
    """Nobody could answer "A or an?"."""
    return f" {text} ".replace(" an ", " a ")
