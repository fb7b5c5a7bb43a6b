"""The clock and random bytes: all that can make two runs of one input differ."""

import hashlib
import os
from collections import Counter
from datetime import UTC, datetime


class Chance:
    def now(self) -> str:
        return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"

    def draw(self, size: int, purpose: str) -> bytes:
        return os.urandom(size)


class RepeatedChance(Chance):
    """For comparing runs. Each purpose has its own sequence, so a draw more for one shifts no other."""

    def __init__(self, seed: int, instant: str) -> None:
        self._seed, self._instant = seed, instant
        self._draws: Counter[str] = Counter()

    def now(self) -> str:
        return self._instant

    def draw(self, size: int, purpose: str) -> bytes:
        self._draws[purpose] += 1
        return hashlib.shake_128(f"{self._seed} {purpose} {self._draws[purpose]}".encode()).digest(size)


TRUE_CHANCE = Chance()
