"""Terraform's values with their types, in the forms of the wire, of a state file and of canonical text."""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

import msgpack

Type: TypeAlias = Any
"""As Terraform writes one in JSON: `"string"`, or `["list", "number"]`."""

UNKNOWN = msgpack.ExtType(0, b"\0")
"""An unknown value of which nothing is known. Another extension also says what the value cannot be."""


class Value(NamedTuple):
    type: Type
    content: Any
    """None, an unknown or a primitive as on the wire, or a list or dict of values."""

    @property
    def is_unknown(self) -> bool:
        return isinstance(self.content, msgpack.ExtType)

    @property
    def members(self) -> list["Value"]:
        if isinstance(self.content, dict):
            return list(self.content.values())
        return self.content if isinstance(self.content, list) else []

    @property
    def is_wholly_known(self) -> bool:
        return not self.is_unknown and all(member.is_wholly_known for member in self.members)

    def with_each(self, change: Callable[["Value"], "Value"]) -> "Value":
        """This collection, with `change` made to each member."""
        return _collection(self.type, _mapped(self.content, self.type, lambda each, _: change(each)))


def object_of(attributes: dict[str, Value]) -> Value:
    return Value(["object", {name: each.type for name, each in attributes.items()}], attributes)


def tuple_of(elements: list[Value]) -> Value:
    return Value(["tuple", [each.type for each in elements]], elements)


def from_wire(packed: bytes, type_: Type) -> Value:
    # OpenTofu sends no bytes at all for a function's null argument.
    return _from_wire(msgpack.unpackb(packed) if packed else None, type_)


def to_wire(value: Value, type_: Type) -> bytes:
    return bytes(msgpack.packb(_to_wire(value, type_)))


def from_state(held: Any, type_: Type) -> Value:
    """From JSON as a state file holds it, read with `Decimal` for its numbers."""
    if held is None:
        return Value(type_, None)
    if type_ == "dynamic":
        return from_state(held["value"], held["type"])
    if isinstance(type_, str):
        # The wire takes any number as text, which keeps every digit.
        return Value(type_, str(held) if isinstance(held, Decimal) else held)
    if type_[0] == "object":
        held = {name: held.get(name) for name in type_[1]}
    return _collection(type_, _mapped(held, type_, from_state))


def canonical_text(value: Value) -> str:
    """Of a value that is wholly known."""
    if value.content is not None and value.type == "number":
        return f"{float(value.content):.17g}"
    if isinstance(value.content, list):
        texts = [canonical_text(each) for each in value.content]
        return f"[{','.join(sorted(texts) if value.type[0] == 'set' else texts)}]"
    if isinstance(value.content, dict):
        left_out = ("null", "[]", "{}") if value.type[0] == "object" else ()
        pairs = ((key, canonical_text(value.content[key])) for key in sorted(value.content))
        return (
            "{" + ",".join(f"{json.dumps(key)}:{text}" for key, text in pairs if text not in left_out) + "}"
        )
    return json.dumps(value.content)


def _from_wire(unpacked: Any, type_: Type) -> Value:
    if not isinstance(unpacked, list | dict):
        return Value(type_, unpacked)
    if type_ == "dynamic":
        return _from_wire(unpacked[1], json.loads(unpacked[0]))
    return _collection(type_, _mapped(unpacked, type_, _from_wire))


def _to_wire(value: Value, type_: Type) -> Any:
    if type_ == "dynamic" and value.type != "dynamic":
        return [json.dumps(value.type).encode(), _to_wire(value, value.type)]
    if isinstance(value.content, list | dict):
        return _mapped(value.content, type_, _to_wire)
    return value.content


def _mapped(members: Any, type_: Type, convert: Callable[[Any, Type], Any]) -> Any:
    """A list or dict of `convert` on each member and the type that `type_` gives it."""
    kind, inner = type_[:2]
    if kind in ("object", "map"):
        return {
            key: convert(each, inner[key] if kind == "object" else inner) for key, each in members.items()
        }
    return [convert(each, inner[index] if kind == "tuple" else inner) for index, each in enumerate(members)]


def _collection(type_: Type, content: Any) -> Value:
    """Its members settle whatever `type_` leaves `dynamic`."""
    if type_[0] == "object":
        return object_of(content)
    if type_[0] == "tuple":
        return tuple_of(content)
    members = Value(type_, content).members
    element_type = next((each.type for each in members if each.type != "dynamic"), type_[1])
    return Value([type_[0], element_type], content)
