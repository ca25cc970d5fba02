"""Everything that the table's templates are given. They never see a game or a deal."""

from typing import Any

from django.http import HttpRequest

from game.bots import LEVELS
from game.engine import SeatView, fingerprint
from game.table.actions import undo_point
from game.table.events import Opening, events_of
from game.table.game import DAILY_DEALS, Game, Kind, Phase
from game.table.sitting import Advice, Sitting
from game.web.acting import today
from game.web.addresses import addresses_at
from game.web.options import Options, options_of
from game.web.presenters.cues import present_cues
from game.web.presenters.hand import pass_words, present_hand, prompt
from game.web.presenters.notices import Notice, notice_text
from game.web.presenters.result import present_result
from game.web.presenters.seats import (
    moon_warning,
    present_last_trick,
    present_plates,
    present_tracker,
    present_trick,
)
from game.web.presenters.setup import present_setup
from game.web.presenters.side_tables import daily_result, practice_result
from game.web.presenters.words import house_rules, named, rank_label
from game.web.stats.tally import daily_streak

Context = dict[str, Any]


def present_table(
    request: HttpRequest,
    kind: Kind,
    sitting: Sitting,
    notice: Notice | None,
    *,
    whole: bool,
    cued: bool,
) -> Context:
    game, options = sitting.game, options_of(request)
    view = game.view if game else None
    context: Context = {
        "kind": kind.value,
        "urls": addresses_at(kind),
        "revision": str(sitting.revision),
        "phase": (game.phase if game else Phase.START).value,
        "mirrors_stats": whole
        or not view
        or view.is_over
        or sitting.stretch.opening is Opening.DEAL,
    }
    if game is None or view is None:
        context |= {"setup": present_setup(None), "day": today()}
        context["streak"] = daily_streak(request, today()) if kind is Kind.DAILY else 0
    else:
        context |= _heading(game)
        if view.is_over:
            context |= _result(request, game, options)
        else:
            context |= _live(view, options, sitting.advice, request.GET.getlist("card"))
            context["allows_help"] = game.allows_help
        if whole or view.is_over:
            context["last_trick"] = present_last_trick(view)
        if cued:
            events = events_of(sitting.stretch, view)
            context["cues"] = present_cues(events, view, options.hide_points)
    if notice:
        context |= {"status": notice_text(notice, view), "tone": "warning"}
    return context


def _heading(game: Game) -> Context:
    number, level = game.match.deal_number, LEVELS[game.level].title
    title, terms = f"Hand {number}", f"To {game.match.rules.target}"
    if game.day:
        title, terms = f"{title} of {DAILY_DEALS}", f"Daily deal, {game.day.day} {game.day:%b}"
    elif game.kind is Kind.PRACTICE:
        title, terms = "Practice", "Not scored"
    return {
        "title": title,
        "terms": f"{level} · {terms}",
        "fingerprint": fingerprint(game.deal.setup),
    }


def _live(view: SeatView, options: Options, advice: Advice | None, chosen: list[str]) -> Context:
    context: Context = {
        "plates": present_plates(view, options),
        "moon_warning": moon_warning(view, options),
        "trick": present_trick(view.trick),
        "hand": present_hand(view, options.sort, advice.cards if advice else (), chosen),
        "tracker": present_tracker(view) if options.tracker else None,
        "house_rules": house_rules(view.rules),
        "hearts_broken": view.hearts_broken,
        "can_undo": undo_point(view) is not None,
        "can_finish": view.is_decided,
        "status": prompt(view),
        "tone": "",
    }
    if view.is_passing:
        context |= {"direction": view.passing.value, "pass_words": pass_words(view)}
    if advice:
        suggestion = f"{'Pass' if view.is_passing else 'Play'} {named(advice.cards)}."
        context |= {"status": advice.reason, "tone": "advice", "suggestion": suggestion}
        context["advised"] = [(rank_label(card), card.suit.letter) for card in sorted(advice.cards)]
    return context


def _result(request: HttpRequest, game: Game, options: Options) -> Context:
    result = present_result(game, options)
    if not game.is_over:
        return {"result": result}
    if game.kind is Kind.MATCH:
        return {"result": result, "setup": present_setup(game)}
    if game.kind is Kind.PRACTICE:
        return {"result": practice_result(game, result)}
    result, daily = daily_result(request, game, result)
    return {"result": result, "daily": daily}
