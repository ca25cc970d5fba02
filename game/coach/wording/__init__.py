"""Put a reason into words, in the language in force.

Each kind of statement has one whole sentence, which may depend on its first figure for a plural.
A kind that has been released keeps its sentence, since saves and cached reviews hold it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game import words
from game.coach.reason import Reason, Statement
from game.coach.wording import passes, plays, simulated
from game.engine import SEATS, Seat, Suit

Names = Mapping[Seat, str]

DEFAULT_NAMES: Names = {seat: seat.name.title() for seat in SEATS}
SENTENCES = plays.SENTENCES | passes.SENTENCES | simulated.SENTENCES

_BLANKS: dict[str, Callable[[Statement, Names], object]] = {
    "name": lambda said, names: names[said.seats[0]],
    "other_name": lambda said, names: names[said.seats[1]],
    "rank": lambda said, _: words.rank_name(max(said.cards)),
    "ranks": lambda said, _: words.listed(map(words.rank_name, sorted(said.cards, reverse=True))),
    "cards": lambda said, _: words.the_cards(said.cards),
    "suit": lambda said, _: words.suit_name(_suit(said)),
    "one": lambda said, _: words.one_of(_suit(said)),
    "count": lambda said, _: words.count_name(int(said.figures[0])),
    "total": lambda said, _: words.count_name(int(said.figures[1])),
    "percent": lambda said, _: int(said.figures[0]),
    "other_percent": lambda said, _: int(said.figures[1]),
    "amount": lambda said, _: words.tenths(said.figures[0]),
    "other_amount": lambda said, _: words.tenths(said.figures[1]),
}


@dataclass(frozen=True, slots=True)
class _Blanks:
    """Works out only the blanks that a sentence asks for."""

    statement: Statement
    names: Names

    def __getitem__(self, blank: str) -> object:
        return _BLANKS[blank](self.statement, self.names)


def word_reason(reason: Reason, names: Names = DEFAULT_NAMES) -> str:
    """Plain text, addressed to the advised seat. `names` are the other three seats'."""
    return reason.text or " ".join(_sentence(each, names) for each in reason.statements)


def english(reason: Reason, names: Names = DEFAULT_NAMES) -> str:
    with words.in_english():
        return word_reason(reason, names)


def _sentence(statement: Statement, names: Names) -> str:
    count = int(statement.figures[0]) if statement.figures else 0
    return SENTENCES[statement.kind](count) % _Blanks(statement, names)


def _suit(statement: Statement) -> Suit:
    if statement.suit is None:
        raise ValueError(f"{statement.kind} needs a suit")
    return statement.suit
