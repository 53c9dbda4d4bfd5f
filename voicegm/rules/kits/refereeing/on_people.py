"""Attempts on the person in the room, who knows things and carries a gift."""

from voicegm.rules.core.facts import Refusal, Some
from voicegm.rules.kits.dungeons.dungeon import Person, Thing
from voicegm.rules.kits.dungeons.finds import pocket
from voicegm.rules.kits.dungeons.looking import tell_bearing
from voicegm.rules.kits.dungeons.parley import Offer, warn_of_traps
from voicegm.rules.kits.refereeing.answers import answer
from voicegm.rules.kits.refereeing.deed import Deed
from voicegm.rules.kits.refereeing.purse import pay_out

_REACTIONS = {"fooled": "person_fooled", "frightened": "person_cowed", "held": "person_tied", "won over": "person_won"}
"""After each of these, they tell what they know."""
_KINDNESSES = {"tend": "person_tended", "help": "person_tended", "tame": "person_calmed"}


def resolve(deed: Deed, person: Person) -> None:
    scene, verb, name = deed.scene, deed.trick.name, person.name
    if verb == "bribe":
        _give(deed, person)
    elif verb in ("tinker", "cut", "lure") and person.tied:
        person.tied = person.offended = False
        scene.tell("person_untied", name=name)
    elif verb == "tinker":
        raise Refusal("person_is_free", name=name)
    elif verb == "study" or (verb == "ask" and deed.thing in ("who", "health", "trust")):
        answer(scene, person, deed.thing)
    elif person.offended and verb in ("ask", "listen", "greet", "bluff"):
        raise Refusal("person_offended", name=name)
    elif verb in ("ask", "listen") and deed.thing != "company":
        answer(scene, person, deed.thing if verb == "ask" else "story", deed.way)
    elif verb == "greet" and deed.thing == "farewell":
        answer(scene, person, "farewell")
    elif verb == "greet":
        scene.tell("person_greets", name=name, role=Some(1, person.role))
    elif verb in _KINDNESSES:
        scene.tell(_KINDNESSES[verb], name=name)
        _befriend(deed, person)
    elif deed.thing == "company" and deed.trick.approach in ("talk", "wits"):
        scene.tell("person_stays", name=name)
        _confide(deed, person, traps=False)
    else:
        _try_on(deed, person)


def _give(deed: Deed, person: Person) -> None:
    """Any gift makes a friend, with no roll."""
    scene = deed.scene
    if not deed.gold and deed.item in (None, person.wants):
        if deed.item is None and not any(one.carried(person.wants) for one in scene.game.living_party):
            refusal = "wants_nothing" if person.helped else "wants_something_else"
            raise Refusal(refusal, name=person.name, wants=person.wants)
        Offer(thing=deed.item, person=True).play(scene)
        return
    if deed.gold:
        pay_out(scene, deed.actor, deed.gold)
        scene.tell("person_bought", name=person.name)
    else:
        is_meal = not deed.traits.isdisjoint(("food", "drink", "water"))
        deed.spend_item(for_good=True, quietly=True)
        scene.tell("person_fed" if is_meal else "person_gifted", name=person.name, what=deed.item)
    _befriend(deed, person)


def _try_on(deed: Deed, person: Person) -> None:
    scene, trick, name = deed.scene, deed.trick, person.name
    effect = "held" if trick.name == "disarm" else trick.on_monsters or "distracted"
    robs = trick.name == "steal" or (deed.thing == "belongings" and effect in ("frightened", "fooled"))
    if robs and (person.helped or person.robbed):
        raise Refusal("nothing_to_steal", name=name)
    if deed.thing == "belongings" and effect == "won over":
        answer(scene, person, "belongings")
    elif effect == "won over" and person.friendly:
        scene.tell("person_is_friend", name=name)
    elif not (person.tied or deed.works(effect, name)):
        if effect != "won over":
            person.offended, person.friendly = True, False
            scene.tell("person_offended", name=name)
    elif robs:
        person.robbed = True
        scene.game.room.things.append(gift := Thing(name=person.gift))
        pocket(scene, deed.actor, gift)
    elif effect == "hurt" and (person.tied or not person.offended):
        person.offended, person.friendly = True, False
        scene.tell("person_hurt", name=name)
    elif effect == "hurt":
        scene.tell("person_runs", name=name)
        scene.game.room.person = None
    elif effect in _REACTIONS:
        scene.tell(_REACTIONS[effect], name=name)
        person.tied |= effect == "held"
        person.friendly, person.offended = effect == "won over", False
        _confide(deed, person)
    else:
        scene.tell("person_unaware" if effect == "slipped past" else "person_distracted", name=name)


def _befriend(deed: Deed, person: Person) -> None:
    if not person.friendly:
        _confide(deed, person)
    person.friendly, person.offended = True, False


def _confide(deed: Deed, person: Person, traps: bool = True) -> None:
    if traps:
        warn_of_traps(deed.scene, person)
    tell_bearing(deed.scene)
