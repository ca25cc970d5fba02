"""People come, go and change places. Doing any of these twice is the same as doing it once."""

from msgspec.structs import replace

from game.engine import Seat
from game.table.actions import Refusal, RefusedError
from game.table.friends.party import Guest, Happening, Party
from game.table.friends.playing import resumed
from game.table.stats.history import Moment

MOST_ASKING = 6
REMOVED_KEPT = 20
REACTION_PAUSE = 1500  # ms between one person's reactions


def sit(party: Party, newcomer: Guest, wanted: Seat | None, now: Moment) -> Party:
    """In the seat wanted, or in another if someone got there first."""
    if party.seat_of(newcomer.person) is not None:
        return party
    free = party.free_seats
    if not free or newcomer.person in party.removed:
        raise RefusedError(Refusal.NO_SEAT)
    seat = wanted if wanted in free and wanted is not None else free[0]
    party, guest = _admitted(party, newcomer)
    party = party.with_guest(seat, replace(guest, is_arriving=party.game is not None))
    return resumed(party.telling(Happening.SAT, seat, guest.name, now), now)


def ask(party: Party, newcomer: Guest, now: Moment) -> Party:
    """For a seat that only the host can give, such as one's own after losing the cookie."""
    known = (*party.seated.values(), *party.asking)
    if any(guest.person == newcomer.person for guest in known):
        return party
    party, guest = _admitted(party, newcomer)
    party = replace(party, asking=(*party.asking, guest)[-MOST_ASKING:])
    return party.telling(Happening.ASKED, None, guest.name, now)


def give(party: Party, number: int, seat: Seat, now: Moment) -> Party:
    """The cards and the wins stay with the seat."""
    owner = party.guests[seat]
    if owner and owner.number == number:
        return party
    guest = next((each for each in party.asking if each.number == number), None)
    if guest is None:
        raise RefusedError(Refusal.NO_SUCH_GUEST)
    party = decline(party, number)
    party = replace(party, removed=tuple(each for each in party.removed if each != guest.person))
    if owner is None:
        return sit(party, guest, seat, now)
    heir = replace(guest, wins=owner.wins, is_arriving=owner.is_arriving)
    party = replace(party.with_guest(seat, heir), since=now)
    return resumed(party.telling(Happening.GIVEN, seat, guest.name, now, owner.name), now)


def rename(party: Party, seat: Seat, wanted: Guest, now: Moment) -> Party:
    return resumed(party.changing(seat, name=wanted.name, portrait=wanted.portrait), now)


def decline(party: Party, number: int) -> Party:
    return replace(party, asking=tuple(each for each in party.asking if each.number != number))


def leave(party: Party, seat: Seat, now: Moment, how: Happening = Happening.LEFT) -> Party:
    name = party.seated[seat].name
    return resumed(party.with_guest(seat, None).telling(how, seat, name, now), now)


def remove(party: Party, number: int, now: Moment) -> Party:
    seat = seat_numbered(party, number)
    if seat is None:
        return party
    removed = (*party.removed, party.seated[seat].person)[-REMOVED_KEPT:]
    return leave(replace(party, removed=removed), seat, now, Happening.REMOVED)


def move(party: Party, number: int, to: Seat) -> Party:
    """Whoever sat there takes the seat that is left."""
    if party.game is not None:
        raise RefusedError(Refusal.DEALT)
    seat = seat_numbered(party, number)
    if seat is None:
        raise RefusedError(Refusal.NO_SUCH_GUEST)
    return party.with_guest(seat, party.guests[to]).with_guest(to, party.guests[seat])


def stand_in(party: Party, seat: Seat, now: Moment) -> Party:
    party = party.changing(seat, has_stand_in=True)
    return resumed(party.telling(Happening.STOOD_IN, seat, party.seated[seat].name, now), now)


def come_back(party: Party, seat: Seat, now: Moment) -> Party:
    if not party.seated[seat].has_stand_in:
        return party
    party = party.changing(seat, has_stand_in=False)
    if party.game and (party.game.deal.is_over or party.game.deal.is_passing):
        party = replace(party, since=now)  # or they could be sent away again at once
    return resumed(party.telling(Happening.RETURNED, seat, party.seated[seat].name, now), now)


def react(party: Party, seat: Seat, reaction: str, now: Moment) -> Party:
    for news in party.news:
        if (news.what, news.seat) == (
            Happening.REACTED,
            seat,
        ) and 0 <= now - news.at < REACTION_PAUSE:
            return party
    return party.telling(Happening.REACTED, seat, party.seated[seat].name, now, reaction)


def seat_numbered(party: Party, number: int) -> Seat | None:
    return next((seat for seat, guest in party.seated.items() if guest.number == number), None)


def _admitted(party: Party, newcomer: Guest) -> tuple[Party, Guest]:
    others = tuple(each for each in party.asking if each.person != newcomer.person)
    number = newcomer.number or party.arrivals + 1
    party = replace(party, asking=others, arrivals=max(number, party.arrivals))
    return party, replace(newcomer, number=number)
