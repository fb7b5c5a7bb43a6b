"""What a conversion does to a value, what forces it, and the type under which it would not."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from harness.explain.showing import NAME, Path
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.sets import identity
from reference_impl.values.types import (
    DYNAMIC,
    MAPPINGS,
    PRIMITIVES,
    SEQUENCES,
    STRING,
    Collection,
    ListOf,
    MapOf,
    ObjectOf,
    SetOf,
    TupleOf,
    Type,
)
from reference_impl.values.value import Value

_Placed: TypeAlias = list[tuple[Path, Type]]


class Change(NamedTuple):
    kind: Literal["unified", "declared", "respelt", "dropped", "merged"]
    """To a string, to match others; to the declared type; the same, but losing its spelling; an attribute
    that the type lacks; a set's repeated members."""
    path: Path
    before: Value
    after: Value | None = None


class Cause(NamedTuple):
    string: Path
    """The string that the others had to match."""
    uneven: Sequence[Path] = ()
    """The members that only some siblings have, without which it would not have had to be matched."""


def changes(before: Value, actual: Type, declared: Type, path: Path = ()) -> Iterator[Change]:
    """`actual` is the type that it came to have. The members of a marked value are marked in the changes."""
    if before.is_null or before.type is DYNAMIC or before.type == actual:
        return
    if actual in PRIMITIVES:
        after = convert(before, actual)
        if declared is DYNAMIC:
            yield Change("unified", path, before, after)
        else:
            is_kept = not before.is_known or identity(convert(after, before.type)) == identity(before)
            yield Change("declared" if is_kept else "respelt", path, before, after)
    elif before.has_members:
        for step, member in members_of(before).items():
            place, inner = (*path, step), member.with_marks(before.marks)
            if isinstance(actual, ObjectOf) and step not in actual.attributes:
                yield Change("dropped", place, inner)
            else:
                yield from changes(inner, _inside(actual, step), _inside(declared, step), place)
        if isinstance(declared, SetOf) and len((after := convert(before, declared)).raw) < len(before.raw):
            yield Change("merged", path, before, after)


def members_of(value: Value) -> Mapping[str | int, Value]:
    return value.raw if isinstance(value.raw, dict) else dict(enumerate(value.elements))


def _inside(outer: Type, step: str | int) -> Type:
    return outer.element if isinstance(outer, Collection) else _member_types(outer).get(step, DYNAMIC)


def _member_types(outer: Type) -> dict[str | int, Type]:
    """A collection's elements stand under the one step `*`."""
    if isinstance(outer, Collection):
        return {"*": outer.element}
    steps = outer.attributes if isinstance(outer, ObjectOf) else range(len(tuple(outer.children)))
    return dict(zip(steps, outer.children, strict=True))


def cause_of(path: Path, given: Type, declared: Type) -> Cause | None:
    """Why the member at this path became a string: the nearest declared collection that explains it."""
    found = None
    for depth, step in enumerate(path):
        if isinstance(declared, Collection):
            found = _among(_members([(path[:depth], given)]), path[depth + 1 :]) or found
        given, declared = _inside(given, step), _inside(declared, step)
    return found


def _members(siblings: _Placed) -> _Placed:
    return [((*path, step), each) for path, outer in siblings for step, each in _member_types(outer).items()]


def _among(siblings: _Placed, steps: Path) -> Cause | None:
    counterparts = siblings
    for step in steps:
        counterparts = [each for each in _members(counterparts) if each[0][-1] in (step, "*")]
    if strings := [path for path, each in counterparts if each is STRING]:
        return Cause(strings[0])
    uneven: list[Path] = []
    for step in steps:
        shapes = [set(_member_types(each)) for _, each in siblings if each is not DYNAMIC]
        shared, members = set.intersection(*shapes), _members(siblings)
        odd = [path for path, _ in members if path[-1] not in shared]
        uneven = uneven or [path for path in odd if path[-1] != "*"]
        siblings = members if odd else [each for each in members if each[0][-1] in (step, "*")]
    return next((Cause(path, uneven) for path, each in siblings if each is STRING), None)


def preserving_type(given: Value, declared: Type) -> Type:
    """As near to the declared type as can be, but converting no string, number or bool of this value."""
    proposed = _fitting([given.type], declared) or DYNAMIC
    try:
        found = changes(given, convert(given, proposed).type, proposed)
        return DYNAMIC if any(each.kind == "unified" for each in found) else proposed
    except ConversionError:
        return DYNAMIC


def _fitting(given: Sequence[Type], declared: Type) -> Type | None:
    types = [each for each in dict.fromkeys(given) if each is not DYNAMIC]
    if not types:
        return declared
    if all(each in PRIMITIVES for each in types):
        return types[0] if len(types) == 1 else None
    is_keyed = all(isinstance(each, MAPPINGS) for each in types)
    if not (is_keyed or all(isinstance(each, SEQUENCES) for each in types)):
        return None
    objects = [each for each in types if isinstance(each, ObjectOf)]
    if isinstance(declared, Collection) or len(objects) < len(types):
        kind = type(declared) if isinstance(declared, Collection) else MapOf if is_keyed else ListOf
        children = [child for each in types for child in each.children]
        if element := _fitting(children, _inside(declared, "*")):
            return kind(element)
    if len(objects) == len(types):
        return _fitting_object(objects, declared)
    return types[0] if len(types) == 1 and isinstance(types[0], TupleOf) else None


def _fitting_object(objects: Sequence[ObjectOf], declared: Type) -> Type | None:
    is_declared = isinstance(declared, ObjectOf)
    names = {name for each in (declared, *objects) if isinstance(each, ObjectOf) for name in each.attributes}
    attributes, optional = {}, set(declared.optional if isinstance(declared, ObjectOf) else ())
    for name in _member_types(declared) if is_declared else names:
        column = [each.attributes[name] for each in objects if name in each.attributes]
        fitting = _fitting(column, _inside(declared, name) if is_declared else DYNAMIC)
        if fitting is None or not NAME.fullmatch(str(name)):
            return None
        attributes[str(name)] = fitting
        if len(column) < len(objects):
            optional.add(str(name))
    return ObjectOf(attributes, frozenset(optional))
