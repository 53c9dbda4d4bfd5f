"""Adventures with a goal and an outcome, and the town between them."""

from voicegm.rules.core.ruleset import Kit
from voicegm.rules.kits import dungeons
from voicegm.rules.kits.town.state import GameWithTown

KIT: Kit[GameWithTown] = Kit(package=__name__, needs=(dungeons.KIT,), grammars=())
