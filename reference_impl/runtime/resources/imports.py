"""`import` blocks: which instances they name, and by what id."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from reference_impl.config.addresses import InstanceKey, ModuleStep, ResourceInstance
from reference_impl.config.model import Import, ModuleTree, Resource
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import Reference, references
from reference_impl.expressions.scope import Scope
from reference_impl.runtime.providers import RESOURCE_TYPES
from reference_impl.runtime.providers.schema import ProviderError, ResourceType
from reference_impl.runtime.resources.bodies import with_nulls
from reference_impl.runtime.resources.paths import key_of
from reference_impl.runtime.site import Place
from reference_impl.runtime.usage import NOWHERE
from reference_impl.syntax import nodes
from reference_impl.syntax.static import as_traversal, required
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import DYNAMIC, STRING, Type
from reference_impl.values.value import Value, object_of

NO_TARGET = "Configuration for import target does not exist"


class _Refused(Exception):
    """Ends the reading of one block. Its arguments are the diagnostics that are not yet reported."""


class Target(NamedTuple):
    address: ResourceInstance
    identifier: Value | None
    """None where the block gives an identity in place of an id."""

    def imported(self, schema: ResourceType) -> Value:
        """Raises ProviderError."""
        if self.identifier is not None:
            return with_nulls(schema.imported(self.identifier), schema)
        detail = f"{schema.name} cannot be imported by identity."
        if schema.identity is None:
            raise ProviderError(f'unknown identity type "{schema.name}"', detail)
        raise ProviderError(f"import of {self.address} didn't return an identity", detail)


class ImportReader(NamedTuple):
    block: Import
    root: ModuleTree
    place: Place
    is_validating: bool
    """An unknown is then left for the plan."""

    @property
    def resource(self) -> Resource | None:
        tree = self.root.descendant(self.block.module)
        return tree.module.resources.get(self.block.resource) if tree else None

    def targets(self) -> list[Target]:
        try:
            self._check_shape()
            return [Target(self._address(names), self._identifier(names)) for names in self._repetitions()]
        except _Refused as refusal:
            self.place.report(*refusal.args)
            return []

    def _check_shape(self) -> None:
        block = self.block
        if block.module and self.resource is None:
            raise _Refused(self.undeclared())
        if block.for_each is None and as_traversal(block.to) is None:
            detail = "Without for_each, the keys in this address must be literal."
            raise _Refused(required("a reference", block.to), error("Invalid address", detail, NOWHERE))
        for role, expression in (("for_each", block.for_each), ("import id", block.id)):
            if expression and not block.module and any(map(self._is_own_target, references(expression))):
                detail = f"This refers to {block.resource}, the resource that is being imported."
                raise _Refused(error(f"Invalid {role} argument", detail, expression.range))

    def _is_own_target(self, reference: Reference) -> bool:
        names = [
            reference.name,
            *(step.name for step in reference.steps[:1] if isinstance(step, nodes.Attribute)),
        ]
        return names == [self.block.resource.type, self.block.resource.name]

    def undeclared(self) -> Diagnostic:
        return error(
            NO_TARGET, f"No resource block declares {self.block.to.range.text}.", self.block.to.range
        )

    def _repetitions(self) -> Iterator[dict[str, Value]]:
        """Unlike a resource's for_each, this takes any collection, marked or not, and null for none."""
        expression = self.block.for_each
        if expression is None:
            yield {}
            return
        collection = self.place.evaluate(expression).unmarked()
        if collection.is_null or (self.is_validating and not collection.is_wholly_known):
            return
        if not (collection.is_wholly_known and collection.has_members):
            detail = "The for_each of an import block must be a collection that is known when planning."
            raise _Refused(error("Invalid for_each argument", detail, expression.range))
        for key, value in collection.entries():
            yield {"each": object_of({"key": key, "value": value})}

    def _address(self, names: Mapping[str, Value]) -> ResourceInstance:
        block = self.block
        assert isinstance(block.to, nodes.Traversal)
        keys: list[InstanceKey] = [None]
        for step in block.to.steps:
            if isinstance(step, nodes.Index):
                keys[-1] = _key(step.key, names)
            else:
                keys.append(None)
        self._check_key(keys[-1])
        return ResourceInstance(tuple(map(ModuleStep, block.module, keys[1::2])), block.resource, keys[-1])

    def _check_key(self, key: InstanceKey) -> None:
        resource = self.resource
        kind = int if resource and resource.count else str if resource and resource.for_each else type(None)
        if not isinstance(key, kind):
            detail = (
                f"The key does not suit the count or for_each of {self.block.resource}, or its lack of both."
            )
            raise _Refused(error("Invalid import 'to' expression", detail, self.block.to.range))
        if resource is None and self.block.for_each:
            raise _Refused(self.undeclared())

    def _identifier(self, names: Mapping[str, Value]) -> Value | None:
        block = self.block
        if block.id:
            return self._argument("id", block.id, STRING, names)
        assert block.identity
        schema = RESOURCE_TYPES.get(block.resource.type)
        self._argument("identity", block.identity, (schema and schema.identity) or DYNAMIC, names)
        return None

    def _argument(
        self, name: str, expression: nodes.Expression, of: Type, names: Mapping[str, Value]
    ) -> Value:
        try:
            value = convert(self.place.evaluate(expression, names), of).deeply_unmarked()
        except ConversionError as failure:
            detail = f"The {name} has the wrong type: {failure}."
            raise _Refused(error("Incorrect value type", detail, expression.range)) from None
        if value.is_null or value.raw == "" or not (value.is_wholly_known or self.is_validating):
            detail = f"The {name} must be known when planning, and can be neither null nor empty."
            raise _Refused(error(f"Invalid import {name} argument", detail, expression.range))
        return value


def _key(expression: nodes.Expression, names: Mapping[str, Value]) -> InstanceKey:
    """A key sees `each` and nothing else, not even functions."""
    value, diagnostics = evaluate(expression, Scope(names))
    if diagnostics:
        raise _Refused(*diagnostics)
    if value.marks:
        raise _Refused(error("Invalid index expression", "A key cannot be sensitive.", expression.range))
    key = key_of(value)
    if key is None:
        raise _Refused(error("Invalid address", "A key is a string or a whole number.", expression.range))
    return key
