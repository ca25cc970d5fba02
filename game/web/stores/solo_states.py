"""Each solo table's state, in the session."""

from django.http import HttpRequest

from game.table.modes import Mode
from game.table.saved import UnreadableSaveError, dump_state, parse_state
from game.table.solo_state import SoloState
from game.web.hosting.sessions import is_unreadable
from game.web.stores.linked_devices import store_save


def load_state(request: HttpRequest, mode: Mode) -> SoloState:
    """The saved state, an empty one if there is none, or an `UnreadableSaveError`."""
    saved = request.session.get(mode)
    if saved is not None:
        return parse_state(saved)
    if is_unreadable(request):
        raise UnreadableSaveError("the session cannot be decoded")
    return SoloState()


def state_or_empty(request: HttpRequest, mode: Mode) -> tuple[SoloState, bool]:
    """The state, and whether it is empty because of a save that could not be read."""
    try:
        return load_state(request, mode), False
    except UnreadableSaveError:
        return SoloState(), True


def save_state(request: HttpRequest, mode: Mode, state: SoloState) -> None:
    store_save(request, mode, dump_state(state))


def set_aside(request: HttpRequest, mode: Mode) -> None:
    """Keep an unreadable save under another key, where a later version may recover it."""
    if mode in request.session:
        request.session[f"{mode}-unreadable"] = request.session.pop(mode)


def delete_state(request: HttpRequest, mode: Mode) -> None:
    request.session.pop(mode.value, None)
