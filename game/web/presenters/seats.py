"""The seats and the tricks, as anyone at the table can see them."""

from dataclasses import dataclass

from game.engine import SEATS, SUIT_CARDS, SeatView, Suit, Trick
from game.web.options import Options
from game.web.presenters.words import (
    CARD_NAMES,
    NAMES,
    SUIT_NAMES,
    count,
    does,
    listed,
    rank_label,
    seat_label,
)


@dataclass(frozen=True, slots=True)
class Plate:
    letter: str
    name: str
    total: int
    points: str  # empty when the player hides them
    backs: int
    has_turn: bool
    voids: list[str]
    voids_label: str


@dataclass(frozen=True, slots=True)
class LaidCard:
    code: str
    seat: str
    name: str
    label: str
    wins: bool


@dataclass(frozen=True, slots=True)
class FinishedTrick:
    cards: list[LaidCard]
    outcome: str


@dataclass(frozen=True, slots=True)
class TrackedSuit:
    letter: str
    label: str
    ranks: list[tuple[str, bool, bool]]  # each with whether it has been played, or is held


def present_plates(view: SeatView, options: Options) -> list[Plate]:
    plates = []
    for seat in SEATS:
        is_me = seat is view.seat
        voids = sorted(view.voids[seat]) if options.tracker and not is_me else []
        plates.append(
            Plate(
                letter=seat.letter,
                name=seat_label(seat, options.name),
                total=view.totals[seat],
                points="" if options.hide_points else points_label(view.points[seat]),
                backs=0 if is_me else view.cards_left(seat),
                has_turn=is_me,  # the bots have always moved by the time a table is drawn
                voids=[suit.letter for suit in voids],
                voids_label=f"out of {listed(SUIT_NAMES[s] for s in voids)}" if voids else "",
            )
        )
    return plates


def points_label(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def present_trick(trick: Trick) -> list[LaidCard]:
    winner = trick.winner if trick.is_complete else None
    return [
        LaidCard(
            card.code,
            seat.letter,
            NAMES[seat],
            f"{NAMES[seat]}: {CARD_NAMES[card]}",
            seat is winner,
        )
        for seat, card in trick.plays
    ]


def present_last_trick(view: SeatView) -> FinishedTrick | None:
    if not view.tricks:
        return None
    trick = view.tricks[-1]
    return FinishedTrick(present_trick(trick), f"{does(trick.winner, 'take')} it")


def present_tracker(view: SeatView) -> list[TrackedSuit]:
    return [_tracked(suit, view) for suit in (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)]


def _tracked(suit: Suit, view: SeatView) -> TrackedSuit:
    gone = [rank_label(card) for card in sorted(SUIT_CARDS[suit] & view.played)]
    label = f"{SUIT_NAMES[suit]}, {count(len(gone), 'card')} played: {' '.join(gone)}"
    ranks = [
        (rank_label(card), card in view.played, card in view.hand)
        for card in sorted(SUIT_CARDS[suit])
    ]
    return TrackedSuit(suit.letter, label, ranks)
