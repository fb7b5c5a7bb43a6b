"""Checks `values` and `replace` against a schema."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from harness.observation import Json
from harness.providers.form import check_type
from harness.providers.mistakes import Keys, Mistake, described, nearest, quoted
from harness.providers.schema import RESOURCES, Schema
from harness.wording import counted

_PRIMITIVES = {"string": str, "number": Decimal, "bool": bool}


def checked_values(schema: Schema, values: Mapping[str, Mapping[str, Json]]) -> dict[str, dict[str, Json]]:
    """The same values, with null for each attribute that an object leaves out. Raises Mistake."""
    checked: dict[str, dict[str, Json]] = {}
    for type_name, by_path in values.items():
        keys = ("values", type_name)
        block = schema.block(type_name)
        if block is None:
            hint = nearest(type_name, schema.type_names())
            raise Mistake(keys, f"the schema has no type {quoted(type_name)}. {hint}")
        checked[type_name] = {
            path: _fitted(value, _computed_type(block, type_name, path), (*keys, path), path)
            for path, value in by_path.items()
        }
    return checked


def check_replace(schema: Schema, replace: Mapping[str, Sequence[str]]) -> None:
    """Raises Mistake."""
    resources = schema.sections[RESOURCES]
    for type_name, names in replace.items():
        keys = ("replace", type_name)
        if type_name not in resources:
            hint = nearest(type_name, resources)
            raise Mistake(keys, f"the schema has no resource type {quoted(type_name)}. {hint}")
        members = _member_names(schema.block(type_name) or {})
        for index, name in enumerate(names):
            if name not in members:
                message = f"`{type_name}` has no top-level attribute or block {quoted(name)}."
                raise Mistake((*keys, index), f"{message} {nearest(name, members)}")


def _member_names(block: Mapping[str, Any]) -> list[str]:
    return [*block.get("attributes", {}), *block.get("block_types", {})]


def _computed_type(block: Mapping[str, Any], type_name: str, path: str) -> Any:
    keys = ("values", type_name, path)
    owner, attribute = type_name, None
    for name in path.split("."):
        if attribute is not None and "type" in attribute:
            raise Mistake(keys, f"`{owner}` is one attribute, so write its whole value.")
        if name not in (members := _member_names(block)):
            raise Mistake(keys, f"`{owner}` has no attribute {quoted(name)}. {nearest(name, members)}")
        attribute = block.get("attributes", {}).get(name)
        block = attribute.get("nested_type", {}) if attribute else block["block_types"][name].get("block", {})
        owner += f".{name}"
    if attribute is None:
        example = f"{path}.{next(iter(_member_names(block)), 'NAME')}"
        raise Mistake(keys, f"`{owner}` is a block. Name an attribute in it, such as `{example}`.")
    if not attribute.get("computed"):
        raise Mistake(keys, f"`{owner}` is not computed, so only the configuration gives it a value.")
    return _type_of(attribute)


def _type_of(attribute: Mapping[str, Any]) -> Any:
    if "type" in attribute:
        return attribute["type"]
    nested = attribute["nested_type"]
    element = ["object", {name: _type_of(each) for name, each in nested.get("attributes", {}).items()}]
    return element if nested["nesting_mode"] == "single" else [nested["nesting_mode"], element]


def _fitted(value: Json, wanted: Any, keys: Keys, name: str) -> Json:
    def member(each: Json, member_type: Any, key: str | int) -> Json:
        step = f"[{key}]" if isinstance(key, int) else f".{key}"
        return _fitted(each, member_type, (*keys, key), name + step)

    match wanted, value:
        case _, None:
            return None
        case "dynamic", {"type": actual, "value": held} if isinstance(value, dict) and len(value) == 2:
            check_type(actual, (*keys, "type"))
            return {"value": member(held, actual, "value"), "type": actual}
        case str(), _ if isinstance(value, _PRIMITIVES.get(wanted, ())):
            return value
        case ["list" | "set", element], list(items):
            return [member(each, element, index) for index, each in enumerate(items)]
        case ["tuple", types], list(items) if len(items) == len(types):
            return [member(each, types[index], index) for index, each in enumerate(items)]
        case ["map", element], dict(entries):
            return {key: member(each, element, key) for key, each in entries.items()}
        case ["object", types, *_], dict(entries):
            for key in entries:
                if key not in types:
                    message = f"{quoted(name)} has no attribute {quoted(key)}. {nearest(key, types)}"
                    raise Mistake((*keys, key), message)
            return {key: member(entries.get(key), each, key) for key, each in types.items()}
    hint = " Put it in quotes." if wanted == "string" and isinstance(value, Decimal | bool) else ""
    raise Mistake(keys, f"{quoted(name)} must be {_type_in_words(wanted)}, not {described(value)}.{hint}")


def _type_in_words(wanted: Any) -> str:
    match wanted:
        case "dynamic":
            return "written with its type, as a state file holds it: `{value: a, type: string}`"
        case str():
            return f"a {wanted}"
        case ["tuple", types]:
            return f"a list of {counted(len(types), 'element')}"
        case ["object", *_]:
            return "an object"
        case _:
            element = wanted[1] if isinstance(wanted[1], str) else wanted[1][0]
            return f"a {wanted[0]} of {element}"
