"""Plays a plan on a copy of the game."""

import re
from dataclasses import replace
from random import Random

from voicegm.dialogue.building import build
from voicegm.dialogue.context import Context
from voicegm.dialogue.conversation import Question
from voicegm.dialogue.mentions import warn_of_sound_alikes
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Clause, Plan
from voicegm.dialogue.request import (
    Change,
    FollowUp,
    GamesRequest,
    HelpRequest,
    HistoryRequest,
    Recall,
    Request,
    SettingsRequest,
    TalkRequest,
)
from voicegm.dialogue.scruples import scruple
from voicegm.dialogue.wording import phrase, wordings
from voicegm.dice.cup import Cup
from voicegm.errors import Refused, Unavailable
from voicegm.rules.core.command import Amendment, Ask, Command, Query
from voicegm.rules.core.commands.dice import WeRolled
from voicegm.rules.core.facts import PARAGRAPH, Fact, Refusal
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene

MOST_COMMANDS = 12
_CORRECTS = re.compile(r"\b(?:meant|said|instead|should|correction|sorry)\b")
_DISMAY = re.compile(r"(?!.*\b(?:meant|said|instead|should|not)\b)\W*(?:oh\W+no|ouch|oof|sorry,? \w+,? that's)\b")
"""As in "oh no, Bo takes nine", which takes nothing back."""


def attempt(context: Context, plan: Plan) -> Outcome:
    if plan.instead and not _DISMAY.match(plan.words) and (corrected := _as_correction(context, plan)):
        return corrected
    outcome = Outcome("done", plan)
    try:
        return _confirmed(context, plan, _play(context, plan, outcome))
    except Ask as ask:
        at, slot = len(outcome.commands), ask.slot
        text, answers = phrase(ask.question, context.rulebook.replies), wordings(ask.answers)
        question = Question(text, answers, lambda said: plan.with_clause(at, plan.clauses[at].but(**{slot: said})))
        return Outcome("question", plan, outcome.commands, message=text, question=question, asked=ask.question.key)
    except (Refused, Unavailable) as refusal:
        message = phrase(refusal.fact, context.rulebook.replies) if isinstance(refusal, Refusal) else str(refusal)
        return Outcome("refused", plan, outcome.commands, message=message, cause=refusal)


def _confirmed(context: Context, plan: Plan, outcome: Outcome) -> Outcome:
    is_meant = all(clause.slots.get("meant") for clause in plan.clauses)  # The table has said yes to it already.
    if is_meant or not (outcome.is_step and (doubt := plan.doubt or scruple(context, outcome))):
        return outcome
    question = Question(context.word([doubt]), "yes", lambda _: plan.confirmed())
    return Outcome("question", replace(plan, doubt=doubt), outcome.commands, message=question.text, question=question)


def _play(context: Context, plan: Plan, outcome: Outcome) -> Outcome:
    """Fills in `outcome` as it goes, so that a refusal can still say what was understood."""
    if len(plan.clauses) > MOST_COMMANDS:
        raise Refused(f"That is too much at once. The limit is {MOST_COMMANDS} commands.")
    scene = _scene(context, plan)
    for clause in plan.clauses:
        if clause.intent not in context.rulebook.commands:
            raise Refused("That command is from another version of voicegm.")
        command = build(clause, context.rulebook.commands[clause.intent], scene).settled(scene)
        outcome.commands.append(command)
        scene.cup.supplied = list(clause.faces) or scene.cup.supplied
        try:
            if isinstance(command, Request | FollowUp | Amendment):
                return _special(context, plan, command, scene)
            (command.weigh if clause.odds else command.play)(scene)
        except Ask:
            outcome.commands.pop()
            raise
        warn_of_sound_alikes(scene)
        scene.tell(PARAGRAPH)
    if not all(c.odds or isinstance(one, Query) for c, one in zip(plan.clauses, outcome.commands, strict=True)):
        context.rulebook.ruleset.respond(scene)
    if scene.cup.rolled and scene.cup.supplied and not isinstance(outcome.commands[-1], WeRolled):
        scene.tell("faces_left_over", faces=scene.cup.supplied)
        scene.cup.supplied = []
    elif scene.cup.supplied and any(clause.faces for clause in plan.clauses):
        scene.tell("faces_kept", faces=scene.cup.supplied)
    outcome.scene = scene
    return outcome


def _scene(context: Context, plan: Plan) -> Scene[Game]:
    game = context.history.copy_of_game(plan.origin)
    cup = Cup(Random(context.seed), context.history.head.waiting, plan.kept, game.BINARY_DICE)
    return Scene(game, context.rulebook.book, cup, context.conversation.spotlight.model_copy(), plan.overruled)


def _special(context: Context, plan: Plan, command: Command, scene: Scene[Game]) -> Outcome:
    """A command that is about other commands, or about the conversation."""
    *earlier, last = plan.clauses
    recall = Recall(context.conversation, context.history, context.rulebook.commands, context.graph)
    alone = all(clause.intent != command.kind for clause in earlier)  # Or "again, again" would never end.
    if earlier and isinstance(command, FollowUp) and command.IN_LINE and command.kind == last.intent and alone:
        follow_up = _within_line(plan, command, scene, recall)
    elif earlier or last.odds:
        raise Refused("Part of that needs a line of its own. Say one thing at a time.")
    elif isinstance(command, FollowUp):
        follow_up = command.plan(scene, recall)
    elif isinstance(command, Amendment):
        follow_up = _amended(context, plan, command, scene)
    else:
        assert isinstance(command, Request)
        return Outcome("done", plan, [command], scene, change=_answered(context, command, scene) or Change())
    if last.faces:
        follow_up = follow_up.with_clause(-1, replace(follow_up.clauses[-1], faces=last.faces))
    outcome = attempt(context, follow_up)
    if outcome.scene and follow_up.origin is not None and isinstance(command, FollowUp) and not earlier:
        outcome.lead = (Fact(command.TOLD, {}), *outcome.lead)
    return outcome


def _within_line(plan: Plan, command: FollowUp, scene: Scene[Game], recall: Recall) -> Plan:
    """As in "Bo takes 2, sorry, 3": it is about what came before it in the same line."""
    before = replace(plan, clauses=plan.clauses[:-1])
    if command.IN_LINE == "adds" and any(clause.intent == command.kind for clause in before.clauses):
        raise Refused("Say one of those at a time.")  # Each would repeat the other for ever.
    conversation = recall.conversation.but(latest=before, latest_request=None, missed=False)
    clauses = command.plan(scene, recall._replace(conversation=conversation)).clauses
    return replace(plan, clauses=before.clauses + clauses if command.IN_LINE == "adds" else clauses)


def _answered(context: Context, request: Request, scene: Scene[Game]) -> Change | None:
    conversation, settings = context.conversation, context.settings
    match request:
        case TalkRequest():
            return Change(request.answer(scene, conversation, settings.wake_word.capitalize()))
        case HelpRequest():
            return Change(request.answer(scene, conversation, context.rulebook.guides))
        case HistoryRequest():
            return request.answer(scene, conversation, context.history, settings.hide_monster_hp)
        case SettingsRequest():
            return Change(settings=request.answer(scene, settings, context.graph))
        case GamesRequest():
            request.check(context.history.name)
    return None


def _amended(context: Context, plan: Plan, amendment: Amendment, scene: Scene[Game]) -> Plan:
    if context.history.step is None:
        raise Refused("Nothing has been rolled yet.")
    latest = context.history.step.replayed()
    clause = latest.clauses[-1]
    amended = amendment.amend(scene, context.rulebook.commands[clause.intent].model_validate(clause.slots))
    return replace(latest, words=plan.words).with_clause(-1, Clause.again(amended.as_data()))


def _as_correction(context: Context, plan: Plan) -> Outcome | None:
    """As in "no, heal Alice": one change takes the place of another, and has its dice."""
    latest, kinds = context.conversation.latest, [context.rulebook.commands[clause.intent] for clause in plan.clauses]
    if latest is None or latest.origin is None or context.conversation.missed or plan.clauses[0].odds:
        return None
    if any(issubclass(kind, Query | Amendment) for kind in kinds):
        return None
    # Real dice can be said again; those that fell here cannot be swapped for others.
    kept = () if latest.real and any(clause.faces for clause in plan.clauses) else latest.kept
    real = latest.real if kept else ()
    first, old = plan.clauses[0], latest.clauses[-1]
    if first.intent == old.intent and "who" in old.slots and "who" not in first.slots:
        plan = plan.with_clause(0, first.but(who=old.slots["who"]))
    corrected = replace(plan, instead=False, origin=latest.origin, kept=kept, real=real)
    if plan.as_heard and _may_be_no_correction(context, plan, latest):
        return _instead_or_as_well(context, corrected, replace(plan, instead=False))
    outcome = attempt(context, corrected)
    if outcome.scene:
        outcome.lead = (Fact("undone", {"words": latest.words}), *outcome.lead)
    return outcome


def _may_be_no_correction(context: Context, plan: Plan, latest: Plan) -> bool:
    """Players say "no" to each other too: "no, let's go north" need not give back what has just been taken."""
    led = context.conversation.awaited or context.is_led
    other = plan.clauses[0].intent != latest.clauses[-1].intent
    return bool(led and other and not _CORRECTS.search(plan.words))


def _instead_or_as_well(context: Context, corrected: Plan, as_well: Plan) -> Outcome | None:
    """A "no" to an open question corrects nothing."""
    if context.conversation.awaited:
        return None
    answers = {"instead": True, "instead of it": True, "as well": False, "too": False, "both": False}
    text = context.word([Fact("instead_or_as_well", {})])
    question = Question(text, answers, lambda instead: (corrected if instead else as_well).confirmed())
    return Outcome("question", as_well, message=text, question=question)
