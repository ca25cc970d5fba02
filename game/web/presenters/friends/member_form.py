"""The name and portrait that a shared table's forms start with."""

from typing import NamedTuple

from game.table.friends.room import Room
from game.web.options import NAME_LENGTH, PORTRAITS, Options
from game.web.presenters.names import is_unnamed


class MemberForm(NamedTuple):
    name: str
    portrait: str
    limit: int = NAME_LENGTH


def present_member_form(room: Room, options: Options, person: str) -> MemberForm:
    """Someone known here keeps theirs. Anyone else gets the device's, or a free portrait."""
    known = room.known_as(person)
    name, portrait = (known.name, known.portrait) if known else (options.name, options.portrait)
    if room.seat_of(person) is None:
        taken = {member.portrait for member in room.seated.values()}
        portrait = next(each for each in (portrait, *PORTRAITS) if each not in taken)
    return MemberForm("" if is_unnamed(name) else name, portrait)
