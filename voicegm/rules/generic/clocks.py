"""Progress clocks."""

from typing import Annotated, Self

from voicegm.rules.core.command import Ask, Asks, Command, Query
from voicegm.rules.core.commands.roster import check_length
from voicegm.rules.core.facts import Refusal
from voicegm.rules.generic.game import GenericGame, GenericScene

MOST_CLOCKS = 50
MOST_SEGMENTS = 100


class StartClock(Command[GenericGame]):
    kind = "start_clock"

    name: Annotated[str, Asks("which_clock_name", "clock_name")]
    size: Annotated[int, Asks("how_many_segments", "segments_answer")]

    def play(self, scene: GenericScene) -> None:
        game = scene.game
        check_length(self.name)
        if not 1 <= self.size <= MOST_SEGMENTS:
            raise Refusal("too_many_segments", most=MOST_SEGMENTS)
        if self.name in game.clocks:
            scene.forbid("clock_exists", name=self.name)
        elif len(game.clocks) >= MOST_CLOCKS:
            raise Refusal("too_many_clocks", most=MOST_CLOCKS)
        game.clocks[self.name], game.clock_sizes[self.name] = 0, self.size
        game.tell_clock(scene, self.name)


class _OfAClock(Command[GenericGame]):
    name: str = ""

    def settled(self, scene: GenericScene) -> Self:
        names = list(scene.game.clocks)
        if self.name in names:
            return self
        if self.name or not names:
            raise Refusal("no_such_clock" if self.name else "no_clocks", name=self.name)
        if len(names) > 1:
            raise Ask("which_clock", "name", "clock", names=names)
        return self.but(name=names[0])


class TickClock(_OfAClock):
    kind = "tick_clock"

    ticks: int = 1
    sign: int = 1
    to: int | None = None

    def play(self, scene: GenericScene) -> None:
        game, size = scene.game, scene.game.clock_sizes[self.name]
        if self.to is not None and self.to > size:
            raise Refusal("clock_too_small", name=self.name, size=size)
        wanted = game.clocks[self.name] + self.sign * self.ticks if self.to is None else self.to
        game.clocks[self.name] = max(0, min(wanted, size))
        game.tell_clock(scene, self.name)


class RemoveClock(_OfAClock):
    kind = "remove_clock"

    def play(self, scene: GenericScene) -> None:
        del scene.game.clocks[self.name], scene.game.clock_sizes[self.name]
        scene.tell("clock_removed", name=self.name)


class ReadClocks(Query[GenericGame]):
    kind = "read_clocks"

    name: str | None = None

    def play(self, scene: GenericScene) -> None:
        if self.name and self.name not in scene.game.clocks:
            raise Refusal("no_such_clock", name=self.name)
        for name in [self.name] if self.name else scene.game.clocks:
            scene.game.tell_clock(scene, name)
        if not scene.game.clocks:
            scene.tell("no_clocks")


COMMANDS = (StartClock, TickClock, RemoveClock, ReadClocks)
