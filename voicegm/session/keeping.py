"""Takes an outcome up: saves it, remembers it for "again" and corrections, and makes its record."""

from collections.abc import Sequence
from dataclasses import replace

from voicegm.dialogue import leading, wording
from voicegm.dialogue.breath import Breath, in_one_breath
from voicegm.dialogue.history import Step
from voicegm.dialogue.outcome import Outcome
from voicegm.dialogue.plan import Plan
from voicegm.dialogue.request import FollowUp, GamesRequest, Request
from voicegm.dialogue.requests.games import SwitchGame
from voicegm.dialogue.settings import Detail
from voicegm.dice.cup import Misfit
from voicegm.errors import Refused, Unavailable
from voicegm.rules.core.commands.dice import WeRolled
from voicegm.rules.core.commands.sheets import Browse, Explain
from voicegm.rules.core.facts import Fact
from voicegm.session import games
from voicegm.session.events import Record
from voicegm.session.state import State


def take_up(state: State, heard: str, outcome: Outcome, at: float | None) -> Record:
    """A bug that shows only after the save must leave the game as it was too."""
    campaign, head = state.campaign, state.campaign.head
    try:
        record = _take_up(state, heard, outcome, at)
        state.vocabulary.lists(state.campaign.game)  # Without them no further line could be heard, not even "undo".
    except Exception:
        if campaign is state.campaign:
            campaign.return_to(head)
            state.conversation = state.conversation.at(campaign.step)
        raise
    return record


def worded(state: State, facts: Sequence[Fact], detail: Detail | None = None, hide_hp: bool = False) -> str:
    settings = state.settings
    return wording.word(facts, state.rulebook.replies, detail or settings.detail, hide_hp or settings.hide_monster_hp)


def shortened(state: State, text: str, ending: str = "") -> Breath:
    """A table that wants full detail has asked for it all."""
    if state.settings.detail == "full":
        return Breath(f"{text} {ending}".strip())
    return in_one_breath(text, state.rulebook.grammar, ending)


def _take_up(state: State, heard: str, outcome: Outcome, at: float | None) -> Record:
    try:
        _keep(state, outcome)
    except (Refused, Unavailable) as trouble:
        outcome = Outcome("refused", outcome.plan, outcome.commands, message=str(trouble))
    scene, text, onward = outcome.scene, worded(state, outcome.facts), leading.next_command(outcome)
    follows = leading.question_of(state.context(), onward) if onward else None
    if scene and all(isinstance(command, Browse | Explain) for command in outcome.commands):
        follows = state.conversation.awaited  # Looking up the choices is part of answering.
    ending = follows.text if follows else ""
    breath = Breath(f"{text} {ending}".strip()) if _asked_for(state, outcome) else shortened(state, text, ending)
    say = " ".join([*state.news(), breath.said])
    record = Record(
        heard=heard.lower(), status=outcome.status, say=say, command=outcome.meaning,
        dice=scene.cup.fallen if scene else [], total=scene.total if scene else None,
        success=scene.success if scene else None, at=at, state=state.campaign.game.view(),
        sound=wording.sound(outcome.facts, state.rulebook.replies),
    )  # fmt: skip
    if not (scene and any(isinstance(command, Request) and command.ASIDE for command in outcome.commands)):
        before = state.conversation
        question = (outcome.status == "unknown" and before.awaited) or outcome.question or follows
        unsaid = tuple(scene.unsaid) if scene else before.unsaid
        held_back = breath.rest if scene else before.held_back
        state.conversation = before.but(
            question=question, unsaid=unsaid, held_back=held_back, last_heard=record.heard, last_said=say
        )
    return record


def _asked_for(state: State, outcome: Outcome) -> bool:
    """An answer or a plain roll is read out whole, as is a question or a refusal. What happens to the game is not."""
    if outcome.is_step:
        guides = [state.rulebook.guides.get(command.kind) for command in outcome.commands]
        return all(guide and guide.topic == "dice" for guide in guides)
    return not (outcome.change.head or any(isinstance(command, SwitchGame) for command in outcome.commands))


def _keep(state: State, outcome: Outcome) -> None:
    plan, scene, campaign = outcome.plan, outcome.scene, state.campaign
    if isinstance(outcome.cause, Misfit):
        campaign.move(campaign.head.waiting_with([]))
    if plan is None:
        state.conversation = state.conversation.but(missed=True)
    elif scene and isinstance(request := outcome.commands[0], Request):
        if isinstance(request, GamesRequest):
            games.carry_out(state, request, scene)
        _apply(state, outcome, plan if request.REPEATS else None)
    elif scene and outcome.is_step:
        campaign.record(_step(state, plan, outcome), scene.game, scene.cup.supplied, _gives_faces(plan))
        state.conversation = state.conversation.at(campaign.step)
        if scene.cup.fallen:
            state.shake()
    # A follow-up that came to nothing is not remembered: as the latest line it would stand for itself.
    elif not any(issubclass(state.rulebook.commands.get(one.intent, object), FollowUp) for one in plan.clauses):
        after = state.conversation.but(spotlight=scene.spotlight) if scene else state.conversation
        if scene and _gives_faces(plan):
            campaign.move(campaign.head.waiting_with(scene.cup.supplied))
            after = after.but(withdrawn=())
        latest = replace(plan, instead=False)
        state.conversation = after.but(latest=latest, latest_request=None, refusal=outcome.cause, missed=False)


def _apply(state: State, outcome: Outcome, repeatable: Plan | None) -> None:
    change = outcome.change
    if change.head:
        state.campaign.move(change.head)
    if change.settings:
        state.change_settings(change.settings)
    conversation = change.conversation or state.conversation
    state.conversation = conversation.but(latest_request=repeatable) if repeatable else conversation


def _gives_faces(plan: Plan) -> bool:
    return any(clause.faces or clause.intent == WeRolled.kind for clause in plan.clauses)


def _step(state: State, plan: Plan, outcome: Outcome) -> Step:
    scene, facts = outcome.scene, outcome.facts
    assert scene
    played = [command for command, clause in zip(outcome.commands, plan.clauses, strict=True) if not clause.odds]
    say, full_say = worded(state, facts), worded(state, facts, "full")
    hidden = worded(state, facts, hide_hp=True), worded(state, facts, "full", hide_hp=True)
    return Step(
        words=plan.words,
        say=say,
        full_say=full_say,
        hidden_says=None if hidden == (say, full_say) else hidden,
        commands=[command.as_data() for command in played if not isinstance(command, WeRolled)],
        faces=scene.cup.fallen,
        real_faces=[*plan.real, *scene.cup.real],
        origin=state.campaign.head.position if plan.origin is None else plan.origin,
        overruled=plan.overruled,
        fighting=scene.game.fighting,
        spotlight=scene.spotlight,
    )
