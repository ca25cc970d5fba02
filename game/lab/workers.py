"""Share a check's work among processes."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from tqdm import tqdm

Task = TypeVar("Task")
Result = TypeVar("Result")


def work_through(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int, unit: str
) -> list[Result]:
    """In the tasks' order, whatever the number of processes. A terminal gets a progress bar."""
    with ProcessPoolExecutor(min(jobs, len(tasks))) as pool:
        results = (pool.map if jobs > 1 else map)(work, tasks)
        return list(tqdm(results, total=len(tasks), unit=unit, leave=False, disable=None))
