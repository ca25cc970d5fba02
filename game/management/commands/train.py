"""`manage.py train`: teach the network by self-play."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from game.bots.learned.network import UNREADABLE, load_weights, save_weights
from game.lab.arguments import positive
from game.lab.training.pool import CORES
from game.lab.training.run import DEFAULT_DEALS, DEFAULT_SEED, Recipe, TrainingRun

ROUNDS_A_CHECKPOINT = 100


class Command(BaseCommand):
    help = "Train the network on every core. Run the same command again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("folder", type=Path, help="where checkpoint.npz and weights.npz go")
        add("--seed", type=positive, default=DEFAULT_SEED, help="default: %(default)s")
        add("--deals", type=positive, default=DEFAULT_DEALS, help="default: %(default)s")
        add("--after", type=Path, metavar="WEIGHTS", help="go on from an earlier run's weights.npz")
        add("--tables", type=positive, help="played at once, a core each (default: every core)")

    def handle(self, *args: Any, **options: Any) -> None:
        folder: Path = options["folder"]
        after: Path | None = options["after"]
        recipe = Recipe(
            options["seed"], options["deals"], after is not None, options["tables"] or CORES
        )
        checkpoint = folder / "checkpoint.npz"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if checkpoint.exists():
                run = _resume(checkpoint, recipe, options["tables"])
            else:
                run = _begin(recipe, after)
            _train(run, folder)
        except OSError as error:
            raise CommandError(f"Cannot use {folder}: {error.strerror}.") from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted. Run it again to resume.", returncode=130) from None
        self.stdout.write(
            f"{run.rounds_done * run.recipe.deals_a_round:,} deals in {run.seconds / 60:.1f} "
            f"minutes of processor time. The weights are in {folder / 'weights.npz'}."
        )


def _begin(recipe: Recipe, after: Path | None) -> TrainingRun:
    try:
        return TrainingRun.begin(recipe, load_weights(after) if after else None)
    except (OSError, *UNREADABLE) as error:
        raise CommandError(f"Cannot go on from {after}: {error}") from None


def _resume(checkpoint: Path, recipe: Recipe, tables: int | None) -> TrainingRun:
    try:
        run = TrainingRun.resume(checkpoint)
    except UNREADABLE as error:
        raise CommandError(f"{checkpoint} cannot be resumed: {error}") from None
    if run.recipe != replace(recipe, tables=tables or run.recipe.tables):
        raise CommandError(
            f"{checkpoint} is a run with --seed {run.recipe.seed} --deals {run.recipe.deals}"
            f"{' and' if run.recipe.is_sequel else ', without'} --after, at "
            f"--tables {run.recipe.tables}. "
            "Give those, or another folder."
        )
    return run


def _train(run: TrainingRun, folder: Path) -> None:
    done, total, size = run.rounds_done, run.recipe.rounds, run.recipe.deals_a_round
    bar = tqdm(initial=done, total=total, unit="deal", unit_scale=size, disable=None)
    with bar, closing(run.rounds()) as rounds:
        for metrics in rounds:
            bar.set_postfix(metrics, refresh=False)
            bar.update()
            if run.rounds_done % ROUNDS_A_CHECKPOINT == 0 or run.is_finished:
                run.save(folder / "checkpoint.npz")
                save_weights(run.weights, folder / "weights.npz")
