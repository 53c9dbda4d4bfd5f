"""`voicegm doctor`: tries each part for real, and names the fix for any that fails."""

import contextlib
import tempfile
import threading
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from voicegm import rules
from voicegm.audio.samples import Samples
from voicegm.audio.speaker import Speaker
from voicegm.engines.choosing import load_engine, missing_default
from voicegm.engines.clips import hear_clip
from voicegm.english import counted, titled
from voicegm.errors import Unavailable, VoicegmError
from voicegm.home import Home
from voicegm.language.automaton import Automaton
from voicegm.language.compiler import compile_grammar
from voicegm.language.graph import COMMAND
from voicegm.packages import needing_packages, onnx_runtime
from voicegm.storage.rulebooks import load_rulebook
from voicegm.voice.command import CommandSpeaker

_LISTENING_SECONDS = 1.5
_TRIAL = "roll two dice"


def run(options: Namespace) -> int:
    checks: dict[str, Callable[[], str]] = {
        "Rules": _rules,
        "Saves": _saves,
        "Settings": _settings,
        "Microphone": lambda: _microphone(options.microphone),
        **(
            {"Speaker": lambda: _speaker(options.speaker), "Voice": _voice}
            if options.speech_command is None
            else {"Speech command": lambda: _speech_command(options.speech_command)}
        ),
        "ONNX Runtime": _runtime,
        "Recogniser": lambda: _recogniser(options),
    }
    problems = 0
    for part, check in checks.items():
        try:
            with needing_packages():
                print(f"{part}: fine. {check()}".strip(), flush=True)
        except VoicegmError as trouble:
            print(f"{part}: problem. {trouble}", flush=True)
            problems += 1
    print(f"{counted(problems, 'problem')} found." if problems else "All is well.")
    return 1 if problems else 0


def _rules() -> str:
    return ", ".join(load_rulebook(name).ruleset.title for name in rules.names()) + "."


def _saves() -> str:
    games = Home().games
    try:
        games.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=games.folder) as trial:
            Path(trial, "trial").write_bytes(bytes(4096))
    except OSError as error:
        raise Unavailable(
            f"I can't write to {games.folder}: {error.strerror}. Set VOICEGM_HOME to another folder."
        ) from error
    for name in games.names():
        with contextlib.closing(games.open(name)) as save:
            save.head()
    return f"{counted(len(games.names()), 'game')} in {games.folder}."


def _settings() -> str:
    return f"The wake word is {titled(Home().settings.read().wake_word)}."


def _microphone(device: str | None) -> str:
    from voicegm.audio.microphone import Microphone  # Late, so that a missing package fails only this check.

    with contextlib.closing(Microphone(device)) as microphone:
        timer = threading.Timer(_LISTENING_SECONDS, microphone.close)
        timer.start()
        heard = [bool(block.any()) for block in microphone.blocks() if len(block)]
        timer.join()
    if not heard:
        raise Unavailable("It opens but sends nothing. Try another from: voicegm devices")
    return (
        ""
        if any(heard)
        else "It gave only silence just now; if that lasts, unmute it, and allow this program to use it."
    )


def _speaker(device: str | None) -> str:
    Speaker(device).close()
    return ""


def _voice() -> str:
    if not _spoken("Hello.").any():
        raise Unavailable("The system voice makes no sound. Install espeak-ng, or use --voice piper.")
    return ""


def _speech_command(command: str) -> str:
    with contextlib.closing(CommandSpeaker(command)) as speaker:
        speaker.say("Hello.")
    return "You should have heard it say hello."


def _spoken(text: str) -> Samples:
    with needing_packages():
        from voicegm.voice.stand_in import StandIn

    with contextlib.closing(StandIn()) as voice:
        return voice.say(text)


def _runtime() -> str:
    return f"Version {onnx_runtime().__version__}, for Whisper and Piper."


def _recogniser(options: Namespace) -> str:
    engine = load_engine(options.engine, print, options.model, options.size)
    advice = f" For better hearing in noise, run: voicegm models {wanted}" if (wanted := missing_default()) else ""
    try:
        clip = _spoken(_TRIAL)
    except Unavailable:
        return f"{engine.name} loads; without the voice I can't try it.{advice}"
    graph = compile_grammar({"intents": {"trial": {"data": [{"sentences": [_TRIAL, "flip a coin"]}]}}})
    if hear_clip(engine, clip, Automaton(graph, COMMAND))[0] != _TRIAL:
        raise Unavailable(f"{engine.name} did not understand the system voice. Try another with --engine.{advice}")
    return f"{engine.name} understood a trial phrase.{advice}"
