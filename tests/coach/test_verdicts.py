"""A puzzle's verdict explains the move that was made."""

import pytest

from game.coach import decisions, position_before
from game.coach.puzzles import Theme, catalogue, find_puzzle
from game.coach.puzzles.solving import Question
from game.engine import cards, legal_plays
from tests.coach.deals import played
from tests.coach.english import english
from tests.coach.haste import hasty_coach  # noqa: F401
from tests.engine.positions import SOUTH


def moves_of(question):
    view = question.view
    offered = view.hand - question.given if view.is_passing else legal_plays(view)
    return [question.given | {card} for card in sorted(offered)]


def verdict(puzzle_id, card):
    answer = Question.from_puzzle(find_puzzle(puzzle_id)).mark(cards(card))
    return answer.is_right, english(answer.reason)


def test_a_wrong_card_is_explained_and_not_the_stored_rival():
    is_right, words = verdict("15b65475", "QS")
    assert not is_right
    assert "lead the queen" in words
    assert "two of spades" not in words


def test_a_right_card_is_explained_and_not_its_equal():
    is_right, words = verdict("9754a7c9", "5D")
    assert is_right
    assert words.startswith("Throw the five")


@pytest.mark.parametrize("theme", Theme)
def test_every_card_of_a_shipped_puzzle_gets_a_reason_of_its_own(theme, monkeypatch):
    # So few deals often show no gap, and the reason must still agree with the verdict.
    monkeypatch.setattr("game.coach.puzzles.solving.REASON_DEALS", 4)
    for summary in [each for each in catalogue() if each.theme is theme][:2]:
        question = Question.from_puzzle(find_puzzle(summary.id))
        for move in moves_of(question):
            answer = question.mark(move)
            assert move == (answer.reason.best if answer.is_right else answer.reason.rival)
            assert question.shipped.is_right(answer.reason.best)
            assert answer.reason.part
            assert question.compare(move).reason == answer.reason


def test_every_card_of_a_puzzle_from_the_players_own_hand_gets_a_reason_of_its_own():
    for decision in decisions(played(), SOUTH)[1:4]:
        question = Question("own", position_before(played(), decision), SOUTH, Theme.LEAD)
        for move in moves_of(question):
            answer = question.mark(move)
            assert move == (answer.reason.best if move <= answer.best else answer.reason.rival)


def test_the_stored_reason_serves_its_two_moves_without_a_search(monkeypatch):
    monkeypatch.delattr("game.coach.puzzles.solving.try_both")
    puzzle = find_puzzle("15b65475")
    for move in (puzzle.reason.best, puzzle.reason.rival):
        assert Question.from_puzzle(puzzle).mark(move).reason == puzzle.reason
