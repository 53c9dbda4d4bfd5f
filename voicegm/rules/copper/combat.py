"""Attack and defence by level, and the monsters' tricks that follow from them."""

from collections.abc import Callable

from voicegm.rules.copper.game import EXHAUSTED, GRABBED, Adventurer, Beast, CopperGame, CopperScene
from voicegm.rules.copper.tables import Kind
from voicegm.rules.core.command import Actors, Allies, Ask, Check, Foe, Foes
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.scene import net_edge
from voicegm.rules.kits.dungeons.temper import opening
from voicegm.rules.kits.fights import monsters


def attack_edge(level: int, against: int) -> int:
    return 1 if level > against else -1 if against > 2 * level else 0


def defence_edge(level: int, against: int) -> int:
    return -1 if level < against else 1 if level >= 2 * against else 0


def defends(scene: CopperScene, character: Adventurer, beast: Beast, edge: int = 0, levels: int = 0) -> bool:
    """The flip alone. `levels` is the table's modifier, and `edge` whatever the levels do not give."""
    by_level = defence_edge(character.fighting_level + levels, beast.level)
    if edge and by_level == -edge:
        scene.tell("levels_cancel")
    return scene.flip(net_edge(edge, by_level))


def strike(
    scene: CopperScene, beast: Beast, character: Adventurer, edge: int = 0, levels: int = 0, nature: str | None = None
) -> bool:
    """One blow from a monster. True if it was fended off."""
    beast.blow_owed = False
    fended = defends(scene, character, beast, edge, levels)
    scene.tell("monster_misses" if fended else "monster_hits", who=beast, target=character)
    if not fended:
        character.hurt(scene, 1, nature)
        if "grab" in beast.tricks and character.standing and GRABBED not in character.conditions:
            character.gain(GRABBED)
            scene.tell("is", who=character, conditions=GRABBED)
    return fended


class AddMonsters(monsters.AddMonsters[CopperGame]):
    BESTIARY = Kind

    level: int | None = None
    mp: int | None = None

    def maker(self, scene: CopperScene) -> Callable[[], Beast]:
        kind = scene.book[Kind].get(self.name) or scene.game.latest_monster(self.name)
        if kind is None and self.level is None:
            raise Ask("which_level", "level", "level_answer", name=self.name)
        kind = kind or Kind(name=self.name, level=0)
        level = kind.level if self.level is None else self.level
        hp = self.hp or (kind.hp if isinstance(kind, Kind) and self.level is None else None) or max(1, level)
        mp = self.mp if self.mp is not None else kind.max_mp if isinstance(kind, Beast) else kind.mp
        beast = Beast(
            name=self.name, level=level, hp=hp, max_hp=hp, mp=mp, max_mp=mp, attacks=self.attacks or kind.attacks,
            spells=list(kind.spells), tricks=list(kind.tricks),
        )  # fmt: skip
        return lambda: beast.model_copy(deep=True)


class Attack(Check[CopperGame]):
    """Several actors attack at the same moment. A modifier counts as levels."""

    kind = "attack"
    ODDS_OF = "of_a_hit"

    actors: Actors
    target: Foe
    lucky: bool = False
    ranged: bool = False
    nature: str | None = None

    def play(self, scene: CopperScene) -> None:
        beast = scene.game.monster(self.target)
        beast.check_alive()
        actors = scene.game.attackers(scene, self.actors)
        lucky = self._spend_luck(scene, actors)
        if not scene.game.fight and (tired := [actor for actor in actors if EXHAUSTED in actor.conditions]):
            scene.tell("exhausted_reminder", who=tired)
        edge = opening(scene, actors, beast)
        scene.game.join_battle()
        hits = [actor for actor in actors if self._hits(scene, actor, beast, edge)]
        scene.success = bool(hits)
        if hits:
            self._land(scene, beast, hits, damage=len(hits) + sum(actor in lucky for actor in hits))
        for actor in lucky:
            scene.tell("luck", who=actor, luck=actor.luck)
        if "riposte" in beast.tricks and not (beast.dead or beast.helpless or self.ranged):
            for actor in (actor for actor in actors if actor not in hits):
                scene.tell("free_attack", who=beast)
                strike(scene, beast, actor)

    def _spend_luck(self, scene: CopperScene, actors: list[Adventurer]) -> list[Adventurer]:
        lucky = ([actor for actor in actors if actor.luck] or actors[:1]) if self.lucky else []
        for actor in lucky:
            actor.spend_luck(scene)
        return lucky

    def _hits(self, scene: CopperScene, actor: Adventurer, beast: Beast, edge: int) -> bool:
        hit = scene.flip(net_edge(self.edge, edge, attack_edge(actor.fighting_level + self.modifier, beast.level)))
        scene.tell("hits" if hit else "misses", who=actor, target=beast)
        return hit

    def _land(self, scene: CopperScene, beast: Beast, hits: list[Adventurer], damage: int) -> None:
        if "two blows" in beast.tricks and len(hits) < 2:
            scene.tell("needs_two_blows", who=beast)
            return
        beast.hurt(scene, damage, self.nature)
        if beast.dead and beast.blow_owed:
            strike(scene, beast, hits[0])


class Defend(Check[CopperGame]):
    """Monsters attack, which is the targets' roll. A modifier counts as levels for the defender."""

    kind = "defend"
    ODDS_OF = "of_fending_off_a_blow"

    attackers: Foes
    targets: Allies
    times: int | None = None
    lucky: bool = False

    def play(self, scene: CopperScene) -> None:
        lucky = self.lucky
        scene.success = True
        monsters.tell_defense_modifiers(scene, self.targets, self.edge, self.modifier)
        for beast, target in monsters.monster_attacks(scene, self.attackers, self.targets, self.times):
            if lucky:
                target.spend_luck(scene)
            scene.success &= strike(scene, beast, target, net_edge(self.edge, lucky), self.modifier)
            if lucky:
                scene.tell("luck", who=target, luck=target.luck)
            lucky = False


class Breathe(Check[CopperGame]):
    kind = "breathe"

    attacker: Foe

    def is_monsters_own(self, scene: CopperScene) -> bool:
        return True

    def play(self, scene: CopperScene) -> None:
        beast = scene.game.monster(self.attacker)
        beast.check_not_helpless(scene)
        if "breath" not in beast.tricks:
            scene.forbid("cannot_breathe", who=beast)
        if beast.breath_spent:
            scene.forbid("breath_not_back", who=beast)
        targets = [character for character in scene.game.party if character.standing]
        if not targets:
            raise Refusal("nobody_to_breathe_on")
        scene.game.join_battle()
        beast.breath_spent = "breath" in beast.tricks
        scene.tell("breathes", who=beast)
        monsters.tell_defense_modifiers(scene, [target.key for target in targets], -self.edge, -self.modifier)
        outcomes = [strike(scene, beast, target, -self.edge, -self.modifier, "fire") for target in targets]
        scene.success = all(outcomes)


COMMANDS = (AddMonsters, Attack, Defend, Breathe)
