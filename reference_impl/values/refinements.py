"""What is certain about a value that may be unknown: not null, a prefix, bounds."""

from reference_impl import graphemes
from reference_impl.unicode.normalization import normalized
from reference_impl.values import numbers
from reference_impl.values.numbers import NO_CEILING, NO_FLOOR, Number
from reference_impl.values.types import DYNAMIC, NUMBER, STRING, Collection, ListOf, SetOf, TupleOf, Type
from reference_impl.values.value import (
    UNREFINED,
    Refinement,
    Value,
    container,
    integer,
    number,
    unknown,
)

_ZERO = numbers.from_int(0)
_ONE = numbers.from_int(1)
_LONGEST = numbers.from_int(2**63 - 1)


def refined(of: Type, refinement: Refinement) -> Value:
    """An unknown, or the known value if the refinement leaves only one."""
    if of is DYNAMIC:
        return unknown()
    if refinement.not_null and numbers.equal(refinement.low, refinement.high):
        if of is NUMBER:
            return number(refinement.low)
        count = int(refinement.low)
        if isinstance(of, ListOf) or (isinstance(of, SetOf) and count <= 1):
            return container(of, (unknown(of.element),) * count)
        if count == 0:
            return container(of, {})
    return Value(of, refinement, is_wholly_known=False)


def not_null(value: Value) -> Value:
    if value.is_known or value.raw.not_null:
        return value
    return refined(value.type, value.raw._replace(not_null=True)).with_marks(value.marks)


def is_never_null(value: Value) -> bool:
    return not value.is_null if value.is_known else bool(value.raw.not_null)


def unknown_string(start: str) -> Value:
    """An unknown string that is not null and was begun with `start`."""
    return refined(STRING, Refinement(not_null=True, prefix=graphemes.settled_start(normalized(start))))


def known_prefix(value: Value) -> str:
    """Of a string that is not null."""
    return value.text if value.is_known else str(value.raw.prefix)


def number_bounds(value: Value) -> tuple[Number, Number]:
    if value.is_null:
        return NO_FLOOR, NO_CEILING
    return (value.raw, value.raw) if value.is_known else (value.raw.low, value.raw.high)


def length_bounds(value: Value) -> tuple[Number, Number]:
    if value.is_null or _may_shrink(value):
        return _ZERO, _LONGEST
    if not value.is_known:
        return max(value.raw.low, _ZERO), min(value.raw.high, _LONGEST)
    count = numbers.from_int(len(value.raw))
    return count, count


def _may_shrink(value: Value) -> bool:
    """Unknown members of a set may turn out equal."""
    return (
        isinstance(value.type, SetOf)
        and value.has_members
        and len(value.raw) > 1
        and not value.is_wholly_known
    )


def _possible_lengths(value: Value) -> tuple[Number, Number]:
    """Tighter than `length_bounds` for a set that may shrink."""
    return (_ONE, numbers.from_int(len(value.raw))) if _may_shrink(value) else length_bounds(value)


def length(value: Value) -> Value:
    """How many members a collection or tuple has, as far as is known, with the value's own marks."""
    if isinstance(value.type, TupleOf):
        return integer(len(value.type.elements)).with_marks(value.marks)
    return refined(NUMBER, Refinement(True, "", *_possible_lengths(value))).with_marks(value.marks)


def rules_out(undecided: Value, candidate: Value) -> bool:
    """Whether an unknown's refinement shows that it is not this known value of its type."""
    if undecided.type is STRING:
        return not candidate.text.startswith(undecided.raw.prefix)
    if undecided.type is NUMBER:
        return undecided.raw != UNREFINED and not _is_within(candidate.number, undecided.raw)
    if isinstance(undecided.type, Collection):
        (low, high), (fewest, most) = length_bounds(undecided), _possible_lengths(candidate)
        return bool(most < low or fewest > high)
    return False


def _is_within(candidate: Number, bounds: Refinement) -> bool:
    """An end that has no bound leaves out its infinity."""
    ends = [end for end in (bounds.low, bounds.high) if numbers.is_bound(end)]
    return bounds.low < candidate < bounds.high or any(numbers.equal(candidate, end) for end in ends)
