"""Whether the apply keeps to the plan."""

from collections.abc import Sequence
from itertools import product

from reference_impl import limits
from reference_impl.values.equality import are_equal
from reference_impl.values.types import SetOf, conforms
from reference_impl.values.value import Value


def fulfils(actual: Value, planned: Value) -> bool:
    """Whether a value keeps every promise of the one that the plan file holds."""
    if not conforms(actual.type, planned.type):
        return False
    if not planned.is_known:
        return not actual.is_known or are_equal(actual, planned) is not False
    if not (planned.has_members and actual.has_members):
        return are_equal(actual, planned) is True
    if isinstance(planned.type, SetOf):
        return _set_fulfils(actual, planned)
    if isinstance(planned.raw, dict) and planned.raw.keys() != actual.raw.keys():
        return False
    return len(actual.raw) == len(planned.raw) and all(map(fulfils, actual.elements, planned.elements))


def _set_fulfils(actual: Value, planned: Value) -> bool:
    """Each member of either set must answer to one of the other. Unknown ones may have turned out equal."""
    if are_equal(actual, planned):
        return True
    return (
        len(actual.raw) <= len(planned.raw)
        and all(_any_kept(actual.raw, [promise]) for promise in planned.raw)
        and all(_any_kept([member], planned.raw) for member in actual.raw)
    )


def _any_kept(members: Sequence[Value], promises: Sequence[Value]) -> bool:
    for member, promise in product(members, promises):
        limits.spend(1)
        if fulfils(member, promise):
            return True
    return False
