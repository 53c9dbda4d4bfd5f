"""`voicegm models`: lists, fetches and removes. By itself it fetches the default recogniser if there is none."""

from argparse import Namespace
from collections.abc import Iterable
from importlib.util import find_spec

from voicegm import folders
from voicegm.cli.streams import complain
from voicegm.engines.choosing import missing_default, present
from voicegm.engines.registry import ENGINES
from voicegm.english import listed
from voicegm.errors import BadFile, Refused, Unavailable
from voicegm.home import Home
from voicegm.model_store import holdings, store
from voicegm.model_store.holdings import Holding
from voicegm.model_store.manifest import megabytes

_NOT_NAMES = {"fetch", "download", "get", "list"}
_REMOVE = {"remove", "delete", "rm"}
_VOICE = "piper-ljspeech"
_HOW_TO_REMOVE = "To remove some, run: voicegm models remove NAME, or: voicegm models remove --unused"
_LEFTOVERS = {"unfinished": "an unfinished download", "outdated": "an outdated copy", "damaged": "a damaged copy"}


def run(options: Namespace) -> int:
    if removing := _REMOVE.intersection(options.names):
        return _remove([name for name in options.names if name not in removing], options.unused)
    if options.unused:
        raise Refused(f"--unused goes with remove. {_HOW_TO_REMOVE}")
    if not options.names and (wanted := missing_default()):
        try:
            store.ensure(wanted, _report)
        except Unavailable as trouble:
            print(trouble)
    for name in [_meant(said, store.catalogue())[0] for said in options.names if said not in _NOT_NAMES]:
        store.ensure(name, _report)
    _list()
    return 0


def _meant(said: str, names: Iterable[str]) -> list[str]:
    if found := [name for name in names if said == name] or [name for name in names if said in name.split("-")]:
        return found
    raise Refused(f"There is no model called {said}. Choose from {listed(names, 'or')}.")


def _list() -> None:
    catalogue, held = store.catalogue(), holdings.holdings()
    ready = {one.name: one for one in held if one.state == "ready" and one.name in catalogue}
    for name in (name for name, entry in ENGINES.items() if not entry.models):
        print(f"{name}: ready, inside its package.")
    for name, model in catalogue.items():
        state = "ready, supplied by hand" if store.find(name) else f"not fetched, {megabytes(model.size)}"
        print(f"{name}: {f'ready, {_size([ready[name]])} on disk' if name in ready else state}. {model.licence}.")
    for one in (one for one in held if one not in ready.values()):
        print(f"{one.name}: {_LEFTOVERS.get(one.state, 'prepared from your own folder')}, {_size([one])} on disk.")
    print(f"They are kept in {folders.models()}. To fetch one, run: voicegm models NAME")
    if held:
        unused = _unused(held)
        print(f"They take {_size(held)}{f', with {_size(unused)} unused' if unused else ''}. {_HOW_TO_REMOVE}")


def _remove(said: list[str], unused: bool) -> int:
    if not said and not unused:
        raise Refused(f"Nothing was named. {_HOW_TO_REMOVE}")
    held = holdings.holdings()
    named = [_only_one(each, held) for each in said]
    spare = [one.name for one in _unused(held)] if unused else []
    removed, status = list[Holding](), 0
    for name in dict.fromkeys([*named, *spare]):
        try:
            removed += _remove_one(name, held, name in named)
        except Unavailable as trouble:
            complain(str(trouble))
            status = 1
    print(f"Freed {_size(removed)}." if removed else "Nothing was removed.")
    print(_next_launch())
    if _VOICE in named and _voice_is_chosen() and not store.find(_VOICE):
        print("The Piper voice is chosen, so the next launch that speaks will try to fetch it again.")
    return status


def _only_one(said: str, held: list[Holding]) -> str:
    """Fetching takes the best of the models that a word fits. Removing does not guess."""
    names = _meant(said, dict.fromkeys([*store.catalogue(), *(one.name for one in held)]))
    if len(names) > 1:
        raise Refused(f"{said} could be {listed(names, 'or')}. Give the whole name.")
    return names[0]


def _remove_one(name: str, held: list[Holding], named: bool) -> list[Holding]:
    # What a fetch has finished since the folder was looked at is wanted.
    spare = any(one.name == name and one.state == "ready" for one in _unused(held))
    removed = holdings.remove(name, keep_ready=not named and not spare) if name in {one.name for one in held} else []
    for one in removed:
        print(f"Removed {f'{_LEFTOVERS[one.state]} of ' if one.state in _LEFTOVERS else ''}{name}, {_size([one])}.")
        if one.folder.exists():
            print(f"I left the other files in {one.folder}, since I did not put them there.")
    if named and name in store.catalogue() and (folder := store.find(name)):
        print(f"I left {folder}, since I did not put it there.")
    elif named and not removed:
        print(f"I have not fetched {name}.")
    return removed


def _unused(held: list[Holding]) -> list[Holding]:
    """All but what a launch with no flags would load."""
    needed = present()[0][1], _VOICE if _voice_is_chosen() else None
    return [one for one in held if one.state != "ready" or one.name not in needed]


def _voice_is_chosen() -> bool:
    try:
        return Home().settings.read().voice == "piper"
    except BadFile:
        return True  # It may be, once the file is mended.


def _next_launch() -> str:
    """As `choosing.load_engine` will decide."""
    engine, model = present()[0]
    wanted = missing_default()
    if model or not wanted:
        return f"The next launch will listen with {model or engine}."
    if (folders.models() / "fetch-only-when-asked").exists() or not find_spec("onnxruntime"):
        return f"The next launch will listen with {engine}. For better hearing, run: voicegm models {wanted}"
    return (
        f"The next launch that listens will fetch {wanted}, {megabytes(store.catalogue()[wanted].size)}. "
        f"With no network, or with --engine {engine}, it will listen with {engine}, which needs a quiet room."
    )


def _size(held: list[Holding]) -> str:
    return megabytes(sum(one.size for one in held))


def _report(line: str) -> None:
    print(line, flush=True)
