"""Functions that look through their arguments for a value, and the length of anything."""

import itertools

from reference_impl import limits
from reference_impl.functions.arguments import wrong_kind
from reference_impl.functions.declaration import FunctionError, Param, function
from reference_impl.functions.indexes import Indexes
from reference_impl.functions.strings import characters
from reference_impl.releases import Release
from reference_impl.values import numbers, refinements
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.equality import are_equal
from reference_impl.values.sets import identity
from reference_impl.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    SEQUENCES,
    STRING,
    ListOf,
    ObjectOf,
    TupleOf,
    Type,
)
from reference_impl.values.unification import unify
from reference_impl.values.value import Refinement, Value, container, integer, unknown

_CANDIDATES = Param("vals", null=True, unknown=True, dynamic=True, prepaid=False)


@function(Param("list", ListOf(BOOL)), returns=BOOL)
def alltrue(items: Value) -> Value | bool:
    for item in items.elements:
        if not item.is_known:
            return unknown(BOOL)
        if not item.raw:
            return False
    return True


@function(Param("list", ListOf(BOOL)), returns=BOOL)
def anytrue(items: Value) -> Value | bool:
    if any(item.raw is True for item in items.elements):
        return True
    return False if items.is_wholly_known else unknown(BOOL)


def _coalesce_type(*candidates: Value) -> Type:
    common = unify(candidate.type for candidate in candidates)
    if common is None:
        raise FunctionError("the arguments have no type in common")
    return common


@function(variadic=_CANDIDATES, returns=_coalesce_type)
def coalesce(*candidates: Value, result_type: Type) -> Value:
    for given in candidates:
        try:
            candidate = convert(given, result_type)
        except ConversionError:
            continue  # Terraform passes over it, as it does a null.
        if not candidate.is_known:
            return unknown(result_type)
        if not (candidate.is_null or (result_type is STRING and not candidate.text)):
            return candidate
    raise FunctionError("every argument is null or an empty string")


def _coalescelist_type(*candidates: Value) -> Type:
    for candidate in candidates:
        if not candidate.is_known:
            return DYNAMIC
        if not isinstance(candidate.type, ListOf | TupleOf):
            raise wrong_kind(candidate, "a list or tuple")
    return candidates[0].type if len({candidate.type for candidate in candidates}) == 1 else DYNAMIC


@function(variadic=_CANDIDATES, returns=_coalescelist_type)
def coalescelist(*candidates: Value, result_type: Type) -> Value:
    for candidate in candidates:
        if not candidate.is_known:
            return unknown(result_type)
        if candidate.raw:
            return candidate
    raise FunctionError("no argument has any elements")


@function(Param("list", prepaid=False), Param("value"), returns=BOOL)
def contains(items: Value, wanted: Value, *, indexes: Indexes, release: Release) -> Value | bool:
    if not isinstance(items.type, SEQUENCES):
        raise wrong_kind(items, "a list, set or tuple")
    matches = list(indexes.matches(items, wanted, release))
    return unknown(BOOL) if matches and matches[-1] is None else bool(matches)


@function(Param("list", prepaid=False), Param("value"), returns=NUMBER)
def index(items: Value, wanted: Value, *, indexes: Indexes, release: Release) -> Value | int:
    if not isinstance(items.type, ListOf | TupleOf):
        raise wrong_kind(items, "a list or tuple")
    for position in indexes.matches(items, wanted, release):
        return unknown(NUMBER) if position is None else position
    raise FunctionError("the value is not in the list")


def _key_list_type(keys: Value, wanted: Value) -> Type:
    common = unify([keys.type, wanted.type])
    if common is None:
        raise FunctionError("the keys and the search set have no type in common")
    return common


def _matchkeys_type(values: Value, keys: Value, wanted: Value) -> Type:
    _key_list_type(keys, wanted)
    return values.type


@function(
    Param("values", ListOf(DYNAMIC)),
    Param("keys", ListOf(DYNAMIC)),
    Param("searchset", ListOf(DYNAMIC)),
    returns=_matchkeys_type,
)
def matchkeys(values: Value, keys: Value, wanted: Value) -> Value:
    if len(values.elements) != len(keys.elements):
        raise FunctionError("there must be as many keys as values")
    common = _key_list_type(keys, wanted)
    keys, wanted = convert(keys, common), convert(wanted, common)
    if wanted.elements and not (values.is_wholly_known and keys.is_wholly_known):
        return unknown(values.type)
    if wanted.is_wholly_known:
        identities = set(map(identity, wanted.elements))
        answers: list[bool | None] = [identity(key) in identities for key in keys.elements]
    else:
        answers = [_first_answer(key, wanted) for key in keys.elements]
    # Terraform answers with an empty list, not an unknown one, where a comparison is undecided.
    kept = () if None in answers else tuple(itertools.compress(values.elements, answers))
    return container(values.type, kept)


def _first_answer(key: Value, wanted: Value) -> bool | None:
    limits.spend(len(wanted.elements))
    answers = (are_equal(key, candidate) for candidate in wanted.elements)
    return next((answer for answer in answers if answer is not False), False)


def _length_type(value: Value) -> Type:
    if value.type in (NUMBER, BOOL):
        raise wrong_kind(value, "a string, a collection, a tuple or an object")
    return NUMBER


@function(Param("value", unknown=True, dynamic=True, marked=True, prepaid=False), returns=_length_type)
def length(value: Value, *, release: Release) -> Value:
    if value.type is DYNAMIC:
        return unknown(NUMBER).with_marks(value.marks)
    if isinstance(value.type, ObjectOf):
        return integer(len(value.type.attributes)).with_marks(value.marks)
    if value.type is not STRING:
        return refinements.length(value)
    limits.spend_on_text(4 * value.size)
    count = len(characters(refinements.known_prefix(value), release))
    at_least = Refinement(low=numbers.from_int(count))
    return (integer(count) if value.is_known else refinements.refined(NUMBER, at_least)).with_marks(
        value.marks
    )
