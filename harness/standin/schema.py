"""A block of `terraform providers schema -json`: the type that it implies, and its empty configuration."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from harness.standin.values import Type, Value, object_of, tuple_of

Schema: TypeAlias = Mapping[str, Any]
"""Any part of a provider's schema. A `nested_type` reads as a block that has only attributes."""


def attributes_of(block: Schema) -> Mapping[str, Schema]:
    return block.get("attributes") or {}


def nested_blocks_of(block: Schema) -> Mapping[str, Schema]:
    return block.get("block_types") or {}


def body_of(holder: Schema) -> Schema:
    """The block of a provider, a resource type or a nested block."""
    return holder.get("block") or {}


def block_type(block: Schema) -> Type:
    attributes = {name: attribute_type(each) for name, each in attributes_of(block).items()}
    blocks = {name: _nested_block_type(each) for name, each in nested_blocks_of(block).items()}
    return ["object", attributes | blocks]


def attribute_type(attribute: Schema) -> Type:
    if nested := attribute.get("nested_type"):
        return _nested(nested["nesting_mode"], block_type(nested))
    return attribute["type"]


def empty_configuration(block: Schema) -> Value:
    attributes = {name: Value(attribute_type(each), None) for name, each in attributes_of(block).items()}
    return object_of(attributes | {name: _absent(each) for name, each in nested_blocks_of(block).items()})


def without_write_only(schema: Schema) -> Schema:
    """An attribute that is itself named `write_only` stays, as its entry is not `true`."""
    return {
        key: without_write_only(each) if isinstance(each, dict) else each
        for key, each in schema.items()
        if not (key == "write_only" and each is True)
    }


def _absent(nested: Schema) -> Value:
    mode, type_ = nested["nesting_mode"], _nested_block_type(nested)
    if mode == "group":
        return empty_configuration(body_of(nested))
    if mode == "single":
        return Value(type_, None)
    if type_ == "dynamic":
        return object_of({}) if mode == "map" else tuple_of([])
    return Value(type_, {} if mode == "map" else [])


def _nested_block_type(nested: Schema) -> Type:
    mode, element_type = nested["nesting_mode"], block_type(body_of(nested))
    # Its blocks may then differ in type, so they make a tuple or an object.
    return "dynamic" if mode in ("list", "map") and has_dynamic(element_type) else _nested(mode, element_type)


def _nested(mode: str, element_type: Type) -> Type:
    return element_type if mode in ("single", "group") else [mode, element_type]


def has_dynamic(type_: Type) -> bool:
    if isinstance(type_, str):
        return type_ == "dynamic"
    kind, inner = type_[:2]
    return any(
        map(has_dynamic, inner.values() if kind == "object" else inner if kind == "tuple" else [inner])
    )
