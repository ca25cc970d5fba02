"""Put a reason into words, in the language in force.

Each kind of statement has one whole sentence, which may depend on its first figure for a plural.
A kind that has been released keeps its sentence, since saves and cached reviews hold it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game import words
from game.coach.lessons.terms import terms_in
from game.coach.reason import Reason, Statement
from game.coach.wording import games, likenesses, merits, moons, passes, plays, prizes, stakes
from game.engine import QUEEN, SEATS, Card, Cards, Seat, Suit
from game.words.languages import ENGLISH
from game.words.translation import speaking

Names = Mapping[Seat, str]

SENTENCES = (
    plays.SENTENCES
    | prizes.SENTENCES
    | moons.SENTENCES
    | passes.SENTENCES
    | stakes.SENTENCES
    | likenesses.SENTENCES
    | merits.SENTENCES
    | games.SENTENCES
)


@dataclass(frozen=True, slots=True)
class _Blanks:
    """Works out only the blanks that a sentence asks for. One that opens it has a capital."""

    said: Statement
    better: Cards  # the cards in which the two moves differ
    worse: Cards
    names: Names

    def __getitem__(self, blank: str) -> str:
        text = str(_BLANKS[blank.lower()](self))
        return text if blank.islower() else text[0].upper() + text[1:]


_BLANKS: dict[str, Callable[[_Blanks], object]] = {
    "card": lambda it: words.the_cards(it.better),
    "own_rank": lambda it: _short_name(max(it.better)),
    "own_suit": lambda it: words.suit_name(max(it.better).suit),
    "rival": lambda it: words.the_cards(it.worse),
    "rival_rank": lambda it: _short_name(max(it.worse)),
    "rival_suit": lambda it: words.suit_name(max(it.worse).suit),
    "rival_one": lambda it: words.one_of(max(it.worse).suit),
    "name": lambda it: it.names[it.said.seats[0]],
    "other_name": lambda it: it.names[it.said.seats[1]],
    "cards": lambda it: words.the_cards(it.said.cards),
    "cards_suit": lambda it: words.suit_name(max(it.said.cards).suit),
    "rank": lambda it: words.rank_name(max(it.said.cards)),
    "lowest_rank": lambda it: words.rank_name(min(it.said.cards)),
    "suit": lambda it: words.suit_name(_suit(it.said)),
    "one": lambda it: words.one_of(_suit(it.said)),
    "count": lambda it: words.count_name(int(it.said.figures[0])),
    "first": lambda it: words.count_alone(int(it.said.figures[0])),
    "second": lambda it: words.count_alone(int(it.said.figures[1])),
    "number": lambda it: int(it.said.figures[0]),
    "other_number": lambda it: int(it.said.figures[1]),
    "amount": lambda it: words.tenths(it.said.figures[0]),
    "other_amount": lambda it: words.tenths(it.said.figures[1]),
}


def word_reason(reason: Reason, names: Names) -> str:
    """Plain text, addressed to the advised seat. `names` are the other three seats'."""
    return reason.text or " ".join(_sentence(each, reason, names) for each in reason.statements)


def terms_of(reason: Reason) -> list[str]:
    """The glossary terms that its sentences use."""
    with speaking(ENGLISH):
        return terms_in(word_reason(reason, dict.fromkeys(SEATS, "A")))


def _sentence(statement: Statement, reason: Reason, names: Names) -> str:
    count = int(statement.figures[0]) if statement.figures else 0
    blanks = _Blanks(statement, reason.best - reason.rival, reason.rival - reason.best, names)
    return SENTENCES[statement.kind](count) % blanks


def _short_name(card: Card) -> str:
    """Its rank, unless that would read as "the queen", who is always the spade."""
    is_another_queen = card.rank == QUEEN and card.suit is not Suit.SPADES
    return words.card_name(card) if is_another_queen else words.rank_name(card)


def _suit(statement: Statement) -> Suit:
    if statement.suit is None:
        raise ValueError(f"{statement.kind} needs a suit")
    return statement.suit
