"""From a recogniser's guesses to one of three outcomes: act, ask, or say that it did not catch that."""

import re
from collections.abc import Callable, Iterator, Sequence
from math import inf

from voicegm.language.automaton import Automaton
from voicegm.language.graph import COMMAND, FREE
from voicegm.language.words import spoken_words
from voicegm.listening.events import Dictated, Heard, HeardEither, Missed, Words
from voicegm.listening.game import Game
from voicegm.listening.recognition import Guess, Hearing

_SHORTEST_LEAD = 2
_OUTDONE = -5.0
"""A sentence of the grammar that is this far behind the dictated words is only something like them."""
_LESS_CLEAR = {"done": 0.0, "question": 0.8, "refused": 1.2}
"""What is added to how far dictated words are behind, by what would come of them."""
_NO_COMMAND = 2.0
"""And for words that are not understood at all."""
_BESIDE_A_SENTENCE = 2.0
"""Nearly any words can be taken for some attempt, and then asked about or refused. They must lead a deed by this."""

Meaning = tuple[str, str]


def verdict_on(game: Game, hearing: Hearing, addressed: bool, free_words: bool = True) -> Words | None:
    """None when the speech was not for us."""
    dictated = hearing.dictated if addressed else ()
    outdone = bool(dictated) and dictated[0].behind < _OUTDONE
    listed = _meanings(game, hearing.guesses if hearing.sure and not outdone else ())
    plainly_done = bool(listed) and next(iter(listed))[0] == "done"
    retold = [
        (meaning, guess)
        for meaning, guess in _retold(game, dictated, before=1 if listed else inf)
        if meaning[0] == "done" or not plainly_done or guess.behind < -_BESIDE_A_SENTENCE
    ]
    ranked = _distinct([*listed.items(), *retold])
    if not ranked:
        return _not_made_out(game, hearing, outdone, free_words) if addressed else None
    best, rival = ranked[0][1].text, _rival(ranked, list(listed.values()))
    return HeardEither(best, rival) if rival else Heard(best)


def understood(verdict: Words | None) -> bool:
    return isinstance(verdict, Heard | HeardEither)


def sleeps_through(game: Game, verdict: Words) -> bool:
    if not game.asleep:
        return False
    meaning = game.meaning(verdict.text) if understood(verdict) else None
    return meaning is None or meaning != game.meaning("start listening")


def _rival(ranked: list[tuple[Meaning, Guess]], listed: list[Guess]) -> str | None:
    """A guess that the rules would refuse is no rival; and if it leads, it must lead by more."""
    ((status, _), best), *others = ranked
    if status == "question" and best not in listed:  # It will be asked about anyway.
        return None
    reach = (0 if best in listed else best.behind) + (2 if status == "refused" else 1)
    rivals = (guess for (other, _), guess in others if other == "done" or (other == "question" and guess in listed))
    return next((guess.text for guess in rivals if guess.behind < reach), None)


def _not_made_out(game: Game, hearing: Hearing, outdone: bool, free_words: bool) -> Words:
    texts = [] if outdone else [guess.text for guess in _meanings(game, hearing.guesses).values()]
    if hearing.dictated and not texts:
        return Dictated(hearing.dictated[0].text)
    heard, advice = hearing.overheard, "" if free_words else _spelling_advice(game, hearing.overheard)
    return Missed(heard, texts[0] if texts and not advice else None, advice)


def _meanings(game: Game, guesses: Sequence[Guess]) -> dict[Meaning, Guess]:
    return dict(_distinct([(meaning, one) for one in guesses if (meaning := _safely(game.meaning, one.text))]))


def _retold(game: Game, dictated: Sequence[Guess], before: float) -> Iterator[tuple[Meaning, Guess]]:
    """Reading is slow, so it stops at words that could no longer win or be a rival."""
    limit = min(before, dictated[0].behind + _NO_COMMAND) if dictated else 0
    for heard in dictated:
        if heard.behind < limit and (meaning := _safely(game.loose_meaning, heard.text)):
            yield meaning, (guess := heard._replace(behind=heard.behind + _LESS_CLEAR[meaning[0]]))
            limit = min(limit, guess.behind + (meaning[0] == "done"))


def _distinct(readings: list[tuple[Meaning, Guess]]) -> list[tuple[Meaning, Guess]]:
    """The best guess for each meaning, best first."""
    kept: dict[Meaning, Guess] = {}
    for meaning, guess in sorted(readings, key=lambda reading: reading[1].behind):
        if not (kept and guess.is_twin) and all(_plain(guess.text) != _plain(other.text) for other in kept.values()):
            kept.setdefault(meaning, guess)
    return list(kept.items())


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


def _safely(meaning: Callable[[str], Meaning | None], text: str) -> Meaning | None:
    try:
        return meaning(text)
    except Exception:  # A bug in a guess must not end listening. If the guess wins, answering it reports the bug.
        return "refused", text


def _plain(text: str) -> str:
    """Nobody could answer "A or an?", or hear a comma."""
    return re.sub("[,?']", "", f" {text} ".replace(" an ", " a "))
