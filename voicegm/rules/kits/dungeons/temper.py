"""How monsters stand towards the party, when there is no referee to say."""

from collections.abc import Sequence

from voicegm.rules.core.creatures import HELPLESS, Monster
from voicegm.rules.core.scene import net_edge
from voicegm.rules.kits.dungeons.dungeon_rules import Approach, dungeon_rules
from voicegm.rules.kits.dungeons.state import Delver, DungeonScene
from voicegm.rules.kits.dungeons.tables import Nature
from voicegm.rules.kits.fights.state import MonsterWithAttacks

ASLEEP, DISTRACTED, FOOLED, FRIGHTENED, FRIENDLY = "asleep", "distracted", "fooled", "frightened", "friendly"
RESTRAINED, EMBOLDENED = "restrained", "emboldened"
HELD = {RESTRAINED, "grabbed", "webbed", "entangled", "frozen"}
OFF_BALANCE = {DISTRACTED, "prone", "stunned", "dazed", "blinded", "confused", "disarmed"}
"""Each costs a monster one turn."""
AT_PEACE = {FOOLED, FRIENDLY, "charmed", "dominated"}
_OPEN = {*HELPLESS, *HELD, *OFF_BALANCE, *AT_PEACE}


def nature_of(scene: DungeonScene, kind: str) -> Nature:
    """A giant rat is a rat, unless it has a row of its own."""
    rows = scene.book[Nature].values()
    names = (kind, kind.rpartition(" ")[2])
    return next((row for name in names for row in rows if name in (row.name, *row.also)), Nature(name=kind))


def is_alert(monster: Monster) -> bool:
    return monster.standing and {*_OPEN, FRIGHTENED}.isdisjoint(monster.conditions)


def watchers(scene: DungeonScene) -> list[MonsterWithAttacks]:
    """The monsters that would see, and mind, what the party does."""
    return [] if scene.game.room.unnoticed else list(filter(is_alert, scene.game.monsters))


def is_guarding(scene: DungeonScene) -> bool:
    delve = scene.game.delve
    return bool(delve and delve.at == delve.vault and scene.game.living_monsters)


def ready(scene: DungeonScene) -> list[Delver]:
    return list(filter(dungeon_rules(scene).can_act, scene.game.party))


def ablest(scene: DungeonScene, among: Sequence[Delver], approach: Approach, skill: str | None = None) -> Delver:
    """Someone who still has a turn, if there is one."""
    rules, acted = dungeon_rules(scene), scene.game.fight.acted if scene.game.fight else []
    return max(among, key=lambda one: (one.key not in acted, rules.aptitude(one, approach, skill)))


def boldness(character: Delver) -> int:
    """The advantage that help gave them, which lasts for one roll."""
    had = EMBOLDENED in character.conditions
    character.lose(EMBOLDENED)
    return int(had)


def provoke(scene: DungeonScene) -> None:
    """The party has shown its hand."""
    room = scene.game.room
    room.hostile, room.unnoticed = True, False
    for monster in scene.game.living_monsters:
        monster.lose(FOOLED, FRIENDLY)


def opening(scene: DungeonScene, attackers: Sequence[Delver], target: Monster) -> int:
    """The advantage that earlier cleverness gives an attack, which also ends any peace."""
    if not scene.game.unrefereed:
        return 0
    edge = net_edge(scene.game.room.unnoticed, not _OPEN.isdisjoint(target.conditions), *map(boldness, attackers))
    if edge:
        scene.tell("has_opening")
    provoke(scene)
    target.lose(ASLEEP, "charmed")
    return edge


def calm_down(scene: DungeonScene) -> None:
    """Once no monster wants a fight, there is none."""
    game = scene.game
    if not any({*AT_PEACE, FRIGHTENED}.isdisjoint(one.conditions) for one in game.living_monsters):
        game.room.hostile = False
        if game.fight:
            game.end_fight(scene)
