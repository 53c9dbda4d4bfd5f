"""From the verbs and the words of an attempt to who does it, to what and with what."""

from collections.abc import Sequence
from typing import Any

from voicegm.rules.core.command import Ask, Noun
from voicegm.rules.core.creatures import Monster
from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.state import DungeonScene
from voicegm.rules.kits.refereeing.answers import topic_of
from voicegm.rules.kits.refereeing.choosing import SPEECH, Choice
from voicegm.rules.kits.refereeing.naming import traits_of
from voicegm.rules.kits.refereeing.on_monsters import ONE_AT_A_TIME, POCKETS
from voicegm.rules.kits.refereeing.purse import USUAL_BRIBE, most_money
from voicegm.rules.kits.refereeing.scenery import scenery
from voicegm.rules.kits.refereeing.steps import steps_of
from voicegm.rules.kits.refereeing.tables import Goal, Trick
from voicegm.word_forms import singular

_APPROACHES = {"force": "shove", "stealth": "sneak", "wits": "distract", "talk": "persuade", "agility": "leap"}
_OF_THE_ROOM = ("shove", "smash", "cut", "burn", "study", "listen", "hold")
"""With scenery named and no monster, these are for the scenery."""
_NEED_NOTHING = ("listen", "scout", "help", "sneak", "snare", "ready", "roar", "pray", "clatter")
_AT_A_DOOR = ("shove", "smash", "cut", "burn", "unlock", "tinker")


class Aim(Choice):
    def __init__(
        self,
        scene: DungeonScene,
        said: Sequence[str],
        verbs: Sequence[str],
        head: str,
        who: Sequence[str],
        chosen: Sequence[str],
        starts: Sequence[int] = (),
    ) -> None:
        actors = [one for one in temper.ready(scene) if one.key in who or not who]
        actors = actors or [scene.game.character(key) for key in who] or scene.game.living_party
        super().__init__(scene, said, verbs, head, actors)
        self.chosen, self.has_subject = chosen, bool(who)
        self.steps = steps_of(said, verbs, starts, head)
        self.goal: Goal | None = None
        """What the table has said that it is for."""

    def fields(self) -> dict[str, Any]:
        trick = self.scene.book[Trick][self.goal.tricks[0] if self.goal else self._verb()]
        actor = temper.ablest(self.scene, self.actors, trick.approach, trick.skill)
        fields: dict[str, Any] = {"who": (actor.key,), "verb": trick.name, "item": self.carried, "ally": self.ally}
        reads = trick.name in ("use", "unlock") or "read" in self.words
        if self.game.unrefereed and reads and "scroll" in (self.carried or "") and trick.name not in SPEECH:
            raise Refusal("read_it_out", who=actor)
        if not self.game.unrefereed:
            return fields | {"targets": tuple(one.key for one in self.monsters)}
        if gold := self._gold(trick):
            fields |= {"gold": gold, "item": None}
        if self._is_for_person(trick):
            if trick.name == "bribe" and not (gold or self.carried) and (gear := self.having("gear")):
                raise Refusal("nobody_carries_one", item=gear[0])
            return fields | {
                "person": True,
                "ally": None,
                "thing": topic_of(self, trick.name, self.head),
                "way": self.way,
            }
        targets = self._targets(trick)
        if not (gold or self.goal or (trick.name == "arrange" and not self.verbs)):
            self._check_is_here(trick, bool(targets))
        ally = self.ally if trick.name in ("help", "tend", "use", "hand over") else None
        ally = None if self.head.startswith(("drink", "swallow")) else ally
        fields["onward"] = trick.name == "sneak" and self._leaves
        if targets and trick.name not in SPEECH and (lacking := self._lacking):
            self.scene.tell("makes_do", thing=lacking)
        return fields | {"targets": targets, "thing": self._object(trick, bool(targets)), "way": self.way, "ally": ally}

    @property
    def _leaves(self) -> bool:
        """As in "creeps north" and "slips out the north door", but not "hides by the north door"."""
        before = self.words[: self.words.index(self.way)] if self.way in self.words else None
        through = {"through", "out"}.intersection(self.words[-5:]) and self.having("way")
        return bool(self.way and (through or (before is not None and before[-1:] != ["the"])))

    def _verb(self) -> str:
        if verb := self.trick():
            return verb
        if self.verbs:
            self._check_is_here(self.scene.book[Trick]["use"], False)
        if self.game.delve and not self.anyone_here:
            return "arrange"  # What it is for will be asked.
        answers = {said: verb for how, verb in _APPROACHES.items() for said in (how, *_with_leads(how))}
        raise Ask("by_what_means", "verb", answers)

    def _object(self, trick: Trick, at_monsters: bool) -> str | None:
        looks_for_traps = (
            trick.name == "study" and not at_monsters and bool({"trap", "flagstone", "floor"} & {*self.words})
        )
        if trick.name == "make":
            return self.product
        if trick.name in ("steal", "study") and self.treasure and not looks_for_traps:
            return self.treasure
        if trick.name == "steal" and at_monsters and (self.at_monsters or "his" in self.words) and self.strange:
            return POCKETS
        if "trap" in self.words and not at_monsters and trick.name != "snare":
            return "trap" if self.game.room.trap or trick.name in ("study", "tinker") else self.thing
        if trick.name in SPEECH and not self.carried:
            return next((word for word in self.words if traits_of(self.scene, word) & {"prayer", "music"}), None)
        doors = [word for word in self.having("way") if word in ("door", "gate", "lock", "hatch")]
        if doors and trick.name in _AT_A_DOOR and not at_monsters and self._comes_first(doors[0]):
            return "door"
        return None if self.thing in self.having("body") else self.thing

    def _comes_first(self, door: str) -> bool:
        """ "Rams the door with the table", but not "picks the lock on the chest"."""
        fixture = self.thing and traits_of(self.scene, self.thing).isdisjoint(("personal", "way", "anywhere"))
        return not fixture or self.head.startswith("us") or "with" in self.words[self.words.index(door) :]

    def _gold(self, trick: Trick) -> int:
        """Money from the purse, where no treasure is named."""
        if trick.name not in ("bribe", "lure", "throw", "distract") or not (
            self.game.monsters or self.game.room.person
        ):
            return 0
        money = {"gold", "coin", "money", "cash", "gp"}.intersection(self.words)
        treasure = self.carried and "coin" not in self.carried
        usual = int(min(USUAL_BRIBE if trick.name == "bribe" else 1, most_money(self.scene)))
        unnamed = trick.name == "bribe" and self.head.startswith(("brib", "pay")) and self.person and not self.carried
        return 0 if treasure or not (money or unnamed) else self.amount or usual

    @property
    def _lacking(self) -> str | None:
        """A piece of furniture that the attempt counts on, and the room does not have."""
        heavy = [word for word in self.having("heavy") if word not in (*self.having("anywhere"), *self.having("body"))]
        return heavy[0] if heavy and heavy[0] not in map(singular, scenery(self.game.room)) else None

    def _is_for_person(self, trick: Trick) -> bool:
        if self.monsters or not self.game.room.person or trick.name in ("hand over", "block", "use", "climb", "make"):
            return False
        if self.goal and trick.name != "steal":
            return self.goal.at_them and (self.person or not self.game.living_monsters)
        unsaid = not self.game.living_monsters and trick.approach == "talk" and trick.name != "roar"
        unsaid = unsaid or (trick.name == "sneak" and "he" in self.words and not self.game.living_monsters)
        return self.person or unsaid or (trick.name in ("steal", "tend") and "his" in self.words and not self.ally)

    def _targets(self, trick: Trick) -> tuple[str, ...]:
        """With none named, all that are here. A trick for one at a time asks, if they differ."""
        everyone = self.game.living_monsters
        if self.chosen:
            return tuple(self.chosen)
        if trick.name != "use" and not trick.on_monsters:
            return ()
        # In a fight, or with oil, a fire is meant for them.
        is_loose = trick.name == "burn" and bool(self.game.fight or "slick" in self.traits)
        is_loose = is_loose or self.head.startswith(("wait", "watch")) or bool(self.goal and self.goal.at_them)
        if trick.name in _OF_THE_ROOM and not (self.at_monsters or is_loose) and self.words not in ([], ["it"]):
            return ()
        for_one = trick.on_monsters in ONE_AT_A_TIME or trick.name == "disarm"
        targets = self.monsters or (self._described if for_one else []) or everyone
        if for_one and len({one.name for one in targets}) > 1:
            kinds = {Noun(one.name): (one.key,) for one in reversed(targets)}
            raise Ask("which_thing", "targets", kinds, things=[kind.name for kind in kinds])
        return tuple(one.key for one in (everyone if trick.on_monsters == "slipped past" else targets))

    @property
    def _described(self) -> list[Monster]:
        """As "him" or "the big one" for the strongest, and "them" for the many."""
        everyone, said = self.game.living_monsters, set(self.words)
        if not everyone:
            return []
        if said & {"little", "small", "smallest", "them", "they", "their"}:
            kind = min(everyone, key=lambda one: one.max_hp).name
        elif said & {"big", "biggest", "leader", "boss", "him", "he", "his", "her", "it", "its"}:
            kind = max(everyone, key=lambda one: one.max_hp).name
        else:
            return []
        return [one for one in everyone if one.name == kind]

    def _check_is_here(self, trick: Trick, at_monsters: bool) -> None:
        """What is impossible is refused with the reason."""
        speech = trick.name in SPEECH
        pointed_at = self.having("foe") and self.game.living_monsters
        elsewhere = trick.name in ("listen", "scout", "block", "snare", "pour") or (speech and pointed_at)
        if (kind := self.absent_kind) and not (elsewhere):
            raise Refusal("not_here", thing=kind)
        food = [word for word in self.having("food") if word not in ("bone", "bar") and trick.spends and not self.thing]
        gear = [word for word in (*self.having("gear"), *food) if not self.is_figurative(word)]
        if gear and not (self.carried or speech or self.treasure or trick.name == "steal"):
            scenic = self.thing and self.thing.startswith(gear[0])
            if not (scenic or (gear[0] in self.having("gold") and trick.name in ("bribe", "study"))):
                raise Refusal("nobody_carries_one", item=gear[0])
        needs_a_thing = trick.on_things and not at_monsters and trick.name not in _NEED_NOTHING
        if (needs_a_thing or trick.name == "use") and self.strange and not self.is_anchored:
            raise Refusal("not_here", thing=self.strange[0] if len(self.strange) > 2 else self.strange[-1])


def _with_leads(how: str) -> list[str]:
    return [" ".join((lead, how)) for lead in ("by", "with")]
