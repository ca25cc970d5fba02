"""Events as cues for the browser: what to move and what to say. The script decides nothing."""

from game.engine import (
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SEATS,
    Passing,
    Seat,
    SeatView,
    Trick,
    format_cards,
)
from game.table.events import Event, Opening, Played, Taken
from game.web.presenters.hand import pass_words
from game.web.presenters.seats import points_label
from game.web.presenters.words import CARD_NAMES, NAMES, count, does, named
from game.words import gettext, gettext_noop

Cue = dict[str, str]

# Each seat has its own manner of taking the queen, and of giving her.
_ON_TAKING = (
    gettext_noop("Oh no."),
    gettext_noop("Ouch!"),
    gettext_noop("Not her!"),
    gettext_noop("Oh, bother."),
)
_ON_GIVING = (
    gettext_noop("For you."),
    gettext_noop("Sorry!"),
    gettext_noop("All yours."),
    gettext_noop("Sorry, dear."),
)


def present_cues(events: list[Event], view: SeatView, hide_points: bool) -> list[Cue]:
    """A trick's last card is always among the events that come before its taking."""
    cues, trick = [], view.trick
    for event in events:
        if isinstance(event, Played):
            trick = next(t for t in (view.trick, *view.tricks[::-1]) if event.card in t.cards)
        cues.append(_cue(event, trick, view, hide_points))
    return cues


def _cue(event: Event, trick: Trick, view: SeatView, hide_points: bool) -> Cue:
    match event:
        case Played():
            return _played(event, trick)
        case Taken():
            return _taken(event, trick, hide_points) | _reaction(trick, view)
        case Opening.PASS:
            giver = view.passing.giver(view.seat)
            return {
                "kind": "pass",
                "to": view.passing.recipient(view.seat).letter,
                "from": giver.letter,
                "cards": format_cards(view.received),
                "say": f"{NAMES[giver]} passes you {named(view.received)}.",
            }
        case _:
            plan = "no pass" if view.passing is Passing.HOLD else f"passing {pass_words(view)}"
            return {"kind": "deal", "say": f"A new hand: {plan}."}


def _played(event: Played, trick: Trick) -> Cue:
    say = f"{does(event.seat, 'play')} the {CARD_NAMES[event.card]}."
    cue = {"kind": "play", "seat": event.seat.letter, "card": event.card.code, "say": say}
    so_far = Trick(trick.leader, trick.cards[: trick.cards.index(event.card) + 1])
    cue["winning"] = so_far.winner.letter
    if event.breaks_hearts:
        cue |= {"breaks": "hearts", "moment": "hearts", "say": f"{say} Hearts are broken."}
    if event.card == QUEEN_OF_SPADES:
        cue["moment"] = "queen"
    return cue


def _taken(event: Taken, trick: Trick, hide_points: bool) -> Cue:
    say = f"{does(event.seat, 'take')} the trick"
    cue = {"kind": "take", "seat": event.seat.letter, "say": f"{say}."}
    if event.points and not hide_points:
        cue["say"] = f"{say} and {count(event.points, 'point')}."
        cue["points"] = points_label(event.points_so_far)
    if QUEEN_OF_SPADES in trick.cards and not hide_points:
        cue["queen"] = "taken"
    return cue


def _reaction(trick: Trick, view: SeatView) -> Cue:
    """An opponent's word on a moon or the queen. It follows from the cards that all have seen."""
    shooter = next((seat for seat in SEATS if view.taken[seat] >= PENALTY_CARDS), None)
    if shooter is not None and view.is_over and trick is view.tricks[-1]:
        if shooter is view.seat:
            return _says(shooter.after(2), gettext("Well played!"))
        return _says(shooter, gettext("The moon!"))
    if QUEEN_OF_SPADES not in trick.cards:
        return {}
    taker, giver = trick.winner, trick.leader.after(trick.cards.index(QUEEN_OF_SPADES))
    if taker is not view.seat:
        return _says(taker, gettext(_ON_TAKING[taker]))
    if giver is not view.seat:
        return _says(giver, gettext(_ON_GIVING[giver]))
    return _says(taker.after(2), gettext("Phew!"))


def _says(seat: Seat, words: str) -> Cue:
    return {"reacts": seat.letter, "reaction": words}
