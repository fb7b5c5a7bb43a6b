"""Planning one declared instance: refreshing, importing or changing an object, or reading a data source."""

from collections.abc import Iterable

from reference_impl.changes.blocks import REFRESH_REFUSES_SELF_WITHOUT_OBJECT
from reference_impl.changes.lifecycle import IMPORT_TAKES_CONFIGURED_MARKS
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.graph import Node, blocks_among, upstream
from reference_impl.runtime.plan import Change
from reference_impl.runtime.resources.changes import Changes, decide
from reference_impl.runtime.resources.ephemerals import accepted_config, result_of
from reference_impl.runtime.resources.imports import Imports
from reference_impl.runtime.resources.instance import Instance, completed
from reference_impl.runtime.resources.prior import PriorObjects, refuse_to_destroy
from reference_impl.runtime.resources.triggers import is_triggered
from reference_impl.runtime.state import BlockName, Dependencies, Origin, StoredObject, block_of
from reference_impl.schemas.objects import deferred_read
from reference_impl.values.stored import as_stored, holds_infinity, unknowns_as_nulls
from reference_impl.values.value import NULL, Value, unknown


class InstancePlanner:
    def __init__(
        self, configuration: Configuration, prior: PriorObjects, imports: Imports, changes: Changes
    ) -> None:
        self._configuration = configuration
        self._mode = configuration.options.arguments.mode
        self._prior = prior
        self._imports = imports
        self._changes = changes
        self.has_read_infinity = False
        self._undeclared_needs: dict[Node, list[BlockName]] = {}

    def plan(self, instance: Instance, node: Node) -> Value | None:
        """None where there is no object, or after an error."""
        if instance.failed:
            return None
        if instance.resource.mode == "data":
            value = self._plan_read(instance, node)
        elif instance.resource.mode == "ephemeral":
            value = self._plan_opening(instance, node)
        else:
            value = (
                self._refresh(instance, node)
                if self._mode == "refresh-only"
                else self._plan_managed(instance, node)
            )
        if not instance.failed:
            instance.postconditions_hold(value or self._in_place_of_object(instance))
        return value

    def _in_place_of_object(self, instance: Instance) -> Value | None:
        """A block's value has an unknown for an instance with no object, unless it can leave it out."""
        address = instance.address
        is_strict = instance.resource.lifecycle.postconditions and instance.has(
            REFRESH_REFUSES_SELF_WITHOUT_OBJECT
        )
        if address.key is None or not is_strict:
            return unknown()
        is_gap = isinstance(address.key, int) and any(
            each[:2] == address[:2] and isinstance(each.key, int) and each.key > address.key
            for each, slot in self._prior.slots.items()
            if slot.current or slot.deposed
        )
        return unknown() if is_gap else None

    def _refresh(self, instance: Instance, node: Node) -> Value | None:
        prior = self._prior.refreshed(instance, instance.address)
        if prior:
            self._keep(instance, node, instance.adopted(prior))
        if not instance.failed:
            instance.preconditions_hold()
        return prior.value if prior else None

    def _plan_managed(self, instance: Instance, node: Node) -> Value | None:
        address, slots = instance.address, self._prior.slots
        imported = self._imports.imported(instance, slots.current(address))
        prior = imported or self._prior.refreshed(instance, address)
        if instance.failed:
            return None
        forced = "replace_by_request" if address in self._configuration.addresses.replace else None
        forced = "replace_by_triggers" if is_triggered(instance, self._changes) else forced
        config = instance.config() if not instance.failed and instance.preconditions_hold() else None
        if imported and config and instance.has(IMPORT_TAKES_CONFIGURED_MARKS):
            prior = imported = imported._replace(
                value=completed(config, imported.value.attributes, instance.type)
            )
        change = decide(instance, prior, config, forced) if config and instance.is_accepted(config) else None
        if change is None:
            return None
        creates_first = self._configuration.origin(block_of(address)).create_before_destroy
        self._changes.add(
            address,
            change._replace(
                after=change.after
                if change.action == "no-op"
                else as_stored(change.after, instance.walk.release),
                creates_first=creates_first,
                moved_from=self._prior.moved_from.get(address),
                importing=self._imports.identifier(address) if imported else None,
            ),
        )
        if prior and change.action == "no-op":
            stored = instance.stored(prior.value, prior.private)
            if imported and not stored.origin.dependencies.nearest:
                # Its order is recorded only along with its dependencies.
                stored = stored._replace(origin=stored.origin._replace(create_before_destroy=False))
            self._keep(instance, node, stored._replace(configured_marks=prior.configured_marks))
            return change.after
        if imported:
            # Only a refresh or the apply gives an object its block's dependencies and order.
            slots.put(
                address,
                imported._replace(
                    origin=Origin(imported.origin.provider, provider_key=imported.origin.provider_key)
                ),
            )
        elif prior:
            self._keep(instance, node, instance.adopted(prior))
        if change.action == "replace":
            refuse_to_destroy(instance, instance.resource, address)
        if holds_infinity(change.after):
            instance.refuse_infinity(change.after)
        return change.as_read or change.after

    def _plan_read(self, instance: Instance, node: Node) -> Value | None:
        config = instance.config() if instance.preconditions_hold() else None
        if config is None:
            return None
        reason = self._reason_to_wait(instance, node, config)
        value = None if reason else instance.read(config)
        if value is None:
            value = completed(
                config,
                deferred_read(
                    config.deeply_unmarked(), instance.type.schema, instance.walk.release
                ).attributes,
                instance.type,
            )
        if holds_infinity(value):
            instance.refuse_infinity(value)
            self.has_read_infinity |= not reason
        self._prior.slots.put(instance.address, None if reason else instance.stored(unknowns_as_nulls(value)))
        if self._mode == "refresh-only":
            return None if reason else value
        # A check block's data source is read again at apply, to check what was applied.
        if reason or instance.check:
            change = Change(
                "read", instance.provider, NULL, value, f"read_because_{reason or 'check_nested'}"
            )
            self._changes.add(instance.address, change)
        return value

    def _plan_opening(self, instance: Instance, node: Node) -> Value | None:
        config = accepted_config(instance)
        if config is None:
            return None
        value = result_of(instance, config, waits=bool(self._reason_to_wait(instance, node, config)))
        self._changes.add(instance.address, Change("open", instance.provider))
        return value

    def _reason_to_wait(self, instance: Instance, node: Node, config: Value) -> str | None:
        if not config.is_wholly_known:
            return "config_unknown"
        graph, resource = self._configuration.graph, instance.resource
        # A condition might hold only after some change upstream, however indirect.
        if resource.lifecycle.conditions:
            blocks = [*graph.dependencies(node), *self._undeclared_upstream(node)]
        else:
            awaited = graph.awaited(node, resource)
            blocks = blocks_among(awaited) + self._prior.undeclared_among(awaited)
        return "dependency_pending" if self._any_changes(instance, blocks) else None

    def _undeclared_upstream(self, node: Node) -> list[BlockName]:
        if node not in self._undeclared_needs:
            needs = upstream(node.needs) if self._prior.undeclared else []
            self._undeclared_needs[node] = self._prior.undeclared_among(needs)
        return self._undeclared_needs[node]

    def _keep(self, instance: Instance, node: Node, stored: StoredObject) -> None:
        """Until the apply changes it, an object also depends on the undeclared blocks that it waited for."""
        if undeclared := self._undeclared_upstream(node):
            dependencies = stored.origin.dependencies.joined(Dependencies(frozenset(undeclared)))
            stored = stored._replace(origin=stored.origin._replace(dependencies=dependencies))
        self._prior.slots.put(instance.address, stored)

    def _any_changes(self, instance: Instance, blocks: Iterable[BlockName]) -> bool:
        for block in blocks:
            if block[1].mode not in ("data", instance.resource.mode):
                self._prior.plan_unclaimed(instance, [block])
                modules = self._changes.changing_modules[block]
                if instance.address.module in modules if block[0] == instance.frame.tree.path else modules:
                    return True
        return False
