"""The captions and glosses that a player has seen, and those on screen now."""

from typing import NamedTuple

from django.http import HttpRequest

from game.web.stores.recorder import record_learned
from game.web.stores.stats import learned, load_stats

KEY = "tips"  # absent for an old hand, whose taps then cost nothing more
VERSION = 1
DISMISSED = "tips-off"


class Tips(NamedTuple):
    match: str = ""  # the id of the match that has captions
    revision: int = 0  # of the screen that shows these:
    caption: str = ""
    terms: str = ""  # parted by spaces


NO_TIPS = Tips()


def load_tips(request: HttpRequest) -> Tips:
    match request.session.get(KEY):
        case [1, str(match), int(revision), str(caption), str(terms)]:
            return Tips(match, revision, caption, terms)
    return NO_TIPS


def save_tips(request: HttpRequest, tips: Tips) -> None:
    if tips == NO_TIPS:
        request.session.pop(KEY, None)
    else:
        request.session[KEY] = [VERSION, *tips]


def seen(request: HttpRequest, kind: str) -> set[str]:
    """The names of one kind: `lesson`, `tip` or `term`."""
    parts = (name.partition(":") for name in learned(request))
    return {name for its_kind, _, name in parts if its_kind == kind}


def record_seen(request: HttpRequest, kind: str, *names: str) -> None:
    record_learned(request, *[f"{kind}:{name}" for name in names])


def has_dismissed_tips(request: HttpRequest) -> bool:
    return DISMISSED in learned(request)


def dismiss_tips(request: HttpRequest) -> None:
    record_learned(request, DISMISSED)
    save_tips(request, NO_TIPS)


def has_finished_a_match(request: HttpRequest) -> bool:
    stats = load_stats(request)
    return bool(stats.overall.totals.played or stats.friends.played)
