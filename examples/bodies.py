"""A resource's body, as a tool with no schemas reads it, in the shape that Terraform's plan gives it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

_META_ARGUMENTS = {"count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection"}
# A request has no schema for the providers that are always there. Only these arguments need converting.
_BUILT_IN_TYPES = {"triggers": ["map", "string"], "content": "string", "filename": "string"}


@dataclass(frozen=True)
class Body:
    arguments: dict[str, Any]
    """A nested block is a Body, or a dict if the tool cannot tell it from a map. Several are a list."""
    label: str | None = None


def planned(body: Body, type_name: str, providers: Mapping[str, Any]) -> dict[str, Any]:
    """An entry of `resources`. The tool cannot say what is unknown or sensitive, so that is left out."""
    schemas = (each["schema"].get("resource_schemas", {}).get(type_name) for each in providers.values())
    built_in = {"attributes": {name: {"type": each} for name, each in _BUILT_IN_TYPES.items()}}
    block = next((each["block"] for each in schemas if each), built_in)
    own = {name: value for name, value in body.arguments.items() if name not in _META_ARGUMENTS}
    return {"actions": ["create"], "reason": None, "moved_from": None, "after": _shaped(own, block)}


def _shaped(arguments: Mapping[str, Any], block: Mapping[str, Any]) -> dict[str, Any]:
    nested = block.get("block_types", {})
    shaped = {name: _nested(arguments.get(name, []), schema) for name, schema in nested.items()}
    for name in arguments.keys() - nested.keys():
        value, type_ = arguments[name], _type_of(block.get("attributes", {}).get(name, {}))
        shaped[name] = _converted(value, type_)
    return shaped


def _nested(value: Any, schema: Mapping[str, Any]) -> Any:
    bodies = []
    for each in value if isinstance(value, list) else [value]:
        if isinstance(each, dict) and schema["nesting_mode"] == "map":
            bodies += [Body(inner, label) for label, inner in each.items() if isinstance(inner, dict)]
        elif isinstance(each, Body | dict):
            bodies.append(each if isinstance(each, Body) else Body(each))
    shaped = [_shaped(each.arguments, schema["block"]) for each in bodies]
    if schema["nesting_mode"] == "map":
        return {str(body.label): each for body, each in zip(bodies, shaped, strict=True)}
    if schema["nesting_mode"] in ("single", "group"):
        return next(iter(shaped), None)
    return _distinct(shaped) if schema["nesting_mode"] == "set" else shaped


def _type_of(attribute: Mapping[str, Any]) -> Any:
    if (nested := attribute.get("nested_type")) is None:
        return attribute.get("type")
    members = ["object", {name: _type_of(each) for name, each in nested["attributes"].items()}]
    return members if nested["nesting_mode"] == "single" else [nested["nesting_mode"], members]


def _converted(value: Any, type_: Any) -> Any:
    kind, inner = type_[:2] if isinstance(type_, list) else (type_, None)
    match value.arguments if isinstance(value, Body) else value, kind:
        case dict() as members, "object":
            return {name: _converted(each, inner.get(name)) for name, each in members.items()}
        case dict(), "list" | "set":
            # A list of objects may be written as blocks.
            return [_converted(value, inner)]
        case dict() as members, _:
            return {name: _converted(each, inner) for name, each in members.items()}
        case [only], "string" | "number" | "bool":
            # Some tools wrap each value in a list.
            return _converted(only, type_)
        case list() | set(), _:
            elements = [_converted(each, None if kind == "tuple" else inner) for each in value]
            return _distinct(elements) if kind == "set" else elements
        case bool(), "string":
            return str(value).lower()
        case int() | float(), "string":
            return str(value)
        case "true" | "false", "bool":
            return value == "true"
        case str(), "number" if value.isascii() and value.isdigit():
            return int(value)
    return value


def _distinct(elements: list[Any]) -> list[Any]:
    return [each for index, each in enumerate(elements) if each not in elements[:index]]
