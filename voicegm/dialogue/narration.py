"""Parts a referee's narration into its commands and its story, and gives each command the names that it leans on.

In "the club comes down, Tess, and you take 13", the command is "Tess take 13".
"""

import re
from dataclasses import dataclass, field

from voicegm.dialogue.outlines import Outline, Token, marked, shape
from voicegm.dialogue.shapes import Table
from voicegm.language.words import PAUSE
from voicegm.word_forms import plural

_SUBJECTS = {"you": "you", "your": "you", "he": "he", "him": "he", "his": "he", "she": "she", "her": "she",
             "it": "it", "its": "it"}  # fmt: skip
_IRREGULAR = {"are": "is", "'re": "is", "have": "has", "'ve": "has", "do": "does", "go": "goes", "were": "was"}
_NO_PRESENT_VERB = re.compile(
    r"\w*(?:[^e]ed|ly|ing|n't|[^s]s)|'ll|'d|can|could|will|would|should|must|may|might|each|both|all|now|also|still|only"
    r"|then|to|and|too|made|took|got|fell|lost|had|did|went|spent|an?|the|on|in|at|for|with|up|down"
)
_BREAKS = (PAUSE, "and", "so", "but", "then", "because", "since", "as", "while", "which")
_PRONOUN = re.compile(r"\b(?:your?|he|him|his|she|her|its?|they|them)\b")
_OWNERS = ("your", "his", "its", "their")


@dataclass
class Narration:
    commands: list[Outline] = field(default_factory=list)
    story: list[Outline] = field(default_factory=list)
    one: Outline = field(default_factory=list)
    """All but the story."""
    whole: Outline = field(default_factory=list)
    """All of it, with names for its pronouns."""
    called: Outline = field(default_factory=list)
    """Whoever was last spoken to by name."""
    guessed: bool = False
    """Whether a name was one of several that could have been meant."""


@dataclass
class _Clause:
    joiner: str
    words: Outline
    guessed: bool = False
    lent: int = 0
    """How many of its first words are a name from another clause."""

    @property
    def own(self) -> Outline:
        return self.words[self.lent :]


def narration(table: Table, outline: Outline) -> Narration:
    cast = _Cast(table, _clauses(table, outline))
    clauses, found = cast.named(), Narration(called=cast.you)
    for at, clause in enumerate(clauses):
        own, later = shape(clause.words), " ".join(f"{one.joiner} {shape(one.words)}" for one in clauses[at + 1 :])
        is_reason = table.has("REASON", f"{clause.joiner} {own} | {later}")
        told = [token for token in clause.own if not (is_reason and "condition" in token.piece)]
        found.whole += [Token(clause.joiner)] * bool(at) + told
        if is_reason or not table.has("MATTERS", own):
            found.story.append([Token(clause.joiner), *clause.words])
            continue
        found.guessed |= clause.guessed
        found.one = _with(found.one, clause)
        if found.commands and not (table.has("HEAD", own) and table.has("HEAD", shape(found.commands[-1]))):
            found.commands[-1] = _with(found.commands[-1], clause)
        else:
            found.commands.append(clause.words)
    return found


def _with(earlier: Outline, clause: _Clause) -> Outline:
    """With each name once."""
    known = [token for token in earlier if "who" in token.piece]
    return [*earlier, *[Token(clause.joiner)] * bool(earlier), *(one for one in clause.words if one not in known)]


def _clauses(table: Table, outline: Outline) -> list[_Clause]:
    clauses = [_Clause(PAUSE, [])]
    for at, token in enumerate(outline):
        if token.said not in _BREAKS or table.has("UNBROKEN", marked(outline, at)):
            clauses[-1].words.append(token)
        elif clauses[-1].words:
            clauses.append(_Clause(token.said, []))
        elif token.said != PAUSE:
            clauses[-1].joiner = token.said
    return [clause for clause in clauses if clause.words]


def _groups(words: Outline) -> list[Outline]:
    """Each run of names, such as "Ann and Bo"."""
    groups: list[Outline] = []
    for at, token in enumerate(words):
        if "who" in token.piece and at > 1 and "who" in words[at - 2].piece and words[at - 1].said in ("and", PAUSE):
            groups[-1] += [Token("and"), token]
        elif "who" in token.piece:
            groups.append([token])
    return groups


def _third_person(verb: Token, subject: Outline) -> Token:
    """Patterns then need only "gets", and not "get" as well."""
    if verb.piece or len(subject) > 1 or _NO_PRESENT_VERB.fullmatch(verb.said):
        return verb
    return Token(_IRREGULAR.get(verb.said) or plural(verb.said))


class _Cast:
    """Who is spoken to, and who has been spoken of."""

    def __init__(self, table: Table, clauses: list[_Clause]) -> None:
        self.table, self.clauses = table, clauses
        self.you = next(filter(None, map(self._called, clauses)), [])
        self.subject: Outline = []
        self.struck: Outline = []
        """Who was last called, or named other than as doing something."""
        self.others: list[Outline] = []
        self.heard: list[Outline] = []

    def named(self) -> list[_Clause]:
        told: list[_Clause] = []
        alone: Outline = []
        calling = False
        for clause in self.clauses:
            if called := self._called(clause):
                self.you = self.subject = self.struck = [*self.you, Token("and"), *called] if calling else called
                alone += called
            else:
                told.append(self._named(clause))
                # "Ann, Bo take five" may be a list that lacks its "and".
                told[-1].guessed |= calling and "hero" in clause.words[0].piece
            calling = bool(called)
        if alone and told and not any(_groups(clause.words) for clause in told):
            about = next((one for one in told if self.table.has("MATTERS", shape(one.words))), told[0])
            about.words[:0] = [] if self.table.has("STRANGER", shape(about.words)) else [*self.you, Token(PAUSE)]
            about.guessed |= alone != self.you or about is not told[0]
        return told

    def _called(self, clause: _Clause) -> Outline:
        groups = _groups(clause.words)
        calls = len(groups) == 1 and "hero" in groups[0][0].piece and self.table.has("CALL", shape(clause.words))
        return groups[0] if calls else []

    def _named(self, clause: _Clause) -> _Clause:
        named = _Clause(clause.joiner, list(clause.words))
        said = _groups(named.words)
        self._replace(named, "YOU", [self.you] if self.you else [])
        self._replace(named, "THEY", [one for one in self.others if one not in said])
        own = shape(named.words)
        if self.subject and self.table.has("VERBFIRST", own):
            if self.subject not in _groups(named.words):
                named.words[:1] = [*self.subject, _third_person(named.words[0], self.subject)]
            named.guessed |= len(self.others) > 1
        elif self.you and self.you not in _groups(named.words) and self.table.has("BIDDEN", own):
            named.words[:0] = [*self.you, Token(PAUSE)]
        elif not _groups(named.words) and self.table.has("BORROWS", own) and (self.you or self.others):
            doer = self.subject if self.table.has("ROLLS", own) else []
            lent = [*(self.you or doer or self.others[-1]), Token(PAUSE)]
            named.words[:0], named.lent = lent, len(lent) * (lent[:-1] in self.heard)
            named.guessed |= not self.you and len(self.others) > 1
        elif not _groups(named.words) and self.table.has("HARM", own) and self._is_struck():
            amount = next(at for at, token in enumerate(named.words) if token.piece)
            named.words[:amount], named.lent = [*self.struck, Token("takes")], len(self.struck)
            named.guessed = not self._is_seen_struck()
        if groups := _groups(named.words):
            acts = self.table.has("SUBJECT", shape(named.words))
            self.subject = groups[0] if acts else self.subject
            self.struck = groups[-1] if len(groups) > 1 or not acts or named.lent else []
        self.heard += groups
        self.others = [one for one in self.others if one not in said] + [one for one in said if one != self.you]
        return named

    def _is_struck(self) -> bool:
        """Not if it hangs on a roll, nor in "Ann, fire bolt, nine fire, the ogre"."""
        ends_on_a_foe = shape(last := self.clauses[-1].words) == "@who" and "hero" not in last[0].piece
        unsettled = any(self.table.has("@save|to hit", shape(clause.words)) for clause in self.clauses[:-1])
        return bool(self.struck) and not (ends_on_a_foe or unsettled)

    def _is_seen_struck(self) -> bool:
        """As in "it bites into your leg, Ann, five damage", where Ann cannot be the one who deals it."""
        told = " , ".join(shape(clause.words) for clause in self.clauses)
        return self.struck == self.you and not self.others and self.table.has("STRUCK", told)

    def _replace(self, clause: _Clause, term: str, names: list[Outline]) -> None:
        """Its first such pronoun. With no name for it, the pronoun itself is the piece."""
        pronouns = (at for at, token in enumerate(clause.words) if _PRONOUN.search(token.said))
        at = next((at for at in pronouns if self.table.has(term, marked(clause.words, at))), None)
        if at is None or (names and names[-1] in _groups(clause.words)):
            return
        token = clause.words[at]
        if token.said in ("it", "its"):
            names = [one for one in names if "hero" not in one[0].piece]
        if token.said == "you" and clause.words[at + 1 :] and (not at or clause.words[at + 1].said.startswith("'")):
            clause.words[at + 1] = _third_person(clause.words[at + 1], names[-1] if names else [token])
        owns = token.said in _OWNERS or self.table.has("<her> OWN", marked(clause.words, at))
        if names and (not token.piece or len(names[-1]) > 1):
            clause.words[at : at + 1] = [*names[-1], *[Token("'s")] * owns]
            clause.guessed |= len(names) > 1 or (term == "THEY" and self._has_a_rival(names[-1]))
        elif (subject := _SUBJECTS.get(token.said)) and not self._may_be_named(clause, at):
            clause.words[at : at + 1] = [Token(subject, {"who": subject}), *[Token("'s")] * owns]
            # "Ann opens the door and it is poisoned" may be about no creature at all.
            clause.guessed |= token.said in ("him", "her") or (subject == "it" and bool(self.heard))

    def _has_a_rival(self, name: Outline) -> bool:
        """As "the guard" is for Ann, in "Ann trips the guard and he takes six"."""
        return any(name[0] in one.words and self.table.has("RIVAL", shape(one.words)) for one in self.clauses)

    def _may_be_named(self, clause: _Clause, at: int) -> bool:
        """Unless another does something to it, as in "Bo heals you", a pronoun may be someone whom the line names."""
        if self.table.has("OBJECT", marked(clause.words, at)):
            return False
        named = [token.piece for other in self.clauses for token in other.words if "who" in token.piece]
        if clause.words[at].said in ("it", "its"):
            return any("hero" not in piece for piece in named)
        return any("hero" in piece or not self.table.has("BEFALLS", marked(clause.words, at)) for piece in named)
