"""Plays generated dungeons with no referee, and prints how often each kind of starting party gets home.

Every party is random characters who head for the nearest unseen room until they have the prize, recover when hurt,
and turn for home when battered. They differ in what they do about monsters:

    fights   attacks whatever it meets
    grabs    takes whatever it sees and runs on
    clever   passes what will let it, and offers, scares, bluffs, sneaks and casts before it fights
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from voicegm import rules
from voicegm.dialogue.building import build
from voicegm.dialogue.plan import Clause
from voicegm.dice.cup import Cup
from voicegm.errors import Refused
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.encounters import monsters_are_hostile
from voicegm.rules.kits.dungeons.looking import lying_here
from voicegm.rules.kits.dungeons.state import treasure_carried
from voicegm.rules.kits.refereeing.naming import oddity_named, traits_of
from voicegm.storage.rulebooks import load_rulebook

NAMES = ("Alice", "Bob", "Carol", "Dmitri", "Erin", "Farouk")
POLICIES = ("fights", "grabs", "clever")
OUTCOMES = ("everyone", "someone", "prize", "stuck")
HURT, BATTERED = 0.7, 0.4
"""The party's mean health at which it tries to recover, and at which it gives up."""
MOST_COMMANDS = 400
"""A delve that takes more is stuck."""


class Party:
    def __init__(self, name: str, size: int, seed: int, policy: str) -> None:
        self.random, self.policy, self.given = Random(seed), policy, 0
        self.rulebook = load_rulebook(name)
        self.commands, self.game = self.rulebook.commands, self.rulebook.ruleset.game()
        self.scene = Scene(self.game, self.rulebook.book, Cup(self.random))
        by_chance = {"random": True, "calling": "by chance", "profession": "by chance"}
        fields = self.commands["new_character"].model_fields
        for character in NAMES[:size]:
            self.do("new_character", name=character, **{slot: by_chance[slot] for slot in by_chance if slot in fields})

    def do(self, kind: str, **slots: Any) -> bool:
        """False if this ruleset lacks it or refuses it."""
        self.given += 1
        if kind not in self.commands:
            return False
        cup = Cup(self.random, binary=self.game.BINARY_DICE)
        self.scene = Scene(self.game, self.scene.book, cup, self.scene.spotlight)
        try:
            build(Clause(kind, slots), self.commands[kind], self.scene).settled(self.scene).play(self.scene)
            self.rulebook.ruleset.respond(self.scene)
        except Refused:
            return False
        return True

    @property
    def standing(self) -> list[str]:
        return [one.key for one in self.game.party if one.standing]

    @property
    def health(self) -> float:
        return sum(one.health for one in self.game.party) / len(self.game.party)

    @property
    def is_battered(self) -> bool:
        return self.health <= BATTERED or len(self.standing) < len(self.game.party)

    def delve(self) -> Counter[str]:
        self.do("new_dungeon")
        delve = self.game.delve
        assert delve
        while self.given < MOST_COMMANDS and self.standing and not self.has_prize and self.goes_on():
            pass
        prize = self.has_prize and delve.prize
        stuck = self.given >= MOST_COMMANDS or not self.do("leave_dungeon") or self.game.delve is not None
        home = self.game.living_party if self.standing else []
        won = any(fact.key == "hauled" and prize in fact.values["what"] for fact in self.scene.facts)
        return Counter(everyone=len(home) == len(self.game.party), someone=bool(home), prize=won, stuck=stuck)

    @property
    def has_prize(self) -> bool:
        return any(thing.name == self.game.delve.prize for thing in treasure_carried(self.scene))

    def goes_on(self) -> bool:
        """One step. False when it is time to go home."""
        delve = self.game.delve
        if self.game.living_monsters:
            if len(self.standing) < min(2, len(self.game.party)) or not temper.ready(self.scene):
                return False
            if getattr(self, self.policy)():
                return True
        else:
            if delve.room.trap and not delve.room.trap.found and self.policy != "grabs" and self.do("search"):
                return True
            if self.health < HURT:
                self.recover()
            if self.game.living_monsters or (lying_here(self.scene) and self.do("take", every=True)):
                return True
        if self.is_battered or not delve.untried_routes():
            return False
        self.do("pray")
        return self.do("go", untried=True)

    def recover(self) -> None:
        for patient in self.game.living_party:
            if self.standing and not patient.standing:
                self.do("first_aid", healer=self.standing[0], patient=patient.key)
            if self.policy == "clever" and patient.wounded:
                self.attempt("tend", patient.key)
        self.do("lunch")
        self.do("rest")
        if carcasses := getattr(self.game, "carcasses", None):
            self.do("cook", ingredients=(carcasses.pop().name, "moss"))

    def fights(self) -> bool:
        """Each policy deals with the monsters here, and gives False to move on."""
        return self.do("fight_them")

    def grabs(self) -> bool:
        return any(thing.worth for thing in lying_here(self.scene)) and self.do("take", every=True)

    def clever(self) -> bool:
        at_prize = any(thing.name == self.game.delve.prize for thing in lying_here(self.scene))
        if not temper.watchers(self.scene):
            return at_prize and self.do("take", thing=self.game.delve.prize)
        if not (at_prize or monsters_are_hostile(self.scene)):
            return False
        return any(self.tricks()) or self.do("fight_them")

    def tricks(self) -> Iterator[bool]:
        """The best first. One that has been tried, or lacks its item, is refused."""
        nature = temper.nature_of(self.scene, temper.watchers(self.scene)[0].name)
        gear = [item for one in self.game.living_party for item in one.inventory]
        for item in gear:
            if (oddity := oddity_named(self.scene, item)) and oddity.area:
                yield self.attempt("use", item)
        for caster in temper.ready(self.scene):
            if "sleep" in getattr(caster, "spells", ()):
                yield self.do("cast", caster=caster.key, spell="sleep")
        plain = [item for item in gear if not oddity_named(self.scene, item)]
        for verb, trait in (("bribe", nature.wants), ("scare", nature.fears)):
            yield from (self.attempt(verb, item) for item in plain if trait in traits_of(self.scene, item))
        for verb, trait in (("sing", "music"), ("roar", "noise"), ("pray", "prayer")):
            yield trait in (nature.wants, nature.fears) and self.attempt(verb)
        yield self.attempt("distract", "rock")
        yield self.attempt("sneak", "shadows")
        yield not self.game.fight and self.attempt("bluff")

    def attempt(self, verb: str, words: str = "") -> bool:
        return self.do("attempt", verb=verb, words=tuple(words.split()), meant=True)


def simulate(name: str, size: int, delves: int, policy: str = "clever") -> dict[str, float]:
    """The share of delves from which everyone, someone and the prize came home, and of those that got stuck."""
    totals = sum((Party(name, size, seed, policy).delve() for seed in range(delves)), Counter[str]())
    return {outcome: totals[outcome] / delves for outcome in OUTCOMES}


def main() -> None:
    delving = [name for name in rules.names() if "new_dungeon" in rules.load(name).every_command]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--delves", type=int, default=1000)
    parser.add_argument("--party", type=int, nargs="+", default=[3], choices=range(1, len(NAMES) + 1))
    parser.add_argument("--rules", nargs="+", default=delving, choices=delving)
    arguments = parser.parse_args()
    for name in arguments.rules:
        for size in arguments.party:
            for policy in POLICIES:
                shares = simulate(name, size, arguments.delves, policy)
                print(f"{name}, party of {size}, {policy}:", ", ".join(f"{what} {p:.1%}" for what, p in shares.items()))


if __name__ == "__main__":
    main()
