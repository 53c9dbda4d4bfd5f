"""Sets the rules' reading of an attempt beside the weights of its words, and words the question if they fall short."""

from functools import cached_property

from voicegm.rules.core.command import Ask
from voicegm.rules.core.facts import Fact, fact
from voicegm.rules.kits.refereeing.aiming import Aim
from voicegm.rules.kits.refereeing.deed import Deed
from voicegm.rules.kits.refereeing.naming import Naming
from voicegm.rules.kits.refereeing.on_monsters import effect_of
from voicegm.rules.kits.refereeing.purposes import NO_ATTEMPT, chances
from voicegm.rules.kits.refereeing.tables import Goal, Trick
from voicegm.word_forms import singular

BLOW = "attack"
_SURE = 0.85
"""The chance at which the words settle the goal, whatever the rules read."""
_AGREED = (0.35, 0.6, 0.75)
"""The chance that lets the rules' reading stand, when it has passed over no word, one, or more."""
_CHANGE_HANDS = ("take", "bribe")
"""These count as one more."""
_BESIDE = frozenset({"under", "beneath", "underneath", "beside", "near", "behind", "by", "above", "next", "with"})
_WORTH_A_YES, _WORTH_OFFERING, _MOST_OFFERED = 0.7, 0.05, 3
_OF_A_THROW = {"held": "trip", "distracted": "distract", "frightened": "frighten", "hurt": "hurt"}
BY_APPROACH = {
    "force": ("hurt", "hold", "disarm"),
    "stealth": ("hide",),
    "wits": ("distract",),
    "talk": ("win", "fool", "frighten"),
}
_OF_ONE_SENSE = ("ready", "greet", "douse", "hand over")
"""The rules find these by set phrases, which the weights know less well."""
_PLACES = ("last", "first", "second", "third")


class Account:
    def __init__(self, aim: Aim) -> None:
        self.aim, self.game, self.goals = aim, aim.game, aim.scene.book[Goal]
        every = chances(aim)
        if aim.head and BLOW in aim.verbs and aim.trick() == BLOW:
            every[BLOW], every[NO_ATTEMPT] = every[BLOW] + every[NO_ATTEMPT], 0
        self.is_a_blow = bool(self.game.living_monsters) and every[BLOW] > every["hurt"]
        """If it is to hurt, it is a plain attack. Nobody could be asked which."""
        every["hurt"], every[BLOW] = every["hurt"] + every[BLOW], 0
        self.of_no_attempt = every.pop(NO_ATTEMPT)
        self.chances = {goal: chance / sum(every.values()) for goal, chance in every.items()}
        if self.own != "bribe" and not (aim.carried or aim.amount or aim.offered.having("gear")):  # Only a promise.
            self.chances["win"] += self.chances["bribe"]
            self.chances["bribe"] = 0

    @cached_property
    def own(self) -> str:
        """The goal of the rules' reading. Empty where they make nothing of the line."""
        aim, goals, trick = self.aim, self.goals, self.aim.scene.book[Trick].get(self.aim.trick())
        if trick is None:
            return ""
        at_person = aim.is_for_person(trick)
        foes = self.game.living_monsters if not at_person and aim.is_for_monsters(trick) else []
        if foes and trick.name in ("throw", "pour"):
            return _OF_A_THROW[effect_of(Deed(aim.scene, aim.actors[0], trick, foes, aim.carried, aim.thing))]
        fitting = [name for name, goal in goals.items() if trick.name in goal.tricks]
        placed = [name for name in fitting if not (goals[name].alone if foes or at_person else goals[name].at_them)]
        return next(iter(placed or fitting), trick.name)

    def settled(self, to_be_confirmed: bool) -> str | None:
        """The goal, if there is no need to offer several."""
        trick, passed_over = self.aim.trick(), self._passed_over
        is_thrown = trick == "throw" and self.aim.at_monsters and not passed_over  # What is thrown settles it.
        is_given = (
            trick == "bribe" and self.aim.carried and self.aim.person and self.aim.head.startswith(("hand", "give"))
        )
        if trick == "use" or is_thrown or is_given or (trick in _OF_ONE_SENSE and passed_over < 2):
            return self.own
        if self._treasure_is_no_object and "take" in (self.own, self.offers[0]):
            return None
        doubts = passed_over + (self.own in _CHANGE_HANDS)
        if self.own and self._chance_of(self.own) >= _AGREED[min(doubts, len(_AGREED) - 1)]:
            return self.own
        if self.lacks_its_target:
            return self.own  # It will be refused, with the reason.
        needed = _WORTH_A_YES if to_be_confirmed else _SURE
        return next((goal for goal in self.offers if self._chance_of(goal) >= needed), None)

    @cached_property
    def offers(self) -> list[str]:
        """The likeliest goals that can be had here."""
        offers: list[str] = []
        for goal in sorted(filter(self._is_possible, self.chances), key=self.chances.__getitem__, reverse=True):
            is_alike = any(goal in self.goals[one].served_by and one in self.goals[goal].served_by for one in offers)
            if not is_alike and (len(offers) < 2 or self.chances[goal] >= _WORTH_OFFERING or goal == self.own):
                offers.append(goal)
        return offers[:_MOST_OFFERED]

    def answered(self, answer: str) -> str | None:
        """It may be a goal, a place among those offered, or an approach."""
        places = dict(zip(_PLACES, [self.offers[-1], *self.offers], strict=False))
        ways = {approach: max(goals, key=self.chances.__getitem__) for approach, goals in BY_APPROACH.items()}
        goal = (places | ways).get(answer, answer)
        return goal if goal in self.goals else None

    def question(self) -> Ask:
        aim = self.aim
        if aim.head and aim.anyone_here and not (aim.verbs or self.own or self._passed_over):
            return Ask("by_what_means", "goal", "attempt_goal")
        return Ask("to_what_end", "goal", "attempt_goal", goals=[self._worded(goal) for goal in self.offers])

    def confirmation(self, goal: str, deed: Deed) -> Ask:
        if goal == "nothing" or goal not in self.goals:
            return Ask("is_that_an_attempt", "meant", "yes")
        return Ask("shall_they_try", "meant", "yes", who=deed.actor, aim=self._worded(goal, deed.whom))

    @property
    def _passed_over(self) -> int:
        """The words that name nothing here."""
        aim = self.aim
        named = [
            *aim.verbs,
            *aim.names_here,
            *aim.having("way"),
            *aim.having("body"),
            aim.carried,
            aim.thing,
            aim.treasure,
        ]
        known = {singular(word) for name in named if name for word in name.split()}
        return sum(singular(word) not in known and not Naming(aim.scene, [word]).item(()) for word in aim.strange)

    @property
    def lacks_its_target(self) -> bool:
        """As in "bluffs the sprites", in an empty room. The weights know only monsters that are here."""
        aim, goal = self.aim, self.goals.get(self.own)
        if (
            aim.anyone_here
            or not aim.head
            or self.of_no_attempt > _AGREED[-1]
            or {"the", "them", "him"}.isdisjoint(aim.words)
        ):
            return False
        return bool(aim.missing_target) or bool(goal and goal.at_them and not (aim.thing or aim.way or aim.ally))

    @property
    def _treasure_is_no_object(self) -> bool:
        """As in "pries up what is under the opal" and "puts the opal back". Taking it may spring a trap."""
        aim = self.aim
        if not aim.named_treasure or "steal" in aim.verbs:
            return False
        at = aim.place(aim.named_treasure)
        is_left = aim.words[at + 1 : at + 2] in (["'s"], ["back"], ["down"], ["alone"], ["where"])
        return is_left or not _BESIDE.isdisjoint(aim.words[max(0, at - 3) : at])

    def _chance_of(self, goal: str) -> float:
        """That the table would be content with it."""
        return sum(self.chances[name] for name, row in self.goals.items() if goal in (name, *row.served_by))

    def _worded(self, goal: str, whom: object = None) -> Fact:
        aim, person, monsters = self.aim, self.game.room.person, self.game.living_monsters
        them = fact("so_as_them" if monsters[1:] else "so_as_it")
        return fact(
            f"so_as_{goal}",
            whom=whom or (person.name if person and (aim.person or not monsters) else them),
            what=fact("the_thing", what=aim.treasure) if aim.treasure else fact("so_as_something"),
            friend=self.game.character(aim.ally) if aim.ally else fact("so_as_a_friend"),
        )

    def _is_possible(self, goal: str) -> bool:
        if goal == BLOW:
            return False
        if goal == "make":
            return bool(self.aim.product or self.aim.made)
        if goal == "tend":
            return self.chances[goal] > _WORTH_A_YES or bool(self.aim.ally or self.aim.person)
        if goal == "climb":  # Among monsters it is a way past them.
            return not self.game.living_monsters
        return self.aim.anyone_here or not self.goals[goal].at_them
