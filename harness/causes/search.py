"""Searching among switches with few runs."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

_Switch = TypeVar("_Switch")
Test: TypeAlias = Callable[[frozenset[_Switch]], bool]


def minimal(switches: Sequence[_Switch], suffices: Test[_Switch]) -> list[_Switch]:
    """Some of the switches, none of which can be spared. All together must suffice; the first go first."""
    kept, size = list(switches), max(len(switches) // 2, 1)
    while True:
        before = len(kept)
        for part in [kept[start : start + size] for start in range(0, len(kept), size)]:
            rest = [each for each in kept if each not in part]
            if suffices(frozenset(rest)):
                kept = rest
        # Sparing one switch may free another that was only needed to undo it.
        if size == 1 and len(kept) == before:
            return kept
        size = max(size // 2, 1)


def effective(switches: Sequence[_Switch], has_effect: Test[_Switch]) -> list[_Switch]:
    """Each switch that has an effect alone, or else a few that have one together."""
    if not switches or not has_effect(frozenset(switches)):
        return []
    if len(switches) == 1:
        return list(switches)
    middle = len(switches) // 2
    alone = effective(switches[:middle], has_effect) + effective(switches[middle:], has_effect)
    return alone or minimal(switches, has_effect)
