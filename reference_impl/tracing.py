"""A private way to watch a run. The reference only reports what happens, and a listener cannot change it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

Event = Literal["loaded", "entered", "evaluated", "operated", "received"]
"""What comes with each:

loaded      the root ModuleTree
entered     an Expression, before its parts are evaluated
evaluated   that Expression, and its Value
operated    a Binary, and the Values of its two operands
received    the phase, the ModuleInstance, the Variable, the GivenValue or None, and the Value that results
"""
Listener = Callable[..., None]


def _ignore(*_: object) -> None:
    pass


_listener: ContextVar[Listener] = ContextVar("listener", default=_ignore)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Call `listener(event, *details)` for each event of the code inside."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def is_on() -> bool:
    return _listener.get() is not _ignore


def report(event: Event, *details: object) -> None:
    _listener.get()(event, *details)
