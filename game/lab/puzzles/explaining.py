"""A proved answer's reason, theme and rating. Cheap, so it is redone when the coach changes."""

from game.coach.puzzles import Puzzle, theme_of
from game.coach.reason import Reason
from game.coach.reasons import explain
from game.coach.record import Record
from game.coach.trial import Trial
from game.engine import Cards
from game.lab.puzzles.proof import LEAST_MARGIN
from game.lab.puzzles.question import Question

SEED = "puzzle"
RANKING_DEALS, REASON_DEALS = 32, 232

# A first guess at difficulty, as no player has been measured. Each level that fails adds its part.
EASIEST = 900
FAILING = {"easy": 250, "medium": 350, "hard": 300, "expert": 200}
EACH_CHOICE, MOST_CHOICES = 50, 6  # for each distinct move past the second
EACH_POINT, WIDEST_MARGIN = 25, 10  # off, for each point of margin past the least


def explained(question: Question, margin: float, why: Reason) -> Puzzle:
    theme, rating = theme_of(question.view, why), rating_of(question, margin)
    return Puzzle(question.deal, question.given, question.answers, margin, theme, rating, why)


def explain_again(puzzle: Puzzle) -> Puzzle | None:
    """None if the coach can no longer say why the answer is right."""
    question = Question.of(puzzle)
    why = reason_for(question)
    return explained(question, puzzle.margin, why) if why.part else None


def reason_for(question: Question) -> Reason:
    """Against the move that a weaker level would make, or else against the next best."""
    best, rival = Record(question.moves[0]), Record(_tempting(question))
    Trial(question.view, SEED).run([best, rival], REASON_DEALS)
    return explain(question.view, best, rival)


def _tempting(question: Question) -> Cards:
    for level in ("medium", "easy"):
        if (card := question.choice_of(level)) not in question.answers:
            return question.given | {card}
    others = [Record(move) for move in question.moves[1:]]
    if len(others) == 1:
        return others[0].cards
    Trial(question.view, SEED).run(others, RANKING_DEALS)
    return min(others, key=lambda each: each.loss.mean()).cards


def rating_of(question: Question, margin: float) -> int:
    # Expert searches, so it is asked only where its own network has failed.
    failed = [each for each in ("easy", "medium", "hard") if _fails(question, each)]
    if "hard" in failed and _fails(question, "expert"):
        failed.append("expert")
    choices = EACH_CHOICE * (min(len(question.runs), MOST_CHOICES) - 2)
    plainness = EACH_POINT * (min(margin, WIDEST_MARGIN) - LEAST_MARGIN)
    return int(round(EASIEST + sum(map(FAILING.__getitem__, failed)) + choices - plainness, -1))


def _fails(question: Question, level: str) -> bool:
    return question.choice_of(level) not in question.answers
