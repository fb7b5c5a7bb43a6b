"""Room for deep recursion, taken so that it does the host no harm.

Python has one recursion limit for all threads, and under a raised one a thread with a small stack crashes
where it would have had a RecursionError. So work runs first in the caller's thread, under the limit as it
is. Only what overflows runs again, in a thread with a large stack, and the limit is raised for that time.
"""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

_FRAMES = 10_000
_SAFE_IN_ANY_THREAD = 1_000
_BYTES_PER_FRAME = 8 << 10
_MOST_BYTES = 1 << 30

_Result = TypeVar("_Result")


class _Callers:
    """The limit is never raised while some work is running on a caller's stack."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.changed = threading.Condition(self.lock)
        self.shallow: list[int] = []
        """The threads that are working on their own stacks."""
        self.deep = 0
        self.hosts_limit = 0


_callers = _Callers()


def with_room(work: Callable[[], _Result], cancel: Callable[[], None]) -> _Result:
    """`cancel` must make the work end soon. Raises RecursionError if even the large stack is too small."""
    me = threading.get_ident()
    most_frames = _FRAMES if me == threading.main_thread().ident else _SAFE_IN_ANY_THREAD
    with _callers.lock:
        is_safe = not _callers.deep and sys.getrecursionlimit() <= most_frames
        if is_safe:
            _callers.shallow.append(me)
    if is_safe:
        try:
            with suppress(RecursionError):
                return work()
        finally:
            with _callers.lock:
                _callers.shallow.remove(me)
                if _callers.deep:
                    _callers.changed.notify_all()
    with _raised_limit():
        return _on_large_stack(work, cancel)


@contextmanager
def _raised_limit() -> Iterator[None]:
    me = threading.get_ident()
    with _callers.lock:
        if not _callers.deep:
            _callers.hosts_limit = sys.getrecursionlimit()
        _callers.deep += 1
    try:
        with _callers.lock:
            _callers.changed.wait_for(lambda: set(_callers.shallow) <= {me})
            sys.setrecursionlimit(max(_FRAMES, sys.getrecursionlimit()))
        yield
    finally:
        with _callers.lock:
            _callers.deep -= 1
            if not _callers.deep and sys.getrecursionlimit() == _FRAMES:
                sys.setrecursionlimit(_callers.hosts_limit)


def _on_large_stack(work: Callable[[], _Result], cancel: Callable[[], None]) -> _Result:
    results: list[_Result] = []
    failures: list[BaseException] = []
    done = threading.Event()

    def run() -> None:
        try:
            results.append(work())
        except BaseException as failure:
            failures.append(failure)
        finally:
            done.set()

    with _callers.lock:
        usual = threading.stack_size(min(sys.getrecursionlimit() * _BYTES_PER_FRAME, _MOST_BYTES))
        try:
            threading.Thread(target=run, daemon=True).start()
        except RuntimeError:
            raise RecursionError("there is no memory for a larger stack") from None
        finally:
            threading.stack_size(usual)
    try:
        done.wait()
    finally:
        # After Ctrl-C too, the limit must not be lowered under work that is still deep.
        cancel()
        done.wait()
    if failures:
        raise failures.pop()
    return results[0]
