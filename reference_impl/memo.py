"""What a series of runs works out from the same files, such as a module that many cases call."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from reference_impl import limits

_MOST_CHARACTERS = 1_000_000
"""Of the files whose trees are kept, which take about 40 times the room."""

_Result = TypeVar("_Result")


class Memo:
    """It changes only how long a run takes. Callers must leave what it gives them as it is."""

    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[Any, int]] = {}
        self._characters = 0

    def recall(self, key: Hashable, work: Callable[[], _Result], characters: int = 0) -> _Result:
        """The steps of the work are spent again, so no run is `exhausted` or not by what ran before it."""
        result: _Result
        if known := self._known.get(key):
            result, steps = known
            limits.spend(steps)
            return result
        if self._characters + characters > _MOST_CHARACTERS:
            self._known, self._characters = {}, 0
        before = limits.spent()
        result = work()
        self._known[key] = result, limits.spent() - before
        self._characters += characters
        return result


SHARED_MEMO = Memo()
"""For a program of ours to use throughout. The public calls keep nothing of a caller's files."""
