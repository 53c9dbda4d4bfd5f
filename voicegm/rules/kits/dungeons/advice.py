"""Answers to a newcomer's questions about how the game goes. Each ruleset may word its own."""

from typing import Literal

from voicegm.rules.core.command import Query
from voicegm.rules.core.facts import Refusal
from voicegm.rules.core.scene import Scene


class Advice(Query):
    kind = "advice"

    about: Literal[
        "saving", "dice", "healing", "dying", "leaving", "fighting", "marching", "butchering", "sharing", "trading",
        "gear", "running", "targets", "playing", "length", "difficulty", "hearing", "names", "looks", "stats", "health",
        "levels", "armor", "weapons", "magic", "joining", "load", "tools", "refraining", "mapping", "changing",
        "trying", "resting", "surprise", "turns", "talking", "town", "choosing",
    ]  # fmt: skip

    def play(self, scene: Scene) -> None:
        if self.about == "refraining":  # The line was no question, so it must not pass for something done.
            raise Refusal("advice_on_refraining")
        scene.tell(f"advice_on_{self.about}")


COMMANDS = (Advice,)
