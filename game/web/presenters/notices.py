"""Why something was refused, in the player's words."""

from enum import Enum, auto

from game.engine import Objection, SeatView
from game.table.actions import Refusal
from game.web.presenters.words import SUIT_NAMES


class Trouble(Enum):
    """Faults of the request or the save, rather than of the move."""

    STALE = auto()
    EXPIRED = auto()
    FORM_EXPIRED = auto()
    JUNK = auto()
    UNREADABLE = auto()


Notice = Objection | Refusal | Trouble

_TEXTS: dict[Notice, str] = {
    Objection.NOT_YOUR_TURN: "It is not your turn to play a card.",
    Objection.NOT_HELD: "That card is not in your hand.",
    Objection.MUST_LEAD_TWO_OF_CLUBS: "The two of clubs must lead the first trick.",
    Objection.MUST_FOLLOW_SUIT: "You must follow suit.",
    Objection.NO_POINTS_ON_FIRST_TRICK: "No heart or queen of spades on the first trick.",
    Objection.HEARTS_NOT_BROKEN: "You cannot lead a heart until hearts are broken.",
    Objection.NO_PASS_DUE: "There is no pass to make now.",
    Objection.PASS_NEEDS_THREE_CARDS: "Choose exactly three cards to pass.",
    Objection.DEAL_NOT_OVER: "This hand is not over yet.",
    Objection.MATCH_OVER: "There are no more hands to play.",
    Refusal.NOTHING_TO_UNDO: "There is no choice of yours to take back.",
    Refusal.NOT_DECIDED: "A hand can be finished early only once every point is taken.",
    Refusal.NO_HELP: "The daily deal is played without hints or undo.",
    Refusal.NO_DECISION: "There is nothing to decide just now.",
    Refusal.NO_GAME: "No cards have been dealt yet.",
    Refusal.UNDER_WAY: "A match is under way. Choose New match to abandon it.",
    Refusal.ONE_ATTEMPT: "There is one attempt a day. New cards come at midnight UTC.",
    Trouble.STALE: "That page was out of date, so nothing changed. This is the table now.",
    Trouble.EXPIRED: "Your match has expired or was not found here. Cookies must be allowed.",
    Trouble.FORM_EXPIRED: "The page had expired or cookies are off. Nothing changed: try again.",
    Trouble.JUNK: "That request could not be understood, so nothing changed.",
    Trouble.UNREADABLE: "Your saved match cannot be read. Dealing sets it aside and starts anew.",
}
_BY_NAME = {notice.name.lower(): notice for notice in _TEXTS}


def parse_notice(name: str) -> Notice | None:
    return _BY_NAME.get(name)


def notice_text(notice: Notice, view: SeatView | None) -> str:
    if notice is Objection.MUST_FOLLOW_SUIT and view and view.trick.led:
        return f"You must follow suit: {SUIT_NAMES[view.trick.led]} were led."
    return _TEXTS[notice]
