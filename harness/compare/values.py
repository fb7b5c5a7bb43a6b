"""Looking into values and types, by path."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from typing import Any

import regex

from harness.expectation import ABSENT, VARIES, MaybeJson, Patterns
from harness.notation import ValuePath, is_type, member_type, type_kind
from harness.observation import Json
from harness.wording import shorten

_PATTERN_SECONDS = ContextVar("pattern_seconds", default=60.0)


class SlowPattern(ValueError):
    """A regular expression of `matches` ran out of time."""


def value_at(value: MaybeJson, path: ValuePath) -> MaybeJson:
    for key in path:
        if isinstance(value, dict) and isinstance(key, str):
            value = value.get(key, ABSENT)
        elif isinstance(value, list) and isinstance(key, int) and 0 <= key < len(value):
            value = value[key]
        else:
            return ABSENT
    return value


def with_value(value: Json, path: ValuePath, new: MaybeJson) -> Json:
    """A copy, unchanged if the path leads nowhere. ABSENT takes a key out, and leaves a null in a list."""
    if not path:
        return None if new is ABSENT else new
    key, rest = path[0], path[1:]
    if isinstance(value, dict) and isinstance(key, str):
        if not rest and new is ABSENT:
            return {name: member for name, member in value.items() if name != key}
        if key in value or not rest:
            return {**value, key: with_value(value.get(key), rest, new)}
    if isinstance(value, list) and isinstance(key, int) and 0 <= key < len(value):
        return [*value[:key], with_value(value[key], rest, new), *value[key + 1 :]]
    return value


def without(value: Json, paths: list[ValuePath]) -> Json:
    for path in paths:
        value = with_value(value, path, ABSENT)
    return value


def without_nulls(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: without_nulls(member) for key, member in value.items() if member is not None}
    return list(map(without_nulls, value)) if isinstance(value, list) else value


def with_texts(value: Json, change: Callable[[str], str]) -> Json:
    """Changes every string, and every key."""
    if isinstance(value, dict):
        return {change(key): with_texts(member, change) for key, member in value.items()}
    if isinstance(value, list):
        return [with_texts(member, change) for member in value]
    return change(value) if isinstance(value, str) else value


def members(value: Json) -> Iterator[tuple[str | int, Json]]:
    yield from value.items() if isinstance(value, dict) else ()
    yield from enumerate(value) if isinstance(value, list) else ()


def leaves(value: Json, path: ValuePath = ()) -> Iterator[tuple[ValuePath, Json]]:
    """An empty collection is a leaf too."""
    if value and isinstance(value, dict | list):
        for key, member in members(value):
            yield from leaves(member, (*path, key))
    else:
        yield path, value


def is_within(path: ValuePath, outer: ValuePath) -> bool:
    return path[: len(outer)] == outer


def path_of(written: Json) -> ValuePath | None:
    """Reads a path of `unknown` or `sensitive`. None if it is not one."""
    if not isinstance(written, list):
        return None
    if not all(map(_is_key, written)):
        return None
    return tuple(int(key) if isinstance(key, Decimal) else str(key) for key in written)


def _is_key(key: Json) -> bool:
    return isinstance(key, str) or (isinstance(key, Decimal) and 0 <= key < 10**9 and key == int(key))


def type_at(type_: Json, path: ValuePath) -> Json:
    for key in path:
        type_ = member_type(type_, key)
    return type_


def is_open(value: dict[str, Json]) -> bool:
    """Whether the object has further keys, which vary."""
    return VARIES in value and any(key is VARIES for key in value)


def is_wrapper(value: MaybeJson) -> bool:
    """Whether it has the form in which a state file holds a value of the dynamic type."""
    return isinstance(value, dict) and value.keys() == {"value", "type"} and is_type(value["type"])


def exact(value: Json) -> tuple[Any, ...]:
    """A key that orders all values, and under which `true` is not `1`."""
    match value:
        case None:
            return ("null",)
        case bool() | Decimal() | str():
            return (type(value).__name__, value)
        case list():
            return ("list", *map(exact, value))
        case _:
            return ("object", *[(name, exact(value[name])) for name in sorted(value)])


def up_to_a_set(path: ValuePath, type_: Json) -> ValuePath:
    for length, key in enumerate(path):
        if type_kind(type_) == "set":
            return path[:length]
        type_ = member_type(type_, key)
    return path


@contextmanager
def patterns_held_to(seconds: float) -> Iterator[None]:
    token = _PATTERN_SECONDS.set(seconds)
    try:
        yield
    finally:
        _PATTERN_SECONDS.reset(token)


def matched_paths(value: Json, patterns: Patterns) -> list[ValuePath]:
    """The leaves that are strings and match their pattern whole. Raises SlowPattern."""
    found = {path: value_at(value, path) for path in patterns}
    return [
        path
        for path, leaf in found.items()
        if isinstance(leaf, str) and _matches(patterns[path].pattern, leaf)
    ]


def _matches(pattern: str, text: str) -> bool:
    timeout = _PATTERN_SECONDS.get()
    try:
        # Unlike `re`, this module can be stopped.
        return regex.fullmatch(pattern, text, timeout=timeout) is not None
    except TimeoutError:
        raise SlowPattern(f"`matches: {shorten(pattern, 60)}` took more than {timeout:g} s") from None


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
    return [(key, *path) for key, paths in below for path in paths]
