"""What each ruleset's making of a character shares, when the table is being led through it."""

from collections.abc import Mapping
from typing import Annotated, Any

from typing_extensions import TypeVar

from voicegm.rules.core.command import Ask, Asks, Command
from voicegm.rules.core.commands.roster import BY_CHANCE, HitPoints
from voicegm.rules.core.creatures import Character
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.town.state import UNNAMED, GameWithTown, TownScene

G = TypeVar("G", bound=GameWithTown, default=GameWithTown, contravariant=True)
STARTING_SPELLS = 2


class Newcomer(Command[G]):
    kind = "new_character"

    name: Annotated[str, Asks("which_character_name", "name_answer")]
    hp: HitPoints = None
    guided: bool = False
    ancestry: str | None = None
    """None of the rules has any, and the reply says so."""
    offhand: bool = False
    """As in "Tom the wizard", which is an order only while a party is being made."""
    afresh: bool = False
    """In place of the character of that name."""
    unsure_of_loss: bool = True

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: Scene[G]) -> Mapping[str, Any]:
        """A name by itself is too short to be heard well, which a new table can't know."""
        if "name" not in slots and scene.game.mustering and not scene.game.party:
            raise Ask("which_first_name", "name", "name_answer")
        return slots

    def check(self, scene: Scene[G]) -> bool:
        """Gives whether to ask for each choice."""
        game = scene.game
        for old in [one for one in game.party if self.afresh and one.key == self.name.lower()]:
            if self.unsure_of_loss and (game.jobs_taken or not game.mustering):
                raise Ask("remake_character", "unsure_of_loss", "yes_make", who=old)
            game.remove(old)
        game.check_name_is_free(self.name)
        for name in [name for name in (self.name, UNNAMED) if name in game.awaited][:1]:
            game.awaited.remove(name)
        if self.offhand and not game.mustering:
            raise Ask("make_this_character", "offhand", "yes_make", name=self.name)
        return self.guided or self.afresh or game.mustering

    def tell_ancestry(self, scene: Scene[G]) -> None:
        if self.ancestry:
            scene.tell("ancestry_is_color", ancestry=self.ancestry)


def starting_spells(scene: Scene, said: tuple[str, ...], listed: list[str]) -> list[str]:
    """Those said, with the rest left to chance."""
    spells = [spell for spell in dict.fromkeys(said) if spell != BY_CHANCE]
    if len(spells) > STARTING_SPELLS:
        raise Refusal("too_many_starting_spells", most=STARTING_SPELLS)
    while len(spells) < STARTING_SPELLS:
        spells.append(scene.pick([spell for spell in listed if spell not in spells]))
    return spells


def ask_for_spells(first: tuple[str, ...], second: str | None) -> None:
    if not first:
        raise Ask("which_first_spells", "spells", "spells_answer")
    if len({*first, second or first[0]}) == 1 and first != (BY_CHANCE,):
        raise Ask("which_second_spell", "second_spell", "one_spell_answer")


def take_level(scene: TownScene, character: Character) -> bool:
    """False if none has been earned."""
    due = scene.game.levels_due.pop(character.key, 0)
    if due > 1:
        scene.game.levels_due[character.key] = due - 1
    return bool(due)


def lead_on(scene: TownScene) -> None:
    """While a party is being made, ask what comes next."""
    if awaited := scene.game.awaited:
        scene.tell("leads_on", command={"kind": Newcomer.kind} | ({"name": awaited[0]} if awaited[0] else {}))
    elif scene.game.mustering:
        scene.tell("leads_on", command={"kind": "start_adventure", "asking": True})
