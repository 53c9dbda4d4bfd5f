"""Whether a reading accounts for its line. If it does not, the table is asked what the attempt is for."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from voicegm.rules.core.command import Ask
from voicegm.rules.core.facts import fact
from voicegm.rules.kits.refereeing.aiming import Aim
from voicegm.rules.kits.refereeing.choosing import SPEECH
from voicegm.rules.kits.refereeing.deed import Deed
from voicegm.rules.kits.refereeing.naming import Naming, traits_of
from voicegm.rules.kits.refereeing.on_monsters import effect_of
from voicegm.rules.kits.refereeing.scenery import NOT_THINGS
from voicegm.rules.kits.refereeing.steps import Step
from voicegm.rules.kits.refereeing.tables import Goal, Trick
from voicegm.word_forms import singular

_MOST_OFFERED, _FEWEST_OF_A_MESSAGE = 3, 3
_FOR_A_FRIEND = ("help", "tend", "hand over", "bribe", "use", "listen", "scout", *SPEECH)
_FOR_TREASURE = ("steal", "study", "throw", "bribe", "smash", "distract", "lure")
_IN_PASSING = ("study", "help", "arrange", "use", "unlock", "tinker", "clatter")
"""As a second verb, these give no rival aim."""
_OUTRIGHT = ("hold", "disarm", "distract", "snare")
_HURTS = ("heavy", "iron", "fire", "fuel", "hot", "lever", "binds", "body")
_BESIDE = frozenset({"under", "beneath", "underneath", "beside", "near", "behind", "by", "above", "next"})
_NO_CLAIM = frozenset({"to", "what", "how", "you", "please", "stop", "don't"})
_BY_TOOL = {"slick": "trip", "fire": "frighten", "binds": "trip", "food": "distract", "gold": "win", "heavy": "hurt"}


def _keeps_them_how(step: Step) -> bool:
    """Keeping them talking distracts, but keeping them quiet or back does not."""
    return step.word.startswith("keep") and not any(word.endswith(("ing", "occupied")) for word in step.rest)


class Account:
    def __init__(self, aim: Aim, deed: Deed, person: bool) -> None:
        self.aim, self.deed, self.trick, self.game = aim, deed, deed.trick, aim.game
        self.tricks, self.person = aim.scene.book[Trick], person
        self.anyone = bool(self.game.living_monsters or person or aim.person)

    def offers(self) -> list[str]:
        """The likeliest goals, or none if the reading will do."""
        checks = (
            self._objects,
            self._blows,
            self._tools,
            self._senses,
            self._speech,
            self._purposes,
            self._other_verbs,
        )
        rivals = [goal for check in checks for goal in check()]
        goals = [goal for goal in dict.fromkeys((*rivals, *self._usual)) if goal and self._is_possible(goal)]
        return goals[: _MOST_OFFERED if self.anyone else 2] if rivals else []

    def question(self, offers: list[str]) -> Ask:
        aim, person, monsters = self.aim, self.game.room.person, self.game.living_monsters
        them = fact("so_as_them" if monsters[1:] else "so_as_it")
        values = {
            "whom": person.name if person and (aim.person or not monsters) else them,
            "what": fact("the_thing", what=aim.treasure) if aim.treasure else fact("so_as_something"),
            "friend": self.game.character(aim.ally) if aim.ally else None,
        }
        return Ask("to_what_end", "goal", "attempt_goal", goals=[fact(f"so_as_{goal}", **values) for goal in offers])

    @cached_property
    def own(self) -> str:
        """The goal of the reading as it stands."""
        if self.deed.foes and self.trick.name in ("throw", "pour"):
            return {"held": "trip", "distracted": "distract", "frightened": "frighten"}.get(
                effect_of(self.deed), "hurt"
            )
        return self._goal(self.trick.name, bool(self.deed.foes or self.person))

    def _goal(self, verb: str, at_them: bool = True) -> str:
        goals = self.aim.scene.book[Goal]
        return next((name for name, row in goals.items() if verb in row.tricks and (at_them or not row.at_them)), "")

    @property
    def _usual(self) -> list[str]:
        if self.game.living_monsters:
            by_tool = [goal for trait, goal in _BY_TOOL.items() if trait in self.deed.traits]
            return [*by_tool, "block" if self.aim.having("way") else "", "distract", "hurt", "hide"]
        if self.anyone:
            return ["win", "frighten", "hurt"]
        return ["open", "block", "nothing"] if self.aim.having("way") else ["search", "nothing"]

    def _is_possible(self, goal: str) -> bool:
        if goal == "search":
            return not self.game.fight
        return self.anyone or not self.aim.scene.book[Goal][goal].at_them

    def _named(self, step: Step) -> Naming:
        return Naming(self.aim.scene, step.object(phrasal=self.tricks[step.verb].sort != "move"))

    def _is_vague(self, step: Step) -> bool:
        return step.word.startswith(self.tricks[step.verb].vague)

    def _is_them(self, named: Naming) -> bool:
        return named.at_monsters or named.person

    @cached_property
    def _deeds(self) -> list[Step]:
        """Those before any speech, since what is said may mention anything."""
        steps = self.aim.steps
        speaks = (
            at
            for at, step in enumerate(steps)
            if step.verb in SPEECH and (step.verb != "scare" or not self._is_vague(step))
        )
        return steps[: next(speaks, len(steps))]

    def _objects(self) -> Iterator[str]:
        """A friend, the treasure or anything else that the family does not take."""
        name = self.trick.name
        for step in self._deeds:
            named, moves = self._named(step), self.tricks[step.verb].sort == "move"
            if named.ally and "'s" not in named.said and {name, step.verb}.isdisjoint(_FOR_A_FRIEND):
                yield from ("help", self.own if self.deed.foes else "hide" if self.anyone else "nothing")
            elif named.named_treasure and step.verb == "arrange":
                yield from ("take", "nothing")
            elif named.named_treasure and name not in _FOR_TREASURE and not self._is_them(named):
                yield from ("take", "win" if self.anyone else "nothing", "" if moves else self.own)
            elif self.trick.sort != "move":
                continue
            elif moves and self._is_vague(step) and named.said and not (self._is_them(named) or named.having("way")):
                yield from ("distract", "hurt", "hide") if self.game.living_monsters else ("nothing", "hide")
            elif step.verb in ("hold", "use", "shove", "climb") and self._is_them(named) and named.said != ["it"]:
                yield from ("hold", self.own)

    def _blows(self) -> Iterator[str]:
        """What hurts is done to them, or with something that could hurt. What blocks is not done to them."""
        steps = self._deeds
        at = next((at for at, step in enumerate(steps) if step.verb == self.aim.main_verb), None)
        if at is None or not self.deed.foes or self.aim.cue or self.trick.name in ("attack", "burn"):
            return
        named = self._named(steps[at])
        if named.said == ["it"] and at and steps[at - 1].object():
            named = self._named(steps[at - 1])
        if self.own == "block" and named.having("foe") and named.said != ["it"] and not self.aim.having("way"):
            yield from ("hold", "block")
        could_hurt = named.named_treasure or not traits_of(self.aim.scene, *named.words).isdisjoint(_HURTS)
        if self.own == "hurt" and named.strange and not (could_hurt or self._is_them(named)):
            from_them = not {"off", "from", "away"}.isdisjoint(steps[at].rest)
            yield from ("disarm" if from_them else "distract", "hurt")

    def _tools(self) -> Iterator[str]:
        """Treasure that only marks the place, and a flame beside something that burns."""
        aim, name = self.aim, self.trick.name
        if name == "steal" and "steal" not in aim.verbs and (treasure := aim.named_treasure):
            at = aim.place(treasure)
            if "'s" in aim.words[at + 1 : at + 2] or not _BESIDE.isdisjoint(aim.words[max(0, at - 3) : at]):
                yield from ("search", "take")
        lights = "fire" in traits_of(aim.scene, self.deed.item) and "fuel" in traits_of(aim.scene, aim.thing)
        if lights and name in ("arrange", "lure", "put down") and not aim.cue:
            yield from ("burn", self.own)

    def _speech(self) -> Iterator[str]:
        """A bare "says" is a bluff when it only claims something: not with terms, a gesture or an order."""
        aim, steps = self.aim, self.aim.steps
        spoken = next((step for step in steps if step.verb == self.trick.name and self._is_vague(step)), None)
        if not (spoken and self.anyone) or aim.cue:
            return
        is_message = spoken.rest[:1] == ("that",) or (len(aim.strange) >= _FEWEST_OF_A_MESSAGE and len(steps) == 1)
        if spoken.verb == "roar" and is_message:
            yield from ("fool", "frighten", "distract")
        elif spoken.verb == "bluff" and spoken.word.startswith(("say", "tell")):
            addressee = {"them", "him", "her", "it", "the", *aim.names_here}
            first = next((word for word in spoken.rest if singular(word) not in addressee), "")
            gesture = spoken is not steps[0] and steps[0].verb not in SPEECH
            if gesture or first in _NO_CLAIM or not {"if", "unless"}.isdisjoint(spoken.rest):
                yield from ("frighten", "win", "fool")

    def _senses(self) -> Iterator[str]:
        """A verb with several senses needs an object that settles which."""
        trick, steps = self.trick, self._deeds
        if (
            self.aim.cue
            or trick.sort == "move"
            or trick.name in ("bluff", "roar")
            or not steps
            or not all(map(self._is_vague, self.aim.steps))
        ):
            return
        if trick.name in ("steal", "use", "make", "hand over", "attack") or (trick.name == "block" and self.aim.shuts):
            return
        named = [self._named(step) for step in steps]
        if not self.anyone:
            if steps[0].verb in ("shove", "lure") and not named[0].said and steps[0].rest[:1] != ("on",):
                yield from ("hide", "search")
            return
        handled = traits_of(self.aim.scene, *(word for one in named for word in one.words), self.deed.item)
        handled |= traits_of(self.aim.scene, *self.aim.words) if trick.name == "bribe" else set()
        suited = not handled.isdisjoint((*trick.helped_by, *trick.suits)) or self.deed.gold
        on_them = any(self._is_them(one) and not (one.said == ["it"] and self.aim.having("way")) for one in named)
        if not (suited or on_them):
            yield from ("hide", "distract") if not named[0].said and trick.sort == "means" else (self.own,)

    def _purposes(self) -> Iterator[str]:
        """A deed that is only a means, with an end that was not read."""
        aim, trick = self.aim, self.trick
        if self.game.fight and not self.deed.foes and trick.on_things == "opened" and trick.sort == "means":
            yield from ("hurt", "distract", "hide")  # Nobody looks behind the furniture in a fight.
        elif not aim.verbs and (self.deed.thing == "door" or trick.name == "arrange"):
            yield from self._usual
        elif aim.cue:
            yield from self._at_odds(max(aim.cue)[1])
        elif trick.name == "clatter" and self._has_unread_end and self.anyone and len(aim.steps) == 1:
            yield from ("distract", "frighten", "fool")
        elif trick.sort == "means" and self._has_unread_end and self.anyone:
            yield self.own
        elif trick.name in ("pour", "arrange") and {*aim.having("way")} - {"way"} and self._has_unread_end:
            yield from ("block", "hide" if trick.name == "pour" else "nothing")
        elif self.anyone and aim.steps and _keeps_them_how(aim.steps[-1]) and trick.name == "distract":
            yield from ("distract", "hold", "frighten")

    def _at_odds(self, purpose: str) -> Iterator[str]:
        """A verb that gives its own goal, and a purpose that gives another."""
        step = next((step for step in self.aim.steps if step.verb == self.aim.main_verb), None)
        if step and self.game.living_monsters and step.verb in _OUTRIGHT and not self._is_vague(step):
            agree = self.tricks[step.verb].on_monsters == self.tricks[purpose].on_monsters or purpose == "blind"
            yield from () if agree else (self._goal(step.verb), self._goal(purpose))

    @property
    def _has_unread_end(self) -> bool:
        """As in "so they ..." and "to keep ...", but not "to the door"."""
        rest = self.aim.steps[-1].rest if self.aim.steps else self.aim.said
        for word, after in pairwise(rest):
            begins_a_verb = after not in NOT_THINGS - {"get", "see", "look"} and after not in self.aim.names_here
            if word in ("so", "hope", "hopes", "hoping") or (
                word == "to" and begins_a_verb and not traits_of(self.aim.scene, after)
            ):
                return True
        return False

    def _other_verbs(self) -> Iterator[str]:
        """One that was passed over, and has another goal. A means or a move may lead up to the deed."""
        steps = self.aim.steps
        if self.aim.cue or not self.anyone or self.trick.name in ("steal", "bribe") or not self.own:
            return
        used = next((at for at, step in enumerate(steps) if step.verb == self.aim.main_verb), len(steps))
        for at, step in enumerate(steps):
            sort, goal = self.tricks[step.verb].sort, self._goal(step.verb)
            if at == used or step.verb in _IN_PASSING or goal in (self.own, "") or step.joiner in ("to", "by"):
                continue
            is_means = sort and (step.verb != "lure" or self._is_vague(step))
            leads_up = at < used and (is_means or (self._is_vague(step) and self.trick.name in SPEECH))
            in_passing = step.word.endswith("ing") or (sort and not step.object()[1:])
            follows_on = at > used and (steps[used].verb in SPEECH or in_passing)
            if not (leads_up or follows_on or (step.verb in SPEECH and self.trick.name in SPEECH)):
                yield from (goal, self.own) if at < used else (self.own, goal)
