"""With no referee, monsters take their turn once the party has had its own."""

from voicegm.rules.core.creatures import Monster
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.encounters import leave_behind, party_to
from voicegm.rules.kits.dungeons.moving import GoBack
from voicegm.rules.kits.dungeons.state import DungeonScene, standing, treasure_carried
from voicegm.rules.kits.fights.state import MONSTERS, Fight, MonsterWithAttacks
from voicegm.rules.kits.fights.turns import advance

BREAKS_FREE, LOSES_NERVE, GUARD_LOSES_NERVE = 2, 3, 1
"""Each in 6."""


def respond(scene: DungeonScene) -> None:
    game, doers = scene.game, list(dict.fromkeys(scene.doers))
    scene.doers.clear()
    if not (game.unrefereed and game.party):
        return
    result = scene.total, scene.success
    if doers and game.room.hostile and temper.watchers(scene):
        game.join_battle()
    if doers and dungeon_rules(scene).has_escaped():
        _run_back(scene)
    elif game.fight and game.monsters and not _is_over(scene):
        _go_on(scene, game.fight, doers)
    if doers:  # A record's result is the player's own roll.
        scene.total, scene.success = result


def waiting(scene: DungeonScene, fight: Fight) -> list[str]:
    """Those who have still to act before the monsters do."""
    order = fight.order[fight.turn :] + fight.order[: fight.turn]
    ready = [one.key for one in temper.ready(scene)]
    return [key for key in order[: order.index(MONSTERS)] if key in ready and key not in fight.acted]


def _go_on(scene: DungeonScene, fight: Fight, doers: list[str]) -> None:
    """Whoever acts a second time has passed over the others, so the monsters need not wait for them."""
    again = [key for key in doers if key in fight.acted]
    fight.acted = list(dict.fromkeys([*fight.acted, *doers]))
    if fight.order[fight.turn] != MONSTERS:
        if not doers:
            return
        if not again and (others := waiting(scene, fight)):
            if fight.order[fight.turn] in others:
                scene.tell("turn", who=scene.game.character(fight.order[fight.turn]))
            else:
                advance(scene, others.__contains__)
            return
        advance(scene, MONSTERS.__eq__)
    _act(scene)
    if not _is_over(scene):
        fight.order = [*(key for key in fight.order if key != MONSTERS), MONSTERS]
        fight.turn, fight.acted = len(fight.order) - 1, again
        able = [one.key for one in temper.ready(scene) or standing(scene)]
        fresh = [key for key in able if key not in again] or able
        advance(scene, fresh.__contains__)


def _act(scene: DungeonScene) -> None:
    """They go for whoever has the prize, or else take the party in turn, so that real dice are only for defence."""
    game, rules = scene.game, dungeon_rules(scene)
    _test_nerve(scene)
    idle = [one for one in game.living_monsters if not _can_strike(scene, one)]
    for at, monster in enumerate(game.living_monsters, game.join_battle().round - 1):
        if monster not in idle and not rules.has_escaped() and (targets := temper.ready(scene) or standing(scene)):
            prize = game.delve and game.delve.prize
            thieves = [one for one in targets if prize and one.carried(prize)]
            rules.take_turn(monster.key, (thieves or targets[at % len(targets) :])[0].key)
    if idle:
        scene.tell("lose_their_turn", who=party_to(scene, idle))


def _can_strike(scene: DungeonScene, monster: MonsterWithAttacks) -> bool:
    """One that is off balance loses a turn, and stays open to attack until its next."""
    lasting = [condition for condition in monster.conditions if condition not in monster.rounds_left]
    if monster.recovering:
        monster.lose(*temper.OFF_BALANCE.intersection(lasting))
    monster.recovering = not (monster.recovering or temper.OFF_BALANCE.isdisjoint(lasting))
    if (bonds := temper.HELD.intersection(lasting)) and not monster.helpless and scene.cup.die(6) <= BREAKS_FREE:
        monster.lose(*bonds)
        scene.tell("struggles_free", who=monster)
    return temper.is_alert(monster)


def _test_nerve(scene: DungeonScene) -> None:
    """Once, when half of them are down or a lone one is half dead. The frightened run without it."""
    game = scene.game
    living = game.living_monsters
    shaken = len(living) * 2 <= len(game.monsters) or (len(living) == 1 and living[0].health <= 0.5)
    mobile = [one for one in living if not one.helpless and temper.HELD.isdisjoint(one.conditions)]
    runners: list[Monster] = [one for one in mobile if temper.FRIGHTENED in one.conditions]
    tested = [one for one in mobile if not (one.nerve_tested or temper.nature_of(scene, one.name).fearless)]
    if shaken and tested:
        for monster in tested:
            monster.nerve_tested = True
        if scene.cup.die(6) <= (GUARD_LOSES_NERVE if temper.is_guarding(scene) else LOSES_NERVE):
            runners += [one for one in tested if one not in runners]
    if runners:
        scene.tell("run_off", who=party_to(scene, runners))
    for runner in runners:
        game.remove(runner)


def _is_over(scene: DungeonScene) -> bool:
    """If so, the fight is ended."""
    game = scene.game
    dungeon_rules(scene).strike_last_blows()
    if not game.living_monsters:
        scene.tell("fight_over")
        game.room.hostile = False
        game.end_fight(scene)
    elif not standing(scene):
        _overrun(scene)
    elif dungeon_rules(scene).has_escaped():
        _run_back(scene)
    else:
        temper.calm_down(scene)
    return game.fight is None


def _overrun(scene: DungeonScene) -> None:
    """Hungry monsters eat the fallen. Others take their treasure, and throw them out."""
    game, delve = scene.game, scene.game.delve
    victors = party_to(scene, game.living_monsters)
    if any(temper.nature_of(scene, one.name).wants == "food" for one in game.living_monsters):
        scene.tell("devoured", who=victors)
        for character in game.living_party:
            character.die(scene)
    elif delve and delve.trail and game.living_party:
        for thing in treasure_carried(scene):
            next(one for one in game.living_party if one.carried(thing.name)).put_down(scene, thing.name)
        delve.room.things, delve.haul = delve.room.things + delve.haul, []
        scene.tell("thrown_out", who=victors, room=delve.rooms[delve.trail[-1]].name)
        leave_behind(scene)
        delve.at = delve.trail.pop()
    if game.fight:
        game.end_fight(scene)
    if not standing(scene):
        scene.tell("all_down" if delve else "fight_over")


def _run_back(scene: DungeonScene) -> None:
    if scene.game.delve and scene.game.delve.trail:
        GoBack().play(scene)
    else:
        scene.game.room.hostile = scene.game.room.unnoticed = True
        scene.tell("unnoticed")
        scene.game.end_fight(scene)
