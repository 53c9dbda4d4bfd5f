"""Attempts that are aimed at monsters."""

from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.finds import Take, pocket
from voicegm.rules.kits.dungeons.looking import lying_here, tell_bearing
from voicegm.rules.kits.dungeons.state import treasure_carried
from voicegm.rules.kits.dungeons.traps import trigger_trap
from voicegm.rules.kits.fights.state import MonsterWithAttacks
from voicegm.rules.kits.magic.powers import Effect
from voicegm.rules.kits.refereeing.deed import Deed
from voicegm.rules.kits.refereeing.effects import bring_about
from voicegm.rules.kits.refereeing.naming import traits_of
from voicegm.rules.kits.refereeing.on_things import change_scenery

ONE_AT_A_TIME: tuple[Effect, ...] = ("hurt", "held", "asleep")
_THROWN: dict[str, Effect] = {
    "food": "distracted", "gold": "distracted", "dust": "distracted", "drink": "distracted", "water": "distracted",
    "binds": "held", "cloth": "held", "slick": "held",
}  # fmt: skip
"""What is thrown, poured or dropped does this, and anything else hurts."""


def resolve(deed: Deed) -> None:
    scene, trick = deed.scene, deed.trick
    if trick.name == "steal":
        _steal(deed)
        return
    if trick.name == "bribe":
        deed.item = deed.item or _bribe(deed)
    effect = _effect(deed)
    if effect in ONE_AT_A_TIME and not (effect == "held" and trick.name in ("snare", "pour")):
        deed.foes = [max(deed.foes, key=temper.is_alert)]
    if effect not in ("learned", "blocked"):
        check_not_wise(deed, deed.foes, trick.name)
    worked = deed.works(effect)
    if trick.spends:
        deed.spend_item(for_good=trick.name in ("bribe", "pour") or "food" in deed.traits)
    if not worked:
        if not (trick.name == "bribe" and deed.item):
            deed.pay()
        return
    if effect == "hurt" and deed.thing and "anywhere" not in deed.traits:
        change_scenery(deed)
    telling = "anywhere" not in deed.traits and not deed.traits.isdisjoint(trick.helped_by)
    better = effect == "hurt" and (deed.has_knack or telling)
    amount = sum(dungeon_rules(scene).trap_damage() for _ in range(1 + better)) if effect == "hurt" else 0
    bring_about(scene, effect, deed.foes, amount, "fire" if "fire" in deed.traits else None, deed.way)
    speaks = temper.nature_of(scene, deed.foes[0].name).speaks
    if scene.game.delve and ((trick.name == "ask" and speaks) or (deed.has_knack and not better)):
        tell_bearing(scene)


def check_not_wise(deed: Deed, foes: list[MonsterWithAttacks], trick: str) -> None:
    """The same trick does not work twice on one creature."""
    if wise := [one for one in foes if trick in one.wise_to]:
        deed.scene.forbid("wise_to_it", who=wise[0])
    for monster in foes:
        monster.wise_to = sorted({*monster.wise_to, trick})


def _effect(deed: Deed) -> Effect:
    trick, traits = deed.trick, deed.traits
    assert trick.on_monsters
    if trick.name not in ("throw", "pour"):
        return trick.on_monsters
    if temper.nature_of(deed.scene, deed.foes[0].name).fears in traits - {"noise", "iron"}:
        return "frightened"
    if "hot" in traits or "fire" in traits:
        return "hurt"
    thrown = traits_of(deed.scene, deed.item or deed.thing)
    order = ("slick", *_THROWN) if trick.name == "pour" else _THROWN
    return next((_THROWN[trait] for trait in order if trait in thrown), trick.on_monsters)


def _bribe(deed: Deed) -> str:
    """With nothing named: what they want, or else the cheapest treasure but the prize."""
    scene, delve, kind = deed.scene, deed.scene.game.delve, deed.foes[0].name
    wants = temper.nature_of(scene, kind).wants
    treasure = sorted(treasure_carried(scene), key=lambda thing: thing.worth) if delve else []
    spare = [thing.name for thing in treasure if delve and thing.name != delve.prize]
    gear = [item for one in (deed.actor, *scene.game.living_party) for item in one.inventory]
    gear = [item for item in gear if all(item != thing.name for thing in treasure)]
    offers = [item for item in (*gear, *spare) if wants in traits_of(scene, item)] + spare
    if not offers:
        raise Refusal("nothing_to_offer", who=deed.foes[0], wants=wants)
    return offers[0]


def _steal(deed: Deed) -> None:
    """Whatever they guard. Nobody notices, unless it fails."""
    scene = deed.scene
    here = lying_here(scene) if scene.game.delve else []
    things = [one for one in here if one.name == deed.thing] or sorted(here, key=lambda one: -one.worth)[:1]
    if not things:
        check_not_wise(deed, deed.foes[:1], "steal")
        if deed.works("opened"):
            scene.tell("pockets_picked", who=deed.foes[0])
            bring_about(scene, "distracted", deed.foes[:1])
        else:
            deed.pay()
    elif not any(map(temper.is_alert, deed.foes)):
        Take(thing=things[0].name, who=(deed.actor.key,)).play(scene)
    else:
        check_not_wise(deed, deed.foes, "steal")
        if not deed.works("opened"):
            deed.pay()
            return
        trigger_trap(scene, deed.actor)
        if deed.actor.standing:
            pocket(scene, deed.actor, things[0])
