"""Makes a launch quick, and its first replies. The page keeps a snapshot of Python's memory after `prepare`."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from voicegm import rules
from voicegm.dialogue.rulebook import Rulebook
from voicegm.engines import sayings
from voicegm.home import in_memory
from voicegm.session import Bug, Session
from voicegm.session.for_screen import ScreenView
from voicegm.storage.rulebooks import slow_starters

_REHEARSED = ("new_character", "add_monsters", "attack", "party_status", "start_adventure", "attempt", "undo")


def prepare() -> None:
    """Nothing here may read a game, the clock or chance, since each later launch would begin with the same."""
    for module in ("calls", "ears"):
        import_module(f"voicegm.web.worker.{module}")
    for name in rules.names():
        for step in slow_starters(name):
            step()
    sayings.every_word()  # Reads their table, or the first dictation would.
    gc.collect()
    gc.freeze()


def try_out() -> None:
    for event in Session(in_memory()).hear("roll a d six"):
        if isinstance(event, Bug):
            raise event.error


def rehearsal(rulebook: Rulebook) -> Iterator[None]:
    """A few lines, in a game that is not kept. A browser optimises only code that has been run, and that takes time."""
    for step in slow_starters(rulebook.name):
        step()
        yield
    session = Session(replace(in_memory(), rulebook=lambda _: rulebook), rules=rulebook.name)
    lines = [rulebook.guides[intent].examples[0] for intent in _REHEARSED if intent in rulebook.guides]
    loose = [entry["like"].split("|")[0] for entry in rulebook.grammar.get("likenesses", ())[:2]]
    for line in lines + loose:
        session.hear(ScreenView(session).in_this_game(line))
        yield
