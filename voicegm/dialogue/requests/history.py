"""Undo, redo, and looking back."""

from collections.abc import Iterator
from itertools import dropwhile, islice, takewhile

from voicegm.dialogue.conversation import Conversation
from voicegm.dialogue.examples import with_capitals
from voicegm.dialogue.history import Head, History, Step
from voicegm.dialogue.request import Change, HistoryRequest
from voicegm.errors import Refused
from voicegm.rules.core.commands.sheets import tell_status
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene

MOST_RECALLED = 10
_FURTHEST_BACK = 500
_MOST_CHANGES_TOLD = 3


class Undo(HistoryRequest):
    kind = "undo"
    REPEATS = True

    count: int = 1

    def answer(self, scene: Scene[Game], conversation: Conversation, history: History, hide_hp: bool) -> Change:
        head = history.head
        _check(self.count)
        if not (head.position or _faces_came_last(head)):
            raise Refused("There is nothing to undo.")
        count = min(self.count - _faces_came_last(head), head.position)
        if not count:
            scene.tell("faces_withdrawn", faces=head.waiting)
            after = conversation.at(history.step).but(spotlight=conversation.spotlight)
            return Change(after.but(withdrawn=tuple(head.waiting), missed=True), head.waiting_with([]))
        words = with_capitals(history.step_at(head.position - count + 1).words, history.game)
        scene.tell("undone" if count == 1 else "undone_several", words=words, count=count)
        return _back_to(scene, conversation, history, head.position - count)


class Redo(HistoryRequest):
    kind = "redo"
    REPEATS = True

    count: int = 1

    def answer(self, scene: Scene[Game], conversation: Conversation, history: History, hide_hp: bool) -> Change:
        head = history.head
        _check(self.count)
        if not (head.last > head.position or conversation.withdrawn):
            raise Refused("There is nothing to redo.")
        if faces := conversation.withdrawn:
            scene.tell("faces_waiting", faces=faces)
            return Change(conversation.but(withdrawn=()), head.waiting_with(faces))
        count = min(self.count, head.last - head.position)
        step = history.step_at(head.position + count)
        scene.tell("redone" if count == 1 else "redone_several", say=step.told(hide_hp), count=count)
        return Change(conversation.at(step), head.moved_to(head.position + count))


class UndoFight(HistoryRequest):
    kind = "undo_fight"

    def answer(self, scene: Scene[Game], conversation: Conversation, history: History, hide_hp: bool) -> Change:
        position = _before_fight(history)
        scene.tell("fight_undone", count=history.head.position - position)
        return _back_to(scene, conversation, history, position)


class Repeat(HistoryRequest):
    kind = "repeat"
    ASIDE = True

    def answer(self, scene: Scene[Game], conversation: Conversation, history: History, hide_hp: bool) -> None:
        before = history.step.told(hide_hp) if history.step else "I haven't said anything yet."
        scene.tell("message", text=conversation.last_said or before)


class LastRolls(HistoryRequest):
    kind = "last_rolls"
    ASIDE = True

    count: int = 1
    in_full: bool = False

    def answer(self, scene: Scene[Game], conversation: Conversation, history: History, hide_hp: bool) -> None:
        if self.count > MOST_RECALLED:
            raise Refused(f"I can go back over {MOST_RECALLED} rolls at most.")
        rolls = list(islice((step for step in _steps_back(history) if step.faces), self.count))
        for step in reversed(rolls):
            scene.tell("message", text=step.told(hide_hp, self.in_full))
        if not rolls:
            scene.tell("no_rolls")


def _check(count: int) -> None:
    if count < 1:
        raise Refused("That needs to be at least 1 step.")


def _faces_came_last(head: Head) -> bool:
    return bool(head.waiting) and head.waiting_alone and head.waiting_since == head.position


def _steps_back(history: History) -> Iterator[Step]:
    """The latest first, without those that a correction has replaced."""
    number = history.head.position
    furthest = max(0, number - _FURTHEST_BACK)
    while number > furthest:
        yield (step := history.step_at(number))
        number = min(step.origin, number - 1)


def _before_fight(history: History) -> int:
    """The step before the latest fight began."""
    fight = list(takewhile(lambda step: step.fighting, dropwhile(lambda step: not step.fighting, _steps_back(history))))
    if not fight:
        raise Refused("There is no recent fight to undo.")
    if (start := fight[-1].origin) and history.step_at(start).fighting:
        raise Refused("That fight began too long ago to undo at once.")
    return start


def _back_to(scene: Scene[Game], conversation: Conversation, history: History, position: int) -> Change:
    head, creatures = history.head.moved_to(position), history.copy_of_game(position).creatures
    if head.waiting != history.head.waiting:
        scene.tell("faces_withdrawn", faces=history.head.waiting)
    before = {creature.key: creature.status for creature in history.game.creatures}
    changed = [one for one in creatures if before.get(one.key, one.status) != one.status]
    if len(changed) <= _MOST_CHANGES_TOLD:
        tell_status(scene, changed)
    # A correction now is of what was taken back, unless that was itself one and left the line it corrected.
    missed = not (history.step and history.step.origin < position)
    return Change(conversation.at(history.step_at(position) if position else None).but(missed=missed), head)
