"""Reasons that come from playing two choices out over the same deals."""

from dataclasses import dataclass

from game.coach.reasons.wording import card_name, listed
from game.engine import Cards

MOON_IS_ON = 0.3  # a chance of shooting at which the moon is the real reason for a card
NOTABLE = 0.12  # a difference in chances that is worth a sentence
HALF_A_TENTH = 0.05  # points below which a difference would be shown as 0.0


@dataclass(frozen=True, slots=True)
class Outlook:
    """How a choice fared. All but the points are shares of the deals."""

    cards: Cards
    points: float
    takes_queen: float  # without shooting the moon
    shoots: float
    concedes: float  # another seat shoots

    @property
    def name(self) -> str:
        cards = listed(f"the {card_name(card)}" for card in sorted(self.cards))
        return cards if len(self.cards) == 1 else f"passing {cards}"


def shoots(best: Outlook, rival: Outlook, contrast: bool) -> str | None:
    if best.shoots >= MOON_IS_ON and best.shoots - rival.shoots >= NOTABLE * contrast:
        return f"Go for the moon: after this you shoot it in {best.shoots:.0%} of simulated deals."
    return None


def guards_against_a_moon(best: Outlook, rival: Outlook) -> str | None:
    if rival.concedes - best.concedes >= NOTABLE:
        return (
            f"Someone else shoots the moon in {best.concedes:.0%} of simulated deals after this, "
            f"against {rival.concedes:.0%} after {rival.name}."
        )
    return None


def dodges_the_queen(best: Outlook, rival: Outlook) -> str | None:
    if rival.takes_queen - best.takes_queen >= NOTABLE:
        return (
            f"The queen costs you in {best.takes_queen:.0%} of simulated deals after this, "
            f"against {rival.takes_queen:.0%} after {rival.name}."
        )
    return None


def saves_points(best: Outlook, rival: Outlook) -> str:
    saving = rival.points - best.points
    if saving < HALF_A_TENTH:
        return f"In simulated deals there is little to choose between this and {rival.name}."
    return f"In simulated deals this saves {saving:.1f} points on average against {rival.name}."
