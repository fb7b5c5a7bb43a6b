"""Work spread over threads, with results in the order of the input, and never far ahead of the reader."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from itertools import chain, count, islice, repeat
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# The first results come soon, for a run that stops at its first failure.
_WINDOWS = (32, 256)
_LARGEST_WINDOW = 512
_JOBS_AHEAD_PER_WORKER = 8


def in_order(
    items: Iterable[Item],
    can_batch: Callable[[Item], bool],
    work: Callable[[Sequence[Item]], Sequence[Result]],
    executor: Executor,
    workers: int,
) -> Generator[Result, None, None]:
    """`work` is given either one item, or several that `can_batch`."""
    jobs = _jobs(iter(items), can_batch)
    running: deque[tuple[Sequence[int], Future[Sequence[Result]]]] = deque()
    finished: dict[int, Result] = {}
    allowance = workers
    for position in count():
        while position not in finished:
            while allowance > sum(_weight(positions) for positions, _ in running) and (
                job := next(jobs, None)
            ):
                running.append((list(job), executor.submit(work, list(job.values()))))
            if not running:
                return
            positions, future = running.popleft()
            finished.update(zip(positions, future.result(), strict=True))
            allowance = min(2 * allowance + _weight(positions), _JOBS_AHEAD_PER_WORKER * workers)
        yield finished.pop(position)


def _weight(positions: Sequence[int]) -> int:
    """A full batch counts for half of what a worker may have waiting."""
    return 1 + len(positions) * (_JOBS_AHEAD_PER_WORKER // 2 - 1) // _LARGEST_WINDOW


def _jobs(items: Iterator[Item], can_batch: Callable[[Item], bool]) -> Iterator[dict[int, Item]]:
    """Each job maps positions to items. Jobs come in the order of their first positions."""
    numbered = enumerate(items)
    for size in chain(_WINDOWS, repeat(_LARGEST_WINDOW)):
        window = dict(islice(numbered, size))
        if not window:
            return
        batch = {position: item for position, item in window.items() if can_batch(item)}
        singles = [{position: item} for position, item in window.items() if position not in batch]
        yield from sorted(filter(None, [batch, *singles]), key=min)
