"""What every kind of table does for the views, and the turns that are the same at all of them."""

from abc import ABC, abstractmethod
from datetime import date
from functools import cache
from typing import ClassVar

from django.http import HttpRequest
from django.urls import get_script_prefix, reverse
from django.utils import timezone

from game.engine import Seat
from game.table import actions
from game.table.actions import Outcome
from game.table.game import Game
from game.table.modes import Mode
from game.web.moves import Action, Move, RequestError, RequestProblem
from game.web.options import options_of
from game.web.presenters.friends.roster import Listing, present_listing
from game.web.presenters.notices import Notice
from game.web.presenters.table import NOTHING_SPECIAL, Context
from game.web.presenters.viewpoint import Viewpoint
from game.web.stores.players import player_id
from game.web.stores.rooms import rooms_of


def today() -> date:
    return timezone.now().date()


class Table(ABC):
    kind: ClassVar[Mode]

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.options = options_of(request)
        self.address = _address(self.kind, get_script_prefix())
        self.trouble: RequestProblem | None = None  # with what was stored

    @property
    @abstractmethod
    def game(self) -> Game | None: ...

    @property
    @abstractmethod
    def revision(self) -> int:
        """What a form that is drawn now must carry."""

    @abstractmethod
    def viewer_of(self, game: Game) -> Viewpoint: ...

    @abstractmethod
    def act(self, move: Move) -> None:
        """Apply the move and store it, or raise the reason why not."""

    @abstractmethod
    def present(self, notice: Notice | None, *, is_whole: bool, is_answer: bool) -> Context:
        """An answer to a move comes with the cues for it."""

    def frame(self) -> Context:
        """What the table's templates and its sheets' all need."""
        address = self.address
        return NOTHING_SPECIAL | {
            "kind": self.kind.value,
            "revision": str(self.revision),
            "urls": {
                "table": address,
                "menu": f"{address}menu/",
                "scores": f"{address}scores/",
                "this_hand": f"{address}this-hand/",
            },
        }


def own_tables(request: HttpRequest) -> list[Listing]:
    """This visitor's tables with friends: first those that wait for them."""
    person, base = player_id(request), reverse(Mode.FRIENDS)
    listed = [present_listing(row.room, person, f"{base}{row.key}/") for row in rooms_of(person)]
    return sorted(listed, key=lambda each: not each.is_due)


def take_turn(game: Game, seat: Seat, move: Move) -> Outcome:
    match move.action:
        case Action.PLAY:
            return actions.play_card(game, move.cards[0], seat)
        case Action.PASS:
            return actions.pass_cards(game, move.cards, seat)
        case Action.FINISH:
            return actions.finish_deal(game)
        case Action.CLAIM:
            return actions.claim(game, seat)
    raise RequestError(RequestProblem.JUNK)


@cache
def _address(kind: Mode, script_prefix: str) -> str:
    """Reversed once instead of on every tap."""
    return reverse(kind)
