"""A character's sheet: abilities and what derives from them, Grit and Flesh, checks and templates."""

from typing import Any

from voicegm.dice.rolling import LARGEST_NUMBER
from voicegm.rules.core.creatures import UNCONSCIOUS
from voicegm.rules.core.facts import fact
from voicegm.rules.core.scene import Scene
from voicegm.rules.kits.dungeons.state import Delver
from voicegm.rules.kits.magic.state import Spellcaster
from voicegm.rules.rat_kebab.tables import Bent, Nutrient

PHYSICAL = ("strength", "dexterity", "constitution")
MENTAL = ("intelligence", "wisdom", "charisma")
ABILITIES = PHYSICAL + MENTAL
CAPS = {**dict.fromkeys(ABILITIES, 18), "attack": 15, "save": 15}
"""Of the stats that food improves."""
DERIVED = {"save": (6, "charisma"), "defense": (10, "dexterity"), "move": (12, "dexterity"),
           "stealth": (5, "dexterity")}  # fmt: skip
"""Each is a base plus an ability's modifier."""
SKILLED, MASTERED = 2, 4
MOST_FATIGUE = 20
MOST_TEMPLATES = 4
MOST_MAGIC_DICE = 100
USUAL_MAGIC_DIE = 6
GHOUL = "ghoul"
FLESH = "flesh"
"""The nature of damage that Grit cannot stop."""


def modifier(score: int) -> int:
    return score // 3 - 3


def checks_needed(stat: str) -> int:
    return 5 if stat == "attack" else 3


class Adventurer(Delver, Spellcaster):
    """Besides its fields, its scores are those in `DERIVED`, and `<stat>_checks` and `<stat>_bonus`."""

    HEALTH = ("flesh", "grit")
    SHOWN = [
        "templates", "templates_owed", *ABILITIES, "swapped", "attack", "grit", "flesh", "fatigue", "hunger",
        "magic_die_sizes", "max_magic_dice", "skills", "checks", "bonuses", "nutrients",
    ]  # fmt: skip

    templates: dict[str, int]
    templates_owed: list[Bent] = []
    strength: int
    dexterity: int
    constitution: int
    intelligence: int
    wisdom: int
    charisma: int
    swapped: bool = False
    attack: int = 11
    shifts: dict[str, int] = {}
    """How far growth or the table has moved a derived score."""
    grit: int = 0
    flesh: int = 0
    fatigue: int = 0
    hunger: int = 0
    magic_die_sizes: list[int] = []
    max_magic_dice: int = 0
    skills: dict[str, int] = {}
    """What each adds."""
    checks: dict[str, int] = dict.fromkeys(CAPS, 0)
    bonuses: dict[str, int] = dict.fromkeys(CAPS, 0)
    nutrients: list[Nutrient] = []
    """Taken from the present feast."""
    left_out: bool = False
    """Of the present feast."""

    @property
    def callings(self) -> list[str]:
        return list(self.templates)

    @property
    def max_flesh(self) -> int:
        return max(1, (self.constitution + 1) // 2 + self.shifts.get("max_flesh", 0))

    @property
    def magic_dice(self) -> int:
        return len(self.magic_die_sizes)

    @property
    def health(self) -> float:
        return 0 if self.dead else max(0, self.flesh) / self.max_flesh

    @property
    def ghoul(self) -> bool:
        return GHOUL in self.conditions

    def score(self, name: str) -> int:
        stat, _, part = name.partition("_")
        if part in ("checks", "bonus"):
            return self._tally(part)[stat]
        if name in DERIVED:
            base, ability = DERIVED[name]
            return base + modifier(self.score(ability)) + self.shifts.get(name, 0)
        return super().score(name)

    def limits(self, name: str) -> tuple[int, int]:
        if name in (*ABILITIES, "max_flesh"):
            return 1, LARGEST_NUMBER
        if name.endswith("magic_dice"):
            return 0, MOST_MAGIC_DICE
        return {"flesh": (-LARGEST_NUMBER, LARGEST_NUMBER), "fatigue": (0, MOST_FATIGUE)}.get(name, (0, LARGEST_NUMBER))

    def set_score(self, scene: Scene, name: str, value: int) -> None:
        super().set_score(scene, name.replace("hp", "flesh"), value)
        if value > CAPS.get(name, value):
            scene.tell("over_the_cap", cap=CAPS[name])

    def adjust(self, scene: Scene, name: str, by: int) -> None:
        if name == "hunger" and by < 0:
            scene.forbid("hunger_never_falls")
        if name in CAPS:
            by = min(by, max(0, CAPS[name] - self.score(name)))
        super().adjust(scene, name.replace("hp", "flesh"), by)

    def store(self, scene: Scene, name: str, value: int) -> None:
        stat, _, part = name.partition("_")
        if part in ("checks", "bonus"):
            self._tally(part)[stat] = value
            if self.checks[stat] >= checks_needed(stat):
                self._rise(scene, stat)
        elif name in (*DERIVED, "max_flesh"):
            self.shifts[name] = self.shifts.get(name, 0) + value - self.score(name)
            self.flesh = min(self.flesh, self.max_flesh)
        elif name == "magic_dice":
            self.magic_die_sizes = [*self.magic_die_sizes, *[USUAL_MAGIC_DIE] * value][:value]
        elif name == "flesh":
            self._become(scene, value)
        elif name == "constitution":
            missing = self.max_flesh - self.flesh
            self.constitution = value
            self._become(scene, max(0, self.max_flesh - missing) if self.flesh >= 0 else self.flesh)
        elif name == "charisma":
            cap = max(CAPS["save"], self.score("save"))
            self.charisma = value
            self.store(scene, "save", min(cap, self.score("save")))
        else:
            super().store(scene, name, value)

    def tire(self, points: int) -> None:
        self.fatigue = min(MOST_FATIGUE, self.fatigue + points)

    def end_bonuses(self) -> bool:
        """True if there were any."""
        had, self.bonuses = self.bonuses, dict.fromkeys(CAPS, 0)
        return any(had.values())

    def hurt(self, scene: Scene, amount: int, nature: str | None = None) -> None:
        stopped = 0 if nature == FLESH else min(self.grit, amount)
        self.grit -= stopped
        flesh = max(-LARGEST_NUMBER, self.flesh - amount + stopped)
        if stopped == amount and self.grit:
            scene.tell("grit_left", who=self, grit=self.grit)
        elif flesh > -self.constitution:
            scene.tell("flesh_left" if flesh > 0 else "flesh_at", who=self, flesh=flesh)
        self._become(scene, flesh)

    def heal(self, scene: Scene, amount: int | None) -> None:
        flesh = self.max_flesh if amount is None else min(self.max_flesh, self.flesh + amount)
        scene.tell("flesh" if flesh > 0 else "flesh_at", who=self, flesh=flesh, max_flesh=self.max_flesh)
        self._become(scene, flesh)

    def die(self, scene: Scene) -> None:
        ghoul = self.ghoul
        super().die(scene)
        if ghoul:
            self.gain(GHOUL)

    def revive(self, scene: Scene) -> None:
        self.flesh = 1 if self.flesh < 0 else self.flesh
        super().revive(scene)

    def tell_health(self, scene: Scene) -> None:
        grit = fact("some_grit" if self.grit else "no_grit", grit=self.grit)
        key = "grit_and_flesh" if self.flesh > 0 else "grit_and_no_flesh"
        scene.tell(key, who=self, grit=grit, flesh=self.flesh, max_flesh=self.max_flesh)
        if self.fatigue:
            scene.tell("fatigue_is", fatigue=self.fatigue)

    def tell_sheet(self, scene: Scene) -> None:
        self.tell_templates(scene)
        self.tell_scores(scene, ABILITIES)
        self.tell_scores(scene, ("attack", *DERIVED))
        if extras := [name for name in ("magic_dice", "hunger") if self.score(name)]:
            self.tell_scores(scene, tuple(extras))

    def tell_scores(self, scene: Scene, names: tuple[str, ...]) -> None:
        scene.tell("scores", scores=self.scores(names))

    def tell_templates(self, scene: Scene) -> None:
        scene.tell(
            "has", who=self, what=[fact("template_count", count=n, calling=name) for name, n in self.templates.items()]
        )
        for bent in self.templates_owed:
            scene.tell("template_waits", bent=bent)

    def view(self) -> dict[str, Any]:
        derived = {name: self.score(name) for name in (*DERIVED, "max_flesh", "magic_dice")}
        return {**super().view(), **derived, "class": self.callings[0]}

    def _tally(self, part: str) -> dict[str, int]:
        return self.checks if part == "checks" else self.bonuses

    def _become(self, scene: Scene, flesh: int) -> None:
        had, self.flesh = self.flesh, flesh
        if flesh <= -self.constitution:
            if not self.dead:
                self.die(scene)
        elif flesh < 0 and self.standing:
            self.gain(UNCONSCIOUS)
            scene.tell("falls", who=self)
        elif had < 0 <= flesh and not self.standing:
            self.revive(scene)
            scene.tell("back_up", who=self)

    def _rise(self, scene: Scene, stat: str) -> None:
        self.checks[stat] = 0
        if self.score(stat) >= CAPS[stat]:
            scene.tell("at_the_cap", who=self, stat=stat)
            return
        self.store(scene, stat, self.score(stat) + 1)
        scene.tell("rises", who=self, stat=stat, value=self.score(stat))
        if stat in ABILITIES and sum(self.templates.values()) + len(self.templates_owed) < MOST_TEMPLATES:
            self.templates_owed.append("physical" if stat in PHYSICAL else "mental")
            example = "fighter" if stat in PHYSICAL else "wizard"
            scene.tell("template_earned", who=self, bent=self.templates_owed[-1], example=example)
