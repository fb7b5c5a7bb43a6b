"""Equality, whose answer may itself be unknown."""

from itertools import repeat

from reference_impl import limits
from reference_impl.changes.expressions import REFINED_UNKNOWNS
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.values import numbers, refinements
from reference_impl.values.sets import identity
from reference_impl.values.types import DYNAMIC, NUMBER, SetOf, conforms
from reference_impl.values.value import Value


def are_equal(a: Value, b: Value, release: Release = DEFAULT_RELEASE) -> bool | None:
    """None where it cannot be told yet. Marks play no part."""
    if not (a.is_known and b.is_known):
        return False if _cannot_become(a, b, release) or _cannot_become(b, a, release) else None
    if a.is_null or b.is_null:
        return a.is_null and b.is_null
    if _has_undecided_type(a) or _has_undecided_type(b):
        return None if conforms(a.type, b.type) or conforms(b.type, a.type) else False
    if a.type != b.type:
        return False
    if a.type is NUMBER:
        return numbers.equal(a.number, b.number, release)
    if not a.has_members:
        if a.size > 1:
            limits.spend_on_text(a.size)
        return bool(a.raw == b.raw)
    return _same_set(a, b, release) if isinstance(a.type, SetOf) else _same_members(a, b, release)


def _cannot_become(undecided: Value, known: Value, release: Release) -> bool:
    if not known.is_known:
        return False
    if known.is_null:
        return refinements.is_never_null(undecided)
    if not conforms(known.type, undecided.type):
        return not undecided.type.has_dynamic or release.has(REFINED_UNKNOWNS)
    return refinements.rules_out(undecided, known)


def _has_undecided_type(value: Value) -> bool:
    if value.is_wholly_known:
        return False
    if not value.is_known:
        return value.type is DYNAMIC or value.type.has_dynamic
    limits.spend(len(value.raw))
    return any(map(_has_undecided_type, value.elements))


def _same_set(a: Value, b: Value, release: Release) -> bool | None:
    limits.spend(len(a.raw) + len(b.raw))
    if not all(member.is_known for member in (*a.raw, *b.raw)):
        return None
    return a.is_wholly_known and b.is_wholly_known and identity(a, release) == identity(b, release)


def _same_members(a: Value, b: Value, release: Release) -> bool | None:
    if len(a.raw) != len(b.raw) or (type(a.raw) is dict and a.raw.keys() != b.raw.keys()):
        return False
    limits.spend(len(a.raw))
    for answer in map(are_equal, a.elements, b.elements, repeat(release)):
        if not answer:
            return answer
    return True
