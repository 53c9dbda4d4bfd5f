"""What characters and monsters are in every ruleset."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voicegm.rules.core.facts import Refusal, Some, Who
from voicegm.rules.core.scene import Scene
from voicegm.rules.core.scores import Scored

DEAD = "dead"
UNCONSCIOUS = "unconscious"
HELPLESS = (UNCONSCIOUS, "asleep", "paralyzed", "petrified", "helpless", "incapacitated")
_RESISTING = ("wake", "resist", "shake", "recover", "survive", "withstand")


class Creature(Scored):
    SHOWN = ["nicknames", "conditions", "rounds_left"]

    name: str
    nicknames: list[str] = []
    conditions: list[str] = []
    rounds_left: dict[str, int] = {}
    """For the conditions that wear off: how many more of its turns they will see begin."""

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def who(self) -> Who:
        return Who(self.name)

    @property
    def dead(self) -> bool:
        return DEAD in self.conditions

    @property
    def standing(self) -> bool:
        return not self.dead and UNCONSCIOUS not in self.conditions

    @property
    def helpless(self) -> str | None:
        """The condition that keeps it from doing anything strenuous."""
        return next((condition for condition in HELPLESS if condition in self.conditions), None)

    @property
    def wounded(self) -> bool:
        return False

    @property
    def status(self) -> tuple[object, ...]:
        """Differs whenever `tell_status` has something new to tell."""
        return tuple(self.conditions)

    def has(self, name: str) -> bool:
        """Whether it carries or knows something of that name."""
        return False

    def tell_status(self, scene: Scene) -> None:
        if self.conditions:
            scene.tell("is", who=self, conditions=list(map(self.term, self.conditions)))
        else:
            scene.tell("is_fine", who=self)

    def tell_score(self, scene: Scene, name: str) -> None:
        scene.tell("score", self.secrecy(name), who=self, score=self.term(name), value=self.score(name))

    def tell_sheet(self, scene: Scene) -> None:
        """Tell the scores that `tell_status` leaves out."""

    def gain(self, condition: str) -> None:
        if condition not in self.conditions:
            self.conditions = sorted([*self.conditions, condition])

    def lose(self, *conditions: str) -> None:
        self.conditions = [had for had in self.conditions if had not in conditions]
        self.rounds_left = {had: left for had, left in self.rounds_left.items() if had in self.conditions}

    def wear_off(self, scene: Scene, conditions: list[str]) -> None:
        if conditions:
            self.lose(*conditions)
            scene.tell("is_no_longer", who=self, conditions=list(map(self.term, conditions)))

    def die(self, scene: Scene) -> None:
        self.conditions, self.rounds_left = [DEAD], {}
        scene.tell("dies", who=self)

    def revive(self, scene: Scene) -> None:
        self.lose(DEAD, UNCONSCIOUS)

    def check_alive(self) -> None:
        if self.dead:
            raise Refusal("is_dead", who=self)

    def check_can_act(self, scene: Scene) -> None:
        self.check_alive()
        if not self.standing:
            scene.forbid("is_unconscious", who=self)

    def check_not_helpless(self, scene: Scene) -> None:
        """Stricter than acting: someone paralysed may still save against it."""
        self.check_can_act(scene)
        if self.helpless:
            scene.forbid("is_helpless", who=self, condition=self.helpless)

    def faults(self) -> Iterator[str]:
        """See `Game.faults`."""
        yield from ()


class Character(Creature):
    @property
    def callings(self) -> list[str]:
        """What "the ..." may call them, such as "thief"."""
        return []


class Monster(Creature):
    number: int | None = None
    """Given once there are two of a name, and kept from then on."""

    @property
    def key(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    @property
    def who(self) -> Who:
        return Who(self.name, monster=True, number=self.number)

    @property
    def kinds(self) -> list[str]:
        """A giant duck is also "the duck"."""
        return list(dict.fromkeys([self.name, self.name.rpartition(" ")[2]]))


def only_resists(deed: str | None) -> bool:
    """Whether the helpless can try it. A check with no deed may be a save."""
    return deed is None or deed.lower().startswith(_RESISTING)


def headcount(monsters: Sequence[Monster]) -> list[Some]:
    return [Some(count, kind) for kind, count in Counter(monster.name for monster in monsters).items()]
