"""The people at a shared table, for its lobby, its own sheet and the list of a player's tables."""

from typing import NamedTuple

from game.engine import Seat, Variant
from game.table.friends.presence import Presence
from game.table.friends.room import Room
from game.web.moves import Action
from game.web.options import NAME_LENGTH, PORTRAITS, Options
from game.web.presenters.friends.waiting import due_words, notes_on
from game.web.presenters.games import GAME_WORDS, game_name, side_seen
from game.web.presenters.names import is_unnamed, level_title, shown_name
from game.web.presenters.viewpoint import Viewpoint
from game.web.presenters.words import house_rules
from game.words import gettext, gettext_noop, listed

_SIDES = {
    "S": gettext_noop("You"),
    "W": gettext_noop("On your left"),
    "N": gettext_noop("Across"),
    "E": gettext_noop("On your right"),
}


class Chair(NamedTuple):
    letter: str  # as it is drawn
    name: str
    portrait: str
    caption: str
    number: int
    is_person: bool
    wins: int
    move: str  # these two are the host's actions, where they apply
    remove: str
    side: str


class Request(NamedTuple):
    name: str
    choices: dict[str, str]  # each action, and its label


class Roster(NamedTuple):
    chairs: list[Chair]
    host: str
    is_host: bool
    requests: list[Request]
    has_asked: bool
    has_free_seat: bool
    has_matches: bool  # that are over, so that there is a tally
    is_dealt: bool
    can_remove: bool
    terms: str
    about_game: str  # for a member, unless it is the classic one


class MemberForm(NamedTuple):
    name: str
    portrait: str
    limit: int = NAME_LENGTH


class Listing(NamedTuple):
    address: str
    names: str
    portraits: list[str]
    state: str
    is_due: bool


def present_roster(presence: Presence, person: str) -> Roster:
    room, me, host = presence.room, presence.room.seat_of(person), presence.host
    is_host = me is not None and me is host
    viewer, notes = Viewpoint.shared(me, room.seating, me), notes_on(presence)
    chairs, variant = [], (room.game.match.rules if room.game else room.rules).variant
    for seat in viewer.seats:
        member, occupant = room.members[seat], viewer.seating[seat]
        is_arranged = is_host and member is not None and seat is not me
        number = member.number if member else 0
        captions = [
            _place(seat, viewer, variant),
            gettext("Host") if seat is host else "" if member else gettext("A bot plays here"),
            gettext("From the next hand") if member and member.is_arriving else notes.get(seat, ""),
        ]
        chairs.append(
            Chair(
                letter=viewer.letter(seat),
                name=shown_name((member or occupant).name),
                portrait=(member or occupant).portrait,
                caption=" · ".join(filter(None, captions)),
                number=number,
                is_person=member is not None,
                wins=member.wins if member else room.bot_wins[seat],
                move=f"{Action.MOVE}:{number}:{_next_seat(seat, me).letter}"
                if is_arranged and room.game is None
                else "",
                remove=f"{Action.REMOVE}:{number}" if is_arranged else "",
                side=side_seen(seat, viewer, variant),
            )
        )
    game = room.rules.variant
    terms = [] if is_host else [game_name(game), level_title(room.level)]
    terms.append(gettext("To %d") % room.rules.match_end)
    return Roster(
        chairs,
        host="" if host is None else shown_name(room.seated[host].name),
        is_host=is_host,
        requests=_requests(room, viewer) if is_host else [],
        has_asked=any(member.person == person for member in room.asking),
        has_free_seat=bool(room.free_seats) and person not in room.removed,
        has_matches=room.matches > 1 or (room.game is not None and room.game.is_over),
        can_remove=any(chair.remove for chair in chairs),
        is_dealt=room.game is not None,
        terms=" · ".join(terms + house_rules(room.rules)),
        about_game="" if is_host or game is Variant.CLASSIC else gettext(GAME_WORDS[game][1]),
    )


def present_member_form(room: Room, options: Options, person: str = "") -> MemberForm:
    """It starts from the device's own name and face, unless someone here has that face."""
    if (seat := room.seat_of(person)) is not None:
        member = room.seated[seat]
        return MemberForm("" if is_unnamed(member.name) else member.name, member.portrait)
    taken = {member.portrait for member in room.seated.values()}
    faces = (each for each in (options.portrait, *PORTRAITS) if each not in taken)
    return MemberForm(options.name, next(faces))


def present_listing(room: Room, person: str, address: str) -> Listing:
    me, game = room.seat_of(person), room.game
    others = [member for seat, member in room.seated.items() if seat is not me]
    if due := due_words(room, me):
        state = due
    elif game is None:
        state = gettext("Not dealt yet")
    else:
        state = (
            gettext("Match over") if game.is_over else gettext("Hand %d") % game.match.deal_number
        )
    names = (
        listed(shown_name(member.name) for member in others)
        if others
        else gettext("Only you so far")
    )
    faces = [member.portrait for member in others or room.seated.values()]
    return Listing(address, names, faces, state, bool(due))


def _place(seat: Seat, viewer: Viewpoint, game: Variant) -> str:
    """Where a seat is, or on whose side, as the viewer sees it."""
    if viewer.seat is None:
        return ""
    if not game.has_partners or seat is viewer.seat:
        return gettext(_SIDES[viewer.letter(seat)])
    return gettext("Your partner") if seat is game.partner_of(viewer.seat) else gettext("Opponent")


def _next_seat(seat: Seat, host: Seat | None) -> Seat:
    """Clockwise. The host stays put, as their screen would only turn with them."""
    return seat.after(2) if seat.after() is host else seat.after()


def _requests(room: Room, viewer: Viewpoint) -> list[Request]:
    return [
        Request(
            shown_name(member.name),
            {
                f"{Action.GIVE}:{member.number}:{seat.letter}": gettext("Give %s’s seat")
                % shown_name((room.members[seat] or viewer.seating[seat]).name)
                for seat in viewer.seats[1:]
            }
            | {f"{Action.DECLINE}:{member.number}": gettext("Not now")},
        )
        for member in room.asking
    ]
