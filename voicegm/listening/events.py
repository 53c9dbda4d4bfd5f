"""All that goes into the listener and comes out of it. Times are seconds since the audio began."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from voicegm.listening.recognition import Expectation, Recognition

FRAME_SECONDS = 0.032

Sound = Any
"""One frame's samples, in whatever form the engine takes. The listener never looks inside."""


@dataclass(frozen=True)
class Frame:
    sound: Sound
    level: float
    """The mean square of the samples."""
    is_speech: bool


@dataclass(frozen=True)
class Speaking:
    """What voicegm's own voice is saying during the frames that follow: None once it has stopped."""

    text: str | None


@dataclass(frozen=True)
class KeyPressed:
    """The key of push-to-talk. It does what the wake word does by itself."""


@dataclass(frozen=True)
class KeyHeld:
    """After `KeyPressed`, from a key that can tell. While it is down, no pause ends the command."""

    down: bool


@dataclass(frozen=True)
class Interrupted:
    """Some sound is missing. What came before it may be half a command, and is dropped."""


@dataclass(frozen=True)
class GameChanged:
    """Lets the engine get ready early. The listener follows the game even without it."""


@dataclass(frozen=True)
class AudioEnded:
    """Perhaps straight after a command."""


@dataclass(frozen=True)
class Recognised:
    """The result of the `Recognise` or `Finish` of the same number."""

    number: int
    recognition: Recognition


@dataclass(frozen=True)
class Echoed:
    """In place of a result: that stretch was only voicegm's own voice coming back."""

    number: int


Input = Frame | Speaking | KeyPressed | KeyHeld | Interrupted | GameChanged | AudioEnded | Recognised | Echoed


@dataclass(frozen=True)
class Prepare:
    expecting: Expectation


@dataclass(frozen=True)
class StartClip:
    expecting: Expectation


@dataclass(frozen=True)
class Chunk:
    sounds: tuple[Sound, ...]


@dataclass(frozen=True)
class Recognise:
    """Asks for the result of the clip so far. The times say where to look for an echo."""

    number: int
    start: float
    end: float


@dataclass(frozen=True)
class Finish:
    """Asks for the whole of a result that was only sketched."""

    number: int
    finish: Callable[[], Any]


@dataclass(frozen=True)
class StopClip:
    pass


Request = Prepare | StartClip | Chunk | Recognise | Finish | StopClip
"""For the engine, in order. Only `Recognise` and `Finish` are answered."""


@dataclass(frozen=True)
class Heard:
    text: str
    at: float = 0
    """When the utterance ended."""


@dataclass(frozen=True)
class HeardEither:
    """Two lines fit about as well, and mean different things."""

    text: str
    rival: str
    at: float = 0


@dataclass(frozen=True)
class Missed:
    """It was spoken to, and made out no command that is safe to act on."""

    text: str
    suggestion: str | None = None
    advice: str = ""
    at: float = 0


@dataclass(frozen=True)
class Dictated:
    """The words were clear, and are no command as they stand. The game may make of them what it would if typed."""

    text: str
    at: float = 0


Words = Heard | HeardEither | Missed | Dictated


@dataclass(frozen=True)
class Chime:
    """Show that it is listening."""


@dataclass(frozen=True)
class Hush:
    """Stop speaking."""


Output = Request | Words | Chime | Hush
