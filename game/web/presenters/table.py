"""Everything that the table's templates are given. They never see a game or a deal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from game.coach import Reason, word_reason
from game.engine import NO_CARDS, Cards, Seat, SeatView, fingerprint
from game.table.actions import open_claim, undo_point
from game.table.events import NO_EVENTS, EventRange, events_of
from game.table.game import Game
from game.web.options import Options
from game.web.presenters.cues import present_cues
from game.web.presenters.dates import short_date
from game.web.presenters.games import present_legend
from game.web.presenters.hand import present_hand
from game.web.presenters.names import level_title
from game.web.presenters.notices import Notice, notice_text
from game.web.presenters.passing import HEADING, pass_words
from game.web.presenters.prompts import prompt, waiting_for
from game.web.presenters.result import present_result
from game.web.presenters.seats import (
    moon_warning,
    present_last_trick,
    present_plates,
    present_tracker,
    present_trick,
)
from game.web.presenters.viewpoint import View, Viewpoint
from game.web.presenters.words import house_rules
from game.words import gettext, rank_label, the_cards

Context = dict[str, Any]

# What table.html asks about at every tap. Django spends long on a name that it cannot find.
NOTHING_SPECIAL: Context = {
    **dict.fromkeys(("direction", "is_plain", "last_trick", "offers"), ""),
    **dict.fromkeys(("due", "is_hurried", "is_watching", "mark"), ""),
    **dict.fromkeys(("caption", "glosses", "spoken_status", "teaching"), ""),
}


@dataclass(frozen=True, slots=True)
class Screen:
    """A game in front of one viewer, with all that the view has worked out about it."""

    game: Game
    viewer: Viewpoint
    address: str
    options: Options
    today: date
    awaited: tuple[Seat, ...]
    is_whole: bool  # a page, rather than the table alone
    event_range: EventRange = NO_EVENTS
    advised: Cards = NO_CARDS
    reason: Reason | None = None
    chosen: Sequence[str] = ()  # for a pass that is yet to be sent
    notes: dict[Seat, str] = field(default_factory=dict)
    can_react: bool = False


class Marks(NamedTuple):
    address: str
    fingerprint: str = ""
    instead: str = ""  # a template to draw in the fingerprint's place


class Tools(NamedTuple):
    address: str
    can_react: bool
    allows_help: bool = False
    can_undo: bool = False
    can_finish: bool = False
    can_claim: bool = False


def present_table(screen: Screen, notice: Notice | None) -> Context:
    game, viewer = screen.game, screen.viewer
    view = viewer.view(game.deal)
    context: Context = {"phase": game.phase.value, **_heading(game)}
    if view.is_over:
        context["result"] = present_result(game, viewer, screen.today)
    else:
        context |= _open_cards(screen, view)
        context["marks"] = Marks(screen.address, context["fingerprint"])
        if isinstance(view, SeatView):
            context |= _own_cards(screen, view)
    if screen.is_whole or view.is_over:
        context["last_trick"] = present_last_trick(view, viewer)
    events = events_of(screen.event_range, view)
    context["cues"] = present_cues(events, view, viewer, screen.options.hide_points)
    return context | present_notice(notice, view)


def present_notice(notice: Notice | None, view: View | None = None) -> Context:
    return {"status": notice_text(notice, view), "tone": "warning"} if notice else {}


def _heading(game: Game) -> Context:
    number, config = game.match.deal_number, game.config
    if config.is_replay:
        title, terms = gettext("Practice"), gettext("Not scored")
    elif game.day:
        title = gettext("Hand %(number)d of %(all)d") % {"number": number, "all": config.deals}
        terms = gettext("Daily deal, %s") % short_date(game.day)
    else:
        title, terms = gettext("Hand %d") % number, gettext("To %d") % game.match.rules.match_end
    if len(game.people) < len(game.seating):
        terms = f"{level_title(game.level)} · {terms}"
    return {"title": title, "terms": terms, "fingerprint": fingerprint(game.deal.setup)}


def _open_cards(screen: Screen, view: View) -> Context:
    viewer, options = screen.viewer, screen.options
    is_due = viewer.seat in screen.awaited
    return {
        "plates": present_plates(view, viewer, options, screen.awaited, screen.notes),
        "moon_warning": moon_warning(view, viewer, options),
        "trick": present_trick(view.trick, viewer),
        "tracker": present_tracker(view) if options.tracker else None,
        "legend": present_legend(view.rules.variant, viewer),
        "house_rules": house_rules(view.rules),
        "hearts_broken": view.hearts_broken,
        "tools": Tools(screen.address, screen.can_react),
        "is_waiting": not is_due,
        "status": "" if is_due else waiting_for(screen.awaited, viewer, view.is_passing),
        "tone": "",
    }


def _own_cards(screen: Screen, view: SeatView) -> Context:
    game, viewer, is_due = screen.game, screen.viewer, view.seat in screen.awaited
    hand = present_hand(
        view, screen.options.sort, is_due, screen.advised, screen.chosen, game.pending[view.seat]
    )
    if not is_due:
        return {"hand": hand}
    context: Context = {
        "hand": hand,
        "tools": Tools(
            screen.address,
            screen.can_react,
            game.config.allows_help,
            can_undo=game.config.allows_help and undo_point(view) is not None,
            can_finish=view.is_decided,
            can_claim=len(view.hand) > 1 and open_claim(game, view) is not None,
        ),
        "status": prompt(view, viewer),
    }
    if view.is_passing:
        context |= {"direction": view.passing.value, "pass_to": pass_words(HEADING, view, viewer)}
    if screen.reason:
        suggestion = gettext("Pass %s.") if view.is_passing else gettext("Play %s.")
        context |= {
            "status": word_reason(screen.reason, viewer.names),
            "tone": "advice",
            "suggestion": suggestion % the_cards(screen.advised),
            "advised": [(rank_label(card), card.suit.letter) for card in sorted(screen.advised)],
        }
    return context
