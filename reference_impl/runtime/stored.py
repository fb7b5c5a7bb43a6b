"""What becomes of a value in a plan file or the state."""

from reference_impl.values import numbers
from reference_impl.values.sets import set_of
from reference_impl.values.types import NUMBER, SetOf
from reference_impl.values.value import Value, container, number


def as_stored(value: Value) -> Value:
    """The value with its marks, but with each number in the nearest form that a plan file has."""
    if isinstance(value.raw, dict):
        stored = container(value.type, {key: as_stored(member) for key, member in value.raw.items()})
    elif value.has_members:
        members = tuple([as_stored(member) for member in value.raw])
        stored = (
            set_of(members, value.type.element)
            if isinstance(value.type, SetOf)
            else container(value.type, members)
        )
    elif _is_number(value):
        stored = number(numbers.as_stored(value.number))
    else:
        return value
    return stored.with_marks(value.marks)


def holds_infinity(value: Value) -> bool:
    if value.has_members:
        return any(map(holds_infinity, value.elements))
    return _is_number(value) and numbers.is_infinite(value.number)


def _is_number(value: Value) -> bool:
    return value.type is NUMBER and value.is_known and not value.is_null
