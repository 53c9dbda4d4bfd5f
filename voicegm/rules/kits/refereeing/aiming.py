"""From the verbs and the words of an attempt to what it is for."""

from collections.abc import Sequence
from typing import Any

from voicegm.rules.core.command import Ask, Noun
from voicegm.rules.core.creatures import Monster
from voicegm.rules.core.facts import Refusal
from voicegm.rules.kits.dungeons import temper
from voicegm.rules.kits.dungeons.state import DungeonScene
from voicegm.rules.kits.refereeing.naming import Naming, oddity_named, traits_of
from voicegm.rules.kits.refereeing.on_monsters import ONE_AT_A_TIME
from voicegm.rules.kits.refereeing.on_people import TOPICS
from voicegm.rules.kits.refereeing.scenery import scenery
from voicegm.rules.kits.refereeing.tables import Trick
from voicegm.word_forms import singular

_APPROACHES = {"force": "shove", "stealth": "sneak", "wits": "distract", "talk": "persuade", "agility": "leap"}
SPEECH = ("bluff", "persuade", "ask", "scare", "roar", "sing", "pray", "tame")
"""The words after these are what is said, and need name nothing that is here."""
_USED_ON_MONSTERS = {
    "fire": "scare", "prayer": "pray", "binds": "hold", "food": "lure", "gold": "bribe", "drink": "bribe",
    "music": "sing", "dust": "blind", "shiny": "blind", "slick": "pour", "cloth": "blind", "noise": "clatter",
    "heavy": "shove", "cover": "sneak",
}  # fmt: skip
_USED_ON_THINGS = {"fire": "light", "pick": "unlock", "lever": "unlock", "binds": "climb", "shiny": "scout"}
_HANDLING = ("attack", "bribe", "study", "ask", "steal")
"""Any other verb sets an odd item off, unless it is only a light."""
_OF_THE_ROOM = ("shove", "smash", "cut", "burn", "study", "listen", "hold")
"""With scenery named and no monster, these are for the scenery."""


class Aim(Naming):
    def __init__(
        self, scene: DungeonScene, said: Sequence[str], verbs: Sequence[str], who: Sequence[str], chosen: Sequence[str]
    ) -> None:
        super().__init__(scene, said)
        self.verbs, self.chosen = verbs, chosen
        self.actors = [one for one in temper.ready(scene) if one.key in who or not who]
        self.actors = self.actors or [scene.game.character(key) for key in who] or scene.game.living_party
        self.has_subject = bool(who)
        self.carried = self.item(self.actors)

    @property
    def is_anchored(self) -> bool:
        """Whether it names anything that is in the game."""
        here = self.monsters or self.person or self.ally or self.carried or self.thing or self.treasure or self.way
        return bool(here or self.having("way") or "trap" in self.words or (self.having("foe") and self.game.monsters))

    def fields(self) -> dict[str, Any]:
        trick = self.scene.book[Trick][self._verb()]
        actor = temper.ablest(self.scene, self.actors, trick.approach, trick.skill)
        fields: dict[str, Any] = {"who": (actor.key,), "verb": trick.name, "item": self.carried, "ally": self.ally}
        if not self.game.unrefereed:
            return fields | {"targets": tuple(one.key for one in self.monsters)}
        if self._is_for_person(trick):
            return fields | {"person": True, "thing": self._topic() if trick.name == "ask" else None}
        targets = self._targets(trick)
        self._check_is_here(trick, bool(targets))
        thing = self.thing
        if trick.name in ("steal", "study") and self.treasure:
            thing = self.treasure
        elif "trap" in self.words and self.game.room.trap and not targets and trick.name != "snare":
            thing = "trap"
        elif trick.name in SPEECH and not self.carried:
            thing = next((word for word in self.words if traits_of(self.scene, word) & {"prayer", "music"}), None)
        ally = self.ally if trick.name in ("help", "tend", "use", "hand over") else None
        if targets and trick.name not in SPEECH and (lacking := self._lacking):
            self.scene.tell("makes_do", thing=lacking)
        return fields | {"targets": targets, "thing": thing, "way": self.way, "ally": ally}

    def _verb(self) -> str:
        """The last is the purpose, as in "throws a rock to distract it". After speech, it is what was said."""
        verbs, monsters = [verb for verb in self.verbs if verb != "use"] or ["use"], self.game.living_monsters
        spoken = next((at for at, verb in enumerate(verbs) if verb in SPEECH), len(verbs) - 1)
        verb = verbs[-1] if verbs[-1] in ("scare", "distract") else verbs[spoken]
        verb = verbs[0] if verbs[0] in ("bribe", "lure") and verb not in ("scare", "shove") else verb
        verb = "sneak" if verbs[0] == "sneak" and verb in ("shove", "block") and not self.monsters else verb
        verb = self.purpose(verb)
        oddity = oddity_named(self.scene, self.carried)
        if oddity and (verb in ("light", "use") if oddity.effect == "lit" else verb not in _HANDLING):
            return "use"
        traits = traits_of(self.scene, self.carried or self.thing)
        if verb == "attack" and (not monsters or (self.thing and not (self.monsters or self._described))):
            return "smash"
        if verb == "bribe" and self.ally and self.carried and not (self.monsters or self.person):
            return "hand over"
        if verb == "use" and self.treasure and not self.carried:
            return "steal"
        if verb == "use":
            uses = _USED_ON_MONSTERS if monsters else _USED_ON_THINGS
            verb = next((verb for trait, verb in uses.items() if trait in traits), "study" if self.thing else "")
            verb = ("attack" if "iron" in traits else "hold") if not verb and self.monsters and self.verbs else verb
        if not verb or (not self.verbs and self.purpose("") == ""):
            if self.verbs:
                self._check_is_here(self.scene.book[Trick]["use"], False)
            answers = {said: verb for how, verb in _APPROACHES.items() for said in (how, *_with_leads(how))}
            raise Ask("by_what_means", "verb", answers)
        return self._narrowed(verb, verbs, traits)

    def _narrowed(self, verb: str, verbs: list[str], traits: set[str]) -> str:
        """Some verbs mean another thing with certain objects."""
        monsters = self.game.living_monsters
        if verb == "lure" and not monsters and self.carried and not self.person:
            return "put down"
        if verb == "lure" and "heavy" in traits and "anywhere" not in traits:
            return "shove"
        if verb == "light" and (self.monsters or "fuel" in traits | traits_of(self.scene, self.thing)):
            return "burn"
        if verb in ("distract", "blind") and self.carried and {"throw", "lure", "pour"} & set(verbs):
            return "lure"
        if verb == "throw" and monsters and not (self.monsters or self.having("foe") or "trap" in self.words):
            return "lure"
        if verb in ("shove", "hold") and self.having("way") and not self.monsters and self._shuts:
            return "block"
        if verb == "bribe" and not (self.carried or self.having("gold") or self.having("gear")) and self._promises:
            return "persuade"
        return "scout" if verb in ("sneak", "study") and self._looks_ahead else verb

    def purpose(self, verb: str) -> str:
        """A purpose that is given outright, unless the verb is one that only learns or that has it already."""
        line, tricks = " ".join(("", *self.said, "")), self.scene.book[Trick]
        given = [(len(cue), name) for name, row in tricks.items() for cue in row.also if cue.join("  ") in line]
        if not given or verb in ("study", "listen", "ask", "scout", "steal", "attack", "douse"):
            return verb
        purpose = tricks[max(given)[1]]
        same = verb in tricks and tricks[verb].on_monsters == purpose.on_monsters
        return verb if same or (verb == "bluff" and purpose.name == "block") else purpose.name

    @property
    def _shuts(self) -> bool:
        return not {"against", "shut", "closed", "front", "across", "block"}.isdisjoint(self.words)

    @property
    def _promises(self) -> bool:
        return not {"deal", "truce", "peace", "help", "share", "service", "job", "cut", "half"}.isdisjoint(self.words)

    @property
    def _looks_ahead(self) -> bool:
        ahead = not {"ahead", "keyhole", "through", "corner", "report"}.isdisjoint(self.words)
        return ahead and not self.game.living_monsters and (not self.thing or self.thing in ("corner", "room"))

    @property
    def _lacking(self) -> str | None:
        """A piece of furniture that the attempt counts on, and the room does not have."""
        heavy = [word for word in self.having("heavy") if word not in self.having("anywhere")]
        return heavy[0] if heavy and heavy[0] not in map(singular, scenery(self.game.room)) else None

    def _is_for_person(self, trick: Trick) -> bool:
        if (
            self.monsters
            or not self.game.room.person
            or trick.name == "hand over"
            or trick.on_monsters in ("slipped past", "blocked")
        ):
            return False
        unsaid = not self.game.living_monsters and trick.approach == "talk" and not self.absent_kind
        return self.person or (unsaid and (trick.name == "ask" or "it" not in self.words))

    def _topic(self) -> str | None:
        delve, person = self.game.delve, self.game.room.person
        assert delve and person
        if self.names(person.wants):
            return "want"
        topic = next((name for name in reversed(TOPICS) if not set(TOPICS[name]).isdisjoint(self.words)), None)
        others = [word for word in self.strange if word not in (*person.role.split(), person.name.lower())]
        return topic or (
            "way" if self.names(delve.prize) else "guard" if self.absent_kind else next(reversed(others), None)
        )

    def _targets(self, trick: Trick) -> tuple[str, ...]:
        """With none named, all that are here. A trick for one at a time asks, if they differ."""
        everyone = self.game.living_monsters
        pointed_at = bool(
            self.monsters or {*self.having("foe"), *{"his", "their"}.intersection(self.words[1:])} - {"it"}
        )
        if self.chosen:
            return tuple(self.chosen)
        if trick.name != "use" and not trick.on_monsters:
            return ()
        at_it = "it" in self.words and not {"at", "on", "onto", "into"}.isdisjoint(self.words)
        if trick.name in _OF_THE_ROOM and not (pointed_at or at_it) and self.words not in ([], ["it"]):
            return ()
        for_one = trick.on_monsters in ONE_AT_A_TIME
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
        if (gear := self.having("gear")) and not (self.carried or speech or self.treasure or trick.name == "steal"):
            scenic = self.thing and self.thing.startswith(gear[0])
            if not (scenic or (gear[0] in self.having("gold") and trick.name in ("bribe", "study"))):
                raise Refusal("nobody_carries_one", item=gear[0])
        needs_a_thing = trick.on_things and not at_monsters and trick.name not in ("listen", "scout", "help", "sneak")
        if (needs_a_thing or trick.name == "use") and self.strange and not self.is_anchored and trick.name != "snare":
            raise Refusal("not_here", thing=self.strange[0] if len(self.strange) > 2 else self.strange[-1])


def _with_leads(how: str) -> list[str]:
    return [" ".join((lead, how)) for lead in ("by", "with")]
