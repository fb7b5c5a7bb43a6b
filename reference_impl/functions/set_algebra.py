"""Unions, intersections, differences and products of sets."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence

from reference_impl import limits
from reference_impl.changes.expressions import REFINED_UNKNOWNS
from reference_impl.functions.arguments import converted, has_known_length, wrong_kind
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function
from reference_impl.values import numbers, refinements
from reference_impl.values.conversion import convert
from reference_impl.values.sets import membership, set_of
from reference_impl.values.types import DYNAMIC, Collection, ListOf, SetOf, TupleOf, Type
from reference_impl.values.unification import unify
from reference_impl.values.value import Refinement, Value, list_of, marks_of, tuple_of, unknown

_ANY_SET = SetOf(DYNAMIC)
_FIRST, _OTHERS = Param("first_set", _ANY_SET), Param("other_sets", _ANY_SET)
# Past these, Terraform no longer bounds the length of an unknown product.
_LONGEST_BOUNDED_FACTOR = 1024
_LONGEST_BOUNDED_PRODUCT = 2048


def _common_type(*sets: Value) -> Type:
    deciding = [each.type for each in sets if each.type != _ANY_SET or each.raw != ()]
    element = unify(child for each in deciding for child in each.children) if deciding else DYNAMIC
    if element is None:
        raise FunctionError("the sets' elements have no type in common")
    return SetOf(element)


def _all_as(sets: Sequence[Value], common: Type) -> Iterator[Value]:
    return (converted(each, common, blame=position) for position, each in enumerate(sets))


def _of_one_type(sets: Iterable[Value]) -> list[Value]:
    alike = list(sets)
    if len({each.type for each in alike}) > 1:
        raise FunctionError("the sets' elements have no type in common")
    return alike


def _filtered(sets: Sequence[Value], common: Type, *, keep_shared: bool) -> Value:
    # Those before the first unknown can already fail to combine. Converting one can make it known.
    known = _of_one_type(itertools.takewhile(lambda each: each.is_wholly_known, _all_as(sets, common)))
    if len(known) < len(sets):
        return unknown(common)
    first, *others = known
    kept = {membership(member): member for member in first.elements}
    for other in others:
        present = set(map(membership, other.elements))
        kept = {key: member for key, member in kept.items() if (key in present) == keep_shared}
    return set_of(kept.values(), *first.type.children)


@function(_FIRST, variadic=_OTHERS, returns=_common_type)
def setunion(*sets: Value, result_type: Type) -> Value:
    alike = _of_one_type(_all_as(sets, result_type))
    return set_of([member for each in alike for member in each.elements], *alike[0].type.children)


@function(_FIRST, variadic=_OTHERS, returns=_common_type)
def setintersection(*sets: Value, result_type: Type) -> Value:
    return _filtered(sets, result_type, keep_shared=True)


@function(Param("a", _ANY_SET), Param("b", _ANY_SET), returns=_common_type)
def setsubtract(*sets: Value, result_type: Type) -> Value:
    return _filtered(sets, result_type, keep_shared=False)


def _factor_type(position: int, factor: Value) -> Type:
    if isinstance(factor.type, ListOf | SetOf):
        return factor.type.element
    if not isinstance(factor.type, TupleOf):
        raise wrong_kind(factor, "a list, set or tuple", blame=position)
    common = unify(factor.type.elements or [DYNAMIC])
    if common is None:
        raise ArgumentError(position, "its elements have no type in common")
    return common


def _product_type(*factors: Value) -> Type:
    if len(factors) < 2:
        raise FunctionError("at least two arguments are needed")
    row = TupleOf(itertools.starmap(_factor_type, enumerate(factors)))
    return SetOf(row) if any(isinstance(factor.type, SetOf) for factor in factors) else ListOf(row)


def _unknown_product(factors: Sequence[Value], product_type: Type) -> Value:
    most = 1
    for factor in factors:
        if factor.is_known and not has_known_length(factor):
            return unknown(product_type)
        longest = int(refinements.number_bounds(refinements.length(factor))[1])
        most *= longest
        if longest > _LONGEST_BOUNDED_FACTOR or most > _LONGEST_BOUNDED_PRODUCT:
            return unknown(product_type)
    # Terraform takes the product to have an element even where a factor may turn out empty.
    bounds = Refinement(low=numbers.from_int(min(most, 1)), high=numbers.from_int(most))
    return refinements.refined(product_type, bounds)


@function(variadic=Param("sets", unknown=REFINED_UNKNOWNS, marked=True), returns=_product_type)
def setproduct(*factors: Value, result_type: Collection) -> Value:
    marks = marks_of(factors)
    if not all(map(has_known_length, factors)):
        return _unknown_product(factors, result_type).with_marks(marks)
    count = math.prod(len(factor.elements) for factor in factors)
    limits.spend(count * len(factors))
    columns = [
        [convert(member, column_type) for member in factor.elements] if count else []
        for factor, column_type in zip(factors, result_type.element.children, strict=True)
    ]
    collect = set_of if isinstance(result_type, SetOf) else list_of
    return collect(map(tuple_of, itertools.product(*columns)), result_type.element).with_marks(marks)
