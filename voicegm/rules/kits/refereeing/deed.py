"""An attempt once everything in it has been named: its odds, its roll and its cost."""

from dataclasses import dataclass

from voicegm.rules.core.facts import Fact, fact
from voicegm.rules.core.scene import net_edge
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.dungeon import Direction, Thing
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.encounters import monsters_are_hostile
from voicegm.rules.kits.dungeons.state import Delver, DungeonScene
from voicegm.rules.kits.fights.state import MonsterWithAttacks
from voicegm.rules.kits.magic.powers import Effect
from voicegm.rules.kits.refereeing.naming import traits_of
from voicegm.rules.kits.refereeing.tables import Trick

_TEMPTING: tuple[Effect, ...] = ("won over", "distracted", "fooled")
_DAUNTING: tuple[Effect, ...] = ("frightened", "distracted", "hurt")
_GETS_BY: tuple[Effect, ...] = ("fooled", "won over", "frightened", "slipped past", "opened")
"""What a guard is on the watch for."""


@dataclass
class Deed:
    scene: DungeonScene
    actor: Delver
    trick: Trick
    foes: list[MonsterWithAttacks]
    item: str | None = None
    thing: str | None = None
    way: Direction | None = None
    ally: str | None = None
    edge: int = 0
    """The table's own."""
    gold: int = 0

    @property
    def traits(self) -> set[str]:
        held = traits_of(self.scene, self.item, self.thing, "coin" if self.gold else None)
        return held | ({self.trick.shows} if self.trick.shows else set())

    @property
    def has_knack(self) -> bool:
        return dungeon_rules(self.scene).has_knack(self.actor, self.trick.approach, self.trick.skill)

    def works(self, effect: Effect | None, person: str | None = None) -> bool:
        """Make the ruleset's check, and tell how it went, so that the table hears what it was taken for."""
        scene, trick = self.scene, self.trick
        edge = net_edge(self.edge, *(self._edges(effect) if scene.game.unrefereed else ()))
        foes = [one.key for one in self.foes]
        scene.success = dungeon_rules(scene).tries(self.actor, trick.approach, edge, foes, trick.skill)
        told = "attempt_works" if scene.success else "attempt_fails"
        aim = self.aim(effect, person) if effect else None
        if scene.success and effect != "hurt" and not (aim and aim.key.startswith("aim_climb")):
            aim = None  # Its consequence will say it.
        result = fact(f"{told}_to" if aim else told, who=self.actor, aim=aim)
        if scene.game.unrefereed and self._helper:
            scene.tell("using", what=self._helper, result=result)
        else:
            scene.tell(result.key, **result.values)
        return scene.success

    def aim(self, effect: Effect, person: str | None) -> Fact:
        trick, at_someone = self.trick, bool(self.foes or person)
        aim: str
        if trick.name == "steal":
            aim = "steal" if self._is_a_find else "rob" if at_someone else effect
        elif trick.name == "climb" and not at_someone and self.thing in ("ceiling", "roof", "room", "air"):
            aim = "climb up"
        elif trick.own_aim in ("both", "monsters" if at_someone else "things") and (at_someone or self.thing):
            aim = trick.name if not at_someone or effect == trick.on_monsters else effect
        elif effect == "held" and "slick" in self.traits:
            aim = "snare"
        else:
            aim = "hide" if effect == "slipped past" and not at_someone else effect
        what = self.whom if self.foes and aim != "steal" else person or fact("the_thing", what=self.thing)
        return fact(f"aim_{aim.replace(' ', '_')}", what=what)

    @property
    def whom(self) -> object:
        kinds = {one.name for one in self.foes}
        return fact("the_kind", kind=kinds.pop()) if len(kinds) == 1 < len(self.foes) else self.foes

    @property
    def _is_a_find(self) -> bool:
        return any(one.name == self.thing for one in self.scene.game.room.things)

    @property
    def _helper(self) -> str | None:
        """A statue is no help in breaking itself."""
        is_object = not self.foes and (self.trick.leaves or self.trick.name in ("climb", "make"))
        return next((one for one in (self.item, None if is_object else self.thing) if self._fits(one)), None)

    def _edges(self, effect: Effect | None) -> list[int]:
        scene, traits, game = self.scene, self.traits, self.scene.game
        lit = bool(game.delve and game.delve.lit)
        edges = [temper.boldness(self.actor), -(lit and self.trick.approach == "stealth")]
        edges.append(lit and "light" in self.trick.helped_by)
        edges.append(bool(self._helper) or self._fits(self.thing))
        if not self.foes:
            return edges
        kind = self.foes[0].name
        nature = temper.nature_of(scene, kind)
        tempted = nature.wants in traits and effect in _TEMPTING
        daunted = nature.fears in traits and effect in _DAUNTING
        if tempted or daunted:
            scene.tell("it_wants" if tempted else "it_fears", kind=kind, wants=nature.wants, fears=nature.fears)
        off_guard = game.room.unnoticed or not any(map(temper.is_alert, self.foes))
        deaf = self.trick.approach == "talk" and not nature.speaks and effect == "fooled"
        hostile = monsters_are_hostile(scene) and effect in ("fooled", "won over", "frightened")
        wary = (temper.is_guarding(scene) or bool(game.fight)) and effect in _GETS_BY
        return [*edges, tempted, daunted, off_guard, -(deaf or hostile or wary)]

    def _fits(self, name: str | None) -> bool:
        return not traits_of(self.scene, name).isdisjoint(self.trick.helped_by)

    def spend_item(self, for_good: bool, quietly: bool = False) -> None:
        """It is gone, or else lies in the room."""
        game, item = self.scene.game, self.item
        if item is None:
            return
        holder = next((one for one in (self.actor, *game.living_party) if one.carried(item)), None)
        if holder:
            holder.put_down(self.scene, item)
        elif Thing(name=item) in game.room.things:
            game.room.things.remove(Thing(name=item))
        treasure = next((thing for thing in game.delve.haul if thing.name == item), None) if game.delve else None
        if game.delve and treasure and for_good:
            game.delve.haul.remove(treasure)
        elif game.delve and not (treasure or for_good):
            game.room.things.append(Thing(name=item))
        if not quietly:
            gone = "item_given" if self.trick.name == "bribe" else "item_gone"
            self.scene.tell(gone if for_good else "item_lies", what=item)

    def pay(self) -> None:
        """The one cost of a failure: a worse mood, a free attack, or noise and time."""
        scene, game = self.scene, self.scene.game
        alert = [one for one in self.foes or game.living_monsters if temper.is_alert(one)]
        if self.has_knack:
            scene.tell("no_harm_done")
        elif alert and monsters_are_hostile(scene):
            temper.provoke(scene)
            game.join_battle()
            dungeon_rules(scene).strike((alert[0].key,), (self.actor.key,))
        elif alert:
            temper.provoke(scene)
            scene.doers.clear()
            scene.tell("mood_sours")
        elif game.delve and not game.living_monsters:
            scene.tell("made_noise" if self.trick.approach == "force" else "lost_time")
            dungeon_rules(scene).spend_time()
        else:
            scene.tell("lost_time")
        scene.success = False
