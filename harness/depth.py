"""Room to compare and print values as deep as a case may make them."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_FRAMES = 10_000


@contextmanager
def room_for_deep_values() -> Iterator[None]:
    """Raise the recursion limit for a time. Only the main thread is sure to have the stack for it."""
    usual = sys.getrecursionlimit()
    if threading.current_thread() is threading.main_thread():
        sys.setrecursionlimit(max(usual, _FRAMES))
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)
