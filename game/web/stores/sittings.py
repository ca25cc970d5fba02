"""Each table's sitting, in the session."""

from django.http import HttpRequest

from game.table.game import Kind
from game.table.saved import UnreadableSaveError, dump_sitting, parse_sitting
from game.table.sitting import Sitting
from game.web.hosting.sessions import is_unreadable


def load_sitting(request: HttpRequest, kind: Kind) -> Sitting:
    """The saved sitting, an empty one if there is none, or an `UnreadableSaveError`."""
    saved = request.session.get(kind)
    if saved is not None:
        return parse_sitting(saved)
    if is_unreadable(request):
        raise UnreadableSaveError("the session cannot be decoded")
    return Sitting()


def sitting_or_empty(request: HttpRequest, kind: Kind) -> tuple[Sitting, bool]:
    """The sitting, and whether it stands in for a save that could not be read."""
    try:
        return load_sitting(request, kind), False
    except UnreadableSaveError:
        return Sitting(), True


def save_sitting(request: HttpRequest, kind: Kind, sitting: Sitting) -> None:
    request.session[kind.value] = dump_sitting(sitting)


def set_aside(request: HttpRequest, kind: Kind) -> None:
    """Keep an unreadable save under another key, where a later version may recover it."""
    if kind in request.session:
        request.session[f"{kind}-unreadable"] = request.session.pop(kind)
