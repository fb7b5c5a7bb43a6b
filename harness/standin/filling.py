"""Filling a configuration, invented values and tokens, as docs/providers.md sets them out."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from harness.standin.schema import Schema, attribute_type, attributes_of, body_of, nested_blocks_of
from harness.standin.values import UNKNOWN, Type, Value, canonical_text, from_state, object_of, tuple_of

Supply: TypeAlias = Callable[[str, Type], Value]
"""What a computed attribute gets, from its names joined with dots and its type."""

_INVENTED_PRIMITIVES = {"number": 0, "bool": False, "dynamic": None}


def filled(configuration: Value, block: Schema, supply: Supply | None, prefix: str = "") -> Value:
    """With no `supply`, it only makes the write-only attributes null."""
    if not isinstance(configuration.content, dict):
        return configuration
    members = dict(configuration.content)

    def descend(name: str, mode: str, inner: Schema) -> Value:
        def fill(each: Value) -> Value:
            return filled(each, inner, supply, f"{prefix}{name}.")

        member: Value = members[name]
        if mode in ("single", "group"):
            return fill(member)
        return member.with_each(fill) if member.members else member

    for name, attribute in attributes_of(block).items():
        if attribute.get("write_only"):
            members[name] = Value(attribute_type(attribute), None)
        elif supply and attribute.get("computed") and members[name].content is None:
            members[name] = supply(prefix + name, attribute_type(attribute))
        elif nested := attribute.get("nested_type"):
            members[name] = descend(name, nested["nesting_mode"], nested)
    for name, nested in nested_blocks_of(block).items():
        members[name] = descend(name, nested["nesting_mode"], body_of(nested))
    return object_of(members)


def unknowns(_path: str, type_: Type) -> Value:
    return Value(type_, UNKNOWN)


def as_in_an_apply(name: str, token: str, given: Mapping[str, Any]) -> Supply:
    def supply(path: str, type_: Type) -> Value:
        return from_state(given[path], type_) if path in given else invented(type_, f"{name}.{path}", token)

    return supply


def invented(type_: Type, path: str, token: str) -> Value:
    if isinstance(type_, str):
        return Value(type_, f"{path}-{token}" if type_ == "string" else _INVENTED_PRIMITIVES[type_])
    kind, inner = type_[:2]
    if kind == "object":
        return object_of({name: invented(each, f"{path}.{name}", token) for name, each in inner.items()})
    if kind == "tuple":
        return tuple_of([invented(each, path, token) for each in inner])
    element = invented(inner, path, token)
    return Value([kind, element.type], {"key": element} if kind == "map" else [element])


def token_of(name: str, value: Value) -> str:
    text = canonical_text(tuple_of([Value("string", name), value]))
    return hashlib.sha256(text.encode()).hexdigest()[:8]
