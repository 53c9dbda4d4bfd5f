"""Opens the session that the flags ask for."""

from argparse import Namespace

from voicegm.dialogue.settings import BadSetting
from voicegm.errors import Refused
from voicegm.home import in_folder
from voicegm.session import Session


def open_session(options: Namespace) -> Session:
    flags = {
        "listen": options.listen,
        "voice": options.voice or ("none" if options.text and not options.speak_to else None),
        "wake_word": options.wake_word,
        "lead_in": options.lead_in,
        "sounds": False if options.no_sounds else None,
    }
    settings = {name: flag for name, flag in flags.items() if flag is not None}
    try:
        return Session(in_folder(), rules=options.rules, game=options.game, seed=options.seed, settings=settings)
    except BadSetting as bad:
        raise Refused(f"I can't use that value for --{bad.name.replace('_', '-')}{bad.ending}") from bad
