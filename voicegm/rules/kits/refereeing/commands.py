"""Who referees, and the orders that only make sense with monsters that act."""

from voicegm.rules.core.command import Allies, Command
from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.dungeons import parley, temper
from voicegm.rules.kits.dungeons.dungeon import short_names
from voicegm.rules.kits.dungeons.dungeon_rules import Exploration, dungeon_rules
from voicegm.rules.kits.dungeons.encounters import monsters_are_hostile
from voicegm.rules.kits.dungeons.state import DungeonScene, GameWithDungeons, treasure_carried
from voicegm.rules.kits.fights.turns import Initiative
from voicegm.rules.kits.refereeing.attempts import Attempt
from voicegm.rules.kits.refereeing.monsters_turn import waiting


class SetReferee(Command[GameWithDungeons]):
    kind = "set_referee"

    own: bool
    """The table has one of its own."""

    def play(self, scene: DungeonScene) -> None:
        scene.game.referee = self.own
        scene.tell("own_referee" if self.own else "my_refereeing")


class FightThem(Exploration):
    """It starts a fight. In one, all who have still to act attack."""

    kind = "fight_them"

    def play(self, scene: DungeonScene) -> None:
        game = scene.game
        if not game.living_monsters:
            raise Refusal("nothing_to_fight")
        off_guard = game.unrefereed and not temper.watchers(scene)
        if not (game.fight or off_guard):
            if game.unrefereed:
                temper.provoke(scene)
            Initiative[GameWithDungeons]().play(scene)
            return
        attackers = waiting(scene, game.join_battle()) or [one.key for one in temper.ready(scene)]
        if not attackers:
            raise Refusal("nobody_can_take_a_turn")
        dungeon_rules(scene).attack(attackers)


class Wait(Exploration):
    kind = "wait"

    who: Allies = ()

    def play(self, scene: DungeonScene) -> None:
        game = scene.game
        scene.tell("waited")
        game.note_deeds(scene, [game.character(key) for key in self.who] or game.party)
        if game.delve and not game.living_monsters:
            dungeon_rules(scene).spend_time()


class Offer(parley.Offer):
    """Treasure simply buys off monsters that are at ease. With no referee, any other offer is an attempt."""

    def play(self, scene: DungeonScene) -> None:
        game, person = scene.game, scene.game.room.person
        unwanted = person and self.thing and self.thing not in short_names(person.wants)
        items = [item for one in game.living_party for item in one.inventory if self.thing in short_names(item)]
        spare = items and game.delve and items[0] != game.delve.prize
        if game.unrefereed and unwanted and spare and (self.person or not game.living_monsters):
            Attempt(verb="bribe", person=True, item=items[0]).play(scene)
            return
        if not (game.unrefereed and game.living_monsters) or self.person or self._is_plain_bribe(scene):
            super().play(scene)
            return
        if self.thing and not items:
            raise Refusal("nobody_has_it", item=self.thing)
        if not temper.ready(scene):
            raise Refusal("nobody_on_their_feet")
        speaker, targets = temper.ablest(scene, temper.ready(scene), "talk"), [one.key for one in game.living_monsters]
        Attempt(who=(speaker.key,), verb="bribe", targets=tuple(targets), item=next(iter(items), None)).play(scene)

    def _is_plain_bribe(self, scene: DungeonScene) -> bool:
        delve = scene.game.delve
        if not delve or monsters_are_hostile(scene) or temper.is_guarding(scene):
            return False
        treasure = [thing.name for thing in treasure_carried(scene)]
        return any(self.thing in short_names(name) if self.thing else name != delve.prize for name in treasure)


COMMANDS = (SetReferee, FightThem, Wait, Offer)
