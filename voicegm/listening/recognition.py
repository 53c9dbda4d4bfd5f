"""What an engine is asked, what it reports, and what that comes to once the wake word is judged."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from voicegm.language.automaton import Automaton
from voicegm.listening.usage import Usage
from voicegm.listening.wake_word import Judgement, Sighting, Standing, judge

LONGEST_CLIP = 14.0
"""Seconds."""


@dataclass(frozen=True)
class Expectation:
    """What may be said. An automaton stays the same object while its words do, so engines may cache on it.

    The automata and the usage grow as they are used, so only the engine may use them.
    """

    commands: Automaton
    wake_word: str | None = None
    """What must come before a command, perhaps straight after other talk. With None, the clip is all command."""
    answers: Automaton | None = None
    """What the whole clip may be even without the wake word."""
    names: tuple[str, ...] = ()
    """Of the characters and then the monsters, as a hint to their spelling."""
    usage: Usage = field(default_factory=Usage, compare=False)
    called: bool = False
    """The call came before the clip: the wake word by itself, or the key."""
    mid_talk: bool = False
    """The clip was cut out of talk that has been heard already, so it may begin with half a word."""
    busy: bool = False
    """People have just been talking among themselves."""


class Guess(NamedTuple):
    text: str
    """Without the wake word. Parsing it gives its meaning."""
    behind: float = 0
    """How much worse than the best it fits: from 1 up, it is clearly beaten."""
    is_twin: bool = False
    """It sounds just like the best, so nobody could be asked which was said."""


@dataclass(frozen=True)
class Recognition:
    guesses: tuple[Guess, ...] = ()
    """Best first. None if the speech fits nothing that was expected."""
    fits: bool = True
    """If not, the best guess is only good enough to suggest."""
    strained: bool = False
    """The best guess fits, but some other English fits far better."""
    wake: Sighting | None = None
    """The wake word that the best guess follows, or else the likeliest one."""
    overheard: str = ""
    """The words after the wake word, or all of them if there was no call, as far as it could make them out."""
    moved_on: bool = False
    """Other talk followed the command, or what stood in its place, so there is no need to wait for more."""
    dictated: tuple[Guess, ...] = ()
    """What followed a plain call, written down with no grammar. One that beats the best guess is behind by under 0."""
    finish: Callable[[], Any] | None = None
    """If so, this is only a sketch, and must not be acted on. On the engine's thread, it gives the whole result."""

    def whole(self) -> "Recognition":
        return self.finish() if self.finish else self


@dataclass(frozen=True)
class Hearing:
    """A recognition with its wake word judged."""

    guesses: tuple[Guess, ...] = ()
    sure: bool = True
    """If not, the best guess is only good enough to suggest."""
    addressed: bool = False
    """The wake word was said, as a call and not in passing ("the oracle was wrong")."""
    doubtfully: bool = False
    """The best guess fits, but may not have been meant for us. This is why it is not sure."""
    called_only: bool = False
    """It was addressed, and nothing has followed yet."""
    overheard: str = ""
    moved_on: bool = False
    dictated: tuple[Guess, ...] = ()


def judged(found: Recognition, busy: bool = False) -> Hearing:
    call = judge(found.wake, busy) if found.wake else None
    hearing = _with_call(found, call, busy)
    return hearing if call and call.standing < Standing.CALLED else replace(hearing, dictated=found.dictated)


def _with_call(found: Recognition, call: Judgement | None, busy: bool) -> Hearing:
    if call and call.standing is Standing.IN_PASSING:
        return Hearing(overheard=found.overheard)
    if found.guesses:
        # Talk can hold what sounds just like the wake word. Then only the poor fit of the rest gives it away.
        doubted = (call is not None and call.standing is Standing.DOUBTFUL) or (busy and found.strained)
        return Hearing(
            found.guesses, sure=found.fits and not doubted, addressed=call is not None,
            doubtfully=found.fits and doubted, overheard=found.overheard, moved_on=found.moved_on,
        )  # fmt: skip
    alone = found.wake is not None and found.wake.last
    addressed = call is not None and (call.worth_waiting if alone else call.standing is Standing.CALLED)
    return Hearing(
        addressed=addressed, called_only=addressed and alone, overheard=found.overheard, moved_on=found.moved_on
    )
