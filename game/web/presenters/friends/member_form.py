"""The name and portrait that a shared table's forms start with."""

from typing import NamedTuple

from game.table.friends.newcomers import usual_look
from game.table.friends.room import Room
from game.web.options import NAME_LENGTH, PORTRAITS, Options


class MemberForm(NamedTuple):
    name: str
    portrait: str
    limit: int = NAME_LENGTH


def present_member_form(room: Room, options: Options, person: str) -> MemberForm:
    return MemberForm(*usual_look(room, person, options.name, (options.portrait, *PORTRAITS)))
