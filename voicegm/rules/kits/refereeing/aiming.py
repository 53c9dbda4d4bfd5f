"""From the verbs and the words of an attempt to who does it, to what and with what."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile
from typing import Any

from voicegm.rules.core.command import Ask, Noun
from voicegm.rules.core.creatures import Monster
from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.state import DungeonScene
from voicegm.rules.kits.refereeing.answers import topic_of
from voicegm.rules.kits.refereeing.choosing import SPEECH, Choice
from voicegm.rules.kits.refereeing.naming import Naming, traits_of
from voicegm.rules.kits.refereeing.on_monsters import ONE_AT_A_TIME, POCKETS
from voicegm.rules.kits.refereeing.purse import USUAL_BRIBE, most_money
from voicegm.rules.kits.refereeing.scenery import scenery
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
    ) -> None:
        actors = [one for one in temper.ready(scene) if one.key in who or not who]
        actors = actors or [scene.game.character(key) for key in who] or scene.game.living_party
        super().__init__(scene, said, verbs, head, actors)
        self.chosen, self.has_subject = chosen, bool(who)
        self.goal: Goal | None = None
        """What it is for, where that is not what the rules read it as."""

    def fields(self) -> dict[str, Any]:
        trick = self._chosen
        actor = temper.ablest(self.scene, self.actors, trick.approach, trick.skill)
        fields: dict[str, Any] = {"who": (actor.key,), "verb": trick.name, "item": self.carried, "ally": self.ally}
        if trick.name == "attack" and self.has_subject:
            fields["who"] = tuple(one.key for one in self.actors)
        reads = trick.name in ("use", "unlock") or "read" in self.words
        reads = reads or (self.head.startswith("read") and bool(self.game.living_monsters))
        if self.game.unrefereed and reads and "scroll" in (self.carried or "") and trick.name not in SPEECH:
            raise Refusal("read_it_out", who=actor)
        if not self.game.unrefereed:
            return fields | {"targets": tuple(one.key for one in self.monsters)}
        if gold := self._gold(trick):
            fields |= {"gold": gold, "item": None}
        if self.is_for_person(trick):
            if trick.name == "bribe" and not (gold or self.carried) and (gear := self.having("gear")):
                raise Refusal("nobody_carries_one", item=gear[0])
            return fields | {
                "person": True,
                "ally": None,
                "thing": topic_of(self, trick.name, self.head),
                "way": self.way,
            }
        targets = self._targets(trick)
        self.check_is_here()
        if not self.goal:
            self._check_object(trick, bool(targets))
        ally = self.ally if trick.name in ("help", "tend", "use", "hand over") else None
        ally = None if self.head.startswith(("drink", "swallow")) else ally
        fields["onward"] = trick.name == "sneak" and self._leaves
        return fields | {"targets": targets, "thing": self._object(trick, bool(targets)), "way": self.way, "ally": ally}

    @property
    def _leaves(self) -> bool:
        """As in "creeps north" and "slips out the north door", but not "hides by the north door"."""
        before = self.words[: self.words.index(self.way)] if self.way in self.words else None
        through = {"through", "out"}.intersection(self.words[-5:]) and self.having("way")
        return bool(self.way and (through or self.way_to_room or (before is not None and before[-1:] != ["the"])))

    @property
    def _chosen(self) -> Trick:
        """For a goal, the trick of any verb that was said and serves it."""
        tricks, goal = self.scene.book[Trick], self.goal
        if goal is None:
            if name := self.trick():
                return tricks[name]
            answers = {f"{lead}{how}": verb for how, verb in _APPROACHES.items() for lead in ("", "by ", "with ")}
            raise Ask("by_what_means", "verb", answers)
        said = (self.trick(), *reversed(self.verbs))
        suited = [goal.instead[one] for one in (*said, *sorted(self.traits)) if one in goal.instead and self.carried]
        return tricks[next(iter([*suited, *(verb for verb in said if verb in goal.tricks), *goal.tricks]))]

    def _object(self, trick: Trick, at_monsters: bool) -> str | None:
        looks_for_traps = (
            trick.name == "study" and not at_monsters and bool({"trap", "flagstone", "floor"} & {*self.words})
        )
        if trick.name == "make":
            return self.product or self.made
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
    def lacking(self) -> str | None:
        """A piece of furniture that the attempt counts on, and the room does not have."""
        heavy = [word for word in self.having("heavy") if word not in (*self.having("anywhere"), *self.having("body"))]
        heavy = [word for word in heavy if word != "chest" or not self.at_monsters]
        return heavy[0] if heavy and heavy[0] not in map(singular, scenery(self.game.room)) else None

    def is_for_person(self, trick: Trick) -> bool:
        if self.monsters or not self.game.room.person or trick.name in ("hand over", "block", "use", "climb", "make"):
            return False
        if self.goal and trick.name not in ("steal", "study", "tend", "sneak"):
            return self.goal.at_them and (self.person or not self.game.living_monsters)
        unsaid = not self.game.living_monsters and bool(trick.on_monsters) and not trick.on_things
        unsaid = unsaid or (trick.name in ("sneak", "study") and "he" in self.words and not self.game.living_monsters)
        is_theirs = "his" in self.words and not (self.ally or (trick.name == "study" and self.is_anchored))
        return self.person or unsaid or (trick.name in ("steal", "tend", "study") and is_theirs)

    def is_for_monsters(self, trick: Trick) -> bool:
        if (trick.name != "use" and not trick.on_monsters) or (self.goal and self.goal.alone):
            return False
        # In a fight, or with oil, a fire is meant for them.
        is_loose = trick.name == "burn" and bool(self.game.fight or "slick" in self.traits)
        is_loose = is_loose or (trick.name == "hold" and bool(self.game.fight) and not self.thing)
        is_loose = is_loose or self.head.startswith(("wait", "watch")) or bool(self.goal and self.goal.at_them)
        return trick.name not in _OF_THE_ROOM or self.at_monsters or is_loose or self.words in ([], ["it"])

    def _targets(self, trick: Trick) -> tuple[str, ...]:
        """With none named, all that are here. A trick for one at a time asks, if they differ."""
        everyone = self.game.living_monsters
        if self.chosen:
            return tuple(self.chosen)
        if not self.is_for_monsters(trick):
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

    def check_is_here(self) -> None:
        """A monster or a piece of gear that the attempt counts on."""
        trick = self._chosen
        speech = trick.name in SPEECH
        pointed_at = self.having("foe") and self.game.living_monsters
        elsewhere = trick.name in ("listen", "scout", "block", "snare", "pour") or (speech and pointed_at)
        kind = self.absent_kind
        if kind and not (elsewhere or (speech and self.anyone_here and self._is_spoken_of(kind))):
            raise Refusal("not_here", thing=kind)
        used = self.offered
        food = [word for word in used.having("food") if word not in ("bone", "bar") and trick.spends and not self.thing]
        gear = [word for word in (*used.having("gear"), *food) if not self.is_figurative(word)]
        if gear and not (self.carried or speech or self.treasure or trick.name == "steal" or self._gold(trick)):
            scenic = self.thing and self.thing.startswith(gear[0])
            if not (scenic or (gear[0] in self.having("gold") and trick.name in ("bribe", "study"))):
                raise Refusal("nobody_carries_one", item=gear[0])

    def _is_spoken_of(self, kind: str) -> bool:
        """Not spoken to, as in "bluffs the dragon"."""
        return not {"the", "to", "at"}.issuperset(self.words[: self.place(kind)])

    @property
    def missing_target(self) -> str | None:
        """What a throw is at, if it is nothing that is here."""
        if self.verbs[:1] != ("throw",) or "at" not in self.said:
            return None
        target = Naming(self.scene, self.said[self.said.index("at") + 1 :])
        is_here = target.thing or target.treasure or target.ally or target.having("way") or "trap" in target.words
        return target.strange[0] if target.said[:1] == ["the"] and target.strange and not is_here else None

    def _check_object(self, trick: Trick, at_monsters: bool) -> None:
        if self.missing_target and not at_monsters:
            raise Refusal("not_here", thing=self.missing_target)
        needs_a_thing = trick.on_things and not at_monsters and trick.name not in _NEED_NOTHING
        after_the = list(dropwhile(lambda word: word not in ("the", "that", "those"), self.said))[1:]
        named = list(takewhile(self.strange.__contains__, after_the))
        if (needs_a_thing or trick.name == "use") and named and not self.is_anchored:
            raise Refusal("not_here", thing=named[-1])
