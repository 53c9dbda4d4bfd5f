from tests.playing import new_table
from voicegm.engines.sayings import EDGE, Sayings
from voicegm.engines.sentences import with_commas
from voicegm.listening.recognition import Guess


def sayings():
    table = new_table("generic", ("add a player called Zorg with 9 hit points", "add two ghouls with 5 hit points"))
    return Sayings(table.graph, table.names)


def test_this_games_names_stand_where_any_name_has_stood():
    assert sayings().after("zorg")["takes"] > sayings().after("zorg").get("tax", 0)
    assert sayings().after("the")["ghoul"] > sayings().after("the").get("zorg", 0)
    assert sayings().after(EDGE)["zorg"] > sayings().after(EDGE).get("ghoul", 0)
    assert "ghouls" in sayings().after("both")


def test_a_die_is_likelier_to_have_the_usual_sides():
    after = sayings().after("d")
    assert after["twenty"] > 10 * after["thirty"] > 0


def test_nothing_is_known_to_follow_a_strange_word():
    assert sayings().after("glorp") == {}


def test_the_transcripts_pauses_are_put_into_words_that_it_misheard():
    guesses = with_commas([Guess("tess that's a miss next", -2)], "Oracle, tests, that's a miss. Next.")
    assert guesses == (Guess("tess, that's a miss, next", -2), Guess("tess that's a miss next", -2))
