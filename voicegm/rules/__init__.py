"""The rulesets. Pure: a game, a command and dice go in; a new game and facts come out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The command line needs the names alone, and sooner than pydantic loads.
    from voicegm.rules.core.ruleset import Ruleset

DEFAULT = "copper"
PACKAGES = {
    "copper": "voicegm.rules.copper",
    "heartbreaker": "voicegm.rules.heartbreaker",
    "rat-kebab": "voicegm.rules.rat_kebab",
    "generic": "voicegm.rules.generic",
}
"""By the name that saves hold. Each exports `RULESET`, and is imported only when it is played."""


def names() -> list[str]:
    return list(PACKAGES)


def load(name: str) -> "Ruleset":
    ruleset: Ruleset = import_module(PACKAGES[name]).RULESET
    return ruleset
