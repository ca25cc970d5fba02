"""What the simulated deals say: how much is at stake, or that little is."""

import numpy as np

from game.coach.measure import can_end_the_match
from game.coach.parts import moon_differs, taken
from game.coach.reason import MOONS, GapPart, Statement
from game.coach.reasons import costly, moon
from game.coach.reasons.pair import MovePair
from game.coach.samples import Array, Samples
from game.engine import QUEEN_OF_SPADES

# These name their part and leave no doubt of it, so a figure would add nothing.
SELF_EVIDENT = {"ducks_her", "drops_her", "leads_her", "takes_the_jack", "cashes_the_jack"}
MOSTLY = 0.8
STEP = 5  # percentages are rounded to this, as a hundred deals tell no more


def toss_up(pair: MovePair) -> Statement:
    is_match = can_end_the_match(pair.view.totals, pair.view.rules)
    return Statement("toss_up_for_the_match" if is_match else "toss_up")


def too_close(pair: MovePair) -> Statement:
    return Statement(_kind(pair, "too_close", match=True))


def does_better(pair: MovePair) -> Statement:
    """The last resort, when no fact of the position sets the moves apart."""
    return Statement(_kind(pair, "does_better"))


def about_the_rival(pair: MovePair, kind: str) -> Statement:
    return Statement(_kind(pair, kind))


def at_stake(pair: MovePair, fact: Statement | None) -> list[Statement]:
    """One figure, which is the match's once that counts. A moon always has its own."""
    match = for_the_match(pair)
    is_moon = pair.part in MOONS
    if not is_moon and (match or (fact and fact.kind in SELF_EVIDENT)):
        return match
    return [*_the_part(pair, fact), *match]


def moon_odds(pair: MovePair) -> list[Statement]:
    """For a close call in a hand that is being played for a moon."""
    chance = pair.shoots(pair.best)
    shown = STEP * round(100 * chance / STEP)
    return [Statement("moon_odds", figures=(shown,))] if chance >= moon.A_REAL_TRY else []


def for_the_match(pair: MovePair) -> list[Statement]:
    if not can_end_the_match(pair.view.totals, pair.view.rules):
        return []
    return _chances("chance_of_the_match", pair.best.chance, pair.rival.chance, 1)


def _the_part(pair: MovePair, fact: Statement | None) -> list[Statement]:
    view, seat, results = pair.view, pair.seat, (pair.best, pair.rival)

    whose = "sides_" if view.rules.variant.has_partners else ""

    def takes(samples: Samples) -> Array:
        return np.asarray(taken(view, samples, pair.part).any(axis=1))

    match pair.part:
        case GapPart.QUEEN:
            own, other = (takes(each) & ~np.isin(each.shooter, pair.side) for each in results)
            return _route(pair, own, other) or _chances(f"{whose}risk_of_the_queen", own, other, -1)
        case GapPart.JACK:
            return _chances(f"{whose}chance_of_the_jack", takes(pair.best), takes(pair.rival), 1)
        case GapPart.OWN_MOON:
            own, other = (each.shooter == seat for each in results)
            kind = "moon_is_a_long_shot" if own.mean() < moon.IN_VIEW else "chance_of_shooting"
            return _chances(kind, own, other, 1) + moon.plan(pair)
        case GapPart.OTHER_MOON:
            own, other = map(pair.concedes, results)
            return _chances("risk_of_a_moon", own, other, -1) + moon.price_of_a_stop(pair, fact)
        case GapPart.PARTNER_MOON:
            own, other = (each.shooter == view.partner for each in results)
            return _chances("chance_of_partners_moon", own, other, 1)
        case GapPart.HEARTS | GapPart.HIGH_SPADES:
            own, other = (taken(view, each, pair.part).sum(axis=1) for each in results)
            saved = round(float(((other - own) * ~moon_differs(*results)).mean()), 1)
            kind = "heart_points_saved" if costly.has_heavy_hearts(pair) else f"{whose}hearts_saved"
            kind = kind if pair.part is GapPart.HEARTS else "high_spades_saved"
            return [Statement(kind, figures=(saved,))] if saved > 0 else []
    return []


def _route(pair: MovePair, own: Array, other: Array) -> list[Statement]:
    """The risk of the queen by the one way that she comes, if that is nearly all of the gain."""
    if pair.view.rules.variant.has_partners:
        return []
    (own_thrown, own_led), (thrown, led) = map(pair.ways_of_the_queen, (pair.best, pair.rival))
    routes = {
        "risk_of_a_thrown_queen": (own & own_thrown, other & thrown),
        "risk_of_leading_the_queen": (own & own_led, other & led),
    }
    for kind, (first, second) in routes.items():
        is_the_way = second.sum() - first.sum() >= MOSTLY * (other.sum() - own.sum())
        if is_the_way and pair.other is not QUEEN_OF_SPADES:
            return _chances(kind, first, second, -1)
    return []


def _chances(kind: str, own: Array, other: Array, sign: int) -> list[Statement]:
    """Nothing, unless the figures as shown differ in the direction of `sign`."""
    exact = 100 * float(own.mean()), 100 * float(other.mean())
    step = STEP if abs(exact[0] - exact[1]) >= 2 * STEP else 1
    first, second = (step * round(each / step) for each in exact)
    return [Statement(kind, figures=(first, second))] if sign * (first - second) > 0 else []


def _kind(pair: MovePair, kind: str, *, match: bool = False) -> str:
    if pair.view.is_passing:
        kind += "_passing"
    if match and can_end_the_match(pair.view.totals, pair.view.rules):
        kind += "_for_the_match"
    return kind
