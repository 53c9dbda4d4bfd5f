"""What a line's small words show: that it asks, denies, or tells of another time."""

import re

STORY = re.compile(
    r"\b(?:used to|ago|yesterday|last (?:week|year|night|month|time i\b)|always|favou?rite|real(?: life)?"
    r"|my (?:mu?o?m|dad|brother|sister|boss|wife|husband)(?!.{0,4}(?:calling|ringing|on the phone))"
    r"|some ?day|one day|(?<!for )(?<!on )(?<!up )tomorrow|wish(?! (?:him|her|them) )|imagine)\b"
)
NOT_NOW = re.compile(
    r"\b(?:was|were|(?<!be )had(?! enough)|(?<!at )once(?! more)|remember\w*|bought|sold|went|took|slept|stayed|played"
    r"|^if|what if|unless|maybe|might(?! as well)|later)\b"
)
_ASKING = re.compile(
    r"\b(?:what|which|how|who|whose|where|why|any(?:thing|one|body)?|list|read|explain|remind|describe)\b"
    r"|\b(?:tell|show)\b(?! (?:them|him|her|it|the \w+ (?:to|that|we))\b)|\bgive (?:me|us)\b"
    r"|^(?:(?:so|and|but|wait|okay|sorry|hang on|hey|um|oh|right) )*"
    r"(?:can|could|do|does|did|is|are|am|was|were|have|has|would|will)(?:n't)?\b"
    r"|\b(?:is|are|does|did|has|have|was) (?:it|he|she|they|we|there)\b|\b(?:do|can) (?:they|we)\b"
)
_URGING = re.compile(r"\b(?:let's(?! see| check)|i say we|why don't we|how about we)\b(?!.*\b(?:what|how|who|where)\b)")
"""It ends in an order, whatever question words came before."""
DENIAL = re.compile(
    r"(?<!why do)n't\b(?! (?:mind|care|know|\w* ?trapped))"
    r"|\b(?:(?<!why )not|never(?! know)|no more|nobody|dont|except|but|keep(?! (?:\w+ing|on|at)\b))\b"
)


def asks(said: str) -> bool:
    return bool(_ASKING.search(said) or "?" in said) and not _URGING.search(said)


def asks_in_words(said: str) -> bool:
    """With no need of a question mark."""
    return bool(_ASKING.search(said))


def holds_back(said: str) -> bool:
    return bool(DENIAL.search(said) or NOT_NOW.search(said))
