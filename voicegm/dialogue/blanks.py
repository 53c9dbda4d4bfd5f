"""Words a guess, by filling its blanks with a line's pieces."""

import re
from collections.abc import Callable

from voicegm.dialogue.shapes import Meant, Piece
from voicegm.rules.core.game import Game
from voicegm.word_forms import singular

_BLANK = re.compile(r"\{(last |all |each |same |other |next )?(\w+)\}('s)?")
_TAKES = {"all ": slice(None), "last ": slice(-1, None), "other ": slice(1, None)}
_OPTIONAL = re.compile(r"\[([^]]*)\]")
_FORMS = {"you": ("you", "your"), "he": ("him", "his"), "she": ("her", "her"), "it": ("it", "its")}
"""As an object, and as an owner."""
_VERB = re.compile(
    r" (is|are|(?:take|roll|attack|gain|lose|stand|use|spend|regain|heal|fail|get|make|suffer|fall)s?)\b"
)


def filled(wording: str, pieces: list[Piece], is_needed: Callable[[Piece], bool]) -> Meant | None:
    """None if a blank stays empty, or a needed piece is left over. With `each`, it is said until they run out."""
    blanks = _Blanks(pieces)
    try:
        lines = [blanks.fill(wording)]
        while (each := re.search(r"\{each (\w+)", wording)) and blanks.fitting(each[1]):
            if each[1] != "who":
                blanks.left = [one for one in pieces if "who" in one or any(one is left for left in blanks.left)]
            lines.append(blanks.fill(wording))
    except LookupError:
        return None
    lines = lines if "{each amount" in wording else list(dict.fromkeys(lines))
    needed = list(filter(is_needed, blanks.left))
    if any("who" in piece or next(iter(piece.values())) not in blanks.said.values() for piece in needed):
        return None
    # What was said twice may have been meant twice.
    return Meant(", then ".join(lines).strip().removesuffix("?") + "?" * (bool(needed) or "?" in wording), blanks.left)


def agreeing(game: Game, line: str) -> str:
    """With each verb in the number of its subject, for a question that is read aloud."""
    party = {one.name.casefold() for one in game.living_party}

    def agree(clause: str) -> str:
        if not (verb := _VERB.search(clause)) or clause.startswith(
            ("what", "how", "who", "make", "give", "set", "roll", "action")
        ):
            return clause
        subject = clause[: verb.start()].casefold()
        last = subject.rpartition(" ")[2]
        if last in ("to", "and", "a", "or") or "'" in subject or subject.endswith(","):
            return clause
        several = bool({"and", "you", "both", "all"} & {*subject.split()}) or (
            last not in party and singular(last) != last
        )
        stem = verb[1].removesuffix("s")
        forms = ("is", "are") if verb[1] in ("is", "are") else (f"{stem}s", stem)
        return f"{clause[: verb.start()]} {forms[several]}{clause[verb.end() :]}"

    line = re.sub(r"\ba(?= [aeio])", "an", line.replace(" a dc ", " dc ").replace("you's", "your"))
    return ", then ".join(map(agree, line.split(", then ")))


class _Blanks:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces, self.left = pieces, list(pieces)
        self.said: dict[str, str] = {}
        self.latest = -1

    def fitting(self, blank: str) -> list[tuple[Piece, str]]:
        kinds = ("number", "dice") if blank == "amount" else (blank,)
        return [(piece, piece[kind]) for piece in self.left for kind in kinds if kind in piece]

    def fill(self, wording: str) -> str:
        return "".join(map(self._part, re.split(r"(\[[^]]*\])", wording)))

    def _part(self, text: str) -> str:
        if not (optional := _OPTIONAL.fullmatch(text)):
            return _BLANK.sub(self._blank, text)
        try:
            return _BLANK.sub(self._blank, optional[1])
        except LookupError:
            return ""

    def _blank(self, blank: re.Match[str]) -> str:
        way, kind, owns = blank.groups("")
        said = self.said[kind] if way == "same " else self._taken(way, kind)
        before = blank.string[: blank.start()]
        if said in _FORMS and (owns or (before and not before.endswith("then "))):
            return _FORMS[said][bool(owns)]
        several = said.startswith("the ") and singular(said) != said
        return (singular(said).removeprefix("the ") if before.endswith(" a ") else said) + (
            "'" if owns and several else owns
        )

    def _taken(self, way: str, kind: str) -> str:
        fitting = self.fitting(kind)
        if way == "next ":
            fitting = [one for one in fitting if self._place(one[0]) == self.latest + 1]
        if not (taken := fitting[_TAKES.get(way, slice(1))]):
            raise LookupError(kind)
        self.left = [piece for piece in self.left if all(piece is not one for one, _ in taken)]
        self.latest = self._place(taken[-1][0])
        self.said[kind] = " and ".join(dict.fromkeys(said for _, said in taken))
        return self.said[kind]

    def _place(self, piece: Piece) -> int:
        return next(at for at, one in enumerate(self.pieces) if one is piece)
