"""Monsters: how they join the game, and how their attacks are shared out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle, islice
from typing import Any, ClassVar, Self

from typing_extensions import TypeVar

from voicegm.dice import notation, rolling
from voicegm.dice.expression import Dice
from voicegm.rules.core.book import Entry
from voicegm.rules.core.command import Amount, Command, Foes, Query, expression
from voicegm.rules.core.commands.roster import check_length, take_out
from voicegm.rules.core.commands.scores import check_not_negative
from voicegm.rules.core.commands.sheets import tell_status
from voicegm.rules.core.creatures import Character
from voicegm.rules.core.facts import Refusal, Some
from voicegm.rules.core.game import MOST_CREATURES, Game
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.fights.state import (
    MOST_ATTACKS,
    FightScene,
    GameWithFights,
    MonsterWithAttacks,
    MonsterWithDamage,
)
from voicegm.rules.kits.health.state import CharacterWithHealth
from voicegm.word_forms import singular

G = TypeVar("G", bound=GameWithFights, default=GameWithFights, contravariant=True)
C = TypeVar("C", bound=CharacterWithHealth)
M = TypeVar("M", bound=MonsterWithAttacks)


class AddMonsters(Command[G]):
    """A ruleset adds its own stats, and gives `maker`."""

    kind = "add_monsters"
    BESTIARY: ClassVar[type[Entry]]

    name: str
    count: Amount = 1
    attacks: int | None = None
    hp: int | None = None

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: Scene[G]) -> Mapping[str, Any]:
        """A size said aloud makes a monster from scratch, without its homebrew's stats."""
        from_scratch = slots.keys() & {"level", "hit_dice"}
        return slots if from_scratch else {**scene.book.monster_stats.get(slots.get("name", ""), {}), **slots}

    def settled(self, scene: Scene[G]) -> Self:
        """One name for "two giant ducks" and "a giant duck"."""
        as_said = self.count == 1 or self.name in scene.book[self.BESTIARY] or scene.game.latest_monster(self.name)
        return self if as_said else self.but(name=singular(self.name))

    def hit_points(self, scene: FightScene, hit_dice: int, sides: int) -> int:
        """Those said, or else rolled. A monster of no hit dice has 1."""
        return self.hp or (scene.roll(Dice(hit_dice, sides), secret="looks_unhurt") if hit_dice else 1)

    def maker(self, scene: Scene[G]) -> Callable[[], MonsterWithAttacks]:
        """What makes each monster. It may first ask for a stat."""
        raise NotImplementedError

    def play(self, scene: Scene[G]) -> None:
        self.bring_in(scene, announced=True)

    def bring_in(self, scene: Scene[G], announced: bool, in_full: bool = True) -> None:
        """Unless `announced`, the caller has told what they are."""
        make = self.maker(scene)
        _check_attacks(self.attacks)
        if self.hp == 0:
            raise Refusal("monster_needs_hp")
        number = scene.amount(expression(self.count))
        if not 1 <= number <= MOST_CREATURES:
            raise Refusal("too_many_monsters", most=MOST_CREATURES)
        check_length(self.name)
        added = [make() for _ in range(number)]
        for monster in added:
            scene.game.add_monster(monster, numbered=number > 1)
        first, last = added[0], added[-1]
        if announced and number > 1:
            scene.tell("added_several", what=Some(number, first.name), first=first.number, last=last.number)
        elif announced:
            scene.tell("added", what=first if first.number else Some(1, first.name))
        if number == 1:
            scene.spotlight.monster = scene.spotlight.latest = first.key
        if in_full:
            self.tell_strength(scene, added)

    def tell_strength(self, scene: Scene[G], added: Sequence[MonsterWithAttacks]) -> None:
        first, strengths = added[0], [monster.hp for monster in added]
        if len(set(strengths)) == 1:
            scene.tell("added_hp_each" if len(added) > 1 else "added_hp", first.secrecy("hp"), hp=first.hp)
        else:
            scene.tell("added_hp_list", first.secrecy("hp"), hp=strengths)


class Rout(Command[GameWithFights]):
    kind = "rout"

    targets: Foes

    def play(self, scene: FightScene) -> None:
        for key in self.targets:
            scene.game.monster(key).check_alive()
        able = scene.game.able_to_attack(scene, [*map(scene.game.monster, self.targets)])
        scene.tell("fled", who=take_out(scene, tuple(monster.key for monster in able)))


class Enemies(Query[GameWithFights]):
    kind = "enemies"

    def play(self, scene: FightScene) -> None:
        tell_status(scene, scene.game.living_monsters)
        if not scene.game.living_monsters:
            scene.tell("no_monsters")


class SetDamage(Command[Game[Character, MonsterWithDamage]]):
    """The kit does not list it: a ruleset whose monsters roll their damage does."""

    kind = "set_damage"

    targets: Foes
    damage: Amount

    def play(self, scene: Scene[Game[Character, MonsterWithDamage]]) -> None:
        for beast in map(scene.game.monster, self.targets):
            beast.damage = checked_damage(self.damage)
            scene.tell("deals", who=beast, damage=notation.parse(beast.damage))


def checked_damage(damage: Amount) -> str:
    dice = expression(damage)
    check_not_negative(damage, "negative_damage")
    rolling.check(dice)
    return str(dice)


def monster_attacks(
    scene: Scene[GameWithFights[C, M]], attackers: Sequence[str], defenders: Sequence[str], times: int | None
) -> Iterator[tuple[M, C]]:
    """Join battle, and give each monster's blows with their targets. `times` overrules how many each makes.

    Targets take turns, and every one named gets a blow. Whoever falls is spared the rest.
    """
    _check_attacks(times)
    beasts = scene.game.able_to_attack(scene, [*map(scene.game.monster, attackers)])
    targets = [*map(scene.game.character, defenders)]
    for target in targets:
        target.check_alive()
    scene.game.join_battle()
    blows = [beast for beast in beasts for _ in range(times or beast.attacks)]
    upright = [target.key for target in targets if target.standing]
    for beast, target in islice(zip(cycle(blows), cycle(targets)), max(len(blows), len(targets))):
        if target.standing or not (target.dead or target.key in upright):
            yield beast, target


def tell_defense_modifiers(scene: FightScene, defenders: Sequence[str], edge: int, modifier: int) -> None:
    """Monsters do not roll, so the table hears what their advantage or bonus comes to for the defenders."""
    who = [*map(scene.game.character, defenders)]
    if edge:
        scene.tell("defense_with_advantage" if edge > 0 else "defense_with_disadvantage", who=who)
    if modifier:
        scene.tell("defense_at_plus" if modifier > 0 else "defense_at_minus", who=who, modifier=abs(modifier))


def _check_attacks(attacks: int | None) -> None:
    if attacks is not None and not 1 <= attacks <= MOST_ATTACKS:
        raise Refusal("too_many_attacks", most=MOST_ATTACKS)


COMMANDS = (Rout, Enemies)
