"""Plays generated dungeons with a plain policy, and prints how often a starting party gets home.

The party is random characters who cast no spells and use no odd items. They search where they see a warning sign,
pass monsters that let them, fight the rest and the prize's guards, and recover when hurt. They run when only one
is left standing, and leave once they have the prize or are too battered to go on.
"""

import argparse
import contextlib
from collections import Counter
from random import Random
from typing import Any

from voicegm import rules
from voicegm.dialogue.building import build
from voicegm.dialogue.plan import Clause
from voicegm.dice.cup import Cup
from voicegm.errors import Refused
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons.encounters import close_fight, monsters_are_hostile
from voicegm.rules.kits.dungeons.looking import lying_here
from voicegm.rules.kits.dungeons.state import treasure_carried
from voicegm.storage.rulebooks import load_rulebook

NAMES = ("Alice", "Bob", "Carol", "Dmitri", "Erin", "Farouk")
HURT, BATTERED = 0.7, 0.4
"""The party's mean health at which it tries to recover, and at which it gives up."""
MOST_ROUNDS = 20


class Party:
    def __init__(self, name: str, size: int, seed: int) -> None:
        self.random = Random(seed)
        rulebook = load_rulebook(name)
        self.commands, self.game = rulebook.commands, rulebook.ruleset.game()
        self.scene = Scene(self.game, rulebook.book, Cup(self.random))
        by_chance = {"random": True, "calling": "by chance", "profession": "by chance"}
        slots = {
            slot: value for slot, value in by_chance.items() if slot in self.commands["new_character"].model_fields
        }
        for character in NAMES[:size]:
            self.do("new_character", name=character, **slots)

    def do(self, kind: str, **slots: Any) -> None:
        """Whatever this ruleset lacks or refuses is skipped."""
        self.scene = Scene(
            self.game, self.scene.book, Cup(self.random, binary=self.game.BINARY_DICE), self.scene.spotlight
        )
        if kind in self.commands:
            with contextlib.suppress(Refused):
                build(Clause(kind, slots), self.commands[kind], self.scene).settled(self.scene).play(self.scene)

    @property
    def standing(self) -> list[str]:
        return [one.key for one in self.game.party if one.standing]

    @property
    def health(self) -> float:
        return sum(one.health for one in self.game.party) / len(self.game.party)

    def delve(self) -> Counter[str]:
        self.do("new_dungeon")
        delve = self.game.delve
        assert delve
        while self.deal_with_room() and delve.prize not in [thing.name for thing in treasure_carried(self.scene)]:
            unseen = [route for at, route in delve.routes().items() if not delve.rooms[at].seen]
            if not unseen:
                break
            self.do("pray")
            self.do("go", direction=delve.direction(unseen[0][0]))
        self.do("leave_dungeon")
        home = self.game.living_party if self.standing else []
        won = any(fact.key == "hauled" and delve.prize in fact.values["what"] for fact in self.scene.facts)
        return Counter(everyone=len(home) == len(self.game.party), someone=bool(home), prize=won)

    def deal_with_room(self) -> bool:
        """False when it is time to go home."""
        delve = self.game.delve
        assert delve
        if not self.fight():
            return False
        if delve.room.trap and not delve.room.trap.found:
            self.do("search")
        if self.health < HURT and not self.game.living_monsters:
            self.recover()
        if not self.fight():
            return False
        if lying_here(self.scene) and not self.game.living_monsters:
            self.do("take", every=True)
        return self.health > BATTERED and len(self.standing) == len(self.game.party)

    def recover(self) -> None:
        for patient in self.game.living_party:
            if self.standing and not patient.standing:
                self.do("first_aid", healer=self.standing[0], patient=patient.key)
        self.do("lunch")
        self.do("rest")
        if carcasses := getattr(self.game, "carcasses", None):
            self.do("cook", ingredients=(carcasses.pop().name, "moss"))

    def fight(self) -> bool:
        """False if it is lost."""
        delve = self.game.delve
        assert delve
        if not (monsters_are_hostile(self.scene) or (self.game.living_monsters and delve.at == delve.vault)):
            return True
        self.do("initiative")
        for key in self.game.join_battle().order * MOST_ROUNDS:
            if not self.game.living_monsters or len(self.standing) < min(2, len(self.game.party)):
                break
            if key in self.standing:
                target = min(self.game.living_monsters, key=lambda monster: monster.hp)
                self.do("attack", actors=key, target=target.key)
            elif key not in [one.key for one in self.game.party]:
                self.monsters_turn()
        close_fight(self.scene)
        return not self.game.living_monsters

    def monsters_turn(self) -> None:
        self.do("monsters_turn")
        for monster in self.game.living_monsters:
            if self.standing:
                self.do("defend", attackers=monster.key, targets=self.random.choice(self.standing))


def simulate(name: str, size: int, delves: int) -> dict[str, float]:
    """The share of delves from which everyone, someone and the prize came home."""
    totals = sum((Party(name, size, seed).delve() for seed in range(delves)), Counter[str]())
    return {outcome: totals[outcome] / delves for outcome in ("everyone", "someone", "prize")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--delves", type=int, default=500)
    parser.add_argument("--party", type=int, nargs="+", default=[3], choices=range(1, len(NAMES) + 1))
    arguments = parser.parse_args()
    for name in (name for name in rules.names() if "new_dungeon" in rules.load(name).every_command):
        for size in arguments.party:
            shares = simulate(name, size, arguments.delves)
            print(f"{name}, party of {size}:", ", ".join(f"{what} {share:.0%}" for what, share in shares.items()))


if __name__ == "__main__":
    main()
