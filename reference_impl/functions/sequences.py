"""Functions that build and take apart lists and tuples."""

from collections.abc import Iterator

from reference_impl import limits
from reference_impl.changes.expressions import REFINED_UNKNOWNS
from reference_impl.changes.functions import ELEMENT_NEGATIVE_INDEX, ELEMENT_NEGATIVE_TUPLE_INDEX
from reference_impl.functions.arguments import converted, has_known_length, type_of_first, wrong_kind
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function, whole
from reference_impl.releases import Release
from reference_impl.values import refinements
from reference_impl.values.numbers import Number
from reference_impl.values.sets import identity
from reference_impl.values.types import (
    DYNAMIC,
    NUMBER,
    SEQUENCES,
    STRING,
    ListOf,
    SetOf,
    TupleOf,
    Type,
)
from reference_impl.values.unification import unify
from reference_impl.values.value import (
    Refinement,
    Value,
    container,
    list_of,
    marks_of,
    null,
    strings,
    tuple_of,
    unknown,
)


def _sequence_of(members: tuple[Value, ...], result_type: Type) -> Value:
    return list_of(members, result_type.element) if isinstance(result_type, ListOf) else tuple_of(members)


@function(
    Param("list", ListOf(DYNAMIC), marked=True),
    Param("size", NUMBER, marked=True),
    returns=lambda items, _size: ListOf(items.type),
)
def chunklist(items: Value, size: Value) -> Value:
    step = whole(size.number)
    if step < 0:
        raise FunctionError("the size cannot be negative")
    members = items.elements
    starts = range(0, len(members), step or len(members) or 1)
    chunks = [container(items.type, members[start : start + step] if step else members) for start in starts]
    return list_of(chunks, items.type).with_marks(items.marks | size.marks)


@function(Param("list", ListOf(STRING)), returns=ListOf(STRING))
def compact(items: Value) -> Value:
    if not items.is_wholly_known:
        return unknown(items.type)
    return list_of([item for item in items.elements if item.raw], STRING)


def _concat_type(*sequences: Value) -> Type:
    if not sequences:
        raise FunctionError("at least one list or tuple is needed")
    types = [sequence.type for sequence in sequences]
    if all(isinstance(each, ListOf) for each in types) and (common := unify(types)):
        return common
    members: list[Type] = []
    for position, sequence in enumerate(sequences):
        if isinstance(sequence.type, TupleOf):
            members += sequence.type.elements
        elif not isinstance(sequence.type, ListOf):
            raise wrong_kind(sequence, "a list or tuple", blame=position)
        elif sequence.is_known:
            members += [sequence.type.element] * len(sequence.elements)
        else:
            return DYNAMIC
        limits.spend(sequence.size)
    return TupleOf(members)


@function(variadic=Param("seqs", marked=True, prepaid=False), returns=_concat_type)
def concat(*sequences: Value, result_type: Type) -> Value:
    if isinstance(result_type, ListOf):
        sequences = tuple(
            converted(each, result_type, blame=position) for position, each in enumerate(sequences)
        )
    members = tuple(member for sequence in sequences for member in sequence.elements)
    return _sequence_of(members, result_type).with_marks(marks_of(sequences))


@function(Param("list", ListOf(DYNAMIC)), returns=type_of_first)
def distinct(items: Value, *, result_type: Type, release: Release) -> Value:
    if not items.is_wholly_known:
        return unknown(result_type)
    firsts: dict[object, Value] = {}
    for item in items.elements:
        firsts.setdefault(identity(item, release), item)
    return container(result_type, tuple(firsts.values()))


def _wrapped(index: Number, count: int) -> int:
    position = whole(index)
    if not count:
        raise FunctionError("an empty list has no element to give")
    return position % count


def _element_type(items: Value, index: Value, *, release: Release) -> Type:
    is_negative = index.is_known and index.number < 0
    if is_negative and not release.has(ELEMENT_NEGATIVE_INDEX):
        raise FunctionError("the index cannot be negative")
    if isinstance(items.type, ListOf):
        return items.type.element
    if not isinstance(items.type, TupleOf):
        raise wrong_kind(items, "a list or tuple")
    if not index.is_known:
        return DYNAMIC
    position = _wrapped(index.number, len(items.type.elements))
    if is_negative and position and not release.has(ELEMENT_NEGATIVE_TUPLE_INDEX):
        raise FunctionError("the index of a tuple cannot be negative")
    return items.type.elements[position]


@function(
    Param("list", marked=True, prepaid=False),
    Param("index", NUMBER),
    returns=_element_type,
    may_give_null=True,
)
def element(items: Value, index: Number) -> Value:
    return items.elements[_wrapped(index, len(items.elements))].with_marks(items.marks)


def _flatten_type(items: Value) -> Type:
    if items.is_wholly_known and not isinstance(items.type, SEQUENCES):
        raise wrong_kind(items, "a list, set or tuple")
    return DYNAMIC


def _is_nested(member: Value) -> bool:
    return isinstance(member.type, SEQUENCES) and not member.is_null


def _walk(sequence: Value) -> Iterator[Value]:
    """The sequence, and everything in it and in its nested sequences, in order."""
    pending = [sequence]
    while pending:
        item = pending.pop()
        yield item
        if item.has_members and (item is sequence or _is_nested(item)):
            limits.spend(len(item.raw))
            pending += reversed(item.elements)


def _may_be_any_length(member: Value) -> bool:
    if member.is_known:
        return isinstance(member.type, SetOf) and _is_nested(member) and not has_known_length(member)
    return _is_nested(member) or (member.type is DYNAMIC and not member.marks)


@function(Param("list", marked=True), returns=_flatten_type)
def flatten(items: Value) -> Value:
    found = list(_walk(items))
    marks = items.marks | marks_of(filter(_is_nested, found))
    if any(map(_may_be_any_length, found)):
        return unknown().with_marks(marks)
    return tuple_of([each for each in found[1:] if not _is_nested(each)]).with_marks(marks)


def _one_type(items: Value) -> Type:
    if isinstance(items.type, ListOf | SetOf):
        return items.type.element
    if isinstance(items.type, TupleOf) and len(items.type.elements) <= 1:
        return next(iter(items.type.elements), DYNAMIC)
    raise ArgumentError(0, "a list, set or tuple with at most one element is needed")


@function(Param("list"), returns=_one_type, may_give_null=True)
def one(items: Value, *, result_type: Type) -> Value:
    if not has_known_length(items):
        return unknown(result_type)
    if len(items.elements) > 1:
        raise ArgumentError(0, "it has more than one element")
    return items.elements[0] if items.elements else null(result_type)


def _reverse_type(items: Value) -> Type:
    if isinstance(items.type, TupleOf):
        return TupleOf(reversed(items.type.elements))
    if isinstance(items.type, ListOf | SetOf):
        return ListOf(items.type.element)
    raise wrong_kind(items, "a list, set or tuple", blame=0)


@function(Param("list", marked=True), returns=_reverse_type)
def reverse(items: Value, *, result_type: Type) -> Value:
    return _sequence_of(items.elements[::-1], result_type).with_marks(items.marks)


def _slice_bound(bound: Value, count: int | None, *, blame: int) -> int | None:
    if not bound.is_known:
        return None
    position = whole(bound.number, blame=blame)
    if position < 0:
        raise ArgumentError(blame, "it cannot be negative")
    if count is not None and position > count:
        raise ArgumentError(blame, "it lies past the end of the list")
    return position


def _slice_type(items: Value, start: Value, end: Value) -> Type:
    if not isinstance(items.type, ListOf | TupleOf):
        raise wrong_kind(items, "a list or tuple", blame=0)
    length = refinements.length(items)
    count = int(length.number) if length.is_known else None
    first, last = _slice_bound(start, count, blame=1), _slice_bound(end, count, blame=2)
    if first is None or last is None:
        return items.type if isinstance(items.type, ListOf) else DYNAMIC
    if first > last:
        raise ArgumentError(1, "the start lies past the end index")
    return items.type if isinstance(items.type, ListOf) else TupleOf(items.type.elements[first:last])


@function(
    Param("list", marked=True, prepaid=False),
    Param("start_index", NUMBER),
    Param("end_index", NUMBER),
    returns=_slice_type,
)
def slice_(items: Value, start: Number, end: Number, *, result_type: Type) -> Value:
    return _sequence_of(items.elements[int(start) : int(end)], result_type).with_marks(items.marks)


@function(Param("list", ListOf(STRING), unknown=REFINED_UNKNOWNS), returns=ListOf(STRING))
def sort(items: Value) -> Value:
    if not items.is_wholly_known:
        return refinements.refined(items.type, Refinement(False, "", *refinements.length_bounds(items)))
    if any(item.is_null for item in items.elements):
        raise FunctionError("a null cannot be sorted")
    return strings(sorted(item.text for item in items.elements))
