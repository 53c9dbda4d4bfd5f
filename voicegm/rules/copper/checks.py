"""Checks: one coin, where being good at a thing changes the outcome and not the odds."""

from voicegm.rules.copper.game import GRABBED, Adventurer, CopperGame, CopperScene, check_no_modifier
from voicegm.rules.copper.tables import STATS, Deed
from voicegm.rules.core.command import Actors, Check
from voicegm.rules.core.creatures import only_resists
from voicegm.rules.core.facts import fact
from voicegm.word_forms import stems

LOCKPICK = "lockpick"
LOCK_PICKING = "lock picking"


class Test(Check[CopperGame]):
    kind = "test"

    actors: Actors
    of: str | None = None
    """A stat or a skill."""
    deed: str | None = None
    skilled: bool = False
    lucky: bool = False
    lockpick: bool = False

    def play(self, scene: CopperScene) -> None:
        check_no_modifier(self.modifier)
        resisting = only_resists(self.deed) and self.of in (None, *STATS)
        outcomes = [self._test(scene, character) for character in scene.game.able(scene, self.actors, resisting)]
        scene.success = all(outcomes)

    def _test(self, scene: CopperScene, character: Adventurer) -> bool:
        if self.lockpick and not character.carried(LOCKPICK):
            scene.forbid("no_lockpick", who=character)
        if self.lucky:
            character.spend_luck(scene)
        passed = scene.flip(self.edge)
        scene.tell(
            "passes" if passed else "fails",
            who=character,
            of=fact("check_of" if self.of else "plain_check", of=self.of),
        )
        self._tell_knack(scene, character, passed)
        if self.lucky:
            scene.tell("luck", who=character, luck=character.luck)
        if passed and (self.lockpick or self.of == LOCK_PICKING) and character.carried(LOCKPICK):
            character.put_down(scene, LOCKPICK)
            scene.tell("lockpick_breaks")
        return passed

    def _tell_knack(self, scene: CopperScene, character: Adventurer, passed: bool) -> None:
        """Where the deed is none that the table of deeds knows, whether a knack helps is left to the players."""
        knacks = [knack for knack in (character.good_stat, character.skill) if knack]
        said = stems(f"{self.of or ''} {self.deed or ''}")
        deed = next((row for word in said for row in scene.book[Deed].values() if row.done_by(word)), None)
        stat = self.of if self.of in STATS else deed and deed.stat
        fitting = [knack for knack in knacks if knack in (self.of, stat, deed and deed.skill) or _names(knack, said)]
        if fitting or self.skilled or self.lucky:
            scene.tell("better" if passed else "milder")
        elif knacks and self.deed and not (deed or self.of):
            scene.tell("better_if" if passed else "milder_if", knacks=knacks)


class BreakFree(Check[CopperGame]):
    kind = "break_free"

    actors: Actors

    def play(self, scene: CopperScene) -> None:
        check_no_modifier(self.modifier)
        for character in map(scene.game.character, self.actors):
            character.check_not_helpless(scene)
            if GRABBED not in character.conditions:
                scene.forbid("not_grabbed", who=character)
            scene.game.note_deeds(scene, [character])
            scene.success = scene.flip(self.edge)
            if scene.success:
                character.lose(GRABBED)
            scene.tell("breaks_free" if scene.success else "stays_grabbed", who=character)


def _names(knack: str, said: list[str]) -> bool:
    return set(stems(knack)) <= set(said)


COMMANDS = (Test, BreakFree)
