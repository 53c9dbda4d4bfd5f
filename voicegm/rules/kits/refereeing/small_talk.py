"""Everyday talk has the same verbs as an attempt. What may be either is asked about first."""

from voicegm.rules.kits.refereeing.aiming import Aim
from voicegm.rules.kits.refereeing.choosing import SPEECH
from voicegm.rules.kits.refereeing.naming import traits_of
from voicegm.rules.kits.refereeing.tables import Trick

_NEED_NO_OBJECT = ("sneak", "leap", "scare", "roar", "distract", "clatter", "pray")
_FOR_A_FOE = ("sneak", "hold", "snare", "disarm", "scare", "distract")
"""With one of the next, these are for whoever is in the room."""
_SOMEONE = frozenset({"he", "she", "him", "they", "them", "one"})
_PRETENCES = frozenset({"be", "that", "like", "as", "dead", "for"})
_ONLY_IN_PLAY = (
    "pretend", "surrender", "negotiat", "bluff", "intimidat", "brib", "parley", "recruit", "lasso", "barricad",
    "ambush", "pickpocket", "threaten", "taunt", "distract", "interrogat", "disguis", "impersonat", "grovel",
    "befriend", "feign",
)  # fmt: skip
"""How the verbs begin that nobody uses of the drive or the dinner."""
_ALWAYS_OF_THE_GAME = frozenset({"door", "doorway", "trap", "lock", "keyhole", "hinge"})


def sounds_like_talk(aim: Aim, by_name: bool) -> bool:
    """As in "we feed the cat" and "Tom talks too much", which name nothing that is here."""
    monsters, first = aim.game.living_monsters, next(iter(aim.verbs), None)
    if first is None:  # Only a purpose would make it act; otherwise it is asked about anyway.
        is_placed = (
            aim.monsters or (by_name and (aim.is_anchored or monsters)) or (aim.has_subject and _names_a_thing(aim))
        )
        return bool(aim.purpose("")) and not is_placed
    if aim.monsters or aim.person or (aim.ally and first == "tend") or aim.absent_kind or not aim.game.unrefereed:
        return False
    if _is_for_whoever_is_here(aim, by_name, first):
        return False
    if not (by_name or {"you", "your"}.isdisjoint(aim.words) or first == "attack"):
        return True
    is_at_them = not {"them", "him", "their", "his"}.isdisjoint(aim.words) and (aim.has_subject or first != "study")
    if not aim.strange:
        at_monsters = monsters and (aim.has_subject or is_at_them or first != "bribe")
        return not (by_name or at_monsters or _names_a_thing(aim) or first in ("listen", "scout", "sneak"))
    pretence = not _PRETENCES.isdisjoint(aim.words[:2]) and first in SPEECH
    if monsters and (aim.purpose("") or is_at_them):
        return False
    if aim.has_subject and monsters and (first in _NEED_NO_OBJECT or pretence):
        return False
    for_things = aim.scene.book[Trick][first].on_things or first in ("use", "lure", "attack") or aim.ally
    if by_name and first in ("shove", "smash", "cut", "burn", "study", "unlock", "tinker"):
        return False  # It will be refused, with what is missing.
    if by_name:
        return not (aim.is_anchored or (traits_of(aim.scene, *aim.words) if monsters else for_things))
    return not (_names_a_thing(aim) and (for_things or aim.has_subject))


def _is_for_whoever_is_here(aim: Aim, by_name: bool, first: str) -> bool:
    monsters, person = aim.game.living_monsters, aim.game.room.person
    if aim.has_subject and ((first == "listen" and "listen" in aim.words) or (monsters and aim.head == "wait")):
        return True
    if not (monsters or person):
        return by_name and first in ("ready", "make", "arrange") and aim.is_anchored
    if (aim.has_subject or first == "sneak") and first in _FOR_A_FOE and not _SOMEONE.isdisjoint(aim.words):
        return True
    if monsters and aim.has_subject and "bluff" in aim.verbs[1:] and not _PRETENCES.isdisjoint(aim.words):
        return True
    if aim.head.startswith(_ONLY_IN_PLAY) or (by_name and first in ("ready", "disarm", "attack")):
        return True
    if by_name and (aim.at_monsters or (first in SPEECH and len(aim.words) > 2)):
        return True
    if first == "bribe" and (aim.amount or ("if" in aim.words and (aim.carried or aim.having("gold")))):
        return True
    if first == "bluff" and aim.has_subject and aim.words[:2] in (["we", "'re"], ["we", "are"]):
        return True
    if monsters:
        return aim.has_subject and len(aim.verbs) > 1 and {"you", "your"}.isdisjoint(aim.words) and aim.is_anchored
    return (
        first in ("ask", "greet")
        or (first in SPEECH and (len(aim.words) < 2 or aim.words[0] == "us"))
        or "his" in aim.words
    )


def _names_a_thing(aim: Aim) -> bool:
    fixture = aim.thing and aim.thing not in aim.having("personal")
    return bool(aim.carried or aim.treasure or aim.way or fixture or _ALWAYS_OF_THE_GAME.intersection(aim.words))
