"""The quick network's encoder: the gist of what `Sight` sees, in a third of the time."""

import numpy as np

from game.bots.learned.batch import Batch
from game.bots.learned.boards import ABOVE, BELOW, BIT, Boards, Floats, Ints, count, spread
from game.bots.learned.features import (
    BEHIND,
    LANDMARKS,
    ONE_OF_FOUR,
    SEAT_BITS,
    Decisions,
    Sight,
    join,
)
from game.bots.learned.games import GAMES, HAS_PARTNERS
from game.bots.learned.tables import (
    CARD_WORTH,
    CROWD,
    IDENTITY,
    ODDS,
    OUTLINE,
    SCORERS,
    STAGE,
    pattern,
    weight,
)

_BY_SUIT_AND_WINNER = np.hstack([np.repeat(ONE_OF_FOUR, 4, axis=0), np.tile(ONE_OF_FOUR, (4, 1))])
# By game and slot, as one number.
_CARD = np.hstack(
    [
        np.tile(IDENTITY, (len(GAMES), 1)),
        CARD_WORTH.reshape(len(GAMES) * len(BIT), -1),
        np.repeat(HAS_PARTNERS, len(BIT))[:, None],
    ]
)


def _prospects() -> Floats:
    """By cards above, cards below, seats behind that may follow, and the card's part in the trick.

    A card is passed, discarded, played under the trick's best card, or takes the lead.
    """
    above, below, behind, part = (each.ravel() for each in np.indices((13, 13, 4, 4)))
    leads = (part == 3)[:, None]
    odds = ODDS[above, below, behind, 3]
    return join(
        len(part),
        CROWD[above],
        CROWD[below],
        ONE_OF_FOUR[part],
        odds * leads,
        behind / 3 * leads.T[0],
    )


_PROSPECTS = _prospects()


def glance(batch: Batch, rows: Ints, seats: Ints, options: Boards) -> Decisions:
    """Describe the choice among `options` that each seat faces in its row."""
    sight = Sight(batch, rows, seats)
    owner, slots = spread(options)
    return Decisions(_table(sight), _cards(sight, owner, slots), owner, slots)


def _table(sight: Sight) -> Floats:
    batch, size, follows = sight.batch, len(sight.rows), sight.position > 0
    penalties = batch.stakes.penalties[sight.rows, None]
    trick = (sight.best >> 4 << 2) + (batch.winner[sight.rows] - sight.seats & 3)
    return join(
        size,
        sight.shapes,
        sight.may_follow,
        count(LANDMARKS[:, None, None] & sight.places.T[:4]).reshape(-1, size).T,
        _BY_SUIT_AND_WINNER.take(trick, axis=0) * follows,
        count(sight.out & ABOVE[sight.best]) * np.float32(follows / 4),
        weight(np.column_stack([sight.taken, sight.trick]), sight.game[:, None]),
        SCORERS.take(((sight.taken & penalties) != 0) @ SEAT_BITS, axis=0),
        STAGE[int(batch.is_passing), batch.ply, count(sight.passed), sight.steps],
        batch.stakes.outlook[sight.rows, sight.seats],
    )


def _cards(sight: Sight, owner: Ints, slots: Ints) -> Floats:
    hand, out, lane = sight.hand[owner], sight.out[owner], slots & 48
    left = pattern((hand ^ BIT[slots]) >> lane & 0x1FFF, out >> lane & 0x1FFF)
    above, below = count(out & ABOVE[slots]).astype(np.int64), count(out & BELOW[slots])
    behind = (BEHIND[sight.position] @ sight.may_follow).take(owner * 4 + (slots >> 4))
    part: Ints | int = 0 if sight.batch.is_passing else 3
    if sight.position:
        best = sight.best[owner]
        part = 1 + (lane == best & 48) * (1 + (slots < best))
    return join(
        len(slots),
        _CARD.take(sight.game[owner] * len(BIT) + slots, axis=0),
        OUTLINE.take(left, axis=0),
        _PROSPECTS.take(((above * 13 + below) * 4 + behind) * 4 + part, axis=0),
    )
