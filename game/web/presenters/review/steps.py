"""The replay's steps: the pass, then each trick. The player decides at most once in each."""

from dataclasses import dataclass

from game.coach import Decision
from game.coach.analysis import Analysis
from game.engine import HAND_SIZE, Deal, Passing, Seat, Trick, legal_plays, points
from game.web.presenters.passing import STORY, pass_words
from game.web.presenters.result import shot_the_moon
from game.web.presenters.review.board import Board, present_board
from game.web.presenters.review.verdicts import Assessment, Chip, chips, present_assessment
from game.web.presenters.viewpoint import Viewpoint
from game.web.presenters.words import points_of
from game.words import gettext, the_card

STEPS = range(HAND_SIZE + 1)


@dataclass(frozen=True, slots=True)
class Gift:
    route: str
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
        return gettext("Trick %d") % number
    return gettext("The deal") if deal.setup.passing is Passing.HOLD else gettext("The pass")


def present_step(
    analysis: Analysis, number: int, viewer: Viewpoint, sort: str, is_own: bool
) -> Step:
    deal, seat = analysis.deal, analysis.seat
    decision = next((each for each in analysis.decisions if step_of(each) == number), None)
    judgement = analysis.judgement_of(decision) if decision else None
    trick = deal.tricks[number - 1] if number else None
    story = _story(deal, trick, viewer) if trick else pass_words(STORY, deal.view(seat), viewer)
    return Step(
        number=number,
        title=step_title(deal, number),
        story=story,
        board=present_board(deal, number, judgement, viewer, sort, is_own),
        gifts=[] if trick else _gifts(deal, viewer),
        points_taken=points(trick.cards, deal.rules) if trick and trick.winner is seat else 0,
        decision=decision,
        assessment=present_assessment(judgement, viewer) if judgement else None,
        why_no_decision=_why_no_decision(deal, seat, number) if trick and not decision else "",
    )


def _story(deal: Deal, trick: Trick, viewer: Viewpoint) -> str:
    value = points(trick.cards, deal.rules)
    prize, led = points_of(value) if value else gettext("the trick"), the_card(trick.cards[0])
    if trick.winner is trick.leader:
        mine = gettext("You lead %(card)s and take %(prize)s.")
        theirs = gettext("%(name)s leads %(card)s and takes %(prize)s.")
        sentences = [viewer.about(trick.leader, mine, theirs, card=led, prize=prize)]
    else:
        leads = gettext("You lead %(card)s."), gettext("%(name)s leads %(card)s.")
        mine = gettext("You take %(prize)s with %(card)s.")
        theirs = gettext("%(name)s takes %(prize)s with %(card)s.")
        sentences = [
            viewer.about(trick.leader, *leads, card=led),
            viewer.about(trick.winner, mine, theirs, card=the_card(trick.best_card), prize=prize),
        ]
    if trick == deal.tricks[-1] and (shooter := deal.shooter):
        sentences.append(f"{shot_the_moon(shooter, viewer)}.")
    return " ".join(sentences)


def _gifts(deal: Deal, viewer: Viewpoint) -> list[Gift]:
    routes = gettext("%(giver)s to you"), gettext("%(giver)s to %(name)s")
    return [
        Gift(
            viewer.about(deal.setup.passing.recipient(seat), *routes, giver=viewer.names[seat]),
            chips(deal.passes[seat]),
        )
        for seat in viewer.seats
        if deal.passes[seat]
    ]


def _why_no_decision(deal: Deal, seat: Seat, number: int) -> str:
    played_before = 4 * (number - 1) + (seat - deal.tricks[number - 1].leader) % 4
    view = deal.rewound(played_before).view(seat)
    if len(legal_plays(view)) == 1:
        return gettext("Your card was forced.")
    if view.is_decided:
        return gettext("Every point was already taken, so your card made no difference.")
    return gettext("Every card that you could play came to the same thing.")
