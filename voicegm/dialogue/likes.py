"""How like an example a line must be to be taken as it, which depends on what else was made of the line."""

from collections.abc import Iterator
from functools import cached_property
from math import inf

from voicegm.dialogue import hedges, interpreter, tone
from voicegm.dialogue.context import Context
from voicegm.dialogue.key_words import KeyWords
from voicegm.dialogue.likeness import Like
from voicegm.dialogue.offers import answered_or_offered, changes_nothing
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.weak_readings import came_to_nothing, held_to

_EXACT, _SAME, _CLOSE, _NEAR, _FAIR, _FAINT = 0.9, 0.8, 0.66, 0.55, 0.47, 0.33
"""Scores. docs/grammar.md says what each allows."""
_NEARLY = 0.15
_UNUSED, _UNNAMED = 0.7, 0.85
_THINGS = ("SCENERY", "SPELL", "GEAR", "WARE", "ROOM", "JOB")
_NO_VERB = ("by_what_means", "to_what_end", "is_that_an_attempt")
_WHILE_ASKED = ("advice", "browse", "explain", "about_callings", "repeat")
"""The commands that leave a question open."""
_FEW_WORDS, _MOST_WORDS, _MOST_TRIED = 3, 40, 3


class Likes:
    def __init__(self, context: Context, whole: KeyWords, read: Outcome) -> None:
        self.context, self.whole, self.read = context, whole, read
        self._close, self._fair = self._thresholds()

    def close(self, guessed: Outcome | None) -> Outcome | None:
        """Good enough to go ahead of what the key words suggest, unless that is nearly as like."""
        best = next(self._between(self._close), None)
        if best and guessed and best.meaning != guessed.meaning and (score := self._likest[0][1].score) < _EXACT:
            rivals = self._between(score - _NEARLY)
            return guessed if any(rival.meaning == guessed.meaning for rival in rivals) else best
        return best

    def fair(self) -> Outcome | None:
        return next(self._between(self._fair, self._close), None)

    def suggestion(self) -> Outcome | None:
        """As often wrong as right, so the line stays not understood."""
        lost = self.read.status == "unknown" and self._fair == _FAIR
        return next(self._between(_FAINT, _FAIR, sure=False), None) if lost else None

    def _thresholds(self) -> tuple[float, float]:
        read, said = self.read, self.whole.said
        if len(self.whole.words) == 1 or tone.STORY.search(said):
            return _SAME, _SAME
        if read.status == "unknown" and len(self.whole.words) <= _FEW_WORDS and "start" in self._situations:
            return _CLOSE, _CLOSE  # A slip in a referee's command is likelier.
        if read.status == "unknown":
            return _NEAR, _FAIR
        if read.asked in _NO_VERB and tone.asks_in_words(said) and not self.whole.has("^(?:can|could) (?!you)"):
            return _NEAR, _FAIR
        attempted = read.plan and read.plan.clauses[0].intent == "attempt"
        if not attempted or tone.asks_in_words(said) or came_to_nothing(read):
            return _CLOSE, _NEAR
        # Players try so many things that a fair likeness is mostly chance.
        return _SAME, _SAME if read.status == "done" or read.asked == "to_what_end" else _CLOSE

    @property
    def _situations(self) -> set[str]:
        return self.context.history.game.situations

    @cached_property
    def _likest(self) -> list[tuple[KeyWords, Like]]:
        """Of the line or of a part of it. Table talk ends the list, and comes to nothing."""
        found = []
        for part, share in hedges.parts(self.whole.line) if len(self.whole.words) <= _MOST_WORDS else ():
            keys = KeyWords(self.context, part)
            likest = self.context.rulebook.examples.likest(keys.punctuated, keys.tags, self._situations)
            likest = [like for like in likest if "cues" not in like.entry or keys.fit(like.entry)]
            found += [
                (keys, like._replace(score=like.score * share * _fit(keys, like))) for like in likest[:_MOST_TRIED]
            ]
        found = sorted(found, key=lambda pair: -pair[1].score)[:_MOST_TRIED]
        return found[: next((at for at, (_, like) in enumerate(found) if not like.entry["say"]), None)]

    def _between(self, least: float, most: float = inf, sure: bool = True) -> Iterator[Outcome]:
        held = held_to(self.context)
        for keys, like in [(keys, like) for keys, like in self._likest if least <= like.score < most]:
            denied = tone.holds_back(keys.said) and not tone.holds_back(like.example)
            for meant in self._wordings(keys, like):
                tried_out = interpreter.interpret(self.context, meant)
                if held and not (sure and tried_out.scene and tried_out.commands[0].kind in _WHILE_ASKED):
                    continue
                if self.read.status == "done" and not self._overrules(like, tried_out):
                    return
                if found := answered_or_offered(self.context, meant, tried_out, sure, sure, denied):
                    yield found

    def _wordings(self, keys: KeyWords, like: Like) -> list[str]:
        """A clause may leave its doer to the rest of the line."""
        ways = [{**like.entry, "say": [wording]} for wording in like.entry["say"]]
        return [meant for way in ways for meant in [*keys.wordings(way)] or self.whole.wordings(way)]

    def _overrules(self, like: Like, tried_out: Outcome) -> bool:
        """What would cost something gives way to an answer, and "throws the dagger" to its usual sense."""
        context, read = self.context, self.read
        if came_to_nothing(read) or not read.is_step:
            return True
        if changes_nothing(context, read):
            return False
        plain = getattr(read.commands[0], "verb", None) in ("attack", "use") or tried_out.meaning == read.meaning
        idiom = like.entry.get("idiom") and like.score >= _SAME and not plain
        return bool(idiom) or changes_nothing(context, tried_out)


def _fit(keys: KeyWords, like: Like) -> float:
    """A meaning that has no use for a way that the line names is unlikely, as is one about a thing that it lacks."""
    unused = keys.has("north|south|east|west") and like.entry["say"] and "COMPASS" not in like.entry["like"]
    unnamed = any(tag in like.example and tag not in keys.tags for tag in _THINGS)
    return _UNUSED if unused else _UNNAMED if unnamed else 1
