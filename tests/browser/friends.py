"""Shared tables for browsers to sit at."""

from django.conf import settings
from msgspec.structs import replace

from game.engine import Seat
from game.table.friends import seats
from game.web.stores.parties import add_table, load_table
from game.web.stores.stats import now
from tests.games import session_holding
from tests.parties import SHORT, dealt, guest, lobby, move, until

KEY = "abcdefghijklmnopqrst"
PATH = f"/friends/{KEY}/"
FACES = ("curls", "cap", "scarf", "beard")


def stored(party):
    for seat, each in party.seated.items():
        party = party.changing(seat, portrait=FACES[each.number % 4])
    add_table(KEY, seats.resumed(party, party.since), now())


def party(key=KEY):
    return load_table(key).party


def as_guest(name):
    """Cookies for `sit`."""
    person = {"version": 1, "id": f"person-{name}"}
    return {settings.SESSION_COOKIE_NAME: session_holding(person=person)}


def _named(party):
    for seat, name in zip(
        party.seated, ("Annabelle-Jo", "Bartholomew", "Christabelle"), strict=False
    ):
        party = party.changing(seat, name=name)
    return party


def _mid_trick():
    return until(
        lambda party: (
            len(party.game.deal.tricks) > 2
            and len(party.game.deal.trick.cards) > 1
            and party.awaited != (Seat.SOUTH,)
        ),
        _named(dealt()),
    )


def _over(condition):
    return until(lambda party: condition(party.game), _named(dealt(rules=SHORT)))


def _waited(party):
    return replace(party, since=now())


# Each is a table, and who is looking at it.
SCENES = {
    "join": lambda: (_named(lobby()), "Eve"),
    "late join": lambda: (_mid_trick(), "Eve"),
    "host's lobby": lambda: (_named(lobby()), "Ann"),
    "guest's lobby": lambda: (_named(lobby()), "Bob"),
    "passed": lambda: (_waited(move(_named(dealt()))), "Ann"),
    "kept waiting": lambda: (move(_named(dealt())), "Ann"),
    "waiting": lambda: (_waited(_mid_trick()), "Ann"),
    "stood in for": lambda: (seats.stand_in(_mid_trick(), Seat.WEST, now()), "Bob"),
    "watching": lambda: (seats.sit(_mid_trick(), guest("Dee"), None, now()), "Eve"),
    "ready": lambda: (move(_over(lambda game: game.deal.is_over)), "Ann"),
    "match over": lambda: (_over(lambda game: game.is_over), "Bob"),
}


def scene(name):
    """Stores the table, and gives arguments for `sit`."""
    table, viewer = SCENES[name]()
    stored(table)
    return {"path": PATH, "cookies": as_guest(viewer)}
