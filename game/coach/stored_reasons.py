"""A reason's stored form, which holds no words and no names."""

from typing import Annotated, Any, Literal

import msgspec

from game.coach.reason import GapPart, Reason, Statement
from game.coach.wording import terms_of
from game.engine import NotationError, Suit, cards, format_cards, parse_seat


class _Statement(msgspec.Struct, omit_defaults=True):
    kind: str
    cards: str = ""
    seats: str = ""
    suit: Suit | None = None
    figures: list[Annotated[float, msgspec.Meta(ge=0)]] = []


class _Reason(msgspec.Struct, omit_defaults=True):
    version: Literal[1]
    statements: list[_Statement] = []
    text: str = ""
    part: GapPart | None = None
    best: str = ""
    rival: str = ""


def dump_reason(reason: Reason) -> dict[str, Any]:
    statements = [_dump_statement(each) for each in reason.statements]
    moves = format_cards(reason.best), format_cards(reason.rival)
    stored = _Reason(1, statements, reason.text, reason.part, *moves)
    data: dict[str, Any] = msgspec.to_builtins(stored)
    return data


def parse_reason(data: Any) -> Reason:
    """Read what `dump_reason` wrote, or a plain sentence. Raises NotationError otherwise."""
    if isinstance(data, str):
        return Reason(text=data)
    try:
        stored = msgspec.convert(data, _Reason)
        statements = tuple(map(_parse_statement, stored.statements))
        reason = Reason(
            statements, stored.text, stored.part, cards(stored.best), cards(stored.rival)
        )
        terms_of(reason)  # so that what is read can be shown
    except (ArithmeticError, LookupError, ValueError, msgspec.ValidationError):
        raise NotationError("this is not a reason of version 1") from None
    return reason


def _dump_statement(said: Statement) -> _Statement:
    seats = "".join(seat.letter for seat in said.seats)
    return _Statement(said.kind, format_cards(said.cards), seats, said.suit, list(said.figures))


def _parse_statement(stored: _Statement) -> Statement:
    seats = tuple(map(parse_seat, stored.seats))
    return Statement(stored.kind, cards(stored.cards), seats, stored.suit, tuple(stored.figures))
