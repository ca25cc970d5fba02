"""From a move to the table's action: this is where the clock, the secrets and the coach come in."""

from dataclasses import replace
from datetime import date

from django.utils import timezone

from game import coach
from game.bots import DEFAULT_LEVEL
from game.engine import STANDARD_RULES, Rules
from game.table import actions
from game.table.actions import Outcome, Refusal, RefusedError
from game.table.dealer import Dealer, daily_dealer, random_deal
from game.table.game import Game, Kind
from game.table.sitting import Advice, Sitting
from game.web.hosting.daily import daily_secret
from game.web.moves import Do, Move
from game.web.presenters.words import NAMES


def today() -> date:
    return timezone.now().date()


def remembered_setup(game: Game | None) -> tuple[Rules, str]:
    """A new match is like the last, unless the player says otherwise."""
    return (game.match.rules, game.level) if game else (STANDARD_RULES, DEFAULT_LEVEL)


def apply_move(kind: Kind, sitting: Sitting, move: Move) -> Sitting:
    game = sitting.game
    if move.do is Do.DEAL:
        return sitting.after(move.signature, _start(kind, game, move))
    if game is None:
        raise RefusedError(Refusal.NO_GAME)
    if move.do is Do.HINT:
        outcome = actions.take_hint(game)
        found = coach.hint(game.view, 0, names=NAMES)  # one seed, so asking again changes nothing
        return sitting.after(move.signature, outcome, Advice(frozenset(found.cards), found.reason))
    return sitting.after(move.signature, _go_on(game, move))


def _start(kind: Kind, previous: Game | None, move: Move) -> Outcome:
    if kind is Kind.DAILY:
        return actions.start_daily(previous, daily_secret(), today())
    if kind is Kind.PRACTICE:
        if previous is None:
            raise RefusedError(Refusal.NO_GAME)
        return actions.start_practice(previous.source)
    if previous and not previous.is_over and not move.abandons:
        raise RefusedError(Refusal.UNDER_WAY)
    rules, level = remembered_setup(previous)
    rules = replace(rules, **move.rules)  # type: ignore[arg-type]
    return actions.start_match(rules, move.level or level, random_deal)


def _go_on(game: Game, move: Move) -> Outcome:
    match move.do:
        case Do.PLAY:
            return actions.play_card(game, move.cards[0])
        case Do.PASS:
            return actions.pass_cards(game, move.cards)
        case Do.NEXT:
            return actions.next_deal(game, _dealer(game))
        case Do.UNDO:
            return actions.undo(game)
        case _:
            return actions.finish_deal(game)


def _dealer(game: Game) -> Dealer:
    return daily_dealer(daily_secret(), game.day) if game.day else random_deal
