"""The state of a Copper GLOG game, and what happens to it by itself."""

from fractions import Fraction
from typing import Any, Literal, Self

from voicegm.dice.expression import Dice, Expression
from voicegm.dice.rolling import half_up
from voicegm.rules.copper.tables import Trick
from voicegm.rules.core.creatures import UNCONSCIOUS
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.game import WordLists
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons.state import Delver
from voicegm.rules.kits.fights.state import MonsterWithAttacks
from voicegm.rules.kits.health.state import WithHitPoints
from voicegm.rules.kits.magic.state import Spellcaster
from voicegm.rules.kits.town.state import GameWithTown

EXHAUSTED = "exhausted"
GRABBED = "grabbed"
BURNED = "burned"
Calling = Literal["fighter", "thief", "wizard"]


class Levelled(Spellcaster, WithHitPoints):
    SHOWN = ["level", "mp", "max_mp", "spells"]

    level: int
    mp: int = 0
    max_mp: int = 0

    def tell_magic(self, scene: Scene) -> None:
        if self.max_mp:
            scene.tell("pennies", who=self, mp=self.mp, max_mp=self.max_mp)
        if self.spells:
            scene.tell("spells", who=self, spells=self.spells)


class Adventurer(Delver, Levelled):
    SHOWN = ["calling", "good_stat", "skill", "luck", "max_luck", "drops"]

    calling: Calling
    good_stat: str | None = None
    skill: str | None = None
    luck: int = 0
    max_luck: int = 0
    drops: int = 0
    """To 0 HP, in this delve."""

    @property
    def callings(self) -> list[str]:
        return [self.calling]

    @property
    def fighting_level(self) -> int:
        return self.level + (self.calling == "fighter")

    def fall(self, scene: Scene, excess: int) -> None:
        self.drops += 1
        if self.drops > 1:
            self.die(scene)
        elif scene.game_as(CopperGame).fight:
            self.gain(UNCONSCIOUS)
            scene.tell("falls", who=self)
        else:
            self.gain(EXHAUSTED)
            scene.tell("faints", who=self)

    def hurt(self, scene: Scene, amount: int, nature: str | None = None) -> None:
        if amount and not self.hp:
            self.die(scene)
        else:
            super().hurt(scene, amount, nature)

    def heal(self, scene: Scene, amount: int | None) -> None:
        super().heal(scene, amount)
        if not self.standing:
            scene.tell("still_out", who=self)

    def wake(self, scene: Scene) -> None:
        if UNCONSCIOUS in self.conditions:
            self.lose(UNCONSCIOUS)
            if self.drops:
                self.gain(EXHAUSTED)
            scene.tell("wakes_exhausted" if self.drops else "back_up", who=self)

    def spend_luck(self, scene: Scene) -> None:
        if not self.luck:
            scene.forbid("no_luck_left" if self.max_luck else "luck_is_for_thieves", who=self)
        self.luck = max(0, self.luck - 1)

    def check_can_act(self, scene: Scene) -> None:
        super().check_can_act(scene)
        fight = scene.game_as(CopperGame).fight
        if EXHAUSTED in self.conditions and fight and fight.initiative and fight.round == 1:
            scene.forbid("too_exhausted", who=self)

    def limits(self, name: str) -> tuple[int, int]:
        lowest, highest = super().limits(name)
        return (1 if name == "level" else lowest), highest

    def store(self, scene: Scene, name: str, value: int) -> None:
        gained = value - self.level
        super().store(scene, name, value)
        if name == "level":
            self.move_maximum("hp", max(1, self.max_hp + gained))
            if gift := {"thief": "luck", "wizard": "mp"}.get(self.calling):
                self.move_maximum(gift, max(0, self.score(f"max_{gift}") + gained))

    def tell_sheet(self, scene: Scene) -> None:
        scene.tell("calling", who=self, level=self.level, calling=self.calling)
        self.tell_talents(scene)
        if self.max_luck:
            scene.tell("luck", who=self, luck=self.luck)
        self.tell_magic(scene)

    def tell_talents(self, scene: Scene) -> None:
        if self.good_stat:
            scene.tell("good_stat", who=self, stat=self.good_stat)
        if self.skill:
            scene.tell("skill", who=self, skill=self.skill)

    def view(self) -> dict[str, Any]:
        view = super().view()
        view["class"] = view.pop("calling")
        return view


class Beast(MonsterWithAttacks, Levelled):
    SHOWN = ["tricks", "breath_spent", "blow_owed"]

    tricks: list[Trick] = []
    breath_spent: bool = False
    blow_owed: bool = False
    """A berserker's last one, which waits when nobody is named as its killer."""

    def hurt(self, scene: Scene, amount: int, nature: str | None = None) -> None:
        if nature == "fire" and amount and "regenerates" in self.tricks:
            self.gain(BURNED)
        super().hurt(scene, amount, nature)

    def die(self, scene: Scene) -> None:
        self.blow_owed = "last blow" in self.tricks and not self.helpless
        super().die(scene)
        if self.blow_owed:
            scene.tell("free_attack", who=self)
        game = scene.game_as(CopperGame)
        if "grab" in self.tricks and not any("grab" in other.tricks for other in game.living_monsters):
            game.release_grabbed(scene)

    def check_not_helpless(self, scene: Scene) -> None:
        if not self.blow_owed:
            super().check_not_helpless(scene)

    def store(self, scene: Scene, name: str, value: int) -> None:
        super().store(scene, name, value)
        if name == "level":
            self.move_maximum("hp", max(1, value))

    def tell_sheet(self, scene: Scene) -> None:
        scene.tell("beast", who=self, level=self.level, attacks=self.attacks)
        self.tell_magic(scene)


class CopperGame(GameWithTown[Adventurer, Beast]):
    BINARY_DICE = True
    SHOWN = ["lunch_eaten"]

    party: list[Adventurer] = []
    monsters: list[Beast] = []
    lunch_eaten: bool = False

    def wins_initiative(self, scene: Scene, key: str, edge: int, bonus: int) -> bool:
        check_no_modifier(bonus)
        return scene.flip(edge)

    def sits_out(self, scene: Scene, key: str) -> bool:
        character = self.character(key)
        tired = EXHAUSTED in character.conditions and self.join_battle().round == 1
        if tired:
            scene.tell("sits_out", who=character)
        return tired

    def begin_monsters_turn(self, scene: Scene) -> None:
        for beast in self.living_monsters:
            if BURNED in beast.conditions and "regenerates" in beast.tricks:
                beast.lose(BURNED)
                scene.tell("stays_burned", who=beast)
            elif "regenerates" in beast.tricks and beast.health < 1:
                scene.tell("regenerates", who=beast)
                beast.heal(scene, 1)
            if beast.breath_spent:
                beast.breath_spent = not scene.flip()
                scene.tell("breath_still_spent" if beast.breath_spent else "breath_back", who=beast)

    def end_fight(self, scene: Scene[Self]) -> None:
        super().end_fight(scene)
        self.release_grabbed(scene)
        for beast in self.monsters:
            beast.breath_spent = False
        for character in self.party:
            character.wake(scene)

    def release_grabbed(self, scene: Scene) -> None:
        for character in self.party:
            if GRABBED in character.conditions:
                character.lose(GRABBED)
                scene.tell("is_no_longer", who=character, conditions=GRABBED)

    def damage(self, scene: Scene, amount: Expression, nature: str | None) -> int:
        """Dice of damage, and a spell's damage, are another game's numbers."""
        return amount if isinstance(amount, int) and nature != "spell" else converted(scene, amount)

    def word_lists(self) -> WordLists:
        return {
            "skills": [character.skill for character in self.party if character.skill],
            "own_stats": [character.good_stat for character in self.party if character.good_stat],
        }


CopperScene = Scene[CopperGame]


def converted(scene: Scene, damage: Expression) -> int:
    """Each d6 is 1 HP; anything else is divided by 4."""
    if isinstance(damage, Dice) and damage == Dice(damage.count, 6):
        points: Expression = damage
        hp = damage.count
    else:
        points = scene.amount(damage)
        hp = half_up(Fraction(points, 4))
    scene.tell("converted", points=points, hp=hp)
    return hp


def check_no_modifier(modifier: int) -> None:
    if modifier:
        raise Refusal("coin_takes_no_modifier")
