"""The objects that a plan starts from: moved, refreshed, and claimed by their blocks or orphaned."""

from collections import defaultdict
from collections.abc import Container, Iterable

from reference_impl.changes.lifecycle import FORGET_WITHOUT_REFRESH, REMOVED_BLOCK_WORDING
from reference_impl.config.addresses import (
    InstanceKey,
    ModuleInstance,
    ModulePath,
    ResourceInstance,
)
from reference_impl.config.model import Resource
from reference_impl.config.requirements import source_of
from reference_impl.diagnostics import error, warning
from reference_impl.runtime.context import Context
from reference_impl.runtime.graph import Node
from reference_impl.runtime.plan import Change
from reference_impl.runtime.provider_instances import require_instance
from reference_impl.runtime.resources.changes import Changes
from reference_impl.runtime.resources.instance import bare
from reference_impl.runtime.resources.moves import Moves
from reference_impl.runtime.resources.removals import Removals
from reference_impl.runtime.resources.retyping import retype_before_walk, retyped, with_present_provider
from reference_impl.runtime.state import BlockName, Slots, State, StoredObject, block_of
from reference_impl.values.value import Value


class PriorObjects:
    def __init__(self, context: Context, state: State, changes: Changes) -> None:
        self._configuration = context.walk.configuration
        self._changes = changes
        self._removals = Removals(self._configuration.root, context.walk.release)
        self.moves = Moves(self._configuration.root, context.walk.release)
        destinations, self.blocked_moves = self.moves.destinations(state.slots)
        self.moved_from = {new: old for old, new in destinations.items() if new != old}
        excluded = self._configuration.selection.excluded_moves(self.moved_from)
        declared = [] if self._configuration.options.arguments.refresh_only else [*self._removals.errors()]
        context.report(
            *(declared or excluded) if context.has(REMOVED_BLOCK_WORDING) else excluded or declared
        )
        self.unrefreshed = {new: state.slots[old] for old, new in destinations.items()}
        self.slots = Slots(self.unrefreshed)
        retype_before_walk(context, self.slots, self.moves.moved_by)
        self._unclaimed: defaultdict[BlockName, dict[ModuleInstance, list[InstanceKey]]] = defaultdict(dict)
        """The state's instances, until the walk reaches their resource."""
        for address in self.slots:
            self._unclaimed[block_of(address)].setdefault(address.module, []).append(address.key)
        self.undeclared: dict[ModulePath, list[BlockName]] = {}
        """The blocks that are gone from each child module, but have objects."""
        for block in self._unclaimed:
            if block[0] and block not in self._configuration.blocks:
                self.undeclared.setdefault(block[0], []).append(block)

    def undeclared_among(self, nodes: Iterable[Node]) -> list[BlockName]:
        """What waits for a whole module also waits for the blocks that are gone from it."""
        closed = (node.tree.path for node in nodes if node.kind == "close")
        return [block for path in closed for block in self.undeclared.get(path, ())]

    def claim(
        self, context: Context, resource: Resource, keys: Iterable[InstanceKey]
    ) -> dict[InstanceKey, Value]:
        """Plan the end of a block's other instances in this instance of its module. Gives those that stay."""
        module, declared, staying = context.frame.address, set(keys), {}
        for key in self._unclaimed[context.frame.tree.path, resource.address].pop(module, ()):
            address = ResourceInstance(module, resource.address, key)
            if key not in declared:
                self._plan_orphan(context, address, _surplus(resource, key))
            if (stored := self.slots.current(address)) and address not in self._changes.by_address:
                staying[key] = stored.value
        return staying

    def plan_unclaimed(self, context: Context, blocks: Iterable[BlockName] | None = None) -> None:
        """The instances that the walk did not reach, as their block or their module instance is gone."""
        for block in list(self._unclaimed if blocks is None else blocks):
            for module, keys in self._unclaimed.pop(block, {}).items():
                for address in (ResourceInstance(module, block[1], key) for key in keys):
                    if block in self._configuration.blocks:
                        self._plan_orphan(context, address, "no_module")
                    else:
                        was_moved = address in self.moved_from
                        self._plan_orphan(
                            context, address, "no_move_target" if was_moved else "no_resource_config"
                        )

    def forget_unclaimed(self, context: Context, unexpanded: Container[ModulePath]) -> None:
        """Those that a `removed` block names, since they wait only for the instances of their module."""
        for address in list(self.slots):
            block = block_of(address)
            is_ready = block not in self._configuration.blocks and block[0] not in unexpanded
            if is_ready and self._removals.forgets(address):
                self.plan_unclaimed(context, [block])

    def _plan_orphan(self, context: Context, address: ResourceInstance, cause: str) -> None:
        resource, stored = self._configuration.blocks.get(block_of(address)), self.slots.current(address)
        if not self._configuration.selection.includes(address):
            return
        if stored is None or address.resource.mode == "data":
            self.slots.put(address, None)
            return
        provider = self._configuration.provider_serving(block_of(address), stored)
        change = Change("delete", provider, stored.value, reason=f"delete_because_{cause}")
        change = change._replace(moved_from=self.moved_from.get(address))
        # A block that no longer chooses an instance of its provider overrides the key that is stored.
        has_key = (
            not resource or address.resource in self._configuration.trees[block_of(address)[0]].provider_keys
        )
        key = stored.origin.provider_key if has_key else None
        if not self._configuration.configures(provider):
            detail = f"{address} needs the provider configuration {provider}, which is not declared."
            context.report(error("Provider configuration not present", detail, None))
        elif not require_instance(context, address, provider, key):
            return
        elif self._configuration.options.arguments.refresh_only:
            self.refreshed(context, address)
        elif self._removals.forgets(address):
            if context.has(FORGET_WITHOUT_REFRESH) or self.refreshed(context, address):
                self._changes.add(address, change._replace(action="remove"))
        elif stored := self.refreshed(context, address):
            self._changes.add(address, change._replace(before=stored.value))
            if resource:
                refuse_to_destroy(context, resource, address)

    def drop_unreadable(self, context: Context) -> None:
        """Without a schema, the plan cannot say that an object is gone. Its provider must still be in use."""
        gone = [
            address
            for address, slot in self.unrefreshed.items()
            if slot.current and address.resource.mode == "managed" and not self.slots.current(address)
        ]
        if not gone:
            return
        sources = {slot.current.origin.provider.source for slot in self.slots.values() if slot.current}
        for module in (tree.module for tree in self._configuration.trees.values()):
            names = [*module.required_providers, *(name for name, _ in module.provider_blocks)]
            sources.update(
                (source_of(module, name) for name in names),
                (each.provider for each in module.resources.values()),
            )
        for address in gone:
            if (stored := self.unrefreshed[address].current) and stored.origin.provider.source not in sources:
                del self.unrefreshed[address]
                detail = f"{address} is gone, and nothing else uses its provider."
                context.report(warning("Missing resource schema from provider", detail, None))

    def refreshed(self, context: Context, address: ResourceInstance) -> StoredObject | None:
        """The object at an address, if it is still there."""
        stored = self.slots.current(address)
        if stored and stored.type_name != address.resource.type:
            stored = retyped(context, stored, address)
        elif stored:
            stored = with_present_provider(self._configuration, stored, address)
        environment = context.walk.calls.environment
        if stored and not self._configuration.managed_type(stored).still_exists(
            bare(stored.value), environment
        ):
            stored = None
        self.slots.put(address, stored)
        return stored


def _surplus(resource: Resource, key: InstanceKey) -> str:
    if key is None and resource.enabled:
        return "enabled_false"
    if isinstance(key, int) and resource.count:
        return "count_index"
    return "each_key" if isinstance(key, str) and resource.for_each else "wrong_repetition"


def refuse_to_destroy(context: Context, resource: Resource, address: ResourceInstance) -> None:
    if resource.lifecycle.prevent_destroy:
        detail = f"The plan would destroy {address}, which has prevent_destroy set."
        context.report(error("Instance cannot be destroyed", detail, resource.range))
