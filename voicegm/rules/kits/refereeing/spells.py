"""Spells that do what they say. Each ruleset casts them its own way first."""

from collections.abc import Mapping, Sequence

from voicegm.rules.core.command import Ask, Noun
from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.dungeons.state import DungeonScene
from voicegm.rules.kits.dungeons.temper import provoke, watchers
from voicegm.rules.kits.magic.powers import ON_MONSTERS, Power
from voicegm.rules.kits.refereeing.effects import bring_about

_FALLBACK = Power(name="", effect="distracted", area=True)
"""For a spell that is only a name."""


def aimed(scene: DungeonScene, spell: Power | None, caster: str, targets: tuple[str, ...]) -> tuple[str, ...]:
    """Those named, or with no referee, those whom the spell is plainly for."""
    game, spell = scene.game, spell if spell and spell.effect else _FALLBACK
    if targets or not game.unrefereed:
        return targets
    if spell.effect not in ON_MONSTERS:
        return (caster,) if spell.effect == "emboldened" else ()
    foes = game.living_monsters if game.in_party(caster) else [one for one in game.party if one.standing]
    if not foes and spell is not _FALLBACK:
        raise Refusal("nothing_to_cast_at")
    if not spell.area and len({one.name for one in foes}) > 1:
        raise Ask("at_whom", "targets", {Noun(one.key): one.key for one in foes}, who=list(foes))
    return tuple(one.key for one in (foes if spell.area else foes[:1]))


def within_reach(scene: DungeonScene, spell: Power | None, sizes: Mapping[str, int], total: int) -> list[str]:
    """Damage reaches anyone. Anything else that is unwelcome takes as many hit dice as the sum, the smallest first."""
    if spell and spell.effect and (spell.effect == "hurt" or spell.effect not in ON_MONSTERS):
        return list(sizes)
    reached = []
    for key in sorted(sizes, key=sizes.__getitem__):
        total -= sizes[key]
        if total >= 0:
            reached.append(key)
        else:
            scene.tell("spell_resisted", target=scene.game.creature(key))
    return reached


def take_effect(
    scene: DungeonScene, spell: Power | None, caster: str, aimed_at: Sequence[str], reached: Sequence[str], amount: int
) -> None:
    """`amount` is its damage or healing, in this ruleset's hit points."""
    game = scene.game
    if spell is None or spell.effect is None:
        spell = _FALLBACK
        scene.tell("spell_is_only_a_name")
    assert spell.effect
    targets = [one for one in map(game.creature, reached) if not one.dead]
    if spell.effect == "healed" and not aimed_at:
        targets = [min(game.living_party, key=lambda one: one.health)]
    if targets or spell.effect not in ON_MONSTERS:
        bring_about(scene, spell.effect, targets, amount, spell.nature)
    resisted = [one for one in watchers(scene) if one.key in aimed_at and one.key not in reached]
    if resisted and game.in_party(caster):
        game.room.hostile = True
        if not targets:
            provoke(scene)
