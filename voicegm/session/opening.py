"""Chooses the game and the settings that a session begins with."""

import contextlib
from collections.abc import Mapping
from random import Random
from typing import Any

from voicegm import rules as rulesets
from voicegm.dialogue.settings import USUAL_WAKE_WORD, Settings
from voicegm.dialogue.wake_phrase import warnings
from voicegm.errors import BadFile, Refused, Unavailable
from voicegm.session.keeping import worded
from voicegm.session.ports import Games, Journal, Storage
from voicegm.session.state import State

_AFRESH = " This is a new game."


def opened(
    storage: Storage, rules: str | None, game: str | None, overrides: Mapping[str, Any], random: Random
) -> State:
    if rules not in (None, *rulesets.names()):
        raise Refused(f"There are no rules called {rules}.")
    news: list[str] = []
    try:
        saved = _saved_settings(storage, news)
        settings = saved.changed(overrides)
        if game is None:
            state = _latest(storage, rules, settings, random, news)
        else:
            state = _named(storage, rules, game, settings, random)
    except Unavailable as trouble:
        # What was wrong with the last game is not to be lost in what is wrong with a new one.
        raise Unavailable(" ".join([*(one.removesuffix(_AFRESH) for one in news), str(trouble)])) from trouble
    state.untold = news + _of_the_wake_word(state, saved)
    return state


def _of_the_wake_word(state: State, saved: Settings) -> list[str]:
    """One written into the settings is warned of once, and one given for this run alone whenever it is given."""
    word, game = state.settings.wake_word, state.campaign.game
    if word == USUAL_WAKE_WORD or word == saved.wake_word == saved.warned_of:
        return []
    poor = warnings(word, game, state.vocabulary.graph(game, state.saved_games, None))
    if poor and word == saved.wake_word:
        with contextlib.suppress(Unavailable):
            state.change_settings({"warned_of": word})
    return [worded(state, [fact]) for fact in poor]


def _latest(storage: Storage, rules: str | None, settings: Settings, random: Random, news: list[str]) -> State:
    for last in storage.games.names()[:1]:
        try:
            save = storage.games.open(last)
            if rules in (None, save.rules):
                return State(storage, save, settings, random)
            news.append(f"The last game, {last}, has other rules.{_AFRESH}")
            save.close()
        except Unavailable as trouble:
            news.append(f"{trouble}{_AFRESH}")
    return State(storage, storage.games.create(rules or rulesets.DEFAULT), settings, random)


def _named(storage: Storage, rules: str | None, name: str, settings: Settings, random: Random) -> State:
    existed = storage.games.has(name)
    try:
        state = State(storage, _made_or_opened(storage.games, name, rules), settings, random)
    except Unavailable as trouble:
        raise BadFile(str(trouble)) if existed else trouble from None
    storage.games.make_latest(name)  # Only now, or the next launch would resume a game that can't be played.
    return state


def _made_or_opened(games: Games, name: str, rules: str | None) -> Journal:
    try:
        save = games.create(rules or rulesets.DEFAULT, name)
    except Refused:
        save = games.open(name)
    if rules not in (None, save.rules):
        raise Refused(f"The game {save.name} is played by the {save.rules} rules. Choose another name for a new game.")
    return save


def _saved_settings(storage: Storage, news: list[str]) -> Settings:
    try:
        return storage.settings.read()
    except BadFile as trouble:
        news.append(f"{trouble} I am using the usual settings.")
        return Settings()
