"""Rat-Kebab in a generated dungeon."""

from collections.abc import Sequence

from voicegm.rules.kits.dungeons.dungeon_rules import Approach, DungeonRules
from voicegm.rules.kits.dungeons.state import standing
from voicegm.rules.rat_kebab.adventurer import Adventurer
from voicegm.rules.rat_kebab.combat import AddMonsters, Attack, Defend
from voicegm.rules.rat_kebab.delving import EncounterCheck, Hazard, roll_encounter_die
from voicegm.rules.rat_kebab.game import KebabGame, roll_under
from voicegm.rules.rat_kebab.larder import known
from voicegm.rules.rat_kebab.magic import Spells
from voicegm.rules.rat_kebab.tables import Kind

_STATS: dict[Approach, str] = {
    "force": "strength", "agility": "dexterity", "stealth": "stealth", "wits": "intelligence", "talk": "charisma",
    "magic": "wisdom",
}  # fmt: skip


class KebabDungeonRules(DungeonRules[KebabGame, Adventurer]):
    ADD = AddMonsters
    PACK, GUARD = 1.0, 1.4

    def level(self, character: Adventurer) -> float:
        return max(1, sum(character.templates.values()))

    def threats(self) -> dict[str, float]:
        return {name: max(0.5, kind.hit_dice) for name, kind in self.scene.book[Kind].items()}

    def hostile(self, people: bool) -> bool:
        """The rules have no reactions, so the most charming makes a Charisma test."""
        if not standing(self.scene):
            return False
        speaker = max((one for one in self.game.party if one.standing), key=lambda one: one.charisma)
        liked = roll_under(self.scene, speaker, "charisma", quiet=True)
        if people:
            self.scene.tell("met_friendly" if liked else "met_wary")
        else:
            self.scene.tell("met_neutral" if liked else "met_hostile")
        return not liked

    def strike(self, monsters: tuple[str, ...], targets: tuple[str, ...]) -> None:
        Defend(attackers=monsters, targets=targets, times=1).play(self.scene)

    def tries(
        self, character: Adventurer, approach: Approach, edge: int, foes: Sequence[str], skill: str | None
    ) -> bool:
        return roll_under(self.scene, character, _STATS[approach], edge, character.skills.get(skill or "", 0))

    def aptitude(self, character: Adventurer, approach: Approach, skill: str | None) -> float:
        return character.score(_STATS[approach]) + character.skills.get(skill or "", 0) - character.fatigue

    def swing(self, characters: tuple[str, ...], monster: str) -> None:
        Attack(actors=characters, target=monster).play(self.scene)

    def take_turn(self, monster: str, target: str) -> None:
        Defend(attackers=(monster,), targets=(target,)).play(self.scene)

    def finds(self, searcher: Adventurer) -> bool:
        return roll_under(self.scene, searcher, "wisdom")

    def dodges(self, character: Adventurer) -> bool:
        return roll_under(self.scene, character, "dexterity")

    def tell_spells(self, character: Adventurer) -> None:
        Spells(who=character.key).play(self.scene)

    def spend_time(self) -> None:
        EncounterCheck().roll(self.scene)

    def advise(self) -> None:
        if known(self.scene, self.game.living_monsters[0].name):
            self.scene.tell("own_advice")

    def way_out(self, rooms: int) -> int:
        return int(roll_encounter_die(self.scene, leaving=True) is Hazard.ENCOUNTER)
