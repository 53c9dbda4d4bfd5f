"""What the town is like under these rules."""

from collections.abc import Sequence

from voicegm.rules.copper import delving
from voicegm.rules.copper.characters import CALLINGS, NewCharacter
from voicegm.rules.copper.game import Adventurer, CopperGame, CopperScene
from voicegm.rules.copper.tables import Skill, Spell
from voicegm.rules.kits import town
from voicegm.rules.kits.town import homecoming
from voicegm.rules.kits.town.streets import StayAtInn
from voicegm.rules.kits.town.town_rules import TownRules


class CopperTownRules(TownRules[CopperGame, Adventurer]):
    def random_character(self, name: str) -> NewCharacter:
        return NewCharacter(name=name, random=True)

    def choices(self, table: str) -> list[str]:
        skills = [name for name, skill in self.scene.book[Skill].items() if not skill.forbidden]
        return {"callings": [*map(str, CALLINGS)], "skills": skills}.get(table, [])

    def spells_taught(self, character: Adventurer) -> list[str]:
        return [spell for spell in self.scene.book[Spell] if character.max_mp and spell not in character.spells]

    def needs_rest(self, party: Sequence[Adventurer]) -> bool:
        return any(one.wounded or one.mp < one.max_mp or one.luck < one.max_luck for one in party)

    def sleep(self, party: Sequence[Adventurer], nights: int, healer: bool) -> None:
        for character in party:
            character.hp, character.luck, character.mp = character.max_hp, character.max_luck, character.max_mp
            character.wake(self.scene)
        self.scene.tell("inn_restores")


class LeaveDungeon(homecoming.LeaveDungeon[CopperGame], delving.LeaveDungeon):
    pass


class Sleep(delving.Sleep):
    def play(self, scene: CopperScene) -> None:
        if scene.game.town:
            StayAtInn().play(scene)
        else:
            super().play(scene)


class Lunch(delving.Lunch):
    """In town it draws no monsters."""

    def play(self, scene: CopperScene) -> None:
        if not scene.game.town:
            super().play(scene)
            return
        scene.tell("lunch")
        for character in scene.game.living_party:
            character.hp = character.max_hp
            character.wake(scene)


TOWN = town.kit_for(CopperTownRules, "town/copper.yaml", LeaveDungeon, Sleep, Lunch)
