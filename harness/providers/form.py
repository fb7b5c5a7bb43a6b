"""Checks that a schema which a user supplies has the form that Terraform prints."""

from collections.abc import Collection, Mapping
from typing import Any

from harness.providers.mistakes import Keys, Mistake, described, nearest, quoted
from harness.providers.schema import FUNCTIONS, PREFIXES, SECTIONS
from harness.standin.schema import block_type, has_dynamic

PRIMITIVES = ("string", "number", "bool", "dynamic")
COLLECTIONS = ("list", "set", "map")

_NOT_SERVED = ("resource_identity_schemas", "list_resource_schemas", "action_schemas", "state_store_schemas")
_PROSE = {"description": str, "description_kind": str, "deprecated": bool, "deprecation_message": str}
_USES = dict.fromkeys(("required", "optional", "computed", "sensitive", "write_only"), bool)
_LIMITS = {"min_items": int, "max_items": int}
_SHAPES = {
    str: "text",
    bool: "true or false",
    int: "a whole number, 0 or more",
    dict: "a mapping",
    list: "a list",
}


def check_schema(entry: object) -> None:
    """Raises Mistake."""
    if isinstance(entry, dict) and "provider_schemas" in entry:
        message = "this is all that `providers schema -json` prints. Give one entry of `provider_schemas`."
        raise Mistake(("provider_schemas",), message)
    parts = _mapping(entry, (), dict.fromkeys(("provider", *SECTIONS, *_NOT_SERVED), dict))
    _versioned_block(parts.get("provider", {}), ("provider",))
    for section in PREFIXES:
        for name, each in parts.get(section, {}).items():
            _versioned_block(each, (section, name))
    for name, each in parts.get(FUNCTIONS, {}).items():
        _function(each, (FUNCTIONS, name))


def check_type(written: object, keys: Keys) -> None:
    """Raises Mistake."""
    match written:
        case str() if written in PRIMITIVES:
            pass
        case [str(kind), element] if kind in COLLECTIONS:
            check_type(element, (*keys, 1))
        case ["object", dict(members)] | ["object", dict(members), list()]:
            for name, member in members.items():
                check_type(member, (*keys, 1, name))
        case ["tuple", list(members)]:
            for index, member in enumerate(members):
                check_type(member, (*keys, 1, index))
        case str() if not written.startswith((*COLLECTIONS, "object", "tuple")):
            raise Mistake(keys, f"{quoted(written)} is not a type. {nearest(written, PRIMITIVES)}")
        case [str(kind), _] if kind not in (kinds := (*COLLECTIONS, "object", "tuple")):
            raise Mistake(keys, f"{quoted(kind)} is not a kind of type. {nearest(kind, kinds)}")
        case _:
            examples = '`"string"`, `["list", "string"]` or `["object", {"port": "number"}]`'
            raise Mistake(keys, f"{_subject(keys)} must be a type such as {examples}.")


def _mapping(
    written: object, keys: Keys, shapes: Mapping[str, type], required: Collection[str] = ()
) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise Mistake(keys, f"{_subject(keys)} must be a mapping, not {described(written)}.")
    for key, member in written.items():
        if key not in shapes:
            raise Mistake((*keys, key), f"unknown key {quoted(key)} in the schema. {nearest(key, shapes)}")
        shape = shapes[key]
        if shape is not object and (type(member) is not shape or (isinstance(member, int) and member < 0)):
            raise Mistake((*keys, key), f"`{key}` must be {_SHAPES[shape]}, not {described(member)}.")
    for key in required:
        if key not in written:
            raise Mistake(keys, f"{_subject(keys)} needs the key `{key}`.")
    return written


def _subject(keys: Keys) -> str:
    return next((quoted(key) for key in reversed(keys) if isinstance(key, str)), "a schema")


def _versioned_block(written: object, keys: Keys) -> None:
    _block(_mapping(written, keys, {"version": int, "block": dict}).get("block", {}), (*keys, "block"))


def _block(written: object, keys: Keys) -> None:
    block = _mapping(written, keys, {"attributes": dict, "block_types": dict, **_PROSE})
    _attributes(block, keys)
    for name, each in block.get("block_types", {}).items():
        place = (*keys, "block_types", name)
        if name in block.get("attributes", {}):
            raise Mistake(place, f"{quoted(name)} cannot be both an attribute and a block.")
        nested = _mapping(each, place, {"nesting_mode": str, "block": dict, **_LIMITS}, ["nesting_mode"])
        _nesting(nested, place, ("single", "group", *COLLECTIONS))
        _block(nested.get("block", {}), (*place, "block"))
        _block_limits(nested, place)
        _set_members(nested, nested.get("block", {}), place)


def _attributes(owner: Mapping[str, Any], keys: Keys) -> None:
    for name, each in owner.get("attributes", {}).items():
        place = (*keys, "attributes", name)
        attribute = _mapping(each, place, {"type": object, "nested_type": dict, **_USES, **_PROSE})
        if ("type" in attribute) == ("nested_type" in attribute):
            raise Mistake(place, f"the attribute {quoted(name)} needs one of `type` and `nested_type`.")
        if "type" in attribute:
            check_type(attribute["type"], (*place, "type"))
        else:
            _nested_type(attribute["nested_type"], (*place, "nested_type"))
        if bool(attribute.get("required")) == bool(attribute.get("optional") or attribute.get("computed")):
            uses = "either `required`, or else `optional`, `computed` or both"
            raise Mistake(place, f"the attribute {quoted(name)} must be {uses}.")


def _nested_type(written: object, keys: Keys) -> None:
    nested = _mapping(written, keys, {"nesting_mode": str, "attributes": dict, **_LIMITS}, ["nesting_mode"])
    _nesting(nested, keys, ("single", *COLLECTIONS))
    _attributes(nested, keys)
    _set_members(nested, nested, keys)


def _nesting(nested: Mapping[str, Any], keys: Keys, modes: Collection[str]) -> None:
    if (mode := nested["nesting_mode"]) not in modes:
        raise Mistake((*keys, "nesting_mode"), f"{quoted(mode)} is no nesting mode. {nearest(mode, modes)}")
    if 0 < nested.get("max_items", 0) < nested.get("min_items", 0):
        raise Mistake((*keys, "min_items"), "`min_items` is more than `max_items`.")


def _block_limits(nested: Mapping[str, Any], keys: Keys) -> None:
    """Terraform refuses to load a provider that has any others."""
    mode, limits = nested["nesting_mode"], tuple(nested.get(name, 0) for name in _LIMITS)
    if mode in ("group", "map") and any(limits):
        raise Mistake(keys, f"a `{mode}` block takes no `min_items` or `max_items`.")
    if mode == "single" and limits not in ((0, 0), (1, 1)):
        raise Mistake(keys, "`min_items` and `max_items` of a `single` block must both be 0 or both be 1.")


def _set_members(nested: Mapping[str, Any], body: Mapping[str, Any], keys: Keys) -> None:
    if nested["nesting_mode"] == "set" and has_dynamic(block_type(body)):
        raise Mistake(keys, "the members of a set cannot have an attribute of type `dynamic`.")


def _function(written: object, keys: Keys) -> None:
    shapes = {"return_type": object, "parameters": list, "variadic_parameter": dict, "summary": str, **_PROSE}
    function = _mapping(written, keys, shapes, ["return_type"])
    check_type(function["return_type"], (*keys, "return_type"))
    for index, each in enumerate(function.get("parameters", [])):
        _parameter(each, (*keys, "parameters", index))
    if "variadic_parameter" in function:
        _parameter(function["variadic_parameter"], (*keys, "variadic_parameter"))


def _parameter(written: object, keys: Keys) -> None:
    shapes = {"name": str, "type": object, "is_nullable": bool, **_PROSE}
    check_type(_mapping(written, keys, shapes, ["type"])["type"], (*keys, "type"))
