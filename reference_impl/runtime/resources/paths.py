"""Paths into an object, as lifecycle arguments write them.

They are stricter than expressions: `.name` enters only an object, and `[key]` only a map, list or tuple.
"""

from typing import NamedTuple, TypeAlias

from reference_impl.config.addresses import InstanceKey
from reference_impl.values import numbers
from reference_impl.values.members import marked_parts
from reference_impl.values.types import NUMBER, STRING, ListOf, MapOf, ObjectOf, TupleOf, Type
from reference_impl.values.value import SENSITIVE, Value, unknown


class Step(NamedTuple):
    key: InstanceKey
    """None for an index that nothing can have, such as 0.5."""
    is_index: bool


Path: TypeAlias = tuple[Step, ...]


def key_of(value: Value) -> InstanceKey:
    """A known value as a key, if it is a string or a whole number."""
    if value.is_null:
        return None
    if value.type is NUMBER:
        return numbers.as_int64(value.number)
    return value.text if value.type is STRING else None


def follow(value: Value, path: Path) -> Value | None:
    """What lies at the path, with the marks of all that holds it. None where nothing does."""
    for step in path:
        member_type = None if value.is_null else _member_type(value, step)
        if member_type is None:
            return None
        member: Value = value.raw[step.key] if value.is_known else unknown(member_type)
        value = member.with_marks(value.marks)
    return value


def _member_type(value: Value, step: Step) -> Type | None:
    match value.type, step:
        case ObjectOf(attributes=attributes), Step(str(name), False):
            return attributes.get(name)
        case MapOf(element=element), Step(str(key), True) if not value.is_known or key in value.raw:
            return element
        case ListOf(element=element), Step(int(index), True) if not value.is_known or index < len(value.raw):
            return element
        case TupleOf(elements=elements), Step(int(index), True) if index < len(elements):
            return elements[index]
    return None


def sensitive_paths(value: Value) -> set[tuple[object, ...]]:
    return {path for path, _ in marked_parts(value, lambda mark: mark == SENSITIVE)}
