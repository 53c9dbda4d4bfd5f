"""Attacks against armor class. Characters and monsters roll alike."""

from typing import Annotated, Self

from voicegm.dice import notation, other_games
from voicegm.dice.expression import Dice
from voicegm.rules.core.command import Amount, Anyone, Ask, Check, Command, Query, Role, expression
from voicegm.rules.core.commands.other_dice import roll_against
from voicegm.rules.core.commands.roster import check_length
from voicegm.rules.core.facts import Refusal
from voicegm.rules.generic.checks import Rollers
from voicegm.rules.generic.creatures import USUAL_ATTACK, Combatant, Enemy
from voicegm.rules.generic.game import GenericGame, GenericScene
from voicegm.rules.generic.wounds import is_hit, wound
from voicegm.rules.kits.fights.monsters import checked_damage
from voicegm.rules.kits.fights.state import MOST_ATTACKS


class Attack(Check[GenericGame]):
    kind = "attack"
    ODDS_OF = "of_a_hit"

    actors: Rollers
    target: Anyone
    weapon: str = USUAL_ATTACK
    to_hit: int | None = None
    damage: Amount | None = None
    nature: str | None = None
    times: int | None = None
    armor: int | None = None
    """The target's, which is remembered."""

    def settled(self, scene: GenericScene) -> Self:
        """With its damage said too, or nothing on the sheet, a bare "plus five" is the whole bonus."""
        sheets = [scene.game.creature(key) for key in self.actors]
        unknown = not any(one.entry(self.weapon) in one.bonuses for one in sheets)
        if self.to_hit is None and self.modifier and (unknown or self.damage is not None):
            return self.but(to_hit=self.modifier, bonus=0, penalty=0)
        return self

    def is_monsters_own(self, scene: GenericScene) -> bool:
        return all(isinstance(scene.game.creature(key), Enemy) for key in self.actors)

    def play(self, scene: GenericScene) -> None:
        target = scene.game.creature(self.target)
        target.check_alive()
        if self.target in self.actors:
            raise Refusal("attacks_itself", who=target)
        if self.times is not None and not 1 <= self.times <= MOST_ATTACKS:
            raise Refusal("too_many_blows", most=MOST_ATTACKS)
        attackers = scene.game.able_to_attack(scene, [*map(scene.game.creature, self.actors)])
        armor = _armor(scene, target, self.armor)
        blows = [one for one in attackers for _ in range(self.times or getattr(one, "attacks", 1))]
        was_up = target.standing
        for attacker in blows:
            if not target.dead and (target.standing or not was_up):
                self._strike(scene, attacker, target, armor)
        if len(blows) > 1:
            scene.total = scene.success = None

    def _weapon(self, attacker: Combatant) -> str:
        """Numbers that are said are remembered. With none, someone with just one weapon uses it."""
        check_length(self.weapon)
        name = attacker.entry(self.weapon)
        if name not in attacker.entries and self.to_hit is None and self.damage is None and name != USUAL_ATTACK:
            alike = [one for one in attacker.rolls if one.endswith(name)]  # "His sword" is his longsword.
            return alike[0] if len(alike) == 1 else name
        if self.to_hit is None and self.damage is None and name == USUAL_ATTACK and name not in attacker.entries:
            weapons = [one for one in attacker.rolls if one in attacker.bonuses]
            if len(weapons) > 1:
                raise Ask("which_weapon", "weapon", {one: one for one in weapons}, weapons=weapons)
            return weapons[0] if weapons else name
        if name not in attacker.counters:
            if self.to_hit is not None:
                attacker.bonuses[attacker.make_room(name)] = self.to_hit
            if self.damage is not None:
                attacker.rolls[attacker.make_room(name)] = checked_damage(self.damage)
        return name

    def _strike(self, scene: GenericScene, attacker: Combatant, target: Combatant, armor: int) -> None:
        weapon = self._weapon(attacker)
        if weapon in attacker.counters:
            raise Refusal("rating_is_no_weapon", who=attacker, name=weapon)
        bonus = attacker.bonuses.get(weapon, 0) + self.modifier

        if weapon not in attacker.bonuses and not self.modifier:
            scene.tell("no_bonus_to_hit", who=attacker)

        def hits(face: int) -> bool:
            return face == 20 or (face > 1 and face + bonus >= armor)

        face = scene.check(20, hits, self.edge)
        scene.total, scene.success = face + bonus, hits(face)
        if face in (1, 20):
            scene.tell("natural", face=face)
        dice = notation.plus(notation.with_edge(Dice(1, 20), self.edge), bonus)
        scene.tell("attack_rolled", dice=dice, total=scene.total)
        scene.tell("hits" if scene.success else "misses", who=attacker, target=target)
        if scene.success and weapon not in attacker.rolls:
            scene.tell("say_the_damage")
        elif scene.success:
            damage = notation.parse(attacker.rolls[weapon])
            amount = scene.amount(other_games.with_dice_doubled(damage) if face == 20 else damage)
            wound(scene, target, amount, self.nature, critical=face == 20)


class DoesItHit(Query[GenericGame]):
    """For a total from the table's own dice."""

    kind = "does_it_hit"

    target: Anyone
    total: int

    def play(self, scene: GenericScene) -> None:
        is_hit(scene, scene.game.creature(self.target), self.total)


class RollDamage(Command[GenericGame]):
    kind = "roll_damage"

    actor: Annotated[str, Role(acts=True)]
    weapon: str = USUAL_ATTACK
    critical: bool = False
    dice: str | None = None
    """The answer when the sheet has none."""

    def play(self, scene: GenericScene) -> None:
        actor = scene.game.creature(self.actor)
        weapons = [one for one in actor.rolls if one in actor.bonuses]
        name = weapons[0] if self.weapon == USUAL_ATTACK and len(weapons) == 1 else actor.entry(self.weapon)
        if not (dice := self.dice or actor.rolls.get(name)):
            raise Ask("which_damage", "dice", "damage_answer", who=actor, name=name)
        damage = expression(dice)
        damage = other_games.with_dice_doubled(damage) if self.critical else damage
        rolled = scene.rolled(damage)
        scene.total = rolled.total
        scene.tell("roll_result", total=rolled.total, dice=damage, rolls=[rolled])


class RollDoubled(Command[GenericGame]):
    kind = "roll_doubled"

    dice: str

    def play(self, scene: GenericScene) -> None:
        roll_against(scene, other_games.with_dice_doubled(notation.parse(self.dice)), None)


def _armor(scene: GenericScene, target: Combatant, said: int | None) -> int:
    """It goes for the others of a kind too, unless they have their own."""
    if said is not None:
        for other in scene.game.monsters:
            if other.name == target.name and other.armor is None:
                other.armor = said
        target.armor = said
    if target.armor is None:
        raise Ask("which_armor", "armor", "armor_answer", who=target)
    return target.armor + target.armor_change


COMMANDS = (Attack, DoesItHit, RollDamage, RollDoubled)
