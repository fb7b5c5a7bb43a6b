"""One instance of a resource of any mode during one walk, and what its provider is asked about it."""

from collections.abc import Iterable, Iterator, Mapping

from reference_impl.changes.blocks import INFINITY_REFUSED_IN_DYNAMIC_ATTRIBUTE, MISSING_INSTANCE_HAS_NO_TYPE
from reference_impl.changes.ephemeral import EPHEMERAL_ERROR_AT_ARGUMENT, OPENTOFU_EPHEMERAL_ERRORS
from reference_impl.config.addresses import InstanceKey, ResourceInstance
from reference_impl.config.ephemeral_wording import ephemeral_summary
from reference_impl.config.model import Resource
from reference_impl.config.provider_choice import shown
from reference_impl.config.requirements import source_of
from reference_impl.diagnostics import Diagnostic, Range, error
from reference_impl.providers.base import Attributes, BlockType, DataSource, Problem, ProviderError
from reference_impl.runtime import conditions, deprecation
from reference_impl.runtime.checks import Checkable
from reference_impl.runtime.context import Context
from reference_impl.runtime.decoding import decode
from reference_impl.runtime.frames import Repetition, gathered_so_far
from reference_impl.runtime.provider_instances import chosen_key
from reference_impl.runtime.state import StoredObject, block_of
from reference_impl.runtime.usage import is_repeated
from reference_impl.schemas.objects import attribute_at, is_object_of_blocks, with_sensitive_marks
from reference_impl.schemas.positions import range_of
from reference_impl.values.members import (
    Path,
    keyed_members,
    marked_like,
    marked_parts,
    member_at,
    with_members_changed,
)
from reference_impl.values.stored import holds_infinity
from reference_impl.values.types import DYNAMIC, ObjectOf, Type
from reference_impl.values.value import EPHEMERAL, Value, unknown


class Instance(Context):
    """Validation has one for each block, whose key is None."""

    def __init__(self, block: Context, resource: Resource, key: InstanceKey, repetition: Repetition) -> None:
        super().__init__(block.walk, block.frame, repetition, block)
        self.check = resource.check
        self.key = key
        self.resource = resource
        self.address = ResourceInstance(block.frame.address, resource.address, key)
        self.type = block.walk.configuration.typed[resource].type
        self.provider = block.frame.tree.providers[resource.address]
        self._owner = Checkable("resource", *self.address)
        self.walk.checks.expect(self._owner, resource.lifecycle.conditions)
        self.announce(str(self.address._replace(module=())))
        self._provider_key = None if self.walk.phase == "validate" else chosen_key(self, self.address)

    def preconditions_hold(self) -> bool:
        preconditions = self.resource.lifecycle.preconditions
        return conditions.all_hold(self, self._owner, preconditions, "Resource precondition failed")

    def postconditions_hold(self, value: Value | None) -> bool:
        postconditions = self.resource.lifecycle.postconditions
        own = self.resource, value and self.seen(value)
        return conditions.all_hold(self, self._owner, postconditions, "Resource postcondition failed", own)

    def config(self) -> Value | None:
        """The body's value, or None once its errors are reported."""
        return decode(self, self.walk.configuration.typed[self.resource].layout)

    def seen(self, value: Value | None) -> Value:
        """What references get for its value, or for none yet."""
        schema = self.type.schema
        return deprecation.marked_by_schema(
            value or unknown(schema.type), schema, self.type.name, self.walk.release
        )

    def stored(self, value: Value, private: str = "") -> StoredObject:
        origin = self.walk.configuration.origin(block_of(self.address), at_apply=self.walk.phase == "apply")
        return StoredObject(value, self.type.name, origin._replace(provider_key=self._provider_key), private)

    def adopted(self, prior: StoredObject) -> StoredObject:
        """A refreshed object. Until it is changed, it has its old dependencies and its block's."""
        origin = self.walk.configuration.origin(block_of(self.address))
        dependencies = origin.dependencies.joined(prior.origin.dependencies)
        return prior._replace(
            origin=origin._replace(dependencies=dependencies, provider_key=self._provider_key)
        )

    def is_valid(self, config: Value) -> bool:
        """Whether the provider accepts the configuration, and the state may hold it."""
        for path, part in marked_parts(config, lambda mark: mark == EPHEMERAL):
            attribute = attribute_at(self.type.schema, path)
            # Blocks that are not known yet do not take the mark of the collection that generates them.
            is_exempt = attribute and (attribute.write_only or (attribute.is_block and not part.is_known))
            if self.resource.mode != "ephemeral" and not is_exempt:
                detail = f'"{path[0]}" is kept in the state, so it cannot hold an ephemeral value.'
                at = self._place_of_ephemeral(config, path)
                self.report(error(ephemeral_summary("argument", self.walk.release), detail, at))
        if not (self.failed and EPHEMERAL in config.deep_marks and self.has(OPENTOFU_EPHEMERAL_ERRORS)):
            self.report(*self.placed(config, self.type.validate(bare(config))))
        return not self.failed

    def _place_of_ephemeral(self, config: Value, path: Path) -> Range:
        body, attribute = self.resource.body, self.type.schema.attributes[str(path[0])]
        if self.has(OPENTOFU_EPHEMERAL_ERRORS):
            is_lost = bool(path[1:] and attribute.nested and not attribute.is_block)
            return body.missing_item_range if is_lost else range_of(body, config, path)
        if self.has(EPHEMERAL_ERROR_AT_ARGUMENT):
            return range_of(body, config, path[:1])
        is_lost = is_object_of_blocks(attribute) or (
            not attribute.is_block and _enters_object(config.attributes[str(path[0])], path[1:])
        )
        return body.missing_item_range if is_lost else range_of(body, config, path, into_items=True)

    def is_accepted(self, config: Value) -> bool:
        """Whether the provider takes the request to plan or to read."""
        module, source = self.frame.tree.module, self.provider.source
        if not self.is_valid(config):
            return False
        for name, meta in module.provider_meta.items():
            if source_of(module, name) != source:
                continue
            if self.walk.configuration.providers[source].takes_metadata:
                # Only in JSON, whose strings were plain text when they were loaded, can this fail.
                for expression in meta.expressions:
                    Context(self.walk, self.frame, whole=self).evaluate(expression)
            else:
                summary = f"Provider {shown(source, self.walk.release)} doesn't support provider_meta"
                self.report(error(summary, f"{self.resource.address} uses it.", meta.name_range))
        return not self.failed

    def read(self, config: Value) -> Value | None:
        """A data source's result. Within a check block, the provider's failure is only a warning."""
        assert isinstance(self.type, DataSource)
        if not self.is_accepted(config):
            return None
        try:
            return completed(config, self.type.read(bare(config), self.walk.calls.environment), self.type)
        except ProviderError as failure:
            problem = failure.problem._replace(severity="warning" if self.check else "error")
            self.report(*self.placed(config, [problem]))
            self.frame.abandoned_checks[self.check] = problem.summary
            return None

    def placed(self, config: Value, problems: Iterable[Problem]) -> Iterator[Diagnostic]:
        for summary, detail, attribute, severity in problems:
            at = range_of(self.resource.body, config, (attribute,) if attribute else ())
            yield Diagnostic(severity, summary, detail, at if self.type.is_plugin else None)

    def refuse_infinity(self, value: Value) -> None:
        """Each `dynamic` type on the way to it adds to Terraform's summary."""
        wrappers = _dynamic_types_above_infinity(value, self.type.schema.type)
        if wrappers and not self.has(INFINITY_REFUSED_IN_DYNAMIC_ATTRIBUTE):
            return
        cause = "failed to serialize value: " * wrappers + "cannot serialize infinity as JSON"
        summary = f"failed to encode {self.address} in state: {cause}"
        self.report(error(summary, "The state cannot hold infinity.", None))


def as_referenced(context: Context, resource: Resource, values: Mapping[InstanceKey, Value]) -> Value:
    """What the name of a block stands for, given the instances that have a value."""
    of = context.walk.configuration.typed[resource].type.schema.type
    if not (values or is_repeated(resource) or resource.enabled or context.has(MISSING_INSTANCE_HAS_NO_TYPE)):
        return unknown(of)
    return gathered_so_far(resource, values, of)


def _enters_object(value: Value | None, path: Path) -> bool:
    if value is None or not path:
        return False
    return isinstance(value.type, ObjectOf) or _enters_object(member_at(value, path[0]), path[1:])


def _dynamic_types_above_infinity(value: Value, declared: Type) -> int:
    if declared is DYNAMIC:
        return 1
    for key, member in keyed_members(value) if value.has_members else ():
        if holds_infinity(member):
            inner = declared.attributes[str(key)] if isinstance(declared, ObjectOf) else None
            return _dynamic_types_above_infinity(
                member, inner or (DYNAMIC if declared.has_dynamic else member.type)
            )
    return 0


def bare(value: Value) -> Attributes:
    """An object as a provider sees it."""
    return value.deeply_unmarked().attributes


def completed(config: Value, computed: Attributes, of: BlockType) -> Value:
    """The configuration with the provider's attributes laid over it. Marks come from it and the schema."""
    laid_over = {name: marked_like(value, config.attributes[name]) for name, value in computed.items()}
    value = with_sensitive_marks(of.schema.object({**config.attributes, **laid_over}), of.schema)
    return lasting(value)


def lasting(value: Value) -> Value:
    """Without the ephemeral marks that write-only attributes were given."""
    if EPHEMERAL not in value.deep_marks:
        return value
    bare = value.unmarked()
    bare = with_members_changed(bare, lambda _, each: lasting(each)) if bare.has_members else bare
    return bare.with_marks(value.marks - {EPHEMERAL})
