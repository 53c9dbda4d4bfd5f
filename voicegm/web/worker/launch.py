"""What every launch needs is done once, and the page keeps a snapshot of Python's memory."""

import gc
from importlib import import_module

from voicegm import rules
from voicegm.home import in_memory
from voicegm.session import Bug, Session
from voicegm.storage.rulebooks import SLOW_FOR_ALL


def prepare() -> None:
    """Nothing here may read a game, the clock or chance, since each later launch would begin with the same."""
    for module in ("calls", "ears"):
        import_module(f"voicegm.web.worker.{module}")
    for name in rules.names():
        rules.load(name)
    for step in SLOW_FOR_ALL:
        step()
    gc.collect()
    gc.freeze()


def try_out() -> None:
    for event in Session(in_memory()).hear("roll a d six"):
        if isinstance(event, Bug):
            raise event.error
