"""The short list of things that an attempt, a spell or an odd item can bring about."""

from collections.abc import Sequence

from voicegm.rules.core.creatures import Creature, Monster
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.dungeon import Direction
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.encounters import party_to
from voicegm.rules.kits.dungeons.finds import uncover
from voicegm.rules.kits.dungeons.state import DungeonScene
from voicegm.rules.kits.health.state import Vulnerable
from voicegm.rules.kits.magic.powers import Effect
from voicegm.rules.kits.refereeing.learning import tell_lie_of_the_land, tell_nature

_CONDITIONS: dict[Effect, str] = {
    "asleep": temper.ASLEEP, "distracted": temper.DISTRACTED, "fooled": temper.FOOLED, "held": temper.RESTRAINED,
    "frightened": temper.FRIGHTENED, "won over": temper.FRIENDLY,
}  # fmt: skip
_BEWITCHED: dict[Effect, str] = {"asleep": temper.ASLEEP, "held": "paralyzed", "won over": "helpless"}
"""What a character becomes, for `_BEWITCHED_ROUNDS`."""
_BEWITCHED_ROUNDS = 1


def bring_about(
    scene: DungeonScene,
    effect: Effect,
    targets: Sequence[Vulnerable] = (),
    amount: int = 0,
    nature: str | None = None,
    way: Direction | None = None,
) -> None:
    """`amount` is of damage or healing."""
    monsters = [one for one in scene.game.monsters if any(one is target for target in targets)]
    match effect:
        case "hurt":
            _hurt(scene, targets, amount, nature)
        case "healed":
            _heal(scene, targets, amount)
        case "emboldened":
            for target in targets:
                target.gain(temper.EMBOLDENED)
            scene.tell("emboldened", who=list(targets))
        case "blocked":
            _block(scene, way)
        case "slipped past":
            _slip_away(scene)
        case "opened":
            if not (scene.game.delve and uncover(scene)):
                scene.tell("found_nothing")
        case "learned" if monsters:
            tell_nature(scene, monsters[0].name)
        case "learned":
            tell_lie_of_the_land(scene)
        case "lit":
            _light(scene)
        case _:
            _afflict(scene, effect, monsters, [one for one in targets if not isinstance(one, Monster)])


def _hurt(scene: DungeonScene, targets: Sequence[Vulnerable], amount: int, nature: str | None) -> None:
    if any(isinstance(target, Monster) for target in targets):
        temper.provoke(scene)
        scene.game.join_battle()
    for target in (target for target in targets if not target.dead):
        target.lose(temper.ASLEEP)
        if isinstance(target, Monster) and dungeon_rules(scene).shrugs_off(target.key, amount):
            continue
        scene.tell("takes_damage", who=target, amount=amount)
        target.hurt(scene, amount, nature)


def _heal(scene: DungeonScene, targets: Sequence[Vulnerable], amount: int) -> None:
    for target in targets:
        target.check_alive()
        target.heal(scene, amount)


def _afflict(scene: DungeonScene, effect: Effect, monsters: Sequence[Monster], party: Sequence[Creature]) -> None:
    condition = _CONDITIONS[effect]
    for character in party:
        character.gain(mark := _BEWITCHED.get(effect, condition))
        character.rounds_left[mark] = _BEWITCHED_ROUNDS
        scene.tell("is_for", who=character, conditions=mark, rounds=_BEWITCHED_ROUNDS)
    for monster in monsters:
        monster.gain(condition)
    if monsters:
        scene.tell(f"now_{condition}", who=party_to(scene, monsters))
        temper.calm_down(scene)


def _block(scene: DungeonScene, way: Direction | None) -> None:
    """Unless another is named, the way that the party came."""
    game, delve = scene.game, scene.game.delve
    if delve is None:
        _afflict(scene, "held", game.living_monsters, ())
        return
    exits = delve.room.exits
    way = way or next((way for way in exits if [exits[way].to] == delve.trail[-1:]), next(iter(exits)))
    for side in (exits[way], *(back for back in delve.rooms[exits[way].to].exits.values() if back.to == delve.at)):
        side.barred = True
    scene.tell("ready_to_shut" if game.living_monsters else "way_blocked", mark=exits[way].mark, direction=way)


def _slip_away(scene: DungeonScene) -> None:
    game = scene.game
    scene.tell("unnoticed" if game.living_monsters else "moving_unseen")
    if game.fight and game.living_monsters:
        game.room.hostile = True
        game.end_fight(scene)
    game.room.unnoticed = True


def _light(scene: DungeonScene) -> None:
    if scene.game.delve:
        scene.game.delve.lit = True
    scene.tell("lit")
    unready = [one for one in temper.watchers(scene) if "light" not in one.wise_to]
    if dazzled := [one for one in unready if temper.nature_of(scene, one.name).fears == "light"]:
        for monster in dazzled:
            monster.wise_to.append("light")
        _afflict(scene, "distracted", dazzled, ())
