"""Exact comparison of values and types."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

from harness.expectation import ABSENT, MaybeJson, Patterns
from harness.notation import ValuePath, member_type, type_kind
from harness.observation import Json

_MOST_PATHS = 20


def value_at(value: MaybeJson, path: ValuePath) -> MaybeJson:
    for key in path:
        if isinstance(value, dict) and isinstance(key, str):
            value = value.get(key, ABSENT)
        elif isinstance(value, list) and isinstance(key, int) and key < len(value):
            value = value[key]
        else:
            return ABSENT
    return value


def type_at(type_: Json, path: ValuePath) -> Json:
    for key in path:
        type_ = member_type(type_, key)
    return type_


def matched_paths(value: Json, patterns: Patterns) -> list[ValuePath]:
    """The leaves that are strings and match their pattern whole."""
    leaves = {path: value_at(value, path) for path in patterns}
    return [path for path, leaf in leaves.items() if isinstance(leaf, str) and patterns[path].fullmatch(leaf)]


def without(value: Json, paths: list[ValuePath]) -> Json:
    """Takes out the members at these paths. In a list a null holds their place."""
    for path in paths:
        value = _without(value, path)
    return value


def _without(value: Json, path: ValuePath) -> Json:
    if not path:
        return None
    key, rest = path[0], path[1:]
    if isinstance(value, dict) and isinstance(key, str) and key in value:
        if rest:
            return {**value, key: _without(value[key], rest)}
        return {name: member for name, member in value.items() if name != key}
    if isinstance(value, list) and isinstance(key, int) and key < len(value):
        return [*value[:key], _without(value[key], rest), *value[key + 1 :]]
    return value


def differing_values(left: Json, right: Json, type_: Json) -> list[ValuePath]:
    """Paths at which two values differ. The type says where the sets are; a path stops at one."""
    left, right = _with_sorted_sets(left, type_), _with_sorted_sets(right, type_)
    if _exact(left) == _exact(right):
        return []
    paths = dict.fromkeys(_up_to_a_set(path, type_) for path in _deep_paths(left, right))
    # deepdiff only places a difference. It is never asked whether there is one.
    return sorted(paths, key=_in_path_order)[:_MOST_PATHS] or [()]


def _in_path_order(path: ValuePath) -> list[tuple[bool, str | int]]:
    return [(isinstance(key, str), key) for key in path]


def _deep_paths(left: Json, right: Json) -> Iterator[ValuePath]:
    from deepdiff import DeepDiff

    try:
        tree: Any = DeepDiff(
            left,
            right,
            view="tree",
            ignore_private_variables=False,
            zip_ordered_iterables=True,
            threshold_to_diff_deeper=0,
        )
    except RecursionError:
        return
    for levels in tree.values():
        for level in levels:
            yield tuple(level.path(output_format="list"))


def _with_sorted_sets(value: Json, type_: Json) -> Json:
    if not isinstance(type_, list):
        return value
    if isinstance(value, dict):
        return {name: _with_sorted_sets(member, member_type(type_, name)) for name, member in value.items()}
    if isinstance(value, list):
        members = [_with_sorted_sets(member, member_type(type_, index)) for index, member in enumerate(value)]
        return sorted(members, key=_exact) if type_kind(type_) == "set" else members
    return value


def _exact(value: Json) -> tuple[Any, ...]:
    """A key that orders all values, and under which `true` is not `1`."""
    match value:
        case None:
            return ("null",)
        case bool() | Decimal() | str():
            return (type(value).__name__, value)
        case list():
            return ("list", *map(_exact, value))
        case _:
            return ("object", *[(name, _exact(value[name])) for name in sorted(value)])


def _up_to_a_set(path: ValuePath, type_: Json) -> ValuePath:
    for length, key in enumerate(path):
        if type_kind(type_) == "set":
            return path[:length]
        type_ = member_type(type_, key)
    return path


def differing_types(left: Json, right: Json) -> list[ValuePath]:
    """Paths at which two types differ, as far down as their objects and tuples have one shape."""
    if left == right:
        return []
    keys: list[str | int]
    match left, right:
        case ["object", dict(ours)], ["object", dict(theirs)] if ours.keys() == theirs.keys():
            keys = [*sorted(ours)]
        case ["tuple", list(first)], ["tuple", list(second)] if len(first) == len(second):
            keys = [*range(len(first))]
        case _:
            return [()]
    below = ((key, differing_types(member_type(left, key), member_type(right, key))) for key in keys)
    return list(islice(((key, *path) for key, paths in below for path in paths), _MOST_PATHS))
