"""The apply walk. Deletions come first, but for those that create_before_destroy puts last."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from reference_impl.changes.blocks import APPLY_DEPENDS_THROUGH_UNCHANGED_RESOURCES
from reference_impl.changes.lifecycle import (
    CREATE_BEFORE_DESTROY_STORED_FOR_UNCHANGED_DEPENDENTS,
    CREATE_BEFORE_DESTROY_STORED_ON_REPLACE,
)
from reference_impl.config.addresses import (
    InstanceKey,
    ModuleInstance,
    ProviderAddress,
    ResourceInstance,
    ResourceName,
)
from reference_impl.config.model import GivenValue, Output, ProviderBlock, Resource
from reference_impl.config.root_values import apply_values
from reference_impl.diagnostics import Diagnostic, error, warning
from reference_impl.providers.base import ApplyRequest, ProviderError, RemoteObject, ResourceType
from reference_impl.runtime import deprecation
from reference_impl.runtime.checks import CheckResults
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.context import Context, Walk
from reference_impl.runtime.expansion import instances
from reference_impl.runtime.frames import gathered_so_far
from reference_impl.runtime.graph import Node, blocks_among, upstream
from reference_impl.runtime.library import Calls
from reference_impl.runtime.output_changes import applied_outputs, infinity_errors
from reference_impl.runtime.outputs import set_output
from reference_impl.runtime.plan import WRITES, Change, Plan
from reference_impl.runtime.provider_configurations import configure
from reference_impl.runtime.resources import self_references
from reference_impl.runtime.resources.changes import decide
from reference_impl.runtime.resources.ephemerals import logins
from reference_impl.runtime.resources.ignoring import configured_marks
from reference_impl.runtime.resources.instance import Instance, as_referenced, bare, completed
from reference_impl.runtime.resources.promises import fulfils
from reference_impl.runtime.state import Dependencies, Slot, Slots, State, StoredObject, block_of
from reference_impl.runtime.targeted_apply import targeted
from reference_impl.runtime.walker import Walker
from reference_impl.runtime.workload import Workload
from reference_impl.values.equality import are_equal
from reference_impl.values.stored import Infinite, as_in_state, holds_infinity
from reference_impl.values.value import Value

_FAILURES_TO_SAVE = [
    "Failed to save state",
    "Failed to create local state file",
    "Failed to serialize state",
    "Failed to persist state to backend",
]


class Applying(NamedTuple):
    state: State | None
    """After a failure it holds what was applied. None if the plan was refused."""
    diagnostics: list[Diagnostic]
    checks: CheckResults
    failed: bool


def apply(configuration: Configuration, plan: Plan) -> Applying:
    declared = configuration.root.module.variables
    planned = {name: GivenValue(value, declared[name].range) for name, value in plan.variables.items()}
    values = apply_values(configuration.files, configuration.options, configuration.root, planned)
    if values.stops:
        return Applying(None, values.diagnostics, {}, True)
    if not plan.is_applyable:
        refusal = error("Cannot apply non-applyable plan", "Refreshing found nothing to store.", None)
        return Applying(None, [*values.diagnostics, refusal], {}, True)
    changes, selected = targeted(configuration, plan.changes)
    environment = replace(configuration.environment(), pure_only=False, plan_time=plan.timestamp)
    walk = Walk(configuration, "apply", Calls(environment, plan.file_answers), values.given)
    applier = _Applier(walk, replace(plan, changes=changes), selected)
    state = applier.apply()
    return Applying(
        state, values.diagnostics + walk.diagnostics, walk.checks.results(), applier.context.failed
    )


class _Applier(Walker):
    def __init__(self, walk: Walk, plan: Plan, selected: set[Node] | None) -> None:
        super().__init__(walk)
        self.selected = selected
        self._plan = plan
        self._slots = Slots(plan.prior_state.slots)
        self._workload = Workload(self.configuration, plan.changes)
        self._unfinished = {address for address, change in plan.changes.items() if change.action in WRITES}
        self._untouched: set[ResourceInstance] = set()
        """Those whose update came to nothing, once all was known."""
        self._is_state_corrupt = False
        self._finished_keys: dict[Node, set[InstanceKey]] = {}
        self._busy_providers = self._workload.busy_providers
        graph = self.configuration.graph
        self._locked = logins(graph, self._busy_providers)
        """These delete nothing until they are configured."""
        if not self.configuration.options.arguments.destroy:
            for provider in self._busy_providers:
                if (node := graph.provider_node(provider)) and graph.dependencies(node):
                    self._locked.setdefault(provider, [])
        self._planned: defaultdict[tuple[ModuleInstance, ResourceName], dict[InstanceKey, Value]] = (
            defaultdict(dict)
        )
        for address, slot in self._slots.items():
            if slot.current and (address not in plan.changes or self.configuration.options.arguments.destroy):
                self._planned[address.module, address.resource][address.key] = slot.current.value
        for address, change in plan.changes.items():
            if change.action not in ("delete", "remove"):
                self._planned[address.module, address.resource][address.key] = change.after

    def apply(self) -> State:
        self._delete_first()
        if not self.configuration.options.arguments.destroy:
            self.visit_all(self._workload.reads_of_checks_last(), self._workload.needed())
        elif self._locked:
            self.visit_all(only={node for nodes in self._locked.values() for node in nodes})
        self._delete_last()
        if self._is_state_corrupt:
            detail = "An attribute holds an infinity, which cannot be stored."
            self.context.report(*(error(summary, detail, None) for summary in _FAILURES_TO_SAVE))
        if not self.context.failed:
            self.context.report(*infinity_errors(self.root.outputs, _FAILURES_TO_SAVE))
        if self.configuration.addresses.targets:
            detail = "The plan was made with -target, so some changes and outputs may have been left out."
            self.context.report(warning("Applied changes may be incomplete", detail, None))
        prior, files = self._plan.prior_state, self.walk.calls.environment.files
        return replace(
            prior,
            slots=prior.slots if self._is_state_corrupt else self._slots.occupied(),
            outputs=applied_outputs(self.root.tree.module, self._plan, self.root.outputs),
            final_files={path: content.decode(errors="surrogateescape") for path, content in files.items()},
        )

    def needs_of(self, node: Node) -> Mapping[Node, set[InstanceKey]]:
        return self._workload.needs_of(node)

    def finished_keys(self, node: Node) -> set[InstanceKey]:
        return self._finished_keys.get(node, set())

    def visit_provider(self, context: Context, node: Node, block: ProviderBlock | None) -> None:
        if node in self.configuration.graph.used_providers or node.name in self._busy_providers:
            configure(context, node, block)
        if isinstance(node.name, ProviderAddress) and node.name in self._locked and not context.failed:
            self._unlock(node.name)

    def visit_output(self, context: Context, output: Output) -> None:
        planned = self._plan.outputs.get(output.name) if context.frame is self.root else None
        set_output(context, output, planned.after if planned and planned.after.is_wholly_known else None)

    def visit_resource(self, contexts: Sequence[Context], node: Node, resource: Resource) -> None:
        planned_nodes = self.configuration.selection.nodes
        is_planned = planned_nodes is None or node in planned_nodes
        for context in contexts if is_planned else ():
            self_references.check_repetition(context, resource, self._slots)
        expansions = [(context, instances(context, resource) if is_planned else {}) for context in contexts]
        if any(context.failed for context in contexts):
            return
        of = self.configuration.typed[resource].type
        applied: set[InstanceKey] = set()
        failed: set[InstanceKey] = {None}
        for context, expansion in expansions:
            frame, planned = context.frame, self._planned[context.frame.address, resource.address]
            values = {
                key: deprecation.marked_by_schema(each, of.schema, of.name, self.walk.release)
                for key, each in planned.items()
            }
            # An instance may try a key of its own block that does not exist.
            frame.resources[resource.address] = gathered_so_far(resource, values, of.schema.type)
            for key in values if self._workload.has_work(node) else ():
                if change := self._plan.changes.get(ResourceInstance(frame.address, resource.address, key)):
                    instance = Instance(context, resource, key, expansion.get(key, {}))
                    values[key] = instance.seen(self._apply(instance, change))
                    if instance.address not in self._untouched:
                        self._record_dependencies(node, instance, change)
                        self._record_order(node, instance, change)
                    (failed if instance.failed else applied).add(key)
            if not self._workload.overlooks(node):
                frame.resources[resource.address] = as_referenced(context, resource, values)
        self._finished_keys[node] = applied - failed

    def _record_dependencies(self, node: Node, instance: Instance, change: Change) -> None:
        """An object that is written depends only on what the apply waited for."""
        stored = self._slots.current(instance.address)
        is_written = change.action in WRITES and not instance.failed
        if (
            stored
            and is_written
            and stored.origin.dependencies.nearest
            and not instance.has(APPLY_DEPENDS_THROUGH_UNCHANGED_RESOURCES)
        ):
            awaited = Dependencies(frozenset(blocks_among(upstream(node.needs, self.needs_of))))
            self._slots.put(
                instance.address, stored._replace(origin=stored.origin._replace(dependencies=awaited))
            )

    def _record_order(self, node: Node, instance: Instance, change: Change) -> None:
        """A written object may lose the create_before_destroy that it has only from its dependents."""
        stored = self._slots.current(instance.address)
        if (
            not (stored and stored.origin.create_before_destroy and change.action in WRITES)
            or instance.failed
        ):
            return
        is_awaited = (
            instance.has(CREATE_BEFORE_DESTROY_STORED_FOR_UNCHANGED_DEPENDENTS)
            or node in self._workload.awaited_by_creating_first
        )
        is_kept = (
            instance.resource.lifecycle.create_before_destroy
            or (is_awaited and not self._workload.is_passed_over(node, instance.address))
            or (
                change.actions == ["create", "delete"]
                and instance.has(CREATE_BEFORE_DESTROY_STORED_ON_REPLACE)
            )
        )
        if not is_kept:
            self._slots.put(
                instance.address, stored._replace(origin=stored.origin._replace(create_before_destroy=False))
            )

    def _apply(self, instance: Instance, change: Change) -> Value | None:
        if change.action == "no-op":
            value = change.after if instance.preconditions_hold() else None
        else:
            value = self._read(instance) if change.action == "read" else self._write(instance, change)
        if value is None or not instance.postconditions_hold(value):
            return None
        self._unfinished.discard(instance.address)
        return value

    def _read(self, instance: Instance) -> Value | None:
        config = instance.config() if instance.preconditions_hold() else None
        value = config and instance.read(config)
        if value and holds_infinity(value):
            instance.refuse_infinity(value)
            self._is_state_corrupt |= not instance.failed
        if value is None or instance.failed:
            return None
        self._slots.put(instance.address, instance.stored(value))
        return value

    def _write(self, instance: Instance, planned: Change) -> Value | None:
        address = instance.address
        before = self._slots.get(address, Slot())
        if planned.action == "replace" and before.current:
            self._slots[address] = Slot(None, (*before.deposed, before.current))
        prior = before.current if planned.action == "update" else None
        config = instance.config() if instance.preconditions_hold() else None
        final = (
            _final_change(instance, planned, prior, config) if config and instance.is_valid(config) else None
        )
        if config is None or final is None:
            return None
        if final.action == "no-op":
            self._untouched.add(address)
        try:
            stored = _performed(instance, final, prior, config)
        except ProviderError as failure:
            instance.report(*instance.placed(config, [failure.problem]))
            # Only the provider's failure brings back the object that was set aside.
            self._slots[address] = before
            return None
        except Infinite:
            instance.refuse_infinity(final.after)
            self._is_state_corrupt |= not instance.failed
            return None if instance.failed else final.after
        marks = configured_marks(config, prior, instance.resource.lifecycle)
        self._slots.put(address, stored._replace(configured_marks=marks))
        return stored.value

    def _delete_first(self) -> None:
        for address, change in self._plan.changes.items():
            stored = self._slots.current(address)
            if change.action == "remove" or (change.action == "delete" and address.resource.mode == "data"):
                del self._slots[address]
            elif stored and change.action in ("delete", "replace"):
                is_last = (
                    change.creates_first
                    if change.action == "replace"
                    else stored.origin.create_before_destroy
                )
                if not (is_last or change.provider in self._locked):
                    self._delete(stored)
                    self._slots.put(address, None)

    def _unlock(self, provider: ProviderAddress) -> None:
        """Its replacements can now make room. Its other deletions come last."""
        del self._locked[provider]
        for address, change in self._plan.changes.items():
            is_due = change.provider == provider and change.action == "replace" and not change.creates_first
            if is_due and (stored := self._slots.current(address)):
                self._delete(stored)
                self._slots.put(address, None)

    def _delete_last(self) -> None:
        """Unless a change that it had to wait for was not made."""
        stalled = {block_of(address) for address in self._unfinished}
        needed = {each for block in stalled for each in self.configuration.dependencies(block).blocks()}
        for stored in filter(None, map(self._slots.current, self._unfinished)):
            needed |= stored.origin.dependencies.blocks()
        for address, slot in self._slots.items():
            if address in self._unfinished or block_of(address) in needed or not self._is_in_plan(address):
                continue
            change = self._plan.changes.get(address)
            if change and (change.provider in self._locked or self._is_beyond_targets(address, change)):
                continue
            current = slot.current if change and change.action == "delete" else None
            doomed = [*slot.deposed, *filter(None, [current])]
            if doomed and not (
                stalled and any(stalled & each.origin.dependencies.blocks() for each in doomed)
            ):
                for stored in doomed:
                    self._delete(stored)
                self._slots[address] = Slot(None if current else slot.current)

    def _is_beyond_targets(self, address: ResourceInstance, change: Change) -> bool:
        """No target waits for a deletion that create_before_destroy puts last."""
        if self.configuration.options.arguments.destroy or self.configuration.selection.names(address):
            return False
        stored = self._slots.current(address)
        return change.creates_first or bool(stored and stored.origin.create_before_destroy)

    def _is_in_plan(self, address: ResourceInstance) -> bool:
        return address in self._plan.deposed or address in self._plan.changes

    def _delete(self, stored: StoredObject) -> None:
        self.configuration.managed_type(stored).delete(bare(stored.value), self.walk.calls.environment)


def _final_change(
    instance: Instance, planned: Change, prior: StoredObject | None, config: Value
) -> Change | None:
    """The instance planned again, now that all is known. It may only fill in what the plan left open."""
    final = decide(instance, prior, config)
    if final and (final.action == "replace" or not fulfils(final.after, planned.after)):
        detail = f"With the values learnt while applying, {instance.address} differs from its plan."
        instance.report(error("Provider produced inconsistent final plan", detail, None))
        return None
    return final


def _performed(instance: Instance, change: Change, prior: StoredObject | None, config: Value) -> StoredObject:
    """Raises ProviderError and Infinite. The provider is not troubled with a change of marks alone."""
    if prior and are_equal(change.before, change.after):
        stored = instance.stored(as_in_state(change.after), prior.private)
        # Its order stays as it was, and so do its dependencies if not even a mark has changed.
        origin = stored.origin._replace(create_before_destroy=prior.origin.create_before_destroy)
        return stored._replace(origin=prior.origin if change.action == "no-op" else origin)
    assert isinstance(instance.type, ResourceType)
    old = RemoteObject(bare(prior.value), prior.private) if prior else None
    new = instance.type.apply(
        ApplyRequest(old, bare(change.after), bare(config), instance.walk.calls.environment)
    )
    return instance.stored(as_in_state(completed(change.after, new.attributes, instance.type)), new.private)
