"""What an attempt is taken for, and what comes of it."""

from pathlib import Path

import pytest

from tests.playing import DELVING, new_table
from tests.rules.refereeing.staging import CONRAD, LOSES, WINS, conditions, crowded, hall, tried
from voicegm.dialogue.understanding import LINE
from voicegm.language.automaton import Automaton
from voicegm.language.words import spoken_words
from voicegm.rules.kits.dungeons.dungeon import Thing
from voicegm.rules.kits.refereeing.tables import Trick

ROWS = [row.split("\t") for row in Path(__file__).with_name("wordings.lines").read_text("utf-8").splitlines()[1:]]
every_ruleset = pytest.mark.parametrize("name", DELVING)


def test_wordings():
    wrong = []
    for line, meant in ROWS:
        outcome = tried(crowded(), line)
        command = outcome.meaning if outcome.status == "done" else {"kind": "-"}
        fields = {name: ",".join(value) if isinstance(value, list) else value for name, value in command.items()}
        said = [fields.get("verb", fields["kind"]), *(f"{k}={v}" for k, v in fields.items() if f" {k}=" in meant)]
        if sorted(" ".join(said).split()) != sorted(meant.split()):
            wrong.append((line, outcome.meaning, outcome.message))
    assert not wrong, "\n".join(map(str, wrong))


def test_attempts_are_in_the_word_graph():
    automaton = Automaton(crowded().graph, LINE)
    for line in ("Priya bluffs the ogre", "Tom throws the piglet at goblin two", "we climb the statues", "hide"):
        assert automaton.accepts(automaton.walk(spoken_words(line))), line


def test_every_family_of_verbs_is_a_trick():
    rulebook = crowded().rulebook
    families = {value["out"] for value in rulebook.grammar["lists"]["verb"]["values"]}
    assert families - {"lead"} <= rulebook.book[Trick].keys()


@every_ruleset
def test_a_bluff_lasts_and_works_once(name):
    table = hall(name, "add a goblin")
    assert conditions(table.hear(f"Priya bluffs the goblin, {WINS[name]}"), "goblin") == ["fooled"]
    table.hear("go back")
    assert "The goblin is fooled" in table.hear("go north").say
    assert table.hear("Tom lies to the goblin").say.startswith("The goblin will not fall for that again")


@every_ruleset
def test_failure_sours_the_mood_and_then_costs_a_blow(name):
    table = hall(name, "add a goblin")
    assert "convince the goblin. The mood turns hostile." in table.hear(f"Priya bluffs it, {LOSES[name]}").say
    record = table.hear(f"Maya scares it, {LOSES[name]}")
    assert (record.success, "The goblin" in record.say, bool(record.state["fight"])) == (False, True, True)


def test_a_want_gives_advantage_and_hostility_takes_it_away():
    assert len(hall("copper", "add a bear").hear("Tom offers the bear the piglet").dice) == 2
    angry = hall("copper", "add a bear", hostile=True)
    assert angry.hear("Priya persuades the bear, rolled heads tails").success is False
    fed = angry.hear("Tom feeds the bear the piglet, rolled heads")
    assert (conditions(fed, "bear"), "piglet" in fed.state["creatures"]["tom"]["inventory"]) == (["friendly"], False)


def test_a_good_stat_softens_failure_and_is_no_advantage():
    record = hall("copper", "add a goblin", "Priya's good stat is charisma").hear("Priya bluffs it, rolled tails")
    assert (len(record.dice), record.say) == (1, "Priya fails to convince the goblin. No harm is done.")


def test_an_unknown_verb_asks_how():
    table = hall("copper", "add a goblin")
    assert table.hear("Priya yodels at the goblin").say == "How: by force, stealth, wits or talk?"
    assert table.hear("by wits").command["verb"] == "distract"


def test_hiding_gives_one_attack_advantage():
    table = hall("copper", "add an orc", "Maya hides, rolled heads")
    assert table.hear("Maya attacks the orc, rolled tails heads").success
    assert len(table.hear("Priya attacks the orc").dice) == 1


def test_a_party_that_is_unnoticed_creeps_on_with_no_second_roll():
    table = hall("copper", "add an ogre", f"Maya hides from the ogre, {WINS['copper']}")
    assert not table.hear("we sneak past").dice
    assert table.hear("we creep east").state["delve"]["room"] == "crypt"


def test_scenery_hides_things_and_stays_changed():
    table = hall(hidden=[Thing(name="echo box")])
    assert table.hear("Tom examines the statues").say == "You find an echo box."
    assert table.hear("Tom burns the statues").say == "The statues will not burn."
    table.hear("Tom burns the straw, rolled heads heads")
    assert "You have burned the straw." in table.hear("look around").say
    assert table.hear("Maya hides in the straw").status == "refused"


def test_listening_tells_what_is_then_met():
    table = hall()
    heard = table.hear("Maya listens at the arch").say.removeprefix("To the east: ").rstrip(".")
    assert heard in table.hear("go east").say.lower()


def test_a_wedged_door_keeps_wanderers_out():
    table = hall("copper", "Maya wedges the door, rolled heads")
    assert table.hear("we linger, rolled tails tails").say.endswith("Something tries the iron door, and gives up.")


def test_a_person_knows_things_and_takes_offence():
    table = hall(person=CONRAD.model_copy())
    assert table.hear("ask Conrad about the key").say.startswith("Conrad wants a brass key")
    assert "the fire opal is guarded by" in table.hear("Maya asks Conrad about the monsters").say
    assert table.hear("ask Conrad about the weather").say.startswith("Conrad knows nothing of any weather.")
    assert "offended" in table.hear("Maya picks Conrad's pocket, rolled tails").say
    assert table.hear("ask Conrad about the opal").status == "refused"
    assert "finishes the food" in table.hear("Tom gives him some food").say
    assert table.hear("ask Conrad about the opal").status == "done"


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("what was his name again", "This is Conrad, a hermit."),
        ("Conrad, have you seen any monsters?", "Conrad says the fire opal is guarded by"),
        ("Maya asks how he got lost", "Conrad says: I came in"),
        ("is he hurt?", "Conrad is tired"),
        ("what's he carrying", "Conrad has an echo box"),
        ("Maya tries to calm him down", "Conrad calms down"),
        ("Maya ties Conrad up, rolled heads heads", "Maya succeeds. Conrad is held fast"),
        ("we talk him into coming with us", "Conrad dares not"),
        ("we say goodbye and carry on east", "Conrad wishes you luck. The crypt"),
    ],
)
def test_a_person_answers_and_reacts(line, reply):
    assert hall(person=CONRAD.model_copy()).hear(line).say.startswith(reply)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("Tom kicks the door down", "There is no need: the iron door is not locked."),
        ("Tom examines the statues", "The stone shows"),
        ("Maya lassos the opal", "Maya takes the fire opal."),
        ("Maya ties the rope to a statue", "Maya does that easily."),
        ("Maya twists the straw to make a rope, rolled heads heads", "Maya succeeds. Maya makes a makeshift rope."),
    ],
)
def test_what_comes_of_things(line, reply):
    assert reply in hall(guarded=True).hear(line).say


@every_ruleset
def test_money_is_offered_from_the_purse(name):
    table = hall(name, "add a goblin")
    if name == "heartbreaker":
        table.hear("Tom picks up a coin")
    else:
        assert table.hear("we offer it a gold coin if it leaves").status == "refused"
        table.campaign.record(table.campaign.step, table.campaign.game.model_copy(update={"gold": 5}), [], False)
    assert table.hear("we offer it two hundred gold").status == "refused"
    record = table.hear(f"Tom offers it one gold if it lets us by, {WINS[name]}")
    assert ("That costs 1" in record.say, conditions(record, "goblin")) == (True, ["friendly"])


def test_a_guess_says_what_it_would_do():
    table = hall("copper", "add an ogre")
    assert table.hear("Maya's idea now, everybody, tackle the ogre").say == "Shall Maya try to hold the ogre?"
    assert table.hear("yes").command["verb"] == "hold"


@every_ruleset
def test_a_scroll_that_is_read_is_cast(name):
    table = hall(name, "add a goblin", "Priya picks up a scroll of sleep")
    assert table.hear("Priya reads the scroll").command["kind"] == "cast"


def test_a_referee_is_left_the_consequences():
    table = hall("copper", "add a goblin", "we have a referee")
    before = table.session.state
    record = table.hear("Priya bluffs the goblin, rolled heads")
    assert (record.say, record.state) == ("Priya succeeds.", before)
    assert table.hear("Priya casts sleep on the goblin, rolled tails heads heads").state == before
    assert table.hear("Maya sneaks past the goblin").command["kind"] == "test"
    table.hear("everyone attacks the goblin, rolled tails tails tails tails tails tails")
    assert table.hear("monsters' turn").say == "The monsters' turn."


def test_it_referees_without_a_dungeon_when_asked():
    table = new_table("copper", ["new thief called Maya", "add a goblin", "you be the referee"])
    assert conditions(table.hear("Maya scares the goblin, rolled heads"), "goblin") == ["frightened"]
