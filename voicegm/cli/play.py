"""Playing: sets up whichever of the keyboard, the voice and the ears there are."""

import contextlib
import gc
import sys
import threading
from argparse import Namespace
from collections.abc import Callable

from voicegm.cli.console import Console
from voicegm.cli.keyboard import typed_lines
from voicegm.cli.opening import open_session
from voicegm.errors import Unavailable
from voicegm.storage.rulebooks import slow_starters

_QUIET_MOMENT = 0.05


def run(options: Namespace) -> int:
    session = open_session(options)
    console = Console(session, options.json)
    with contextlib.ExitStack() as stack:
        stack.callback(session.close)
        if options.speak_to or session.settings.voice != "none" or not (options.text or options.audio):
            add_speech(stack, console, options)
        for news in session.news():
            console.tell(news.text)
        try:
            if options.text or not _listen(console, options):
                begin(console, options, spoken_to=False)
                _take_typed_lines(console, lambda: add_speech(stack, console, options))
        except KeyboardInterrupt:
            if console.speech:
                console.speech.announcer.stop()
    return 0


def begin(console: Console, options: Namespace, spoken_to: bool) -> None:
    """Call it when all is loaded."""
    gc.freeze()
    gc.enable()
    if not options.no_intro:
        console.tell(console.session.greet(spoken_to).text)


def add_speech(stack: contextlib.ExitStack, console: Console, options: Namespace) -> None:
    from voicegm.cli.speech import Speech  # Late: typed play loads no audio library.

    try:
        console.speech = Speech(options, console.session.settings, console.show)
    except Unavailable as trouble:
        console.show(f"{trouble} Replies will be on the screen only.")
    else:
        console.speech.interruptible = not options.audio and (not options.text or sys.stdin.isatty())
        stack.callback(console.speech.close)


def _listen(console: Console, options: Namespace) -> bool:
    """Play by ear to the end. False if there is no microphone."""
    from voicegm.cli.listening import listen

    return listen(console, options, lambda: begin(console, options, spoken_to=not options.audio))


def _take_typed_lines(console: Console, start_speech: Callable[[], None]) -> None:
    loader = threading.Timer(_QUIET_MOMENT, _load_the_rest, [console.session.rules])
    loader.daemon = True
    for line in typed_lines():
        voice = console.session.settings.voice
        console.answer_typed(line)
        if console.session.settings.voice not in (voice, "none") and not console.speech:
            start_speech()
        if console.session.finished:
            return
        if loader.ident is None:
            loader.start()


def _load_the_rest(rules: str) -> None:
    for step in slow_starters(rules):
        step()
