"""The hoard, and the choices that come with a level."""

from dataclasses import replace
from typing import Annotated

from voicegm.dice.rolling import LARGEST_NUMBER
from voicegm.rules.core.command import Actor, Allies, Ally, Asks, Command, Query
from voicegm.rules.core.facts import Refusal, Some
from voicegm.rules.heartbreaker import levels
from voicegm.rules.heartbreaker.game import HeartbreakerGame, HeartbreakerScene
from voicegm.rules.heartbreaker.levels import HOARDS, TOP_LEVEL
from voicegm.rules.heartbreaker.rogue import BROKEN_DOWN, Rogue
from voicegm.rules.heartbreaker.sheet import Growth, Species
from voicegm.rules.heartbreaker.tables import Talent

MOST_TREASURES = 100


class KeepTreasure(Command[HeartbreakerGame]):
    kind = "keep_treasure"

    who: Actor
    treasure: str
    worth: int

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = _living(scene, self.who)
        if len(rogue.treasures) >= MOST_TREASURES:
            raise Refusal("too_many_treasures", most=MOST_TREASURES)
        rogue.treasures[self.treasure] = min(LARGEST_NUMBER, rogue.treasures.get(self.treasure, 0) + self.worth)
        scene.tell("keeps_treasure", who=rogue, what=Some(1, self.treasure))
        rogue.adjust(scene, "hoard", self.worth)


class LoseTreasure(Command[HeartbreakerGame]):
    kind = "lose_treasure"

    who: Actor
    treasure: str

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = _living(scene, self.who)
        if self.treasure not in rogue.treasures:
            raise Refusal("not_in_hoard", who=rogue, treasure=self.treasure)
        rogue.adjust(scene, "hoard", -rogue.treasures.pop(self.treasure))


class ShareGold(Command[HeartbreakerGame]):
    kind = "share_gold"

    gold: int

    def play(self, scene: HeartbreakerScene) -> None:
        share_gold(scene, self.gold)


class GiveGold(Command[HeartbreakerGame]):
    kind = "give_gold"

    giver: Actor
    taker: Ally
    gold: int

    def play(self, scene: HeartbreakerScene) -> None:
        giver, taker = scene.game.character(self.giver), _living(scene, self.taker)
        if giver is taker:
            raise Refusal("giver_is_taker", who=giver)
        giver.check_not_helpless(scene)
        if giver.hoard < self.gold:
            raise Refusal("too_little_gold", who=giver, hoard=giver.hoard)
        giver.adjust(scene, "hoard", -self.gold)
        taker.adjust(scene, "hoard", self.gold)


class Hoard(Query[HeartbreakerGame]):
    kind = "hoard"

    who: Allies

    def play(self, scene: HeartbreakerScene) -> None:
        for rogue in map(scene.game.character, self.who):
            scene.tell("hoard", who=rogue, hoard=rogue.hoard)
            if rogue.treasures:
                scene.tell("hoard_holds", what=[Some(1, name) for name in rogue.treasures])
            if rogue.level < TOP_LEVEL and not rogue.hireling:
                scene.tell("next_level", level=rogue.level + 1, gold=HOARDS[rogue.level + 1] - rogue.hoard)


class LevelUp(Command[HeartbreakerGame]):
    kind = "level_up"

    who: Allies

    def play(self, scene: HeartbreakerScene) -> None:
        rogues = [_living(scene, key) for key in self.who]
        if scene.game.town and not scene.overruled and (choosers := list(filter(levels.waiting_choices, rogues))):
            for rogue in choosers:
                scene.tell("choices", who=rogue, choices=levels.waiting_choices(rogue))
            _suggest_talent(scene, choosers[0])
            return
        for rogue in rogues:
            if rogue.level == TOP_LEVEL:
                raise Refusal("level_at_top", who=rogue, most=TOP_LEVEL)
            if not rogue.hireling:
                scene.forbid("levels_follow_hoard", who=rogue, gold=HOARDS[rogue.level + 1] - rogue.hoard)
            rogue.adjust(scene, "level", 1)


class Choices(Query[HeartbreakerGame]):
    kind = "choices"

    who: Ally

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = scene.game.character(self.who)
        if not levels.tell_choices(scene, rogue):
            scene.tell("no_choices", who=rogue)
        _suggest_talent(scene, rogue)


class ChooseTemplate(Command[HeartbreakerGame]):
    kind = "choose_template"

    who: Actor
    species: Annotated[Species, Asks("which_species", "species_answer")]

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = _living(scene, self.who)
        offered = [level for level in rogue.growth[1 : rogue.level] if level.may_turn_goblin]
        waiting = any(level.species is None for level in rogue.growth[: rogue.level])
        if self.species == "goblin" and BROKEN_DOWN in rogue.conditions:
            self._break_down(scene, rogue)
        elif self.species == "mortal" and offered and not waiting:
            offered[0].may_turn_goblin = False
            scene.tell("stays_mortal", who=rogue)
        elif self.species == "goblin" and offered and not waiting:
            levels.take_template(scene, rogue, offered[-1], "goblin")
        else:
            levels.take_template(scene, rogue, self._level_to_fill(scene, rogue), self.species)
        rogue.settle(scene)
        if self.species == "dragon" and not rogue.element:
            scene.tell("choose_element", who=rogue)

    def _break_down(self, scene: HeartbreakerScene, rogue: Rogue) -> None:
        sane = [level for level in rogue.levels if level.species in ("mortal", "dragon")]
        if not sane:
            raise Refusal("no_template_to_give_up", who=rogue)
        highest = max(reversed(sane), key=lambda level: rogue.templates(str(level.species)))
        rogue.store(scene, "stress", 0)
        scene.tell("turns_goblin", who=rogue, species=highest.species)
        levels.take_template(scene, rogue, highest, "goblin")

    def _level_to_fill(self, scene: HeartbreakerScene, rogue: Rogue) -> Growth:
        if rogue.templates(self.species) >= TOP_LEVEL:
            raise Refusal("all_templates_had", who=rogue, most=TOP_LEVEL, species=self.species)
        own = rogue.growth[: rogue.level]
        if waiting := [level for level in own if level.species is None]:
            return waiting[0]
        if levels.swaps_due(rogue):
            if self.species not in levels.allowed_species(rogue.alignment):
                scene.forbid("alignment_forbids", alignment=rogue.alignment, species=self.species)
            rogue.swaps += 1
            return next(level for level in reversed(own) if level.species != self.species)
        scene.forbid("no_template_due", who=rogue)
        rogue.extra_growth.append(Growth())
        return rogue.extra_growth[-1]


class ChooseElement(Command[HeartbreakerGame]):
    kind = "choose_element"

    who: Actor
    element: str

    def play(self, scene: HeartbreakerScene) -> None:
        rogue = _living(scene, self.who)
        if rogue.element not in (None, self.element):
            scene.forbid("element_is_fixed", who=rogue, element=rogue.element)
        rogue.element = self.element
        scene.tell("element", who=rogue, element=self.element)


class ChooseTalent(Command[HeartbreakerGame]):
    """With a rank, it is the table's last word; without, it spends a level's choice."""

    kind = "choose_talent"

    who: Actor
    talent: str
    rank: int | None = None

    def play(self, scene: HeartbreakerScene) -> None:
        rogue, ranks = _living(scene, self.who), scene.book[Talent][self.talent].ranks
        had = rogue.rank(self.talent)
        rank = had + 1 if self.rank is None else self.rank
        if rank > len(ranks):
            raise Refusal("talent_at_top", talent=self.talent, ranks=len(ranks))
        waiting = [level for level in rogue.growth[: rogue.level] if level.talent is None]
        if self.rank is None and not waiting:
            scene.forbid("no_talent_due", who=rogue)
        if waiting and rank == had + 1:
            waiting[0].talent = self.talent
        rogue.extra_ranks[self.talent] = rogue.extra_ranks.get(self.talent, 0) + rank - rogue.rank(self.talent)
        scene.tell("gains_talent" if rank else "loses_talent", who=rogue, talent=self.talent, rank=rank)
        if rank > had:
            scene.tell("power_about", text=ranks[rank - 1].about)
        if rank > had and ranks[rank - 1].speaks_with and not rogue.speaks_with:
            rogue.speaks_with = [scene.pick(ranks[rank - 1].speaks_with)]
            scene.tell("speaks_with", who=rogue, what=rogue.speaks_with)
        rogue.settle(scene)


def share_gold(scene: HeartbreakerScene, gold: int) -> None:
    """Evenly among the living characters, with the odd pieces to the first. Hirelings have their wages."""
    rogues = [one for one in scene.game.living_party if not one.hireling]
    if not rogues:
        raise Refusal("nobody_to_share")
    share, odd = divmod(gold, len(rogues))
    before, each = [rogue.level for rogue in rogues], scene if len(rogues) == 1 else replace(scene)
    for place, rogue in enumerate(rogues):
        rogue.adjust(each, "hoard", share + (place < odd))
    if each is scene:
        return
    scene.tell("hoards_gain", gold=share)
    risen = [rogue for rogue, level in zip(rogues, before, strict=True) if rogue.level > level]
    for level in sorted({rogue.level for rogue in risen}):
        scene.tell("level_for_all", who=[rogue for rogue in risen if rogue.level == level], level=level)
    scene.tell_all(told for told in each.facts if told.key in ("may_swap", "wakes", "now_has", "dice_fell"))
    if risen and not scene.game.delve:
        scene.tell("ask_for_choices", who=risen[0])


def _suggest_talent(scene: HeartbreakerScene, rogue: Rogue) -> None:
    if any(level.talent is None for level in rogue.growth[: rogue.level]):
        talents = scene.book[Talent]
        talent = next(name for name in (*rogue.talents, *talents) if rogue.rank(name) < len(talents[name].ranks))
        scene.tell("talent_advice", who=rogue, talent=talent)


def _living(scene: HeartbreakerScene, key: str) -> Rogue:
    rogue = scene.game.character(key)
    rogue.check_alive()
    return rogue


COMMANDS = (
    KeepTreasure, LoseTreasure, ShareGold, GiveGold, Hoard, LevelUp, Choices, ChooseTemplate, ChooseElement,
    ChooseTalent,
)  # fmt: skip
