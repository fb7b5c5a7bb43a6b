"""One pass over the graph. What depends on a failure is skipped, and all else goes on."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence

from reference_impl import limits
from reference_impl.changes.ephemeral import EPHEMERAL_RESOURCE_IN_EMPTY_MODULE, EPHEMERAL_RESOURCES_IN_PLAN
from reference_impl.config.addresses import InstanceKey
from reference_impl.config.model import (
    Check,
    Local,
    ModuleCall,
    ModuleTree,
    Output,
    ProviderBlock,
    Resource,
    Variable,
)
from reference_impl.diagnostics import error
from reference_impl.runtime.conditions import run_check
from reference_impl.runtime.context import Context, Walk
from reference_impl.runtime.expansion import Instances, instances
from reference_impl.runtime.frames import Frame
from reference_impl.runtime.graph import Node, ordered
from reference_impl.runtime.outputs import set_output
from reference_impl.runtime.resources.ephemerals import open_ephemeral
from reference_impl.runtime.variables import set_local, set_variable, validate_variable

_STEPS_PER_VISIT = 4


class Walker(ABC):
    """What the three walks do alike. Each has its own way with resources and providers."""

    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self.configuration = walk.configuration
        self.root = Frame(walk.configuration.root)
        self.context = Context(walk, self.root)
        """The root module's. It has failed if any part of the walk has."""
        self.selected = None if walk.phase == "validate" else self.configuration.selection.nodes
        """What `-target` leaves of the graph."""
        self.failed_nodes: set[Node] = set()
        """With those that were skipped for their sake."""
        self._frames: dict[ModuleTree, list[Frame]] = {self.root.tree: [self.root]}

    def visit_all(
        self, more_needs: Mapping[Node, Sequence[Node]] | None = None, only: Container[Node] | None = None
    ) -> None:
        more_needs = more_needs or {}
        graph = self.configuration.graph
        order, cycles = ordered(graph.nodes, more_needs) if more_needs else graph.ordering
        self.context.report(*(error("Cycle", ", ".join(map(str, cycle)), None) for cycle in cycles))
        failed = self.failed_nodes
        for node in () if cycles else order:
            if any(nodes is not None and node not in nodes for nodes in (self.selected, only)):
                continue
            needs = self.needs_of(node) if failed else {}
            is_blocked = not failed.isdisjoint(more_needs.get(node, ())) or any(
                not needs[need] <= self.finished_keys(need) for need in failed.intersection(needs)
            )
            if is_blocked or not self._visit(node):
                failed.add(node)

    def needs_of(self, node: Node) -> Mapping[Node, set[InstanceKey]]:
        return node.needs

    def finished_keys(self, node: Node) -> set[InstanceKey]:
        """The instances of a failed resource that a reference with a literal key may still read."""
        return set()

    @abstractmethod
    def visit_resource(self, contexts: Sequence[Context], node: Node, resource: Resource) -> None:
        """There is one context for each instance of its module."""

    @abstractmethod
    def visit_provider(self, context: Context, node: Node, block: ProviderBlock | None) -> None: ...

    def visit_output(self, context: Context, output: Output) -> None:
        set_output(context, output)

    def visit_ephemeral(self, context: Context, resource: Resource) -> Instances:
        return open_ephemeral(context, resource)

    def expand_call(self, context: Context, call: ModuleCall) -> Instances:
        context.announce(f"module.{call.name}")
        return instances(context, call)

    def _visit(self, node: Node) -> bool:
        """Whether it went without an error."""
        declared = node.declaration
        frames = self._frames[node.tree.parent if node.kind == "expand" and node.tree.parent else node.tree]
        limits.spend(len(frames) * _STEPS_PER_VISIT)
        contexts = [Context(self.walk, frame, whole=self.context) for frame in frames]
        if isinstance(declared, ModuleCall):
            self._frames[node.tree] = [frame for each in contexts for frame in self._expand(each, declared)]
        elif isinstance(declared, Resource) and self._only_opens(declared):
            if (
                not contexts
                and self.walk.phase == "apply"
                and not self.context.has(EPHEMERAL_RESOURCE_IN_EMPTY_MODULE)
            ):
                detail = f"{declared.address} is in a module with no instances."
                self.context.report(error("Graph node has invalid dynamic subgraph", detail, None))
                return False
            for context in contexts:
                self.visit_ephemeral(context, declared)
        elif isinstance(declared, Resource):
            self.visit_resource(contexts, node, declared)
        else:
            for context in contexts:
                self._visit_in(context, node)
        return not any(context.failed for context in contexts)

    def _only_opens(self, resource: Resource) -> bool:
        """Otherwise an ephemeral resource is visited like any other."""
        if resource.mode != "ephemeral" or self.walk.phase == "validate":
            return False
        return self.walk.phase == "apply" or not self.context.has(EPHEMERAL_RESOURCES_IN_PLAN)

    def _expand(self, context: Context, call: ModuleCall) -> Iterable[Frame]:
        return context.frame.expand(call.name, self.expand_call(context, call))

    def _visit_in(self, context: Context, node: Node) -> None:
        match node.declaration:
            case Local() as local:
                set_local(context, local)
            case Output() as output:
                self.visit_output(context, output)
            case Variable() as variable:
                (set_variable if node.kind == "var" else validate_variable)(context, variable)
            case Check() as check:
                run_check(context, check)
            case ProviderBlock() | None as block if node.kind == "provider":
                self.visit_provider(context, node, block)
