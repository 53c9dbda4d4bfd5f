"""Delves through the typed interface."""

import json
import re

import pytest

from scripts.simulate_delves import simulate
from tests.playing import DELVING, new_table
from voicegm.rules.kits.dungeons.dungeon import Delve, Exit, Person, Room, RoomTrap, Thing

every_ruleset = pytest.mark.parametrize("name", DELVING)
PARTY = ("random character called Alice", "random character called Bob")
QUIET = "rolled heads heads"


def staged(name="copper", **hall):
    """A porch, a hall to its north and a vault east of that; the keywords furnish the hall."""
    table = new_table(name, PARTY)
    porch = {"north": Exit(mark="iron door", to=1)}
    ways = {"south": Exit(mark="iron door", to=0), "east": Exit(mark="stairs", to=2, slope="down")}
    vault = {"west": Exit(mark="stairs", to=1, slope="up")}
    idol = Thing(name="jade idol", worth=6000)
    rooms = [
        Room(name="porch", look="in the wet", detail="It drips.", exits=porch, seen=True),
        Room(name="great hall", look="in the dry", detail="It echoes.", exits=ways, **hall),
        Room(name="vault", look="in the cold", detail="It hums.", exits=vault, things=[idol]),
    ]
    return put(table, Delve(name="the Test", theme="royal tomb", prize=idol.name, vault=2, rooms=rooms))


def put(table, delve):
    game = table.campaign.game.model_copy(update={"delve": delve})
    table.campaign.record(table.campaign.step, game, [], new_faces=False)
    return table


def play(table, *lines):
    for line in lines:
        record = table.hear(line)
        assert record.status == "done", (line, record.say)
    return record


def calm(name):
    """Faces that keep a move quiet."""
    return {"copper": QUIET, "rat-kebab": "rolled 3", "heartbreaker": "rolled 5"}[name]


def monsters(record):
    return sorted(key for key in record.state["creatures"] if key not in ("alice", "bob"))


@every_ruleset
@pytest.mark.parametrize("seed", range(2))
def test_a_whole_dungeon_can_be_walked_by_the_compass(name, seed):
    table = new_table(name, [*PARTY[: 2 * seed], "new dungeon"], seed)
    rooms, seen = table.campaign.game.delve.rooms, set()

    def explore(record):
        state = record.state["delve"]
        seen.add(state["room"])
        assert set(state["explored"]) == seen
        assert not any(f'"{room.name}"' in json.dumps(record.state) for room in rooms if room.name not in seen)
        for direction in ("north", "east", "south", "west"):
            record = table.hear(f"go {direction}")
            assert record.status == ("done" if direction in state["exits"] else "refused"), record.say
            if record.status == "done":
                if record.state["delve"]["room"] not in seen:
                    explore(record)
                assert play(table, "go back").state["delve"]["room"] == state["room"]

    explore(play(table, "look around"))
    assert seen == {room.name for room in rooms}
    assert "every room" in play(table, "where have we been").say
    assert "delve" not in play(table, "lead us out").state
    assert table.hear("what are the exits").status == "refused"


def test_a_seed_repeats_a_dungeon_and_undo_restores_the_last():
    table = new_table(seed=7)
    first = play(table, "new dungeon")
    delve = table.campaign.game.delve
    assert first.say == new_table(seed=7).hear("new dungeon").say
    assert len(first.dice) == 3
    second = play(table, "new dungeon")
    assert "abandon" in second.say
    play(table, "undo")
    assert table.campaign.game.delve == delve
    assert play(table, "redo").state == second.state


def test_real_dice_wait_for_a_real_roll():
    assert play(new_table(), "we rolled 17", "new dungeon", "give me a name", "roll a d20").total == 17


@every_ruleset
def test_exits_are_chosen_by_what_marks_them(name):
    table = staged(name)
    for words in ("take the iron door", "go through the door", "head north", "n", "keep going"):
        assert play(table, words).command == {"kind": "go", "direction": "north"}
        play(table, "undo")
    play(table, f"go north, {calm(name)}")
    assert table.hear("go up the stairs").say == "You see no stairs up from here. You can go south or east."
    assert table.hear("what are the odds we go east").status == "refused"
    assert play(table, "go down the stairs").state["delve"]["room"] == "vault"


def test_two_doors_are_asked_about():
    table = staged()
    play(table, "go north")
    delve = table.campaign.copy_of_game().delve
    delve.room.exits["east"].mark = "red door"
    put(table, delve)
    assert table.hear("take the door").say == "South or east?"
    assert play(table, "the red door").state["delve"]["room"] == "vault"


@every_ruleset
def test_only_what_is_carried_out_counts(name):
    table = staged(name)
    play(table, f"go north, {calm(name)}", f"go east, {calm(name)}", "Bob takes the idol")
    assert table.hear("take the idol").say == "Bob has the jade idol already."
    assert "jade idol" in play(table, "Bob dies", "look around").say
    faces = f"{QUIET} heads heads" if name == "copper" else calm(name)
    abandoned = play(table, f"lead us out, {faces}").say
    assert "Nobody is carrying the jade idol, left in the vault." in abandoned
    assert "carried out no treasure" in abandoned
    assert "jade idol" in play(table, "undo", "take the idol").state["creatures"]["alice"]["inventory"]
    end = play(table, f"leave the dungeon, {faces}")
    assert "Lost: Bob. You carried out the jade idol, worth 6000 gold." in end.say
    assert not re.search("encounter|omen|mishap", end.say)


def test_nothing_counts_when_nobody_comes_out():
    end = play(staged(), "go north", "go east", "take the idol", "everyone dies", "lead us out")
    assert end.say.startswith("Nobody walks out")


def test_monsters_stay_as_they_were_left():
    table = staged(lair="pack")
    met = play(table, "go north, rolled tails")
    assert "hostile" in met.say
    assert "Fight, talk, sneak" in met.say
    hurt = play(table, f"{monsters(met)[0]} is asleep")
    assert monsters(play(table, f"go back, {QUIET}")) == []
    assert play(table, "go north").state["creatures"] == hurt.state["creatures"]
    assert "run for it" in play(table, f"{monsters(met)[0]} wakes up", "go east").say


@every_ruleset
def test_monsters_suit_the_party(name):
    def strength(lines):
        table = new_table(name, lines)
        for _ in range(8):
            play(table, "wandering monster")
        return sum(monster.max_hp for monster in table.campaign.game.monsters)

    assert strength(PARTY[:1]) * 1.5 < strength([f"random character called {who}" for who in ("Al", "Bo", "Cy", "Di")])


def test_guards_object_to_theft_and_can_be_paid():
    table = staged(lair="pack", things=[Thing(name="gold chain", worth=50)])
    play(table, "go north, rolled heads")
    assert table.hear("bribe them").status == "refused"
    assert play(table, "take the chain").state["fight"]
    paid = play(table, "undo", "go east", "take the idol", "go back", "give them the idol")
    assert monsters(paid) == []
    assert "carried out no treasure" in play(table, "lead us out").say


@pytest.mark.parametrize(
    ("name", "failing", "passing"),
    [("copper", "tails", "heads"), ("rat-kebab", "20", "1"), ("heartbreaker", "2", "19")],
)
def test_a_trap_warns_and_then_springs_unless_it_is_found(name, failing, passing):
    table = staged(name, trap=RoomTrap(name="pit", sign="The floor sags.", springs="Down you go!"))
    assert "The floor sags." in play(table, f"go north, {calm(name)}").say
    assert re.search(r"Down you go! .*takes \d", play(table, f"go east, rolled {failing}").say)
    assert "leaps clear" in play(table, "undo", f"go east, rolled {passing}").say
    assert "Down you go!" in play(table, "undo", f"avoid the trap, rolled {failing}").say
    assert "makes the pit safe" in play(table, "undo", f"Bob disarms the trap, rolled {passing}").say
    assert "Down you go" not in play(table, "undo", "go back").say
    faces = "rolled 1 3" if name == "rat-kebab" else calm(name)
    assert "You spot the pit" in play(table, "undo", f"search, {faces}").say
    assert "Down you go" not in play(table, "go east").say


def test_a_person_rewards_help():
    person = Person(name="Odo", role="rat catcher", wants="tin whistle", why="for the rats", gift="echo box")
    table = staged(person=person, hidden=[Thing(name="tin whistle")])
    assert "Odo wants a tin whistle" in play(table, "go north, rolled heads").say
    assert table.hear("give Odo the whistle").say == "Nobody has the tin whistle."
    assert "wants a tin whistle" in play(table, "recap").say
    thanks = play(table, f"search, {QUIET}", "take it", "give the whistle to the rat catcher")
    assert "The jade idol is 1 room away, starting east." in thanks.say
    assert "keeps one sound" in play(table, "take the box").say


def test_copper_checks_on_backtracking_lingering_and_leaving():
    table = staged()
    assert play(table, "go north").dice == []
    for words in ("go back", "search", "eat lunch", "we linger", "go back to the entrance"):
        assert monsters(play(table, f"{words}, rolled tails tails")), words
        assert play(table, "undo", f"{words}, {QUIET}").say.count("All is quiet.") == 1
        play(table, "undo")
    end = play(table, "eat lunch, " + QUIET, "leave the dungeon, rolled heads heads heads tails")
    assert (len(end.dice), end.state["lunch_eaten"]) == (4, False)


def test_rat_kebab_rolls_the_encounter_die_and_eats_what_it_meets():
    table = staged("rat-kebab")
    assert play(table, "go north, rolled 2").state["creatures"]["bob"]["fatigue"] == 1
    assert "jade idol is 1 room away" in play(table, "undo", "go north, rolled 5").say
    assert "butcher" in play(table, "undo", "go north, rolled 1").say
    assert play(table, "the monsters die", "go east, rolled 3", "butcher everything").state["larder"]


def test_heartbreaker_burns_light_and_hoards_the_haul():
    table = staged("heartbreaker")
    assert play(table, "pray for light", "go north, rolled 4").state["light"] == 16
    assert play(table, "we search the room, rolled 2").state["light"] == 14
    assert monsters(play(table, "set the light to 1", "dungeon turn, rolled 5"))
    taken = play(table, "undo", "set the light to 20", "go east, rolled 1", "take the idol")
    assert taken.state["creatures"]["bob"]["hoard"] == 0
    bob = play(table, "lead us out, rolled 1").state["creatures"]["bob"]
    assert (bob["hoard"], bob["level"]) == (3000, 2)


@every_ruleset
def test_a_clever_party_does_best_and_none_gets_stuck(name):
    fights, grabs, clever = shares = [simulate(name, 3, 8, policy) for policy in ("fights", "grabs", "clever")]
    assert [share["stuck"] for share in shares] == [0, 0, 0]
    assert clever["everyone"] >= max(fights["everyone"], grabs["everyone"])
    assert clever["prize"] > max(fights["prize"], grabs["prize"]) > 0
