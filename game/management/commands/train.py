"""`manage.py train`: teach the network by self-play."""

from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from game.bots.learned.network import load_weights, save_weights
from game.lab.arguments import positive
from game.lab.training.run import DEALS_A_ROUND, DEFAULT_RECIPE, Recipe, Run

ROUNDS_A_CHECKPOINT = 100
_WRONG_CONTENT = ValueError, KeyError, TypeError, EOFError, BadZipFile


class Command(BaseCommand):
    help = "Train the network on one core. Run the same command again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("folder", type=Path, help="where checkpoint.npz and weights.npz go")
        add("--seed", type=positive, default=DEFAULT_RECIPE.seed, help="default: %(default)s")
        add("--deals", type=positive, default=DEFAULT_RECIPE.deals, help="default: %(default)s")
        add("--after", type=Path, metavar="WEIGHTS", help="go on from an earlier run's weights.npz")

    def handle(self, *args: Any, **options: Any) -> None:
        folder: Path = options["folder"]
        after: Path | None = options["after"]
        recipe = Recipe(options["seed"], options["deals"], is_sequel=after is not None)
        checkpoint = folder / "checkpoint.npz"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            run = _resume(checkpoint, recipe) if checkpoint.exists() else _begin(recipe, after)
            _train(run, folder)
        except OSError as error:
            raise CommandError(f"Cannot use {folder}: {error.strerror}.") from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted. Run it again to resume.", returncode=130) from None
        self.stdout.write(
            f"{run.rounds_done * DEALS_A_ROUND:,} deals in {run.seconds / 60:.1f} minutes of "
            f"processor time. The weights are in {folder / 'weights.npz'}."
        )


def _begin(recipe: Recipe, after: Path | None) -> Run:
    try:
        return Run.begin(recipe, load_weights(after) if after else None)
    except (OSError, *_WRONG_CONTENT) as error:
        raise CommandError(f"Cannot go on from {after}: {error}") from None


def _resume(checkpoint: Path, recipe: Recipe) -> Run:
    try:
        run = Run.resume(checkpoint)
    except _WRONG_CONTENT as error:
        raise CommandError(f"{checkpoint} cannot be resumed: {error}") from None
    if run.recipe != recipe:
        raise CommandError(
            f"{checkpoint} is a run with --seed {run.recipe.seed} --deals {run.recipe.deals}"
            f"{' and' if run.recipe.is_sequel else ', without'} --after. "
            "Give those, or another folder."
        )
    return run


def _train(run: Run, folder: Path) -> None:
    done, total = run.rounds_done, run.recipe.rounds
    with tqdm(
        initial=done, total=total, unit="deal", unit_scale=DEALS_A_ROUND, disable=None
    ) as bar:
        while not run.is_finished:
            bar.set_postfix(run.train_round(), refresh=False)
            bar.update()
            if run.rounds_done % ROUNDS_A_CHECKPOINT == 0 or run.is_finished:
                run.save(folder / "checkpoint.npz")
                save_weights(run.weights, folder / "weights.npz")
