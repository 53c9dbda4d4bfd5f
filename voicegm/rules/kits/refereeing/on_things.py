"""Attempts on the room, its ways out, and one's friends."""

from collections.abc import Callable

from voicegm.rules.core.facts import Refusal, Some, fact
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.finds import Examine, Search, Take, uncover
from voicegm.rules.kits.dungeons.looking import lying_here
from voicegm.rules.kits.dungeons.state import delve_of
from voicegm.rules.kits.dungeons.temper import is_alert, nature_of, watchers
from voicegm.rules.kits.dungeons.traps import AvoidTrap, spot_trap
from voicegm.rules.kits.inventory.commands import HandOver
from voicegm.rules.kits.refereeing.deed import Deed
from voicegm.rules.kits.refereeing.effects import bring_about
from voicegm.rules.kits.refereeing.learning import tell_beyond
from voicegm.rules.kits.refereeing.naming import traits_of
from voicegm.rules.kits.refereeing.scenery import things_in
from voicegm.rules.kits.refereeing.tables import Sight
from voicegm.word_forms import singular

_USES = ("fuel", "heavy", "high", "cover", "binds", "dust", "slick", "noise", "food", "drop")
"""The traits that looking at a thing shows."""
_UNBURNABLE = {"water", "iron", "dust", "anywhere"}
_IMMOVABLE = {"wall", "floor", "ground", "ceiling", "roof", "room", "air", "shadow", "dark", "darkness"}


def resolve(deed: Deed) -> None:
    scene, trick, room = deed.scene, deed.trick, deed.scene.game.room
    if trick.on_things is None:
        raise Refusal("nobody_to_try_it_on")
    if own := _SAFE.get(trick.name):
        own(deed)
        return
    if deed.thing == "door" and trick.on_things == "opened" and scene.game.delve:
        _door_is_open(deed)
        return
    if (_is_the_trap(deed) or deed.thing == "trap") and trick.on_things != "blocked":
        _spring_or_pass(deed)
        return
    _check_possible(deed)
    if trick.name == "unlock" and not (deed.thing or room.hidden):
        scene.tell("not_locked")
        return
    worked = deed.works(trick.on_things)
    if trick.spends:
        deed.spend_item(for_good=trick.name == "pour")
    if not worked:
        deed.pay()
    elif trick.name == "scout":
        tell_beyond(scene, deed.way, seeing=True)
    else:
        changed = change_scenery(deed)
        if trick.name == "burn" and (seeing := watchers(scene)):
            afraid = nature_of(scene, seeing[0].name).fears == "fire"
            bring_about(scene, "frightened" if afraid else "distracted", seeing)
        elif not (changed and trick.on_things == "opened"):
            bring_about(scene, trick.on_things, way=deed.way)
        elif not (scene.game.delve and uncover(scene)) and _holds_things(deed):
            _tell_sight(deed)


def change_scenery(deed: Deed) -> bool:
    leaves = deed.trick.leaves if deed.trick.name != "unlock" or _holds_things(deed) else None
    if not (deed.thing and leaves and traits_of(deed.scene, deed.thing).isdisjoint(("anywhere", "personal"))):
        return False
    deed.scene.game.room.changed[deed.thing] = leaves
    deed.scene.tell("scenery_changed", thing=deed.thing, state=leaves)
    return True


def _holds_things(deed: Deed) -> bool:
    return deed.trick.name != "burn" and "container" in traits_of(deed.scene, deed.thing)


def _tell_sight(deed: Deed) -> bool:
    word = singular(deed.thing or "")
    sight = next((row for name, row in deed.scene.book[Sight].items() if word in (name, *row.also)), None)
    if sight:
        deed.scene.tell("message", text=sight.about)
    return bool(sight)


def _door_is_open(deed: Deed) -> None:
    delve = delve_of(deed.scene)
    exits = delve.room.exits
    way = deed.way or min(exits, key=lambda way: delve.rooms[exits[way].to].seen)
    deed.scene.tell("door_is_open", mark=exits[way].mark, direction=way)


def _take(deed: Deed) -> None:
    """A rope or a pole keeps the taker clear of any trap."""
    scene, room = deed.scene, deed.scene.game.room
    if room.trap and not room.trap.found and not traits_of(scene, deed.item).isdisjoint(("binds", "lever")):
        scene.tell("trap_sprung_safely", springs=room.trap.springs)
        room.trap = None
    Take(thing=deed.thing, who=(deed.actor.key,)).settled(scene).play(scene)


def _check_possible(deed: Deed) -> None:
    traits = traits_of(deed.scene, deed.thing)
    if deed.trick.name == "burn" and "fuel" not in deed.traits and (traits & _UNBURNABLE or "heavy" in traits):
        deed.scene.forbid("will_not_burn", thing=deed.thing)
    if deed.trick.name == "shove" and singular(deed.thing or "") in _IMMOVABLE and not deed.scene.game.room.hidden:
        deed.scene.forbid("will_not_move", thing=deed.thing)


def _is_the_trap(deed: Deed) -> bool:
    trap = deed.scene.game.room.trap
    return bool(trap and deed.thing in ("trap", *things_in(trap.sign), *things_in(trap.name)))


def _spring_or_pass(deed: Deed) -> None:
    """Setting it off from a distance needs no roll."""
    room = deed.scene.game.room
    if room.trap and deed.trick.name == "throw":
        deed.scene.tell("trap_sprung_safely", springs=room.trap.springs)
        room.trap = None
        deed.spend_item(for_good=False)
    else:
        AvoidTrap(who=(deed.actor.key,)).play(deed.scene)


def _study(deed: Deed) -> None:
    """What a room hides is behind whatever its first sentence names."""
    scene, room, thing = deed.scene, deed.scene.game.room, deed.thing
    finds = [one.name for one in lying_here(scene)] if scene.game.delve else []
    if thing is None and deed.way:
        tell_beyond(scene, deed.way)
    elif thing == "trap" and not room.trap:
        Search(who=(deed.actor.key,)).play(scene)
    elif name := thing if thing in finds else deed.item if thing is None else None:
        Examine(thing=name).play(scene)
    elif _is_the_trap(deed):
        if not spot_trap(scene) and room.trap:
            scene.tell("trap_known", trap=room.trap.name)
    elif thing is None or "anywhere" in traits_of(scene, thing):
        Search(who=(deed.actor.key,)).play(scene)
    elif not (room.hidden and thing in things_in(room.look) and uncover(scene)):
        uses = [fact(f"good_for_{trait}") for trait in _USES if trait in traits_of(scene, thing)]
        if not _tell_sight(deed):
            scene.tell("ordinary", what=thing)
        if uses and thing not in room.changed:
            scene.tell("scenery_uses", uses=uses[:2])


def _listen(deed: Deed) -> None:
    tell_beyond(deed.scene, deed.way)


def _light(deed: Deed) -> None:
    scene = deed.scene
    if not any("fire" in traits_of(scene, item) for one in scene.game.living_party for item in one.inventory):
        scene.forbid("nobody_has_it", item="torch")
    if scene.game.delve and scene.game.delve.lit:
        scene.tell("lit_already")
    else:
        bring_about(scene, "lit")


def _douse(deed: Deed) -> None:
    delve_of(deed.scene).lit = False
    deed.scene.tell("doused")


def _help(deed: Deed) -> None:
    """With nobody named, they make ready themselves."""
    bring_about(deed.scene, "emboldened", [deed.scene.game.character(deed.ally) if deed.ally else deed.actor])


def _tend(deed: Deed) -> None:
    """Once for each patient in a delve."""
    scene, game = deed.scene, deed.scene.game
    patient = game.character(deed.ally) if deed.ally else min(game.living_party, key=lambda one: one.health)
    tended = game.delve.tended if game.delve else []
    if not patient.wounded or patient.key in tended:
        raise Refusal("tended_already" if patient.wounded else "not_hurt", who=patient)
    if deed.works("healed"):
        tended.append(patient.key)
        bring_about(scene, "healed", [patient], dungeon_rules(scene).trap_damage())
    elif not any(map(is_alert, game.monsters)):
        deed.pay()


def _hand_over(deed: Deed) -> None:
    assert deed.item
    if not deed.ally:
        raise Refusal("say_who_gets_it", who=deed.actor, item=deed.item)
    holders = [one for one in (deed.actor, *deed.scene.game.living_party) if one.carried(deed.item)]
    if not holders:
        raise Refusal("nobody_has_it", item=deed.item)
    HandOver(giver=holders[0].key, taker=deed.ally, item=deed.item).play(deed.scene)


def _put_down(deed: Deed) -> None:
    deed.spend_item(for_good=False)


def _make(deed: Deed) -> None:
    """One of each to a character, so that nobody sets up a workshop."""
    assert deed.thing
    made = " ".join(("makeshift", deed.thing))
    if deed.actor.carried(made):
        raise Refusal("taken_already", who=deed.actor, item=made)
    if deed.works("opened"):
        deed.scene.tell("made_thing", who=deed.actor, what=Some(1, made))
        deed.actor.pick_up(deed.scene, made)
    else:
        deed.pay()


_SAFE: dict[str, Callable[[Deed], None]] = {
    "make": _make,
    "steal": _take,
    "arrange": lambda deed: deed.scene.tell("easily_done", who=deed.actor),
    "ready": lambda deed: deed.scene.tell("weapon_ready", who=deed.actor),
    "put down": _put_down,
    "hand over": _hand_over,
    "study": _study,
    "listen": _listen,
    "light": _light,
    "douse": _douse,
    "help": _help,
    "tend": _tend,
}
"""Those with rules of their own, most of which need no roll."""
