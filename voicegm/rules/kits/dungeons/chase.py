"""Getting away from monsters that mind, when there is no referee."""

from voicegm.rules.core.scene import net_edge
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.encounters import free_attacks, monsters_are_hostile
from voicegm.rules.kits.dungeons.state import DungeonScene, delve_of, standing, treasure_carried
from voicegm.rules.kits.dungeons.temper import boldness, is_guarding, ready, watchers


def is_followed(scene: DungeonScene, onward: bool, to: int | None) -> bool:
    """Make the attempt to leave for that room. If it fails the monsters strike, and may come too."""
    delve, rules, chasers = delve_of(scene), dungeon_rules(scene), watchers(scene)
    if not (chasers and standing(scene) and monsters_are_hostile(scene) and (onward or scene.game.fight)):
        return False
    if barred := next((way for way in delve.room.exits.values() if way.to == to and way.barred), None):
        scene.tell("shut_behind", mark=barred.mark)
        return False
    if rules.has_escaped():
        return False
    robbed = any(thing.name == delve.prize for thing in treasure_carried(scene))
    scene.tell("running")
    if runners := ready(scene):
        slowest = min(runners, key=lambda one: rules.aptitude(one, "agility", None))
        edge = net_edge(-robbed, -(len(runners) < len(scene.game.living_party)), boldness(slowest))
        if rules.tries(slowest, "agility", edge, [one.key for one in chasers], None):
            scene.tell("got_away")
            return False
    scene.game.join_battle()
    free_attacks(scene, fleeing=False)
    stays = to is None or delve.rooms[to].occupied or (is_guarding(scene) and not robbed)
    return bool(not stays and standing(scene) and watchers(scene))


def bring_pursuers(scene: DungeonScene) -> None:
    """Those that can't give chase stay in the room."""
    game, chasers = scene.game, watchers(scene)
    game.room.monsters += [one.model_dump(mode="json") for one in game.living_monsters if one not in chasers]
    game.room.hostile, game.monsters = bool(game.room.monsters), chasers
    game.join_battle().acted = []
    scene.doers.clear()
