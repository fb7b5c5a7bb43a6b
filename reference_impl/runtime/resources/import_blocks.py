"""`import` blocks: which instances they name, and by what id."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from reference_impl.changes.blocks import IMPORT_ID_WARNINGS
from reference_impl.changes.lifecycle import (
    IMPORT_ERRORS_POINT_AT_ADDRESS,
    IMPORT_FOR_EACH_LIKE_RESOURCE,
    IMPORT_ID_ERROR_REPORTED_ONCE,
    IMPORT_KEY_EXPRESSIONS,
    IMPORT_REFUSES_EMPTY_ID,
    IMPORT_REFUSES_SELF_REFERENCE,
    IMPORT_REFUSES_SENSITIVE_ID,
    IMPORT_TARGET_MUST_EXIST,
    VALIDATE_CHECKS_IMPORT_ARGUMENTS,
    VALIDATE_CHECKS_IMPORT_TARGET,
)
from reference_impl.changes.loading import DEPRECATION_WARNS_AT_FIRST_USE
from reference_impl.config.addresses import InstanceKey, ModuleStep, ResourceInstance
from reference_impl.config.model import Import, Resource
from reference_impl.diagnostics import NOWHERE, Diagnostic, error
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import Reference, references
from reference_impl.expressions.scope import Scope
from reference_impl.providers.base import ResourceType
from reference_impl.runtime import deprecation
from reference_impl.runtime.context import Context
from reference_impl.runtime.expansion import for_each_entries
from reference_impl.runtime.frames import gathered_so_far
from reference_impl.runtime.resources.paths import key_of
from reference_impl.runtime.state import BlockName
from reference_impl.syntax import nodes
from reference_impl.syntax.static import required
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import DYNAMIC, NUMBER, STRING, Type
from reference_impl.values.value import EPHEMERAL, SENSITIVE, UNKNOWN, Value, object_of

NO_TARGET = "Configuration for import target does not exist"
_SECRET = frozenset({SENSITIVE, EPHEMERAL})


class _Refused(Exception):
    """Ends the reading of one block. Its arguments are the diagnostics that are not yet reported."""


class Target(NamedTuple):
    block: Import
    address: ResourceInstance
    identifier: Value | None
    """None where the block gives an identity in place of an id."""


class ImportReader(NamedTuple):
    block: Import
    context: Context
    """In the root module."""

    @property
    def is_validating(self) -> bool:
        """An unknown is then left for the plan."""
        return self.context.walk.phase == "validate"

    @property
    def resource(self) -> Resource | None:
        tree = self.context.frame.tree.descendant(self.block.module)
        return tree.module.resources.get(self.block.resource) if tree else None

    def targets(self) -> list[Target]:
        """Less those whose id is empty. Validation may leave the addresses unread, and then finds none."""
        try:
            reads_address = not self.is_validating or self.context.has(VALIDATE_CHECKS_IMPORT_TARGET)
            if reads_address:
                self._check_shape()
            self._check_self_reference()
            found = [self._target(names, reads_address) for names in self._repetitions()]
        except _Refused as refusal:
            self.context.report(*refusal.args)
            return []
        return list(filter(None, found))

    def _target(self, names: Mapping[str, Value], reads_address: bool) -> Target | None:
        is_address_first = reads_address and not self.context.has(IMPORT_KEY_EXPRESSIONS)
        address = self._address(names) if is_address_first else None
        given = self._identifier(names)
        if not reads_address:
            return None
        target = Target(self.block, address or self._address(names), given)
        return None if given and given.raw == "" else target

    def _check_shape(self) -> None:
        block = self.block
        is_keyed = block.literal_target and block.literal_target.key is not None
        if self.resource is None and (block.module or is_keyed):
            raise _Refused(self.undeclared())
        if (
            block.for_each is None
            and not block.literal_target
            and not self.context.has(IMPORT_KEY_EXPRESSIONS)
        ):
            detail = "Without for_each, the keys in this address must be literal."
            raise _Refused(required("a reference", block.to), error("Invalid address", detail, NOWHERE))

    def _check_self_reference(self) -> None:
        block = self.block
        for role, expression in (("for_each", block.for_each), ("import id", block.id)):
            found = references(expression) if expression and not block.module else ()
            if not (own := next(filter(self._is_own_target, found), None)):
                continue
            if self.context.has(IMPORT_REFUSES_SELF_REFERENCE):
                detail = f"This refers to {block.resource}, the resource that is being imported."
                raise _Refused(error(f"Invalid {role} argument", detail, own.range))
            if self.resource:
                empty = gathered_so_far(self.resource, {}, DYNAMIC)
                self.context.frame.resources.setdefault(block.resource, empty)

    def _is_own_target(self, reference: Reference) -> bool:
        names = [
            reference.name,
            *(step.name for step in reference.steps[:1] if isinstance(step, nodes.Attribute)),
        ]
        return names == [self.block.resource.type, self.block.resource.name]

    def undeclared(self) -> Diagnostic:
        block, has = self.block, self.context.has
        summary = NO_TARGET if has(IMPORT_TARGET_MUST_EXIST) else "Import block target does not exist"
        at = block.to.range if has(IMPORT_ERRORS_POINT_AT_ADDRESS) else block.range
        return error(summary, f"No resource block declares {block.to.range.text}.", at)

    def _repetitions(self) -> Iterator[dict[str, Value]]:
        expression = self.block.for_each
        if expression is None:
            yield {}
            return
        is_strict = self.context.has(IMPORT_FOR_EACH_LIKE_RESOURCE)
        for key, value in (
            for_each_entries(self.context, expression, tuples=True)
            if is_strict
            else self._entries(expression)
        ):
            self.context.key = key_of(key.unmarked())
            yield {"each": object_of({"key": key, "value": value})}

    def _entries(self, expression: nodes.Expression) -> Iterable[tuple[Value, Value]]:
        """Unlike a resource's for_each, this takes any collection, marked or not, and null for none."""
        collection = self.context.value(expression)
        if self.context.failed:
            return ()
        if EPHEMERAL in collection.marks and not self.is_validating:
            detail = "The for_each of an import block cannot be ephemeral."
            raise _Refused(error("Invalid for_each argument", detail, expression.range))
        collection = collection.unmarked()
        if collection.is_null or (self.is_validating and not collection.is_wholly_known):
            return ()
        if not (collection.is_wholly_known and collection.has_members):
            detail = "The for_each of an import block must be a collection that is known when planning."
            raise _Refused(error("Invalid for_each argument", detail, expression.range))
        return collection.entries()

    def _address(self, names: Mapping[str, Value]) -> ResourceInstance:
        block = self.block
        assert isinstance(block.to, nodes.Traversal)
        keys: list[InstanceKey] = [None]
        for step in block.to.steps:
            if isinstance(step, nodes.Index):
                keys[-1] = self._key(step.key, names)
            else:
                keys.append(None)
        if self.context.has(VALIDATE_CHECKS_IMPORT_TARGET):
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
        typed = self.resource and self.context.walk.configuration.typed.get(self.resource)
        identity = typed.type.identity if typed and isinstance(typed.type, ResourceType) else None
        self._argument("identity", block.identity, identity or DYNAMIC, names)
        return None

    def _argument(
        self, name: str, expression: nodes.Expression, of: Type, names: Mapping[str, Value]
    ) -> Value:
        own, has = self.context.part(warns_with=(IMPORT_ID_WARNINGS,)), self.context.has
        try:
            value = own.value(expression, names)
            if deprecation.is_held(value) and has(DEPRECATION_WARNS_AT_FIRST_USE):
                value = own.used(value, expression)
            value = convert(value, of)
        except ConversionError as failure:
            value = UNKNOWN
            own.report(
                error("Incorrect value type", f"The {name} has the wrong type: {failure}.", expression.range)
            )
        if own.failed and (self.is_validating or has(IMPORT_ID_ERROR_REPORTED_ONCE)):
            raise _Refused
        bare = value.deeply_unmarked()
        if own.failed or bare.is_null or not (bare.is_wholly_known or self.is_validating):
            problem = "must be known when planning, and cannot be null"
        elif bare.raw == "" and has(IMPORT_REFUSES_EMPTY_ID):
            problem = "cannot be empty"
        elif value.marks & _SECRET and has(IMPORT_REFUSES_SENSITIVE_ID):
            problem = "can be neither sensitive nor ephemeral"
        else:
            return bare
        raise _Refused(error(f"Invalid import {name} argument", f"The {name} {problem}.", expression.range))

    def _key(self, expression: nodes.Expression, names: Mapping[str, Value]) -> InstanceKey:
        if not self.context.has(IMPORT_KEY_EXPRESSIONS):
            # A key sees `each` and nothing else, not even functions.
            value, diagnostics = evaluate(expression, Scope(names, release=self.context.walk.release))
            if diagnostics:
                raise _Refused(*diagnostics)
            if value.marks:
                raise _Refused(
                    error("Invalid index expression", "A key cannot be sensitive.", expression.range)
                )
        else:
            value = self.context.value(expression, names)
            if self.context.failed:
                raise _Refused
            if (
                value.marks & _SECRET
                or value.is_null
                or not value.is_known
                or value.type not in (STRING, NUMBER)
            ):
                detail = "A key is a known string or number that is not sensitive."
                raise _Refused(
                    error("Import block 'to' address contains an invalid key", detail, expression.range)
                )
        key = key_of(value) if value.is_known else None
        if key is None:
            raise _Refused(error("Invalid address", "A key is a string or a whole number.", expression.range))
        return key


def refuse_undeclared_modules(root: Context) -> None:
    """These errors keep validation from starting."""
    for block in root.frame.tree.module.imports:
        if block.module not in root.walk.configuration.trees and root.has(VALIDATE_CHECKS_IMPORT_TARGET):
            root.report(ImportReader(block, root).undeclared())


def validate_imports(root: Context, blocks: Iterable[Import]) -> None:
    failed: set[BlockName] = set()
    for block in blocks:
        is_hidden = (block.module, block.resource) in failed and root.has(VALIDATE_CHECKS_IMPORT_TARGET)
        if not is_hidden and root.has(VALIDATE_CHECKS_IMPORT_ARGUMENTS):
            reader = ImportReader(block, root.part())
            reader.targets()
            if reader.context.failed:
                failed.add((block.module, block.resource))
