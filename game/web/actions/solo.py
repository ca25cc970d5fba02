"""Moves at a table of one person, who may ask the coach for help."""

from game import coach
from game.coach.steps import has_choice
from game.engine import Card
from game.table import actions
from game.table.actions import GameUpdate, Refusal, RefusedError
from game.table.dealer import Dealer
from game.table.game import Game
from game.table.solo_state import Advice, BlunderWarning, SoloState
from game.web.actions.turns import take_turn
from game.web.moves import Action, Move, RequestError, RequestProblem

HINT_SEED = 0  # always the same, so that asking again gives the same hint
VERDICTS_TO_WARN_OF = (coach.Verdict.MISTAKE, coach.Verdict.BLUNDER)


def is_repeat(state: SoloState, move: Move) -> bool:
    """Raises if the form is neither current nor a repeat of the last one."""
    if state.game is None and move.revision != str(state.revision):
        raise RequestError(RequestProblem.EXPIRED)
    return move.is_repeat(state.last_action, str(state.revision))


def needs_analysis(state: SoloState, move: Move, warns: bool) -> bool:
    """Whether the move asks for a hint, or plays a card that the coach will check first."""
    game = state.game
    if game is None or move.revision != str(state.revision):
        return False
    if not game.config.allows_help or game.deal.is_over:
        return False
    if move.action is Action.PLAY and warns:
        card = move.cards[0]
        return card not in state.discussed and card in game.deal.legal and has_choice(game.view)
    return move.action is Action.HINT


def apply_move(state: SoloState, move: Move, dealer: Dealer, warns: bool) -> SoloState:
    """Any move in a game that has been dealt. `warns` is the option "A word in time"."""
    game = state.game
    if game is None:
        raise RefusedError(Refusal.NO_GAME)
    if state.warning and move.cards != (state.warning.card,):
        game = actions.helped_to_decide(game)
    match move.action:
        case Action.HINT:
            return state.after(move.signature, actions.take_hint(game), advice=_advice(game))
        case Action.UNDO:
            return state.after(move.signature, actions.undo(game))
        case Action.NEXT:
            return state.after(move.signature, actions.next_deal(game, dealer))
        case Action.PLAY if warns and game.config.allows_help:
            game = actions.mark_assisted(game)
            if needs_analysis(state, move, warns) and (warning := _warning(game, move.cards[0])):
                return state.after(move.signature, GameUpdate(game), warning=warning)
    return state.after(move.signature, take_turn(game, game.player, move))


def _advice(game: Game) -> Advice:
    found = coach.hint(game.view, HINT_SEED)
    return Advice(found.cards, coach.dump_reason(found.reason))


def _warning(game: Game, card: Card) -> BlunderWarning | None:
    found = coach.why_not(game.view, frozenset({card}), HINT_SEED)
    if found.verdict not in VERDICTS_TO_WARN_OF:
        return None
    cost = 100 * found.chance_lost if found.for_the_match else found.cost
    return BlunderWarning(card, round(cost), found.for_the_match)
