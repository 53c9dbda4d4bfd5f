"""Attempts that are aimed at monsters."""

from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.encounters import party_to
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
from voicegm.rules.kits.refereeing.purse import USUAL_BRIBE, most_money, pay_out

ONE_AT_A_TIME: tuple[Effect, ...] = ("hurt", "held", "asleep")
POCKETS = "pockets"
"""What a theft is aimed at, when it is not the treasure in the room."""
_THROWN: dict[str, Effect] = {
    "slick": "held", "food": "distracted", "gold": "distracted", "dust": "distracted",
    "drink": "distracted", "water": "distracted", "binds": "held", "cloth": "held",
}  # fmt: skip
"""What is thrown, poured or dropped does this, and anything else hurts."""


_USED_UP = ("food", "slick")


def resolve(deed: Deed) -> None:
    if deed.trick.name == "steal":
        _steal(deed)
    elif deed.trick.on_monsters == "slipped past" and deed.scene.game.room.unnoticed:
        deed.scene.success = True  # Saying so again must not risk what was won.
        deed.scene.tell("unnoticed")
    else:
        _try(deed)


def _try(deed: Deed) -> None:
    scene, trick = deed.scene, deed.trick
    if trick.name == "bribe" and not (deed.item or deed.gold or deed.traits & {"drink", "container"}):
        _choose_bribe(deed)
    effect = effect_of(deed)
    if (effect in ONE_AT_A_TIME or trick.name == "disarm") and not (
        effect == "held" and trick.name in ("snare", "pour")
    ):
        deed.foes = [max(deed.foes, key=temper.is_alert)]
    if effect not in ("learned", "blocked"):
        check_not_wise(deed, deed.foes, trick.name)
    worked = deed.works(effect)
    if deed.gold:
        pay_out(scene, deed.actor, deed.gold)
    elif trick.spends or (trick.name == "burn" and "fuel" in traits_of(scene, deed.item)):
        deed.spend_item(for_good=trick.name in ("bribe", "pour", "burn") or not deed.traits.isdisjoint(_USED_UP))
    if not worked:
        if not (trick.name == "bribe" and (deed.item or deed.gold)):
            deed.pay()
        return
    if trick.name == "disarm":
        deed.foes[0].gain("disarmed")
        scene.tell("now_disarmed", who=party_to(scene, deed.foes))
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


def effect_of(deed: Deed) -> Effect:
    trick, traits = deed.trick, deed.traits
    assert trick.on_monsters
    if trick.name not in ("throw", "pour"):
        return trick.on_monsters
    if temper.nature_of(deed.scene, deed.foes[0].name).fears in traits - {"noise", "iron"}:
        return "frightened"
    if "hot" in traits or "fire" in traits:
        return "hurt"
    thrown = traits_of(deed.scene, deed.item or deed.thing)
    order = [trait for trait in _THROWN if trait != "slick" or trick.name == "pour" or "water" not in thrown]
    return next((_THROWN[trait] for trait in order if trait in thrown), trick.on_monsters)


def _choose_bribe(deed: Deed) -> None:
    """With nothing named: what they want, or else the cheapest treasure but the prize."""
    scene, delve, kind = deed.scene, deed.scene.game.delve, deed.foes[0].name
    wants = temper.nature_of(scene, kind).wants
    treasure = sorted(treasure_carried(scene), key=lambda thing: thing.worth) if delve else []
    spare = [thing.name for thing in treasure if delve and thing.name != delve.prize]
    gear = [item for one in (deed.actor, *scene.game.living_party) for item in one.inventory]
    gear = [item for item in gear if all(item != thing.name for thing in treasure)]
    offers = [item for item in (*gear, *spare) if wants in traits_of(scene, item)] + spare
    if wants == "gold" and most_money(scene) >= USUAL_BRIBE:
        deed.gold = USUAL_BRIBE
    elif offers:
        deed.item = offers[0]
    else:
        raise Refusal("nothing_to_offer", who=deed.foes[0], wants=wants)


def _steal(deed: Deed) -> None:
    """Whatever they guard. Nobody notices, unless it fails."""
    scene = deed.scene
    here = lying_here(scene) if scene.game.delve and deed.thing != POCKETS else []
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
        deed.thing = things[0].name
        if not deed.works("opened"):
            deed.pay()
            return
        trigger_trap(scene, deed.actor)
        if deed.actor.standing:
            pocket(scene, deed.actor, things[0])
