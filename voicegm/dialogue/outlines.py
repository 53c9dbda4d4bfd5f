"""A line as its pieces and the words between them, with the stumbles of speech taken out."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from voicegm.dialogue.shapes import Piece, Table
from voicegm.language.graph import Graph
from voicegm.language.parser import runs
from voicegm.language.words import PAUSE, joined

_NUMBERED = re.compile(r"@\w+#(\d+)")
_ONE_DIE = re.compile(r"^1d(?!66)")


class Token(NamedTuple):
    said: str
    piece: Piece = {}

    @property
    def shown(self) -> str:
        """A piece goes by the first kind that it can be."""
        return f"@{next(iter(self.piece))}" if self.piece else self.said


Outline = list[Token]
_SOMEONE = Token("some of you", {"who": "some of you", "hero": "some of you"})


def shape(outline: Iterable[Token]) -> str:
    """As in "@who takes @number"."""
    return joined(token.shown for token in outline if token.said != PAUSE)


def marked(outline: Outline, at: int) -> str:
    """With its pauses, and one token as it was said: "@who takes <two>"."""
    return joined(f"<{one.said}>" if to == at else one.shown for to, one in enumerate(outline))


def text(outline: Iterable[Token]) -> str:
    """With its dice in notation."""
    return re.sub("(?: ,)+", ",", joined(token.piece.get("dice", token.said) for token in outline)).strip(", ")


def outline_of(graph: Graph, table: Table, line: str, present: Collection[str] | None) -> Outline:
    """`present` has the kinds of monster that are in the game. Without it, any may be."""
    outline = _found(graph, line, table["kinds"])
    tidied = numbered = joined(f"{one.shown}#{at}" if one.piece else one.said for at, one in enumerate(outline))
    for slip, mended in table["mended"]:
        tidied = " ".join(table.pattern(slip, numbered=True).sub(mended, tidied).split())
    if tidied != numbered:
        outline = _found(graph, _NUMBERED.sub(lambda piece: outline[int(piece[1])].said, tidied), table["kinds"])
    outline = outline if present is None else [_as_of_now(token, present) for token in outline]
    outline = [_in_its_place(table, outline, at) for at in range(len(outline))]
    if any("who" in token.piece for token in outline):
        return outline
    at = next((at for at in range(len(outline)) if _is_a_stranger(graph, table, outline, at)), None)
    return outline if at is None else [*outline[:at], _SOMEONE, Token(PAUSE), *outline[at + 1 :]]


def pieces_of(table: Table, outline: Outline) -> list[Piece]:
    """Each with the roles that its place gives it. Plain words that have a role come last."""
    pieces, outlined = [dict(token.piece) for token in outline if token.piece], shape(outline)
    for role, cue in table["roles"].items():
        for found in table.pattern(cue).finditer(outlined):
            group = found.lastindex or 0
            if found[group].startswith("@"):
                piece = pieces[outlined.count("@", 0, found.start(group))]
                piece[role] = next(iter(piece.values()))
            else:
                pieces.append({role: found[group]})
    return list(pieces)


def _found(graph: Graph, line: str, kinds: Mapping[str, str]) -> Outline:
    words, found = runs(graph, line, kinds.values())
    outline: Outline = []
    at = 0
    while at < len(words):
        ends = {part: end - (words[end - 1] == PAUSE) for part, (end, _) in found[at].items()}
        end = max(ends.values(), default=at + 1)
        said = joined(words[at:end]).replace(" ,", "")
        longest = {kind: found[at][part][1] for kind, part in kinds.items() if ends.get(part) == end}
        if longest and words[at] != PAUSE:
            piece = {kind: str(value) if isinstance(value, str | int) else said for kind, value in longest.items()}
            piece |= {"dice": _ONE_DIE.sub("d", piece["dice"])} if "dice" in piece else {}
            outline.append(Token(said, piece))
            at = end
        else:
            repeated = words[at] == PAUSE and (not outline or outline[-1].said == PAUSE)
            outline += [Token(words[at])] * (not repeated)
            at += 1
    return outline


def _as_of_now(token: Token, present: Collection[str]) -> Token:
    """A monster of the bestiary that is not in the game is nobody yet."""
    absent = "beast" in token.piece and "hero" not in token.piece and token.piece["beast"] not in present
    return Token(token.said, {"beast": token.said}) if absent else token


def _is_a_stranger(graph: Graph, table: Table, outline: Outline, at: int) -> bool:
    """An unknown word where someone is called may be a misheard name, so "you" is then asked about."""
    from voicegm.dialogue.everyday_words import RANKS  # Late: few launches need it.

    word = outline[at].said
    known = outline[at].piece or word in graph.vocabulary or word in RANKS
    return word.isalpha() and not known and table.has("HAILED", marked(outline, at))


def _in_its_place(table: Table, outline: Outline, at: int) -> Token:
    """Without the kinds that the words around it rule out: no damage is of the type in "like a falling oak"."""
    if not (token := outline[at]).piece:
        return token
    around = marked(outline, at)
    stray = [kind for kind in token.piece if kind in table["stray"] and table.has(table["stray"][kind], around)]
    stray += [kind for kind in token.piece if kind in table["only"] and not table.has(table["only"][kind], around)]
    stray += ["hero", "beast"] * ("who" in stray)
    return Token(token.said, {kind: said for kind, said in token.piece.items() if kind not in stray})
