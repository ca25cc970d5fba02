"""When a seat's own view proves what becomes of the tricks that are left."""

from enum import Enum, auto

from game.engine.cards import SUIT_CARDS, Card, Cards
from game.engine.legality import legal_plays
from game.engine.seats import Seat
from game.engine.view import SeatView


class Claim(Enum):
    ALL = auto()
    NONE = auto()


def provable_claim(view: SeatView) -> Claim | None:
    """Whether the seat to play takes every trick or none, however anyone plays, itself included."""
    legal = legal_plays(view)
    if not legal:
        return None
    kept = view.hand - legal if len(legal) == 1 else view.hand  # any of these may stay for later
    if all(_beats(card, view.unseen) for card in kept) and all(
        _must_win(view, card) for card in legal
    ):
        return Claim.ALL
    if all(_ducks(card, view.unseen) for card in kept) and all(
        _must_lose(view, card) for card in legal
    ):
        return Claim.NONE
    return None


def _beats(card: Card, others: Cards) -> bool:
    return all(each < card for each in others & SUIT_CARDS[card.suit])


def _ducks(card: Card, others: Cards) -> bool:
    return all(each > card for each in others & SUIT_CARDS[card.suit])


def _must_win(view: SeatView, card: Card) -> bool:
    is_best = view.trick.with_card(card).best_card == card
    return is_best and _beats(card, _may_follow(view, card, among=view.later_seats))


def _must_lose(view: SeatView, card: Card) -> bool:
    if view.trick.with_card(card).best_card != card:
        return True
    later = view.later_seats
    earlier = [play.seat for play in view.trick.plays]
    following = _may_follow(view, card, among=later)
    return bool(following - _may_follow(view, card, among=earlier)) and _ducks(card, following)


def _may_follow(view: SeatView, card: Card, among: list[Seat]) -> Cards:
    """The unseen cards of this suit that one of these seats may hold."""
    holders = {seat for seat in among if card.suit not in view.voids[seat]}
    suit = view.unseen & SUIT_CARDS[card.suit]
    recipient = view.passing.recipient(view.seat)
    if recipient in holders:
        return suit
    return suit - view.passed if holders else frozenset()
