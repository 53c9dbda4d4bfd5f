"""What the listener bears in mind from one utterance to the next. All times are seconds of audio."""

from voicegm.language.words import spoken_words
from voicegm.listening.game import Game
from voicegm.listening.utterance import Utterance

ANSWER_WINDOW = 8.0
CALL_WINDOW = 6.0
"""To begin a command after the wake word alone, or after the key."""
_BUSY = 6.0
"""For this long after talk that was not for us, more of it is expected."""


class Attention:
    def __init__(self, game: Game, utterance: Utterance) -> None:
        self._game, self._utterance = game, utterance
        self._question: object = None
        self._answer_by = self._called_until = self._busy_until = -1.0
        self.saying: str | None = None
        """What voicegm's own voice is saying."""
        self._own_words = ""
        self.held = False

    @property
    def called(self) -> bool:
        return self.held or self._utterance.began <= self._called_until

    @property
    def may_answer(self) -> bool:
        return self._utterance.began <= self._answer_by

    @property
    def busy(self) -> bool:
        return self._utterance.began <= self._busy_until

    def follow(self) -> None:
        """After each frame. The time for an answer runs from the end of the question."""
        if (question := self._game.question) is not self._question or self.saying:
            self._question = question
            self._answer_by = self._utterance.now + ANSWER_WINDOW if self._game.awaits_answer else -1
        if self._utterance.spoke_from is None:
            self._own_words = ""
        elif self.saying and not self._own_words:
            self._own_words = " ".join(spoken_words(self.saying))

    def note_call(self) -> None:
        self._called_until = self._utterance.now + CALL_WINDOW

    def hold(self, down: bool) -> None:
        if self.held:
            self.note_call()
        self.held = down

    def note_command(self) -> None:
        """A question that is still open after it has been asked again."""
        self._called_until, self._question = -1, None

    def note_talk(self, overheard: str) -> None:
        if len(overheard.split()) > 2 and not self._own_words:
            self._busy_until = self._utterance.now + _BUSY

    def is_quoted(self, command: str) -> bool:
        """Its own voice is known by the words too, for when people talk over a reply that quotes a command."""
        return bool(command) and " ".join((self._game.wake_word, *spoken_words(command))) in self._own_words
