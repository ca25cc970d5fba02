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


def _latest(session: SessionBase, among: Iterable[SessionBase], mode: Mode) -> Any:
    group = _group(session, mode)
    holders = [session, *(each for each in among if group and _group(each, mode) == group)]
    return max((each[mode] for each in holders if mode in each), key=_revision, default=None)


def _revision(save: object) -> int:
    """Read without replaying the deal, because a linked device does this at every tap."""
    match save:
        case {"revision": int(revision)}:
            return revision
    return 0


def _game(save: Any) -> Game | None:
    """None also for a save that cannot be read."""
    try:
        return parse_state(save).game
    except UnreadableSaveError:
        return None
