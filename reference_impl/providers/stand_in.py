"""Any provider, played from its schema by the rules of docs/providers.md."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

from reference_impl.changes.expressions import UNKNOWNS_KEEP_MARKS
from reference_impl.functions.declaration import Function, Param, function
from reference_impl.functions.environment import Environment
from reference_impl.options import ProviderSpec
from reference_impl.providers.base import (
    ApplyRequest,
    Attributes,
    BlockType,
    DataSource,
    Problem,
    Provider,
    RemoteObject,
    ResourceType,
)
from reference_impl.providers.invention import canonical_text, invented, token_of
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.schemas.model import Attribute, Block
from reference_impl.schemas.objects import attributes_that_fit, with_objects_changed
from reference_impl.schemas.reading import read_block
from reference_impl.values.state_json import from_state, type_from_plain
from reference_impl.values.stored import as_stored
from reference_impl.values.value import Value, tuple_of, unknown

_Supply = Callable[[Attribute, str], Value]
"""The value for a computed attribute that is left null, given its names joined with dots."""


class _Played(BlockType):
    def __init__(
        self, spec: ProviderSpec, name: str, prefix: str, written: Mapping[str, Any], release: Release
    ) -> None:
        self.name = name
        self._full_name = prefix + name
        self._values = spec.values.get(self._full_name, {})
        self._replaced = spec.replace.get(self._full_name, ())
        self._written = written
        self._release = release

    @cached_property
    def schema(self) -> Block:  # type: ignore[override]
        try:
            return read_block(self._written.get("block") or {}, self._release)
        except (KeyError, TypeError, AttributeError, ValueError) as problem:
            raise ValueError(f"the schema of {self._full_name} is malformed: {problem!r}") from None

    def validate(self, config: Attributes) -> Iterator[Problem]:
        return iter(())

    def _token(self, config: Attributes) -> str:
        return token_of(self._full_name, self._filled(config, lambda attribute, _: attribute.empty))

    def _applied(self, config: Attributes, token: str) -> Attributes:
        def supply(attribute: Attribute, path: str) -> Value:
            if path in self._values:
                return as_stored(from_state(self._values[path], attribute.type), self._release)
            return invented(attribute.type, f"{self._full_name}.{path}", token)

        return self._filled(config, supply).attributes

    def _filled(self, config: Attributes, supply: _Supply) -> Value:
        return _filled(config, self.schema, "", supply, self._release)


def _filled(config: Attributes, block: Block, prefix: str, supply: _Supply, release: Release) -> Value:
    return block.object(
        {
            name: _member(config[name], each, prefix + name, supply, release)
            for name, each in block.attributes.items()
        }
    )


def _member(value: Value, attribute: Attribute, path: str, supply: _Supply, release: Release) -> Value:
    if attribute.write_only:
        return attribute.empty
    if value.is_null:
        if attribute.computed:
            return supply(attribute, path)
        return attribute.empty if attribute.nested and not attribute.is_block else value
    if attribute.nested:
        return with_objects_changed(
            value,
            attribute.nested,
            lambda each, block: _filled(each.attributes, block, f"{path}.", supply, release),
        )
    return as_stored(value, release)


class _PlayedSource(_Played, DataSource):
    def read(self, config: Attributes, environment: Environment) -> Attributes:
        return self._applied(config, self._token(config))


class _PlayedResource(_Played, ResourceType):
    keeps_refinements = True

    def plan(self, prior: RemoteObject | None, config: Attributes) -> Attributes:
        if prior is None:
            return self._filled(config, lambda attribute, _: unknown(attribute.type)).attributes
        return self._applied(config, prior.private)

    def forcing_replacement(self, prior: Attributes, planned: Attributes) -> list[str]:
        return [
            name
            for name in self._replaced
            if not planned[name].is_wholly_known
            or canonical_text(planned[name]) != canonical_text(prior[name])
        ]

    def apply(self, request: ApplyRequest) -> RemoteObject:
        if request.prior:
            return RemoteObject(request.planned, request.prior.private)
        token = self._token(request.config)
        return RemoteObject(self._applied(request.config, token), token)

    def imported(self, identifier: Value) -> RemoteObject:
        token = token_of(self._full_name, identifier)
        return RemoteObject(self._applied(self.schema.empty.attributes, token), token)

    def moved_from(self, source: ResourceType, prior: Attributes) -> Attributes:
        """Where Terraform lets such a move through, the stored object is only read by the new schema."""
        return attributes_that_fit(prior, self.schema)


_SECTIONS = (
    ("managed", "resource_schemas", "", _PlayedResource),
    ("data", "data_source_schemas", "data.", _PlayedSource),
    ("ephemeral", "ephemeral_resource_schemas", "ephemeral.", _PlayedSource),
)


def stand_in(spec: ProviderSpec, release: Release = DEFAULT_RELEASE) -> Provider:
    """A type's schema is read only once it is used."""
    types: dict[tuple[str, str], BlockType] = {
        (mode, name): played(spec, name, prefix, written, release)
        for mode, section, prefix, played in _SECTIONS
        for name, written in (spec.schema.get(section) or {}).items()
    }
    functions = {
        name: _function(name, each, release) for name, each in (spec.schema.get("functions") or {}).items()
    }
    configuration = read_block((spec.schema.get("provider") or {}).get("block") or {}, release)
    return Provider(types, functions, configuration, takes_metadata=True, moves_across_types=False)


def _function(name: str, written: Mapping[str, Any], release: Release) -> Function:
    returns = type_from_plain(written["return_type"])
    variadic = written.get("variadic_parameter")

    def body(*arguments: Value) -> Value:
        given = as_stored(tuple_of(arguments), release)
        return invented(returns, name, token_of(name, given)) if given.is_wholly_known else unknown(returns)

    params = map(_param, written.get("parameters") or ())
    declare = function(
        *params, variadic=_param(variadic) if variadic else None, returns=returns, may_give_null=True
    )
    return declare(body)._replace(name=name)


def _param(written: Mapping[str, Any]) -> Param:
    of, is_nullable = type_from_plain(written["type"]), bool(written.get("is_nullable"))
    return Param(written.get("name", ""), of, null=is_nullable, unknown=UNKNOWNS_KEEP_MARKS, dynamic=True)
