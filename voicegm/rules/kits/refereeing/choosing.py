"""Which trick an attempt is: a verb means one thing with a rope and an ogre, and another with a door."""

from collections.abc import Sequence
from functools import cached_property

from voicegm.rules.kits.dungeons.state import Delver, DungeonScene
from voicegm.rules.kits.refereeing.naming import Naming, oddity_named, traits_of
from voicegm.rules.kits.refereeing.tables import Trick
from voicegm.word_forms import singular

SPEECH = ("bluff", "persuade", "ask", "scare", "roar", "sing", "pray", "tame", "greet")
"""The words after these are what is said, and need name nothing that is here."""
_USED_ON_MONSTERS = {
    "fire": "scare", "prayer": "pray", "binds": "hold", "food": "lure", "gold": "bribe", "slick": "pour",
    "drink": "bribe", "music": "sing", "dust": "blind", "shiny": "blind", "cloth": "hold", "noise": "clatter",
    "heavy": "shove", "cover": "sneak",
}  # fmt: skip
_USED_ON_THINGS = {"fire": "light", "pick": "unlock", "lever": "unlock", "binds": "climb", "shiny": "scout"}
_HANDLING = ("attack", "bribe", "study", "ask", "steal")
"""These do not set an odd item off."""
_BY_HAND = ("shove", "lure", "block", "hold", "cut", "pour", "smash", "arrange", "tinker", "use", "unlock")
"""What these do depends on what is in the hand."""
_SPEAK_FOR_THEMSELVES = {"slick", "dust", "binds"}
"""With one of these, a verb that is not known needs no asking about."""
_KEEP_THEIR_SENSE = ("study", "listen", "ask", "scout", "steal", "attack", "douse", "disarm", "greet")


class Choice(Naming):
    def __init__(
        self, scene: DungeonScene, said: Sequence[str], verbs: Sequence[str], head: str, actors: Sequence[Delver]
    ) -> None:
        super().__init__(scene, said)
        self.verbs, self.head, self.actors = verbs, head, actors
        self.carried = self.offered.item(actors)

    @property
    def offered(self) -> Naming:
        """In "offers him a share to carry our torch", the torch is not on offer."""
        terms = (at for at, word in enumerate(self.said) if word in ("for", "if") or (word == "to" and at > 1))
        is_offer = self.head.startswith("offer") or self.verbs[:1] == ("bribe",)
        return Naming(self.scene, self.said[: next(terms, None)]) if is_offer and "with" not in self.said else self

    @cached_property
    def traits(self) -> set[str]:
        return traits_of(self.scene, self.carried or self.thing)

    def trick(self) -> str:
        """Empty if the words do not show."""
        verb = self.purpose(self.main_verb)
        oddity = oddity_named(self.scene, self.carried)
        if oddity and self._sets_off(verb, oddity.effect):
            return "use"
        if self.verbs == ("use",) and self.head.startswith("us") and "scroll" in (self.carried or ""):
            return "use"
        if self._grabs_treasure:
            return "steal"
        if not (self.verbs or self.purpose("") or (self.at_monsters and self.traits & _SPEAK_FOR_THEMSELVES)):
            return ""
        if self._takes_treasure(verb):
            return "steal"
        verb = self._used() if verb == "use" else verb
        verb = self._anywhere(verb)
        return self._among_monsters(verb) if self.game.living_monsters else self._in_peace(verb)

    def _sets_off(self, verb: str, effect: str | None) -> bool:
        """A potion that is rolled across the floor is not drunk."""
        if self.head.startswith(("drink", "swallow")):
            return True
        if self.head.startswith("offer") or (self.person and verb == "tend") or verb in _HANDLING:
            return False
        if effect == "healed" and self.head.startswith(("hold", "wave", "show")):
            return False
        if effect == "healed":
            return (bool(self.ally) and verb != "throw") or verb in ("use", "tend", "help", "unlock")
        return effect != "lit" or verb in ("light", "use")

    @cached_property
    def main_verb(self) -> str:
        """The last is the purpose, as in "throws a rock to distract it". After speech, it is what was said."""
        verbs = [verb for verb in self.verbs if verb not in ("use", "ready")] or list(self.verbs) or ["use"]
        first, last = verbs[0], verbs[-1]
        speech = next((verb for verb in verbs if verb in SPEECH), None)
        if first == "bribe" or (last == "study" and first not in ("hold", "arrange", "light", "lure", "help", "pour")):
            return first
        if first in ("bluff", "persuade") and last == "distract" and "to" in self.said[:3]:
            return first
        if last in ("scare", "distract") or (last == "ask" and first in ("greet", "persuade")):
            return last
        if first == "distract" and speech in ("roar", "persuade", "sing"):
            return first
        if first == "lure" and (speech or last) != "shove" and not (speech and self.head.startswith("drop")):
            return first
        if speech:
            speech = "pray" if "pray" in verbs else speech
            return "scare" if first == "burn" or (first in ("hold", "shove") and speech == "ask") else speech
        if "burn" in verbs or ("light" in verbs and (self.having("fuel") or "fuel" in self.traits)):
            return "burn"
        if strong := next((verb for verb in ("snare", "steal", "make", "attack") if verb in verbs), None):
            return strong
        if last in ("help", "arrange") or (last == "bribe" and not (self.carried or self.having("gold"))):
            return first
        is_afterthought = last in ("shove", "lure", "hold", "block", "smash")
        moves_away = first in ("sneak", "climb", "leap") and (last == "lure" or not self.at_monsters)
        return first if is_afterthought and (moves_away or first in ("hold", "cut")) and not self.shuts else last

    @cached_property
    def cue(self) -> list[tuple[int, str]]:
        """Each purpose that is given outright, after its length. In "so we don't get lost" there is none."""
        line, tricks = " ".join(("", *self.said, "")).partition("while ")[0], self.scene.book[Trick]
        given = [(cue, row) for row in tricks.values() for cue in row.also if cue.join("  ") in line]
        return [
            (len(cue), row.name)
            for cue, row in given
            if not (row.approach == "talk" and " ".join(("n't", cue)) in line)
            and (row.on_things or self.anyone_here or not self.verbs)
        ]

    def purpose(self, verb: str) -> str:
        """A purpose that is given outright, unless the verb is one that only learns or that has it already."""
        tricks, given = self.scene.book[Trick], self.cue
        if verb in SPEECH:  # What is said may mention anything.
            given = [(size, name) for size, name in given if name in (*SPEECH, "distract")]
        elif verb == "sneak":  # "Where he can't see her" blinds nobody.
            given = [(size, name) for size, name in given if name != "blind" or self._has("eye")]
        elif verb == "bribe":
            given = [(size, name) for size, name in given if name == "distract"]
        if not given or (verb == "roar" and not self.anyone_here) or verb in _KEEP_THEIR_SENSE:
            return verb
        purpose = tricks[max(given)[1]]
        same = verb in tricks and tricks[verb].on_monsters == purpose.on_monsters and bool(self.game.living_monsters)
        return verb if same else purpose.name

    def _takes_treasure(self, verb: str) -> bool:
        """As in "lassos the idol" and "swaps it for a rock"."""
        if verb == "use" and self.treasure and not self.carried:
            return True
        if not self.named_treasure or (verb == "bribe" and (self.person or self.carried) and self.anyone_here):
            return False
        if verb == "bribe":
            return self.head.startswith(("swap", "trad")) or not self.anyone_here
        before = self.words[: self.place(self.named_treasure)]
        reaches = verb in ("hold", "shove", "use", "unlock", "snare", "tinker", "arrange") or (
            verb == "throw" and not self.traits.isdisjoint(("binds", "cloth"))
        )
        return reaches and not (self.monsters or {"them", "him"} & {*before})

    @property
    def _grabs_treasure(self) -> bool:
        """As in "goes for the idol", whose verb is too vague for the lexicon."""
        if not self.named_treasure or set(self.verbs) - {"attack", "sneak"}:
            return False
        before = [self.head, *self.words[: self.place(self.named_treasure)]]
        last = next((word for word in reversed(before) if word not in ("the", *self.named_treasure.split())), "")
        return last.startswith(("get", "take", "grab", "snatch")) or (last == "for" and "go" in "".join(before[-4:]))

    def _used(self) -> str:
        uses = _USED_ON_MONSTERS if self.game.living_monsters else _USED_ON_THINGS
        verb = next((verb for trait, verb in uses.items() if trait in self.traits), "")
        if not self.game.living_monsters and self.head.startswith(("put", "stick", "wear", "don", "grab", "hold")):
            return "hold" if self.person else "arrange" if self.carried or self.thing else ""
        if not verb and self.at_monsters and not (self.thing and "personal" not in self.traits):
            return "attack" if "iron" in self.traits else "hold"
        return verb or ("study" if self.thing else "")

    def _anywhere(self, verb: str) -> str:
        if verb == "make" and not self.product:
            return "block" if self.having("way") else "snare" if self.game.living_monsters else "arrange"
        if self.product and verb in (*_BY_HAND, "") and not self.at_monsters:
            return "make"
        to_a_friend = self.ally or self.said[:1] in (["me"], ["us"])
        passes = verb == "bribe" or (verb == "throw" and not (self._has("at") or self.cue))
        if passes and to_a_friend and self.carried and not (self.monsters or self.person):
            return "hand over"
        if verb == "throw" and "fire" in self.traits and self._has("oil", "oily", "slick", "puddle"):
            return "burn"
        if verb == "light" and (self.at_monsters or "fuel" in self.traits | traits_of(self.scene, self.thing)):
            return "burn"
        if verb in ("shove", "hold") and self.having("way") and not self.monsters and self.shuts:
            return "block"
        if verb == "persuade" and self.carried and self.head.startswith(("offer", "hand", "give")):
            return "bribe"
        if verb == "bribe" and not (self.carried or self.amount) and (self._promises or self._is_a_kindness):
            return "persuade"
        return verb

    def _among_monsters(self, verb: str) -> str:
        traits = self.traits | traits_of(self.scene, self.thing)
        at_them = self.at_monsters
        if verb == "greet":
            return "persuade"
        if verb == "attack" and self.thing and not at_them and traits.isdisjoint(("personal", "iron")):
            return "smash"
        if (
            verb in ("hold", "cut", "shove")
            and self._has("pouch", "purse", "key", "pocket")
            and self._has("off", "from")
        ):
            return "steal"
        if verb == "sneak" and self._has("throat", "hostage"):
            return "hold"
        if verb in ("distract", "blind") and self.carried and {"throw", "lure", "pour"} & set(self.verbs):
            return "lure"
        if verb == "throw" and self.having("gold") and not (self.carried or self.named_treasure):
            return "lure"
        swings = self.verbs[1:] and self.verbs[0] in ("leap", "climb") and not self.carried
        if verb in _BY_HAND and not (swings and verb == "shove") and (by_tool := self._by_tool(verb)):
            return by_tool
        if verb == "cut" and self._has("belt", "trouser", "pant", "strap", "lace"):
            return "snare"
        if verb in ("lure", "leap") and (at_them or verb == "lure") and self._lands_on_them(verb):
            return "shove"
        if verb == "throw" and not (at_them or "trap" in self.words or self._is_a_missile):
            return "lure"
        if verb in ("arrange", "tinker", "unlock") and at_them:
            return "distract"
        return verb

    def _by_tool(self, verb: str) -> str | None:
        """Cloth blinds, rope holds and oil trips, whatever is done with them."""
        traits = self.traits | traits_of(self.scene, self.thing)
        if self.at_monsters and "fire" not in traits and not (verb == "block" and self.having("way")):
            if "cloth" in traits or (verb in ("block", "lure") and self._has("head") and self.thing):
                return "blind" if self._has("head", "face", "eye") else "hold"
            if "binds" in traits and verb != "cut" and "heavy" not in traits:
                return "hold"
        return "pour" if {"fuel", "slick"} <= self.traits and not self.having("fire") else None

    def _to_person(self, verb: str) -> str:
        if (verb == "distract" and self.head.startswith("get")) or self._asks_a_favour(verb):
            return "persuade"
        if verb in ("shove", "hold", "cut", "study") and self._has("pouch", "purse", "wallet"):
            return "steal"
        return "shove" if verb == "attack" else "greet" if self.head.startswith("thank") else verb

    def _in_peace(self, verb: str) -> str:
        if verb == "bluff" and self.game.room.person and self.words[:1] in (["us"], ["me"]):
            return "ask"
        if self.person and verb not in ("block", "pour"):
            return self._to_person(verb)
        if verb == "attack":
            return "smash"
        if verb == "sneak" and self.head.startswith("press") and not self._has("against", "himself", "herself", "flat"):
            return "tinker"
        if verb in ("bluff", "persuade", "ask") and not self.game.room.person and (self.thing or self.having("way")):
            return "unlock" if self._has("sesame") else "arrange"
        if verb == "lure" and self.carried:
            return "put down"
        if verb in ("sneak", "study") and self._looks_ahead:
            return "scout"
        if verb == "block" and self._has("trap", "plate", "mechanism"):
            return "snare" if self.head.startswith(("set", "rig", "mak", "lay")) else "tinker"
        on_the_floor = self.having("way") or self._has("floor", "ground", "behind") or self.purpose("")
        if verb == "pour" and not (self.having("way") if "water" in self.traits else on_the_floor):
            return "arrange" if self.carried else "study"
        stacks = verb == "block" and self.head.startswith(("stack", "pil", "prop", "stuff", "nail", "chain"))
        if (stacks and not on_the_floor) or (
            verb in ("hold", "lure") and self.is_anchored and "trap" not in self.words
        ):
            return "arrange"
        return verb

    @property
    def is_anchored(self) -> bool:
        """Whether it names anything that is in the game."""
        here = self.monsters or self.person or self.ally or self.carried or self.thing or self.treasure or self.way
        return bool(here or self.having("way") or "trap" in self.words or self.at_monsters)

    def _has(self, *words: str) -> bool:
        return not set(words).isdisjoint(self.words)

    def _asks_a_favour(self, verb: str) -> bool:
        """As in "asks him to dig" and "asks if he'll fetch it"."""
        asks = "to" in self.said[1 : 2 + self._has("the")] or (
            self._has("if") and not {"'ll", "will", "would", "'d"}.isdisjoint(self.said)
        )
        return (
            verb == "ask"
            and self.head.startswith("ask")
            and asks
            and not self._has("tell", "explain", "describe", "say", "admit", "confess")
        )

    def _lands_on_them(self, verb: str) -> bool:
        if verb == "leap":
            return self._has("onto", "at", "land") or self.words[-2:] in (["on", "him"], ["on", "it"], ["on", "them"])
        return "heavy" in self.traits and ("anywhere" not in self.traits or self._has("on", "onto"))

    @property
    def _is_a_missile(self) -> bool:
        return "heavy" in self.traits and "anywhere" not in self.traits

    @property
    def anyone_here(self) -> bool:
        return bool(self.game.living_monsters or self.game.room.person)

    @property
    def shuts(self) -> bool:
        return bool(self.having("way")) and self._has("against", "shut", "closed", "front", "across", "block")

    @property
    def _is_a_kindness(self) -> bool:
        """An offer of something that nobody has written down, such as a cup of tea, must not cost other gear."""
        person = self.game.room.person
        named = any(map(self.having, ("gold", "gear", "food", "container"))) or (person and self.names(person.wants))
        unknown = [word for word in self.strange if singular(word) not in self.names_here]
        return bool(unknown and self.anyone_here and not named and not self.head.startswith(("brib", "pay", "feed")))

    @property
    def _promises(self) -> bool:
        return self._has(
            "deal", "truce", "peace", "help", "share", "service", "job", "cut", "half", "split", "friendship"
        )

    @property
    def _looks_ahead(self) -> bool:
        ahead = self._has("ahead", "keyhole", "through", "corner", "report")
        return ahead and (not self.thing or self.thing in ("corner", "room"))
