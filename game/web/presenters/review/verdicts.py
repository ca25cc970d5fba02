"""A judgement, in the words and figures that the player reads."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.coach import PASS, Alternative, Judgement, Verdict, word_reason
from game.coach.judgement import INACCURACY
from game.engine import Card
from game.web.presenters.viewpoint import Viewpoint
from game.web.presenters.words import rank_label
from game.words import card_name

# The marks of chess notation, so that a verdict never rests on colour alone.
_MARKS = {Verdict.INACCURACY: "?!", Verdict.MISTAKE: "?", Verdict.BLUNDER: "??"}
# A full bar stands for at least this many points, or a trifle would look like a disaster.
SHORTEST_SCALE = 4.0
SHORTEST_BAR = 6  # per cent: the best choice still needs something to colour


@dataclass(frozen=True, slots=True)
class Chip:
    """A card small enough for a line of text."""

    rank: str
    suit: str
    name: str


@dataclass(frozen=True, slots=True)
class Option:
    cards: list[Chip]
    has_equals: bool
    points: str
    bar: int  # its cost over the best, as a percentage of the scale
    is_best: bool
    is_chosen: bool


@dataclass(frozen=True, slots=True)
class Assessment:
    verdict: Verdict
    mark: str
    is_pass: bool
    is_close: bool  # to the best, as against further off but not beyond chance
    reason: str
    chosen: list[Chip]
    best: list[Chip]
    cost: str
    options: list[Option]
    samples: int


def decimal(value: float) -> str:
    """One decimal place, with a true minus sign and no negative zero."""
    return f"{value:z.1f}".replace("-", "−")


def chips(cards: Iterable[Card]) -> list[Chip]:
    return [Chip(rank_label(card), card.suit.letter, card_name(card)) for card in sorted(cards)]


def present_assessment(judgement: Judgement, viewer: Viewpoint) -> Assessment:
    scale = max(SHORTEST_SCALE, judgement.alternatives[-1].points - judgement.best.points)
    return Assessment(
        verdict=judgement.verdict,
        mark=_MARKS.get(judgement.verdict, ""),
        is_pass=judgement.play_count == PASS,
        is_close=judgement.cost < INACCURACY,
        reason=word_reason(judgement.why, viewer.names),
        chosen=chips(judgement.chosen),
        best=chips(judgement.best.cards),
        cost=decimal(judgement.cost),
        options=[_option(judgement, each, scale) for each in judgement.alternatives],
        samples=judgement.samples,
    )


def _option(judgement: Judgement, alternative: Alternative, scale: float) -> Option:
    share = (alternative.points - judgement.best.points) / scale
    return Option(
        cards=chips(alternative.cards | alternative.equals),
        has_equals=bool(alternative.equals),
        points=decimal(alternative.points),
        bar=round(SHORTEST_BAR + (100 - SHORTEST_BAR) * share),
        is_best=alternative.points == judgement.best.points,
        is_chosen=judgement.chosen <= alternative.cards | alternative.equals,
    )
