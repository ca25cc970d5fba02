"""Reasons that come from playing two choices out over the same deals."""

from dataclasses import dataclass

from game.coach.reasons.wording import card_name, listed
from game.engine import Cards
from game.engine.scoring import JACK_POINTS, QUEEN_POINTS

MOON_IS_ON = 0.3  # a chance of shooting at which the moon is the real reason for a card
NOTABLE = 0.12  # a difference in chances that is worth a sentence
MOON_WORTH = 13  # as the coach counts it
HALF_A_TENTH = 0.05  # points below which a difference would be shown as 0.0

_CONCEDES, _QUEEN = "Someone else shoots the moon", "The queen costs you"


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

    @property
    def name(self) -> str:
        cards = listed(f"the {card_name(card)}" for card in sorted(self.cards))
        return cards if len(self.cards) == 1 else f"passing {cards}"


def shoots(best: Outlook, rival: Outlook, contrast: bool) -> str | None:
    if best.shoots >= MOON_IS_ON and best.shoots - rival.shoots >= NOTABLE * contrast:
        return f"Go for the moon: after this you shoot it in {best.shoots:.0%} of simulated deals."
    return None


def guards_against_a_moon(best: Outlook, rival: Outlook) -> str | None:
    is_notable = rival.concedes - best.concedes >= NOTABLE
    return _chances(_CONCEDES, best.concedes, rival.concedes, rival) if is_notable else None


def dodges_the_queen(best: Outlook, rival: Outlook) -> str | None:
    is_notable = rival.takes_queen - best.takes_queen >= NOTABLE
    return _chances(_QUEEN, best.takes_queen, rival.takes_queen, rival) if is_notable else None


def largest_gain(best: Outlook, rival: Outlook) -> str:
    """Where most of the points are saved, when the first choice is clearly the better."""
    hearts = (
        f"You take {best.hearts:.1f} hearts on average in simulated deals after this, "
        f"against {rival.hearts:.1f} after {rival.name}."
    )
    gains = {hearts: rival.hearts - best.hearts}
    for event, points, own, other in (
        (_QUEEN, QUEEN_POINTS, best.takes_queen, rival.takes_queen),
        (_CONCEDES, MOON_WORTH, best.concedes, rival.concedes),
        ("You shoot the moon", -MOON_WORTH, best.shoots, rival.shoots),
        ("You win the jack of diamonds", JACK_POINTS, best.takes_jack, rival.takes_jack),
    ):
        gains[_chances(event, own, other, rival)] = points * (other - own)
    return max(gains, key=gains.__getitem__)


def _chances(event: str, own: float, other: float, rival: Outlook) -> str:
    return (
        f"{event} in {own:.0%} of simulated deals after this, "
        f"against {other:.0%} after {rival.name}."
    )


def saves_points(best: Outlook, rival: Outlook) -> str:
    saving = rival.points - best.points
    if saving < HALF_A_TENTH:
        return f"In simulated deals there is little to choose between this and {rival.name}."
    return f"In simulated deals this saves {saving:.1f} points on average against {rival.name}."
