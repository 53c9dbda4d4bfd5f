"""Whether a wake word was meant for us. Engines give the evidence, and `judge` alone decides."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

_ARTICLES = frozenset({"the", "a", "an"})
_IN_PASSING = _ARTICLES | {"my", "our", "your", "his", "her", "their", "this", "that", "at", "of", "'s"}
"""Straight after one of these, the wake word is being talked about."""
_DESCRIBING = {"old", "new", "great", "ancient", "wise", "blind", "little", "other", "same", "stupid", "damn", "real"}
_ABOUT_IT = frozenset({"is", "was", "says", "said", "told", "has", "had", "'s", "of"})
"""And straight before one of these, unless a command begins with it."""
_ASKING = frozenset({"is", "has"})
"""These begin too many questions to be doubted, except amid talk."""
GREETINGS = frozenset({"hey", "hi", "okay", "so", "right", "and", "now", "oh", "um", "uh"})
_PAUSE = 0.2
"""Seconds of rest that part the wake word from other talk."""

PLAIN_DOUBT = 1.0
"""The most with which a wake word is answered though no command follows."""
_CLEAR_DOUBT = 1.2
_ACTED_ON, _ACTED_ON_AMID_TALK = 2.2, 1.0
_MOST_DOUBT = 3.0
_MID_SENTENCE, _RUN_ON = 0.7, 0.7


class Writing(NamedTuple):
    """How a recogniser that punctuates wrote the wake word."""

    begins_sentence: bool
    capital: bool


@dataclass(frozen=True)
class Sighting:
    """One place where an engine heard the wake word. With `writing`, a mark counts as a word before or after."""

    doubt: float = 0
    """In nats: 0 if the sound leaves none, and each point makes the wake word e times less likely."""
    before: tuple[str, ...] = ()
    """The word or two that lead up to it, in the order said."""
    rivals_before: frozenset[str] = frozenset()
    """Other words that may well be what came straight before it."""
    pause: float = 0
    """Seconds of rest before it."""
    after: str = ""
    last: bool = False
    """No word has followed yet."""
    writing: Writing | None = None


class Standing(IntEnum):
    IN_PASSING = 0
    """Talked about, or some other word: no call, whatever follows."""
    DOUBTFUL = 1
    """A command behind it is only suggested."""
    LIKELY = 2
    """A call if a command follows."""
    CALLED = 3
    """A call whatever follows, so it gets a reply."""


class Judgement(NamedTuple):
    standing: Standing
    doubt: float
    """The sighting's, with what its place in the sentence adds."""
    worth_waiting: bool = False
    """It is a call even by itself, so a command is waited for."""

    @property
    def clear(self) -> bool:
        """If not, its command must fit as closely as one with no wake word at all."""
        return self.doubt <= _CLEAR_DOUBT


def judge(sighting: Sighting, busy: bool = False) -> Judgement:
    """`busy`: people have just been talking among themselves, so a doubtful call is likelier to be more of that."""
    writing, doubt = sighting.writing, sighting.doubt
    earlier, before = ("", "", *sighting.before)[-2:]
    after_mark = writing is not None and before != "'s" and not before[:1].isalnum()
    opens = not before or before in GREETINGS or sighting.pause >= _PAUSE or after_mark
    first, set_off = opens, True
    if writing:
        first, set_off = writing.begins_sentence, not sighting.after[:1].isalnum()
        doubt += 0 if opens else _MID_SENTENCE + _RUN_ON * (not set_off or not writing.capital)
    # As in "the oracle" and "the old oracle". A short word is easily misheard, so it is enough that one might be there.
    described = (earlier in _ARTICLES and before in _DESCRIBING) or _ARTICLES & sighting.rivals_before
    if doubt > _MOST_DOUBT or (not opens and (before in _IN_PASSING or described)):
        return Judgement(Standing.IN_PASSING, doubt)
    is_about_it = sighting.after in (_ABOUT_IT if busy else _ABOUT_IT - _ASKING)
    if doubt <= PLAIN_DOUBT and not is_about_it and (first and set_off if busy else opens):
        return Judgement(Standing.CALLED, doubt, worth_waiting=first)
    acted_on = doubt <= (_ACTED_ON_AMID_TALK if busy else _ACTED_ON)
    return Judgement(Standing.LIKELY if acted_on else Standing.DOUBTFUL, doubt)
