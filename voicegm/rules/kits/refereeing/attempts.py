"""Anything that a character tries: who, how, on what and with what."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any, Literal, Self

from pydantic import Field

from voicegm.rules.core.command import Actors, Ask, Check, Foes
from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.dungeon import Direction
from voicegm.rules.kits.dungeons.dungeon_rules import dungeon_rules
from voicegm.rules.kits.dungeons.encounters import close_fight
from voicegm.rules.kits.dungeons.moving import Go
from voicegm.rules.kits.dungeons.state import DungeonScene, GameWithDungeons, who_acts
from voicegm.rules.kits.dungeons.tables import Oddity
from voicegm.rules.kits.magic.powers import ON_MONSTERS
from voicegm.rules.kits.refereeing import on_monsters, on_people, on_things
from voicegm.rules.kits.refereeing.accounting import BLOW, Account
from voicegm.rules.kits.refereeing.aiming import Aim
from voicegm.rules.kits.refereeing.choosing import SPEECH
from voicegm.rules.kits.refereeing.deed import Deed
from voicegm.rules.kits.refereeing.effects import bring_about
from voicegm.rules.kits.refereeing.naming import Naming, oddity_named
from voicegm.rules.kits.refereeing.small_talk import sounds_like_talk
from voicegm.rules.kits.refereeing.tables import Trick

_MOST_DOUBT, _DOUBT_WITH_A_RIVAL = 0.5, 0.1
"""The chance of being no attempt at which a line is let go: by itself, and if it may be another command."""
_NO_DOUBT = 0.02


class Attempt(Check[GameWithDungeons]):
    kind = "attempt"

    who: Actors = ()
    verb: str | None = None
    """A row of the tricks."""
    targets: Foes = ()
    person: bool = False
    item: str | None = None
    thing: str | None = None
    """A piece of scenery, a find, or what a person is asked about."""
    way: Direction | None = None
    ally: str | None = None
    gold: int = 0
    """From the purse."""
    onward: bool = False
    """The party goes on by `way`."""
    goal: str = Field("", exclude=True)
    """The answer to what it is for: a row of the goals, or a place among those offered."""
    other: str | None = Field(None, exclude=True)
    """Someone who was said to act meanwhile."""
    head: str = Field("", exclude=True)
    verbs: tuple[str, ...] = Field((), exclude=True)
    words: tuple[str, ...] = Field((), exclude=True)
    """As they were said. Settling reads the fields above from them."""
    meant: bool = Field(False, exclude=True)
    """The table has said that it is no passing remark."""

    addressed: bool = Field(False, exclude=True)
    """It is worded as a question, and is meant all the same."""
    doubt: Literal["past", "cut short", "guess"] | None = Field(None, exclude=True)
    rival: Literal["looks", "acts"] | None = Field(None, exclude=True)
    """What another command does, that the line could be guessed to be."""
    by_name: bool = Field(False, exclude=True)
    """A character was named, which passengers who speak of themselves do not do."""

    @classmethod
    def with_defaults(cls, slots: Mapping[str, Any], scene: DungeonScene) -> Mapping[str, Any]:
        by_name = _names_someone(slots.get("who", ()))
        only_looks = set(slots.get("verbs", ())) in ({"study"}, {"listen"}) and not scene.game.living_monsters
        if only_looks and not (by_name or scene.spotlight.actor):  # Who "I" is makes no odds, so it is not asked.
            slots = {name: value for name, value in slots.items() if name != "who"}
        return {**slots, "by_name": by_name}

    def settled(self, scene: DungeonScene) -> Self:
        if self.verb and self.who and not self.model_fields_set & {"words", "verbs"}:
            return self
        if self.modifier:
            raise Refusal("attempt_takes_no_modifier")
        if self.doubt == "cut short":
            raise Refusal("cut_short")
        who_acts(scene, self.who)
        aim, other = self.aim(scene)
        if scene.game.unrefereed and not self.verb:
            attempt = self._judged(Account(aim))
        elif self._may_be_talk(aim):
            raise Ask("is_that_an_attempt", "meant", "yes")
        else:
            attempt = self._as_aimed(aim)
        if attempt.targets and attempt.verb not in SPEECH and aim.lacking and scene.game.unrefereed:
            scene.tell("makes_do", thing=aim.lacking)
        return attempt.model_copy(update={"other": other})

    def aim(self, scene: DungeonScene) -> tuple[Aim, str | None]:
        """Also gives anyone who was said to act meanwhile."""
        verbs = (self.verb,) if self.verb else self.verbs
        said, who = " ".join(self.words).replace("something to eat", "food").split(), self.who
        if self.doubt == "guess" and (named := Naming(scene, takewhile(lambda word: word != "i", said)).ally):
            said, who = [word for word in said if word != scene.game.character(named).name.lower()], (named,)
        said, other = _until_another_acts(scene, said)
        return Aim(scene, said, verbs, self.head, who, self.targets), other

    def _as_aimed(self, aim: Aim) -> Self:
        return self.model_validate({**aim.fields(), "edge": self.edge})

    def _may_be_talk(self, aim: Aim, of_no_attempt: float = _MOST_DOUBT) -> bool:
        if self.meant or self.addressed:
            return False
        if of_no_attempt > _MOST_DOUBT and aim.trick() != "use":
            return True
        is_placed = aim.has_subject or (aim.is_anchored and {"you", "your"}.isdisjoint(aim.words))
        is_plain = is_placed and of_no_attempt < _NO_DOUBT
        return bool(self.doubt) or (not is_plain and sounds_like_talk(aim, self.by_name))

    def _judged(self, account: Account) -> Self:
        """As the rules read it, or as its words plainly show, or for the goal that the table gives when asked."""
        aim, may_be_talk = account.aim, self._may_be_talk(account.aim, account.of_no_attempt)
        if self.doubt == "guess" and account.of_no_attempt > (_DOUBT_WITH_A_RIVAL if self.rival else _MOST_DOUBT):
            raise Refusal("no_attempt")
        if self.rival == "looks" and account.offers[0] in ("search", "listen"):  # It comes to the same.
            raise Refusal("no_attempt")
        goal = account.answered(self.goal) if self.goal else account.settled(may_be_talk or self.meant)
        if goal is None and not (self.meant or self.addressed) and account.of_no_attempt > _MOST_DOUBT:
            raise Ask("is_that_an_attempt", "meant", "yes")
        if goal == "hurt" and account.is_a_blow:
            aim.goal = account.goals[BLOW]
        elif goal != account.own:
            aim.goal = account.goals[goal or account.offers[0]]
        if goal is None:
            aim.check_is_here()  # No answer would help with what is missing.
            raise account.question()
        attempt = self._as_aimed(aim)
        if may_be_talk and not (self.goal or account.lacks_its_target):
            raise account.confirmation(goal, attempt._deed(aim.scene))
        return attempt

    def _deed(self, scene: DungeonScene) -> Deed:
        trick, foes = scene.book[Trick][self.verb or ""], [scene.game.monster(key) for key in self.targets]
        actor = who_acts(scene, self.who)
        return Deed(scene, actor, trick, foes, self.item, self.thing, self.way, self.ally, self.edge, self.gold)

    def play(self, scene: DungeonScene) -> None:
        game, trick = scene.game, scene.book[Trick].get(self.verb or "")
        if trick is None:
            raise Refusal("nobody_to_try_it_on")
        if game.unrefereed:
            close_fight(scene)
        foes = [game.monster(key) for key in self.targets]
        for foe in foes:
            foe.check_alive()
        deed = self._deed(scene)
        if trick.name == "attack" and foes:
            dungeon_rules(scene).swing(self.who, min(foes, key=lambda foe: foe.hp).key)
            return
        if not game.unrefereed:
            deed.works(None)
            return
        self._check_still_there(scene)
        if trick.name != "ready":
            game.note_deeds(scene, [deed.actor])
        oddity = oddity_named(scene, self.item)
        if self.person and game.room.person:
            on_people.resolve(deed, game.room.person)
        elif oddity and oddity.effect and trick.name == "use":
            _use(deed, oddity)
        elif foes and trick.on_monsters:
            on_monsters.resolve(deed)
        else:
            on_things.resolve(deed)
        if self.other:
            scene.tell("one_at_a_time", who=game.character(self.other))
        if self.onward and game.delve and (scene.success or not game.living_monsters):
            Go(direction=self.way).settled(scene).play(scene)

    def _check_still_there(self, scene: DungeonScene) -> None:
        game = scene.game
        if (state := game.room.changed.get(self.thing or "")) and self.verb != "study" and state != "moved":
            scene.forbid("scenery_spent", thing=self.thing, state=state)
        at_hand = [*(item for one in game.living_party for item in one.inventory), *(t.name for t in game.room.things)]
        if self.item and self.item not in at_hand:
            raise Refusal("nobody_has_it", item=self.item)


def _until_another_acts(scene: DungeonScene, said: list[str]) -> tuple[list[str], str | None]:
    """In "lowers it while Tom holds the plate", the plate is no part of this attempt. Also gives that other."""
    at = next((at for at, word in enumerate(said) if word in ("while", "whilst")), len(said))
    other = Naming(scene, said[at + 1 : at + 2]).ally
    return (said[:at], other) if other and at else (said, None)


def _names_someone(said: object) -> bool:
    """Whether a mention has a name, however deep the grammar has wrapped it."""
    return isinstance(said, tuple) and (said[:1] == ("name",) or any(map(_names_someone, said)))


def _use(deed: Deed, oddity: Oddity) -> None:
    """An odd item works without a roll, but only once on any one monster."""
    scene, effect = deed.scene, oddity.effect
    assert effect
    foes = deed.foes if oddity.area else sorted(deed.foes, key=temper.is_alert)[-1:]
    if effect in ON_MONSTERS and not foes:
        raise Refusal("save_it_for_monsters", item=oddity.name)
    if effect in (*ON_MONSTERS, "slipped past"):
        on_monsters.check_not_wise(deed, deed.foes if effect == "slipped past" else foes, oddity.name)
    scene.tell("uses_oddity", who=deed.actor, item=oddity.name)
    amount = sum(dungeon_rules(scene).trap_damage() for _ in range(2)) if effect in ("hurt", "healed") else 0
    friend = scene.game.character(deed.ally) if deed.ally else deed.actor
    if effect == "healed" and not friend.wounded:
        scene.forbid("not_hurt", who=friend)
    targets = [friend] if effect in ("healed", "emboldened") else foes
    bring_about(scene, effect, targets, amount, oddity.nature, deed.way)
    if oddity.once:
        deed.spend_item(for_good=True)


COMMANDS = (Attempt,)
