"""Where the passed cards go, in words."""

from game.engine import Passing, SeatView
from game.web.presenters.viewpoint import Viewpoint
from game.words import gettext, gettext_noop

Sentences = dict[Passing, str]

HEADING: Sentences = {
    Passing.LEFT: gettext_noop("Pass left to %(name)s"),
    Passing.RIGHT: gettext_noop("Pass right to %(name)s"),
    Passing.ACROSS: gettext_noop("Pass across to %(name)s"),
}
PROMPT: Sentences = {
    Passing.LEFT: gettext_noop("Choose three cards to pass left to %(name)s."),
    Passing.RIGHT: gettext_noop("Choose three cards to pass right to %(name)s."),
    Passing.ACROSS: gettext_noop("Choose three cards to pass across to %(name)s."),
}
NEW_HAND: Sentences = {
    Passing.LEFT: gettext_noop("A new hand: passing left to %(name)s."),
    Passing.RIGHT: gettext_noop("A new hand: passing right to %(name)s."),
    Passing.ACROSS: gettext_noop("A new hand: passing across to %(name)s."),
    Passing.HOLD: gettext_noop("A new hand: no pass."),
}
PASSED: Sentences = {
    Passing.LEFT: gettext_noop("Passed left to %(name)s"),
    Passing.RIGHT: gettext_noop("Passed right to %(name)s"),
    Passing.ACROSS: gettext_noop("Passed across to %(name)s"),
}
STORY: Sentences = {
    Passing.LEFT: gettext_noop("You pass left to %(name)s. Passed cards are in gold."),
    Passing.RIGHT: gettext_noop("You pass right to %(name)s. Passed cards are in gold."),
    Passing.ACROSS: gettext_noop("You pass across to %(name)s. Passed cards are in gold."),
    Passing.HOLD: gettext_noop("Nobody passes in this hand. Step forward to see the first trick."),
}


def pass_words(sentences: Sentences, view: SeatView, viewer: Viewpoint) -> str:
    name = viewer.names[view.passing.recipient(view.seat)]
    return gettext(sentences[view.passing]) % {"name": name}
