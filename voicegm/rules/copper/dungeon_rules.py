"""Copper GLOG in a generated dungeon."""

from collections.abc import Sequence

from voicegm.rules.copper.combat import AddMonsters, Attack, Breathe, Defend, strike
from voicegm.rules.copper.delving import EncounterCheck, begin_delve, checks_on_leaving, react
from voicegm.rules.copper.game import EXHAUSTED, Adventurer, CopperGame
from voicegm.rules.copper.magic import Cast, Spells
from voicegm.rules.copper.tables import Kind, Spell
from voicegm.rules.kits.dungeons.dungeon import Thing
from voicegm.rules.kits.dungeons.dungeon_rules import Approach, DungeonRules
from voicegm.rules.kits.dungeons.state import standing

_STATS: dict[Approach, tuple[str, ...]] = {
    "force": ("strength",), "agility": ("dexterity",), "stealth": ("dexterity",),
    "wits": ("intelligence", "wisdom", "wit"), "talk": ("charisma",), "magic": ("intelligence", "wisdom"),
}  # fmt: skip
_CAST_IN_ANGER = ("hurt", "asleep", "held", "won over")


class CopperDungeonRules(DungeonRules[CopperGame, Adventurer]):
    ADD = AddMonsters
    PACK, GUARD = 1.2, 1.7

    def level(self, character: Adventurer) -> float:
        return character.level

    def threats(self) -> dict[str, float]:
        alone = len(self.game.living_party) == 1
        kinds = self.scene.book[Kind].items()
        return {
            name: max(0.6, kind.level) * (1 + kind.attacks) / 2 * (1.5 if kind.tricks else 1)
            for name, kind in kinds
            if not (alone and "two blows" in kind.tricks)
        }

    def hostile(self, people: bool) -> bool:
        if people:
            return not react(self.scene, "npc")
        heads = self.scene.flip()
        self.scene.tell("met_neutral" if heads else "met_hostile")
        return not heads

    def strike(self, monsters: tuple[str, ...], targets: tuple[str, ...]) -> None:
        Defend(attackers=monsters, targets=targets, times=1).play(self.scene)

    def tries(
        self, character: Adventurer, approach: Approach, edge: int, foes: Sequence[str], skill: str | None
    ) -> bool:
        return self.scene.flip(edge)

    def aptitude(self, character: Adventurer, approach: Approach, skill: str | None) -> float:
        return self.has_knack(character, approach, skill) + character.health / 2

    def has_knack(self, character: Adventurer, approach: Approach, skill: str | None) -> bool:
        return character.good_stat in _STATS[approach] or (skill is not None and character.skill == skill)

    def attack(self, characters: Sequence[str]) -> None:
        if sprite := next((one for one in self.game.living_monsters if "two blows" in one.tricks), None):
            self.swing(tuple(characters), sprite.key)
        else:
            super().attack(characters)

    def swing(self, characters: tuple[str, ...], monster: str) -> None:
        Attack(actors=characters, target=monster).play(self.scene)

    def take_turn(self, monster: str, target: str) -> None:
        beast, book = self.game.monster(monster), self.scene.book[Spell]
        spells = [spell for spell in beast.spells if spell in book and book[spell].effect in _CAST_IN_ANGER]
        if "breath" in beast.tricks and not beast.breath_spent:
            Breathe(attacker=monster).play(self.scene)
        elif spells and beast.mp and not self.game.character(target).helpless:
            spell = spells[self.game.join_battle().round % len(spells)]
            Cast(caster=monster, spell=spell, targets=(target,)).play(self.scene)
        else:
            Defend(attackers=(monster,), targets=(target,)).play(self.scene)

    def shrugs_off(self, monster: str, damage: int) -> bool:
        beast = self.game.monster(monster)
        if unharmed := "two blows" in beast.tricks and damage < 2:
            self.scene.tell("needs_two_blows", who=beast)
        return unharmed

    def can_act(self, character: Adventurer) -> bool:
        fight = self.game.fight
        too_tired = EXHAUSTED in character.conditions and fight and fight.initiative and fight.round == 1
        return super().can_act(character) and not too_tired

    def strike_last_blows(self) -> None:
        for beast in self.game.monsters:
            if beast.blow_owed and (upright := standing(self.scene)):
                strike(self.scene, beast, self.game.character(upright[0].key))

    def dodges(self, character: Adventurer) -> bool:
        return self.scene.flip()

    def trap_damage(self) -> int:
        return 1

    def enter(self) -> None:
        begin_delve(self.scene)

    def move(self, backtracking: bool) -> None:
        assert self.game.delve
        if backtracking and not self.game.delve.room.occupied:
            self.spend_time()

    def tell_spells(self, character: Adventurer) -> None:
        Spells(who=character.key).play(self.scene)

    def spend_time(self) -> None:
        EncounterCheck().play(self.scene)

    def way_out(self, rooms: int) -> int:
        met = checks_on_leaving(self.scene)
        if met:
            self.scene.tell("trouble_ahead")
        return met

    def come_out(self, treasure: list[Thing]) -> None:
        begin_delve(self.scene)
