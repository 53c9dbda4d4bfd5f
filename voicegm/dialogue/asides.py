"""A last resort for a command with chatter around it: "save the game, we're stopping for gas".

What only asks is answered. The rest is done if the chatter plainly cannot change its meaning, or else asked about.
"""

import re
from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from voicegm.dialogue.context import Context
from voicegm.dialogue.offers import STORY, Understood, offered, only_tells
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.understanding import is_command
from voicegm.language.clauses import REMARKS, Cut, cuts, is_name
from voicegm.language.numbers import VALUES
from voicegm.language.story import is_only_story
from voicegm.language.words import PAUSE, joined, split, tidy

_MOST_WORDS, _MOST_CUTS, _MOST_MIDDLES = 30, 5, 3


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


_QUALIFIES = _words(
    r"when(?:ever)?|once|after\w*|before|until|while|first|next|again|soon|yet|in a|maybe|perhaps|probably"
    r"|should|tomorrow|say|says|said|suppose"
    r"|will|actually|hold|hang|wrong|mistake|meant?|forg[eo]t|cancel|scratch|back|other|only|more|less|extra|nobody|nothing"
    r"|without|second|minutes?|hours?|rounds?|fail\w*|pass\w*|succe\w+|saved?|hits?|crit\w*|quiet\w*|careful\w*|sneak\w*"
)
_STATEMENT = re.compile(
    r"(?:i (?:think|guess|reckon) )?(?:"
    r"(?:i|we|you|they|he|she|it|that|this|there|(?:an?|the|my|our|your|this|that) \w+(?: \w+)?)(?: all| just| really)?"
    r"(?:'s|'re|'m|'ve| (?:is|are|am|was|were|has|have|had|got|went|came|looks?|sounds?|feels?|seems?|hurts|\w+ed))"
    r"|(?:i|we) (?:need|love|like|hate|see|know)|what an?|good \w+$|nice \w+$|(?:bad|tough) luck$|well done$)\b"
)
"""It says how things are, and so is no deed that would be lost."""
_DOING = re.compile(
    r"^(?!(?:this|that|it)\b).*(?:'re|'m|'s| are| am| is) (?!stopping|getting|running (?:low|late))\w+ing\b"
)
_CALLS = _words(r"^(?:let's|(?:can|could) you|please)")
_BEFALLS = _words(r"^(?:takes|suffers|loses|gains|regains|is)")
_THIRD_PERSON = re.compile(r"[a-z]+s$")
_PRONOUN = re.compile(r"\b(?:he|she|him|they|them|it|her(?! (?!out|off|up|for|to|as)\w))\b", re.IGNORECASE)
_ONCE_MORE = _words("again|reroll")
_SAID_TWICE = ("next_turn", "end_fight", "afflict", "cure", "remove", "rest", "undo", "goodbye", "initiative", "repeat")


class Found(NamedTuple):
    outcome: Outcome
    sure: bool
    """Otherwise the outcome asks whether it was meant."""


def command_among(context: Context, line: str, understood: Understood) -> Found | None:
    talk = _Talk(context, tidy(line), understood)
    # After "then" comes the next of several commands, none of which is chatter.
    if len(talk.words) > _MOST_WORDS or ", then " in line:
        return None
    found = []
    for one in filter(None, talk.readings()):
        if one.sure:
            return one
        found.append(one)
    return found[0] if found else None


class _Talk:
    def __init__(self, context: Context, text: str, understood: Understood) -> None:
        self.context, self.text, self.understood = context, text, understood
        self.places = split(text, context.graph.respellings)
        self.words = [word.text for word in self.places]

    def readings(self) -> Iterator[Found | None]:
        """Two commands run together, if that is what it is; otherwise one, the longest first."""
        count, singles = len(self.words), []
        every = sorted(cuts(self.words, self.context.graph), key=lambda cut: not cut.joiner)[:_MOST_CUTS]
        for cut in every:
            head, tail = self._command(self._text(0, cut.end)), self._tail(cut)
            if head and tail and (both := self._both(head, tail, cut)):
                yield both
                return
            singles += [(cut.end, head, None, cut)] * bool(head) + [(count - cut.start, tail, cut, None)] * bool(tail)
        for _, said, before, after in sorted(singles, key=lambda single: -single[0]):
            if found := self._single(said, before, after, rivals=len({single[1] for single in singles}) > 1):
                yield found
                return
        middles = [pair for pair in combinations(sorted(every), 2) if pair[1].end - pair[0].start > 1 and not singles]
        for before, after in islice(middles, _MOST_MIDDLES):
            if said := self._command(self._text(before.start, after.end)):
                yield self._single(said, before, after, rivals=False)

    def _text(self, start: int, end: int) -> str:
        asks = end < len(self.words) and self.text[self.places[end].start] == "?"
        return self.text[self.places[start].start : self.places[end - 1].end] + "?" * asks

    def _command(self, text: str) -> str:
        return text if is_command(self.context.graph, text) else ""

    def _names(self, start: int, end: int) -> list[tuple[int, str]]:
        """Each with its place, and with its article and its number."""
        found = []
        for at in range(start, end):
            if is_name(self.words[at], self.context.graph):
                first = at - (at > start and self.words[at - 1] == "the")
                numbered = at + 1 < end and (self.words[at + 1].isdigit() or self.words[at + 1] in VALUES)
                found.append((first, self._text(first, at + 1 + numbered).rstrip("?")))
        return found

    def _tail(self, cut: Cut) -> str:
        """With the name that the words before it lend: "Milo falls in and takes four", "so she's grappled"."""
        text, names = self._text(cut.start, len(self.words)), self._names(0, cut.end)
        if names and cut.joiner and _THIRD_PERSON.match(self.words[cut.start]) and self._is_subject(names[0][0]):
            return self._command(f"{names[0][1]} {text}") or self._command(text)
        if names and _PRONOUN.search(text) and (named := self._command(_PRONOUN.sub(names[-1][1], text, count=1))):
            return named
        return self._command(text)

    def _is_subject(self, at: int) -> bool:
        return REMARKS.union(PAUSE).issuperset(self.words[:at])

    def _both(self, head: str, tail: str, cut: Cut) -> Found | None:
        first, second = self.understood(head), self.understood(tail)
        if not (first and first.plan and second and second.plan):
            return None
        if first.meaning == second.meaning and first.plan.clauses[0].intent in _SAID_TWICE:
            return Found(first, sure=True)
        meant = f"{head}, then {tail}"
        if not (outcome := self.understood(meant)):
            return None
        asks_after = first.status == "done" and only_tells(second) and cut.joiner != "but" and " " in head
        if asks_after and outcome.status == "done" and tail == self._text(cut.start, len(self.words)):
            return Found(outcome, sure=True)
        return self._asked(meant, outcome)

    def _single(self, said: str, before: Cut | None, after: Cut | None, rivals: bool) -> Found | None:
        spans = [(0, before.end)] if before else []
        spans += [(after.start, len(self.words))] if after else []
        passed = [self.words[start:end] for start, end in spans]
        chatter = " ".join(joined(words) for words in passed)
        if not (outcome := self.understood(said)) or not outcome.plan or outcome.plan.instead:
            return None
        own = self._text(before.start if before else 0, after.end if after else len(self.words))
        names = [name for span in spans for _, name in self._names(*span)]
        if only_tells(outcome):
            if " " not in own or (after and not _STATEMENT.match(joined(passed[-1]))):
                return None
            numbers = any(word[0].isdigit() or word in VALUES for words in passed for word in words)
            unused = [name for name in names if name not in said]
            told = before and STORY.search(chatter)  # Aloud, it may be a remark that began with the wake word.
            return self._asked(said, outcome) if numbers or unused or told else Found(outcome, sure=True)
        if STORY.search(chatter) or (" " not in own and outcome.is_step):
            return None
        if said != own:
            befalls = before and said.endswith(own) and _BEFALLS.match(own) and len(names) == 1
            sure = bool(befalls) and self._harmless([word for word in passed[0] if not self._is_named(word, names)])
        else:
            sure = not names and all(self._harmless(words) and _is_statement(words) for words in passed)
            sure = sure and (not before or before.joiner not in ("", "and", "then") or bool(_CALLS.match(own.lower())))
            sure = sure and not (after and after.joiner in ("and", "then"))
            sure = sure and not (_PRONOUN.search(own) or _ONCE_MORE.search(own)) and " " in own
        if sure and not rivals and "but" not in (cut.joiner for cut in (before, after) if cut):
            return Found(outcome, sure=True)
        return None if outcome.plan.doubt else self._asked(said, outcome)

    def _is_named(self, word: str, names: list[str]) -> bool:
        return word in names[0].lower().split()

    def _harmless(self, words: list[str]) -> bool:
        graph = self.context.graph
        return all(is_only_story(word, graph) for word in words) and not _QUALIFIES.search(joined(words))

    def _asked(self, meant: str, outcome: Outcome) -> Found | None:
        question = None if outcome.status == "refused" else offered(self.context, meant, outcome)
        return Found(question, sure=False) if question else None


def _is_statement(words: list[str]) -> bool:
    start = next((at for at, word in enumerate(words) if word not in REMARKS and word != PAUSE), len(words))
    said = joined(words[start:])
    return not said or bool((_STATEMENT.match(said) or _STATEMENT.match(joined(words))) and not _DOING.search(said))
