"""Solo games that follow a player from one device to another.

Each device has its own session, and writes only there. Sessions that share a game hold the same
group id for its mode, and each reads whichever of their saves has the highest revision.
"""

from collections.abc import Iterable
from datetime import date
from typing import Any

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


def latest_save(request: HttpRequest, mode: Mode) -> Any:
    """A browser that shares nothing reads only its own session."""
    if not _group(request.session, mode):
        return request.session.get(mode)
    return _latest(request.session, sessions_of(request).values(), mode)


def sessions_of(request: HttpRequest) -> dict[str, SessionBase]:
    """Those of this browser's player, by key. Its own is the request's."""
    own = request.session
    others = player_sessions(player_id(request), but=str(own.session_key))
    return {str(own.session_key): own, **others}


def player_sessions(player: str, but: str = "") -> dict[str, SessionBase]:
    """By key, the latest visitor's first."""
    devices = Device.objects.filter(player=player).exclude(session=but).order_by("-last_visit")
    stored = {key: SessionStore(key) for key in devices.values_list("session", flat=True)}
    return {key: session for key, session in stored.items() if not session.is_new}


def match_under_way(session: SessionBase, among: Iterable[SessionBase]) -> Game | None:
    game = _game(_latest(session, among, Mode.MATCH))
    return game if game and not game.is_over else None


def would_lose_match(request: HttpRequest, key: str) -> bool:
    """Whether that session has a match under way which no other device has, or is free to take."""
    sessions = sessions_of(request)
    matches = {each: match_under_way(sessions[each], sessions.values()) for each in sessions}
    own = matches.pop(key)
    return own is not None and all(other and other.id != own.id for other in matches.values())


def share_games(request: HttpRequest, preferred: str) -> None:
    """Give all the player's devices the same games, and bring each one's saves up to date.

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
    saves = [_latest(session, sessions, mode) for session in sessions]
    games = [_game(save) for save in saves]
    first = max(range(len(sessions)), key=lambda index: _rank(games[index]))
    shared, group = games[first], _group(sessions[first], mode) or random_id()
    for session, save, game in zip(sessions, saves, games, strict=True):
        is_unreadable = save is not None and _revision(save) < 0
        is_busy = game and shared and game.id != shared.id and not game.is_over
        if not (is_unreadable or is_busy):
            session[KEY] = {**session.get(KEY, {}), "version": VERSION, mode.value: group}
        if (kept := save if is_unreadable or is_busy or not shared else saves[first]) is not None:
            session[mode.value] = kept


def _rank(game: Game | None) -> tuple[bool, date, bool]:
    """The latest daily deal comes first, so that it cannot be played again. Then one under way."""
    return (True, game.day or date.min, not game.is_over) if game else (False, date.min, False)


def _group(session: SessionBase, mode: Mode) -> str:
    groups = session.get(KEY, {})
    return str(groups.get(mode, "")) if groups.get("version") == VERSION else ""


def _latest(session: SessionBase, among: Iterable[SessionBase], mode: Mode) -> Any:
    group = _group(session, mode)
    holders = [session, *(each for each in among if group and _group(each, mode) == group)]
    return max((each[mode] for each in holders if mode in each), key=_revision, default=None)


def _revision(save: Any) -> int:
    """-1 for a save that cannot be read."""
    try:
        return parse_state(save).revision
    except UnreadableSaveError:
        return -1


def _game(save: Any) -> Game | None:
    return parse_state(save).game if _revision(save) >= 0 else None
