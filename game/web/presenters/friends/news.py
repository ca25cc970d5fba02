"""What people at a shared table have done besides playing."""

from typing import NamedTuple

from game.engine import Seat
from game.table.friends.room import EventKind, Room, RoomEvent
from game.table.timestamps import TimestampMs
from game.web.options import Options
from game.web.presenters.names import shown_name
from game.web.presenters.viewpoint import Viewpoint
from game.words import gettext, gettext_noop

SHOWN_FOR = 20_000  # ms

# Stored by name, so that each person reads them in their own language.
REACTIONS = {
    "well-played": gettext_noop("Well played"),
    "ouch": gettext_noop("Ouch"),
    "sorry": gettext_noop("Sorry!"),
    "thanks": gettext_noop("Thanks"),
    "phew": gettext_noop("Phew!"),
    "back-soon": gettext_noop("Back soon"),
}
_SENTENCES = {
    EventKind.SAT: gettext_noop("%(name)s has sat down."),
    EventKind.LEFT: gettext_noop("%(name)s has left the table."),
    EventKind.REMOVED: gettext_noop("The host has removed %(name)s."),
    EventKind.STOOD_IN: gettext_noop("A bot is standing in for %(name)s."),
    EventKind.RETURNED: gettext_noop("%(name)s is back."),
    EventKind.ASKED: gettext_noop("%(name)s is asking the host for a seat."),
    EventKind.GIVEN: gettext_noop("The host has given %(other)s’s seat to %(name)s."),
}


class Item(NamedTuple):
    say: str
    letter: str = ""  # of the seat beside which a reaction is shown
    reaction: str = ""


class Bulletin(NamedTuple):
    unheard: list[Item]
    latest: str


def present_news(
    room: Room, seat: Seat | None, heard: int | None, now: TimestampMs, options: Options
) -> Bulletin:
    """`heard` is the revision that the screen shows, unless it is a page that is loading."""
    unheard, latest = [], ""
    for news in room.events:
        is_new, is_recent = heard is not None and news.revision > heard, now - news.at < SHOWN_FOR
        if news.what is not EventKind.REACTED:
            if is_new or is_recent:
                is_own = seat is not None and news.seat is seat
                latest = _own_sentence(news) if is_own else _sentence(news)
                unheard += [Item(latest)] * (is_new and bool(latest))
        elif is_recent and not options.mute_reactions:
            if is_new:
                unheard.append(_reaction(news, room, seat))
            # Where there is no script or no plate to show its bubble, it is a line of text.
            if heard is None or (is_new and (room.game is None or room.game.deal.is_over)):
                latest = _sentence(news)
    return Bulletin(unheard, latest)


def history_of(room: Room) -> list[str]:
    return [_sentence(news) for news in room.events[::-1] if news.what is not EventKind.REACTED]


def _sentence(news: RoomEvent) -> str:
    if news.what is EventKind.REACTED:
        blanks = {"name": shown_name(news.name), "words": gettext(REACTIONS.get(news.detail, "…"))}
        return gettext("%(name)s says: %(words)s") % blanks
    return gettext(_SENTENCES[news.what]) % {
        "name": shown_name(news.name),
        "other": shown_name(news.detail),
    }


def _own_sentence(news: RoomEvent) -> str:
    """People know what they did themselves."""
    return gettext("The host has given you this seat.") if news.what is EventKind.GIVEN else ""


def _reaction(news: RoomEvent, room: Room, seat: Seat | None) -> Item:
    letter = Viewpoint.shared(seat, room.seating, seat).letter(news.seat or Seat.SOUTH)
    return Item(_sentence(news), letter, gettext(REACTIONS.get(news.detail, "…")))
