"""The state of a Heartbreaker game, and its monsters."""

from typing import Any, ClassVar, Self

from voicegm.dice import notation
from voicegm.rules.core.command import Command
from voicegm.rules.core.game import WordLists
from voicegm.rules.core.scene import Scene
from voicegm.rules.heartbreaker.rogue import FLED, Rogue
from voicegm.rules.heartbreaker.rolls import Aid, GameWithAids, offer_help, the_roll
from voicegm.rules.heartbreaker.tables import BASE_TARGET, MOST_HIT_DICE
from voicegm.rules.kits.fights.state import MonsterWithDamage
from voicegm.rules.kits.refereeing.monsters_turn import respond

_TARGETS = ("attack", "armor", "move", "save")


class Beast(MonsterWithDamage):
    """Its attack, armor, move and save are target numbers."""

    SHOWN = ["hit_dice", *_TARGETS, "damage"]

    hit_dice: int
    attack: int
    armor: int
    move: int
    save: int

    @property
    def level(self) -> int:
        return self.hit_dice

    def die(self, scene: Scene) -> None:
        super().die(scene)
        game = scene.game_as(HeartbreakerGame)
        side = [] if game.unrefereed else game.monsters
        dead = sum(one.dead for one in side)
        if dead < len(side) and dead in (1, (len(side) + 1) // 2):
            scene.tell("morale_due")

    def limits(self, name: str) -> tuple[int, int]:
        return (0, MOST_HIT_DICE) if name in ("hit_dice", "level") else super().limits(name)

    def store(self, scene: Scene, name: str, value: int) -> None:
        if name in ("hit_dice", "level"):
            self.hit_dice, self.attack, self.save = value, BASE_TARGET + value, BASE_TARGET + value
        else:
            super().store(scene, name, value)

    def tell_sheet(self, scene: Scene) -> None:
        targets = {name: self.score(name) for name in _TARGETS}
        damage = notation.parse(self.damage)
        scene.tell("beast", who=self, hit_dice=self.hit_dice, attacks=self.attacks, damage=damage, **targets)

    def view(self) -> dict[str, Any]:
        return {**super().view(), **{f"{name}_tn": self.score(name) for name in _TARGETS}}


class HeartbreakerGame(GameWithAids[Rogue, Beast]):
    SHOWN = ["light", "sheltered", "hours_travelled", "ambushers"]

    party: list[Rogue] = []
    monsters: list[Beast] = []
    light: int | None = None
    sheltered: bool = False
    hours_travelled: int = 0
    ambushers: list[str] = []
    """Those who have yet to use their turn of surprise."""

    def leadership(self, rogue: Rogue) -> int:
        """What a pack leader adds to a hireling's skill and armor."""
        return int(rogue.hireling and any(one.standing and "pack leader" in one.features for one in self.party))

    def wins_initiative(self, scene: Scene, key: str, edge: int, bonus: int) -> bool:
        character = self.character(key)
        if character.rank("danger sense") >= 2:
            return True
        target = max((beast.move for beast in self.living_monsters), default=BASE_TARGET)
        roll = the_roll(scene, character, "initiative", target, character.move + bonus, edge)
        offer_help(scene, character, roll, lead="too_slow")
        return roll.success

    def sits_out(self, scene: Scene, key: str) -> bool:
        character = self.character(key)
        if FLED in character.conditions:
            scene.tell("has_fled", who=character)
        return FLED in character.conditions

    def end_fight(self, scene: Scene[Self]) -> None:
        super().end_fight(scene)
        self.ambushers = []
        for character in self.party:
            character.lose(FLED)

    def word_lists(self) -> WordLists:
        held = [item.partition(" of ") for one in self.party for item in one.inventory]
        bound = [spell for holder, _, spell in held if spell and holder in ("scroll", "scrolls", "wand", "staff")]
        return {
            "spells": bound,
            "treasures": [name for one in self.party for name in one.treasures],
        }


HeartbreakerScene = Scene[HeartbreakerGame]


class Aidable(Command[HeartbreakerGame]):
    """A command whose rolls can be altered afterwards. It is then played again, with `aids`."""

    AMENDED: ClassVar[frozenset[str]] = frozenset({"aids"})

    aids: tuple[Aid, ...] = ()

    def play(self, scene: HeartbreakerScene) -> None:
        scene.game.moments, scene.game.aids = [], list(self.aids)
        self.resolve(scene)
        if scene.doers:  # Here, so that the monsters' blows can still be dodged or helped against.
            respond(scene)
        scene.game.aids = None

    def resolve(self, scene: HeartbreakerScene) -> None:
        raise NotImplementedError


def named_or_all(scene: HeartbreakerScene, keys: tuple[str, ...]) -> list[Rogue]:
    rogues = [scene.game.character(key) for key in keys] or scene.game.living_party
    for rogue in rogues:
        rogue.check_alive()
    return rogues


def unless_everyone(scene: HeartbreakerScene, keys: tuple[str, ...]) -> tuple[str, ...]:
    """Naming the whole party means the same as naming nobody."""
    return () if set(keys) == {one.key for one in scene.game.living_party} else keys
