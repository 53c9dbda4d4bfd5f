"""Answers to a newcomer's questions about how the game goes. Each ruleset may word its own."""

from typing import Literal

from voicegm.rules.core.command import Query
from voicegm.rules.core.scene import Scene


class Advice(Query):
    kind = "advice"

    about: Literal[
        "saving", "dice", "healing", "dying", "leaving", "fighting", "marching", "butchering", "sharing", "trading",
        "gear", "running", "targets",
    ]  # fmt: skip

    def play(self, scene: Scene) -> None:
        scene.tell(f"advice_on_{self.about}")


COMMANDS = (Advice,)
