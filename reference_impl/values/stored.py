"""What becomes of a value on its way through a plugin, a plan file or the state."""

from collections.abc import Callable

from reference_impl.releases import Release
from reference_impl.values import numbers
from reference_impl.values.members import with_members_changed
from reference_impl.values.refinements import number_bounds, refined
from reference_impl.values.types import NUMBER
from reference_impl.values.value import UNREFINED, Value, null, number, unknown


class Infinite(Exception):
    """The state is JSON, which has no infinity."""


def as_stored(value: Value, release: Release) -> Value:
    """The value with its marks, but with each number and bound in the nearest form that a plan file has."""
    return _with_leaves(value, lambda leaf: _stored_leaf(leaf, release))


def _stored_leaf(leaf: Value, release: Release) -> Value:
    if leaf.type is not NUMBER or leaf.is_null:
        return leaf
    if leaf.is_known:
        return number(numbers.as_stored(leaf.number, release))
    if leaf.raw._replace(is_worked_out=False) == UNREFINED:
        return unknown(NUMBER)
    low, high = (
        end if numbers.is_infinite(end) else numbers.as_stored(end, release) for end in number_bounds(leaf)
    )
    return refined(NUMBER, leaf.raw._replace(low=low, high=high))


def unrefined(value: Value) -> Value:
    if value.is_wholly_known:
        return value
    return _with_leaves(value, lambda leaf: leaf if leaf.is_known else unknown(leaf.type))


def as_in_state(value: Value) -> Value:
    """Numbers are written out and read again, at the precision of a literal. Raises Infinite."""
    return _with_leaves(value, _reread)


def _reread(leaf: Value) -> Value:
    if not _is_number(leaf):
        return leaf
    if numbers.is_infinite(leaf.number):
        raise Infinite
    return number(numbers.parse(numbers.to_text(leaf.number)))


def unknowns_as_nulls(value: Value) -> Value:
    """A few functions give an unknown even in the apply, and the state has no way to say so."""
    if value.is_wholly_known:
        return value
    return _with_leaves(value, lambda leaf: leaf if leaf.is_known else null(leaf.type))


def holds_infinity(value: Value) -> bool:
    if value.has_members:
        return any(map(holds_infinity, value.elements))
    return _is_number(value) and numbers.is_infinite(value.number)


def _with_leaves(value: Value, change: Callable[[Value], Value]) -> Value:
    """The value with each part that has no members changed to another of its type. Marks stay."""
    if value.has_members:
        return with_members_changed(value, lambda _, each: _with_leaves(each, change))
    return change(value).with_marks(value.marks)


def _is_number(value: Value) -> bool:
    return value.type is NUMBER and value.is_known and not value.is_null
