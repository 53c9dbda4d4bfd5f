"""Saving a roll, and saying one of the table's own wordings."""

from typing import Annotated, Any

from voicegm.dialogue import own_wordings
from voicegm.dialogue.plan import Clause, Plan
from voicegm.dialogue.request import FollowUp, Recall
from voicegm.dialogue.understanding import LINE, matches, needs_free_text, plan_of
from voicegm.errors import Refused
from voicegm.language.graph import Graph
from voicegm.language.words import spoken_words
from voicegm.rules.core.command import Asks, Query
from voicegm.rules.core.commands.roster import LONGEST_NAME
from voicegm.rules.core.commands.saved_rolls import RollSaved
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene


class SaveRoll(FollowUp):
    kind = "save_roll"

    name: Annotated[str, Asks("which_roll_name", "roll_name")]
    dice: str | None = None
    times: int = 1
    rolled: bool = False
    """Whether the dice are to be rolled as well."""

    def plan(self, scene: Scene[Game], recall: Recall) -> Plan:
        name = self._free_name(recall.graph)
        roll = {"dice": self.dice, "times": self.times} if self.dice else _latest_roll(recall, scene)
        clauses = [Clause("roll", roll)] * self.rolled + [Clause("keep_roll", {**roll, "name": name})]
        return Plan(f"save a roll as {name}", tuple(clauses))

    def _free_name(self, graph: Graph) -> str:
        name = self.name.lower()
        if len(name) > LONGEST_NAME:
            raise Refused(f"That name is too long. The limit is {LONGEST_NAME} letters.")
        words = spoken_words(name, graph.respellings)
        if not words or not all(word.replace("'", "").isalnum() for word in words):
            raise Refused("A roll's name needs to be words that can be said.")
        for match in matches(graph, f"roll {name}", LINE, {}):
            clauses = plan_of(name, match).clauses
            if [clause.intent for clause in clauses] == [RollSaved.kind] and clauses[0].slots.keys() == {"name"}:
                return str(clauses[0].slots["name"])
            if not needs_free_text(match):
                raise Refused(f"Roll {name} already means something. Choose another name.")
        return name


class OwnWording(Query):
    """It is played only when what it stands for makes no sense in this game."""

    kind = "own_wording"

    meaning: str
    who: str | None = None
    target: str | None = None
    amount: str | None = None

    def play(self, scene: Scene[Game]) -> None:
        meant = own_wordings.filled(self.meaning, dict(self))
        raise Refused(f"That stands for: {meant}. I don't understand that in this game.")


def _latest_roll(recall: Recall, scene: Scene[Game]) -> dict[str, Any]:
    step = recall.history.step
    for command in reversed(step.commands if step and not recall.conversation.refusal else ()):
        clause = Clause.again(command)
        if clause.intent in ("roll", "keep_roll"):
            return {slot: value for slot, value in clause.slots.items() if slot != "name"}
        if clause.intent == RollSaved.kind:
            return RollSaved.model_validate(clause.slots).roll(scene).model_dump(include={"dice", "times"})
    raise Refused("That was not a plain roll of dice. Say something like: save 2 d6 as fireball.")
