"""Events as cues for the browser: what to move and what to say. The script decides nothing."""

from game.engine import QUEEN_OF_SPADES, Passing, SeatView
from game.table.events import Event, Opening, Played, Taken
from game.web.presenters.hand import pass_words
from game.web.presenters.seats import points_label
from game.web.presenters.words import CARD_NAMES, NAMES, count, does, named

Cue = dict[str, str]


def present_cues(events: list[Event], view: SeatView, hide_points: bool) -> list[Cue]:
    return [_cue(event, view, hide_points) for event in events]


def _cue(event: Event, view: SeatView, hide_points: bool) -> Cue:
    match event:
        case Played():
            return _played(event)
        case Taken():
            return _taken(event, hide_points)
        case Opening.PASS:
            giver = view.passing.giver(view.seat)
            return {
                "kind": "pass",
                "to": view.passing.recipient(view.seat).letter,
                "from": giver.letter,
                "say": f"{NAMES[giver]} passes you {named(view.received)}.",
            }
        case _:
            plan = "no pass" if view.passing is Passing.HOLD else f"passing {pass_words(view)}"
            return {"kind": "deal", "say": f"A new hand: {plan}."}


def _played(event: Played) -> Cue:
    say = f"{does(event.seat, 'play')} the {CARD_NAMES[event.card]}."
    cue = {"kind": "play", "seat": event.seat.letter, "card": event.card.code, "say": say}
    if event.breaks_hearts:
        cue |= {"breaks": "hearts", "moment": "hearts", "say": f"{say} Hearts are broken."}
    if event.card == QUEEN_OF_SPADES:
        cue["moment"] = "queen"
    return cue


def _taken(event: Taken, hide_points: bool) -> Cue:
    say = f"{does(event.seat, 'take')} the trick"
    cue = {"kind": "take", "seat": event.seat.letter, "say": f"{say}."}
    if event.points and not hide_points:
        cue["say"] = f"{say} and {count(event.points, 'point')}."
        cue["points"] = points_label(event.points_so_far)
    return cue
