"""Turns facts into a reply, with the `replies` of the grammar. docs/new-ruleset.md lists what a reply can ask for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from string import Formatter
from typing import Any

from voicegm.dialogue.settings import Detail
from voicegm.dice.expression import Expression, spoken
from voicegm.dice.rolling import spoken_rounding
from voicegm.english import capitalised, counted, listed, some
from voicegm.language.numbers import ORDINALS
from voicegm.rules.core.command import Noun
from voicegm.rules.core.facts import PARAGRAPH, Fact, Some, Term, Who
from voicegm.word_forms import plural

Replies = Mapping[str, Any]

ONLY_IN_FULL = "only_in_full"
"""The fact that holds another, which is left out below full detail."""
_FALLBACKS = {"brief": ["brief"], "normal": ["normal", "brief"], "full": ["full", "normal", "brief"]}
_OF_THE_WHOLE: dict[str, Callable[[Any], str]] = {
    "is": lambda some: "is" if (some.number if isinstance(some, Some) else len(some)) == 1 else "are",
    "ordinal": lambda number: ORDINALS[number],
    "plural": plural,
    "rounding": spoken_rounding,
    "sentence": lambda text: text if text.endswith((".", "?", "!")) else f"{text}.",
}
_JOINS: dict[str, Callable[[list[str]], str]] = {
    "": listed,
    "or": lambda items: listed(items, "or"),
    "ors": " or ".join,
    "commas": ", ".join,
    "semicolons": "; ".join,
    "words": " ".join,
}


def word(facts: Iterable[Fact], replies: Replies, detail: Detail, hide_hp: bool = False) -> str:
    """A reply is a string, or has one for `brief`, `normal` and `full`; below the first given, it is left out."""
    wording, sentences = _Wording(replies), []
    unwrapped = [fact.values["told"] if fact.key == ONLY_IN_FULL and detail == "full" else fact for fact in facts]
    for fact, entry in _in_order(unwrapped, replies):
        levels = ["hidden"] if hide_hp and fact.secret else _FALLBACKS[detail]
        if template := next((entry[level] for level in levels if level in entry), None):
            sentences.append(wording.format(template, health=fact.secret and replies[fact.secret], **fact.values))
    return capitalised(" ".join(sentences)) or "Done."


def phrase(fact: Fact, replies: Replies) -> str:
    """A question, a refusal or a part of a sentence, which is the same at every level of detail."""
    return _Wording(replies).format(replies[fact.key], **fact.values)


def sound(facts: Iterable[Fact], replies: Replies) -> str | None:
    return next(filter(None, (_entry(replies, fact).get("sound") for fact in facts)), None)


def label(who: Who) -> str:
    return f"{who.name} {who.number}" if who.number else f"the {who.name}" if who.monster else who.name


def wordings(answers: str | Mapping[Any, Any]) -> str | dict[str, Any]:
    """The ways of saying the answers to a question of the rules."""
    if isinstance(answers, str):
        return answers
    return {
        said: value
        for answer, value in answers.items()
        for said in ((answer.name, f"the {answer.name}") if isinstance(answer, Noun) else (answer,))
    }


class _Wording(Formatter):
    def __init__(self, replies: Replies) -> None:
        self.replies = replies

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in _OF_THE_WHOLE:
            return _OF_THE_WHOLE[format_spec](value)
        if isinstance(value, list):
            the = "the " * format_spec.startswith("the")
            return _JOINS[format_spec.removeprefix("the").strip()]([the + self._said(item) for item in value])
        return _so_many(value, format_spec) if format_spec else self._said(value)

    def _said(self, value: Any) -> str:
        match value:
            case Who():
                return label(value)
            case Some(number, noun):
                return some(number, noun)
            case Term():
                return self._term(value)
            case Fact():
                return phrase(value, self.replies)
            case int() | float():
                return f"{'minus ' * (value < 0)}{abs(value)}".removesuffix(".0")
        return spoken(value) if isinstance(value, Expression) else str(value)

    def _term(self, term: Term) -> str:
        if term.name.startswith("max_"):
            return self.format(self.replies["maximum_of"], of=term._replace(name=term.name.removeprefix("max_")))
        own = f"{'monster' if term.monster else 'party'}_term_{term.name}"
        return str(self.replies.get(own) or self.replies.get(f"term_{term.name}") or term.name.replace("_", " "))


def _so_many(count: float, noun: str) -> str:
    if count % 1:
        return f"{int(count)} and a half {plural(noun)}" if count > 1 else f"half {some(1, noun)}"
    return counted(int(count), noun)


def _in_order(facts: Iterable[Fact], replies: Replies) -> Iterator[tuple[Fact, Mapping[str, str]]]:
    """A reply marked `last` waits for the end of its paragraph."""
    waiting = []
    for fact in facts:
        entry = _entry(replies, fact)
        if entry.get("last"):
            waiting.append((fact, entry))
        elif fact.key == PARAGRAPH:
            yield from waiting
            waiting = []
        else:
            yield fact, entry
    yield from waiting


def _entry(replies: Replies, fact: Fact) -> Mapping[str, str]:
    entry = replies[fact.key]
    return {"brief": entry} if isinstance(entry, str) else entry
