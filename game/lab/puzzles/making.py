"""Make a set, a batch of real deals at a time. Each batch is saved, so a run can be resumed."""

from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from game.coach.puzzles import Puzzle, Theme, theme_of
from game.coach.puzzles.stored import PuzzleFile, dump_puzzles
from game.coach.simulation import generator_for
from game.lab.puzzles.balance import HabitQuota, traits
from game.lab.puzzles.candidate import Candidate
from game.lab.puzzles.explaining import explained, reason_for
from game.lab.puzzles.finding import find_candidates
from game.lab.puzzles.proof import ROUNDS, Proof, relies_on_weak_play

BATCH_DEALS = 1024
EARLY_ROUNDS = 2  # of the proof, after which the reason tells whether the theme is wanted


def make(balance: HabitQuota, seed: int, folder: Path) -> Iterator[Puzzle]:
    """Fill the balance. A resumed run gives what an unbroken one does."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count():
        if not (theme := balance.neediest()):
            return
        path = folder / f"seed-{seed}-batch-{number:04}.json.gz"
        if path.exists():
            for puzzle in PuzzleFile(path.read_bytes()).puzzles():
                balance.add(puzzle.theme, Candidate.of(puzzle))
                yield puzzle
            continue
        found = []
        for puzzle in puzzles_of_batch(theme, balance, f"puzzles/{seed}/{number}"):
            found.append(puzzle)
            yield puzzle
        save(found, path)


def puzzles_of_batch(theme: Theme, balance: HabitQuota, seed: str) -> Iterator[Puzzle]:
    """At most one puzzle from a deal. One of another theme is kept too, if there is room."""
    used = set()
    # The unusual ones go first, as each makes room for some of the others.
    found = sorted(
        find_candidates(theme, BATCH_DEALS, generator_for(seed)), key=lambda q: len(traits(q))
    )
    for number, candidate in enumerate(found):
        if candidate.deal.setup in used or not balance.has_room(theme, candidate):
            continue
        proof = Proof(candidate, f"{seed}/{number}")
        if relies_on_weak_play(candidate, seed) or not proof.survives(EARLY_ROUNDS):
            continue
        if not (reason := reason_for(candidate)):
            continue
        is_wanted = balance.has_room(theme_of(candidate.view, reason), candidate)
        if is_wanted and proof.survives(len(ROUNDS) - EARLY_ROUNDS):
            puzzle = explained(candidate, round(proof.margin, 1), reason)
            used.add(candidate.deal.setup)
            balance.add(puzzle.theme, candidate)
            yield puzzle


def save(puzzles: Iterable[Puzzle], path: Path) -> None:
    """Write through a temporary file, so that an interruption leaves no partial set."""
    draft = path.with_name(f"{path.name}.part")
    draft.write_bytes(dump_puzzles(puzzles))
    draft.replace(path)
