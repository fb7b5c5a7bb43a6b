"""What a topic is given, and what it reports."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Workload:
    scale: float
    modules: Path | None
    """A folder of modules with `examples` folders, in place of the corpus's own."""

    def scaled(self, count: int) -> int:
        return max(2, round(count * self.scale))


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    value: float
    unit: str
    basis: str
    """The measurements behind it, and the size of any sample."""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def goal(self) -> str:
        if self.at_least is not None:
            return f"≥ {self.at_least:g}: {'met' if self.value >= self.at_least else 'MISSED'}"
        if self.at_most is not None:
            return f"≤ {self.at_most:g}: {'met' if self.value <= self.at_most else 'MISSED'}"
        return ""


def seconds(action: Callable[[], object], repeats: int = 1) -> float:
    """Wall time, the best of `repeats`."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)
