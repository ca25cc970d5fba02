"""A shared table's screen: the join form, the lobby or the game."""

from dataclasses import dataclass, replace
from datetime import date

from game.engine import Seat
from game.table.friends.cursor import CatchUp, Cursor, catch_up, cursor_of
from game.table.friends.presence import Presence
from game.table.game import Phase
from game.web.options import Options
from game.web.presenters.friends.news import News, present_news
from game.web.presenters.friends.offers import offers_to
from game.web.presenters.friends.people import viewpoint_of
from game.web.presenters.friends.waiting import due_words, not_ready_words, notes_on
from game.web.presenters.screen import Display, Screen
from game.web.presenters.table import ScreenInput, present_notice, present_table
from game.web.presenters.viewpoint import Viewpoint

MOST_CUES_IN_A_TURN = 8  # the rest of a trick, its taking, and the start of the next
# Seconds until a page without scripts reloads. It never does while a card is being chosen.
REFRESH_WHILE_WAITING = 3
REFRESH_IN_THE_LOBBY = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomInput:
    presence: Presence
    person: str
    address: str
    options: Options
    today: date
    display: Display
    wants_to_watch: bool
    shown_revision: int | None  # these two say what the page has already, unless it is loading
    shown_cursor: Cursor | None

    @property
    def seat(self) -> Seat | None:
        return self.presence.room.seat_of(self.person)


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomDetails:
    etag: str
    cursor: str
    news: News
    is_seated: bool
    is_watching: bool
    is_hurried: bool  # its cues are played quickly
    due: str  # for the tab's title
    not_ready: str
    refresh_after: int  # or 0 for never


def present_room(given: RoomInput) -> tuple[Screen, RoomDetails]:
    presence, room, seat = given.presence, given.presence.room, given.seat
    status, cursor = present_notice(given.display.notice), cursor_of(room)
    if is_joining := _is_joining(given):
        screen = Screen(phase=Phase.JOIN, status=status)
    elif room.game is None:
        is_host = seat is not None and seat is presence.host
        screen = Screen(phase=Phase.LOBBY, status=status, is_waiting=not is_host)
    else:
        shown = given.shown_cursor if given.display.is_animated else None
        viewer = viewpoint_of(room, given.person)
        step = catch_up(room, room.game, shown, viewer.seat)
        screen, cursor = _present_game(given, viewer, step), step.cursor
    is_behind = cursor != cursor_of(room)
    details = RoomDetails(
        # No table has this etag, so a screen that is behind is sent the rest at once.
        etag=f"{room.revision}-behind" if is_behind else presence.etag,
        cursor=str(cursor),
        news=present_news(room, seat, given.shown_revision, presence.now, given.options),
        is_seated=seat is not None,
        is_watching=seat is None and not is_joining,
        is_hurried=is_behind or len(screen.cues) > MOST_CUES_IN_A_TURN,
        due="" if is_behind else due_words(room, seat),
        not_ready=not_ready_words(room) if screen.result and not is_behind else "",
        refresh_after=_refresh_after(screen),
    )
    return replace(screen, offers=() if is_joining else offers_to(presence, given.person)), details


def _is_joining(given: RoomInput) -> bool:
    if given.seat is not None or given.wants_to_watch:
        return False
    return given.presence.may_sit(given.person) and not given.presence.room.is_asking(given.person)


def _present_game(given: RoomInput, viewer: Viewpoint, step: CatchUp) -> Screen:
    room, seat = given.presence.room, given.seat
    awaited = room.awaited if step.cursor == cursor_of(room) else ()
    game = ScreenInput(
        game=step.game,
        viewer=viewer,
        address=given.address,
        options=given.options,
        today=given.today,
        display=given.display,
        awaited=awaited,
        event_range=step.event_range,
        notes=notes_on(given.presence),
        can_react=seat is not None,
    )
    return replace(present_table(game), is_waiting=seat not in awaited)


def _refresh_after(screen: Screen) -> int:
    if screen.is_waiting:
        return REFRESH_WHILE_WAITING
    return REFRESH_IN_THE_LOBBY if screen.phase is Phase.LOBBY else 0
