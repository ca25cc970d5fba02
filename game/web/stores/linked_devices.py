"""Solo games that follow a player from one device to another.

Each device has its own session. Sessions that share a game hold the same group id for its mode, and
a move is written to all of them in one transaction.
"""

from datetime import date
from typing import Any, cast

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from game.table.game import Game
from game.table.modes import Mode
from game.table.saved import UnreadableSaveError, parse_state
from game.web.hosting.sessions import SessionStore
from game.web.hosting.transactions import session_transaction
from game.web.models import Device
from game.web.models.players import random_id
from game.web.stores.players import player_id

KEY = "solo-groups"
VERSION = 1
SHARED_MODES = (Mode.MATCH, Mode.DAILY, Mode.PRACTICE)


def store_save(request: HttpRequest, mode: Mode, save: object) -> None:
    """Put it in this session, and in those that share the game. Most sessions share none."""
    own = cast(SessionStore, request.session)
    own[mode.value] = save
    if group := _group(own, mode):
        others = player_sessions(player_id(request), but=str(own.session_key)).values()
        own.saved_with = [each for each in others if _group(each, mode) == group]
        for session in own.saved_with:
            session[mode.value] = save


def sessions_of(request: HttpRequest) -> dict[str, SessionBase]:
    """Those of this browser's player, by key. Its own is the request's."""
    own = request.session
    others = player_sessions(player_id(request), but=str(own.session_key))
    return {str(own.session_key): own, **others}


def player_sessions(player: str, but: str = "") -> dict[str, SessionStore]:
    """By key, the latest visitor's first."""
    devices = Device.objects.filter(player=player).exclude(session=but).order_by("-last_visit")
    stored = {key: SessionStore(key) for key in devices.values_list("session", flat=True)}
    return {key: session for key, session in stored.items() if not session.is_new}


def match_under_way(session: SessionBase) -> Game | None:
    game = _game(session.get(Mode.MATCH))
    return game if game and not game.is_over else None


def would_lose_match(request: HttpRequest, key: str) -> bool:
    """Whether that session has a match under way which no other device has, or is free to take."""
    matches = {each: match_under_way(session) for each, session in sessions_of(request).items()}
    own = matches.pop(key)
    return own is not None and all(other and other.id != own.id for other in matches.values())


def share_games(request: HttpRequest, preferred: str) -> None:
    """Give all the player's devices the same games.

    A device that has another game under way keeps it. `preferred` is the key of the session whose
    game is shared if several could be.
    """
    by_key = sessions_of(request)
    sessions = [by_key[key] for key in sorted(by_key, key=lambda key: key != preferred)]
    for mode in SHARED_MODES:
        _share(sessions, mode)
    with session_transaction(request):
        for session in sessions:
            if session.modified:
                session.save()


def _share(sessions: list[SessionBase], mode: Mode) -> None:
    saves = [session.get(mode) for session in sessions]
    games = [_game(save) for save in saves]
    first = max(range(len(sessions)), key=lambda index: _rank(games[index]))
    shared, group = games[first], _group(sessions[first], mode) or random_id()
    for session, save, game in zip(sessions, saves, games, strict=True):
        # A save that cannot be read is left for a version that can.
        keeps_own = save is not None and (game is None or _is_other_game(game, shared))
        if not keeps_own:
            session[KEY] = {**session.get(KEY, {}), "version": VERSION, mode.value: group}
        if keeps_own or shared:
            session[mode.value] = save if keeps_own else saves[first]


def _is_other_game(game: Game, shared: Game | None) -> bool:
    """Whether it is under way, and would be lost if the shared one took its place."""
    return not game.is_over and shared is not None and game.id != shared.id


def _rank(game: Game | None) -> tuple[bool, date, bool]:
    """The latest daily deal comes first, so that it cannot be played again. Then one under way."""
    return (True, game.day or date.min, not game.is_over) if game else (False, date.min, False)


def _group(session: SessionBase, mode: Mode) -> str:
    groups = session.get(KEY, {})
    return str(groups.get(mode, "")) if groups.get("version") == VERSION else ""


def _game(save: Any) -> Game | None:
    """None also for a save that cannot be read."""
    try:
        return parse_state(save).game
    except UnreadableSaveError:
        return None
