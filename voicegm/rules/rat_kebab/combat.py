"""Monsters, attacks and defence, as core GLOG has them."""

from collections.abc import Callable
from fractions import Fraction

from voicegm.dice.rolling import half_up
from voicegm.rules.core.command import Actors, Allies, Ask, Foe, Foes, expression
from voicegm.rules.core.creatures import Creature
from voicegm.rules.core.scene import net_edge
from voicegm.rules.kits.dungeons.temper import opening
from voicegm.rules.kits.fights import monsters
from voicegm.rules.kits.health.state import Vulnerable
from voicegm.rules.rat_kebab.checks import Trained
from voicegm.rules.rat_kebab.game import USUAL_DAMAGE, Beast, KebabGame, KebabScene, roll_under
from voicegm.rules.rat_kebab.tables import Kind

HIT_DIE = 8


class AddMonsters(monsters.AddMonsters[KebabGame]):
    BESTIARY = Kind

    hit_dice: int | None = None
    damage: str | None = None

    def maker(self, scene: KebabScene) -> Callable[[], Beast]:
        like = scene.game.latest_monster(self.name)
        hit_dice = self._hit_dice(like or scene.book[Kind].get(self.name))
        attacks = self.attacks or (like.attacks if like else 1)
        damage = monsters.checked_damage(self.damage or (like.damage if like else USUAL_DAMAGE))

        def make() -> Beast:
            hp = self.hit_points(scene, hit_dice, HIT_DIE)
            return Beast(name=self.name, hit_dice=hit_dice, hp=hp, max_hp=hp, attacks=attacks, damage=damage)

        return make

    def _hit_dice(self, known: Beast | Kind | None) -> int:
        if self.hit_dice is not None:
            return self.hit_dice
        if known:
            return known.hit_dice
        if self.hp:
            return half_up(Fraction(2 * self.hp, HIT_DIE + 1))
        raise Ask("how_many_hit_dice", "hit_dice", "hit_dice_answer", name=self.name)


class Attack(Trained):
    kind = "attack"
    ODDS_OF = "of_a_hit"

    actors: Actors
    target: Foe
    damage: str = USUAL_DAMAGE

    def play(self, scene: KebabScene) -> None:
        beast = scene.game.monster(self.target)
        beast.check_alive()
        scene.game.join_battle()
        hits = []
        actors = scene.game.attackers(scene, self.actors)
        edge = net_edge(self.edge, opening(scene, actors, beast))
        for actor in actors:
            hits.append(roll_under(scene, actor, "attack", edge, self.bonus_for(scene, actor)))
            if hits[-1]:
                _wound(scene, actor, beast, self.damage)
            else:
                scene.tell("misses", who=actor, target=beast)
            if beast.dead:
                break
        scene.success = any(hits)


class Defend(Trained):
    """Monsters attack, which is the targets' Defense test."""

    kind = "defend"
    ODDS_OF = "of_fending_off_a_blow"

    attackers: Foes
    targets: Allies
    times: int | None = None
    damage: str | None = None

    def play(self, scene: KebabScene) -> None:
        fended = []
        monsters.tell_defense_modifiers(scene, self.targets, self.edge, self.modifier)
        for beast, target in monsters.monster_attacks(scene, self.attackers, self.targets, self.times):
            fended.append(roll_under(scene, target, "defense", self.edge, self.bonus_for(scene, target)))
            if fended[-1]:
                scene.tell("monster_misses", who=beast, target=target)
            else:
                _wound(scene, beast, target, self.damage or beast.damage)
        scene.success = all(fended)


def _wound(scene: KebabScene, striker: Creature, target: Vulnerable, dice: str) -> None:
    amount = max(0, scene.roll(expression(dice)))
    scene.tell("hits_for", who=striker, target=target, amount=amount)
    target.hurt(scene, amount)


COMMANDS = (AddMonsters, Attack, Defend)
