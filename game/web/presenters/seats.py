"""The seats and the tricks, as anyone at the table can see them."""

from dataclasses import dataclass

from game.engine import (
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SEATS,
    SUIT_CARDS,
    Seat,
    SeatView,
    Suit,
    Trick,
)
from game.web.options import BOT_PORTRAITS, Options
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
from game.words import gettext


@dataclass(frozen=True, slots=True)
class Plate:
    letter: str
    name: str
    portrait: str
    total: int
    points: str  # empty when the player hides them
    has_queen: bool  # among the cards taken, and not when points are hidden
    may_shoot: bool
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
    is_led: bool
    wins: bool  # or would, if the trick ended now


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
    plates, shooter = [], _may_shoot(view, options)
    for seat in SEATS:
        is_me = seat is view.seat
        voids = sorted(view.voids[seat]) if options.tracker and not is_me else []
        plates.append(
            Plate(
                letter=seat.letter,
                name=seat_label(seat, options.name),
                portrait=portrait_of(seat, options),
                total=view.totals[seat],
                points="" if options.hide_points else points_label(view.points[seat]),
                has_queen=not options.hide_points and QUEEN_OF_SPADES in view.taken[seat],
                may_shoot=seat is shooter,
                backs=0 if is_me else view.cards_left(seat),
                has_turn=is_me,  # the bots have always moved by the time a table is drawn
                voids=[suit.letter for suit in voids],
                voids_label=f"out of {listed(SUIT_NAMES[s] for s in voids)}" if voids else "",
            )
        )
    return plates


def portrait_of(seat: Seat, options: Options) -> str:
    return BOT_PORTRAITS.get(seat.letter, options.portrait)


def moon_warning(view: SeatView, options: Options) -> str:
    seat = _may_shoot(view, options)
    if seat is None:
        return ""
    if seat is view.seat:
        return gettext("You have every point so far.")
    return gettext("%(name)s has every point so far.") % {"name": NAMES[seat]}


def _may_shoot(view: SeatView, options: Options) -> Seat | None:
    if options.hide_points or not options.moon_warning:
        return None
    takers = [seat for seat in SEATS if not PENALTY_CARDS.isdisjoint(view.taken[seat])]
    return takers[0] if len(takers) == 1 else None


def points_label(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def present_trick(trick: Trick) -> list[LaidCard]:
    winner = trick.winner if trick.cards else None
    return [
        LaidCard(
            card.code,
            seat.letter,
            NAMES[seat],
            f"{NAMES[seat]}: {CARD_NAMES[card]}",
            seat is trick.leader,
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
