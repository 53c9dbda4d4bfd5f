"""The command line's flags. Each sub-command is the `run` of the module of its name."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from voicegm import rules
from voicegm.engines import registry


def parse_arguments(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="voicegm", description="An offline, voice-driven companion for tabletop games.", allow_abbrev=False
    )
    _add_play(parser)
    _add_engine(parser, defaults=True)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="instead of playing")

    hear = commands.add_parser("hear", help="try a hassil grammar on clips of one utterance each")
    hear.add_argument("--grammar", type=Path, required=True, metavar="FILE")
    hear.add_argument("clips", nargs="+", metavar="CLIP")
    _add_engine(hear)

    demo = commands.add_parser("demo", help="speak a short game to itself, through the real recogniser")
    demo.add_argument("--speak-to", type=Path, metavar="FILE.wav", default=argparse.SUPPRESS)
    _add_engine(demo)

    _add_engine(commands.add_parser("doctor", help="check each part, and name the fix"))
    models = commands.add_parser("models", help="list, fetch or remove models; by itself, fetch the default one")
    models.add_argument("names", nargs="*", metavar="NAME", help="fetch these; after the word remove, remove them")
    models.add_argument("--unused", action="store_true", help="with remove: all that a plain launch does not need")
    commands.add_parser("games", help="list the saved games")
    recover = commands.add_parser("recover", help="rescue what can be read of a damaged game")
    recover.add_argument("name", nargs="+", metavar="NAME")
    _add_export(commands.add_parser("export", help="write a game's sheets and story, or the whole game"))
    imports = commands.add_parser("import", help="add homebrew, or restore an exported game")
    imports.add_argument("files", nargs="+", type=Path, metavar="FILE")
    imports.add_argument("--game", metavar="NAME", default=argparse.SUPPRESS, help="a name for the restored game")
    commands.add_parser("devices", help="list the microphones and speakers")
    web = commands.add_parser("web", help="build the web app, and serve it on this computer")
    web.add_argument("--build", type=Path, metavar="DIR", help="only write it there, as static files")
    web.add_argument("--port", type=int, default=8420, metavar="N", help="the browser keeps saves apart for each")

    options = parser.parse_args(arguments)
    options.command = {None: "play", "import": "import_files"}.get(options.command, options.command)
    _settle_speech_command(parser, options)
    return options


def _settle_speech_command(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    """The flag asks for a voice, even in typed play. The variable only says which, and gives way to any flag."""
    other_voice = options.speak_to or options.speaker or options.voice == "piper"
    if options.speech_command is None:
        options.speech_command = None if other_voice else os.environ.get("VOICEGM_SPEECH_COMMAND") or None
    elif other_voice:
        parser.error("--speech-command cannot go with --speak-to, --speaker or --voice piper")
    else:
        options.voice = options.voice or "system"


def _add_play(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", choices=rules.names(), help="the ruleset of a new game")
    parser.add_argument("--game", metavar="NAME", help="a named saved game, made if need be")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--text", action="store_true", help="typed lines only; silent unless --voice is given")
    source.add_argument("--audio", metavar="FILE", help="a recording in place of the microphone; - is raw 16 kHz s16le")
    parser.add_argument(
        "--listen", choices=("wake", "open", "push"), help="after the wake word, always, or after Enter"
    )
    parser.add_argument("--wake-word", metavar="WORDS", help="any word or phrase in place of Oracle")
    parser.add_argument("--voice", choices=("system", "piper", "none"))
    parser.add_argument("--speak-to", type=Path, metavar="FILE.wav", help="a file in place of the speaker")
    parser.add_argument("--speech-command", metavar="COMMAND", help="a program that says what is on its standard input")
    parser.add_argument("--lead-in", type=float, metavar="SECONDS", help="wake a Bluetooth speaker before each reply")
    parser.add_argument("--microphone", metavar="NAME", help="part of a name from `voicegm devices`")
    parser.add_argument("--speaker", metavar="NAME", help="part of a name from `voicegm devices`")
    parser.add_argument("--no-intro", action="store_true", help="no greeting or introduction")
    parser.add_argument("--no-sounds", action="store_true", help="no chimes")
    parser.add_argument("--seed", type=int, metavar="N", help="repeatable dice")
    parser.add_argument("--json", action="store_true", help="one record a line on standard output")


def _add_export(parser: argparse.ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group()
    target.add_argument("file", nargs="?", type=Path, metavar="FILE", help="FILE.md or FILE.json; printed if not given")
    target.add_argument("-o", "--output", type=Path, metavar="FILE", help="the same")
    parser.add_argument("--game", metavar="NAME", default=argparse.SUPPRESS, help="the last game if not given")
    parser.add_argument("--format", choices=("md", "markdown", "json"), type=str.lower)
    parser.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="the same as --format json")


def _add_engine(parser: argparse.ArgumentParser, defaults: bool = False) -> None:
    """A sub-command sets no defaults, so that these flags work on either side of its name."""
    unset = None if defaults else argparse.SUPPRESS
    parser.add_argument("--engine", choices=("auto", *registry.ENGINES), default=unset or "auto", help="the recogniser")
    parser.add_argument("--model", type=Path, metavar="DIR", default=unset, help="a model folder of your own")
    sizes = tuple(registry.sizes())
    parser.add_argument("--size", choices=sizes, default=unset, help="of Whisper; smaller suits a slow machine")
