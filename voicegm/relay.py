"""Hands a listener's words to a session. Neither knows the other."""

from voicegm.listening.events import Dictated, Heard, HeardEither, Missed, Words
from voicegm.session import Event, Session


def play(session: Session, words: Words) -> list[Event]:
    match words:
        case Heard(text, at) | Dictated(text, at):
            return session.hear(text, at)
        case HeardEither(text, rival, at):
            return session.hear_either([text, rival], at)
        case Missed(text, suggestion, advice, at):
            return session.miss(text, at, suggestion, advice)
