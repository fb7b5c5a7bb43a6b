"""Which values suit `for_each`."""

from reference_impl.changes.lifecycle import (
    FOR_EACH_ERRORS_SHARE_A_SUMMARY,
    FOR_EACH_SET_TYPE_ALWAYS_CHECKED,
    FOR_EACH_TYPE_CHECKED_WHILE_UNKNOWN,
)
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.releases import Release
from reference_impl.syntax.nodes import Expression
from reference_impl.values.types import DYNAMIC, MAPPINGS, STRING, SetOf, TupleOf, kind_of
from reference_impl.values.value import EPHEMERAL, SENSITIVE, Value

NOT_YET = "depends on values that are not known until the apply"


def has_known_keys(given: Value) -> bool:
    return given.is_wholly_known if isinstance(given.type, SetOf) else given.is_known


def for_each_faults(
    given: Value, expression: Expression, release: Release, *, must_be_known: bool, tuples: bool = False
) -> list[Diagnostic]:
    decided = has_known_keys(given)
    if problem := _unsuitable(release, given, tuples) or (NOT_YET if must_be_known and not decided else None):
        return [error("Invalid for_each argument", f'"for_each" {problem}.', expression.range)]
    if decided and (problem := _unsuitable_members(given)):
        what = "for_each" if release.has(FOR_EACH_ERRORS_SHARE_A_SUMMARY) else "for_each set"
        return [error(f"Invalid {what} argument", f'"for_each" {problem}.', expression.range)]
    return []


def _unsuitable(release: Release, given: Value, tuples: bool) -> str | None:
    if SENSITIVE in given.marks:
        return "is sensitive, and its keys would show in the addresses of the instances"
    if EPHEMERAL in given.marks:
        return "is ephemeral, so the apply might not get the same keys as the plan"
    if given.is_null:
        return "is null, where a map or a set of strings is needed"
    is_other_set = isinstance(given.type, SetOf) and given.type.element not in (STRING, DYNAMIC)
    if is_other_set and given.is_known and release.has(FOR_EACH_SET_TYPE_ALWAYS_CHECKED):
        return f"is a {kind_of(given.type)}, where only strings can be keys"
    if (
        given.type is DYNAMIC
        or isinstance(given.type, (*MAPPINGS, SetOf))
        or (tuples and isinstance(given.type, TupleOf))
    ):
        return None
    if given.is_known or release.has(FOR_EACH_TYPE_CHECKED_WHILE_UNKNOWN):
        return f"is a {kind_of(given.type)}, where a map or a set of strings is needed"
    return None


def _unsuitable_members(given: Value) -> str | None:
    if not isinstance(given.type, SetOf) or not given.elements:
        return None
    if given.type.element is not STRING:
        return f"is a {kind_of(given.type)}, where only strings can be keys"
    return "has a null member" if any(member.is_null for member in given.elements) else None
