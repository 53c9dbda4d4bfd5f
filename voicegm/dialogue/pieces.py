"""A guess at a line from its pieces: who, how much, and of what. The grammar's `pieces` say what they may add up to.

Every name, number and condition must find a place in the guess. What only asks is answered. What changes the game
is done if `shapes` finds the line plain, and otherwise asked about.
"""

import re
from collections.abc import Mapping

from voicegm.dialogue import shapes
from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.offers import STORY, Understood, offered, only_tells
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.shapes import Meant, Piece
from voicegm.language.graph import Graph
from voicegm.language.parser import runs
from voicegm.language.words import PAUSE, joined, split, tidy
from voicegm.rules.core.facts import Fact
from voicegm.word_forms import singular

_MOST_WORDS, _MOST_TRIES = 30, 4
_BLANK = re.compile(r"\{(last |all |each |same |other )?(\w+)\}")
_TAKES = {"all ": slice(None), "last ": slice(-1, None), "other ": slice(1, None)}
_OPTIONAL = re.compile(r"\[([^]]*)\]")
_DOUBT = re.compile(r"n't\b|\b(?:not|never|nobody|except|but @who|if|unless)\b")
_PURPOSE = re.compile(
    r"\b(?:see|check|find out) if\b|\bif you (?:would|could|don't mind)\b|\bdon't forget\b|\bwould (?:you|like)\b"
)
_ALL_BUT = re.compile(r"\b(?:every(?:one|body)|all of you),? (?:but|except(?: for)?) (\w+)(?! (?:and|or)\b)\b", re.I)
_REASON = re.compile(r"^(?!.*\b(?:if|unless)\b).* so (?=\S+ \S)")
"""A denial in it is not of the command: "he can't see, so he is blinded"."""
_NO_NUMBER = frozenset({"that", "this", "the", "which", "last", "next", "big", "other", "no", "good", "nice", "each"})
"""Before "one"."""


_VERB = re.compile(r" (is|are|(?:take|roll|attack|gain|lose|stand)s?)\b")


def guessed(context: Context, line: str, understood: Understood) -> Outcome | None:
    table, graph = context.rulebook.grammar.get("pieces"), context.graph
    words = [word.text for word in split(tidy(line), graph.respellings) if word.text != PAUSE]
    said = joined(words)
    if not table or len(words) > _MOST_WORDS or STORY.search(said):
        return None
    pieces, outline = _pieces(graph, _with_the_rest_named(context, line), table["kinds"])
    doubted, tries = _DOUBT.search(_PURPOSE.sub("", _REASON.sub("", outline))), 0
    for guess in table["guesses"]:
        if (doubted and not guess.get("denied")) or not shapes.fits(table, guess, outline, said):
            continue
        needed = set(table["needed"]) - set(guess.get("spare", ()))
        if "which" in guess:
            filled = {answer: _filled(wording, pieces, needed) for answer, wording in guess["which"].items()}
            lines = {answer: meant.line for answer, meant in filled.items() if meant}
            if found := _which(context, lines, understood):
                return found
            continue
        refused = None
        for meant in filter(None, (_filled(wording, pieces, needed) for wording in guess["say"])):
            if (tries := tries + 1) > _MOST_TRIES:
                return refused
            if not (outcome := understood(meant.line.removesuffix("?"))):
                continue
            sure = only_tells(outcome) or shapes.is_plain(table, guess, meant, pieces, outline + " ?" * ("?" in line))
            # Given outright, the refusal of a wrong guess would only puzzle.
            answer = outcome if sure else offered(context, _agreeing(context, meant.line), outcome)
            if outcome.plan and outcome.status != "refused":
                return answer
            refused = refused or answer
        if refused:
            return refused
    return None


def _with_the_rest_named(context: Context, line: str) -> str:
    def others(said: re.Match[str]) -> str:
        names = [one.name for one in context.history.game.living_party]
        rest = [name for name in names if name.casefold() != said[1].casefold()]
        return " and ".join(rest) if 0 < len(rest) < len(names) else f"not {said[1]}"

    return _ALL_BUT.sub(others, line)


def _which(context: Context, lines: Mapping[str, str], understood: Understood) -> Outcome | None:
    """Asks what a number is: damage, say, or healing."""
    outcomes = {answer: understood(line) for answer, line in lines.items()}
    plans = {answer: one.plan for answer, one in outcomes.items() if one and one.plan and one.status != "refused"}
    if len(plans) < 2:
        return None
    text = context.word([Fact("which_guess", {"answers": list(plans)})])
    question = Question(text, {answer: answer for answer in plans}, plans.__getitem__)
    return Outcome("question", next(iter(plans.values())), message=text, question=question)


def _agreeing(context: Context, line: str) -> str:
    """With each verb in the number of its subject, for a question that is read aloud."""
    party = {one.name.casefold() for one in context.history.game.living_party}

    def agree(clause: str) -> str:
        if not (verb := _VERB.search(clause)) or clause.startswith(("what", "how", "who")):
            return clause
        subject = clause[: verb.start()].casefold()
        last = subject.rpartition(" ")[2]
        several = " and " in subject or "you" in subject.split() or (last not in party and singular(last) != last)
        stem = verb[1].removesuffix("s")
        forms = ("is", "are") if verb[1] in ("is", "are") else (f"{stem}s", stem)
        return f"{clause[: verb.start()]} {forms[several]}{clause[verb.end() :]}"

    return ", then ".join(map(agree, line.replace(" a dc ", " dc ").split(", then ")))


def _pieces(graph: Graph, line: str, kinds: Mapping[str, str]) -> tuple[list[Piece], str]:
    """Also the line's outline, which has "@who" in place of a name, and so on."""
    words, found = runs(graph, line, kinds.values())
    pieces: list[Piece] = []
    outline: list[str] = []
    at = 0
    while at < len(words):
        end = max((end for end, _ in found[at].values()), default=at + 1)
        said = joined(words[at:end]).replace(" ,", "")
        longest = {kind: found[at][part][1] for kind, part in kinds.items() if found[at].get(part, (0,))[0] == end}
        if longest and words[at] != PAUSE and not (said == "one" and _is_pronoun(words, at)):
            pieces.append({kind: value if isinstance(value, str) else said for kind, value in longest.items()})
            outline.append("@" + next(iter(longest)))
            at = end
        else:
            outline += [words[at]] * (words[at] != PAUSE)
            at += 1
    return pieces, joined(outline)


def _is_pronoun(words: list[str], at: int) -> bool:
    return bool(at and words[at - 1] in _NO_NUMBER) or words[at + 1 : at + 3] in (["of", "those"], ["of", "these"])


def _amounts(blank: str) -> set[str]:
    return {"number", "dice"} if blank == "amount" else {blank}


def _filled(wording: str, pieces: list[Piece], needed: set[str]) -> Meant | None:
    """None if a blank stays empty, or a needed piece is left over. With `each`, it is said until they run out."""
    left = list(pieces)
    filled: dict[str, str] = {}

    def fill(blank: re.Match[str]) -> str:
        if blank[1] == "same ":
            return filled[blank[2]]
        kinds = _amounts(blank[2])
        fitting = [(piece, piece[kind]) for piece in left for kind in kinds if kind in piece]
        taken = fitting[_TAKES.get(blank[1], slice(1))]
        if not taken:
            raise LookupError(blank[2])
        left[:] = [piece for piece in left if all(piece is not one for one, _ in taken)]
        said = filled[blank[2]] = " and ".join(dict.fromkeys(said for _, said in taken))
        return singular(said) if blank.string.endswith(" a ", 0, blank.start()) else said

    def optional(part: re.Match[str]) -> str:
        try:
            return _BLANK.sub(fill, part[1])
        except LookupError:
            return ""

    def once() -> str:
        parts = re.split(r"(\[[^]]*\])", wording)
        return "".join(
            optional(part) if (part := _OPTIONAL.fullmatch(text)) else _BLANK.sub(fill, text) for text in parts
        )

    try:
        lines = [once()]
        while (each := re.search(r"\{each (\w+)", wording)) and any(_amounts(each[1]) & piece.keys() for piece in left):
            left[:0] = [piece for piece in pieces if piece not in left and "who" in piece and each[1] != "who"]
            lines.append(once())
    except LookupError:
        return None
    return None if any(map(needed.issuperset, left)) else Meant(", then ".join(lines).strip(), left)
