"""Attack, defence, maneuvers, flight and surprise."""

from typing import Literal, Self

from voicegm.dice import notation
from voicegm.dice.expression import Dice
from voicegm.rules.core.command import Actor, Actors, Allies, Check, Command, Foe, Foes
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.scene import net_edge
from voicegm.rules.heartbreaker.checks import bonus_for
from voicegm.rules.heartbreaker.game import Aidable, Beast, HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.load import gear
from voicegm.rules.heartbreaker.rogue import FLED, Rogue
from voicegm.rules.heartbreaker.rolls import DAMAGE, cooperation, note, offer_help, the_roll
from voicegm.rules.heartbreaker.tables import WEAPON_DICE, Weapon
from voicegm.rules.kits.dungeons.temper import opening
from voicegm.rules.kits.fights import turns
from voicegm.rules.kits.fights.monsters import monster_attacks, tell_defense_modifiers
from voicegm.rules.kits.health import commands as health

IMPROVISED_PENALTY = 2
ATTACK = "attack"
_LEAVES = {"trip": "prone", "grapple": "grabbed", "disarm": "disarmed"}


class Damage(Aidable, health.Damage[HeartbreakerGame]):
    def resolve(self, scene: HeartbreakerScene) -> None:
        health.Damage.play(self, scene)


class Initiative(Aidable, turns.Initiative[HeartbreakerGame]):
    def resolve(self, scene: HeartbreakerScene) -> None:
        scene.game.ambushers = []
        turns.Initiative.play(self, scene)


class Attack(Aidable, Check[HeartbreakerGame]):
    kind = "attack"
    ODDS_OF = "of_a_hit"

    actors: Actors
    target: Foe
    weapon: Weapon | None = None
    item: str | None = None
    """What was named as the weapon."""
    far: bool = False
    dark: bool = False
    surprise: bool = False

    def settled(self, scene: HeartbreakerScene) -> Self:
        weapon = gear(scene.book, self.item).weapon or "improvised" if self.item else self.weapon
        usual = all(scene.game.character(key).weapon(scene) == weapon for key in self.actors)
        edge = net_edge(self.edge, -self.far, -self.dark)
        return self.but(weapon=None if usual else weapon, item=None, edge=edge, far=False, dark=False)

    def resolve(self, scene: HeartbreakerScene) -> None:
        beast = scene.game.monster(self.target)
        beast.check_alive()
        actors = scene.game.attackers(scene, self.actors)
        swung = self.but(edge=net_edge(self.edge, opening(scene, actors, beast)))
        scene.game.join_battle()
        hits = [swung._swing(scene, actor, beast) for actor in actors if not beast.dead]
        scene.success = any(hits)

    def _swing(self, scene: HeartbreakerScene, actor: Rogue, beast: Beast) -> bool:
        weapon, game = self.weapon or actor.weapon(scene), scene.game
        favoured = self.edge > 0 or self.surprise or actor.key in game.ambushers
        game.ambushers = [key for key in game.ambushers if key != actor.key]
        actor.lose(FLED)
        bonus = bonus_for(scene, actor, "attack") + self.modifier - IMPROVISED_PENALTY * (weapon == "improvised")
        roll = the_roll(scene, actor, ATTACK, beast.armor, bonus, self.edge, decisive=True)
        if not roll.success:
            scene.tell(
                "fumbles" if roll.face == 1 and not beast.helpless else "misses_by",
                who=actor,
                target=beast,
                by=roll.short,
            )
            offer_help(scene, actor, roll)
            return False
        damage = self._damage(scene, actor, weapon, favoured)
        _, aids = note(scene, actor, DAMAGE)
        swapped = any(aid.kind == "maneuver" for aid in aids)
        critical = roll.face == 20 and not swapped
        damage = damage * (2 if critical else 1) + cooperation(scene, aids)
        scene.tell("critical" if critical else "hits_for", who=actor, target=beast, damage=damage)
        beast.hurt(scene, damage)
        hands = actor.rank("fast hands")
        if not beast.dead and (swapped or (hands >= 2 and roll.face >= 21 - hands)):
            scene.tell("free_maneuver_with_advantage" if hands >= 3 else "free_maneuver", who=actor)
        elif critical and not beast.dead:
            scene.tell("may_maneuver")
        return True

    def _damage(self, scene: HeartbreakerScene, actor: Rogue, weapon: Weapon, favoured: bool) -> int:
        fanged = weapon == "unarmed" and {"draconic hide", "more teef"} & set(actor.features)
        sides = WEAPON_DICE["regular" if fanged else weapon]
        lucky = self.edge > 0 and actor.rank("extra lucky") > 0
        damage = scene.roll(Dice(2, sides, drop_lowest=1) if lucky else Dice(1, sides))
        return damage + (scene.roll(Dice(1, 6)) if favoured and "opportunist" in actor.features else 0)


class Defend(Aidable, Check[HeartbreakerGame]):
    """Monsters attack, which is the targets' Armor roll."""

    kind = "defend"
    ODDS_OF = "of_fending_off_a_blow"

    attackers: Foes
    targets: Allies
    times: int | None = None
    dark: bool = False

    def settled(self, scene: HeartbreakerScene) -> Self:
        return self.but(edge=net_edge(self.edge, -self.dark), dark=False)

    def resolve(self, scene: HeartbreakerScene) -> None:
        tell_defense_modifiers(scene, self.targets, self.edge, self.modifier)
        blows = monster_attacks(scene, self.attackers, self.targets, self.times)
        fended = [self._parry(scene, beast, target) for beast, target in blows]
        scene.success = all(fended)

    def _parry(self, scene: HeartbreakerScene, beast: Beast, target: Rogue) -> bool:
        bonus = bonus_for(scene, target, "armor") + self.modifier
        roll = the_roll(scene, target, "defense", beast.attack, bonus, self.edge, decisive=True)
        if roll.success:
            scene.tell("monster_misses", who=beast, target=target)
            if roll.face == 20 and not target.helpless:
                scene.tell("may_counter", who=target)
        else:
            damage = max(0, scene.roll(notation.parse(beast.damage))) * (2 if roll.face == 1 else 1)
            scene.tell("mauled" if roll.face == 1 else "hits_for", who=beast, target=target, damage=damage)
            target.hurt(scene, damage)
            offer_help(scene, target, roll, lead="defense_short")
        scene.total = roll.total
        return roll.success


class Maneuver(Aidable, Check[HeartbreakerGame]):
    kind = "maneuver"

    actor: Actor
    target: Foe
    trick: Literal["trip", "shove", "grapple", "disarm"] | None = None
    using: Literal["attack", "move"] = "attack"
    versus: Literal["armor", "move"] | None = None

    def settled(self, scene: HeartbreakerScene) -> Self:
        return self.but(versus=self.versus or ("armor" if self.using == "attack" else "move"))

    def resolve(self, scene: HeartbreakerScene) -> None:
        (actor,), beast = scene.game.attackers(scene, (self.actor,)), scene.game.monster(self.target)
        beast.check_alive()
        edge = net_edge(self.edge, opening(scene, [actor], beast))
        scene.game.join_battle()
        bonus = bonus_for(scene, actor, self.using, skilled=True) + self.modifier
        roll = the_roll(scene, actor, "maneuver", beast.score(str(self.versus)), bonus, edge)
        key = "maneuver_works" if roll.success else "maneuver_fails"
        scene.tell(key, who=actor, trick=self.trick or "maneuver", target=beast, by=roll.short)
        offer_help(scene, actor, roll)
        unjudged = "prone" if scene.game.unrefereed else None
        if roll.success and (condition := _LEAVES.get(str(self.trick), unjudged)):
            beast.gain(condition)
            scene.tell("is", who=beast, conditions=condition)


class Flee(Aidable, Check[HeartbreakerGame]):
    kind = "flee"
    ODDS_OF = "of_getting_away"

    actors: Actors
    foes: Foes = ()

    def settled(self, scene: HeartbreakerScene) -> Self:
        return self.but(foes=self.foes or tuple(beast.key for beast in scene.game.living_monsters))

    def resolve(self, scene: HeartbreakerScene) -> None:
        beasts = [scene.game.monster(key) for key in self.foes]
        if not beasts:
            raise Refusal("nothing_to_flee")
        fastest = max(beasts, key=lambda beast: beast.move)
        fastest.check_alive()
        outcomes = []
        for actor in scene.game.attackers(scene, self.actors):
            actor.check_can_move(scene)
            bonus = bonus_for(scene, actor, "move", skilled=True) + self.modifier
            roll = the_roll(scene, actor, "flight", fastest.move, bonus, self.edge)
            scene.tell("gets_away" if roll.success else "is_caught", who=actor, foe=fastest, by=roll.short)
            offer_help(scene, actor, roll)
            if roll.success and (scene.game.fight or scene.game.unrefereed):
                actor.gain(FLED)
            outcomes.append(roll.success)
        scene.success = all(outcomes)


class Surprise(Command[HeartbreakerGame]):
    kind = "surprise"

    by: Literal["party", "monsters"]

    def play(self, scene: HeartbreakerScene) -> None:
        standing = [one for one in scene.game.party if one.standing]
        scene.game.ambushers = [one.key for one in standing] if self.by == "party" else []
        scene.tell("party_surprises" if self.by == "party" else "party_surprised")
        if self.by == "monsters" and (alert := [one for one in standing if _is_alert(scene, one)]):
            scene.tell("not_surprised", who=alert)


def _is_alert(scene: HeartbreakerScene, rogue: Rogue) -> bool:
    sense = rogue.rank("danger sense")
    return "good ears" in rogue.gifts or sense >= 2 or (sense == 1 and scene.roll(Dice(1, 6)) <= 3)


COMMANDS = (Damage, Initiative, Attack, Defend, Maneuver, Flee, Surprise)
