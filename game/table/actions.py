"""What a player can do. Each action returns the game at the player's next turn."""

import secrets
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from enum import Enum
from typing import NamedTuple

from game.engine import (
    SEATS,
    STANDARD_RULES,
    Card,
    Deal,
    IllegalMoveError,
    Match,
    Objection,
    Rules,
    SeatView,
    Trick,
    legal_plays,
    pass_objection,
)
from game.table.dealer import Dealer, daily_dealer, daily_seed
from game.table.events import NOTHING_SHOWN, Opening, Stretch
from game.table.game import PLAYER, Game, Kind
from game.table.links import parse_link
from game.table.opponents import pass_for, play_until_players_turn

DAILY_LEVEL = "hard"


class Outcome(NamedTuple):
    game: Game
    stretch: Stretch = NOTHING_SHOWN


class Refusal(Enum):
    """Why the table, rather than the rules of Hearts, says no."""

    NOTHING_TO_UNDO = "there is no play to take back"
    NOT_DECIDED = "scoring cards are still to be taken"
    NO_HELP = "the daily deal has no hints or undo"
    NO_DECISION = "there is nothing to decide"
    NO_GAME = "no cards have been dealt"
    UNDER_WAY = "a match is under way, and has not been abandoned"
    ONE_ATTEMPT = "today's deal has been started already"


class RefusedError(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal


def start_match(rules: Rules, level: str, dealer: Dealer) -> Outcome:
    match = Match.from_hands(rules, *dealer(1))
    return _open(Game(_new_id(), Kind.MATCH, level, secrets.token_hex(16), match))


def start_daily(previous: Game | None, secret: bytes, today: date) -> Outcome:
    if previous and previous.day == today:
        raise RefusedError(Refusal.ONE_ATTEMPT)
    match = Match.from_hands(STANDARD_RULES, *daily_dealer(secret, today)(1))
    seed = daily_seed(secret, today)
    return _open(Game(_new_id(), Kind.DAILY, DAILY_LEVEL, seed, match, day=today))


def start_practice(link: str, play_count: int | None = None) -> Outcome:
    """Sit down at a linked deal: before its pass, or after this many of its plays."""
    recorded, level = parse_link(link)
    deal = Deal.from_setup(recorded.setup) if play_count is None else recorded.rewound(play_count)
    game = Game(_new_id(), Kind.PRACTICE, level, secrets.token_hex(16), Match(deal), source=link)
    return Outcome(play_until_players_turn(game))


def next_deal(game: Game, dealer: Dealer) -> Outcome:
    if game.is_over:
        raise IllegalMoveError(Objection.MATCH_OVER)
    return _open(replace(game, match=game.match.next_deal(*dealer(game.match.deal_number + 1))))


def pass_cards(game: Game, chosen: Collection[Card]) -> Outcome:
    if objection := pass_objection(game.view, chosen):
        raise IllegalMoveError(objection)
    passes = [chosen if seat is PLAYER else pass_for(game, seat) for seat in SEATS]
    game = game.with_deal(game.deal.exchange(passes))
    return Outcome(play_until_players_turn(game), Stretch(Opening.PASS, 0))


def play_card(game: Game, card: Card) -> Outcome:
    after = play_until_players_turn(game.with_deal(game.deal.play(PLAYER, card)))
    return Outcome(after, Stretch(first_play=game.deal.play_count))


def finish_deal(game: Game) -> Outcome:
    """Play out a decided deal. Any legal cards will do, as none of them scores."""
    if game.deal.is_over or not game.view.is_decided:
        raise RefusedError(Refusal.NOT_DECIDED)
    deal = game.deal
    while (seat := deal.turn) is not None:
        deal = deal.play(seat, min(deal.legal))
    return Outcome(game.with_deal(deal))


def undo(game: Game) -> Outcome:
    assisted = _assisted(game)
    play_count = undo_point(game.view)
    if play_count is None:
        raise RefusedError(Refusal.NOTHING_TO_UNDO)
    return Outcome(assisted.with_deal(game.deal.rewound(play_count)))


def take_hint(game: Game) -> Outcome:
    if game.deal.is_over:
        raise RefusedError(Refusal.NO_DECISION)
    return Outcome(_assisted(game))


def undo_point(view: SeatView) -> int | None:
    """How many cards were down at the seat's last unforced play of an unscored deal."""
    if view.is_over:
        return None
    for number in reversed(range(len(view.tricks))):
        leader, cards = view.tricks[number]
        position = (view.seat - leader) % 4
        then = replace(view, tricks=view.tricks[:number], trick=Trick(leader, cards[:position]))
        if len(legal_plays(then)) > 1:
            return 4 * number + position
    return None


def _assisted(game: Game) -> Game:
    if not game.allows_help:
        raise RefusedError(Refusal.NO_HELP)
    return replace(game, assisted=True)


def _open(game: Game) -> Outcome:
    return Outcome(play_until_players_turn(game), Stretch(Opening.DEAL, 0))


def _new_id() -> str:
    return secrets.token_hex(8)
