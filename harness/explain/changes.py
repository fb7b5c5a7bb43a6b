"""What a conversion does to a value, what forces it, and the type under which it would not."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from harness.explain.language import ConversionError, Type, Value, convert, identity, types
from harness.explain.showing import NAME, Path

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
    if before.is_null or before.type is types.DYNAMIC or before.type == actual:
        return
    if actual in types.PRIMITIVES:
        after = convert(before, actual)
        if declared is types.DYNAMIC:
            yield Change("unified", path, before, after)
        else:
            is_kept = not before.is_known or identity(convert(after, before.type)) == identity(before)
            yield Change("declared" if is_kept else "respelt", path, before, after)
    elif before.has_members:
        for step, member in members_of(before).items():
            place, inner = (*path, step), member.with_marks(before.marks)
            if isinstance(actual, types.ObjectOf) and step not in actual.attributes:
                yield Change("dropped", place, inner)
            else:
                yield from changes(inner, _inside(actual, step), _inside(declared, step), place)
        if isinstance(declared, types.SetOf) and len((after := convert(before, declared)).raw) < len(
            before.raw
        ):
            yield Change("merged", path, before, after)


def members_of(value: Value) -> Mapping[str | int, Value]:
    return value.raw if isinstance(value.raw, dict) else dict(enumerate(value.elements))


def _inside(outer: Type, step: str | int) -> Type:
    return (
        outer.element
        if isinstance(outer, types.Collection)
        else _member_types(outer).get(step, types.DYNAMIC)
    )


def _member_types(outer: Type) -> dict[str | int, Type]:
    """A collection's elements stand under the one step `*`."""
    if isinstance(outer, types.Collection):
        return {"*": outer.element}
    steps = outer.attributes if isinstance(outer, types.ObjectOf) else range(len(tuple(outer.children)))
    return dict(zip(steps, outer.children, strict=True))


def cause_of(path: Path, given: Type, declared: Type) -> Cause | None:
    """Why the member at this path became a string: the nearest declared collection that explains it."""
    found = None
    for depth, step in enumerate(path):
        if isinstance(declared, types.Collection):
            found = _among(_members([(path[:depth], given)]), path[depth + 1 :]) or found
        given, declared = _inside(given, step), _inside(declared, step)
    return found


def _members(siblings: _Placed) -> _Placed:
    return [((*path, step), each) for path, outer in siblings for step, each in _member_types(outer).items()]


def _among(siblings: _Placed, steps: Path) -> Cause | None:
    counterparts = siblings
    for step in steps:
        counterparts = [each for each in _members(counterparts) if each[0][-1] in (step, "*")]
    if strings := [path for path, each in counterparts if each is types.STRING]:
        return Cause(strings[0])
    uneven: list[Path] = []
    for step in steps:
        shapes = [set(_member_types(each)) for _, each in siblings if each is not types.DYNAMIC]
        shared, members = set.intersection(*shapes), _members(siblings)
        odd = [path for path, _ in members if path[-1] not in shared]
        uneven = uneven or [path for path in odd if path[-1] != "*"]
        siblings = members if odd else [each for each in members if each[0][-1] in (step, "*")]
    return next((Cause(path, uneven) for path, each in siblings if each is types.STRING), None)


def preserving_type(given: Value, declared: Type) -> Type:
    """As near to the declared type as can be, but converting no string, number or bool of this value."""
    proposed = _fitting([given.type], declared) or types.DYNAMIC
    try:
        found = changes(given, convert(given, proposed).type, proposed)
        return types.DYNAMIC if any(each.kind == "unified" for each in found) else proposed
    except ConversionError:
        return types.DYNAMIC


def _fitting(given: Sequence[Type], declared: Type) -> Type | None:
    distinct = [each for each in dict.fromkeys(given) if each is not types.DYNAMIC]
    if not distinct:
        return declared
    if all(each in types.PRIMITIVES for each in distinct):
        return distinct[0] if len(distinct) == 1 else None
    is_keyed = all(isinstance(each, types.MAPPINGS) for each in distinct)
    if not (is_keyed or all(isinstance(each, types.SEQUENCES) for each in distinct)):
        return None
    objects = [each for each in distinct if isinstance(each, types.ObjectOf)]
    if isinstance(declared, types.Collection) or len(objects) < len(distinct):
        kind = (
            type(declared)
            if isinstance(declared, types.Collection)
            else types.MapOf
            if is_keyed
            else types.ListOf
        )
        children = [child for each in distinct for child in each.children]
        if element := _fitting(children, _inside(declared, "*")):
            return kind(element)
    if len(objects) == len(distinct):
        return _fitting_object(objects, declared)
    return distinct[0] if len(distinct) == 1 and isinstance(distinct[0], types.TupleOf) else None


def _fitting_object(objects: Sequence[types.ObjectOf], declared: Type) -> Type | None:
    is_declared = isinstance(declared, types.ObjectOf)
    names = {
        name for each in (declared, *objects) if isinstance(each, types.ObjectOf) for name in each.attributes
    }
    attributes, optional = {}, set(declared.optional if isinstance(declared, types.ObjectOf) else ())
    for name in _member_types(declared) if is_declared else names:
        column = [each.attributes[name] for each in objects if name in each.attributes]
        fitting = _fitting(column, _inside(declared, name) if is_declared else types.DYNAMIC)
        if fitting is None or not NAME.fullmatch(str(name)):
            return None
        attributes[str(name)] = fitting
        if len(column) < len(objects):
            optional.add(str(name))
    return types.ObjectOf(attributes, frozenset(optional))
