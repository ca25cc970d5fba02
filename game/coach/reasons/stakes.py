"""What the simulated deals say: how much is at stake, or that little is."""

import numpy as np

from game.coach.measure import can_end_the_match
from game.coach.parts import moon_differs, taken
from game.coach.reason import Part, Statement
from game.coach.reasons import moon
from game.coach.reasons.duel import Duel
from game.coach.record import NOBODY, Array, Record
from game.engine import QUEEN_OF_SPADES, Cards

# These name their part and leave no doubt of it, so a figure would add nothing.
SELF_EVIDENT = {"ducks_her", "drops_her", "leads_her", "takes_the_jack"}
FEW_BETWEEN = 2  # cards still out, between two that play alike
STEP = 5  # percentages are rounded to this, as a hundred deals tell no more


def no_difference(duel: Duel) -> Statement:
    view, scores = duel.view, duel.best.scores[:, duel.seat]
    to_come = np.r_[scores, duel.rival.scores[:, duel.seat]] - view.points[duel.seat]
    is_fixed = (duel.best.shooter == NOBODY).all() and (to_come == to_come[0]).all()
    if view.is_passing or not is_fixed or to_come[0] < 0:
        return Statement(_kind(duel, "no_difference", match=True))
    if to_come[0]:
        return Statement("no_difference_to_the_cost", figures=(int(to_come[0]),))
    return Statement("no_difference_when_safe")


def too_alike(duel: Duel) -> Statement:
    """A close call with nothing to say for either move, and if possible why that is."""
    if duel.view.is_passing:
        return too_close(duel)
    between = abs(duel.lower(duel.card) - duel.lower(duel.other))
    play_alike = duel.beats_table(duel.card) == duel.beats_table(duel.other)
    are_plain = max(duel.card, duel.other) < QUEEN_OF_SPADES
    if duel.same_suit and play_alike and are_plain and 0 < between <= FEW_BETWEEN:
        return Statement("too_close_in_rank", suit=duel.card.suit, figures=(between,))
    return too_close(duel)


def too_close(duel: Duel) -> Statement:
    return Statement(_kind(duel, "too_close", match=True))


def does_better(duel: Duel) -> Statement:
    """The last resort, when no fact of the position sets the moves apart."""
    return Statement(_kind(duel, "does_better"))


def as_good(duel: Duel, move: Cards) -> Statement:
    return Statement(_kind(duel, "as_good"), move)


def at_stake(duel: Duel, fact: Statement | None) -> list[Statement]:
    said = [] if fact and fact.kind in SELF_EVIDENT else _the_part(duel)
    if can_end_the_match(duel.view.totals, duel.view.rules):
        said += _chances("chance_of_the_match", duel.best.chance, duel.rival.chance, 1)
    return said


def _the_part(duel: Duel) -> list[Statement]:
    view, seat, records = duel.view, duel.seat, (duel.best, duel.rival)

    def takes(record: Record) -> Array:
        return np.asarray(taken(view, record, duel.part).any(axis=1))

    match duel.part:
        case Part.QUEEN:
            own, other = (takes(each) & (each.shooter != seat) for each in records)
            return _chances("risk_of_the_queen", own, other, -1)
        case Part.JACK:
            return _chances("chance_of_the_jack", takes(duel.best), takes(duel.rival), 1)
        case Part.OWN_MOON:
            own, other = (each.shooter == seat for each in records)
            return _chances("chance_of_shooting", own, other, 1)
        case Part.OTHER_MOON:
            own, other = (~np.isin(each.shooter, [seat, NOBODY]) for each in records)
            return _chances("risk_of_a_moon", own, other, -1) + moon.price_of_a_stop(duel)
        case Part.HEARTS:
            own, other = (taken(view, each, Part.HEARTS).sum(axis=1) for each in records)
            saved = round(float(((other - own) * ~moon_differs(*records)).mean()), 1)
            return [Statement("hearts_saved", figures=(saved,))] if saved > 0 else []
    return []


def _chances(kind: str, own: Array, other: Array, sign: int) -> list[Statement]:
    """Nothing, unless the figures as shown differ in the direction of `sign`."""
    exact = 100 * float(own.mean()), 100 * float(other.mean())
    step = STEP if abs(exact[0] - exact[1]) >= 2 * STEP else 1
    first, second = (step * round(each / step) for each in exact)
    return [Statement(kind, figures=(first, second))] if sign * (first - second) > 0 else []


def _kind(duel: Duel, kind: str, *, match: bool = False) -> str:
    if duel.view.is_passing:
        kind += "_passing"
    if match and can_end_the_match(duel.view.totals, duel.view.rules):
        kind += "_for_the_match"
    return kind
