"""The two ways in which the reference declines to answer: out of budget, and not modelled."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from reference_impl import stack

STEPS = 3_000_000
"""A step is an element built or visited, or CHARACTERS_PER_STEP characters of text."""
CHARACTERS_PER_STEP = 32
_STEPS_BETWEEN_CHECKS = 200

_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Limits:
    steps: int = STEPS
    seconds: float = math.inf


class Exhausted(Exception):
    """The input needs more work, time, memory or depth than the reference allows itself."""


class Unsupported(Exception):
    """The input uses something that the reference does not model. The message names it."""


class Budget:
    """What one call has spent, against its limits."""

    __slots__ = ("_deadline", "_limits", "next_check", "spent")

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._deadline = time.monotonic() + limits.seconds
        self.spent = 0
        self.next_check = 0

    def check(self) -> None:
        if self.spent > self._limits.steps:
            raise Exhausted(f"The input needs more than {self._limits.steps:,} steps of work.")
        if time.monotonic() > self._deadline:
            raise Exhausted(f"The input needs more than {self._limits.seconds:g} s.")
        self.next_check = min(self.spent + _STEPS_BETWEEN_CHECKS, self._limits.steps)

    def cancel(self) -> None:
        self._deadline = -math.inf


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


def within(limits: Limits, work: Callable[[], _Result]) -> _Result:
    """Do the work under the limits, with room for deep input. Raises Exhausted.

    Work that overflows the caller's stack is started again on a larger one, so it must begin from nothing.
    """
    allowance = Budget(limits)

    def attempt() -> _Result:
        allowance.spent = allowance.next_check = 0
        token = _current.set(allowance)
        try:
            return work()
        finally:
            _current.reset(token)

    try:
        return stack.with_room(attempt, allowance.cancel)
    except RecursionError:
        raise Exhausted("The input is nested too deeply.") from None


@contextmanager
def budget(limits: Limits | None = None) -> Iterator[Budget]:
    """Limit the steps and time of the code inside, which stays on the caller's stack."""
    allowance = Budget(limits or Limits())
    token = _current.set(allowance)
    try:
        yield allowance
    finally:
        _current.reset(token)


def spend(steps: int) -> None:
    """Pay for work before doing it, so that a huge result is refused and never built."""
    allowance = _current.get()
    if allowance is not None:
        allowance.spent += steps
        if allowance.spent > allowance.next_check:
            allowance.check()


def spent() -> int:
    allowance = _current.get()
    return allowance.spent if allowance else 0


def spend_on_text(characters: int) -> None:
    spend(characters // CHARACTERS_PER_STEP)
