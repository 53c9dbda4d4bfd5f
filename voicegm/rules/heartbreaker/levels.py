"""Levels, which come and go with the hoard."""

from dataclasses import replace

from voicegm.rules.core.facts import Fact, fact
from voicegm.rules.core.scene import Scene
from voicegm.rules.heartbreaker.sheet import FEATURES, Growth, Sheet, Species
from voicegm.rules.heartbreaker.tables import Gift

HOARDS = {1: 0, 2: 3000, 3: 7000, 4: 15000}
TOP_LEVEL = max(HOARDS)
GOLD_FOR_A_SWAP = 1000
MOST_DRACONIC = 6


def allowed_species(alignment: int) -> tuple[Species, ...]:
    mortal: tuple[Species, ...] = ("mortal", "goblin")
    return mortal if alignment < 3 else ("dragon",) if alignment > 3 else ("dragon", *mortal)


def swaps_due(rogue: Sheet) -> int:
    return max(0, (rogue.hoard - HOARDS[TOP_LEVEL]) // GOLD_FOR_A_SWAP - rogue.swaps)


def follow_hoard(scene: Scene, rogue: Sheet, swaps_before: int) -> None:
    """Win or lose the levels that the hoard now stands for."""
    level = max(level for level, gold in HOARDS.items() if rogue.hoard >= gold)
    if level != rogue.level:
        rose, rogue.level = level > rogue.level, level
        new = [Growth(hp=scene.cup.die(4)) for _ in range(level - len(rogue.growth))]
        rogue.growth += new
        allowed, had = allowed_species(rogue.alignment), rogue.features
        for growth in new if len(allowed) < 3 else ():
            take_template(replace(scene), rogue, growth, allowed[0])
            growth.may_turn_goblin = "goblin" in allowed
        settling = replace(scene)
        rogue.settle(settling)
        if rose:
            gains = [fact("hit_points_now", hp=rogue.max_hp), *(one for one in rogue.features if one not in had)]
            scene.tell("level_reached", who=rogue, level=level, gains=gains)
        else:
            scene.tell("level_lost", who=rogue, level=level)
            scene.tell("level_scores", hp=rogue.hp, max_hp=rogue.max_hp, skill=rogue.skill)
        scene.tell_all(settling.facts)
        if rose and (choices := waiting_choices(rogue)):
            scene.tell("choices", who=rogue, choices=choices)
        if swaps_due(rogue) > swaps_before:
            scene.tell("may_swap", who=rogue)
    elif swaps_due(rogue) > swaps_before:
        scene.tell("may_swap", who=rogue)


def take_template(scene: Scene, rogue: Sheet, growth: Growth, species: Species) -> None:
    growth.species, growth.gift, growth.may_turn_goblin = species, None, False
    if species == "goblin":
        had = {level.gift for level in (*rogue.growth, *rogue.extra_growth)}
        while growth.gift is None or growth.gift in had:
            growth.gift = scene.pick(list(scene.book[Gift]))
        scene.tell("gains_gift", who=rogue, gift=growth.gift)
        scene.tell("power_about", text=scene.book[Gift][growth.gift].about)
    else:
        features = FEATURES[species][min(TOP_LEVEL, rogue.templates(species)) - 1]
        scene.tell("gains_template", who=rogue, species=species, features=features)


def waiting_choices(rogue: Sheet) -> list[Fact]:
    levels = rogue.growth[: rogue.level]
    waiting = {
        "a_template": any(level.species is None for level in levels),
        "a_talent": any(level.talent is None for level in levels),
        "an_element": bool(rogue.templates("dragon") and not rogue.element),
    }
    return [fact(choice) for choice, waits in waiting.items() if waits]


def tell_choices(scene: Scene, rogue: Sheet) -> bool:
    """True if any waits."""
    levels = rogue.growth[: rogue.level]
    if choices := waiting_choices(rogue):
        scene.tell("choices", who=rogue, choices=choices)
    if goblin := any(level.may_turn_goblin for level in levels):
        scene.tell("may_turn_goblin", who=rogue)
    if swaps_due(rogue):
        scene.tell("may_swap", who=rogue)
    return bool(choices or goblin or swaps_due(rogue))
