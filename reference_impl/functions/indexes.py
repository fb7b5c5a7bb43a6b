"""Finding a value in a sequence, so that a loop of searches through one long sequence reads it only twice."""

from collections.abc import Hashable, Iterator

from reference_impl import limits
from reference_impl.releases import Release
from reference_impl.values.equality import are_equal
from reference_impl.values.sets import identity
from reference_impl.values.value import Value

_SHORTEST_INDEXED = 16
_MOST_KEPT = 64


class Indexes:
    """For the sequences that one run searched last."""

    def __init__(self) -> None:
        # Each entry holds its members, so that no others can come to have their `id`.
        self._recent: dict[int, tuple[tuple[Value, ...], dict[Hashable, int] | None]] = {}

    def matches(self, items: Value, wanted: Value, release: Release) -> Iterator[int | None]:
        """The position of the first member that is equal, after a None for each before it that may be."""
        positions = self._positions(items, release) if wanted.is_wholly_known else None
        if positions is not None:
            if (found := positions.get(_key(wanted, release))) is not None:
                yield found
            return
        for position, item in enumerate(items.elements):
            limits.spend(1)
            answer = are_equal(wanted, item, release)
            if answer:
                yield position
                return
            if answer is None:
                yield None

    def _positions(self, items: Value, release: Release) -> dict[Hashable, int] | None:
        """Only from the second search on, since most sequences are searched once."""
        members = items.elements
        if len(members) < _SHORTEST_INDEXED or not items.is_wholly_known:
            return None
        seen, positions = self._recent.pop(id(members), (None, None))
        if seen and positions is None:
            positions = {
                _key(each, release): position for position, each in reversed(list(enumerate(members)))
            }
        self._recent[id(members)] = members, positions
        if len(self._recent) > _MOST_KEPT:
            del self._recent[next(iter(self._recent))]
        return positions


def _key(value: Value, release: Release) -> Hashable:
    return value.type, identity(value, release)
