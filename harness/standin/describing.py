"""A provider's schema, turned from Terraform's JSON into the fields of the protocol's messages."""

import json
from collections.abc import Iterable
from typing import Any, TypeAlias

from harness.standin.messages import NESTING_MODES
from harness.standin.schema import Schema, attributes_of, body_of, nested_blocks_of

Fields: TypeAlias = dict[str, Any]

_SECTIONS = ("resource_schemas", "data_source_schemas", "ephemeral_resource_schemas")
_FLAGS = ("required", "optional", "computed", "sensitive", "deprecated", "write_only")


def describe_provider(schema: Schema, meta_arguments: Iterable[str]) -> Fields:
    meta = {"attributes": {name: {"type": "dynamic", "optional": True} for name in meta_arguments}}
    sections = {
        section: [{"key": name, "value": _schema(each)} for name, each in (schema.get(section) or {}).items()]
        for section in _SECTIONS
    }
    return {
        "provider": _schema(schema.get("provider") or {}),
        "provider_meta": _schema({"block": meta}),
        # Terraform then asks once for each command, and not once for each connection.
        "capabilities": {"get_provider_schema_optional": True},
        **sections,
        **describe_functions(schema),
    }


def describe_functions(schema: Schema) -> Fields:
    functions = schema.get("functions") or {}
    return {"functions": [{"key": name, "value": _function(each)} for name, each in functions.items()]}


def _schema(holder: Schema) -> Fields:
    return {"version": int(holder.get("version") or 0), "block": _block(body_of(holder))}


def _block(block: Schema) -> Fields:
    return {
        "attributes": _attributes(block),
        "block_types": [_nested_block(name, each) for name, each in nested_blocks_of(block).items()],
        "deprecated": bool(block.get("deprecated")),
    }


def _nested_block(name: str, nested: Schema) -> Fields:
    return {
        "type_name": name,
        "block": _block(body_of(nested)),
        "nesting": NESTING_MODES[nested["nesting_mode"]],
        **{limit: int(nested.get(limit) or 0) for limit in ("min_items", "max_items")},
    }


def _attributes(block: Schema) -> list[Fields]:
    return [
        {"name": name, **_attribute_type(attribute), **{flag: True for flag in _FLAGS if attribute.get(flag)}}
        for name, attribute in attributes_of(block).items()
    ]


def _attribute_type(attribute: Schema) -> Fields:
    if nested := attribute.get("nested_type"):
        mode = NESTING_MODES[nested["nesting_mode"]]
        return {"nested_type": {"attributes": _attributes(nested), "nesting": mode}}
    return {"type": json.dumps(attribute["type"]).encode()}


def _function(function: Schema) -> Fields:
    variadic = function.get("variadic_parameter")
    return {
        "parameters": [_parameter(each) for each in function.get("parameters") or ()],
        "variadic_parameter": _parameter(variadic) if variadic else None,
        "returns": {"type": json.dumps(function["return_type"]).encode()},
        "deprecation_message": function.get("deprecation_message"),
    }


def _parameter(parameter: Schema) -> Fields:
    return {
        "name": parameter.get("name"),
        "type": json.dumps(parameter["type"]).encode(),
        "allow_null_value": bool(parameter.get("is_nullable")),
    }
