"""Each table's sitting, in the session."""

from django.http import HttpRequest

from game.table.modes import Mode
from game.table.saved import UnreadableSaveError, dump_state, parse_state
from game.table.solo_state import SoloState
from game.web.hosting.sessions import is_unreadable


def load_state(request: HttpRequest, kind: Mode) -> SoloState:
    """The saved sitting, an empty one if there is none, or an `UnreadableSaveError`."""
    saved = request.session.get(kind)
    if saved is not None:
        return parse_state(saved)
    if is_unreadable(request):
        raise UnreadableSaveError("the session cannot be decoded")
    return SoloState()


def state_or_empty(request: HttpRequest, kind: Mode) -> tuple[SoloState, bool]:
    """The sitting, and whether it stands in for a save that could not be read."""
    try:
        return load_state(request, kind), False
    except UnreadableSaveError:
        return SoloState(), True


def save_state(request: HttpRequest, kind: Mode, state: SoloState) -> None:
    request.session[kind.value] = dump_state(state)


def set_aside(request: HttpRequest, kind: Mode) -> None:
    """Keep an unreadable save under another key, where a later version may recover it."""
    if kind in request.session:
        request.session[f"{kind}-unreadable"] = request.session.pop(kind)
