"""Functions that add, remove and report the sensitive and ephemeral marks."""

from reference_impl.changes.functions import (
    ISSENSITIVE_WAITS_FOR_UNKNOWN,
    MARK_FUNCTIONS_WAIT_FOR_UNKNOWN,
    NONSENSITIVE_TAKES_ANY_VALUE,
)
from reference_impl.functions.arguments import type_of_first
from reference_impl.functions.declaration import ArgumentError, Param, function
from reference_impl.releases import Release
from reference_impl.values.types import BOOL
from reference_impl.values.value import EPHEMERAL, SENSITIVE, Value, container, null, unknown

_ANYTHING = Param("value", null=True, unknown=True, dynamic=True, marked=True, prepaid=False)


@function(_ANYTHING, returns=type_of_first, may_give_null=True)
def sensitive(value: Value) -> Value:
    return value.with_marks(frozenset([SENSITIVE]))


@function(_ANYTHING, returns=type_of_first, may_give_null=True)
def nonsensitive(value: Value, *, release: Release) -> Value:
    if value.is_known and SENSITIVE not in value.marks and not release.has(NONSENSITIVE_TAKES_ANY_VALUE):
        raise ArgumentError(0, "it is not sensitive")
    return value.unmarked().with_marks(value.marks - {SENSITIVE})


@function(_ANYTHING, returns=BOOL, may_give_null=True)
def issensitive(value: Value, *, release: Release) -> Value | bool:
    if not value.is_known and release.has(MARK_FUNCTIONS_WAIT_FOR_UNKNOWN):
        return unknown(BOOL, not_null=True)
    if SENSITIVE in value.marks:
        return True
    return unknown(BOOL) if not value.is_known and release.has(ISSENSITIVE_WAITS_FOR_UNKNOWN) else False


@function(_ANYTHING, returns=type_of_first, may_give_null=True)
def ephemeralasnull(value: Value, *, release: Release) -> Value:
    if not value.is_known and release.has(MARK_FUNCTIONS_WAIT_FOR_UNKNOWN):
        return unknown(value.type).with_marks(value.marks - {EPHEMERAL})
    return _without_ephemeral(value)


def _without_ephemeral(value: Value) -> Value:
    if EPHEMERAL not in value.deep_marks:
        return value
    if EPHEMERAL in value.marks:
        lasting = null(value.type) if value.is_known else unknown(value.type)
    elif isinstance(value.raw, dict):
        lasting = container(value.type, {key: _without_ephemeral(each) for key, each in value.raw.items()})
    else:
        lasting = container(value.type, tuple(map(_without_ephemeral, value.elements)))
    return lasting.with_marks(value.marks - {EPHEMERAL})
