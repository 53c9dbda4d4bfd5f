"""Carries out the requests that reach other saved games."""

from voicegm.dialogue.request import GamesRequest
from voicegm.dialogue.requests.games import DeleteGame, ListGames, NewGame, SwitchGame, WhichGame
from voicegm.errors import Unavailable
from voicegm.rules.core.game import Game
from voicegm.rules.core.scene import Scene
from voicegm.session.greeting import about_game, on_return
from voicegm.session.ports import Journal
from voicegm.session.state import State


def carry_out(state: State, request: GamesRequest, scene: Scene[Game]) -> None:
    games, earlier = state.storage.games, state.campaign.name
    match request:
        case NewGame():
            _move_to(state, games.create(request.rules or state.rulebook.name, request.name))
            _tell_game(state, scene)
            if games.has(earlier):
                scene.tell("earlier_game_kept", name=earlier)
        case SwitchGame():
            _move_to(state, games.open(request.name))
            scene.tell_all(on_return(state))
        case WhichGame():
            _tell_game(state, scene)
        case ListGames():
            state.saved_games = games.names()
            scene.tell_list("games", state.saved_games, count=len(state.saved_games))
        case DeleteGame():
            if request.sure:
                games.delete(request.name)
                state.saved_games = games.names()
            scene.tell("game_deleted" if request.sure else "game_kept", name=request.name)


def _move_to(state: State, journal: Journal) -> None:
    earlier = state.campaign.journal
    try:
        state.open(journal)
    except Unavailable:
        journal.close()
        state.storage.games.make_latest(earlier.name)
        raise
    earlier.close()
    state.storage.games.make_latest(journal.name)
    state.saved_games = state.storage.games.names()


def _tell_game(state: State, scene: Scene[Game]) -> None:
    scene.tell_all(about_game(state.campaign))
