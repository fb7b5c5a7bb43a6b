"""Sets of code points, as sorted ranges that include both ends."""

import sys
from bisect import bisect_right
from collections.abc import Iterable
from typing import TypeAlias

Ranges: TypeAlias = tuple[tuple[int, int], ...]


def merged(ranges: Iterable[tuple[int, int]]) -> Ranges:
    result: list[tuple[int, int]] = []
    for low, high in sorted(ranges):
        if result and low <= result[-1][1] + 1:
            result[-1] = result[-1][0], max(high, result[-1][1])
        else:
            result.append((low, high))
    return tuple(result)


def complement(ranges: Ranges) -> Ranges:
    lows = [0, *(high + 1 for _, high in ranges)]
    highs = [*(low - 1 for low, _ in ranges), sys.maxunicode]
    return tuple((low, high) for low, high in zip(lows, highs, strict=True) if low <= high)


def contains(ranges: Ranges, point: int) -> bool:
    after = bisect_right(ranges, (point, sys.maxunicode))
    return after > 0 and point <= ranges[after - 1][1]


def class_text(ranges: Ranges) -> str:
    """The inside of a character class, for Python's `re`."""
    return "".join(rf"\U{low:08x}-\U{high:08x}" for low, high in ranges)
