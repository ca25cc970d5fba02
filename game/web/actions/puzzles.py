"""Moves at a puzzle: answering it, playing the rest of its hand, and going on to the next."""

from dataclasses import dataclass, field, replace

from game import coach
from game.coach.puzzles.solving import MarkedAnswer, Question
from game.table import actions
from game.table.actions import Refusal, RefusedError
from game.table.dealer import random_deal
from game.table.game import Game
from game.table.solo_state import Advice, SoloState
from game.web.actions import solo
from game.web.moves import Action, Move, RequestError, RequestProblem


@dataclass(frozen=True, slots=True)
class PuzzleState:
    question: Question
    answer: MarkedAnswer | None = None
    play_out: SoloState = field(default_factory=SoloState)  # the rest of the hand, once begun

    @property
    def position(self) -> Game:
        question = self.question
        return actions.at_puzzle(question.deal, question.seat, question.source)

    @property
    def question_revision(self) -> str:
        """A form names its puzzle, so two tabs on two links do not make each other stale."""
        return self.question.id

    @property
    def verdict_revision(self) -> str:
        return f"{self.question.id}.answered"

    @property
    def revision(self) -> str:
        if self.play_out.game:
            return str(self.play_out.revision)
        return self.verdict_revision if self.answer else self.question_revision


def needs_analysis(state: PuzzleState, move: Move, warns: bool) -> bool:
    if state.answer:
        return solo.needs_analysis(state.play_out, move, warns)
    is_an_answer = move.action in (Action.PLAY, Action.PASS) and move.revision == state.revision
    return is_an_answer and state.question.needs_a_search(state.question.given.union(move.cards))


def apply_move(state: PuzzleState, move: Move, warns: bool) -> PuzzleState:
    answer = state.answer
    if move.action is Action.DEAL:
        return _without_answer(state, move)
    if move.action is Action.PLAY_OUT and answer and move.revision == state.verdict_revision:
        return state if state.play_out.game else _playing_out(state, answer)
    if state.play_out.game:
        return _played_on(state, move, warns)
    if move.action is Action.LEAVE and answer:
        return state  # a repeat: the verdict is on show already
    return _answered(state, move)


def _answered(state: PuzzleState, move: Move) -> PuzzleState:
    if move.revision != state.question_revision:
        if move.revision == state.revision:
            raise RefusedError(Refusal.NO_DECISION)
        raise RequestError(RequestProblem.STALE)
    if move.action not in (Action.PLAY, Action.PASS):
        raise RefusedError(Refusal.PUZZLE_FIRST)
    chosen = state.question.given.union(move.cards)
    if state.answer is None:
        return replace(state, answer=state.question.mark(chosen))
    if state.answer.chosen != chosen:
        raise RequestError(RequestProblem.STALE)
    return state


def _playing_out(state: PuzzleState, answer: MarkedAnswer) -> PuzzleState:
    advice = Advice(answer.reason.best or answer.chosen, coach.dump_reason(answer.reason))
    return replace(state, play_out=SoloState().after("", actions.play_out(state.position), advice))


def _played_on(state: PuzzleState, move: Move, warns: bool) -> PuzzleState:
    if solo.is_repeat(state.play_out, move):
        return state
    if move.action is Action.LEAVE:
        return replace(state, play_out=SoloState())
    return replace(state, play_out=solo.apply_move(state.play_out, move, random_deal, warns))


def _without_answer(state: PuzzleState, move: Move) -> PuzzleState:
    """A repeat finds the next puzzle already on the table, and leaves it there."""
    if state.answer and move.revision not in (state.revision, state.verdict_revision):
        raise RequestError(RequestProblem.STALE)
    return PuzzleState(state.question)
