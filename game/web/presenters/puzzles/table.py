"""A puzzle before its answer: the ordinary table, with all that the player knows set out on it."""

from dataclasses import replace
from typing import NamedTuple

from game.coach.puzzles import Theme
from game.coach.puzzles.solving import Question
from game.engine import Cards, SeatView, format_cards
from game.table.stats.history import Stats
from game.table.stats.puzzling import Puzzling
from game.web.presenters.hand import Hand
from game.web.presenters.notices import Notice
from game.web.presenters.puzzles.themes import theme_title
from game.web.presenters.review.showing import TrickRow, trick_row
from game.web.presenters.table import Context, Marks, Screen, present_table
from game.web.presenters.viewpoint import Viewpoint
from game.words import gettext


class Exchange(NamedTuple):
    to: str
    passed: Cards
    source: str
    received: Cards


def present_question(
    screen: Screen, question: Question, theme: Theme | None, stats: Stats, notice: Notice | None
) -> Context:
    """It names the theme only if the player chose it, as a theme can give the answer away."""
    view, viewer = question.view, screen.viewer
    options = replace(screen.options, tracker=not view.is_passing, hide_points=False)
    context = present_table(replace(screen, options=options), notice)
    title = theme_title(theme) if theme else gettext("Puzzles")
    standing = {"theme": title, "rating": (stats.puzzling or Puzzling()).rating}
    context |= {
        "title": gettext("Find the best card") if question.shipped else gettext("Your own hand"),
        "terms": gettext("%(theme)s · Rating %(rating)d") % standing,
        "puzzle": True,
        "exchange": present_exchange(view, viewer),
        "marks": Marks(screen.address, instead="puzzles/to_themes.html"),
        "last_trick": None,
        "tools": None,
    }
    if view.is_passing:
        context["outward"] = view.passing.value
    if question.given:
        context |= _last_of_a_pass(context["hand"], question.given)
    if not notice:
        context["status"] = _prompt(question, context["status"])
    return context


def present_playing_out(context: Context, address: str) -> Context:
    return context | {
        "title": gettext("Playing it out"),
        "terms": gettext("Not scored"),
        "marks": Marks(address, instead="puzzles/to_next.html"),
    }


def present_exchange(view: SeatView, viewer: Viewpoint) -> Exchange | None:
    if not view.passed:
        return None
    to, source = view.passing.recipient(view.seat), view.passing.giver(view.seat)
    return Exchange(viewer.names[to], view.passed, viewer.names[source], view.received)


def present_tricks(view: SeatView, viewer: Viewpoint) -> list[TrickRow]:
    return [
        trick_row(number, view.rules, trick, viewer) for number, trick in enumerate(view.tricks, 1)
    ]


def _last_of_a_pass(hand: Hand, given: Cards) -> Context:
    """Two cards lie on the table already, so the third is chosen by one tap, as in play."""
    codes = format_cards(given).split()
    held = [each for each in hand.cards if each.code not in codes]
    lower = sum("lower" in each.marks for each in held)
    return {
        "phase": "play",
        "direction": None,
        "given": " ".join(codes),
        "hand": hand._replace(cards=held, widest_row=max(lower, len(held) - lower)),
    }


def _prompt(question: Question, usual: str) -> str:
    if question.given:
        return gettext("Which is the best third card to pass?")
    if question.shipped and question.shipped.for_the_match:
        return f"{usual} {gettext('Play to win the match.')}"
    return usual
