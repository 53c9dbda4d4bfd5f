"""Works out who is meant by "Bob", "the wounded goblin", "everyone" or "it"."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from voicegm.dialogue.wording import label
from voicegm.english import listed
from voicegm.errors import Refused
from voicegm.language.numbers import ORDINALS
from voicegm.language.sounds import sound_alike
from voicegm.rules.core.command import Role
from voicegm.rules.core.creatures import Character, Creature, Monster
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene
from voicegm.word_forms import plural

_MOST_LISTED = 5
_NEAR_MISS = 74


@dataclass(frozen=True)
class Mention:
    """The slots of the grammar's `{ally}` and `{foe}` lists. An empty one is someone left unsaid."""

    name: str | None = None
    number: int | None = None
    side: Literal["party", "monsters"] | None = None
    every: bool = False
    pair: bool = False
    pronoun: Literal["i", "he", "it", "someone"] | None = None
    """ "Someone" is never taken from the spotlight."""
    which: Literal["wounded", "unhurt", "other", "last", "dead", "nearest", "biggest", "smallest"] | None = None
    chosen: bool = False
    """It is a creature's key, and not words that someone said."""


class Stranger(Refused):
    def __init__(self, name: str) -> None:
        super().__init__(f"I don't know anyone called {name.capitalize()}.")
        self.name = name


class Unclear(Exception):
    def __init__(self, question: str, candidates: Sequence[Creature], guess: bool = False) -> None:
        super().__init__(question)
        self.question = question
        pairs = {(wording, candidate.key) for candidate in candidates for wording in _wordings(candidate)}
        uses = Counter(wording for wording, _ in pairs)
        self.answers = {wording: key for wording, key in sorted(pairs) if uses[wording] == 1}
        if guess:
            self.answers |= dict.fromkeys(("yes", "yeah", "yep", "correct"), candidates[0].key)


def resolve(scene: Scene[Game], mention: Mention, role: Role) -> list[Creature]:
    """Everyone meant; more than one only when the mention is of a group."""
    _check_for_namesakes(scene, mention, role)
    side = role.side or mention.side
    game = scene.game
    pool: list[Creature] = [*(game.party if side == "party" else game.monsters if side else game.creatures)]
    named = _named(scene, mention, pool) if mention.name else _numbered(_of_several(pool, mention), mention.number)
    wants_fallen = role.fallen or mention.which == "dead"
    found = [one for one in named if not one.standing] if wants_fallen else [one for one in named if not one.dead]
    if not found and mention.name and mention.which != "dead":
        found = named
    if not found:
        raise Refused(_nobody(side, wants_fallen, bool(pool)))
    found = _described(scene, mention, found)
    if mention.pair and len(found) > 2:
        raise Refused(f"There are {len(found)} of them. Name the two.")
    if mention.every or len(found) == 1:
        return found
    if not (mention.name or mention.which) and (implied := _implied(scene, mention, role, found)):
        return [implied]
    raise Unclear(_question(found), found)


def spotlight(scene: Scene[Game], creatures: Sequence[Creature], role: Role) -> None:
    if len(creatures) != 1:
        return
    light, key = scene.spotlight, creatures[0].key
    light.latest = key
    if isinstance(creatures[0], Monster):
        light.monster = key
    else:
        light.character = key
        light.actor = key if role.acts else light.actor


def warn_of_sound_alikes(scene: Scene[Game]) -> None:
    """If the latest thing told is that someone has a new name."""
    if scene.facts and (latest := scene.facts[-1]).key == "new_name":
        name = latest.values["name"]
        if other := next((other for other in latest.values["others"] if sound_alike(name, other)), None):
            scene.tell("sounds_alike", name=name, other=other)


def _check_for_namesakes(scene: Scene[Game], mention: Mention, role: Role) -> None:
    """ "The wizard" may be one of the party, or a monster."""
    if role.side == "monsters" or role.opposed or mention.chosen or mention.number or mention.which or mention.every:
        return
    friends = [one for one in scene.game.living_party if mention.name in one.callings]
    foes = [one for one in scene.game.living_monsters if mention.name in one.kinds]
    if not (friends and foes):
        return
    if role.side:
        raise Unclear(
            f"Do you mean {listed([label(one.who) for one in friends], 'or')}?", friends, guess=len(friends) == 1
        )
    labels = [label(one.who) for one in friends] + (
        [label(one.who) for one in foes] if len(foes) > 1 else ["the monster"]
    )
    unclear = Unclear(f"{listed(labels, 'or')}?", [*friends, *foes])
    if len(foes) == 1:
        unclear.answers |= dict.fromkeys(("the monster", "monster", "the enemy", "enemy"), foes[0].key)
    raise unclear


def _of_several(pool: list[Creature], mention: Mention) -> list[Creature]:
    """ "The first one" is not the lone ogre, while there are two goblins."""
    several: list[Creature] = [one for one in pool if isinstance(one, Monster) and one.number]
    return several if mention.number and several else pool


def _named(scene: Scene[Game], mention: Mention, pool: list[Creature]) -> list[Creature]:
    name = str(mention.name)
    found = [one for one in pool if name in _names(one)] or [one for one in pool if name in _descriptions(one)]
    if found and not (found := _numbered(found, mention.number)):
        raise Refused(f"There is no {name} {mention.number}.")
    if found:
        return found
    for other in scene.game.creatures:
        if name in _names(other):
            raise Refused(f"That is not something {label(other.who)} can do or have done.")
    if mention.side:
        raise Refused(f"There are no {plural(name)} here." if mention.every else f"There is no {name} here.")
    from rapidfuzz import fuzz  # Late: only slips need it.

    near = [one for one in pool if fuzz.ratio(name, one.name.lower()) >= _NEAR_MISS]
    if near:
        raise Unclear(f"Did you mean {listed([label(one.who) for one in near], 'or')}?", near, guess=len(near) == 1)
    raise Stranger(name)


def _names(creature: Creature) -> list[str]:
    return [creature.key, creature.name.lower(), *map(str.lower, creature.nicknames)]


def _descriptions(creature: Creature) -> list[str]:
    if isinstance(creature, Monster):
        return creature.kinds
    return creature.callings if isinstance(creature, Character) else []


def _numbered(creatures: list[Creature], number: int | None) -> list[Creature]:
    return [one for one in creatures if number is None or (isinstance(one, Monster) and (one.number or 1) == number)]


def _described(scene: Scene[Game], mention: Mention, found: list[Creature]) -> list[Creature]:
    match mention.which:
        case "wounded" | "unhurt":
            found = [one for one in found if one.wounded == (mention.which == "wounded")]
        case "other":
            found = [one for one in found if one.key != scene.spotlight.monster]
        case "last":
            found = found[-1:]
        case "nearest":
            found = found[:1]
        case "biggest" | "smallest":
            found = [(max if mention.which == "biggest" else min)(found, key=lambda one: getattr(one, "max_hp", 0))]
    if not found:
        raise Refused(f"There is no {mention.which} {mention.name or 'one'}.")
    return found


def _implied(scene: Scene[Game], mention: Mention, role: Role, found: list[Creature]) -> Creature | None:
    light = scene.spotlight
    if mention.pronoun == "someone":
        return None
    if mention.pronoun == "i" or (role.acts and not mention.pronoun):
        key = light.actor
    elif all(isinstance(one, Monster) for one in found):
        key = light.monster
    else:
        key = light.character if role.side == "party" else light.latest
    return next((one for one in found if one.key == key), None)


def _question(found: list[Creature]) -> str:
    numbers = [one.number for one in found if isinstance(one, Monster) and one.name == found[0].name]
    alike = len(numbers) == len(found)
    if len(found) > _MOST_LISTED:
        return f"Which {found[0].name}?" if alike else "Who?"
    return (
        f"Which {found[0].name}, {listed(numbers, 'or')}?"
        if alike
        else f"{listed([label(o.who) for o in found], 'or')}?"
    )


def _wordings(creature: Creature) -> list[str]:
    wordings = [*_names(creature), *_descriptions(creature)]
    if isinstance(creature, Monster) and (number := creature.number):
        place = ORDINALS.get(number, f"number {number}")
        wordings = [creature.key, str(number), f"number {number}", f"{creature.name} number {number}", place]
        wordings += [f"{place} one", f"{place} {creature.name}", *map(str.lower, creature.nicknames)]
    return [*wordings, *(f"the {wording}" for wording in wordings)]


def _nobody(side: str | None, fallen: bool, any_at_all: bool) -> str:
    if fallen:
        return "Nobody is down."
    if side == "monsters":
        return "There is no monster to fight. Add one first."
    return "Nobody is left alive." if any_at_all else "There is nobody in the game yet. Make a character first."
