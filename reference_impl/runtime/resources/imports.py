"""The objects that a plan imports."""

from collections import defaultdict
from collections.abc import Container, Sequence

from reference_impl.changes.lifecycle import (
    DESTROY_SKIPS_IMPORTS,
    FINISHED_IMPORT_NEEDS_NO_INSTANCE,
    IMPORT_ERRORS_POINT_AT_ADDRESS,
    IMPORT_REFUSES_REPEATED_INSTANCE,
    IMPORT_TARGET_MODULE_MUST_EXIST,
    IMPORT_TARGET_MUST_EXIST,
    IMPORT_YIELDS_TO_MOVE,
    VALIDATE_CHECKS_IMPORT_TARGET,
)
from reference_impl.config.addresses import ResourceInstance, ResourceName
from reference_impl.config.imports import duplicate_import
from reference_impl.config.model import Import
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.providers.base import ProviderError, RemoteObject, ResourceType
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.context import Context
from reference_impl.runtime.expansion import Instances
from reference_impl.runtime.frames import Frame
from reference_impl.runtime.resources.import_blocks import NO_TARGET, ImportReader, Target
from reference_impl.runtime.resources.instance import Instance, completed
from reference_impl.runtime.state import BlockName, State, StoredObject
from reference_impl.values.value import Value

_NO_GENERATION = (
    "Config generation for count and for_each resources not supported.\n\n"
    'Your configuration contains an import block with a "to" address of {}. '
    "This resource instance does not exist in configuration.\n\n"
    "If you intended to target a resource that exists in configuration, please double-check the address. "
    "Otherwise, please remove this import block or re-run the plan without the -generate-config-out flag "
    "to ignore the import block."
)


class Imports:
    """An import block is read just before its resource is planned. Each context is in the root module."""

    def __init__(self, configuration: Configuration, previous: State) -> None:
        self._configuration = configuration
        self._has = configuration.options.release.has
        self._previous = previous
        self._unread: defaultdict[BlockName, list[Import]] = defaultdict(list)
        self._undeclared: list[Import] = []
        arguments = configuration.options.arguments
        for block in () if arguments.refresh_only else configuration.root.module.imports:
            name, target = (block.module, block.resource), block.literal_target
            if target and previous.current(target) and not self._has(IMPORT_TARGET_MUST_EXIST):
                continue
            if name not in configuration.blocks or block.resource.mode != "managed":
                self._undeclared.append(block)
            elif not (arguments.destroy and self._has(DESTROY_SKIPS_IMPORTS)):
                self._unread[name].append(block)
        self._targets: dict[ResourceInstance, Target] = {}
        self._instances: set[ResourceInstance] = set()
        """Those of the imported resources, as far as the walk has found them."""

    def undeclared_in_root(self) -> list[ResourceName]:
        return [each.resource for each in self._undeclared if not each.module]

    def refuse_undeclared_early(self, context: Context) -> None:
        """Where validation lets an undeclared target through, it keeps the walk from starting."""
        modules = {block.module for block in self._undeclared}
        for block in self._undeclared:
            if self._has(VALIDATE_CHECKS_IMPORT_TARGET) or self._is_in_ignored_module(block):
                continue
            is_hidden = any(block.module[:depth] in modules for depth in range(len(block.module)))
            if is_hidden and not self._has(IMPORT_TARGET_MODULE_MUST_EXIST):
                continue
            target = block.literal_target
            if self._has(IMPORT_TARGET_MUST_EXIST):
                context.report(ImportReader(block, context).undeclared())
            elif target and target.key is not None and not context.failed:
                context.report(error(_NO_GENERATION.format(target), f"{target} is not declared.", None))

    def _is_in_ignored_module(self, block: Import) -> bool:
        is_declared = block.module in self._configuration.trees
        return not (is_declared or self._has(IMPORT_TARGET_MODULE_MUST_EXIST))

    def read(self, context: Context, block: BlockName, expansions: Sequence[tuple[Frame, Instances]]) -> None:
        """The import blocks of one resource, whose instances in each instance of its module are given."""
        if block not in self._unread or not (expansions or self._has(IMPORT_TARGET_MODULE_MUST_EXIST)):
            return
        self._instances.update(
            ResourceInstance(frame.address, block[1], key) for frame, keys in expansions for key in keys
        )
        targets = [
            target
            for each in self._unread.pop(block)
            for target in ImportReader(each, context.part()).targets()
        ]
        for target in targets:
            if (earlier := self._targets.get(target.address)) and self._has(IMPORT_REFUSES_REPEATED_INSTANCE):
                context.report(duplicate_import(target.address, earlier.block.range))
            self._targets[target.address] = target
        for target in () if context.failed else targets:
            if self._is_missing(target.address) and self._has(IMPORT_ERRORS_POINT_AT_ADDRESS):
                context.report(_no_instance(target.address))

    def _is_missing(self, address: ResourceInstance) -> bool:
        return (
            address not in self._instances
            and self._configuration.selection.includes(address)
            and not (self._previous.current(address) and self._has(FINISHED_IMPORT_NEEDS_NO_INSTANCE))
        )

    def missing_after_walk(self) -> list[Diagnostic]:
        """Where the walk itself does not check. An instance that it did not reach counts as missing."""
        unread = (each.literal_target for blocks in self._unread.values() for each in blocks)
        absent = [each for each in (*self._targets, *unread) if each and each not in self._instances]
        if not absent or self._has(IMPORT_ERRORS_POINT_AT_ADDRESS):
            return []
        if self._has(IMPORT_TARGET_MUST_EXIST):
            return [_no_instance(each) for each in absent if self._is_missing(each)]
        keyed = (each for each in absent if each.key is not None)
        return [_no_instance(each, "Cannot import to non-existent resource address") for each in keyed]

    def refuse_undeclared_late(self, context: Context, stored: Container[ResourceInstance]) -> None:
        is_partial = context.failed or self._configuration.addresses.targets
        for block in self._undeclared:
            address, reader = block.literal_target, ImportReader(block, context.part())
            if (
                self._is_in_ignored_module(block)
                or (block.module, block.resource) in self._configuration.blocks
            ):
                continue
            if is_partial and not (address and self._configuration.selection.includes(address)):
                continue
            # What the block reads may be missing from a walk that failed or had targets.
            addresses = [address] if is_partial else [each.address for each in reader.targets()]
            if any(each not in stored for each in addresses):
                context.report(reader.undeclared())
            elif not reader.context.failed:
                detail = f"An import block names {block.resource}, which no resource block declares."
                context.report(error("Resource has no configuration", detail, None))

    def identifier(self, address: ResourceInstance) -> str | None:
        given = self._targets[address].identifier
        return given.text if given else None

    def imported(self, instance: Instance, present: StoredObject | None) -> StoredObject | None:
        """None if no block imports it, if it is present, or once the provider's refusal is reported."""
        target = self._targets.get(instance.address)
        was_present = self._previous.current(instance.address)
        if target is None or (present and (was_present or self._has(IMPORT_YIELDS_TO_MOVE))):
            return None
        try:
            found = _from_provider(instance, target.identifier)
        except ProviderError as failure:
            instance.report(error(failure.problem.summary, failure.problem.detail, None))
            return None
        value = completed(instance.type.schema.empty, found.attributes, instance.type)
        return instance.stored(value, found.private)


def _no_instance(address: ResourceInstance, summary: str = NO_TARGET) -> Diagnostic:
    return error(summary, f"{address} is not among the declared instances.", None)


def _from_provider(instance: Instance, identifier: Value | None) -> RemoteObject:
    of = instance.type
    assert isinstance(of, ResourceType)
    if identifier is not None:
        return of.imported(identifier)
    detail = f"{of.name} cannot be imported by identity."
    if of.identity is None:
        raise ProviderError(f'unknown identity type "{of.name}"', detail)
    raise ProviderError(f"import of {instance.address} didn't return an identity", detail)
