"""Going through the members of a value, and the paths to those that are marked or unknown."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from reference_impl.values.sets import set_of
from reference_impl.values.types import ListOf, MapOf, SetOf
from reference_impl.values.value import MixedElements, Value, container, list_of, map_of, object_of, tuple_of

Key: TypeAlias = str | int
"""A set's members are counted in their order, as in JSON."""
Path: TypeAlias = tuple[Key, ...]


def keyed_members(value: Value) -> Iterator[tuple[Key, Value]]:
    """None for a value that has no members."""
    if type(value.raw) is dict:
        yield from value.raw.items()
    elif value.has_members:
        yield from enumerate(value.raw)


def member_at(value: Value, key: Key) -> Value | None:
    if type(value.raw) is dict:
        return value.raw.get(key)
    return (
        value.elements[key] if value.has_members and isinstance(key, int) and key < len(value.raw) else None
    )


def with_members_changed(value: Value, change: Callable[[Key, Value], Value]) -> Value:
    """The same kind of container, with the same marks. A list or map of mixed types is a tuple or object."""
    members = {key: change(key, each) for key, each in keyed_members(value)}
    pairs = list(zip(members.values(), value.elements, strict=True))
    if all(new is old for new, old in pairs):
        return value
    named = {str(key): each for key, each in members.items()} if type(value.raw) is dict else None
    if isinstance(value.type, SetOf):
        rebuilt = set_of(members.values())
    elif all(new.type == old.type for new, old in pairs):
        rebuilt = container(value.type, named or tuple(members.values()))
    else:
        rebuilt = _retyped(value, named, list(members.values()))
    return rebuilt.with_marks(value.marks)


def _retyped(original: Value, named: dict[str, Value] | None, members: list[Value]) -> Value:
    try:
        if isinstance(original.type, ListOf | MapOf):
            return map_of(named) if named else list_of(members)
    except MixedElements:
        pass
    return object_of(named) if named else tuple_of(members)


def marked_like(value: Value, model: Value) -> Value:
    """The value with the model's marks, wherever it has the same path."""
    if not model.deep_marks:
        return value
    if value.has_members and model.has_members and not isinstance(value.type, SetOf):
        value = with_members_changed(
            value, lambda key, each: marked_like(each, member_at(model, key) or each)
        )
    return value.with_marks(model.marks)


def marked_parts(
    value: Value, fits: Callable[[object], bool], path: Path = ()
) -> Iterator[tuple[Path, Value]]:
    """Each part that itself has such a mark, outermost first."""
    if any(map(fits, value.deep_marks)):
        if any(map(fits, value.marks)):
            yield path, value
        for key, member in keyed_members(value):
            yield from marked_parts(member, fits, (*path, key))


def unknown_paths(value: Value, path: Path = ()) -> Iterator[Path]:
    if not value.is_known:
        yield path
    elif not value.is_wholly_known:
        for key, member in keyed_members(value):
            yield from unknown_paths(member, (*path, key))
