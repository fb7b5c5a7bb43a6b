"""One provider's answer to each call of the protocol."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any

from harness.standin.describing import Fields, describe_functions, describe_provider
from harness.standin.filling import as_in_an_apply, filled, invented, token_of, unknowns
from harness.standin.messages import SERVICE, parse_request, serialize_response
from harness.standin.schema import Schema, block_type, body_of, empty_configuration
from harness.standin.values import Type, Value, canonical_text, from_state, from_wire, to_wire, tuple_of

_ACCEPTING_EVERYTHING = {
    "ValidateProviderConfig",
    "ValidateResourceConfig",
    "ValidateDataResourceConfig",
    "ValidateEphemeralResourceConfig",
    "ConfigureProvider",
    "GetResourceIdentitySchemas",
    "RenewEphemeralResource",
    "CloseEphemeralResource",
    "StopProvider",
}
_SECTIONS = {
    "": "resource_schemas",
    "data.": "data_source_schemas",
    "ephemeral.": "ephemeral_resource_schemas",
}
_NULL = b"\xc0"


@dataclass(frozen=True)
class _ObjectType:
    """A resource type, a data source or an ephemeral resource."""

    name: str
    """As in `values`."""
    block: Schema
    given: Mapping[str, Any]

    @cached_property
    def type(self) -> Type:
        return block_type(self.block)

    def decode(self, message: Any) -> Value:
        return from_wire(message.msgpack, self.type)

    def encode(self, value: Value) -> Fields:
        return {"msgpack": to_wire(value, self.type)}

    def token(self, configuration: Value) -> str:
        return token_of(self.name, filled(configuration, self.block, None))

    def applied(self, configuration: Value, token: str) -> Value:
        return filled(configuration, self.block, as_in_an_apply(self.name, token, self.given))

    def read(self, message: Any) -> Fields:
        configuration = self.decode(message)
        return self.encode(self.applied(configuration, self.token(configuration)))


class Provider:
    def __init__(self, part: Mapping[str, Any]) -> None:
        """`part` holds `schema`, `values`, `replace` and `meta_arguments`."""
        self._part = part
        self._types = {
            prefix + name: _ObjectType(prefix + name, body_of(each), part["values"].get(prefix + name, {}))
            for prefix, section in _SECTIONS.items()
            for name, each in (part["schema"].get(section) or {}).items()
        }
        self._handlers: dict[str, Callable[[Any], Fields]] = {
            "GetFunctions": lambda _: describe_functions(part["schema"]),
            "UpgradeResourceState": self._upgrade,
            "ReadResource": self._refresh,
            "PlanResourceChange": self._plan,
            "ApplyResourceChange": self._apply,
            "ImportResourceState": self._import,
            "ReadDataSource": self._read_data_source,
            "OpenEphemeralResource": self._open_ephemeral_resource,
            "CallFunction": self._call_function,
        }

    def answer(self, path: str, request: bytes) -> bytes | None:
        """None for a call that it does not serve."""
        method = path.removeprefix(SERVICE)
        if method in _ACCEPTING_EVERYTHING:
            return b""
        if method == "GetProviderSchema":
            return self._description
        if handler := self._handlers.get(method):
            return serialize_response(method, handler(parse_request(method, request)))
        return None

    @cached_property
    def _description(self) -> bytes:
        return _description(json.dumps([self._part["schema"], self._part["meta_arguments"]], default=str))

    def _upgrade(self, request: Any) -> Fields:
        resource = self._types[request.type_name]
        held = json.loads(request.raw_state.json, parse_float=Decimal, parse_int=Decimal)
        # A release before 1.11 may have stored what is now write-only.
        return {
            "upgraded_state": resource.encode(filled(from_state(held, resource.type), resource.block, None))
        }

    def _refresh(self, request: Any) -> Fields:
        return {"new_state": {"msgpack": request.current_state.msgpack}, "private": request.private}

    def _plan(self, request: Any) -> Fields:
        resource = self._types[request.type_name]
        configuration, prior = resource.decode(request.config), resource.decode(request.prior_state)
        if prior.content is None or configuration.content is None:
            return {"planned_state": resource.encode(filled(configuration, resource.block, unknowns))}
        # An object in a state file that no stand-in wrote has no token yet.
        token = request.prior_private.decode(errors="replace")
        if len(token) != 8:
            token = resource.token(prior)
        planned = resource.applied(configuration, token)
        forcing = [
            {"steps": [{"attribute_name": name}]}
            for name in self._part["replace"].get(request.type_name, ())
            if _may_differ(planned.content[name], prior.content[name])
        ]
        return {
            "planned_state": resource.encode(planned),
            "requires_replace": forcing,
            "planned_private": token.encode(),
        }

    def _apply(self, request: Any) -> Fields:
        # Terraform has just planned again with the final configuration, and only that plan heeds
        # `ignore_changes`. So an update, like a deletion, is exactly its plan.
        if request.prior_state.msgpack != _NULL or request.planned_state.msgpack == _NULL:
            return {
                "new_state": {"msgpack": request.planned_state.msgpack},
                "private": request.planned_private,
            }
        resource = self._types[request.type_name]
        # The request's own configuration is evaluated once more, so `uuid()` in it would belie the plan.
        configuration = _with_nulls_for_unknowns(resource.decode(request.planned_state))
        token = resource.token(configuration)
        return {
            "new_state": resource.encode(resource.applied(configuration, token)),
            "private": token.encode(),
        }

    def _import(self, request: Any) -> Fields:
        resource = self._types[request.type_name]
        token = token_of(resource.name, Value("string", request.id))
        state = resource.encode(resource.applied(empty_configuration(resource.block), token))
        return {
            "imported_resources": [{"type_name": resource.name, "state": state, "private": token.encode()}]
        }

    def _read_data_source(self, request: Any) -> Fields:
        return {"state": self._types[f"data.{request.type_name}"].read(request.config)}

    def _open_ephemeral_resource(self, request: Any) -> Fields:
        return {"result": self._types[f"ephemeral.{request.type_name}"].read(request.config)}

    def _call_function(self, request: Any) -> Fields:
        function = self._part["schema"]["functions"][request.name]
        parameters = list(function.get("parameters") or ())
        parameters += [function.get("variadic_parameter")] * (len(request.arguments) - len(parameters))
        pairs = zip(request.arguments, parameters, strict=True)
        arguments = [from_wire(argument.msgpack, parameter["type"]) for argument, parameter in pairs]
        result = invented(function["return_type"], request.name, token_of(request.name, tuple_of(arguments)))
        return {"result": {"msgpack": to_wire(result, function["return_type"])}}


def _with_nulls_for_unknowns(value: Value) -> Value:
    if value.is_unknown:
        return Value(value.type, None)
    return value.with_each(_with_nulls_for_unknowns) if value.members else value


def _may_differ(planned: Value, prior: Value) -> bool:
    return not planned.is_wholly_known or canonical_text(planned) != canonical_text(prior)


@lru_cache(maxsize=32)
def _description(schema_and_meta_arguments: str) -> bytes:
    """Many cases share a schema, and this is the dearest of all answers."""
    return serialize_response("GetProviderSchema", describe_provider(*json.loads(schema_and_meta_arguments)))
