"""Where a player had a real choice, and among what."""

from dataclasses import dataclass
from random import Random

from game.bots import bot_for
from game.engine import (
    NO_CARDS,
    Cards,
    Deal,
    Seat,
    SeatView,
    distinct_plays,
)

# The first card is always the two of clubs, so no other decision has this play count.
PASS = 0


@dataclass(frozen=True, slots=True)
class Decision:
    play_count: int  # cards played before it, which identifies it within a deal
    chosen: Cards  # three for the pass, otherwise one

    @property
    def is_pass(self) -> bool:
        return self.play_count == PASS

    @property
    def trick_number(self) -> int:
        return self.play_count // 4 + 1


def decisions(deal: Deal, seat: Seat) -> tuple[Decision, ...]:
    """The seat's pass, and each of its plays so far that could have changed the score."""
    found = [Decision(PASS, deal.passes[seat])] if deal.passes[seat] else []
    position = deal.rewound(0)
    for play in deal.plays:
        if play.seat is seat:
            view = position.view(seat)
            if not view.is_decided and len(distinct_plays(view)) > 1:
                found.append(Decision(position.play_count, frozenset({play.card})))
        position = position.play(*play)
    return tuple(found)


def position_before(deal: Deal, decision: Decision) -> Deal:
    return Deal.from_setup(deal.setup) if decision.is_pass else deal.rewound(decision.play_count)


def equals_of(view: SeatView, move: Cards) -> Cards:
    """The other cards that would do just the same as this one. A pass has none."""
    runs = map(frozenset, distinct_plays(view))
    return next((run - move for run in runs if move <= run), NO_CARDS)


def rule_bot_moves(view: SeatView) -> list[Cards]:
    """Medium's move, then easy's. Of equal cards, the highest stands for them all."""
    bots, rng = (bot_for("medium"), bot_for("easy")), Random(0)
    if view.is_passing:
        return [bot.choose_pass(view, rng) for bot in bots]
    top = {card: run[-1] for run in distinct_plays(view) for card in run}
    return [frozenset({top[bot.choose_play(view, rng)]}) for bot in bots]
