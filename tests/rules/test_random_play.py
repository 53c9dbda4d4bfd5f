"""Seeded play over every command, checked after each line against what must always hold."""

import json
import re
from random import Random

import pytest

from tests.playing import CASTS, DELVING, new_table
from tests.sampling import sentence
from voicegm.language.sentences import intent_of

COMMANDS = 500
NOT_PLAY = {"games", "settings"}
MOVES = {"undo", "redo", "undo_fight"}


def check_record(record):
    json.loads(record.to_json())
    assert re.fullmatch(r"[\w ,.:;?!'-]+", record.say), record.say
    assert not re.search(r"\bNone\b|_|\b1 (hit points|rounds|pennies|dice)\b", record.say), record.say
    for sides, face in record.dice:
        assert face in (("heads", "tails") if sides == "coin" else range(1, sides + 1))


def check_creature(creature):
    for score, value in creature.items():
        if f"max_{score}" in creature:
            assert value <= creature[f"max_{score}"], score
            assert value >= 0 or score == "flesh", score
    conditions = creature["conditions"]
    assert conditions == sorted(set(conditions))
    assert set(creature["rounds_left"]) <= set(conditions)
    assert all(count > 1 and item in creature["inventory"] for item, count in creature.get("counts", {}).items())
    if "dead" in conditions:
        assert ("unconscious" in conditions, creature.get("hp", 0)) == (False, 0)
    elif not creature.keys() & {"inventory", "death_failures"}:
        assert creature.get("hp", 1) > 0, "a monster lives on at 0"


def check_game(state):
    for creature in state["creatures"].values():
        check_creature(creature)
    if fight := state["fight"]:
        party = {key for key, creature in state["creatures"].items() if "attacks" not in creature}
        assert party <= set(fight["order"]), "somebody has no turn"
        assert len(set(fight["order"])) == len(fight["order"]), "somebody has two turns"
        assert 0 <= fight["turn"] < len(fight["order"])
    if delve := state.get("delve"):
        assert delve["room"] in delve["explored"]


class Onlooker:
    """Keeps its own account of the game at each step, from the records alone."""

    def __init__(self, table):
        self.table, self.states, self.position = table, [table.session.state], 0

    def hear(self, line):
        record, before = self.table.hear(line), self.position
        self.position, campaign = self.table.campaign.head.position, self.table.campaign
        check_record(record)
        check_game(record.state)
        if record.status != "done":
            assert (self.position, record.dice, record.total, record.success) == (before, [], None, None)
        if self.position > before and record.command["kind"] not in MOVES:
            assert self.position == before + 1, "one line is one step"
            assert campaign.step.faces == record.dice
            talk = self.table.insides.conversation
            said = record.say.removesuffix(talk.awaited.text if talk.awaited else "").strip()
            heard = said.replace("For the rest, say more.", talk.held_back)
            assert sorted(re.findall(r"\w+", heard)) == sorted(re.findall(r"\w+", campaign.step.say)), "it is saved"
            self.states[self.position :] = [record.state]
        else:
            assert record.dice == [], "a roll that undo can't reach"
        assert record.state == self.states[self.position], "the game changed without a step"
        assert campaign.copy_of_game(self.position).view() == record.state, "the save is not the game"
        return record


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in (1, 2))])
@pytest.mark.parametrize("name", [*DELVING, "generic"])
def test_the_game_stays_sound_and_undo_retraces_every_step(name, seed):
    random, table, cast = Random(seed), new_table(name, seed=seed), CASTS[name]
    onlooker, guides, played = Onlooker(table), table.rulebook.guides, set()
    templates = [one for one in table.graph.templates if guides[intent_of(one)].topic not in NOT_PLAY]
    for turn in range(COMMANDS):
        line = cast[turn % 100] if turn % 100 < len(cast) else sentence(table.graph, random.choice(templates), random)
        try:
            record = onlooker.hear(line or "again")
        except AssertionError as fault:
            fault.add_note(f"after line {turn}: {line}")
            raise
        played |= {record.command["kind"]} if record.status == "done" else set()
    assert len(played) > 25, "too little was played to show anything"
    steps = onlooker.position
    while onlooker.hear("undo").status == "done":
        pass
    assert onlooker.position == 0
    assert [onlooker.hear("redo").status for _ in range(steps)] == ["done"] * steps
