"""What the simulated deals say: how much is at stake, or that little is."""

import numpy as np

from game.coach.measure import can_end_the_match
from game.coach.parts import moon_differs, taken
from game.coach.reason import MOONS, Part, Statement
from game.coach.reasons import costly, moon
from game.coach.reasons.duel import Duel
from game.coach.record import Array, Record
from game.engine import QUEEN_OF_SPADES

# These name their part and leave no doubt of it, so a figure would add nothing.
SELF_EVIDENT = {"ducks_her", "drops_her", "leads_her", "takes_the_jack", "cashes_the_jack"}
MOSTLY = 0.8
STEP = 5  # percentages are rounded to this, as a hundred deals tell no more


def toss_up(duel: Duel) -> Statement:
    is_match = can_end_the_match(duel.view.totals, duel.view.rules)
    return Statement("toss_up_for_the_match" if is_match else "toss_up")


def too_close(duel: Duel) -> Statement:
    return Statement(_kind(duel, "too_close", match=True))


def does_better(duel: Duel) -> Statement:
    """The last resort, when no fact of the position sets the moves apart."""
    return Statement(_kind(duel, "does_better"))


def about_the_rival(duel: Duel, kind: str) -> Statement:
    return Statement(_kind(duel, kind))


def at_stake(duel: Duel, fact: Statement | None) -> list[Statement]:
    """One figure, which is the match's once that counts. A moon always has its own."""
    match = for_the_match(duel)
    is_moon = duel.part in MOONS
    if not is_moon and (match or (fact and fact.kind in SELF_EVIDENT)):
        return match
    return [*_the_part(duel, fact), *match]


def moon_odds(duel: Duel) -> list[Statement]:
    """For a close call in a hand that is being played for a moon."""
    chance = duel.shoots(duel.best)
    shown = STEP * round(100 * chance / STEP)
    return [Statement("moon_odds", figures=(shown,))] if chance >= moon.A_REAL_TRY else []


def for_the_match(duel: Duel) -> list[Statement]:
    if not can_end_the_match(duel.view.totals, duel.view.rules):
        return []
    return _chances("chance_of_the_match", duel.best.chance, duel.rival.chance, 1)


def _the_part(duel: Duel, fact: Statement | None) -> list[Statement]:
    view, seat, records = duel.view, duel.seat, (duel.best, duel.rival)

    whose = "sides_" if view.rules.variant.has_partners else ""

    def takes(record: Record) -> Array:
        return np.asarray(taken(view, record, duel.part).any(axis=1))

    match duel.part:
        case Part.QUEEN:
            own, other = (takes(each) & ~np.isin(each.shooter, duel.side) for each in records)
            return _route(duel, own, other) or _chances(f"{whose}risk_of_the_queen", own, other, -1)
        case Part.JACK:
            return _chances(f"{whose}chance_of_the_jack", takes(duel.best), takes(duel.rival), 1)
        case Part.OWN_MOON:
            own, other = (each.shooter == seat for each in records)
            kind = "moon_is_a_long_shot" if own.mean() < moon.IN_VIEW else "chance_of_shooting"
            return _chances(kind, own, other, 1) + moon.plan(duel)
        case Part.OTHER_MOON:
            own, other = map(duel.concedes, records)
            return _chances("risk_of_a_moon", own, other, -1) + moon.price_of_a_stop(duel, fact)
        case Part.PARTNER_MOON:
            own, other = (each.shooter == view.partner for each in records)
            return _chances("chance_of_partners_moon", own, other, 1)
        case Part.HEARTS | Part.HIGH_SPADES:
            own, other = (taken(view, each, duel.part).sum(axis=1) for each in records)
            saved = round(float(((other - own) * ~moon_differs(*records)).mean()), 1)
            kind = "heart_points_saved" if costly.has_heavy_hearts(duel) else f"{whose}hearts_saved"
            kind = kind if duel.part is Part.HEARTS else "high_spades_saved"
            return [Statement(kind, figures=(saved,))] if saved > 0 else []
    return []


def _route(duel: Duel, own: Array, other: Array) -> list[Statement]:
    """The risk of the queen by the one way that she comes, if that is nearly all of the gain."""
    if duel.view.rules.variant.has_partners:
        return []
    (own_thrown, own_led), (thrown, led) = map(duel.ways_of_the_queen, (duel.best, duel.rival))
    routes = {
        "risk_of_a_thrown_queen": (own & own_thrown, other & thrown),
        "risk_of_leading_the_queen": (own & own_led, other & led),
    }
    for kind, (first, second) in routes.items():
        is_the_way = second.sum() - first.sum() >= MOSTLY * (other.sum() - own.sum())
        if is_the_way and duel.other is not QUEEN_OF_SPADES:
            return _chances(kind, first, second, -1)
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
