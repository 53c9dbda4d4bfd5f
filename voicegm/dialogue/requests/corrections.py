"""Plays the last line again with one thing changed, and with the dice that fell."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import ConfigDict

from voicegm.dialogue.building import build, creatures, roles, turned
from voicegm.dialogue.plan import Plan
from voicegm.dialogue.request import FollowUp, Recall
from voicegm.dialogue.requests.earlier import CORRECTION, as_first_said, kind_of, with_creature
from voicegm.dialogue.understanding import LINE, matches, plan_of, spelled_out
from voicegm.dialogue.wording import label
from voicegm.errors import Refused
from voicegm.language.graph import Fields
from voicegm.rules.core.command import Amount, Ask, Check, Command, Role
from voicegm.rules.core.creatures import Monster
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene

_NEVER_THE_NUMBER = {*Check.model_fields, "sign"}
_NAMINGS = {"new_character", "rename", "nickname"}


class CorrectWho(FollowUp):
    kind = "correct_who"
    IN_LINE = "replaces"

    who: Any
    """As it was said: after a naming, it is a name that nobody has yet."""

    def plan(self, scene: Scene[Game], recall: Recall) -> Plan:
        latest = _to_correct(recall)
        clause, mention = latest.clauses[-1], self.who if isinstance(self.who, dict) else {}
        if clause.intent in _NAMINGS and "name" in mention and mention.keys() <= {"name", "side"}:
            return latest.with_clause(-1, clause.but(name=mention["name"].title()))
        key = str(creatures(scene, "who", Fields(mention.items()) if mention else self.who, Role(), many=False))
        sides = [role.side for slot, role in roles(kind_of(recall, clause)).items() if slot in clause.slots]
        if sides.count("party") > 1 and not isinstance(scene.game.creature(key), Monster):
            raise Refused("I can't tell whose place that name takes. Say: I meant, and then the whole command.")
        return latest.with_clause(-1, with_creature(recall, scene, clause, key))


class CorrectName(FollowUp):
    kind = "correct_name"

    name: str

    def plan(self, scene: Scene[Game], recall: Recall) -> Plan:
        latest = _to_correct(recall)
        if latest.clauses[-1].intent not in _NAMINGS:
            raise Refused("Nobody was just named. To change a name, say rename, and both names.")
        return latest.with_clause(-1, latest.clauses[-1].but(name=self.name))


class CorrectAmount(FollowUp):
    kind = "correct_amount"
    IN_LINE = "replaces"

    amount: Amount

    def plan(self, scene: Scene[Game], recall: Recall) -> Plan:
        latest = _to_correct(recall)
        clause = latest.clauses[-1]
        fields = kind_of(recall, clause).model_fields
        if clause.intent == "we_rolled" and len(clause.slots["faces"]) == 1:
            return latest.with_clause(-1, clause.but(faces=(self.amount,)))
        if isinstance(self.amount, str):
            slots = [name for name, info in fields.items() if name == "dice" or info.annotation == Amount]
        else:
            slots = [name for name, info in fields.items() if info.annotation in (int, int | None, Amount)]
        slots = [name for name in slots if name not in _NEVER_THE_NUMBER and (name in clause.slots or name != "times")]
        said = [name for name in slots if name in clause.slots]
        if not said and isinstance(self.amount, int) and (mended := _with_real_die(latest, self.amount)):
            return mended
        slots = said or slots[:1]
        if len(slots) != 1:
            raise Refused("I can't tell what to change. Say: I meant, and then the whole command.")
        return latest.with_clause(-1, clause.but(**{slots[0]: self.amount}))


class CorrectHow(FollowUp):
    """Takes the slots of any option, such as advantage."""

    kind = "correct_how"
    IN_LINE = "replaces"

    model_config = ConfigDict(extra="allow")

    holder: Annotated[str | None, Role()] = None
    whose: Literal["subject", "party", "other", "either"] = "subject"
    """With no holder named: for "that had", "I had", "who has" and "he had"."""

    def plan(self, scene: Scene[Game], recall: Recall) -> Plan:
        latest, changes = _to_correct(recall), self.model_extra or {}
        clause = latest.clauses[-1]
        kind = kind_of(recall, clause)
        if not changes.keys() <= kind.model_fields.keys():
            raise Refused("That does not apply to the last command.")
        if changes.keys() & Check.model_fields.keys() and roles(kind):
            command = build(clause, kind, scene)
            for_monster = isinstance(command, Check) and command.is_monsters_own(scene)
            if self._is_monsters(scene, command, for_monster or _was_for_monster(recall, latest)) != for_monster:
                changes = turned(changes)
        return latest.with_clause(-1, replace(clause, slots={**kind.without(clause.slots, changes.keys()), **changes}))

    def _is_monsters(self, scene: Scene[Game], command: Command, monster_acts: bool) -> bool:
        said = [getattr(command, slot) for slot in roles(type(command))]
        keys = {key for one in said for key in (one if isinstance(one, tuple) else (one,))}
        if self.holder:
            holder = scene.game.creature(self.holder)
            if holder.key not in keys:
                raise Refused(f"{label(holder.who)} has no part in that roll.")
            return isinstance(holder, Monster)
        if self.whose == "either" and monster_acts:
            sides = {"monster": "subject", "player": "party"}
            answers = {f"the {side}{ending}": whose for side, whose in sides.items() for ending in ("", "'s")}
            raise Ask("whose_edge", "whose", answers)
        if self.whose == "other" and not any(monster.key in keys for monster in scene.game.monsters):
            raise Refused("I can't tell whose that is. Say it with their name.")
        return {"subject": monster_acts, "other": not monster_acts}.get(self.whose, False)


def _to_correct(recall: Recall) -> Plan:
    if (latest := recall.conversation.latest) is None or recall.conversation.missed:
        raise Refused("I have nothing to correct. Say the whole command.")
    return replace(latest, words=CORRECTION + as_first_said(latest))


def _was_for_monster(recall: Recall, latest: Plan) -> bool:
    """A saved command is the player's roll however it was put, so only its words can tell."""
    if latest.clauses[-1].for_monster:
        return True
    words = as_first_said(latest)
    plans = (plan_of(words, match) for match in matches(recall.graph, words, LINE, {}))
    return any(meant.clauses[-1].for_monster for plan in plans for meant in spelled_out(recall.graph, plan))


def _with_real_die(latest: Plan, face: int) -> Plan | None:
    """If the table gave just one number for its dice, the same line with this one in its place."""
    clause = latest.clauses[-1]
    if len(clause.faces) == 1 and isinstance(clause.faces[0], int):
        return latest.with_clause(-1, replace(clause, faces=(face,)))
    shown = [fallen.face for fallen in latest.kept]
    if len(latest.real) != 1 or isinstance(latest.real[0], str) or latest.real[0] not in shown:
        return None
    kept, at = list(latest.kept), shown.index(latest.real[0])
    kept[at] = kept[at]._replace(face=face)
    return replace(latest, kept=tuple(kept), real=(face,))
