"""The replay's steps: the pass, then each trick. The player decides at most once in each."""

from dataclasses import dataclass

from game.coach import Decision
from game.engine import HAND_SIZE, SEATS, Deal, Passing, Trick, legal_plays, points
from game.table.game import PLAYER
from game.web.presenters.words import NAMES, count, does, named
from game.web.review.analysis import Analysis
from game.web.review.board import Board, present_board
from game.web.review.verdicts import Assessment, Chip, chips, present_assessment

STEPS = range(HAND_SIZE + 1)


@dataclass(frozen=True, slots=True)
class Gift:
    giver: str
    recipient: str
    cards: list[Chip]


@dataclass(frozen=True, slots=True)
class Step:
    number: int
    title: str
    story: str
    board: Board
    gifts: list[Gift]
    points_taken: int  # by the player
    decision: Decision | None
    assessment: Assessment | None  # None until the decision is judged
    why_no_decision: str


def step_of(decision: Decision) -> int:
    return 0 if decision.is_pass else decision.trick_number


def step_title(deal: Deal, number: int) -> str:
    if number:
        return f"Trick {number}"
    return "The deal" if deal.setup.passing is Passing.HOLD else "The pass"


def present_step(analysis: Analysis, number: int, sort: str) -> Step:
    deal = analysis.deal
    decision = next((each for each in analysis.decisions if step_of(each) == number), None)
    judgement = analysis.judgement_of(decision) if decision else None
    trick = deal.tricks[number - 1] if number else None
    return Step(
        number=number,
        title=step_title(deal, number),
        story=_trick_story(deal, trick) if trick else _pass_story(deal),
        board=present_board(deal, number, judgement, sort),
        gifts=[] if trick else _gifts(deal),
        points_taken=points(trick.cards, deal.rules) if trick and trick.winner is PLAYER else 0,
        decision=decision,
        assessment=present_assessment(judgement) if judgement else None,
        why_no_decision=_why_no_decision(deal, number) if trick and not decision else "",
    )


def _pass_story(deal: Deal) -> str:
    passing = deal.setup.passing
    if passing is Passing.HOLD:
        return "Nobody passes in this hand. Step forward to see the first trick."
    return f"You pass {passing} to {NAMES[passing.recipient(PLAYER)]}. Passed cards are in gold."


def _trick_story(deal: Deal, trick: Trick) -> str:
    value = points(trick.cards, deal.rules)
    prize = count(value, "point") if value else "the trick"
    story = f"{does(trick.leader, 'lead')} {named(trick.cards[:1])}"
    if trick.winner is trick.leader:
        story += f" and {'take' if trick.winner is PLAYER else 'takes'} {prize}."
    else:
        story += f". {does(trick.winner, 'take')} {prize} with {named([trick.best_card])}."
    if trick == deal.tricks[-1] and (shooter := deal.shooter):
        story += f" {NAMES[shooter]} shot the moon."
    return story


def _gifts(deal: Deal) -> list[Gift]:
    recipient = deal.setup.passing.recipient
    return [
        Gift(NAMES[seat], NAMES[recipient(seat)], chips(deal.passes[seat]))
        for seat in SEATS
        if deal.passes[seat]
    ]


def _why_no_decision(deal: Deal, number: int) -> str:
    played_before = 4 * (number - 1) + (PLAYER - deal.tricks[number - 1].leader) % 4
    view = deal.rewound(played_before).view(PLAYER)
    if len(legal_plays(view)) == 1:
        return "Your card was forced."
    if view.is_decided:
        return "Every point was already taken, so your card made no difference."
    return "Every card that you could play came to the same thing."
