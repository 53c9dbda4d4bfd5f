"""Attempts on the person in the room, who knows things and carries a gift."""

from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.dungeons.dungeon import Person, Thing
from voicegm.rules.kits.dungeons.finds import pocket
from voicegm.rules.kits.dungeons.looking import tell_bearing
from voicegm.rules.kits.dungeons.parley import Offer, Talk, warn_of_traps
from voicegm.rules.kits.dungeons.state import delve_of
from voicegm.rules.kits.refereeing.deed import Deed
from voicegm.rules.kits.refereeing.learning import tell_what_is_known

TOPICS = {
    "want": ("want", "need", "looking", "doing", "himself", "herself", "name", "story", "help"),
    "way": ("way", "where", "direction", "treasure", "prize", "vault", "loot", "gold"),
    "guard": ("monster", "guard", "guarding", "danger", "ahead", "dungeon", "place", "know", "creature", "weakness"),
    "traps": ("trap",),
    "exit": ("exit", "out"),
}


def resolve(deed: Deed, person: Person) -> None:
    scene, trick = deed.scene, deed.trick
    if person.offended:
        raise Refusal("person_offended", name=person.name)
    if trick.name in ("ask", "study", "listen", "help", "tend"):
        _answer(deed, person, deed.thing if trick.name == "ask" else "want")
    elif trick.name == "bribe" and deed.item in (None, person.wants):
        Offer(thing=deed.item, person=True).play(scene)
    elif trick.name == "steal" and (person.helped or person.robbed):
        raise Refusal("nothing_to_steal", name=person.name)
    elif not deed.works(None):
        person.offended = True
        scene.tell("person_offended", name=person.name)
    elif trick.name == "steal":
        person.robbed = True
        scene.game.room.things.append(gift := Thing(name=person.gift))
        pocket(scene, deed.actor, gift)
    elif trick.on_monsters in ("hurt", "held"):
        scene.tell("person_runs", name=person.name)
        scene.game.room.person = None
    else:
        if trick.spends:
            deed.spend_item(for_good=True)
        warn_of_traps(scene, person)
        if not tell_bearing(scene):
            tell_what_is_known(scene, person)


def _answer(deed: Deed, person: Person, topic: str | None) -> None:
    scene, delve = deed.scene, delve_of(deed.scene)
    if topic == "want":
        Talk(person=True).play(scene)
    elif topic == "exit":
        route = delve.known_route(0)
        scene.tell("knows_exit", name=person.name, rooms=len(route), direction=delve.direction(route[0]))
    elif topic == "traps":
        scene.tell("knows_traps", name=person.name, count=sum(bool(room.trap) for room in delve.rooms))
    elif not (topic == "way" and tell_bearing(scene)):
        if topic not in (None, *TOPICS):
            scene.tell("knows_nothing_of", name=person.name, topic=topic)
        tell_what_is_known(scene, person)
