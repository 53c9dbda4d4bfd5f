"""What a sheet remembers: bonuses, named rolls and weapons."""

from typing import Literal

from voicegm.dice import notation, other_games, rolling
from voicegm.rules.core.command import Amount, Command, Group, Query
from voicegm.rules.core.commands.roster import check_length
from voicegm.rules.core.facts import Refusal
from voicegm.rules.generic.creatures import USUAL_ATTACK, Combatant, Defense
from voicegm.rules.generic.game import GenericGame, GenericScene
from voicegm.rules.kits.fights.monsters import checked_damage

_PASSIVE = 10


class Remember(Command[GenericGame]):
    kind = "remember"

    targets: Group
    name: str = USUAL_ATTACK
    bonus: int | None = None
    dice: str | None = None
    wild: bool = False
    damage: Amount | None = None

    def play(self, scene: GenericScene) -> None:
        check_length(self.name)
        for target in map(scene.game.creature, self.targets):
            name = target.make_room(self.name)
            _forget_count(target, name)
            if self.bonus is not None:
                target.bonuses[name] = self.bonus
            if self.damage is not None:
                target.rolls[name] = checked_damage(self.damage)
            if self.dice:
                dice = notation.parse(self.dice)
                rolling.check(dice)
                target.rolls[name] = str(other_games.with_wild_die(dice) if self.wild else dice)
            scene.tell("entry_is", who=target, entry=target.told(name))
        scene.game.arrange()


class ReadEntry(Query[GenericGame]):
    kind = "read_entry"

    targets: Group
    name: str
    passive: bool = False

    def play(self, scene: GenericScene) -> None:
        for target in map(scene.game.creature, self.targets):
            name = target.entry(self.name)
            stated = [had for had in target.entries if had.split() == ["passive", *name.split()]]
            if self.passive and stated:
                scene.tell("entry_is", who=target, entry=target.told(stated[0]))
            elif self.passive and name in target.bonuses:
                scene.tell("passive", who=target, name=name, value=_PASSIVE + target.bonuses[name])
            elif name == "initiative" and target.initiative is not None:
                target.tell_score(scene, name)
            elif name in target.entries:
                scene.tell("entry_is", who=target, entry=target.told(name))
            elif kinds := [had for had in target.entries if had.endswith(name)]:  # Spell slots, of each level.
                scene.tell("entry_is", who=target, entry=[*map(target.told, kinds)])
            else:
                scene.tell("no_entry", who=target, name=name)


class ForgetEntry(Command[GenericGame]):
    kind = "forget_entry"

    targets: Group
    name: str

    def play(self, scene: GenericScene) -> None:
        for target in map(scene.game.creature, self.targets):
            if (name := target.entry(self.name)) not in target.entries:
                raise Refusal("no_entry", who=target, name=name)
            target.bonuses.pop(name, None)
            target.rolls.pop(name, None)
            _forget_count(target, name)
            scene.tell("entry_forgotten", who=target, name=name)


class SetDefense(Command[GenericGame]):
    kind = "set_defense"

    targets: Group
    natures: tuple[str, ...]
    defense: Defense | Literal["none"]

    def play(self, scene: GenericScene) -> None:
        for target in map(scene.game.creature, self.targets):
            if self.defense == "none":
                target.defenses = {had: how for had, how in target.defenses.items() if had not in self.natures}
                scene.tell("defense_gone", who=target, natures=self.natures)
            else:
                target.defenses |= dict.fromkeys(self.natures, self.defense)
                scene.tell("defense_set", who=target, defense=self.defense, natures=self.natures)


def _forget_count(target: Combatant, name: str) -> None:
    target.counters.pop(name, None)
    target.maximums.pop(name, None)
    target.refills.pop(name, None)


COMMANDS = (Remember, ReadEntry, ForgetEntry, SetDefense)
