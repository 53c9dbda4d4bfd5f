"""Monsters: choosing them, meeting them, and getting away."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from voicegm.rules.core.creatures import HELPLESS, Monster, headcount
from voicegm.rules.core.facts import Fact, Some, fact
from voicegm.rules.kits.dungeons.dungeon import Lair, Room
from voicegm.rules.kits.dungeons.dungeon_rules import Exploration, dungeon_rules
from voicegm.rules.kits.dungeons.state import DungeonScene, delve_of, standing
from voicegm.rules.kits.dungeons.tables import Pastime, Theme
from voicegm.rules.kits.dungeons.temper import DISTRACTED, is_alert

USUAL_PARTY = 3
"""The levels that are assumed until there is a party."""
MOST_IN_A_GROUP = 4
_AT_HOME = 5
"""How much likelier a monster is where it suits the theme."""
_STRETCH = 1.5
_HELPLESS = {*HELPLESS, "stunned", "frozen", "restrained", "charmed", "dominated"}


class WanderingMonster(Exploration):
    kind = "wandering_monster"

    def play(self, scene: DungeonScene) -> None:
        add_wanderers(scene)
        advise(scene)


def run_encounter(scene: DungeonScene) -> None:
    """An encounter check has come up. In a generated dungeon, that brings monsters."""
    if not scene.game.delve:
        return
    if not reveal_monsters(scene):
        if barred := [way.mark for way in scene.game.room.exits.values() if way.barred]:
            scene.tell("kept_out", mark=barred[0])
            return
        if not may_wander(scene):
            scene.tell("passes_by")
            return
        add_wanderers(scene)
    advise(scene)


def foresee(scene: DungeonScene, room: Room) -> list[Some]:
    """The monsters that wait in a room. A lair's are chosen now, if they have not been."""
    if room.lair:
        room.foreseen = room.foreseen or _choose(scene, scene.cup.seeded(), room.lair)
        return [Some(room.foreseen[1], room.foreseen[0])]
    return [Some(count, kind) for kind, count in Counter(one["name"] for one in room.monsters).items()]


def unspent(scene: DungeonScene, random: Random, rows: list[str]) -> str:
    """One that this dungeon has not used, for as long as there is one."""
    spent = delve_of(scene).spent
    spent.append(random.choice([row for row in rows if row not in spent] or rows))
    return spent[-1]


def reveal_monsters(scene: DungeonScene) -> bool:
    """Bring the room's own monsters into the tracker. False if it has none."""
    room = delve_of(scene).room
    if room.lair:
        random = scene.cup.seeded()
        doing = unspent(scene, random, [row.name for row in scene.book[Pastime].values()])
        group = room.foreseen or _choose(scene, random, room.lair)
        _meet(scene, group, "guarded" if room.lair == "guard" else "lair", doing=doing)
        room.lair = room.foreseen = None
    elif room.monsters:
        waiting = type(scene.game).model_validate({"monsters": room.monsters}).monsters
        room.monsters = []
        kinds = Counter(monster.name for monster in waiting)
        for monster in waiting:
            monster.number = None
            scene.game.add_monster(monster, numbered=kinds[monster.name] > 1)
        scene.tell("still_hostile" if room.hostile else "still_here", room=room.name, what=headcount(waiting))
        tell_conditions(scene)
    else:
        return False
    return True


def add_wanderers(scene: DungeonScene) -> None:
    _meet(scene, _choose(scene, scene.cup.seeded(), "pack"), "wanderers")


def tell_conditions(scene: DungeonScene) -> None:
    monsters = scene.game.living_monsters
    for condition in dict.fromkeys(condition for one in monsters for condition in one.conditions):
        scene.tell("monsters_are", who=party_to(scene, [one for one in monsters if condition in one.conditions]),
                   condition=condition)  # fmt: skip


def party_to(scene: DungeonScene, monsters: Sequence[Monster]) -> Fact:
    """With "is" or "are". All of a kind are "the goblins"."""
    kinds = {one.name for one in monsters}
    if len(monsters) > 1 and len(kinds) == 1 and len(monsters) == len(scene.game.living_monsters):
        return fact("all_of_kind_are", kind=monsters[0].name)
    return fact("these_are", who=list(monsters))


def advise(scene: DungeonScene) -> None:
    """With no referee, someone has to say what can be done: at length the first time, then briefly."""
    delve, monsters = scene.game.delve, scene.game.living_monsters
    if not (delve and standing(scene)):
        return
    if scene.game.unrefereed:
        if not delve.coached:
            scene.tell("your_choices")
            dungeon_rules(scene).advise()
        delve.coached = True
        return
    scene.tell("fight_or_flee" if delve.room.hostile else "talk_or_pass")
    if delve.room.things and not delve.room.hostile:
        scene.tell("hands_off")
    if not delve.coached:
        attackers = fact("all_attack" if monsters[0].number else "one_attacks", kind=monsters[0].name)
        scene.tell("how_to_fight", attackers=attackers, who=standing(scene)[0])
        dungeon_rules(scene).advise()
        delve.coached = True


def monsters_are_hostile(scene: DungeonScene) -> bool:
    """Whether monsters here are out for blood."""
    return bool(scene.game.living_monsters and (scene.game.fight or scene.game.room.hostile))


def free_attacks(scene: DungeonScene, fleeing: bool) -> None:
    """Each monster that can gets one blow, and the healthiest take them."""
    rules = dungeon_rules(scene)
    able = [one for one in scene.game.monsters if one.standing and not _HELPLESS & set(one.conditions)]
    able = list(filter(is_alert, able)) if scene.game.unrefereed else able
    targets = sorted(standing(scene), key=lambda character: -character.health)[: len(able)]
    if caught := [one.key for one in targets if not (fleeing and rules.outruns(one, able))]:
        rules.strike(tuple(one.key for one in able[: len(caught) if fleeing else None]), tuple(caught))


def close_fight(scene: DungeonScene) -> None:
    """A table that turns to something else has finished with a fight that it has won."""
    if not scene.game.living_monsters and (scene.game.fight or scene.game.monsters):
        scene.game.end_fight(scene)


def leave_behind(scene: DungeonScene) -> None:
    """Monsters stay in the room, as they are."""
    game, room = scene.game, delve_of(scene).room
    room.hostile, room.unnoticed = monsters_are_hostile(scene), False
    if game.fight or game.monsters:
        game.end_fight(scene)
    for monster in game.monsters if game.unrefereed else ():
        monster.lose(DISTRACTED)
    scene.doers.clear()
    room.monsters += [monster.model_dump(mode="json") for monster in game.monsters]
    game.monsters = []


def _meet(scene: DungeonScene, group: tuple[str, int], key: str, **values: str) -> None:
    rules, game = dungeon_rules(scene), scene.game
    kind, count = group
    angry = bool(game.delve) and monsters_are_hostile(scene)
    scene.tell(key, what=Some(count, kind), **values)
    adding = rules.ADD.model_validate({**scene.book.monster_stats.get(kind, {}), "name": kind, "count": count})
    adding.bring_in(scene, announced=False, in_full=not game.unrefereed)
    hostile = angry or rules.hostile(people=False)
    game.room.hostile = hostile


def _choose(scene: DungeonScene, random: Random, lair: Lair) -> tuple[str, int]:
    """A kind, and as many of it as the party's levels can bear."""
    delve, budget = scene.game.delve, _budget(scene, lair)
    threats = _unmet(scene, lair) or _weakest_unmet(scene, budget) or _bearable(scene, budget)
    weakest = min(budget / (2 if lair == "guard" else MOST_IN_A_GROUP + 1), max(threats.values()))
    kinds = [kind for kind, threat in threats.items() if threat >= weakest]
    haunts = scene.book[Theme][delve.theme].haunts if delve else ()
    kind = random.choices(kinds, [_AT_HOME if kind in haunts else 1 for kind in kinds])[0]
    if delve:
        delve.spent.append(kind)
    return kind, max(1, min(MOST_IN_A_GROUP, int(budget / threats[kind])))


def _budget(scene: DungeonScene, lair: Lair) -> float:
    rules = dungeon_rules(scene)
    levels = sum(map(rules.level, scene.game.living_party)) or USUAL_PARTY
    return levels * (rules.GUARD if lair == "guard" else rules.PACK)


def _bearable(scene: DungeonScene, budget: float) -> dict[str, float]:
    names = {name.lower() for one in scene.game.party for name in (one.name, *one.nicknames)}
    threats = {kind: threat for kind, threat in dungeon_rules(scene).threats().items() if kind not in names}
    return {kind: threat for kind, threat in threats.items() if threat <= max(budget, min(threats.values()))}


def _unmet(scene: DungeonScene, lair: Lair) -> dict[str, float]:
    """The bearable kinds that are new to this dungeon. Somewhat stronger ones will do when those run out."""
    spent = scene.game.delve.spent if scene.game.delve else []
    for stretch in (1, _STRETCH):
        threats = _bearable(scene, _budget(scene, lair) * stretch)
        if fresh := {kind: threat for kind, threat in threats.items() if kind not in spent}:
            return fresh
    return {}


def _weakest_unmet(scene: DungeonScene, budget: float) -> dict[str, float]:
    """For a party so thinned that it has met all that it can bear."""
    spent = scene.game.delve.spent if scene.game.delve else []
    fresh = {kind: threat for kind, threat in _bearable(scene, budget * _STRETCH**2).items() if kind not in spent}
    return {kind: threat for kind, threat in fresh.items() if threat == min(fresh.values())}


def may_wander(scene: DungeonScene) -> bool:
    """Whether a new kind can be spared, once the lairs that are still to be met have had theirs."""
    delve = delve_of(scene)
    return len(_unmet(scene, "pack")) > sum(room.lair == "pack" and not room.foreseen for room in delve.rooms)


COMMANDS = (WanderingMonster,)
