"""The reference on every core, for a command that has nothing else to keep them busy."""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

from harness.observation import Fault, Observation
from harness.program import Program
from harness.protocol import observation_line
from harness.targets.base import Target
from harness.targets.reference import ReferenceTarget

_SHARES_FOR_EACH_WORKER = 8
_LONGEST_SHARE = 100

_inherited: tuple[Target, Sequence[Program]]


def observed_lines(
    target: Target, programs: Sequence[Program], workers: int
) -> Generator[str | Fault, None, None]:
    """In order: each observation as a line of JSON, and each fault as it is."""
    workers = min(workers, len(programs))
    # Only a fork starts quickly enough, and only on Linux is it safe.
    if isinstance(target, ReferenceTarget) and workers > 1 and sys.platform == "linux":
        size = min(_LONGEST_SHARE, math.ceil(len(programs) / workers / _SHARES_FOR_EACH_WORKER))
        shares = [slice(start, start + size) for start in range(0, len(programs), size)]
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _begin, (target, programs))
        try:
            for lines in pool.map(_share, shares):
                yield from lines
        except BrokenProcessPool:
            raise OSError("a process that ran the reference was killed") from None
        finally:
            # The pool would wait for the shares that have begun.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            pool.shutdown(cancel_futures=True)
    else:
        yield from _lines(target, programs)


def _lines(target: Target, programs: Sequence[Program]) -> Generator[str | Fault, None, None]:
    with closing(target.observe(programs)) as outcomes:
        for each in outcomes:
            yield observation_line(each) if isinstance(each, Observation) else each


def _begin(target: Target, programs: Sequence[Program]) -> None:
    global _inherited
    _inherited = target, programs
    # The parent reports an interruption.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _share(which: slice) -> list[str | Fault]:
    target, programs = _inherited
    return list(_lines(target, programs[which]))
