"""A shared table as JSON text. See docs/formats.md."""

from typing import Any

from msgspec import convert, json, structs, to_builtins

from game.bots import LEVELS
from game.engine import dump_rules, parse_rules
from game.table.friends.room import Room
from game.table.saved import UnreadableSaveError, check_version, dump_game, parse_game

VERSION = 1


def format_room(room: Room) -> str:
    engines = {"rules": dump_rules(room.rules), "game": room.game and dump_game(room.game)}
    return json.encode(
        {"version": VERSION} | to_builtins(structs.replace(room, game=None)) | engines
    ).decode()


def parse_room(text: str) -> Room:
    try:
        data = json.decode(text, type=dict[str, Any])
        check_version(data, VERSION)
        rules, game = parse_rules(data.pop("rules")), data.pop("game")
        room = convert(data, Room)
        if len(room.members) != 4 or room.level not in LEVELS:
            raise ValueError("the seats or the level are damaged")
        return structs.replace(room, rules=rules, game=game and parse_game(game, room.seating))
    except (KeyError, ValueError) as error:
        raise UnreadableSaveError(str(error)) from error
