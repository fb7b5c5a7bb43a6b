"""What becomes of a value on its way through a plugin, a plan file or the state."""

from collections.abc import Callable

from reference_impl.config.addresses import ResourceInstance
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.runtime.stored import as_stored, holds_infinity
from reference_impl.values import numbers
from reference_impl.values.equality import are_equal
from reference_impl.values.types import NUMBER, SetOf, conforms
from reference_impl.values.value import Value, container, number, unknown


class Infinite(Exception):
    """The state is JSON, which has no infinity."""

    def at(self, address: ResourceInstance) -> Diagnostic:
        cause = "failed to serialize value: cannot serialize infinity as JSON"
        return error(f"failed to encode {address} in state: {cause}", "The state cannot hold infinity.", None)


def unrefined(value: Value) -> Value:
    if value.is_wholly_known:
        return value
    return _with_leaves(value, lambda leaf: leaf if leaf.is_known else unknown(leaf.type))


def as_in_state(value: Value) -> Value:
    """Numbers are written out and read again, at the precision of a literal. Raises Infinite."""
    return _with_leaves(value, _reread)


def _reread(leaf: Value) -> Value:
    if leaf.type is not NUMBER or leaf.is_null or not leaf.is_known:
        return leaf
    if numbers.is_infinite(leaf.number):
        raise Infinite
    return number(numbers.parse(numbers.to_text(leaf.number)))


def _with_leaves(value: Value, change: Callable[[Value], Value]) -> Value:
    if isinstance(value.raw, dict):
        changed = container(value.type, {key: _with_leaves(each, change) for key, each in value.raw.items()})
    elif value.has_members:
        changed = container(value.type, tuple([_with_leaves(each, change) for each in value.raw]))
    else:
        changed = change(value)
    return changed.with_marks(value.marks)


def fulfils(actual: Value, planned: Value) -> bool:
    """Whether a value keeps every promise that the plan file made about it."""
    if not conforms(actual.type, planned.type):
        return False
    if not planned.is_known:
        # The range of an unknown number leaves out both infinities.
        if planned.type is NUMBER and holds_infinity(actual):
            return False
        return not actual.is_known or are_equal(actual, planned) is not False
    if planned.type is NUMBER and not planned.is_null:
        planned = number(numbers.as_stored(planned.number))
    if not (planned.has_members and actual.has_members):
        return are_equal(actual, planned) is True
    if isinstance(planned.type, SetOf):
        return _set_fulfils(actual, planned)
    if isinstance(planned.raw, dict) and planned.raw.keys() != actual.raw.keys():
        return False
    return len(actual.raw) == len(planned.raw) and all(map(fulfils, actual.elements, planned.elements))


def _set_fulfils(actual: Value, planned: Value) -> bool:
    if planned.is_wholly_known:
        return are_equal(actual, as_stored(planned)) is True
    return len(actual.raw) <= len(planned.raw)
