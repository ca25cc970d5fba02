"""What a session held before the server kept players: statistics, and a person's id at tables."""

from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from game.table.stats.saved import Saved, UnreadableStatsError, parse_saved
from game.web.models import OldProgress

STATS, PERSON = "stats", "person"
UNREADABLE = "stats-unreadable"  # It is kept for a version that can read it.


class OldSession(NamedTuple):
    person: str
    copies: list[Saved]  # of the statistics


def is_old(session: SessionBase) -> bool:
    return STATS in session or PERSON in session or _read(session.get(UNREADABLE)) is not None


def take_old(session: SessionBase) -> OldSession:
    """Remove it from the session. The caller stores it, and deletes the `OldProgress`."""
    copies = []
    if recovered := _read(session.get(UNREADABLE)):
        copies.append(recovered)
        del session[UNREADABLE]
    if STATS in session:
        whole = _with_progress(session.pop(STATS), session.session_key)
        if saved := _read(whole):
            copies.insert(0, saved)
        else:
            session[UNREADABLE] = whole
    match session.pop(PERSON, None):
        case {"version": 1, "id": str(person)}:
            return OldSession(person, copies)
    return OldSession("", copies)


def _with_progress(stored: object, session_key: str | None) -> object:
    """Add format 2's `OldProgress` row. If it has two lines, the first holds the other figures."""
    if not isinstance(stored, dict) or "annex" not in stored:
        return stored
    text = OldProgress.objects.filter(pk=session_key).values_list("text", flat=True).first()
    figures, _, progress = (text or "").rpartition("\n")
    figures = figures or str(stored.get("text", ""))
    return {"text": f"{figures[:-1]},{progress[1:]}" if progress else figures}


def _read(stored: object) -> Saved | None:
    match stored:
        case {"text": str(text)}:
            try:
                return parse_saved(text)
            except UnreadableStatsError:
                return None
    return None
