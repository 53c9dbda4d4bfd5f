"""What the person in the room is asked, and what they say."""

from voicegm.rules.core.facts import Some
from voicegm.rules.kits.dungeons.dungeon import Direction, Person
from voicegm.rules.kits.dungeons.looking import tell_bearing
from voicegm.rules.kits.dungeons.parley import Talk
from voicegm.rules.kits.dungeons.state import DungeonScene, delve_of
from voicegm.rules.kits.dungeons.tables import Theme
from voicegm.rules.kits.refereeing.learning import tell_beyond, tell_what_is_known
from voicegm.rules.kits.refereeing.naming import Naming
from voicegm.rules.kits.refereeing.tables import Story, Topic

_ANYONE = "anyone"
"""The story of a person who has none of their own."""


def topic_of(naming: Naming, verb: str, head: str) -> str | None:
    """A row of the topics, or else the word that was asked about."""
    delve, person = naming.game.delve, naming.game.room.person
    assert delve and person
    line, topics = " ".join(("", head, *naming.words, "")), naming.scene.book[Topic]
    cued = [name for name, row in topics.items() if any(cue.join("  ") in line for cue in row.also)]
    if verb not in ("ask", "study"):
        return next((name for name in cued if name in ("company", "farewell", "belongings")), None)
    if naming.names(person.wants):
        return "want"
    if naming.names(delve.prize) and "guard" not in cued:
        return "way"
    if naming.mentions_a_monster:
        return "guard"
    if cued or verb == "study":
        return next(iter(cued), "health" if len(naming.words) < 3 else "trust")
    others = [word for word in naming.strange if word not in (*person.role.split(), person.name.lower())]
    return next(reversed(others), None) if "about" in naming.words else None if others else "want"


def answer(scene: DungeonScene, person: Person, topic: str | None, way: Direction | None = None) -> None:
    delve, name = delve_of(scene), person.name
    match topic:
        case "who":
            scene.tell("person_is", name=name, role=Some(1, person.role))
        case "story":
            stories = scene.book[Story]
            scene.tell("person_says", name=name, text=stories.get(person.role, stories[_ANYONE]).about)
        case "place":
            scene.tell("person_says", name=name, text=scene.book[Theme][delve.theme].about)
        case "want":
            Talk(person=True).play(scene)
        case "health" | "trust" | "others" | "farewell":
            scene.tell(f"person_on_{topic}", name=name)
        case "belongings":
            has_gift = not (person.helped or person.robbed)
            told = "person_carries" if has_gift else "person_carries_nothing"
            scene.tell(told, name=name, gift=Some(1, person.gift), wants=Some(1, person.wants))
        case "beyond":
            scene.tell("knows_beyond", name=name)
            tell_beyond(scene, way)
        case "exit" if route := delve.known_route(0):
            scene.tell("knows_exit", name=name, rooms=len(route), direction=delve.direction(route[0]))
        case "traps":
            count = sum(bool(room.trap) for room in delve.rooms)
            scene.tell("knows_traps" if count else "knows_no_traps", name=name, count=count)
        case _:
            _tell_of_the_prize(scene, person, topic)


def _tell_of_the_prize(scene: DungeonScene, person: Person, topic: str | None) -> None:
    """Or that they know nothing of what was asked."""
    delve, name = delve_of(scene), person.name
    match topic:
        case "way" if tell_bearing(scene):
            pass
        case "way":
            scene.tell("knows_you_know", name=name, prize=delve.prize, room=delve.rooms[delve.vault].name)
        case "guard":
            tell_what_is_known(scene, person)
        case None:
            scene.tell("person_shrugs", name=name)
        case _:
            scene.tell("knows_nothing_of", name=name, topic=topic)
