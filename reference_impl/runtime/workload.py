"""Which blocks the apply has to visit, and in what further order."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from reference_impl import limits
from reference_impl.changes.blocks import (
    APPLY_DEPENDS_THROUGH_UNCHANGED_RESOURCES,
    APPLY_KEEPS_UNCHANGED_RESOURCES,
)
from reference_impl.changes.loading import APPLY_EVALUATES_UNUSED_VALUES, APPLY_VALIDATES_UNUSED_VARIABLES
from reference_impl.config.addresses import InstanceKey, ResourceInstance
from reference_impl.config.model import Resource
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.graph import Node, upstream
from reference_impl.runtime.plan import WRITES, Action, Change
from reference_impl.runtime.state import BlockName, block_of
from reference_impl.runtime.targeting import is_root_output


class Workload:
    def __init__(self, configuration: Configuration, changes: Mapping[ResourceInstance, Change]) -> None:
        self._configuration = configuration
        self._has = configuration.options.release.has
        self.busy_providers = {each.provider for each in changes.values() if each.action != "no-op"}
        self._actions: defaultdict[BlockName, set[Action]] = defaultdict(set)
        self._written: defaultdict[BlockName, set[InstanceKey]] = defaultdict(set)
        for address, change in changes.items():
            self._actions[block_of(address)].add(change.action)
            if change.action in WRITES:
                self._written[block_of(address)].add(address.key)

    def has_work(self, node: Node) -> bool:
        """Otherwise its planned values stand. An instance with no change still has its conditions checked."""
        if not isinstance(resource := node.declaration, Resource):
            return False
        actions = self._actions[node.tree.path, resource.address]
        return not actions.isdisjoint((*WRITES, "read")) or (
            "no-op" in actions and bool(resource.lifecycle.conditions)
        )

    def needed(self) -> set[Node] | None:
        """The nodes to visit, or None for all. Any resource may be read, so its instances must be counted."""
        if self._has(APPLY_EVALUATES_UNUSED_VALUES):
            return None
        counted = (node for node in self._configuration.graph.nodes if node.kind in ("resource", "expand"))
        return self.in_use.union(upstream(counted, self._counted_by))

    @cached_property
    def in_use(self) -> set[Node]:
        """What the changes, the checks, the root's outputs and the busy providers read."""
        graph = self._configuration.graph
        providers = filter(None, map(graph.provider_node, self.busy_providers))
        return set(upstream([*providers, *filter(self._is_wanted, graph.nodes)], self._read_by))

    @cached_property
    def awaited_by_creating_first(self) -> set[Node]:
        """What the resources with create_before_destroy wait for, if they have work."""
        return set(upstream(filter(self.has_work, self._creating_first), self.needs_of))

    def is_passed_over(self, node: Node, address: ResourceInstance) -> bool:
        """Whether all that has create_before_destroy waits only for other instances of the block."""
        keys = self._keys_read_by_creating_first.get(node, {None})
        return address.key not in keys and None not in keys and keys <= self._written[block_of(address)]

    @cached_property
    def _creating_first(self) -> list[Node]:
        return [
            node
            for node in self._configuration.graph.nodes
            if isinstance(node.declaration, Resource) and node.declaration.lifecycle.create_before_destroy
        ]

    @cached_property
    def _keys_read_by_creating_first(self) -> dict[Node, set[InstanceKey]]:
        read: dict[Node, set[InstanceKey]] = {}
        for reader in upstream(self._creating_first):
            for node, keys in reader.needs.items():
                read.setdefault(node, set()).update(keys)
        return read

    def needs_of(self, node: Node) -> Mapping[Node, set[InstanceKey]]:
        """What a node waits for."""
        resource = self._idle(node)
        if resource and (self.overlooks(node) or not self._has(APPLY_DEPENDS_THROUGH_UNCHANGED_RESOURCES)):
            return self._configuration.graph.expansion_needs(node, resource)
        return node.needs

    def overlooks(self, node: Node) -> bool:
        return (
            bool(self._idle(node))
            and not self._has(APPLY_KEEPS_UNCHANGED_RESOURCES)
            and node not in self.in_use
        )

    def _is_wanted(self, node: Node) -> bool:
        if node.kind == "validation":
            return self._has(APPLY_VALIDATES_UNUSED_VARIABLES)
        return (
            not self._idle(node) if node.kind == "resource" else node.kind == "check" or is_root_output(node)
        )

    def _read_by(self, node: Node) -> Iterable[Node]:
        if node.kind == "close":
            return [need for need in node.needs if need.kind in ("output", "expand")]
        if node.kind in ("check", "provider") or is_root_output(node):
            # These take an unchanged resource from the state.
            return [need for need in node.needs if not self._idle(need)]
        if not self._idle(node):
            return node.needs
        if not self._has(APPLY_DEPENDS_THROUGH_UNCHANGED_RESOURCES):
            return self._counted_by(node)
        return [need for need in node.needs if need.kind != "provider"]

    def _counted_by(self, node: Node) -> Iterable[Node]:
        if isinstance(resource := node.declaration, Resource):
            counted = self._configuration.graph.expansion_needs(node, resource)
            return [need for need in counted if need.kind != "provider"]
        return self._read_by(node)

    def _idle(self, node: Node) -> Resource | None:
        if isinstance(resource := node.declaration, Resource) and resource.mode != "ephemeral":
            return None if self.has_work(node) else resource
        return None

    def reads_of_checks_last(self) -> dict[Node, tuple[Node, ...]]:
        """The data sources of check blocks wait for the changes of all managed resources."""
        working = [node for node in self._configuration.graph.nodes if self.has_work(node)]
        scoped = {
            node for node in working if isinstance(node.declaration, Resource) and node.declaration.check
        }
        limits.spend(len(scoped) * len(working))
        return dict.fromkeys(scoped, tuple(node for node in working if _is_managed(node)))


def _is_managed(node: Node) -> bool:
    return isinstance(node.declaration, Resource) and node.declaration.mode == "managed"
