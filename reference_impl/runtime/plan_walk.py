"""The plan walk: a change for each instance that is declared, and for each that no longer is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reference_impl.changes.lifecycle import FORGETTING_WARNS
from reference_impl.config.addresses import InstanceKey, ResourceInstance
from reference_impl.config.model import ModuleCall, ProviderBlock, Resource
from reference_impl.diagnostics import error
from reference_impl.runtime import deprecation
from reference_impl.runtime.checks import CheckLog
from reference_impl.runtime.context import Context, Walk
from reference_impl.runtime.expansion import Instances, instances
from reference_impl.runtime.graph import Node, ordered
from reference_impl.runtime.output_changes import infinity_errors, known_outputs, output_changes
from reference_impl.runtime.plan import Plan
from reference_impl.runtime.provider_configurations import configure, configure_without_block
from reference_impl.runtime.refreshing import is_applyable
from reference_impl.runtime.resources import self_references
from reference_impl.runtime.resources.changes import Changes
from reference_impl.runtime.resources.destroy_order import cycle_errors
from reference_impl.runtime.resources.imports import Imports
from reference_impl.runtime.resources.instance import Instance, as_referenced
from reference_impl.runtime.resources.instance_planner import InstancePlanner
from reference_impl.runtime.resources.prior import PriorObjects
from reference_impl.runtime.resources.removals import forgetting_warning
from reference_impl.runtime.resources.replacing import check_replace_addresses
from reference_impl.runtime.state import Slots, State
from reference_impl.runtime.walker import Walker
from reference_impl.runtime.workload import Workload
from reference_impl.values.value import Value


class Planner(Walker):
    def __init__(self, walk: Walk, state: State) -> None:
        super().__init__(walk)
        self._state = state
        self._mode = self.configuration.options.arguments.mode
        self._changes = Changes()
        self._prior = PriorObjects(self.context, state, self._changes)
        self._imports = Imports(self.configuration, state)
        self._instances = InstancePlanner(self.configuration, self._prior, self._imports, self._changes)
        # To a move, what an import block names is declared, even with no resource block.
        for name in self._imports.undeclared_in_root():
            self._prior.moves.declare((), name, [None])
        if self.selected is not None and self._prior.undeclared:
            self.selected = self.configuration.selection.nodes_beside(self._prior.undeclared_among)
        self._providers_of_state = {
            each.origin.provider
            for address, slot in state.slots.items()
            for each in (slot.current, *slot.deposed)
            if each and address.resource.mode == "managed"
        }

    def plan(self) -> Plan | None:
        graph = self.configuration.graph
        if not self.context.failed:
            self._imports.refuse_undeclared_early(self.context)
        if not self.context.failed:
            self.visit_all()
            for provider in self._providers_of_state:
                if self.configuration.configures(provider) and not graph.provider_node(provider):
                    configure_without_block(self.context, provider)
            # These can be told only now, and may have caused the walk's errors, so they replace them.
            if causes := self._imports.missing_after_walk() or self._prior.moves.errors():
                self.walk.diagnostics[:] = causes
                self.walk.checks = CheckLog()
                return None
            self._imports.refuse_undeclared_late(self.context, self._prior.slots)
            if self.context.failed and self._mode != "refresh-only":
                unexpanded = {node.tree.path for node in self.failed_nodes if node.kind == "expand"}
                self._prior.forget_unclaimed(self.context, unexpanded)
                self._warn_of_forgetting()
        if not self.context.failed:
            self._finish()
        return None if self.context.failed else self._written()

    def _finish(self) -> None:
        context, changes = self.context, self._changes.by_address
        self._prior.plan_unclaimed(context)
        if not context.failed:
            self._prior.drop_unreadable(context)
        if self._mode == "refresh-only" and any(each.action == "open" for each in changes.values()):
            detail = "An ephemeral resource counts as a change, and such a plan may have none."
            context.report(error("Invalid refresh-only plan", detail, None))
        if not context.failed:
            self._warn_of_forgetting()
            context.report(*self._prior.blocked_moves)
            context.report(*cycle_errors(self.configuration, changes, self._prior.slots))
        if not context.failed:
            # The plan itself can hold infinity, but its file also has a state with the known outputs.
            known = {name: value for name, value in self.root.outputs.items() if value.is_wholly_known}
            context.report(*infinity_errors(known, ["Failed to write plan file"]))
        if not context.failed and self._instances.has_read_infinity:
            detail = "A data source holds an infinity, which cannot be stored."
            context.report(error("Failed to write plan file", detail, None))
        if not context.failed and (late := Workload(self.configuration, changes).reads_of_checks_last()):
            cycles = ordered(self.configuration.graph.nodes, late).cycles
            context.report(*(error("Cycle", ", ".join(map(str, cycle)), None) for cycle in cycles))

    def _warn_of_forgetting(self) -> None:
        forgotten = [address for address, each in self._changes.by_address.items() if each.action == "remove"]
        if forgotten and self.context.has(FORGETTING_WARNS):
            self.context.report(forgetting_warning(forgotten, self.walk.release))

    def _written(self) -> Plan:
        selection, module = self.configuration.selection, self.configuration.root.module
        outputs = output_changes(module, self._state.outputs, self.root.outputs, self.walk.release)
        if selection.nodes is not None:
            outputs = {name: each for name, each in outputs.items() if name in self.root.outputs}
        deposed = [address for address, slot in self._prior.slots.items() if slot.deposed]
        environment = self.walk.calls.environment
        assert environment.plan_time
        prior = replace(
            self._state,
            slots=self._prior.slots.occupied(),
            outputs=known_outputs(self._state.outputs, outputs),
        )
        unrefreshed = replace(self._state, slots=self._prior.unrefreshed)
        return Plan(
            self._changes.by_address,
            frozenset(filter(selection.names, deposed) if self._mode != "refresh-only" else ()),
            outputs,
            {name: given.value for name, given in self.walk.variables.items()},
            unrefreshed,
            prior,
            environment.plan_time,
            self.walk.calls.file_answers,
            is_applyable=self._mode != "refresh-only"
            or is_applyable(unrefreshed, prior, outputs, selection, self.walk.release),
        )

    def expand_call(self, context: Context, call: ModuleCall) -> Instances:
        expansion = super().expand_call(context, call)
        if not context.failed:
            self._prior.moves.declare(context.frame.address, call.name, list(expansion))
        return expansion

    def visit_ephemeral(self, context: Context, resource: Resource) -> Instances:
        expansion = super().visit_ephemeral(context, resource)
        self._prior.moves.declare(context.frame.address, resource.address, list(expansion))
        return expansion

    def visit_provider(self, context: Context, node: Node, block: ProviderBlock | None) -> None:
        if node in self.configuration.graph.used_providers or node.name in self._providers_of_state:
            configure(context, node, block)

    def visit_resource(self, contexts: Sequence[Context], node: Node, resource: Resource) -> None:
        expansions = [(context, _expansion(context, resource, self._prior.slots)) for context in contexts]
        if any(context.failed for context in contexts):
            return
        for context, expansion in expansions:
            self._prior.moves.declare(context.frame.address, resource.address, list(expansion))
        importing = Context(self.walk, self.root, whole=contexts[0] if contexts else self.context)
        self._imports.read(
            importing,
            (node.tree.path, resource.address),
            [(context.frame, keys) for context, keys in expansions],
        )
        for context, expansion in () if importing.failed else expansions:
            staying = self._prior.claim(context, resource, expansion)
            check_replace_addresses(context, resource, expansion)
            if not context.failed:
                self_references.check_body(context, resource, expansion)
            if not context.failed:
                self._plan_instances(context, node, resource, expansion, staying)

    def _plan_instances(
        self,
        context: Context,
        node: Node,
        resource: Resource,
        expansion: Instances,
        staying: Mapping[InstanceKey, Value],
    ) -> None:
        """References see the state's values of the instances that the plan leaves alone."""
        of, selection = self.configuration.typed[resource].type, self.configuration.selection
        values = dict(staying)
        for key, repetition in expansion.items():
            if selection.includes(ResourceInstance(context.frame.address, resource.address, key)):
                values.pop(key, None)
                if value := self._instances.plan(Instance(context, resource, key, repetition), node):
                    values[key] = value
        seen = {
            key: deprecation.marked_by_schema(each, of.schema, of.name, self.walk.release)
            for key, each in values.items()
        }
        context.frame.resources[resource.address] = as_referenced(context, resource, seen)


def _expansion(context: Context, resource: Resource, stored: Slots) -> Instances:
    context.announce(str(resource.address))
    self_references.check_repetition(context, resource, stored)
    return {} if context.failed else instances(context, resource)
