"""Heartbreaker in a generated dungeon."""

from collections.abc import Sequence
from math import ceil

from voicegm.rules.core.creatures import Monster
from voicegm.rules.heartbreaker.checks import Bonus, bonus_for
from voicegm.rules.heartbreaker.combat import Attack, Defend, Flee
from voicegm.rules.heartbreaker.exploring import Light, dungeon_turn
from voicegm.rules.heartbreaker.game import HeartbreakerGame
from voicegm.rules.heartbreaker.growing import share_gold
from voicegm.rules.heartbreaker.magic import Spells
from voicegm.rules.heartbreaker.monsters import AddMonsters, react
from voicegm.rules.heartbreaker.rogue import BROKEN_DOWN, FLED, Rogue
from voicegm.rules.heartbreaker.rolls import the_roll
from voicegm.rules.heartbreaker.sheet import LIMIT
from voicegm.rules.heartbreaker.tables import BASE_TARGET, Kind
from voicegm.rules.kits.dungeons.dungeon import Thing
from voicegm.rules.kits.dungeons.dungeon_rules import Approach, DungeonRules
from voicegm.rules.kits.dungeons.encounters import run_encounter

ROOMS_A_TURN = 3
"""At the quick pace, which is three times the cautious one."""
DRAWN_BY_THE_DARK = 2
"""In 6, for each turn without holy light."""
TRAP_TARGET = 12
_ROLLS: dict[Approach, tuple[Bonus, str]] = {
    "force": ("attack", "armor"), "agility": ("move", "move"), "stealth": ("stealth", "move"),
    "wits": ("luck", "save"), "talk": ("luck", "save"), "magic": ("willpower", "save"),
}  # fmt: skip
"""The bonus that an approach adds, and the monster's target number that it must meet."""


class HeartbreakerDungeonRules(DungeonRules[HeartbreakerGame, Rogue]):
    ADD = AddMonsters
    PACK, GUARD = 1.1, 1.7
    GOLD = 5

    def level(self, character: Rogue) -> float:
        return character.level or 0.5

    def threats(self) -> dict[str, float]:
        kinds = self.scene.book[Kind].items()
        return {name: max(0.5, kind.hit_dice) * (1 + (kind.attacks or 1)) / 2 for name, kind in kinds}

    def hostile(self, people: bool) -> bool:
        fit = tuple(one.key for one in self.game.party if one.standing and BROKEN_DOWN not in one.conditions)
        return bool(fit) and react(self.scene, fit, briefly=self.game.unrefereed) in ("hostile", "aggressive")

    def strike(self, monsters: tuple[str, ...], targets: tuple[str, ...]) -> None:
        Defend(attackers=monsters, targets=targets, times=1).resolve(self.scene)

    def tries(self, character: Rogue, approach: Approach, edge: int, foes: Sequence[str], skill: str | None) -> bool:
        unopposed = character.encumbrance_tn if approach in ("agility", "stealth") else BASE_TARGET
        target = max((self.game.monster(key).score(_ROLLS[approach][1]) for key in foes), default=unopposed)
        return the_roll(self.scene, character, "check", target, self.aptitude(character, approach, skill), edge).success

    def aptitude(self, character: Rogue, approach: Approach, skill: str | None) -> int:
        return bonus_for(self.scene, character, _ROLLS[approach][0], skilled=approach == "agility")

    def swing(self, characters: tuple[str, ...], monster: str) -> None:
        Attack(actors=characters, target=monster).resolve(self.scene)

    def take_turn(self, monster: str, target: str) -> None:
        Defend(attackers=(monster,), targets=(target,)).resolve(self.scene)

    def can_act(self, character: Rogue) -> bool:
        return super().can_act(character) and {BROKEN_DOWN, FLED}.isdisjoint(character.conditions)

    def has_escaped(self) -> bool:
        upright = [one for one in self.game.party if one.standing]
        return bool(upright) and all(FLED in one.conditions for one in upright)

    def outruns(self, character: Rogue, monsters: Sequence[Monster]) -> bool:
        if FLED in character.conditions:
            return True
        if character.encumbrance > LIMIT or BROKEN_DOWN in character.conditions:
            return False
        Flee(actors=(character.key,), foes=tuple(monster.key for monster in monsters)).resolve(self.scene)
        return bool(self.scene.success)

    def dodges(self, character: Rogue) -> bool:
        bonus = bonus_for(self.scene, character, "move", skilled=True)
        return the_roll(self.scene, character, "check", TRAP_TARGET, bonus).success

    def burden(self, character: Rogue) -> float:
        load = character.load(self.scene.book)
        return load.carried - load.room

    def enter(self) -> None:
        if self.game.light is None:
            self.scene.tell("light_is_out")

    def tell_light(self) -> None:
        self.scene.tell("only_holy_light_counts")
        Light().play(self.scene)

    def tell_spells(self, character: Rogue) -> None:
        Spells(who=character.key).play(self.scene)

    def spend_time(self) -> None:
        if self._turn():
            run_encounter(self.scene)

    def way_out(self, rooms: int) -> int:
        for _ in range(ceil(rooms / ROOMS_A_TURN)):
            if self._turn():
                return 1
        return 0

    def come_out(self, treasure: list[Thing]) -> None:
        if not treasure or all(one.hireling for one in self.game.living_party):
            return
        for thing in treasure:
            next(one for one in self.game.living_party if one.carried(thing.name)).put_down(self.scene, thing.name)
        self.scene.tell("hoarded")
        share_gold(self.scene, sum(thing.worth for thing in treasure))

    def _turn(self) -> bool:
        """True for an encounter."""
        self.game.sheltered = False
        turn = dungeon_turn(self.scene)
        return self.scene.cup.die(6) <= DRAWN_BY_THE_DARK if turn == "dark" else turn == "encounter"
