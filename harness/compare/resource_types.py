"""The types of resources, which tell a set from a list, and a map from an object."""

import re
from collections.abc import Mapping
from typing import Any

from harness.compare.values import is_wrapper, members
from harness.notation import member_type, type_kind
from harness.observation import Json
from harness.program import Program

_ADDRESS = re.compile(r'(?:module\.[^.\[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\.)*((?:data\.)?[^.]+)\.')
_TEXTS: Json = ["map", "string"]
# The real providers have no sets.
_REAL: dict[str, Json] = {
    "null_resource": ["object", {"triggers": _TEXTS}],
    "data.null_data_source": ["object", {"inputs": _TEXTS, "outputs": _TEXTS}],
}


def resource_type(address: str) -> str:
    """`aws_vpc` or `data.aws_vpc`."""
    found = _ADDRESS.match(address)
    return found[1] if found else ""


def played_types(program: Program) -> dict[str, Json]:
    return {
        prefix + name: _object_type(entry.get("block", {}))
        for provider in program.providers.values()
        for section, prefix in (("resource_schemas", ""), ("data_source_schemas", "data."))
        for name, entry in provider.schema.get(section, {}).items()
    }


def type_of(address: str, played: Mapping[str, Json]) -> Json:
    name = resource_type(address)
    return played.get(name) or _REAL.get(name)


def _object_type(block: Mapping[str, Any]) -> Json:
    types: dict[str, Json] = {}
    for name, attribute in block.get("attributes", {}).items():
        nested = attribute.get("nested_type")
        types[name] = _nested(nested, nested) if nested else attribute.get("type")
    for name, nested in block.get("block_types", {}).items():
        types[name] = _nested(nested, nested.get("block", {}))
    return ["object", types]


def _nested(nested: Mapping[str, Any], body: Mapping[str, Any]) -> Json:
    mode = nested.get("nesting_mode")
    return [mode, _object_type(body)] if mode in ("list", "set", "map") else _object_type(body)


def planned_type(type_: Json, stored: Json) -> Json:
    """A plan does not give the type of a dynamic attribute, but the state that came of it does."""
    if isinstance(stored, dict) and is_wrapper(stored) and type_kind(type_) != "object":
        return stored["type"]
    if not isinstance(stored, dict | list) or type_kind(type_) == "set":
        return type_
    inner = {key: planned_type(member_type(type_, key), member) for key, member in members(stored)}
    if all(each is member_type(type_, key) for key, each in inner.items()):
        return type_
    if isinstance(stored, list):
        return ["tuple", [*inner.values()]]
    return ["object", {str(key): each for key, each in inner.items()}]


def sets_in(type_: Json) -> Json:
    """Only the parts of a type that lead to a set. None if it has none."""
    match type_:
        case ["object", dict(attributes), *_]:
            kept = {name: found for name, each in attributes.items() if (found := sets_in(each))}
            return ["object", dict(kept.items())] if kept else None
        case ["tuple", list(elements)]:
            inner = list(map(sets_in, elements))
            return ["tuple", inner] if any(inner) else None
        case [kind, element]:
            return [kind, found] if (found := sets_in(element)) or kind == "set" else None
    return None
