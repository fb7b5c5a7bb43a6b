"""The two ways in which the reference declines to answer: out of budget, and not modelled."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

STEPS = 3_000_000
"""A step is an element built or visited, or CHARACTERS_PER_STEP characters of text."""
CHARACTERS_PER_STEP = 32
_STACK_FRAMES = 10_000

_remaining: ContextVar[list[int]] = ContextVar("remaining")


class Exhausted(Exception):
    """The input needs more work, memory or depth than the reference allows itself."""


class Unsupported(Exception):
    """The input uses something that the reference does not model. The message names it."""


@contextmanager
def budget() -> Iterator[None]:
    """Give the code inside a fresh allowance of steps and stack."""
    token = _remaining.set([STEPS])
    if sys.getrecursionlimit() < _STACK_FRAMES:
        sys.setrecursionlimit(_STACK_FRAMES)
    try:
        yield
    except RecursionError:
        raise Exhausted("The input is nested too deeply.") from None
    finally:
        _remaining.reset(token)


def spend(steps: int) -> None:
    """Pay for work before doing it, so that a huge result is refused and never built."""
    remaining = _remaining.get(None)
    if remaining is not None:
        remaining[0] -= steps
        if remaining[0] < 0:
            raise Exhausted(f"The input needs more than {STEPS:,} steps of work.")


def spend_on_text(characters: int) -> None:
    spend(characters // CHARACTERS_PER_STEP)
