"""A guess at a line from its pieces: who, how much, and of what. The grammar's `pieces` say what they may add up to.

The line is tried whole, then without its story, and then as several commands. Every number and condition must find a
place. What only asks is answered. What changes the game is done if it is plain, and otherwise asked about.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from voicegm.dialogue.blanks import agreeing, filled
from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.narration import Narration, narration
from voicegm.dialogue.offers import STORY, Understood, offered, only_tells
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.outlines import Outline, Token, outline_of, pieces_of, shape, text
from voicegm.dialogue.shapes import Piece, Table
from voicegm.dialogue.understanding import is_command
from voicegm.language.words import PAUSE, joined, split, tidy
from voicegm.rules.core.command import Amendment
from voicegm.rules.core.facts import Fact

_MOST_WORDS, _MOST_TRIES, _MOST_COMMANDS = 50, 4, 4
_ALL_BUT = re.compile(
    r"\b(?:every(?:one|body)(?: else)?|all of you),? "
    r"(?:but|bar|minus|except(?: for)?|apart from|other than) (\w+)(?! (?:and|or)\b)\b",
    re.I,
)
_BROKEN_OFF = re.compile(
    r"\b(\w+)(?: [\w']+){0,3}--+ (?=\1\b)|--+|\((?:laugh|chuckl|sigh|groan|whisper|pause|rolls? dice|dice)\w*\)", re.I
)
"""As a transcript has them: a false start, a break, and a noise."""


class _Reading(NamedTuple):
    line: str
    """Empty where the outcome is itself a question about what was meant."""
    outcome: Outcome
    plain: bool = False
    """Its command has a sure shape."""
    hedged: bool = False
    """The story around it leaves a doubt."""
    dropped: int = 0
    """How many of the line's pieces it has no place for."""

    @property
    def sure(self) -> bool:
        return self.plain and not self.hedged


def guessed(context: Context, line: str, understood: Understood, only_if_sure: bool = False) -> Outcome | None:
    entries = context.rulebook.grammar.get("pieces")
    words = [word.text for word in split(tidy(line), context.graph.respellings) if word.text != PAUSE]
    if not entries or len(words) > _MOST_WORDS:
        return None
    table = Table(entries)
    line = _with_the_rest_named(context, _with_apostrophes(context, _BROKEN_OFF.sub(", ", line)))
    present = {name.lower() for one in context.history.game.monsters for name in (*one.kinds, *one.nicknames)}
    outline = outline_of(context.graph, table, line, present)
    if STORY.search(text(outline)):
        return None
    reader = _Reader(context, table, cache(understood), asks="?" in line and not table.has("PROMPT", joined(words)))
    best = _best(reader.readings(outline))
    if only_if_sure:
        return best.outcome if best and best.sure else None
    best = best or _best(replace(reader, lenient=True).readings(outline))
    if not best and table.has("@beast", shape(outline)):
        best = _best(reader.readings(outline_of(context.graph, table, line, None)))
    if (
        not best
        or best.sure
        or not best.line
        or only_tells(best.outcome)
        or best.outcome.asked in table["own_questions"]
    ):
        return best.outcome if best else None
    # Given outright, the refusal of a wrong guess would only puzzle.
    return offered(context, agreeing(context.history.game, best.line), best.outcome)


def is_idiom(context: Context, line: str) -> bool:
    """It has words that the sentences would take in their wrong sense, as "gonna dodge" for a check."""
    entries = context.rulebook.grammar.get("pieces")
    return bool(entries and Table(entries).has("IDIOM", line.lower().replace("\u2019", "'")))


def _best(readings: Iterable[_Reading]) -> _Reading | None:
    """The first that is sure, unless a likelier one plainly means something else."""
    tried: list[_Reading] = []
    for reading in readings:
        rivaled = any(one.plain and one.outcome.meaning != reading.outcome.meaning for one in tried)
        if reading.sure and not rivaled and not (reading.dropped and only_tells(reading.outcome)):
            return reading
        tried.append(reading._replace(hedged=reading.hedged or rivaled))
    return min(tried, key=lambda one: (not one.line, not one.plain, one.dropped), default=None)


def _with_apostrophes(context: Context, line: str) -> str:
    """With one ogre in the game, "the ogres turn" is its own, but "two ogres" may be arriving."""
    game = context.history.game
    kinds = Counter(one.kinds[0].casefold() for one in game.monsters if one.kinds)
    owners = [one.name for one in game.living_party] + [f"the {kind}" for kind, count in kinds.items() if count == 1]
    pattern = rf"\b({'|'.join(map(re.escape, owners))})s\b(?= (?!are|all|both|each|have)\w)"
    return re.sub(pattern, r"\1's", line, flags=re.I) if owners else line


def _with_the_rest_named(context: Context, line: str) -> str:
    def others(said: re.Match[str]) -> str:
        names = [one.name for one in context.history.game.living_party]
        rest = [name for name in names if name.casefold() != said[1].casefold()]
        return " and ".join(rest) if 0 < len(rest) < len(names) else f"not {said[1]}"

    return _ALL_BUT.sub(others, line)


def _unless_it_only_tells(reading: _Reading, told: Narration) -> _Reading:
    """An answer may be no more than half of what several clauses call for."""
    half = len(told.commands) > 1 and only_tells(reading.outcome)
    return reading._replace(plain=False, dropped=reading.dropped + 1) if half else reading


@dataclass(frozen=True)
class _Reader:
    context: Context
    table: Table
    understood: Understood
    asks: bool
    lenient: bool = False
    """For a last try, which may leave more out, and is never sure."""

    def readings(self, outline: Outline) -> Iterator[_Reading]:
        """The likeliest first. What looks like story may yet be part of a command, so the whole is tried too."""
        told = narration(self.table, outline)
        if self.table.has("STRANGER", shape(told.one)):  # What befalls a door does not befall whoever is told of it.
            outcome = self.understood(said := text(told.one))
            yield from [_Reading(said, outcome, plain=True)] if outcome and outcome.status == "refused" else ()
        elif told.one and (reading := self._command(told.one) or self._with_free_text(told.one)):
            yield self._beside(told, told.story, told.one, _unless_it_only_tells(reading, told))
        if 1 < len(told.commands) <= _MOST_COMMANDS and (reading := self._chain(told)):
            yield reading
        if (told.story or len(told.commands) > 1) and (reading := self._command(told.whole)):
            yield _unless_it_only_tells(reading, told)._replace(hedged=told.guessed)
        if shape(told.whole) != shape(outline) and (reading := self._guess(outline)):
            yield _unless_it_only_tells(reading, told)._replace(hedged=told.guessed)

    def _beside(self, told: Narration, story: list[Outline], used: Outline, reading: _Reading) -> _Reading:
        """A command that is short of a name must not pass over those in the story."""
        wanted = 2 if self.table.has("AIMED", shape(used)) else self.table.has("PERSONAL", shape(used))
        if shape(used).count("@who") < wanted:
            unused = sum("who" in token.piece and token not in used for token in [*told.whole, *told.called])
            reading = reading._replace(plain=reading.plain and not unused, dropped=reading.dropped + unused)
        return reading._replace(hedged=told.guessed or any(self.table.has("HEDGE", shape(one)) for one in story))

    def _chain(self, told: Narration) -> _Reading | None:
        parts: list[_Reading] = []
        used: list[Outline] = []
        story, passed = list(told.story), False
        # In "Bo is done, who is next?", only the end is a question.
        telling = replace(self, asks=False)
        asks_last = self.table.has("QUESTION", shape(told.commands[-1]))
        for command in told.commands:
            part = (telling if asks_last else self)._command(command)
            if not (part and part.plain) and not self.table.has("NEEDED", shape(command)):
                story.append(command)
                passed |= bool(part)
            elif not (part and part.line):
                return None
            elif not (parts and parts[-1].outcome.meaning == part.outcome.meaning) or self._is_anew(command):
                apart = not (parts and self.table.has("FRAGMENT", shape(command)))
                parts.append(part._replace(plain=part.plain and apart))
                used.append(command)
        line = ", then ".join(part.line.removesuffix("?") for part in parts)
        if not (parts and (outcome := self.understood(line)) and outcome.plan):
            return None
        needs_own_line = any(isinstance(command, Amendment) for command in outcome.commands)
        if outcome.status == "refused" and (needs_own_line or all(one.outcome.status != "refused" for one in parts)):
            return None
        plain, dropped = all(part.plain for part in parts), sum(part.dropped for part in parts)
        # Later commands can take their name from the first, which has none to take.
        reading = self._beside(told, story, used[0], _Reading(line, outcome, plain, dropped=dropped))
        # Two changes may be one that was told twice, or a bit of story taken for a command.
        return reading._replace(
            hedged=reading.hedged or passed or sum(not only_tells(one.outcome) for one in parts) > 1
        )

    def _is_anew(self, command: Outline) -> bool:
        return self.table.has("ANEW", shape(command))

    def _command(self, outline: Outline) -> _Reading | None:
        """One that names somebody who is not here may be the wrong one."""
        reading = self._sentence_or_guess(outline)
        if reading and reading.outcome.status == "refused" and not reading.outcome.commands:
            return reading._replace(plain=False, dropped=reading.dropped + 1)
        return reading

    def _sentence_or_guess(self, outline: Outline) -> _Reading | None:
        said = text(outline) + "?" * self.asks
        if is_idiom(self.context, joined(token.said for token in outline)) and (reading := self._guess(outline)):
            return reading
        outcome = self.understood(said) if is_command(self.context.graph, said) else None
        if outcome and outcome.plan and not outcome.plan.instead and len(outcome.plan.clauses) == 1:
            if not outcome.plan.doubt:
                return _Reading(said, outcome, plain=True)
            return self._guess(outline) or _Reading(said, outcome)
        return self._guess(outline)

    def _with_free_text(self, outline: Outline) -> _Reading | None:
        """Such as a new name, which no guess has a piece for."""
        outcome = self.understood(said := text(outline)) if self.table.has("NAMING", shape(outline)) else None
        return _Reading(said, outcome, dropped=1) if outcome and outcome.plan and outcome.status != "refused" else None

    def _guess(self, outline: Outline) -> _Reading | None:
        outlined, said = shape(outline), shape(Token(token.said) for token in outline) + " ?" * self.asks
        pieces = pieces_of(self.table, outline)
        doubted, tries = self.table.has("DOUBT", self.table.pattern("UNDOUBTED").sub("", outlined)), 0
        for guess in self.table["guesses"]:
            if (doubted and not guess.get("denied")) or not self.table.fits(guess, outlined, said):
                continue
            is_needed = partial(self._is_needed, spare=[*guess.get("spare", ()), *self.table["lenient"] * self.lenient])
            if "which" in guess:
                ways = [
                    (filled(answer, pieces, lambda _: False), filled(wording, pieces, is_needed))
                    for answer, wording in guess["which"].items()
                ]
                if question := self._which({answer.line: meant.line for answer, meant in ways if answer and meant}):
                    return _Reading("", question)
                continue
            refused = None
            for meant in filter(None, (filled(wording, pieces, is_needed) for wording in guess["say"])):
                if (tries := tries + 1) > _MOST_TRIES:
                    return refused
                if not (outcome := self.understood(meant.line.removesuffix("?"))):
                    continue
                if guess.get("only_if_done") and outcome.status != "done":
                    continue
                plain = only_tells(outcome) or self.table.is_plain(guess, meant, pieces, outlined + " ?" * self.asks)
                dropped = self._dropped(meant.line, meant.left_over) * (only_tells(outcome) or not plain)
                hedged = self.lenient and not only_tells(outcome)
                reading = _Reading(meant.line, outcome, plain and not hedged, dropped=dropped)
                if outcome.plan and outcome.status != "refused":
                    return reading
                refused = refused or (reading if plain or outcome.plan else None)
            if refused:
                return refused
        return None

    def _is_needed(self, piece: Piece, spare: list[str]) -> bool:
        kinds = [kind for kind in piece if kind in self.table["kinds"] and kind not in self.table["also"]]
        return bool(kinds) and all(kind in self.table["needed"] and kind not in spare for kind in kinds)

    def _dropped(self, line: str, left_over: list[Piece]) -> int:
        firsts = [next(iter(piece.items())) for piece in left_over]
        return sum(kind in (*self.table["needed"], "skill") and said not in line for kind, said in firsts)

    def _which(self, lines: Mapping[str, str]) -> Outcome | None:
        """Asks what a number is: damage, say, or healing."""
        outcomes = {answer: self.understood(line) for answer, line in lines.items()}
        plans = {answer: one.plan for answer, one in outcomes.items() if one and one.plan and one.status != "refused"}
        if len(plans) < 2:
            return None
        asked = self.context.word([Fact("which_guess", {"answers": list(plans)})])
        question = Question(
            asked, {said: answer for answer in plans for said in (answer, answer.split()[-1])}, plans.__getitem__
        )
        return Outcome("question", next(iter(plans.values())), message=asked, question=question)
