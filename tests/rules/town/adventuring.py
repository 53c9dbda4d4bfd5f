"""Gets a party through a dungeon by typed lines, overruling whatever stands in its way."""

from tests.playing import copy_of_table

PARTIES = {
    "copper": ("new wizard called Priya", "new fighter called Tom", "new thief called Maya"),
    "rat-kebab": ("new wizard called Priya", "new fighter called Tom", "new thief called Maya"),
    "heartbreaker": ("new sailor called Priya", "new tailor called Tom", "new gambler called Maya"),
}


def play(table, *lines):
    for line in lines:
        record = table.hear(line)
        assert record.status == "done", (line, record.say)
        assert len(record.say.split()) <= 60 or record.sound == "fall", record.say
    return record


def setting_out(rules):
    """At the door of the first adventure, and too tough to fall."""
    return copy_of_table(rules, (*PARTIES[rules], "start an adventure", "set everyone's hit points to 90"))


def clear_the_room(table):
    if table.campaign.game.living_monsters:
        play(table, "remove the monsters")


def walk_to(table, goal):
    for room in table.campaign.game.delve.routes()[goal]:
        clear_the_room(table)
        play(table, f"go {table.campaign.game.delve.direction(room)}")
    clear_the_room(table)


def do_the_job(table):
    delve, aim = table.campaign.game.delve, table.campaign.game.job.aim
    if aim == "help":
        home, person = next((at, room.person) for at, room in enumerate(delve.rooms) if room.person)
        walk_to(table, next(at for at, room in enumerate(delve.rooms) if person.wants in (t.name for t in room.things)))
        play(table, f"take the {person.wants}")
        walk_to(table, home)
        play(table, f"give {person.name} the {person.wants}")
    for room in range(len(delve.rooms)) if aim == "map" else ():
        walk_to(table, room)
    if aim in ("prize", "clear"):
        walk_to(table, delve.vault)
    if aim == "prize":
        play(table, f"take the {delve.prize}")
