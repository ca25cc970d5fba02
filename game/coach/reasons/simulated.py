"""Reasons that come from playing two choices out over the same deals."""

from dataclasses import dataclass

from game.coach.reason import Statement
from game.engine import Cards
from game.engine.scoring import JACK_POINTS, QUEEN_POINTS

MOON_IS_ON = 0.3  # a chance of shooting at which the moon is the real reason for a card
NOTABLE = 0.12  # a difference in chances that is worth a sentence
MOON_WORTH = 13  # as the coach counts it
HALF_A_TENTH = 0.05  # points below which a difference would be shown as 0.0


@dataclass(frozen=True, slots=True)
class Outlook:
    """How a choice fared. All but the points and hearts are shares of the deals."""

    cards: Cards
    points: float
    takes_queen: float  # without shooting the moon
    shoots: float
    concedes: float  # another seat shoots
    hearts: float = 0.0  # how many it takes without shooting the moon
    takes_jack: float = 0.0  # where the jack of diamonds counts


def shoots(best: Outlook, rival: Outlook, contrast: bool) -> Statement | None:
    if best.shoots >= MOON_IS_ON and best.shoots - rival.shoots >= NOTABLE * contrast:
        return Statement("shoots", figures=(round(100 * best.shoots),))
    return None


def guards_against_a_moon(best: Outlook, rival: Outlook) -> Statement | None:
    if rival.concedes - best.concedes >= NOTABLE:
        return _chances("chance_of_conceding", best.concedes, rival.concedes, rival)
    return None


def dodges_the_queen(best: Outlook, rival: Outlook) -> Statement | None:
    if rival.takes_queen - best.takes_queen >= NOTABLE:
        return _chances("chance_of_the_queen", best.takes_queen, rival.takes_queen, rival)
    return None


def largest_gain(best: Outlook, rival: Outlook) -> Statement:
    """Where most of the points are saved, when the first choice is clearly the better."""
    hearts = _against(rival, "hearts_taken", round(best.hearts, 1), round(rival.hearts, 1))
    gains = {hearts: rival.hearts - best.hearts}
    for kind, points, own, other in (
        ("chance_of_the_queen", QUEEN_POINTS, best.takes_queen, rival.takes_queen),
        ("chance_of_conceding", MOON_WORTH, best.concedes, rival.concedes),
        ("chance_of_shooting", -MOON_WORTH, best.shoots, rival.shoots),
        ("chance_of_the_jack", JACK_POINTS, best.takes_jack, rival.takes_jack),
    ):
        gains[_chances(kind, own, other, rival)] = points * (other - own)
    return max(gains, key=gains.__getitem__)


def saves_points(best: Outlook, rival: Outlook) -> Statement:
    saving = rival.points - best.points
    if saving < HALF_A_TENTH:
        return _against(rival, "little_to_choose")
    return _against(rival, "saves_points", round(saving, 1))


def _chances(kind: str, own: float, other: float, rival: Outlook) -> Statement:
    return _against(rival, kind, round(100 * own), round(100 * other))


def _against(rival: Outlook, kind: str, *figures: float) -> Statement:
    is_pass = len(rival.cards) > 1
    return Statement(f"{kind}_against_a_pass" if is_pass else kind, rival.cards, figures=figures)
