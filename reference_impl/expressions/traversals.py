"""Steps into a value: attributes, indexes and splats."""

from collections.abc import Sequence

from reference_impl import limits
from reference_impl.changes.expressions import (
    INDEX_CHECKS_UNKNOWN_OBJECT,
    REFINED_UNKNOWNS,
    SPLAT_KEEPS_MARKS,
)
from reference_impl.diagnostics import Range
from reference_impl.expressions.evaluation import Evaluation
from reference_impl.syntax import nodes
from reference_impl.unicode.normalization import normalized
from reference_impl.values import numbers, refinements
from reference_impl.values.types import (
    DYNAMIC,
    MAPPINGS,
    NUMBER,
    SEQUENCES,
    STRING,
    ListOf,
    MapOf,
    ObjectOf,
    TupleOf,
    Type,
    kind_of,
)
from reference_impl.values.value import (
    UNKNOWN,
    MixedElements,
    Refinement,
    Value,
    list_of,
    tuple_of,
    unknown,
)


def traversal(evaluation: Evaluation, node: nodes.Traversal) -> Value:
    count = len(evaluation.errors)
    return _follow(evaluation, evaluation.value(node.source), node.source.range, node.steps, count)


def _follow(
    evaluation: Evaluation, value: Value, start: Range, steps: Sequence[nodes.Step], count: int
) -> Value:
    before_run = len(evaluation.errors)
    for step in steps:
        is_static = nodes.is_static(step)
        if is_static and len(evaluation.errors) > before_run:
            continue  # A run of attributes and literal keys ends at its first error.
        if isinstance(step, nodes.Attribute):
            value = _attribute(evaluation, value, step)
        elif isinstance(step, nodes.Index):
            value = _index(evaluation, value, evaluation.value(step.key), step.range)
        else:
            value = _splat(evaluation, UNKNOWN if len(evaluation.errors) > count else value, start, step)
        if not is_static:
            before_run = len(evaluation.errors)
    return value


def _member(evaluation: Evaluation, value: Value, key: str | int, of: Type) -> Value:
    if not value.is_known:
        return evaluation.marked(unknown(of), value.marks)
    member: Value = value.raw[key]
    return member.with_marks(value.marks)


def _attribute(evaluation: Evaluation, value: Value, step: nodes.Attribute) -> Value:
    owner, name = value.type, normalized(step.name)
    if value.is_null:
        detail = f'This value is null, so it has no attribute "{name}".'
        return evaluation.fail("Attempt to get attribute from null value", detail, step.range)
    if isinstance(owner, ObjectOf) and name in owner.attributes:
        return _member(evaluation, value, name, owner.attributes[name])
    if isinstance(owner, MapOf):
        if value.is_known and name not in value.raw:
            return evaluation.fail("Missing map element", f'This map has no key "{name}".', step.range)
        return _member(evaluation, value, name, owner.element)
    if owner is DYNAMIC:
        return evaluation.marked(UNKNOWN, value.marks)
    return evaluation.fail(
        "Unsupported attribute", f'This {kind_of(owner)} has no attribute "{name}".', step.range
    )


def _index(evaluation: Evaluation, value: Value, given: Value, at: Range) -> Value:
    owner = value.type
    if value.is_null:
        return evaluation.fail(
            "Attempt to index null value", "This value is null, so it has no elements.", at
        )
    if given.is_null:
        return evaluation.fail("Invalid index", "The key is null.", at)
    if DYNAMIC in (owner, given.type):
        return evaluation.marked(UNKNOWN, value.marks)
    if not isinstance(owner, ListOf | TupleOf | MapOf | ObjectOf):
        return evaluation.fail("Invalid index", f"A {kind_of(owner)} has no indexes or keys.", at)
    key = evaluation.converted(
        given, STRING if isinstance(owner, MAPPINGS) else NUMBER, "Invalid index", "The key", at
    )
    if key is None:
        return UNKNOWN
    if isinstance(owner, ListOf | MapOf) and not (key.is_known and value.is_known):
        return evaluation.marked(unknown(owner.element), value.marks)
    if not key.is_known or (
        not value.is_known and isinstance(owner, ObjectOf) and not evaluation.has(INDEX_CHECKS_UNKNOWN_OBJECT)
    ):
        return evaluation.marked(UNKNOWN, value.marks)
    place = key.text if key.type is STRING else numbers.as_int64(key.number)
    member_type = None if place is None else _type_at(value, owner, place)
    if place is None or member_type is None:
        shown = (
            "that key" if key.marks else f'"{place}"' if key.type is STRING else numbers.to_text(key.number)
        )
        return evaluation.fail("Invalid index", f"This {kind_of(owner)} has no element at {shown}.", at)
    member = _member(evaluation, value, place, member_type)
    # An object's attribute does not take the marks of the key that chose it.
    return member if isinstance(owner, ObjectOf) else member.with_marks(key.marks)


def _type_at(value: Value, owner: ListOf | TupleOf | MapOf | ObjectOf, place: str | int) -> Type | None:
    if isinstance(owner, ObjectOf):
        return owner.attributes.get(str(place))
    if isinstance(owner, MapOf):
        return owner.element if place in value.raw else None
    if isinstance(owner, TupleOf):
        return owner.elements[int(place)] if place in range(len(owner.elements)) else None
    return owner.element if place in range(len(value.raw)) else None


def _splat(evaluation: Evaluation, source: Value, start: Range, splat: nodes.Splat) -> Value:
    is_sequence = isinstance(source.type, SEQUENCES)
    if source.is_null:
        if is_sequence:
            return evaluation.fail("Splat of null value", f"This {kind_of(source.type)} is null.", start)
        return evaluation.marked(tuple_of([]), source.marks, SPLAT_KEEPS_MARKS)
    if source.type is DYNAMIC:
        return evaluation.marked(UNKNOWN, source.marks, SPLAT_KEEPS_MARKS)
    if is_sequence:
        result = _splat_sequence(evaluation, source, splat)
        if not source.is_known:
            return evaluation.marked(result, source.marks, REFINED_UNKNOWNS)
        if not (source.raw or isinstance(source.type, TupleOf)):
            return evaluation.marked(result, source.marks, SPLAT_KEEPS_MARKS)
        return result.with_marks(source.marks)
    result = _splat_sequence(evaluation, tuple_of([source]), splat)
    if refinements.is_never_null(evaluation.as_certain(source)):
        return result.with_marks(source.marks)
    # An unknown that turns out null gives no element at all.
    return evaluation.marked(UNKNOWN, source.marks, SPLAT_KEEPS_MARKS)


def _splat_sequence(evaluation: Evaluation, source: Value, splat: nodes.Splat) -> Value:
    count = len(evaluation.errors)
    if not source.is_known:
        result = _result_type(evaluation, source.type, splat)
        if not evaluation.has(REFINED_UNKNOWNS):
            return unknown(result)
        if isinstance(result, TupleOf):
            return unknown(result, not_null=True)
        return refinements.refined(result, Refinement(True, "", *refinements.length_bounds(source)))
    limits.spend(len(source.raw) * len(splat.each))
    results = [_each(evaluation, element, splat) for element in source.elements]
    if len(evaluation.errors) > count:
        count = len(evaluation.errors)
        result = _result_type(evaluation, source.type, splat)
        evaluation.errors_since(count)
        return unknown(result)
    if isinstance(source.type, TupleOf):
        return tuple_of(results)
    try:
        return list_of(results, *([] if results else _result_type(evaluation, source.type, splat).children))
    except MixedElements:
        detail = "The results of this splat differ in type, so they cannot form a list."
        return evaluation.fail("Invalid nested splat expressions", detail, splat.range)


def _each(evaluation: Evaluation, element: Value, splat: nodes.Splat) -> Value:
    return _follow(evaluation, element, splat.range, splat.each, len(evaluation.errors))


def _result_type(evaluation: Evaluation, source: Type, splat: nodes.Splat) -> Type:
    limits.spend(len(source.children) * (1 + len(splat.each)))
    types = [_each(evaluation, unknown(element), splat).type for element in source.children]
    return TupleOf(types) if isinstance(source, TupleOf) else ListOf(types[0])
