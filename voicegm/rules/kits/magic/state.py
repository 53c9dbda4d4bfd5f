"""Creatures who know spells, and the scrolls that they carry."""

from collections.abc import Mapping, Sequence
from typing import Any

from voicegm.rules.core.creatures import Creature
from voicegm.rules.core.game import Game, WordLists
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.inventory.state import CharacterWithGear
from voicegm.rules.kits.magic.powers import Power
from voicegm.word_forms import singular

_UNKIND = ("hurt", "asleep", "frightened", "held", "won over")


class Spellcaster(Creature):
    SHOWN = ["spells"]

    spells: list[str] = []

    def has(self, name: str) -> bool:
        return name in self.spells or super().has(name)


def scroll_of(character: CharacterWithGear, spell: str) -> str | None:
    """The inventory's name for that scroll, or else for a nameless one."""
    return next(filter(None, map(character.carried, (f"scroll of {spell}", f"{spell} scroll", "scroll"))), None)


def word_lists(game: Game) -> WordLists:
    creatures: list[Creature] = [*game.creatures]
    return {"spells": [spell for one in creatures if isinstance(one, Spellcaster) for spell in one.spells]}


def with_the_obvious(slots: Mapping[str, Any], party: Sequence[CharacterWithGear]) -> Mapping[str, Any]:
    """ "The scroll" needs no name if the party carries one, nor the caster if only one knows the spell."""
    names = (singular(item) for character in party for item in character.inventory)
    spells = {name.removeprefix("scroll of ").removesuffix(" scroll") for name in names if "scroll" in name.split()}
    known = spells - {"scroll", "unidentified", "unknown"}
    slots = {"spell": known.pop(), **slots} if slots.get("scroll") and len(known) == 1 else slots
    knowers = [one.key for one in party if isinstance(one, Spellcaster) and slots.get("spell") in one.spells]
    if slots.get("scroll"):
        knowers = [one.key for one in party if scroll_of(one, str(slots.get("spell")))]
    return {"caster": knowers[0], **slots} if len(knowers) == 1 else slots


def at_a_monster(slots: Mapping[str, Any], scene: Scene[Game]) -> Mapping[str, Any]:
    """In "Maya puts him to sleep", "him" is a monster, though Maya was named last."""
    said, caster = slots.get("targets"), slots.get("caster")
    said = said[0] if type(said) is tuple and len(said) == 1 else said
    if said != (("pronoun", "he"),) or not scene.game.living_monsters or _is_monster(caster):
        return slots
    powers = (entry for entry in scene.book.entries() if isinstance(entry, Power))
    unkind = any(one.name.lower() == slots.get("spell") and one.effect in _UNKIND for one in powers)
    return {**slots, "targets": type(said)((*said, ("side", "monsters")))} if unkind else slots


def _is_monster(said: object) -> bool:
    return isinstance(said, tuple) and ("side", "monsters") in said


def burn_scroll(scene: Scene, caster: Creature, spell: str) -> None:
    if isinstance(caster, CharacterWithGear) and (scroll := scroll_of(caster, spell)):
        caster.put_down(scene, scroll)
    else:
        scene.forbid("scroll_not_carried", who=caster)
    scene.tell("scroll_used")
