"""A shared table as JSON text. See docs/formats.md."""

from typing import Any

from msgspec import convert, json, structs

from game.bots import LEVELS
from game.engine import dump_rules, parse_rules
from game.table.friends.party import Party
from game.table.saved import UnreadableSaveError, check_version, dump_game, parse_game

VERSION = 1


def format_party(party: Party) -> str:
    engines = {"rules": dump_rules(party.rules), "game": party.game and dump_game(party.game)}
    return json.encode({"version": VERSION} | structs.asdict(party) | engines).decode()


def parse_party(text: str) -> Party:
    try:
        data = json.decode(text, type=dict[str, Any])
        check_version(data, VERSION)
        rules, game = parse_rules(data.pop("rules")), data.pop("game")
        party = convert(data, Party)
        if len(party.guests) != 4 or party.level not in LEVELS:
            raise ValueError("the seats or the level are damaged")
        return structs.replace(party, rules=rules, game=game and parse_game(game, party.seating))
    except (KeyError, ValueError) as error:
        raise UnreadableSaveError(str(error)) from error
