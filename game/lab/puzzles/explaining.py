"""A proved answer's reason, theme and rating. Cheap, so it is redone when the coach changes."""

from collections.abc import Iterator

from game.coach.puzzles import Puzzle, theme_of
from game.coach.puzzles.solving import SEED, try_both
from game.coach.reason import NO_REASON, Reason
from game.coach.reasons import explain
from game.coach.reasons.rules import figures
from game.coach.samples import Samples
from game.coach.simulation import Simulation
from game.engine import Cards
from game.lab.puzzles.candidate import Candidate
from game.lab.puzzles.proof import LEAST_MARGIN

RANKING_DEALS = 32
NO_CAUSE = (figures.does_better.sentence, figures.does_better_passing.sentence)

# A first guess at difficulty, as no player has been measured. Each level that fails adds its part.
EASIEST = 900
FAILING = {"easy": 250, "medium": 350, "hard": 300, "expert": 200}
EACH_CHOICE, MOST_CHOICES = 50, 6  # for each distinct move past the second
EACH_POINT, WIDEST_MARGIN = 25, 10  # off, for each point of margin past the least


def explained(candidate: Candidate, margin: float, reason: Reason) -> Puzzle:
    theme, rating = theme_of(candidate.view, reason), rating_of(candidate, margin)
    return Puzzle(candidate.deal, candidate.given, candidate.answers, margin, theme, rating, reason)


def explain_again(puzzle: Puzzle) -> Puzzle | None:
    """None if the coach can no longer say why the answer is right."""
    candidate = Candidate.of(puzzle)
    reason = reason_for(candidate)
    return explained(candidate, puzzle.margin, reason) if reason else None


def reason_for(candidate: Candidate) -> Reason:
    """Against the most tempting wrong move for which the coach can name a cause, if any."""
    for move in _tempting(candidate):
        reason = explain(candidate.view, *try_both(candidate.view, candidate.moves[0], move))
        if reason.part and not any(each.sentence in NO_CAUSE for each in reason.statements):
            return reason
    return NO_REASON


def _tempting(candidate: Candidate) -> Iterator[Cards]:
    """What the weaker levels would choose, and then the next best."""
    chosen = dict.fromkeys(map(candidate.choice_of, ("medium", "easy")))
    wrong = [candidate.given | {card} for card in chosen if card not in candidate.answers]
    yield from wrong
    others = [Samples(move) for move in candidate.moves[1:] if move not in wrong]
    if len(others) > 1:
        Simulation(candidate.view, SEED).run(others, RANKING_DEALS)
        others.sort(key=lambda each: each.loss.mean())
    yield from (each.cards for each in others[:1])


def rating_of(candidate: Candidate, margin: float) -> int:
    # Expert searches, so it is asked only where its own network has failed.
    failed = [each for each in ("easy", "medium", "hard") if _fails(candidate, each)]
    if "hard" in failed and _fails(candidate, "expert"):
        failed.append("expert")
    choices = EACH_CHOICE * (min(len(candidate.runs), MOST_CHOICES) - 2)
    plainness = EACH_POINT * (min(margin, WIDEST_MARGIN) - LEAST_MARGIN)
    return int(round(EASIEST + sum(map(FAILING.__getitem__, failed)) + choices - plainness, -1))


def _fails(candidate: Candidate, level: str) -> bool:
    return candidate.choice_of(level) not in candidate.answers
