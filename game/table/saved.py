"""A sitting as plain JSON. See docs/formats.md."""

from datetime import date
from typing import Any, TypeVar

from game.bots import LEVELS
from game.engine import (
    SALT_BYTES,
    Match,
    PastDeal,
    Scores,
    cards,
    dump_rules,
    format_cards,
    format_deal,
    parse_deal,
    parse_rules,
    totals_of,
)
from game.table.events import Opening, Stretch
from game.table.game import DAILY_DEALS, PLAYER, Game, Kind
from game.table.links import parse_link
from game.table.sitting import Advice, Sitting

T = TypeVar("T")
VERSION = 1


class UnreadableSaveError(ValueError):
    """The save is damaged, or was written by a later version."""


def dump_sitting(sitting: Sitting) -> dict[str, Any]:
    advice = sitting.advice
    return {
        "version": VERSION,
        "revision": sitting.revision,
        "last_action": sitting.last_action,
        "stretch": list(sitting.stretch),
        "advice": advice and [format_cards(advice.cards), advice.reason],
        "game": sitting.game and _dump_game(sitting.game),
    }


def parse_sitting(data: Any) -> Sitting:
    try:
        if _typed(data["version"], int) != VERSION:
            raise ValueError(f"format {data['version']} is unknown")
        return Sitting(
            game=None if data["game"] is None else _parse_game(data["game"]),
            revision=_typed(data["revision"], int),
            last_action=_typed(data["last_action"], str),
            stretch=_parse_stretch(*data["stretch"]),
            advice=None if data["advice"] is None else _parse_advice(*data["advice"]),
        )
    except (KeyError, TypeError, ValueError) as error:
        raise UnreadableSaveError(str(error)) from error


def _dump_game(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "kind": game.kind,
        "level": game.level,
        "seed": game.seed,
        "assisted": game.assisted,
        "day": game.day and game.day.isoformat(),
        "source": game.source,
        "rules": dump_rules(game.match.rules),
        "past": [[notation, list(scores)] for notation, scores in game.match.past],
        "totals": list(game.deal.setup.totals),
        "deal": format_deal(game.deal),
    }


def _parse_game(data: Any) -> Game:
    past = tuple(
        PastDeal(_typed(notation, str), _parse_scores(scores))
        for notation, scores in _typed(data["past"], list)
    )
    totals = _parse_scores(data["totals"])
    deal = parse_deal(_typed(data["deal"], str), parse_rules(data["rules"]), totals)
    game = Game(
        id=_typed(data["id"], str),
        kind=Kind(data["kind"]),
        level=_typed(data["level"], str),
        seed=_typed(data["seed"], str),
        match=Match(deal, past),
        assisted=_typed(data["assisted"], bool),
        day=None if data["day"] is None else date.fromisoformat(data["day"]),
        source=_typed(data["source"], str),
    )
    _check_can_go_on(game)
    return game


def _check_can_go_on(game: Game) -> None:
    if game.level not in LEVELS:
        raise ValueError("the level is unknown")
    if game.deal.turn not in (PLAYER, None):
        raise ValueError("it is not the player's turn")
    if len(bytes.fromhex(game.deal.setup.salt)) != SALT_BYTES:
        raise ValueError("the salt is damaged")
    if game.kind is Kind.PRACTICE:
        parse_link(game.source)
    elif game.deal.setup.totals != totals_of(game.match.past):
        raise ValueError("the totals do not add up")
    if (game.kind is Kind.DAILY) != bool(game.day):
        raise ValueError("a daily deal has a day, and no other game has")
    if game.day and game.match.deal_number > DAILY_DEALS:
        raise ValueError("a daily deal has too many hands")
    if game.day and game.is_over:
        game.match.finished_deals()  # its result replays them all


def _parse_stretch(opening: Any, first_play: Any) -> Stretch:
    if first_play is not None and _typed(first_play, int) not in range(52):
        raise ValueError("no such play")
    return Stretch(None if opening is None else Opening(opening), first_play)


def _parse_advice(advised: Any, reason: Any) -> Advice:
    if not _typed(advised, str).split():
        raise ValueError("a hint names a card")
    return Advice(cards(advised), _typed(reason, str))


def _parse_scores(scores: Any) -> Scores:
    if list(map(type, scores)) != [int] * 4:
        raise ValueError("scores are four whole numbers")
    return tuple(scores)


def _typed(value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise TypeError(f"expected {kind.__name__}")
    return value
