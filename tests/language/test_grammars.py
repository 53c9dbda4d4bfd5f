"""Every template of every ruleset is tested here, by sentences drawn from it."""

import re
from functools import cache
from random import Random

import pytest

from tests.playing import CASTS, DELVING, new_table
from tests.sampling import sentence
from voicegm import rules
from voicegm.dialogue.understanding import LINE
from voicegm.language.automaton import Automaton
from voicegm.language.graph import nodes
from voicegm.language.parser import parse
from voicegm.language.sentences import intent_of
from voicegm.language.words import spoken_words

pytestmark = pytest.mark.parametrize("name", rules.names())
MOST_TRIES = 8
RUN_TOGETHER = re.compile(r"(teen|ty|ty \w+) hundred")
"""Two numbers in a row, as in "forty, one hundred", which nobody could tell apart."""


@cache
def busy_table(name):
    """One where no live list is empty. The tests share it, and only try lines out on it."""
    table = new_table(name, CASTS[name])
    for intent in ("new_character", "add_monsters"):
        for example in table.rulebook.guides[intent].examples:
            table.hear(example)
    for line in ("cancel", "new fighter called Alice", "new character called Alice", "cancel", "mark Alice as soggy"):
        table.hear(line)
    table.hear("Alice's nickname is Red")
    table.hear("Alice picks up a rope")
    table.hear("save eight d six as fireball")
    if name in DELVING:
        explore_to_a_person(table)
    table.insides.saved_games = ["road trip"]
    return table


def explore_to_a_person(table):
    """Put straight into that room, with something in sight: walking there would leave the monsters behind."""
    table.hear("new dungeon")
    table.campaign.game = table.campaign.copy_of_game()  # Word lists are made once for each game object.
    delve = table.campaign.game.delve
    delve.at = next(at for at, room in enumerate(delve.rooms) if room.person)
    delve.room.things = delve.rooms[delve.vault].things


@cache
def refereed(graph):
    """With no referee, attempts take over some wordings of checks."""
    return graph.with_lists({name: () for name in ("own_attempt", "own_urgent", "own_unknown") if name in graph.parts})


def intents(graph, text):
    matches = (match for one in (graph, refereed(graph)) for match in parse(one, text, LINE))
    return (dict(match.value[0])["command"].intent for match in matches if len(match.value) == 1)


def test_every_intent_has_a_command_and_examples_that_reach_it(name):
    table = busy_table(name)
    for intent, guide in table.rulebook.guides.items():
        assert intent in table.rulebook.commands
        assert guide.examples
        for example in guide.examples:
            assert intent in intents(table.graph, example), example


def can_be_heard(automaton, text):
    state = automaton.walk(spoken_words(text.replace(" , ", " and "), automaton.graph.respellings))
    return state is not None and automaton.accepts(state)


def faults_of(table, text):
    outcomes = table.outcomes(text)
    if not (outcomes or RUN_TOGETHER.search(text)):
        yield f"not understood: {text}"
    meanings = {repr(outcome.meaning) for outcome in outcomes if outcome.status != "refused"}
    if len(meanings) > 1 and table.meaning(text)[0] == "done":
        yield f"two meanings, and no question: {text}"


def test_whatever_can_be_heard_is_understood_and_two_meanings_are_asked_back(name, pytestconfig):
    samples = 3 if pytestconfig.getoption("thorough") else 1  # Most templates serve several rulesets, and each draws.
    table = busy_table(name)
    graph = table.graph
    automaton = Automaton(graph, LINE)
    faults = []
    for template in graph.templates:
        intent = intent_of(template)
        # Its own seed, so that a new template does not change what is drawn from all the others.
        random = Random(f"{name} {next(node.endings[0].template for node in nodes(template) if node.endings)}")
        texts = list(dict.fromkeys(sentence(graph, template, random) for _ in range(MOST_TRIES)))
        assert None not in texts, f"A template of {intent} can't be said."
        faults += [fault for text in texts[:samples] for fault in faults_of(table, text)]
        if template not in graph.typed_only and not any(can_be_heard(automaton, text) for text in texts):
            faults.append(f"can't be heard: {texts[0]}")
        if not any(intent in intents(graph, text) for text in texts):
            faults.append(f"another command steals {intent}: {texts[0]}")
    assert not faults, "\n".join(faults)
