"""The people at a shared table, for its lobby, its own sheet and the list of a player's tables."""

from typing import NamedTuple

from game.engine import Seat, Variant
from game.table.friends.party import Party
from game.table.friends.presence import Presence
from game.web.moves import Do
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


class Company(NamedTuple):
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
    about_game: str  # for a guest, unless it is the classic one


class GuestForm(NamedTuple):
    name: str
    portrait: str
    limit: int = NAME_LENGTH


class Listing(NamedTuple):
    address: str
    names: str
    portraits: list[str]
    state: str
    is_due: bool


def present_company(presence: Presence, person: str) -> Company:
    party, me, host = presence.party, presence.party.seat_of(person), presence.host
    is_host = me is not None and me is host
    viewer, notes = Viewpoint.shared(me, party.seating, me), notes_on(presence)
    chairs, variant = [], (party.game.match.rules if party.game else party.rules).game
    for seat in viewer.seats:
        guest, sitter = party.guests[seat], viewer.seating[seat]
        is_arranged = is_host and guest is not None and seat is not me
        number = guest.number if guest else 0
        captions = [
            _place(seat, viewer, variant),
            gettext("Host") if seat is host else "" if guest else gettext("A bot plays here"),
            gettext("From the next hand") if guest and guest.is_arriving else notes.get(seat, ""),
        ]
        chairs.append(
            Chair(
                letter=viewer.letter(seat),
                name=shown_name((guest or sitter).name),
                portrait=(guest or sitter).portrait,
                caption=" · ".join(filter(None, captions)),
                number=number,
                is_person=guest is not None,
                wins=guest.wins if guest else party.bot_wins[seat],
                move=f"{Do.MOVE}:{number}:{_next_seat(seat, me).letter}"
                if is_arranged and party.game is None
                else "",
                remove=f"{Do.REMOVE}:{number}" if is_arranged else "",
                side=side_seen(seat, viewer, variant),
            )
        )
    game = party.rules.game
    terms = [] if is_host else [game_name(game), level_title(party.level)]
    terms.append(gettext("To %d") % party.rules.match_end)
    return Company(
        chairs,
        host="" if host is None else shown_name(party.seated[host].name),
        is_host=is_host,
        requests=_requests(party, viewer) if is_host else [],
        has_asked=any(guest.person == person for guest in party.asking),
        has_free_seat=bool(party.free_seats) and person not in party.removed,
        has_matches=party.matches > 1 or (party.game is not None and party.game.is_over),
        can_remove=any(chair.remove for chair in chairs),
        is_dealt=party.game is not None,
        terms=" · ".join(terms + house_rules(party.rules)),
        about_game="" if is_host or game is Variant.CLASSIC else gettext(GAME_WORDS[game][1]),
    )


def present_guest_form(party: Party, options: Options, person: str = "") -> GuestForm:
    """It starts from the device's own name and face, unless someone here has that face."""
    if (seat := party.seat_of(person)) is not None:
        guest = party.seated[seat]
        return GuestForm("" if is_unnamed(guest.name) else guest.name, guest.portrait)
    taken = {guest.portrait for guest in party.seated.values()}
    faces = (each for each in (options.portrait, *PORTRAITS) if each not in taken)
    return GuestForm(options.name, next(faces))


def present_listing(party: Party, person: str, address: str) -> Listing:
    me, game = party.seat_of(person), party.game
    others = [guest for seat, guest in party.seated.items() if seat is not me]
    if due := due_words(party, me):
        state = due
    elif game is None:
        state = gettext("Not dealt yet")
    else:
        state = (
            gettext("Match over") if game.is_over else gettext("Hand %d") % game.match.deal_number
        )
    names = (
        listed(shown_name(guest.name) for guest in others) if others else gettext("Only you so far")
    )
    faces = [guest.portrait for guest in others or party.seated.values()]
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


def _requests(party: Party, viewer: Viewpoint) -> list[Request]:
    return [
        Request(
            shown_name(guest.name),
            {
                f"{Do.GIVE}:{guest.number}:{seat.letter}": gettext("Give %s’s seat")
                % shown_name((party.guests[seat] or viewer.seating[seat]).name)
                for seat in viewer.seats[1:]
            }
            | {f"{Do.DECLINE}:{guest.number}": gettext("Not now")},
        )
        for guest in party.asking
    ]
